//! The parameters of a query, and edits that touch only one of them.

use serde::Serialize;

use super::layout::split;
use super::{Decoded, Link};
use crate::charset::Charset;
use crate::finding::Span;
use crate::percent::{Encode, Mode, Plus};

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

    pub(super) fn end(&self) -> usize {
        self.value.as_ref().unwrap_or(&self.name).end
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Param<'a> {
    pub name: String,
    /// Empty for a bare key.
    pub value: String,
    pub raw_name: &'a str,
    /// `None` for a bare key.
    pub raw_value: Option<&'a str>,
    pub charset: Charset,
}

impl<'a> Param<'a> {
    pub(super) fn read(text: &'a str, pair: Pair) -> Self {
        let (raw_name, raw_value) = (&text[pair.name], pair.value.map(|value| &text[value]));
        let [name, value] = [raw_name, raw_value.unwrap_or_default()].map(|raw| Decoded::new(raw, Plus::Space));
        let charset = value.legacy_charset.or(name.legacy_charset).unwrap_or_default();
        Self { name: name.text, value: value.text, raw_name, raw_value, charset }
    }
}

/// A change to the parameter at an index. Names and values are plain text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit<'a> {
    Name(usize, &'a str),
    Value(usize, &'a str),
    Remove(usize),
    Add { name: &'a str, value: &'a str },
}

impl Link {
    /// Where each parameter lies, which is cheaper to find than what it says.
    pub fn pairs(&self) -> impl Iterator<Item = Pair> {
        Pair::all(self.text(), self.layout.query.clone().unwrap_or_default())
    }

    pub fn param(&self, pair: Pair) -> Param<'_> {
        Param::read(self.text(), pair)
    }

    /// The parameters as typed, in order.
    pub fn params(&self) -> impl Iterator<Item = Param<'_>> {
        self.pairs().map(|pair| self.param(pair))
    }

    /// The input with one parameter changed and every other byte as it was. `None` if there is no
    /// such parameter.
    pub fn edited(&self, edit: Edit) -> Option<String> {
        let (span, replacement) = match edit {
            Edit::Name(index, name) => {
                let pair = self.pairs().nth(index)?;
                // A bare key with no name would vanish.
                let equals = if name.is_empty() && pair.value.is_none() { "=" } else { "" };
                (pair.name.clone(), self.encode(Some(&pair), name) + equals)
            }
            Edit::Value(index, value) => {
                let pair = self.pairs().nth(index)?;
                let encoded = self.encode(Some(&pair), value);
                pair.value.map_or((pair.name.end..pair.name.end, format!("={encoded}")), |span| (span, encoded))
            }
            Edit::Remove(index) => (self.with_separator(&self.pairs().nth(index)?), String::new()),
            Edit::Add { name, value } => {
                let (end, separator) = match self.layout.query.clone() {
                    None => (self.layout.path.end, "?"),
                    Some(query) if self.text()[query.clone()].rsplit('&').next() == Some("") => (query.end, ""),
                    Some(query) => (query.end, if self.input.contains("&amp;") { "&amp;" } else { "&" }),
                };
                let encode = |text| self.encode(None, text);
                (end..end, format!("{separator}{}={}", encode(name), encode(value)))
            }
        };
        Some(self.with_replaced(self.pasted.place(span), &replacement))
    }

    pub(super) fn with_replaced(&self, span: Span, replacement: &str) -> String {
        [&self.input[..span.start], replacement, &self.input[span.end..]].concat()
    }

    /// A parameter with the `&` after it or, for the last, the `&` or `?` before it.
    fn with_separator(&self, pair: &Pair) -> Span {
        match self.text()[pair.end()..].starts_with('&') {
            true => pair.name.start..pair.end() + 1,
            false => pair.name.start - 1..pair.end(),
        }
    }

    /// Encodes a text as the parameter was encoded. One that is new or all ASCII takes the charset
    /// of its neighbours, if that has the characters.
    fn encode(&self, pair: Option<&Pair>, text: &str) -> String {
        const NEIGHBOURS: usize = 100;
        let charset_of = |param: Param| (!param.name.is_ascii() || !param.value.is_ascii()).then_some(param.charset);
        let own = pair.map(|pair| self.param(pair.clone()));
        let writes_plus = own.as_ref().and_then(|own| own.raw_value).is_some_and(|raw| raw.contains('+'));
        let charset = own.and_then(charset_of).or_else(|| {
            self.params().take(NEIGHBOURS).find_map(charset_of).filter(|charset| charset.encode(text).is_some())
        });
        // This mode escapes quotes and brackets too, which could end a URL that stands inside them.
        let encoded =
            Encode { mode: Mode::Rfc3986, charset: charset.unwrap_or_default(), ..Encode::default() }.apply(text);
        if writes_plus { encoded.replace("%20", "+") } else { encoded }
    }
}
