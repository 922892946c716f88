//! A URL taken apart. Whatever can be long is worked out only when it is asked for.

use serde::Serialize;

use super::layout::Layout;
use super::param::Pair;
use super::paste::Pasted;
use super::{Decoded, Destination, Inside, Nested, Param, ParamCharset, Request, readable};
use crate::charset::Evidence;
use crate::percent::{LazyJudge, Plus};
use crate::run::Tables;
use crate::text::Span;

#[derive(Clone)]
pub struct Link {
    tables: Tables,
    /// What the values of the input have shown of their charsets.
    pub(super) evidence: Evidence,
    pub(super) charsets: Vec<ParamCharset>,
    pub(super) input: String,
    pub(super) pasted: Pasted,
    pub(super) layout: Layout,
    pub(super) sent: Option<(String, Layout)>,
    /// Their spans are in the input.
    pub nested: Vec<Nested>,
    /// What else the input has, if it is a whole request.
    pub request: Option<Request>,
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

/// The parts of a URL that has no text around it. Of a query, they are the names of its parameters.
pub fn parts_of(url: &str) -> impl Iterator<Item = (PartKind, Span)> {
    outline(url, Layout::of(url, None))
}

fn outline(text: &str, layout: Layout) -> impl Iterator<Item = (PartKind, Span)> {
    let names =
        |query: Option<Span>| Pair::all(text, query.unwrap_or_default()).map(|pair| (PartKind::Query, pair.name));
    let in_fragment = layout.fragment_query(text);
    let route = layout
        .fragment
        .clone()
        .map(|fragment| fragment.start..in_fragment.as_ref().map_or(fragment.end, |query| query.start));
    let before = named_parts(text, Layout { query: None, fragment: None, ..layout.clone() });
    let parts = before
        .chain(names(layout.query))
        .chain(route.map(|route| (PartKind::Fragment, route)))
        .chain(names(in_fragment));
    parts.filter(|(_, span)| !span.is_empty())
}

fn named_parts(text: &str, layout: Layout) -> impl Iterator<Item = (PartKind, Span)> {
    use PartKind::{Fragment, Host, Password, Port, Query, Scheme, Segment, User};
    let segments = layout.segments(text).map(|segment| (Segment, Some(segment)));
    let Layout { scheme, user, password, host, port, query, fragment, .. } = layout;
    let before = [(Scheme, scheme), (User, user), (Password, password), (Host, host), (Port, port)];
    let all = before.into_iter().chain(segments).chain([(Query, query), (Fragment, fragment)]);
    all.filter_map(|(kind, span)| Some((kind, span?)))
}

impl Link {
    /// The link of an input that has not been taken apart yet.
    pub(super) fn blank(tables: Tables, input: &str) -> Self {
        let input = input.to_owned();
        Self {
            tables,
            evidence: Evidence::default(),
            charsets: Vec::new(),
            input,
            pasted: Pasted::default(),
            layout: Layout::default(),
            sent: None,
            nested: Vec::new(),
            request: None,
        }
    }

    pub(super) fn judge(&self) -> LazyJudge<'_> {
        LazyJudge::new(self.tables, &self.evidence)
    }

    pub(super) fn decoded(&self, raw: &str, plus: Plus) -> Decoded {
        Decoded::new(self.judge(), raw, plus)
    }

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

    /// The parameters as typed, but that an empty reference has those of its base.
    pub fn sent_params(&self) -> impl Iterator<Item = Param<'_>> {
        self.sent_pairs().map(|(text, pair)| self.reader().param(text, &pair))
    }

    /// Each with the text that it lies in.
    pub(super) fn sent_pairs(&self) -> impl Iterator<Item = (&str, Pair)> {
        let of_base = if self.layout.query.is_none() { self.query().unwrap_or_default() } else { "" };
        let inherited = Pair::all(of_base, 0..of_base.len()).map(move |pair| (of_base, pair));
        inherited.chain(self.pairs().map(|pair| (self.text(), pair)))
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
        let placed = |(kind, parsed): (PartKind, Span)| Part { kind, span: self.pasted.place(parsed.clone()), parsed };
        let named = named_parts(self.text(), self.layout.clone()).map(placed);
        let other = |span| Part { kind: PartKind::Other, span, parsed: 0..0 };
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

    /// What [`parts_of`] gives for the URL, as spans of the input.
    pub fn outline(&self) -> impl Iterator<Item = (PartKind, Span)> {
        let placed = outline(self.text(), self.layout.clone()).map(|(kind, span)| (kind, self.pasted.place(span)));
        placed.filter(|(_, span)| !span.is_empty())
    }

    /// Whether a part is nothing but parameters.
    pub fn is_parameters(&self, part: &Part) -> bool {
        self.layout.queries(self.text()).any(|query| query == part.parsed)
    }

    /// What a segment of the path holds, or a fragment that has no parameters. Those are words far
    /// more often than a value is, so a short one is left closed.
    pub fn inside(&self, part: &Part) -> Option<Inside> {
        const SHORTEST: usize = 16;
        let is_a_value = match part.kind {
            PartKind::Segment => true,
            PartKind::Fragment => self.layout.fragment_query(self.text()).is_none(),
            _ => false,
        };
        if is_a_value && part.parsed.len() >= SHORTEST {
            Inside::of("", &self.decode(part, usize::MAX).text)
        } else {
            None
        }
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
