//! What cutting a text at a number of bytes does to it.

use std::borrow::Cow;
use std::num::NonZeroUsize;

use crate::text::Span;

/// The UTF-8 bytes of a text, cut into chunks of one size.
#[derive(Clone, Copy, Debug)]
pub struct Chunks<'a> {
    pub text: &'a str,
    pub size: NonZeroUsize,
}

impl<'a> Chunks<'a> {
    pub fn count(self) -> usize {
        self.text.len().div_ceil(self.size.get())
    }

    /// The character that a cut at `offset` falls inside, if it does.
    pub fn broken_at(self, offset: usize) -> Option<Span> {
        let span = self.text.floor_char_boundary(offset)..self.text.ceil_char_boundary(offset);
        (!span.is_empty()).then_some(span)
    }

    /// The characters that are cut, each once.
    pub fn broken(self) -> impl Iterator<Item = Span> {
        let size = self.size.get();
        // A character that is cut twice is given at its first cut: the one whose chunk it starts in.
        let first_broken_at = move |cut| self.broken_at(cut).filter(|span| cut - size <= span.start);
        (size..self.text.len()).step_by(size).filter_map(first_broken_at)
    }

    /// Each chunk decoded on its own, with U+FFFD for the parts of a character that was cut.
    pub fn decoded_apart(self) -> impl Iterator<Item = Cow<'a, str>> {
        self.text.as_bytes().chunks(self.size.get()).map(String::from_utf8_lossy)
    }
}
