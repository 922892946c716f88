//! Edits a text, and keeps the way back from the result's offsets to the original's.

use crate::finding::Span;

/// A text with some parts replaced.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rewritten {
    pub text: String,
    /// Where each replacement is in `text`, and what it replaced in the original.
    edits: Vec<(Span, Span)>,
}

impl Rewritten {
    /// Where a span of [`text`](Self::text) was in the original.
    pub fn source(&self, span: Span) -> Span {
        // An offset inside a replacement moves out to the edge of what was replaced.
        let offset = |offset: usize, edge: fn(&Span) -> usize| match self.edits
            [..self.edits.partition_point(|(new, _)| new.start < offset)]
            .last()
        {
            Some((new, old)) if offset < new.end => edge(old),
            Some((new, old)) => old.end + (offset - new.end),
            None => offset,
        };
        offset(span.start, |old| old.start)..offset(span.end, |old| old.end)
    }

    /// The first part of the original that was replaced.
    pub fn first_change(&self) -> Span {
        self.edits.first().map_or(0..0, |(_, old)| old.clone())
    }

    /// `edits` are in order and do not overlap.
    pub(crate) fn new<S: AsRef<str>>(original: &str, edits: impl IntoIterator<Item = (Span, S)>) -> Self {
        let mut rewritten = Self::default();
        let mut copied = 0;
        for (old, new) in edits {
            rewritten.text.push_str(&original[copied..old.start]);
            let start = rewritten.text.len();
            rewritten.text.push_str(new.as_ref());
            copied = old.end;
            rewritten.edits.push((start..rewritten.text.len(), old));
        }
        rewritten.text.push_str(&original[copied..]);
        rewritten
    }
}
