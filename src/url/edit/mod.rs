//! Edits that change only what was edited, and leave every other byte of the input.
//!
//! An edit is worked out on the text of one URL, as splices. One inside a nested URL gives a new
//! value for the parameter that holds it, and that is an edit again.

mod inner;
mod respell;
mod style;

pub use inner::InnerUrl;
pub use style::Style;

use super::layout::Layout;
use super::param::{Reader, removals};
use super::{Decoded, Link, Pair, Param, ParamCharset, trackers};
use crate::charset::Charset;
use crate::percent::Plus;
use crate::text::{Rewritten, Span, Splice, shifted};

/// A change to a parameter. Names and values are plain text.
#[derive(Clone, Copy, Debug)]
pub enum Edit<'a> {
    Name(&'a str, &'a Style),
    Value(&'a str, &'a Style),
    /// A URL for the value, and an earlier value whose layers of encoding it gets. Half-way through
    /// typing, the present value may hold no URL to tell those.
    Url(&'a str, &'a str),
    /// Writes the same value in the charset that was chosen for it.
    Convert,
    Remove,
}

/// The parameters of the input's URL, or of one inside it.
#[derive(Clone, Copy)]
pub struct Params<'a> {
    pub(super) reader: Reader<'a>,
    pub(super) text: &'a str,
    pub(super) layout: &'a Layout,
}

impl<'a> Params<'a> {
    pub fn pairs(self) -> impl Iterator<Item = Pair> + use<'a> {
        Pair::of_url(self.text, self.layout)
    }

    pub fn read(self, pair: &Pair) -> Param<'a> {
        self.reader.param(self.text, pair)
    }

    pub(super) fn named(self, name: &str) -> impl Iterator<Item = Pair> {
        self.pairs().filter(move |pair| self.reader.name(self.text, pair).text == name)
    }

    pub fn chosen_for(self, name: &str) -> Option<Charset> {
        self.reader.chosen_for(name)
    }

    /// The chosen charsets, with another one for this name or with none.
    pub fn choosing(self, name: &str, charset: Option<Charset>) -> Vec<ParamCharset> {
        ParamCharset::replace(self.reader.charsets, name, charset)
    }

    /// The charset that a value is written in, if [`Edit::Convert`] has work to do. A guess that the
    /// choice has overruled is no such charset.
    pub fn converts_from(self, param: &Param) -> Option<Charset> {
        let chosen = self.chosen_for(&param.name)?;
        let Decoded { text, legacy_charset } = Decoded::new(self.reader.judge, param.raw_value?, Plus::Space);
        let detected = legacy_charset.unwrap_or_default();
        let is_overruled = legacy_charset.is_some() && param.charset == chosen;
        (detected != chosen && !text.is_ascii() && !is_overruled).then_some(detected)
    }

    /// The URL that a parameter holds.
    pub fn url_in(self, param: &Param) -> Option<InnerUrl> {
        InnerUrl::open(self.reader.judge, &param.value)
    }

    pub fn of(self, inner: &'a InnerUrl) -> Self {
        Self { text: &inner.text, layout: &inner.layout, ..self }
    }

    /// The charset that new characters of a parameter are written in. If it shows none and none was
    /// chosen, that is its neighbours', as long as it has the characters of `text`.
    pub fn charset_for(self, name: &str, style: &Style, text: &str) -> Charset {
        const NEIGHBOURS: usize = 100;
        let neighbours = || {
            let shown = self.pairs().take(NEIGHBOURS).find_map(|pair| self.read(&pair).shown_charset());
            let charset = shown.or(self.reader.charsets.first().map(|chosen| chosen.charset))?;
            charset.encode(text).is_some().then_some(charset)
        };
        self.reader.chosen_for(name).or(style.charset).or_else(neighbours).unwrap_or_default()
    }

    /// `path` leads into the URL that `pair` holds: it has the index of a parameter at each depth.
    fn edit(self, pair: &Pair, path: &[usize], edit: Edit) -> Option<Vec<Splice>> {
        if let Some((&index, deeper)) = path.split_first() {
            return self.within(pair, |inner| inner.edit(&inner.pairs().nth(index)?, deeper, edit));
        }
        match edit {
            Edit::Name(name, style) => Some(self.rename(pair, name, style)),
            Edit::Value(value, style) => Some(self.change(pair, value, style)),
            Edit::Url(url, first_value) => {
                let value = InnerUrl::open(self.reader.judge, first_value)?.close(self.reader.judge, url);
                Some(self.change(pair, &value, &Style::of_value(&self.read(pair))))
            }
            Edit::Convert => {
                let param = self.reader.detecting().param(self.text, pair);
                let charset = self.reader.chosen_for(&param.name)?;
                let text = Style::of_value(&param).spell(&param.value, charset);
                Some(vec![Splice { span: pair.value.clone()?, text }])
            }
            Edit::Remove => Some(self.remove(std::slice::from_ref(pair))),
        }
    }

    /// Edits the URL that a parameter holds, and carries the result back out.
    fn within(self, pair: &Pair, edit: impl FnOnce(Params) -> Option<Vec<Splice>>) -> Option<Vec<Splice>> {
        let param = self.read(pair);
        let inner = self.url_in(&param)?;
        let edited = applied(&inner.text, &edit(self.of(&inner))?);
        Some(self.change(pair, &inner.close(self.reader.judge, &edited), &Style::of_value(&param)))
    }

    fn rename(self, pair: &Pair, name: &str, style: &Style) -> Vec<Splice> {
        let old = self.reader.name(self.text, pair);
        let charset = self.charset_for(&old.text, style, name);
        let mut splices = self.respell(pair.name.clone(), old.read_in, name, style, charset);
        let equals_sign = pair.name.end..pair.end();
        if name.is_empty() && pair.value.is_none() {
            // A bare key with no name would vanish. It is a bare key again once it has one.
            splices.push(Splice { span: equals_sign, text: "=".into() });
        } else if style.is_bare_key && !name.is_empty() && equals_sign.len() == 1 {
            splices.push(Splice { span: equals_sign, text: String::new() });
        }
        splices
    }

    fn change(self, pair: &Pair, value: &str, style: &Style) -> Vec<Splice> {
        let name = self.reader.name(self.text, pair).text;
        let charset = self.charset_for(&name, style, value);
        match pair.value.clone() {
            Some(span) => {
                let read_in = self.reader.value(self.text, pair, &name).read_in;
                self.respell(span, read_in, value, style, charset)
            }
            None if value.is_empty() => Vec::new(),
            None => vec![Splice { span: pair.end()..pair.end(), text: format!("={}", style.spell(value, charset)) }],
        }
    }

    fn respell(self, span: Span, read_in: Option<Charset>, new: &str, style: &Style, charset: Charset) -> Vec<Splice> {
        let old = respell::Written { judge: self.reader.judge, raw: &self.text[span.clone()], read_in };
        let in_url = |splice: Splice| Splice { span: shifted(splice.span, span.start), ..splice };
        old.changed_to(new, style, charset).into_iter().map(in_url).collect()
    }

    fn remove(self, pairs: &[Pair]) -> Vec<Splice> {
        removals(self.text, self.layout, pairs).into_iter().map(|span| Splice { span, text: String::new() }).collect()
    }

    /// Adds a parameter after the others: to the query, unless only the fragment has any.
    fn add(self, name: &str, value: &str, ampersand: &str) -> Splice {
        let (end, separator) = match self.layout.queries(self.text).next() {
            None => (self.layout.path.end, "?"),
            Some(query) if query.is_empty() || self.text[query.clone()].ends_with('&') => (query.end, ""),
            Some(query) => (query.end, ampersand),
        };
        let style = Style::default();
        let charset = self.charset_for(name, &style, &[name, value].concat());
        let [name, value] = [name, value].map(|text| style.spell(text, charset));
        Splice { span: end..end, text: format!("{separator}{name}={value}") }
    }

    /// Splits `next/id` into the parameter `next`, which holds a URL, and the name inside that. A
    /// parameter that has the whole name comes first.
    fn holder_of(self, name: &str) -> Option<(Pair, &str)> {
        let (outer, rest) = name.split_once('/').filter(|_| self.named(name).next().is_none())?;
        let holder = self.named(outer).find(|pair| self.url_in(&self.read(pair)).is_some())?;
        Some((holder, rest))
    }

    fn get(self, name: &str) -> Option<String> {
        if let Some((holder, rest)) = self.holder_of(name) {
            return self.of(&self.url_in(&self.read(&holder))?).get(rest);
        }
        Some(self.read(&self.named(name).next()?).value)
    }

    fn set(self, name: &str, value: &str, ampersand: &str) -> Vec<Splice> {
        if let Some((holder, rest)) = self.holder_of(name) {
            return self.within(&holder, |inner| Some(inner.set(rest, value, "&"))).unwrap_or_default();
        }
        if self.named(name).next().is_none() {
            return vec![self.add(name, value, ampersand)];
        }
        self.named(name).flat_map(|pair| self.change(&pair, value, &Style::of_value(&self.read(&pair)))).collect()
    }

    fn unset(self, name: &str) -> Vec<Splice> {
        if let Some((holder, rest)) = self.holder_of(name) {
            return self.within(&holder, |inner| Some(inner.unset(rest))).unwrap_or_default();
        }
        self.remove(&self.named(name).collect::<Vec<_>>())
    }
}

/// Each of these edits gives the change to the input, or `None` if the input has no place for it.
impl Link {
    pub fn own_params(&self) -> Params<'_> {
        Params { reader: self.reader(), text: self.text(), layout: &self.layout }
    }

    /// Edits `pair` or, by the indices in `path`, a parameter of the URL inside it.
    pub fn edited(&self, pair: &Pair, path: &[usize], edit: Edit) -> Option<Splice> {
        self.in_input(self.own_params().edit(pair, path, edit)?)
    }

    pub fn added(&self, name: &str, value: &str) -> Option<Splice> {
        self.in_input(vec![self.own_params().add(name, value, self.ampersand())])
    }

    /// The first value of this name: in the URL, or else in the request's form or cookies.
    pub fn value_of(&self, name: &str) -> Option<String> {
        let others = || self.sent_params().chain(self.form()).chain(self.cookies());
        self.own_params().get(name).or_else(|| Some(others().find(|param| param.name == name)?.value))
    }

    /// Gives the value to each parameter of this name, or adds one.
    pub fn with_value(&self, name: &str, value: &str) -> Option<Splice> {
        self.in_input(self.own_params().set(name, value, self.ampersand()))
    }

    /// Removes each parameter of this name.
    pub fn without(&self, name: &str) -> Option<Splice> {
        self.in_input(self.own_params().unset(name))
    }

    pub fn trackers(&self) -> Vec<Pair> {
        trackers::find(self.text(), &self.layout)
    }

    pub fn without_trackers(&self) -> Option<Splice> {
        self.in_input(self.own_params().remove(&self.trackers()))
    }

    fn ampersand(&self) -> &'static str {
        let url = &self.input[self.pasted.place(0..self.text().len())];
        if url.contains("&amp;") && !self.text().contains("&amp;") { "&amp;" } else { "&" }
    }

    /// Joins splices of the URL's text, which are in order, into one of the input.
    fn in_input(&self, splices: Vec<Splice>) -> Option<Splice> {
        if !self.can_be_edited() {
            return None;
        }
        let mut placed = splices.into_iter().map(|Splice { span, text }| Splice {
            span: self.pasted.place(span),
            text: self.request.as_ref().map_or(text.clone(), |request| request.quoting.quote(&text)),
        });
        let mut joined = placed.next().unwrap_or(Splice { span: 0..0, text: String::new() });
        for Splice { span, text } in placed {
            joined.text += self.input.get(joined.span.end..span.start)?;
            joined.text += &text;
            joined.span.end = span.end;
        }
        Some(joined)
    }

    /// Not so if the URL was put together from several places of a request, or if there is none.
    pub fn can_be_edited(&self) -> bool {
        !self.text().is_empty() && self.request.as_ref().is_none_or(|request| request.has_url_in_one_place)
    }
}

fn applied(text: &str, splices: &[Splice]) -> String {
    Rewritten::new(text, splices.iter().map(|splice| (splice.span.clone(), &splice.text))).text
}
