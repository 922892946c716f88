//! Lets a long loop say how far it has come, without knowing who listens.

use std::ops::Range;
use std::rc::Rc;

/// By default nobody listens.
#[derive(Clone, Default)]
pub struct Progress {
    listener: Option<Rc<dyn Fn(f32)>>,
}

impl Progress {
    /// `listener` hears the finished share of the work, from 0 to 1.
    pub fn heard_by(listener: impl Fn(f32) + 'static) -> Self {
        Self { listener: Some(Rc::new(listener)) }
    }

    /// Cheap enough to call once a line.
    pub fn report(&self, done: usize, total: usize) {
        self.tell(done as f32 / total.max(1) as f32);
    }

    /// Cuts a text into stretches, for a loop that is too tight to report by itself. Going through
    /// them moves the progress from the start of `share` to its end.
    pub fn stretches<'a>(&self, text: &'a str, share: Range<f32>) -> impl Iterator<Item = &'a str> {
        const STRETCH: usize = 32 << 10;
        (0..text.len()).step_by(STRETCH).map(move |at| {
            self.tell(share.start + (share.end - share.start) * at as f32 / text.len() as f32);
            &text[text.floor_char_boundary(at)..text.floor_char_boundary(at + STRETCH)]
        })
    }

    fn tell(&self, share: f32) {
        if let Some(listener) = &self.listener {
            listener(share);
        }
    }
}
