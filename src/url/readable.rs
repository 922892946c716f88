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
    if let Some(host) = layout.host.clone().filter(|_| layout.family != Family::Other)
        && let Some(unicode) = honest_unicode(&href[host.clone()])
    {
        result.replace_range(host, &unicode);
    }
    let mut rest = &href[layout.path.start..];
    while let Some(start) = rest.find('%') {
        let bytes: Vec<u8> =
            (start..).step_by(3).map_while(|at| escape_at(rest, at).filter(|byte| !byte.is_ascii())).collect();
        let (escapes, after) = rest[start..].split_at((3 * bytes.len()).max(1));
        result.push_str(&rest[..start]);
        // A browser would write lower-case escapes back in upper case, which is another URL.
        match str::from_utf8(&bytes).ok().filter(|text| !text.is_empty() && escapes == escapes.to_ascii_uppercase()) {
            Some(text) => text.char_indices().for_each(|(at, c)| match is_legible(c) {
                true => result.push(c),
                false => result.push_str(&escapes[3 * at..3 * (at + c.len_utf8())]),
            }),
            None => result.push_str(escapes),
        }
        rest = after;
    }
    result + rest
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
