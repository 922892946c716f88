//! The [URL Standard](https://url.spec.whatwg.org/)'s parser: the `url` crate, steered past its
//! known faults by [`super::mask`].

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use serde::Serialize;
use url::{ParseError, Url};

use super::layout::Layout;
use super::mask::Mask;
use crate::domain::MAX_TYPED;
use crate::text::address::Family;
use crate::text::scan::ByteSet;

/// Why a text is not a URL.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rejection {
    NoScheme,
    EmptyHost,
    Host,
    Port,
    /// The base is like `mailto:x`, which has no path to be relative to.
    OpaqueBase,
    Base,
}

/// The URL that a browser makes of `input` on a page at `base`.
pub fn parse(input: &str, base: Option<&str>) -> Result<String, Rejection> {
    let mask = Mask::absent_from(input, base);
    let base = match base {
        Some(base) => Some(parse_masked(&mask, base, None).map_err(|_| Rejection::Base)?),
        None => None,
    };
    let url = parse_masked(&mask, input, base.as_ref())?;
    let mut href = mask.remove(url.as_str());
    // `url` leaves the space at the end of an opaque path, where a later parse could trim it.
    let path = Layout::of_path(&href, 0).path;
    if href[path.clone()].ends_with(' ') {
        href.replace_range(path.end - 1..path.end, "%20");
    }
    Ok(href)
}

fn parse_masked(mask: &Mask, input: &str, base: Option<&Url>) -> Result<Url, Rejection> {
    let mut text = cleaned(input);
    let mut layout = Layout::of(&text, base.map(Url::scheme));
    // In a reference such as `///example.com`, `url` skips only two of the slashes. With the scheme in
    // front, it skips them all, as the standard does.
    let is_scheme_relative = layout.scheme.is_none() && layout.host.is_some() && layout.family == Family::Web;
    if is_scheme_relative && let Some(base) = base {
        text = format!("{}:{text}", base.scheme()).into();
        layout = Layout::of(&text, None);
    }
    match layout.host.clone().map(|host| &text[host]) {
        Some("") if layout.user.is_some() => return Err(Rejection::EmptyHost),
        Some(host) if layout.family != Family::Other && percent_decode_str(host).count() > MAX_TYPED => {
            return Err(Rejection::Host);
        }
        _ => {}
    }
    let url = Url::options().base_url(base).parse(&mask.apply(&text, &layout)).map_err(|error| match error {
        ParseError::RelativeUrlWithoutBase => Rejection::NoScheme,
        ParseError::RelativeUrlWithCannotBeABaseBase => Rejection::OpaqueBase,
        ParseError::EmptyHost => Rejection::EmptyHost,
        ParseError::InvalidPort => Rejection::Port,
        _ => Rejection::Host,
    })?;
    // `url` drops the host of a file base when the reference starts with a drive letter.
    if let Some(base) = base
        && base.scheme() == "file"
        && url.scheme() == "file"
        && layout.host.is_none()
        && url.host().is_none()
        && let Some(host) = base.host_str()
    {
        let with_host = url.as_str().replacen("//", &format!("//{host}"), 1);
        return Url::parse(&with_host).map_err(|_| Rejection::Host);
    }
    Ok(url)
}

/// What the standard trims from both ends.
pub(super) fn is_padding(c: char) -> bool {
    c <= ' '
}

/// What the standard removes wherever it is.
pub(super) const IGNORED: [&str; 3] = ["\t", "\n", "\r"];

pub(super) fn cleaned(input: &str) -> Cow<'_, str> {
    let mut text = Cow::from(input.trim_matches(is_padding));
    for ignored in IGNORED {
        if text.contains(ignored) {
            text = text.replace(ignored, "").into();
        }
    }
    text
}

/// [`parse`] with no base. Most URLs come back as they are or with a final `/`, and seeing that
/// costs a fraction of parsing.
pub(super) fn parse_absolute<'a>(text: &'a str, layout: &Layout) -> Result<Cow<'a, str>, Rejection> {
    if !is_ordinary(text, layout) {
        return Ok(parse(text, None)?.into());
    }
    if layout.path.is_empty() {
        let (before, after) = text.split_at(layout.path.start);
        return Ok([before, "/", after].concat().into());
    }
    Ok(text.into())
}

/// The bytes that the parser escapes or replaces in some part.
pub(super) const REWRITTEN: ByteSet = ByteSet::EMPTY.with_range(0, b' ').with_range(0x7F, 0xFF).with(b"\"'<>\\^`{}");

/// Whether the parser is sure to accept the text and to change nothing, but for the `/` of an empty path.
fn is_ordinary(text: &str, layout: &Layout) -> bool {
    let Some(host) = layout.host.clone() else { return false };
    let path = &text.as_bytes()[layout.path.clone()];
    matches!(&text[..host.start], "http://" | "https://")
        && is_ordinary_host(&text[host])
        && layout.port.is_none()
        && !memchr::memchr_iter(b'/', path).any(|slash| may_be_dots(&path[slash + 1..]))
        && REWRITTEN.find(text.as_bytes()).is_none()
}

/// A name in lower-case ASCII that cannot be an IP address.
fn is_ordinary_host(host: &str) -> bool {
    const OTHERS: ByteSet =
        ByteSet::NON_ASCII.with_range(0, b',').with(b"/").with_range(b':', b'`').with_range(b'{', 0x7F);
    let last_label = host.as_bytes().rsplit(|&byte| byte == b'.').next().unwrap_or_default();
    host.len() <= MAX_TYPED
        && last_label.first().is_some_and(u8::is_ascii_lowercase)
        && OTHERS.find(host.as_bytes()).is_none()
}

pub(super) fn may_be_dots(segment: &[u8]) -> bool {
    matches!(segment, [b'.', ..] | [b'%', b'2', b'e' | b'E', ..])
}
