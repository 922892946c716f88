//! Edits of a text.

use super::Span;

/// One part of a text, and what takes its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Splice {
    pub span: Span,
    pub text: String,
}

impl Splice {
    /// Replaces all of `original`.
    pub fn whole(original: &str, text: String) -> Self {
        Self { span: 0..original.len(), text }
    }

    pub fn apply(&self, original: &str) -> String {
        [&original[..self.span.start], &self.text, &original[self.span.end..]].concat()
    }
}

/// A text with some parts replaced, which knows the way back from its offsets to the original's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rewritten {
    pub text: String,
    edits: Vec<Edit>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Edit {
    /// What was replaced in the original.
    old: Span,
    /// Where the replacement is in the new text.
    new: Span,
}

impl Rewritten {
    /// `edits` are in order and do not overlap.
    pub fn new<S: AsRef<str>>(original: &str, edits: impl IntoIterator<Item = (Span, S)>) -> Self {
        let mut rewritten = Self::default();
        let mut copied = 0;
        for (old, replacement) in edits {
            rewritten.text.push_str(&original[copied..old.start]);
            let start = rewritten.text.len();
            rewritten.text.push_str(replacement.as_ref());
            copied = old.end;
            rewritten.edits.push(Edit { old, new: start..rewritten.text.len() });
        }
        rewritten.text.push_str(&original[copied..]);
        rewritten
    }

    /// Where a span of the new text was in the original. It grows to cover any replacement that it cuts into.
    pub fn source(&self, span: Span) -> Span {
        self.sources_of(span.start).start..self.sources_of(span.end).end
    }

    /// Where an offset was: at one place or, if it is inside a replacement, anywhere in what that replaced.
    fn sources_of(&self, offset: usize) -> Span {
        let earlier = &self.edits[..self.edits.partition_point(|edit| edit.new.start < offset)];
        let Some(Edit { old, new }) = earlier.last() else { return offset..offset };
        if offset < new.end {
            return old.clone();
        }
        let source = old.end + (offset - new.end);
        source..source
    }

    /// The first part of the original that was replaced.
    pub fn first_change(&self) -> Span {
        self.edits.first().map_or(0..0, |edit| edit.old.clone())
    }
}
