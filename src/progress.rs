//! Lets a long loop say how far it has come, without knowing who listens.

use std::sync::OnceLock;

static LISTENER: OnceLock<fn(f32)> = OnceLock::new();

/// Sets the function that hears the finished share of the current job, from 0 to 1.
pub fn listen(listener: fn(f32)) {
    LISTENER.get_or_init(|| listener);
}

/// Cheap enough to call once a line.
pub fn report(done: usize, total: usize) {
    if let Some(listener) = LISTENER.get() {
        listener(done as f32 / total.max(1) as f32);
    }
}
