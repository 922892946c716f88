//! The links that mail filters put in place of the real ones.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Serialize;

use super::Decoded;
use super::layout::Layout;
use super::param::Pair;
use crate::charset::model::Model;
use crate::percent::Plus;
use crate::text::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Wrapper {
    SafeLinks,
    Proofpoint,
}

/// The wrapper that a URL is, where the real link lies in it, and that link. Only the filter's own
/// hosts count: anyone can imitate the rest.
pub(super) fn unwrap(
    model: &'static Model,
    text: &str,
    layout: &Layout,
    host: &str,
) -> Option<(Wrapper, Span, String)> {
    const SAFE_LINKS: [&str; 2] = [".safelinks.protection.outlook.com", ".safelinks.protection.office365.us"];
    const PROOFPOINT: [&str; 3] = ["urldefense.proofpoint.com", "urldefense.com", "urldefense.us"];
    let param =
        |name: &str| Pair::all(text, layout.query.clone()?).find(|pair| text[pair.name.clone()] == *name)?.value;
    let decode = |raw: &str| Decoded::new(model, raw, Plus::Keep).text;
    if SAFE_LINKS.iter().any(|suffix| host.ends_with(suffix)) {
        let span = param("url")?;
        return Some((Wrapper::SafeLinks, span.clone(), decode(&text[span])));
    }
    let path = PROOFPOINT.contains(&host).then(|| &text[layout.path.clone()])?;
    let (span, url) = match path {
        "/v1/url" => param("u").map(|span| (span.clone(), decode(&text[span])))?,
        "/v2/url" => param("u").map(|span| (span.clone(), decode(&text[span].replace('-', "%").replace('_', "/"))))?,
        _ => {
            let start = layout.path.end - path.strip_prefix("/v3/__")?.len();
            let (starred, rest) = text[start..].rsplit_once("__;")?;
            (start..start + starred.len(), restore_stars(starred, &from_base64(rest.split('!').next()?)?)?)
        }
    };
    Some((Wrapper::Proofpoint, span, url))
}

/// Proofpoint v3 moves awkward characters to a list at the end. `*` stands for the next one, and
/// `**` with a Base64 digit for a run of two or more.
fn restore_stars(starred: &str, removed: &str) -> Option<String> {
    let (mut pieces, mut rest) = (Vec::new(), starred);
    while let Some((kept, after)) = rest.split_once('*') {
        let run = after.strip_prefix('*').and_then(|after| URL_SAFE.as_str().find(after.chars().next()?));
        pieces.push((kept, run.map_or(1, |digit| digit + 2)));
        rest = &after[if run.is_some() { 2 } else { 0 }..];
    }
    // Links count a run in bytes, but Proofpoint's own decoder counts characters. The total tells which.
    let mut units: Vec<&[u8]> = removed.as_bytes().chunks(1).collect();
    if pieces.iter().map(|&(_, length)| length).sum::<usize>() != units.len() {
        units = removed.split_inclusive(|_| true).map(str::as_bytes).collect();
    }
    let (mut url, mut units) = (Vec::new(), units.as_slice());
    for (kept, length) in pieces {
        url.extend(kept.bytes().chain(units.split_off(..length)?.concat()));
    }
    Some(String::from_utf8(url).ok()? + rest)
}

/// Text in either Base64 alphabet, padded or not.
pub(super) fn from_base64(encoded: &str) -> Option<String> {
    let encoded = encoded.trim_end_matches('=').replace('+', "-").replace('/', "_");
    String::from_utf8(URL_SAFE_NO_PAD.decode(encoded).ok()?).ok()
}
