//! The form of a URL for people, which a browser turns back into the very same URL.

use icu_properties::props::GeneralCategoryGroup;

use super::layout::Layout;
use crate::chars::{CodePoint, stand_in};
use crate::domain;
use crate::percent::escape_at;
use crate::text::Findings;
use crate::text::address::Family;

/// Decodes the host and the visible non-ASCII characters after it. `href` is what the parser gave.
pub(super) fn readable(href: &str, layout: &Layout) -> String {
    let mut result = href[..layout.path.start].to_owned();
    if layout.family != Family::Other
        && let Some(host) = layout.host.clone()
        && let Some(unicode) = honest_unicode(&href[host.clone()])
    {
        result.replace_range(host, &unicode);
    }
    let mut rest = &href[layout.path.start..];
    while let Some(start) = rest.find('%') {
        let non_ascii_escape_at = |at| escape_at(rest, at).filter(|byte| !byte.is_ascii());
        let bytes: Vec<u8> = (start..).step_by(3).map_while(non_ascii_escape_at).collect();
        // With no such escape here, just the `%` is passed over.
        let length = if bytes.is_empty() { 1 } else { 3 * bytes.len() };
        let (escapes, after) = rest[start..].split_at(length);
        result.push_str(&rest[..start]);
        match str::from_utf8(&bytes) {
            // A browser would write lower-case escapes back in upper case, which is another URL.
            Ok(text) if !text.is_empty() && escapes == escapes.to_ascii_uppercase() => {
                push_legible(text, escapes, &mut result)
            }
            _ => result.push_str(escapes),
        }
        rest = after;
    }
    result + rest
}

/// Appends `text`, which `escapes` decodes to. A character that cannot be read keeps its escapes.
fn push_legible(text: &str, escapes: &str, result: &mut String) {
    for (offset, c) in text.char_indices() {
        if is_legible(c) {
            result.push(c);
        } else {
            result.push_str(&escapes[3 * offset..3 * (offset + c.len_utf8())]);
        }
    }
}

/// The Unicode form of a host, unless that would help it pass for another.
fn honest_unicode(host: &str) -> Option<String> {
    let mut findings = Findings::default();
    let unicode = domain::check_host(host, &mut findings).unicode()?.to_owned();
    let misleads = findings.kinds().any(domain::Issue::is_lookalike);
    let converts_back = url::Host::parse(&unicode).is_ok_and(|parsed| parsed.to_string() == host);
    (converts_back && !misleads && unicode.chars().all(is_legible)).then_some(unicode)
}

fn is_legible(c: char) -> bool {
    let is_drawn = !GeneralCategoryGroup::Other.contains(CodePoint::Scalar(c).category());
    is_drawn && stand_in(c).is_none() && c != char::REPLACEMENT_CHARACTER
}
