//! Lets a long loop say how far it has come, without knowing who listens.

use std::ops::Range;
use std::sync::OnceLock;

static LISTENER: OnceLock<fn(f32)> = OnceLock::new();

/// Sets the function that hears the finished share of the current job, from 0 to 1.
pub fn listen(listener: fn(f32)) {
    LISTENER.get_or_init(|| listener);
}

/// Cheap enough to call once a line.
pub fn report(done: usize, total: usize) {
    tell(done as f32 / total.max(1) as f32);
}

/// Cuts a text for a loop that is too tight to report, and reports each stretch as part of that
/// share of the job.
pub fn stretches(text: &str, Range { start, end }: Range<f32>) -> impl Iterator<Item = &str> {
    const STRETCH: usize = 32 << 10;
    (0..text.len()).step_by(STRETCH).map(move |at| {
        tell(start + (end - start) * at as f32 / text.len() as f32);
        &text[text.floor_char_boundary(at)..text.floor_char_boundary(at + STRETCH)]
    })
}

fn tell(share: f32) {
    if let Some(listener) = LISTENER.get() {
        listener(share);
    }
}
