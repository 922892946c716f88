//! URLs inside URLs, and which of them a visitor ends up at. Nothing is fetched.

use serde::Serialize;

use super::layout::{Layout, split};
use super::param::Pair;
use super::wrappers::{Wrapper, from_base64};
use super::{Decoded, browser, prose};
use crate::domain;
use crate::percent::{LazyJudge, Plus};
use crate::text::Span;
use crate::text::address::{is_absolute, scheme_of};
use crate::tool::MAX_DEPTH;

/// A longer URL inside another is not opened. Servers refuse far shorter ones.
pub const MAX_NESTED_BYTES: usize = 64 << 10;

/// How many of the URLs directly inside one URL are listed. All are checked.
pub const MAX_NESTED_LISTED: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Nested {
    #[serde(flatten)]
    pub via: Via,
    /// Where it is in the URL that holds it.
    #[serde(skip)]
    pub span: Span,
    pub url: String,
    pub nested: Vec<Nested>,
}

impl Nested {
    /// Every URL of a tree, each before those inside it.
    pub fn all(tree: &[Self]) -> Vec<&Self> {
        tree.iter().flat_map(|outer| [outer].into_iter().chain(Self::all(&outer.nested))).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "via", content = "name", rename_all = "kebab-case")]
pub enum Via {
    Wrapper(Wrapper),
    Parameter(String),
    Path,
}

/// Where known forwarders send a visitor. The first other site is the end, whatever URLs it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Destination<'a> {
    pub url: &'a str,
    /// Whether a step is a site's redirect, and not a mail filter that holds the link as it was sent.
    pub inferred: bool,
}

impl<'a> Destination<'a> {
    pub(super) fn among(nested: &'a [Nested]) -> Option<Self> {
        let (_, url) = hops(nested).last()?;
        Some(Self { url, inferred: hops(nested).any(|(wrapper, _)| !wrapper.is_mail_filter()) })
    }
}

/// Each forwarder on the way to the destination, with the URL that it sends a visitor to.
pub fn hops(mut nested: &[Nested]) -> impl Iterator<Item = (Wrapper, &str)> {
    std::iter::from_fn(move || {
        let [Nested { via: Via::Wrapper(wrapper), url, nested: inside, .. }] = nested else { return None };
        nested = inside;
        Some((*wrapper, url.as_str()))
    })
}

fn names_a_redirect(name: &str) -> bool {
    contains_any(name, &["redir", "return", "next", "continue", "dest", "target", "goto", "back", "forward", "url"])
}

/// Under other names, such as `callback`, a value like `app.run` is no host.
fn may_name_a_host(name: &str) -> bool {
    contains_any(name, &["url", "redir", "return", "next", "continue", "goto"])
}

fn contains_any(name: &str, words: &[&str]) -> bool {
    let name = name.to_ascii_lowercase();
    words.iter().any(|word| name.contains(word))
}

/// A quick test of whether a value can hold a URL at all, so that most values need not be decoded.
pub(super) fn may_hold_url(raw: &str, name: &str) -> bool {
    raw.bytes().any(|byte| matches!(byte, b'/' | b':' | b'%'))
        || raw.contains(BASE64_HTTP)
        || (raw.contains('.') && may_name_a_host(name))
}

/// The URL that a forwarder means by a text, which may be defanged or lack its scheme.
pub(super) fn as_target(text: &str) -> Option<String> {
    let text = refanged(text.trim());
    let address = text.strip_prefix("//").unwrap_or(&text);
    if prose::starts_with_host(address) {
        return Some(format!("https://{address}"));
    }
    scheme_of(&text).is_some().then_some(text)
}

/// A report that defangs every `http` defangs the URLs inside a URL too.
fn refanged(text: &str) -> String {
    domain::refang(text).map_or_else(|| text.to_owned(), |refanged| refanged.text)
}

/// What `http` starts with in Base64.
const BASE64_HTTP: &str = "aHR0c";

/// The URL in a value that is decoded once already, and whether it was percent-encoded again. A
/// path counts under a name such as `next`, and is resolved against the `outer` URL.
pub(super) fn url_in(judge: LazyJudge, value: &str, name: &str, outer: Option<&str>) -> Option<(String, bool)> {
    // Bing puts two characters in front of the Base64: `u=a1aHR0c…`.
    let starts_base64 = |&at: &usize| value.get(at..).is_some_and(|rest| rest.starts_with(BASE64_HTTP));
    if let Some(start) = [0, 2].into_iter().find(starts_base64) {
        // Decoding the query may have turned each `+` of the Base64 into a space.
        let url = from_base64(&value[start..].replace(' ', "+"))?;
        return if is_absolute(&url) { Some((url, false)) } else { None };
    }
    let mut text = value.trim_start().to_owned();
    for layer in 0..MAX_DEPTH {
        if is_absolute(&text) || prose::starts_with_web_scheme(&text) || scheme_of(&text).is_some_and(is_script) {
            return Some((refanged(&text), layer > 0));
        }
        if may_name_a_host(name) && prose::Prose::default().links(&text).next().is_some_and(|link| link.start == 0) {
            return Some((as_target(&text)?, layer > 0));
        }
        if text.starts_with(['/', '\\']) {
            let outer = outer?;
            if outer.len() > MAX_NESTED_BYTES || !names_a_redirect(name) {
                return None;
            }
            // Only the origin matters, and the rest would be parsed again for every parameter.
            let origin = &outer[..Layout::of(outer, None).path.start];
            let url = browser::parse(&text, Some(origin)).ok()?;
            return Some((url, layer > 0));
        }
        // Decoding again can uncover a URL only if the first delimiter is an escaped `:`, `/` or `%`.
        let first_escape = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric()).get(..3)?;
        if !["%3A", "%2F", "%25"].iter().any(|escape| first_escape.eq_ignore_ascii_case(escape)) {
            return None;
        }
        text = Decoded::new(judge, &text, Plus::Keep).text;
    }
    None
}

pub(super) fn is_script(scheme: &str) -> bool {
    ["javascript", "vbscript"].iter().any(|script| scheme.eq_ignore_ascii_case(script))
}

/// A web address in the path, as archives and click trackers put it there. A bare one runs to the
/// end of the URL, and one that is percent-encoded or in Base64 to the end of its segment.
pub(super) fn url_in_path(judge: LazyJudge, text: &str, layout: &Layout) -> Option<(Span, String)> {
    let path = &text.as_bytes()[layout.path.clone()];
    let mut starts = memchr::memchr_iter(b'/', path).filter(|&slash| may_start_url(&path[slash + 1..]));
    starts.find_map(|slash| {
        let start = layout.path.start + slash + 1;
        if is_absolute(&text[start..]) {
            return Some((start..text.len(), refanged(&text[start..])));
        }
        let segment = text[start..layout.path.end].split('/').next()?;
        if !may_hold_url(segment, "") {
            return None;
        }
        let decoded = Decoded::new(judge, segment, Plus::Keep).text;
        let (url, _) = url_in(judge, &decoded, "", None)?;
        Some((start..start + segment.len(), url))
    })
}

pub(super) fn may_start_url(segment: &[u8]) -> bool {
    ["http", "hxxp", BASE64_HTTP].iter().any(|start| segment.starts_with(start.as_bytes()))
}

/// The page that an Android intent opens if its app is missing: `#Intent;S.browser_fallback_url=…;end`.
pub(super) fn intent_fallback(text: &str, fragment: Span) -> Option<Pair> {
    if !text[fragment.clone()].starts_with("Intent;") {
        return None;
    }
    let mut fields = split(text, fragment, |byte| byte == b';').flat_map(|field| Pair::all(text, field));
    fields.find(|pair| text[pair.name.clone()] == *"S.browser_fallback_url")
}
