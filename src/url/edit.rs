//! Edits that touch one parameter, and leave every other byte of the input.

use serde::{Deserialize, Serialize};

use super::{Link, Pair, Param};
use crate::charset::Charset;
use crate::percent::{Encode, Mode};
use crate::text::{Span, Splice};

/// A change to a parameter. Names and values are plain text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit<'a> {
    Name(&'a str, Style),
    Value(&'a str, Style),
    Remove,
}

/// How a parameter was written. Its edits keep to that, even once its value has been emptied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Style {
    /// `None` for one that is all ASCII, and so shows no charset.
    charset: Option<Charset>,
    writes_space_as_plus: bool,
    is_bare_key: bool,
}

impl Style {
    pub fn of(param: &Param) -> Self {
        let is_ascii = param.name.is_ascii() && param.value.is_ascii();
        Self {
            charset: (!is_ascii).then_some(param.charset),
            writes_space_as_plus: param.raw_value.is_some_and(|raw| raw.contains('+')),
            is_bare_key: param.raw_value.is_none(),
        }
    }
}

impl Link {
    /// The change to the input that makes an edit.
    pub fn edited(&self, pair: &Pair, edit: Edit) -> Splice {
        let has_empty_value = pair.value.as_ref().is_some_and(Span::is_empty);
        let (span, text) = match edit {
            // A bare key with no name would vanish.
            Edit::Name("", _) if pair.value.is_none() => (pair.name.clone(), "=".to_owned()),
            // It is a bare key again once it has a name.
            Edit::Name(name, style) if style.is_bare_key && !name.is_empty() && has_empty_value => {
                (pair.name.start..pair.end(), self.encode(name, style))
            }
            Edit::Name(name, style) => (pair.name.clone(), self.encode(name, style)),
            Edit::Value(value, style) => match pair.value.clone() {
                Some(span) => (span, self.encode(value, style)),
                None => (pair.end()..pair.end(), format!("={}", self.encode(value, style))),
            },
            Edit::Remove => (self.with_separator(pair), String::new()),
        };
        Splice { span: self.pasted.place(span), text }
    }

    /// The change to the input that adds a parameter after the others.
    pub fn added(&self, name: &str, value: &str) -> Splice {
        let (end, separator) = match self.layout.query.clone() {
            None => (self.layout.path.end, "?"),
            Some(query) if query.is_empty() || self.text()[query.clone()].ends_with('&') => (query.end, ""),
            Some(query) if self.input.contains("&amp;") => (query.end, "&amp;"),
            Some(query) => (query.end, "&"),
        };
        let [name, value] = [name, value].map(|text| self.encode(text, Style::default()));
        Splice { span: self.pasted.place(end..end), text: format!("{separator}{name}={value}") }
    }

    /// A parameter with the `&` after it or, for the last, the `&` or `?` before it.
    fn with_separator(&self, pair: &Pair) -> Span {
        if self.text()[pair.end()..].starts_with('&') {
            pair.name.start..pair.end() + 1
        } else {
            pair.name.start - 1..pair.end()
        }
    }

    fn encode(&self, text: &str, style: Style) -> String {
        let charset = style.charset.or_else(|| self.neighbours_charset(text)).unwrap_or_default();
        // This mode escapes quotes and brackets too, which could end a URL that stands inside them.
        let encoded = Encode::default().mode(Mode::Rfc3986).charset(charset).apply(text);
        if style.writes_space_as_plus { encoded.replace("%20", "+") } else { encoded }
    }

    /// The charset of the first parameter that shows one, if it has the text's characters.
    fn neighbours_charset(&self, text: &str) -> Option<Charset> {
        const NEIGHBOURS: usize = 100;
        let charset = self.params().take(NEIGHBOURS).find_map(|param| Style::of(&param).charset)?;
        charset.encode(text).is_some().then_some(charset)
    }
}
