//! Hides from the `url` crate the patterns that it reads differently from the standard. A made-up word
//! is put in front of each before parsing, and is taken out of the result again. For example, the crate
//! takes the segment `C:` for a drive letter even in an `http` URL, but sees nothing special in `m1fzC:`.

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
                // The crate drops the empty segments that a file path starts with.
                Family::File => is_empty && !follows_empty,
                // The crate keeps what looks like a drive letter in any scheme, and reads a leading `\` as `/`.
                _ => segment.get(..2).is_some_and(is_drive) || segment.starts_with('\\'),
            };
            follows_empty = is_empty;
            if is_misread {
                masked.push_str(&self.0);
            }
            let with_slash = span.start..end.min(span.end + 1);
            masked.push_str(&text[with_slash]);
        }
        masked + &text[end..]
    }

    pub fn remove(&self, href: &str) -> String {
        href.replace(&self.0, "")
    }

    /// What to put in place of a host that the crate would misread. `after` is the rest of the URL.
    fn host(&self, host: &str, family: Family, after: &str) -> Option<String> {
        // The crate misses a drive letter after an empty host, and `localhost` counts as one.
        if family == Family::File && (host.is_empty() || Host::parse(host) == Ok(Host::Domain("localhost".into()))) {
            let slash = if after.starts_with(char::is_alphabetic) { "/" } else { "" };
            return Some(self.0.clone() + slash);
        }
        // The crate checks the `xn--` labels of an ASCII host, which the standard no longer does.
        let name = percent_decode_str(host).decode_utf8().ok()?.to_ascii_lowercase();
        if family == Family::Other || !name.is_ascii() || !name.contains("xn--") {
            return None;
        }
        let masked = name.replace("xn--", &format!("{}xn--", self.0));
        if masked.contains('%') || Host::parse(&masked).is_err() {
            return None;
        }
        Some(masked)
    }
}

/// Whether a text is of the one kind that no mask mends: a file URL that is resolved across a drive
/// letter in the middle of its path.
pub(super) fn is_beyond_mending(text: &str, layout: &Layout, base: Option<&str>) -> bool {
    let has_inner_drive = |text: &str, layout: &Layout| {
        let mut segments = layout.segments(text).filter(|segment| segment.start > layout.path.start + 1);
        segments.any(|segment| is_drive(&text[segment]))
    };
    if layout.family != Family::File {
        return false;
    }
    if has_inner_drive(text, layout) && layout.segments(text).any(|segment| is_dots(&text[segment])) {
        return true;
    }
    layout.host.is_none() && base.is_some_and(|base| has_inner_drive(base, &Layout::of(base, None)))
}
