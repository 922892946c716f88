//! A URL in a value, taken out of its layers of encoding in a way that can be undone.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD_NO_PAD, URL_SAFE_NO_PAD};

use super::respell::Written;
use super::{Style, applied};
use crate::charset::Charset;
use crate::percent::{LazyJudge, Plus};
use crate::text::address::is_absolute;
use crate::tool::MAX_DEPTH;
use crate::url::inside::from_base64;
use crate::url::layout::Layout;
use crate::url::{Decoded, MAX_NESTED_BYTES};

pub struct InnerUrl {
    pub text: String,
    pub(super) layout: Layout,
    /// The outermost first, each with the text that it was taken off.
    layers: Vec<(Layer, String)>,
}

#[derive(Clone, Copy)]
enum Layer {
    Percent,
    Base64,
}

impl InnerUrl {
    /// The URL or path in a value that is decoded once already.
    pub(super) fn open(judge: LazyJudge, value: &str) -> Option<Self> {
        if value.len() > MAX_NESTED_BYTES {
            return None;
        }
        let mut inner = Self { text: value.into(), layout: Layout::default(), layers: Vec::new() };
        while !is_absolute(&inner.text) && !inner.text.starts_with('/') {
            let (layer, text) = peel(judge, &inner.text).filter(|_| inner.layers.len() < MAX_DEPTH)?;
            inner.layers.push((layer, std::mem::replace(&mut inner.text, text)));
        }
        inner.layout = Layout::of(&inner.text, None);
        Some(inner)
    }

    /// How often the value has to be decoded further to show the URL.
    pub fn layer_count(&self) -> usize {
        self.layers.len()
    }

    /// The value that holds another URL in the same way.
    pub(super) fn close(&self, judge: LazyJudge, url: &str) -> String {
        self.layers.iter().rev().fold(url.to_owned(), |text, (layer, old)| match layer {
            Layer::Percent => {
                let charset = Decoded::new(judge, old, Plus::Space).legacy_charset.unwrap_or(Charset::UTF_8);
                applied(old, &Written { judge, raw: old, read_in: None }.changed_to(&text, &Style::of(old), charset))
            }
            Layer::Base64 => to_base64_like(old, &text),
        })
    }
}

fn peel(judge: LazyJudge, text: &str) -> Option<(Layer, String)> {
    // Decoding again can uncover a URL only if the first delimiter is an escaped `:`, `/` or `%`.
    let first_escape = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric()).get(..3).unwrap_or_default();
    if ["%3A", "%2F", "%25"].iter().any(|escape| first_escape.eq_ignore_ascii_case(escape)) {
        return Some((Layer::Percent, Decoded::new(judge, text, Plus::Space).text));
    }
    // Decoding the query has turned any `+` of the Base64 into a space.
    let decoded = String::from_utf8(from_base64(&text.replace(' ', "+"))?).ok()?;
    (is_absolute(&decoded) || (decoded.starts_with('/') && decoded.contains('?'))).then_some((Layer::Base64, decoded))
}

/// Base64 in the alphabet of `old`, and padded if that is. Where `old` shows neither, the choice is
/// the usual one: padding goes with the standard alphabet.
fn to_base64_like(old: &str, text: &str) -> String {
    let is_padded = old.ends_with('=') || (old.len().is_multiple_of(4) && !old.contains(['-', '_']));
    let is_standard = old.contains(['+', ' ', '/']) || (is_padded && !old.contains(['-', '_']));
    let encoded = if is_standard { STANDARD_NO_PAD.encode(text) } else { URL_SAFE_NO_PAD.encode(text) };
    let padding = if is_padded { encoded.len().next_multiple_of(4) - encoded.len() } else { 0 };
    encoded + &"=".repeat(padding)
}
