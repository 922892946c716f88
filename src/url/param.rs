//! Parameters: where they lie, and what they say.

use serde::Serialize;

use super::layout::{Layout, split};
use super::{Decoded, Inside, Issue, Link, ParamCharset};
use crate::charset::Charset;
use crate::percent::{self, Fault, LazyJudge, PieceKind, Plus};
use crate::text::{Finding, Findings, Span};

/// The part of a URL or request that a parameter is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Place {
    /// After the `?`.
    Query,
    /// After the `#`, which a browser does not send.
    Fragment,
    /// The body of a request.
    Form,
    /// A request's `Cookie` header.
    Cookie,
}

impl Place {
    fn plus(self) -> Plus {
        if self == Self::Cookie { Plus::Keep } else { Plus::Space }
    }
}

/// Weighing the charsets of a value is slow, so it is done for only so many parameters of one query.
pub(super) const MAX_WEIGHED: usize = 2000;

/// Where one parameter lies. A bare key has no value, which differs from an empty one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair {
    pub(super) name: Span,
    pub(super) value: Option<Span>,
    pub(super) place: Place,
    /// Whether it comes after the first [`MAX_WEIGHED`].
    is_late: bool,
}

impl Pair {
    pub(super) fn all(text: &str, query: Span) -> impl Iterator<Item = Self> {
        Self::in_place(text, query, Place::Query)
    }

    /// As in a form, nothing between two separators is not a parameter.
    pub(super) fn in_place(text: &str, span: Span, place: Place) -> impl Iterator<Item = Self> {
        let separator = if place == Place::Cookie { b';' } else { b'&' };
        let unpadded = move |span: Span| match place {
            Place::Cookie => span.end - text[span.clone()].trim_start().len()..span.end,
            _ => span,
        };
        let spans = split(text, span, move |byte| byte == separator).map(unpadded);
        spans.filter(|span| !span.is_empty()).enumerate().map(move |(index, span)| {
            let equals = text[span.clone()].find('=').map(|at| span.start + at);
            let value = equals.map(|equals| equals + 1..span.end);
            Self { name: span.start..equals.unwrap_or(span.end), value, place, is_late: index >= MAX_WEIGHED }
        })
    }

    /// Those of the query, and then those of the fragment.
    pub(super) fn of_url<'a>(text: &'a str, layout: &Layout) -> impl Iterator<Item = Self> + use<'a> {
        let query = Self::all(text, layout.query.clone().unwrap_or_default());
        query.chain(Self::in_place(text, layout.fragment_query(text).unwrap_or_default(), Place::Fragment))
    }

    /// The judge for its name and value.
    pub(super) fn judge<'a>(&self, judge: LazyJudge<'a>) -> LazyJudge<'a> {
        if self.is_late { judge.hurried() } else { judge }
    }

    pub(super) fn end(&self) -> usize {
        self.value.as_ref().unwrap_or(&self.name).end
    }
}

/// What to cut from a URL so that some of its parameters go, each with one separator. `pairs` are in order.
pub(super) fn removals(text: &str, layout: &Layout, pairs: &[Pair]) -> Vec<Span> {
    let ends: Vec<_> = layout.queries(text).map(|query| query.end).collect();
    let mut cuts: Vec<Span> = Vec::new();
    for pair in pairs {
        let is_last = ends.contains(&pair.end());
        let follows_cut = cuts.pop_if(|cut| cut.end == pair.name.start);
        let start = follows_cut.map_or(pair.name.start, |cut| cut.start);
        // The last has no `&` after it, and takes the `&`, `?` or `#` before it.
        cuts.push(if is_last { start - 1..pair.end() } else { start..pair.end() + 1 });
    }
    cuts
}

/// One parameter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Param<'a> {
    /// The name, decoded.
    pub name: String,
    /// The value, decoded. It is empty for a bare key.
    pub value: String,
    /// The name as it is written.
    pub raw_name: &'a str,
    /// The value as it is written, or `None` for a bare key.
    pub raw_value: Option<&'a str>,
    /// The charset that its escapes were read in. Any but UTF-8 is a guess, unless it was chosen.
    pub charset: Charset,
    /// Where it is.
    #[serde(rename = "in")]
    pub place: Place,
}

impl Param<'_> {
    /// The token, document, encoded text or time that the value holds.
    pub fn inside(&self) -> Option<Inside> {
        // A `+` of Base64 that nobody escaped has become a space.
        let may_have_lost_plus = self.raw_value.is_some_and(|raw| raw.contains('+') && raw.len() >= 16);
        let with_plus = || may_have_lost_plus.then(|| Inside::of(&self.name, &self.value.replace(' ', "+")))?;
        Inside::of(&self.name, &self.value).or_else(with_plus)
    }

    /// A parameter that is all ASCII shows none.
    pub(crate) fn shown_charset(&self) -> Option<Charset> {
        (!self.name.is_ascii() || !self.value.is_ascii()).then_some(self.charset)
    }
}

/// Reads names and values: in the charset that was chosen for them, or else in the likeliest.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub judge: LazyJudge<'a>,
    pub charsets: &'a [ParamCharset],
}

/// A name or value, decoded.
pub(super) struct Reading {
    pub text: String,
    pub legacy_charset: Option<Charset>,
    /// The charset that was chosen, if the bytes are valid in it.
    pub read_in: Option<Charset>,
}

impl Reader<'_> {
    /// The same reader with no charset chosen.
    pub fn detecting(self) -> Self {
        Self { charsets: &[], ..self }
    }

    pub fn chosen_for(self, name: &str) -> Option<Charset> {
        self.choice(Some(name)).or(self.choice(None))
    }

    fn choice(self, name: Option<&str>) -> Option<Charset> {
        self.charsets.iter().rfind(|choice| choice.name.as_deref() == name).map(|choice| choice.charset)
    }

    pub fn name(self, text: &str, pair: &Pair) -> Reading {
        self.read(pair, &text[pair.name.clone()], self.choice(None))
    }

    pub fn value(self, text: &str, pair: &Pair, name: &str) -> Reading {
        self.read(pair, &text[pair.value.clone().unwrap_or_default()], self.chosen_for(name))
    }

    pub fn param<'t>(self, text: &'t str, pair: &Pair) -> Param<'t> {
        let name = self.name(text, pair);
        let value = self.value(text, pair, &name.text);
        Param {
            charset: value.legacy_charset.or(name.legacy_charset).unwrap_or_default(),
            name: name.text,
            value: value.text,
            raw_name: &text[pair.name.clone()],
            raw_value: pair.value.clone().map(|value| &text[value]),
            place: pair.place,
        }
    }

    /// Drops what the findings say of the charset of a value that is read in a chosen one.
    pub fn drop_overruled(self, text: &str, layout: &Layout, findings: &mut Findings<Issue>) {
        use percent::Issue::{CharsetDoubtful, CharsetGuessed, InvalidBytes};
        if self.charsets.is_empty() {
            return;
        }
        let is_overruled = |pair: &Pair| self.value(text, pair, &self.name(text, pair).text).read_in.is_some();
        let values: Vec<_> = Pair::of_url(text, layout).filter(is_overruled).filter_map(|pair| pair.value).collect();
        findings.retain(|Finding { span, kind, .. }| {
            let value = values.get(values.partition_point(|value| value.end <= span.start));
            !matches!(kind, Issue::Percent(CharsetGuessed { .. } | CharsetDoubtful(_) | InvalidBytes { .. }))
                || value.is_none_or(|value| !value.contains(&span.start))
        });
    }

    fn read(self, pair: &Pair, raw: &str, chosen: Option<Charset>) -> Reading {
        let plus = pair.place.plus();
        if !raw.contains(['%', '+']) {
            return Reading { text: raw.into(), legacy_charset: None, read_in: chosen };
        }
        chosen.and_then(|charset| self.read_in(raw, plus, charset)).unwrap_or_else(|| {
            let Decoded { text, legacy_charset } = Decoded::new(pair.judge(self.judge), raw, plus);
            Reading { text, legacy_charset, read_in: None }
        })
    }

    fn read_in(self, raw: &str, plus: Plus, charset: Charset) -> Option<Reading> {
        let mut text = String::new();
        let mut is_valid = true;
        self.judge.pieces(raw, plus, Some(charset), |piece| {
            text += piece.text;
            is_valid &= !matches!(piece.kind, PieceKind::Fault(Fault::InvalidBytes(_)));
        });
        let legacy_charset = (charset != Charset::UTF_8 && !text.is_ascii()).then_some(charset);
        is_valid.then_some(Reading { text, legacy_charset, read_in: Some(charset) })
    }
}

impl Link {
    pub(super) fn reader(&self) -> Reader<'_> {
        Reader { judge: self.judge(), charsets: &self.charsets }
    }

    /// Where each parameter of the URL lies, which is cheaper to find than what it says.
    pub fn pairs(&self) -> impl Iterator<Item = Pair> {
        self.own_params().pairs()
    }

    /// A parameter of the URL or of its request.
    pub fn param(&self, pair: &Pair) -> Param<'_> {
        let of_request = self.request.as_ref().and_then(|request| request.text_of(pair.place));
        self.reader().param(of_request.unwrap_or(self.text()), pair)
    }

    /// The parameters as typed, in order.
    #[cfg(test)]
    pub fn params(&self) -> impl Iterator<Item = Param<'_>> {
        self.pairs().map(|pair| self.param(&pair))
    }

    /// Where a parameter starts in the input. This names it in an edit, since edits to the others
    /// move that place in a way that can be followed.
    pub fn start_of(&self, pair: &Pair) -> usize {
        self.pasted.place(pair.name.clone()).start
    }

    pub fn pair_at(&self, start: usize) -> Option<Pair> {
        self.pairs().find(|pair| self.start_of(pair) == start)
    }
}
