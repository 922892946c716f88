//! A URL taken apart. Whatever can be long is worked out only when it is asked for.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::layout::Layout;
use super::param::Pair;
use super::paste::Pasted;
use super::{Decoded, Destination, Nested, Param, readable};
use crate::charset::Evidence;
use crate::percent::{LazyJudge, Plus};
use crate::run::Tables;
use crate::text::Span;

#[derive(Clone)]
pub struct Link {
    tables: Tables,
    /// What the values of the input have shown of their charsets.
    pub(super) evidence: Evidence,
    pub(super) input: String,
    pub(super) pasted: Pasted,
    pub(super) layout: Layout,
    pub(super) sent: Option<(String, Layout)>,
    /// Their spans are in the input.
    pub nested: Vec<Nested>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PartKind {
    Scheme,
    User,
    Password,
    Host,
    Port,
    Segment,
    Query,
    Fragment,
    /// Delimiters, and the text around the URL.
    Other,
}

/// A stretch of the input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Part {
    pub kind: PartKind,
    #[serde(flatten)]
    pub span: Span,
    /// Where it is in the text that was parsed.
    #[serde(skip)]
    parsed: Span,
}

impl Link {
    /// How many parameters, and how many parts, JSON lists.
    pub const MAX_JSON_ITEMS: usize = 1_000_000;

    /// The link of an input that has not been taken apart yet.
    pub(super) fn blank(tables: Tables, input: &str) -> Self {
        let input = input.to_owned();
        Self {
            tables,
            evidence: Evidence::default(),
            input,
            pasted: Pasted::default(),
            layout: Layout::default(),
            sent: None,
            nested: Vec::new(),
        }
    }

    pub(super) fn judge(&self) -> LazyJudge<'_> {
        LazyJudge::new(self.tables, &self.evidence)
    }

    pub(super) fn decoded(&self, raw: &str, plus: Plus) -> Decoded {
        Decoded::new(self.judge(), raw, plus)
    }

    #[cfg(test)]
    pub fn input(&self) -> &str {
        &self.input
    }

    /// The URL as it was parsed, after what was assumed.
    pub fn text(&self) -> &str {
        self.pasted.text(&self.input)
    }

    pub(super) fn sent(&self) -> Option<(&str, &Layout)> {
        self.sent.as_ref().map(|(href, layout)| (href.as_str(), layout))
    }

    /// What a browser would send.
    pub fn href(&self) -> Option<&str> {
        self.sent().map(|(href, _)| href)
    }

    /// One of the named parts of the result, or of the text as typed when there is no result.
    fn raw(&self, part: fn(&Layout) -> Option<Span>) -> Option<&str> {
        let (text, layout) = self.sent().unwrap_or((self.text(), &self.layout));
        Some(&text[part(layout)?])
    }

    fn readable_part(&self, part: fn(&Layout) -> Option<Span>) -> Option<String> {
        Some(self.decoded(self.raw(part)?, Plus::Keep).text)
    }

    pub fn scheme(&self) -> Option<&str> {
        self.raw(|layout| layout.scheme.clone())
    }

    pub fn user(&self) -> Option<String> {
        self.readable_part(|layout| layout.user.clone())
    }

    pub fn password(&self) -> Option<String> {
        self.readable_part(|layout| layout.password.clone())
    }

    pub fn host(&self) -> Option<&str> {
        self.raw(|layout| layout.host.clone())
    }

    pub fn port(&self) -> Option<u16> {
        self.raw(|layout| layout.port.clone())?.parse().ok()
    }

    pub fn path(&self) -> String {
        self.readable_part(|layout| Some(layout.path.clone())).unwrap_or_default()
    }

    pub fn query(&self) -> Option<&str> {
        self.raw(|layout| layout.query.clone())
    }

    pub fn fragment(&self) -> Option<String> {
        self.readable_part(|layout| layout.fragment.clone())
    }

    /// The parameters that a server gets. They are as typed, but an empty reference has those of its base.
    pub fn sent_params(&self) -> impl Iterator<Item = Param<'_>> {
        let query = self.sent_query();
        Pair::all(query, 0..query.len()).map(move |pair| Param::read(self.judge(), query, pair))
    }

    fn sent_query(&self) -> &str {
        match self.layout.query.clone() {
            Some(query) => &self.text()[query],
            None => self.query().unwrap_or_default(),
        }
    }

    /// The result with its visible non-ASCII characters decoded. It parses to the same URL.
    pub fn readable(&self) -> Option<String> {
        self.sent().map(|(href, layout)| readable::readable(href, layout))
    }

    pub fn destination(&self) -> Option<Destination<'_>> {
        Destination::among(&self.nested)
    }

    /// The parts in order. None is empty, and together they are the whole input.
    pub fn parts(&self) -> impl Iterator<Item = Part> {
        use PartKind::{Fragment, Host, Other, Password, Port, Query, Scheme, Segment, User};
        let Layout { scheme, user, password, host, port, query, fragment, .. } = self.layout.clone();
        let before = [(Scheme, scheme), (User, user), (Password, password), (Host, host), (Port, port)];
        let segments = self.layout.segments(self.text()).map(|segment| (Segment, Some(segment)));
        let named = before.into_iter().chain(segments).chain([(Query, query), (Fragment, fragment)]);
        let named = named.filter_map(|(kind, span)| {
            span.map(|parsed| Part { kind, span: self.pasted.place(parsed.clone()), parsed })
        });
        let other = |span| Part { kind: Other, span, parsed: 0..0 };
        let mut end = 0;
        let with_gaps = named
            .filter(|part| !part.span.is_empty())
            .chain([other(self.input.len()..self.input.len())])
            .flat_map(move |part| {
                let gap = std::mem::replace(&mut end, part.span.end)..part.span.start;
                [other(gap), part]
            });
        with_gaps.filter(|part| !part.span.is_empty())
    }

    /// What a part says: a host in Unicode, and anything else without its escapes. It may stop
    /// between two values, once it has read `enough` bytes.
    pub fn decode(&self, part: &Part, enough: usize) -> Decoded {
        let raw = &self.text()[part.parsed.clone()];
        let read = raw.ceil_char_boundary(enough);
        let raw = raw[read..].find('&').map_or(raw, |rest| &raw[..read + rest]);
        let decoded = self.decoded(raw, if part.kind == PartKind::Query { Plus::Space } else { Plus::Keep });
        match (part.kind, self.sent()) {
            (PartKind::Host, Some((href, Layout { host: Some(host), .. }))) => {
                let host = self.decoded(&href[host.clone()], Plus::Keep);
                Decoded { text: crate::domain::to_unicode(&host.text).into_owned(), ..host }
            }
            _ => decoded,
        }
    }
}

/// A list that is written as it is worked out.
struct Lazy<Items>(Items);

impl<Items: Fn() -> List, List: Iterator<Item: Serialize>> Serialize for Lazy<Items> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

impl Serialize for Link {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let query = self.sent_query();
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("readable_url", &self.readable())?;
        map.serialize_entry("scheme", &self.scheme())?;
        map.serialize_entry("user", &self.user())?;
        map.serialize_entry("password", &self.password())?;
        map.serialize_entry("host", &self.host())?;
        map.serialize_entry("port", &self.port())?;
        map.serialize_entry("path", &self.path())?;
        map.serialize_entry("query", &self.query())?;
        map.serialize_entry("params", &Lazy(|| self.sent_params().take(Self::MAX_JSON_ITEMS)))?;
        map.serialize_entry("params_total", &Pair::all(query, 0..query.len()).count())?;
        map.serialize_entry("fragment", &self.fragment())?;
        map.serialize_entry("parts", &Lazy(|| self.parts().take(Self::MAX_JSON_ITEMS)))?;
        map.serialize_entry("changes", &self.changes())?;
        map.serialize_entry("nested", &self.nested)?;
        map.serialize_entry("destination", &self.destination())?;
        map.end()
    }
}
