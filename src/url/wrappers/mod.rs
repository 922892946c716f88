//! The links that mail filters, search engines and mailers put in place of the real ones.

mod google;
mod proofpoint;
mod table;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
#[cfg(test)]
pub use table::FORWARDERS;
use table::Row;
pub use table::Wrapper;
pub(super) use table::{may_forward, row_of};

use super::layout::Layout;
use super::param::Pair;
use super::{Decoded, nested};
use crate::percent::{LazyJudge, Plus};
use crate::text::Span;

/// Where a wrapper holds the real link, and that link.
type Target = (Span, String);

/// A URL that may be a wrapper.
pub(super) struct Forwarding<'a> {
    pub judge: LazyJudge<'a>,
    pub text: &'a str,
    pub layout: &'a Layout,
    /// As a browser sends it.
    pub host: &'a str,
}

/// The forwarder that a URL belongs to, as a browser sends it.
pub fn forwarder_of(href: &str) -> Option<Wrapper> {
    row_of(href, &Layout::of(href, None)).map(|row| row.wrapper)
}

impl Forwarding<'_> {
    /// The real link, if it can be read and is a URL.
    pub fn target(&self, row: &Row) -> Option<String> {
        let (_, target) = (row.read)(self)?;
        nested::as_target(&target)
    }

    /// Where the real link lies.
    pub fn span_of_target(&self, row: &Row) -> Option<Span> {
        (row.read)(self).map(|(span, _)| span)
    }

    fn path(&self) -> &str {
        &self.text[self.layout.path.clone()]
    }

    fn decode(&self, raw: &str) -> String {
        Decoded::new(self.judge, raw, Plus::Keep).text
    }

    fn pairs(&self) -> impl Iterator<Item = Pair> {
        Pair::all(self.text, self.layout.query.clone().unwrap_or_default())
    }

    /// The value under any of these names. Of two different links, only the service knows which it takes.
    fn param(&self, names: &[&str]) -> Option<Target> {
        let named = self.pairs().filter(|pair| names.contains(&self.decode(&self.text[pair.name.clone()]).as_str()));
        let decoded = |span: Span| (span.clone(), self.decode(&self.text[span]));
        let mut values: Vec<_> = named.filter_map(|pair| pair.value).map(decoded).collect();
        if values.len() > 1 {
            // Google's `q` holds the words of the search when `url` holds the link.
            values.retain(|(_, value)| value.contains("//") || names.len() == 1);
            values.dedup_by(|one, other| one.1 == other.1);
        }
        values.pop().filter(|_| values.is_empty())
    }

    fn base64_param(&self, name: &str, prefix: &str) -> Option<Target> {
        let (span, value) = self.param(&[name])?;
        Some((span, from_base64(value.strip_prefix(prefix)?)?))
    }

    /// A segment of the path, counted from 0.
    fn segment(&self, index: usize) -> Option<Target> {
        let span = self.layout.segments(self.text).nth(index + 1)?;
        Some((span.clone(), self.decode(&self.text[span])))
    }

    /// The rest of the segment that starts with `prefix`.
    fn segment_after(&self, prefix: &str) -> Option<Target> {
        let segment = self.layout.segments(self.text).find(|span| self.text[span.clone()].starts_with(prefix))?;
        let span = segment.start + prefix.len()..segment.end;
        Some((span.clone(), self.decode(&self.text[span])))
    }

    /// The query with its `?`, but for the service's own parameters. It is empty if no other is left.
    fn query_without(&self, is_own: impl Fn(&str) -> bool) -> String {
        let kept = self.pairs().filter(|pair| !is_own(&self.text[pair.name.clone()]));
        let kept: Vec<_> = kept.map(|pair| &self.text[pair.name.start..pair.end()]).collect();
        if kept.is_empty() { String::new() } else { format!("?{}", kept.join("&")) }
    }
}

/// Text in either Base64 alphabet, padded or not.
pub(super) fn from_base64(encoded: &str) -> Option<String> {
    let encoded = encoded.trim_end_matches('=').replace('+', "-").replace('/', "_");
    String::from_utf8(URL_SAFE_NO_PAD.decode(encoded).ok()?).ok()
}
