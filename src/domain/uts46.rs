//! The conversion itself, with the URL Standard's flags and without the limits of DNS.

use std::borrow::Cow;

use idna::uts46::{AsciiDenyList, ErrorPolicy, Hyphens, ProcessingSuccess, Uts46};

use super::host::split_labels;

pub(super) const PREFIX: &str = "xn--";

/// One name, twice.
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
    let (mut unicode, mut ascii) = (String::with_capacity(2 * name.len()), String::with_capacity(2 * name.len() + 16));
    let (deny, policy) = (AsciiDenyList::EMPTY, ErrorPolicy::FailFast);
    let outcome = Uts46::new().process(
        name.as_bytes(),
        deny,
        Hyphens::Allow,
        policy,
        |_, _, _| true,
        &mut unicode,
        Some(&mut ascii),
    );
    Some(match outcome.ok()? {
        ProcessingSuccess::Passthrough => unchanged,
        // UTS #46 refuses a label that still has the prefix once it is decoded, and idna 1.1 does not.
        ProcessingSuccess::WroteToSink if has_prefixed_label(&unicode) => return None,
        ProcessingSuccess::WroteToSink => {
            // idna writes the second form only when it differs from the first.
            if ascii.is_empty() {
                ascii.push_str(&unicode);
            }
            Forms { unicode: unicode.into(), ascii: ascii.into() }
        }
    })
}

/// The Unicode form, or the name as it is if it has none.
pub fn to_unicode(name: &str) -> Cow<'_, str> {
    let forms = if name.len() <= super::MAX_TYPED { convert(name) } else { None };
    forms.map_or(name.into(), |forms| forms.unicode)
}

/// The Unicode form, with U+FFFD in place of each character that idna objects to.
pub(super) fn marked(name: &str) -> String {
    // idna copies an ASCII label out without marks. A soft hyphen, which mapping drops, keeps it from that.
    let name: String = name.split(is_dot).flat_map(|label| [".", label, "\u{AD}"]).skip(1).collect();
    Uts46::new().to_unicode(name.as_bytes(), AsciiDenyList::EMPTY, Hyphens::Allow).0.into_owned()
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
