//! Proofpoint URL Defense, read as the decoder that Proofpoint publishes reads it.

use base64::alphabet::URL_SAFE;

use super::{Forwarding, Target, from_base64};
use crate::text::address::{Authority, Family, scheme_of};

/// The link is escaped as it was in the mail's HTML, and then percent-encoded.
pub(super) fn v1(link: &Forwarding) -> Option<Target> {
    let (span, url) = link.param(&["u"])?;
    Some((span, htmlize::unescape_attribute(url).into()))
}

/// The same, with `-` for `%` and `_` for `/`.
pub(super) fn v2(link: &Forwarding) -> Option<Target> {
    let (span, _) = link.param(&["u"])?;
    let escaped = link.text[span.clone()].replace('-', "%").replace('_', "/");
    Some((span, htmlize::unescape_attribute(link.decode(&escaped)).into()))
}

/// `/v3/__LINK__;REMOVED!…`, where REMOVED is in Base64.
pub(super) fn v3(link: &Forwarding) -> Option<Target> {
    let start = link.layout.path.end - link.path().strip_prefix("/v3/__")?.len();
    let (starred, rest) = link.text[start..].rsplit_once("__;")?;
    let removed = from_base64(rest.split('!').next()?)?;

    // Some mail programs make one slash of the two after the scheme.
    let scheme = scheme_of(starred).filter(|scheme| starred[scheme.len()..].starts_with(":/"));
    let address = scheme.map_or(starred, |scheme| starred[scheme.len() + 1..].trim_start_matches('/'));
    // An escaped `/` or `@` before the path would give another host once it was decoded.
    let (authority, path) = address.split_at(Authority::at(address, 0, Family::Web).end);
    let scheme = scheme.map(|scheme| format!("{scheme}://")).unwrap_or_default();
    let url = restore_stars(&[&scheme, authority, &link.decode(path)].concat(), &removed)?;
    Some((start..start + starred.len(), url))
}

/// Proofpoint v3 moves awkward characters to a list at the end. `*` stands for the next one, and
/// `**` with a Base64 digit for a run of two or more.
fn restore_stars(starred: &str, removed: &str) -> Option<String> {
    // Each piece is the text before a star, and how much of `removed` the star stands for.
    let mut pieces = Vec::new();
    let mut rest = starred;
    while let Some((kept, after)) = rest.split_once('*') {
        let run_digit = after.strip_prefix('*').and_then(|after| URL_SAFE.as_str().find(after.chars().next()?));
        if let Some(digit) = run_digit {
            pieces.push((kept, digit + 2));
            rest = &after[2..];
        } else {
            pieces.push((kept, 1));
            rest = after;
        }
    }
    // Links count a run in bytes, but Proofpoint's own decoder counts characters. The total tells which.
    let mut units: Vec<&[u8]> = removed.as_bytes().chunks(1).collect();
    if pieces.iter().map(|&(_, length)| length).sum::<usize>() != units.len() {
        units = removed.split_inclusive(|_| true).map(str::as_bytes).collect();
    }
    let mut url = Vec::new();
    let mut unused = units.as_slice();
    for (kept, length) in pieces {
        let restored = unused.split_off(..length)?;
        url.extend(kept.bytes());
        url.extend(restored.concat());
    }
    Some(String::from_utf8(url).ok()? + rest)
}
