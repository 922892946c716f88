//! The conversion itself, with the URL Standard's flags and without the limits of DNS.

use std::borrow::Cow;

use idna::uts46::{AsciiDenyList, ErrorPolicy, Hyphens, ProcessingSuccess, Uts46};

use super::host::split_labels;

pub(super) const PREFIX: &str = "xn--";

/// The two ways to write one name: `bücher.de` and `xn--bcher-kva.de`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forms<'a> {
    pub unicode: Cow<'a, str>,
    pub ascii: Cow<'a, str>,
}

/// Both forms from one pass, or `None` if UTS #46 rejects the name.
pub fn convert(name: &str) -> Option<Forms<'_>> {
    let unchanged = Forms { unicode: name.into(), ascii: name.into() };
    if name.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) && !has_prefixed_label(name) {
        return Some(unchanged);
    }
    let mut unicode = String::with_capacity(2 * name.len());
    let mut ascii = String::with_capacity(2 * name.len() + 16);
    let every_label_in_unicode = |_: &[char], _: &[char], _: bool| true;
    let outcome = Uts46::new().process(
        name.as_bytes(),
        AsciiDenyList::EMPTY,
        Hyphens::Allow,
        ErrorPolicy::FailFast,
        every_label_in_unicode,
        &mut unicode,
        Some(&mut ascii),
    );
    match outcome.ok()? {
        ProcessingSuccess::Passthrough => Some(unchanged),
        // UTS #46 refuses a label that still has the prefix once it is decoded, and idna 1.1 does not.
        ProcessingSuccess::WroteToSink if has_prefixed_label(&unicode) => None,
        ProcessingSuccess::WroteToSink => {
            // idna writes the ASCII form only when it differs from the Unicode one.
            if ascii.is_empty() {
                ascii.push_str(&unicode);
            }
            Some(Forms { unicode: unicode.into(), ascii: ascii.into() })
        }
    }
}

/// The Unicode form, or the name as it is if it has none.
pub fn to_unicode(name: &str) -> Cow<'_, str> {
    let forms = if name.len() <= super::MAX_TYPED { convert(name) } else { None };
    forms.map_or(name.into(), |forms| forms.unicode)
}

/// The Unicode form, with U+FFFD in place of each character that idna objects to.
pub(super) fn marked(name: &str) -> String {
    // idna copies an all-ASCII label to its output without marking anything in it. So each label gets a
    // soft hyphen, which makes it non-ASCII and which mapping drops again.
    let padded: String = name.split(is_dot).flat_map(|label| [".", label, "\u{AD}"]).skip(1).collect();
    let (marked, _) = Uts46::new().to_unicode(padded.as_bytes(), AsciiDenyList::EMPTY, Hyphens::Allow);
    marked.into_owned()
}

/// The characters that end a label.
pub(super) const fn is_dot(c: char) -> bool {
    matches!(c, '.' | '。' | '．' | '｡')
}

/// The ASCII that the URL Standard forbids in a domain, although UTS #46 lets it through.
pub(super) const fn is_forbidden(c: char) -> bool {
    matches!(c, '\0'..=' ' | '\x7F' | '#' | '%' | '/' | ':' | '<' | '>' | '?' | '@' | '[' | '\\' | ']' | '^' | '|')
}

fn has_prefixed_label(name: &str) -> bool {
    name.as_bytes().contains(&b'-') && split_labels(name).any(|label| label.starts_with(PREFIX))
}
