//! Some signs are reported only the first time: once in a text, or once in each of many lines.

use memchr::memchr;

use crate::text::{Span, shifted};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    Text,
    EachLine,
}

impl Scope {
    /// The first thing that `find` finds in each scope.
    pub fn firsts(self, text: &str, find: impl Fn(&str) -> Option<Span>) -> impl Iterator<Item = Span> {
        let mut next_start = Some(0);
        std::iter::from_fn(move || {
            let start = next_start.take()?;
            let found = shifted(find(&text[start..])?, start);
            if self == Self::EachLine {
                next_start = memchr(b'\n', &text.as_bytes()[found.end..]).map(|length| found.end + length + 1);
            }
            Some(found)
        })
    }
}
