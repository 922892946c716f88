//! The parameters of a query.

use serde::Serialize;

use super::layout::{Layout, split};
use super::{Decoded, Link};
use crate::charset::Charset;
use crate::percent::{LazyJudge, Plus};
use crate::text::Span;

/// Where one parameter lies. A bare key has no value, which differs from an empty one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair {
    pub(super) name: Span,
    pub(super) value: Option<Span>,
}

impl Pair {
    /// As in a form, nothing between two `&` is not a parameter.
    pub(super) fn all(text: &str, query: Span) -> impl Iterator<Item = Self> {
        split(text, query, |byte| byte == b'&').filter(|span| !span.is_empty()).map(|span| {
            match text[span.clone()].find('=').map(|at| span.start + at) {
                Some(equals) => Self { name: span.start..equals, value: Some(equals + 1..span.end) },
                None => Self { name: span, value: None },
            }
        })
    }

    /// Those of the query, and then those of the fragment.
    pub(super) fn of_url<'a>(text: &'a str, layout: &Layout) -> impl Iterator<Item = Self> + use<'a> {
        layout.queries(text).flat_map(|query| Self::all(text, query))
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

/// One parameter of a query.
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
    /// The charset that its escapes were read in. Any but UTF-8 is a guess.
    pub charset: Charset,
}

impl<'a> Param<'a> {
    pub(super) fn read(judge: LazyJudge, text: &'a str, pair: Pair) -> Self {
        let raw_name = &text[pair.name];
        let raw_value = pair.value.map(|value| &text[value]);
        let name = Decoded::new(judge, raw_name, Plus::Space);
        let value = Decoded::new(judge, raw_value.unwrap_or_default(), Plus::Space);
        let charset = value.legacy_charset.or(name.legacy_charset).unwrap_or_default();
        Self { name: name.text, value: value.text, raw_name, raw_value, charset }
    }
}

impl Link {
    /// Where each parameter lies, which is cheaper to find than what it says.
    pub fn pairs(&self) -> impl Iterator<Item = Pair> {
        Pair::all(self.text(), self.layout.query.clone().unwrap_or_default())
    }

    pub fn param(&self, pair: Pair) -> Param<'_> {
        Param::read(self.judge(), self.text(), pair)
    }

    /// The parameters as typed, in order.
    pub fn params(&self) -> impl Iterator<Item = Param<'_>> {
        self.pairs().map(|pair| self.param(pair))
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
