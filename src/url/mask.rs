//! Hides from the `url` crate the patterns that it reads differently from the standard. A word
//! is put in front of each, which makes it ordinary, and is taken out of the result again.

use std::hash::{DefaultHasher, Hash, Hasher};

use percent_encoding::percent_decode_str;
use url::Host;

use super::layout::{Layout, is_dots, is_drive};
use crate::text::Span;
use crate::text::address::Family;

pub(super) struct Mask(String);

impl Mask {
    /// The word is a hash of the texts, so they do not contain it in any spelling.
    pub fn absent_from(input: &str, base: Option<&str>) -> Self {
        let mut hasher = DefaultHasher::new();
        (input, base).hash(&mut hasher);
        Self(format!("m{:x}z", hasher.finish() >> 24))
    }

    pub fn apply(&self, text: &str, layout: &Layout) -> String {
        let Span { start, end } = layout.path;
        let mut masked = text[..start].to_owned();
        if let Some(span) = layout.host.clone()
            && let Some(host) = self.host(&text[span.clone()], layout.family, &text[span.end..])
        {
            masked.replace_range(span, &host);
        }
        let mut follows_empty = false;
        for span in layout.segments(text) {
            let segment = &text[span.clone()];
            let is_empty = segment.is_empty() && span.start != start && span.end != end;
            let is_misread = match layout.family {
                // It drops the empty segments that a file path starts with.
                Family::File => is_empty && !follows_empty,
                // It keeps what looks like a drive letter in any scheme, and reads a leading `\` as `/`.
                _ => segment.get(..2).is_some_and(is_drive) || segment.starts_with('\\'),
            };
            follows_empty = is_empty;
            masked.extend([if is_misread { &self.0 } else { "" }, &text[span.start..end.min(span.end + 1)]]);
        }
        masked + &text[end..]
    }

    pub fn remove(&self, href: &str) -> String {
        href.replace(&self.0, "")
    }

    fn host(&self, host: &str, family: Family, after: &str) -> Option<String> {
        // After an empty host it misses a drive letter.
        if family == Family::File && (host.is_empty() || Host::parse(host) == Ok(Host::Domain("localhost".into()))) {
            return Some(self.0.clone() + if after.starts_with(char::is_alphabetic) { "/" } else { "" });
        }
        // It checks the `xn--` labels of an ASCII host, which the standard no longer does.
        let name = percent_decode_str(host).decode_utf8().ok()?.to_ascii_lowercase();
        let is_unchecked = family != Family::Other && name.is_ascii() && name.contains("xn--");
        let masked = is_unchecked.then(|| name.replace("xn--", &format!("{}xn--", self.0)))?;
        (!masked.contains('%') && Host::parse(&masked).is_ok()).then_some(masked)
    }
}

/// Whether a text is of the one kind that no mask mends: a file URL that is resolved across a drive
/// letter in the middle of its path.
pub(super) fn is_beyond_mending(text: &str, layout: &Layout, base: Option<&str>) -> bool {
    let has_inner_drive = |text: &str, layout: &Layout| {
        let mut segments = layout.segments(text).filter(|segment| segment.start > layout.path.start + 1);
        segments.any(|segment| is_drive(&text[segment]))
    };
    layout.family == Family::File
        && (has_inner_drive(text, layout) && layout.segments(text).any(|segment| is_dots(&text[segment]))
            || layout.host.is_none() && base.is_some_and(|base| has_inner_drive(base, &Layout::of(base, None))))
}
