//! Lines, and places within them.

use serde::Serialize;

use super::{Span, scan};

/// A line and a column, counted from 1. Columns count code points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1 };

    /// Where a text ends that starts here.
    pub fn after(self, text: &str) -> Self {
        let line = self.line + scan::count(b'\n', text.as_bytes());
        match memchr::memrchr(b'\n', text.as_bytes()) {
            Some(end) => Self { line, column: text[end..].chars().count() },
            None => Self { line, column: self.column + text.chars().count() },
        }
    }
}

/// Where each line is, without its LF or CRLF. Nothing after a final line end is a line.
pub fn spans(text: &str) -> impl Iterator<Item = Span> {
    let bytes = text.as_bytes();
    let unended = (!bytes.is_empty() && !bytes.ends_with(b"\n")).then_some(bytes.len());
    let mut next = 0;
    memchr::memchr_iter(b'\n', bytes).chain(unended).map(move |end| {
        let start = next;
        next = end + 1;
        if bytes[start..end].ends_with(b"\r") { start..end - 1 } else { start..end }
    })
}

/// How a format breaks one line into several, as a mail does with a long header.
#[derive(Clone, Copy)]
pub struct Folding {
    /// Whether a text ends as a folded line does. This needs no look at what follows.
    pub may_go_on: fn(&[u8]) -> bool,
    /// Whether the first line of the second text continues the first text, which may go on.
    pub goes_on: fn(&str, &str) -> bool,
}

impl Folding {
    pub fn joins(self, before: &str, after: &str) -> bool {
        (self.may_go_on)(before.as_bytes()) && (self.goes_on)(before, after)
    }
}

/// What ends the line that stops at `offset`: CRLF, LF, or at the end of the text nothing or a CR.
pub fn end_at(text: &str, offset: usize) -> &str {
    text[offset..].split_inclusive('\n').next().unwrap_or_default()
}

/// The line that holds `offset`, without its line end.
pub fn line_at(text: &str, offset: usize) -> &str {
    let start = memchr::memrchr(b'\n', &text.as_bytes()[..offset]).map_or(0, |end| end + 1);
    text[start..].lines().next().unwrap_or_default()
}

/// Whether there is more than one line, not counting blank ones at either end.
pub fn has_several(text: &str) -> bool {
    memchr::memchr(b'\n', text.trim().as_bytes()).is_some()
}
