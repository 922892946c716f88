//! The links that mail filters put in place of the real ones.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Serialize;

use super::Decoded;
use super::layout::Layout;
use super::param::Pair;
use crate::percent::{LazyJudge, Plus};
use crate::text::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Wrapper {
    SafeLinks,
    Proofpoint,
}

/// The wrapper that a URL is, where the real link lies in it, and that link. Only the filter's own
/// hosts count: anyone can imitate the rest.
pub(super) fn unwrap(judge: LazyJudge, text: &str, layout: &Layout, host: &str) -> Option<(Wrapper, Span, String)> {
    const SAFE_LINKS: [&str; 2] = [".safelinks.protection.outlook.com", ".safelinks.protection.office365.us"];
    const PROOFPOINT: [&str; 3] = ["urldefense.proofpoint.com", "urldefense.com", "urldefense.us"];
    let param = |name: &str| {
        let mut pairs = Pair::all(text, layout.query.clone()?);
        pairs.find(|pair| text[pair.name.clone()] == *name)?.value
    };
    let decode = |raw: &str| Decoded::new(judge, raw, Plus::Keep).text;
    if SAFE_LINKS.iter().any(|suffix| host.ends_with(suffix)) {
        let span = param("url")?;
        return Some((Wrapper::SafeLinks, span.clone(), decode(&text[span])));
    }
    if !PROOFPOINT.contains(&host) {
        return None;
    }
    let path = &text[layout.path.clone()];
    let (span, url) = match path {
        "/v1/url" => {
            let span = param("u")?;
            (span.clone(), decode(&text[span]))
        }
        "/v2/url" => {
            let span = param("u")?;
            let escaped = text[span.clone()].replace('-', "%").replace('_', "/");
            (span, decode(&escaped))
        }
        // `/v3/__LINK__;REMOVED!…`, where REMOVED is in Base64.
        _ => {
            let start = layout.path.end - path.strip_prefix("/v3/__")?.len();
            let (starred, rest) = text[start..].rsplit_once("__;")?;
            let removed = from_base64(rest.split('!').next()?)?;
            (start..start + starred.len(), restore_stars(starred, &removed)?)
        }
    };
    Some((Wrapper::Proofpoint, span, url))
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

/// Text in either Base64 alphabet, padded or not.
pub(super) fn from_base64(encoded: &str) -> Option<String> {
    let encoded = encoded.trim_end_matches('=').replace('+', "-").replace('/', "_");
    String::from_utf8(URL_SAFE_NO_PAD.decode(encoded).ok()?).ok()
}
