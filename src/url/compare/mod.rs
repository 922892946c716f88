//! Why two URLs differ: part by part and parameter by parameter, into the URLs inside them.

mod cause;

pub use cause::Cause;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::layout::Layout;
use super::{Decoded, Link, Param, Params, Place, browser, parse_partial};
use crate::percent::Plus;
use crate::text::Span;
use crate::tool::MAX_DEPTH;

/// So many differences are listed. All are counted.
const MAX_LISTED: usize = 1000;

/// How two URLs differ.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// Those in meaning first, and then those in spelling. At most 1,000 of each are listed.
    pub differences: Vec<Difference>,
    /// How many there are, listed or not.
    pub differences_total: usize,
}

/// One difference between two URLs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Difference {
    /// The names of the parameters that lead to the inner URL which it is in.
    pub within: Vec<String>,
    /// The part that differs.
    #[serde(flatten)]
    pub subject: Subject,
    /// How it differs.
    pub cause: Cause,
    /// What the first URL has there.
    pub first: Option<String>,
    /// What the second has.
    pub second: Option<String>,
}

/// The part of two URLs that differs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "part", content = "name", rename_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the parts of a URL")]
pub enum Subject {
    Scheme,
    User,
    Password,
    Host,
    Port,
    Path,
    Query,
    Parameter(String),
    Fragment,
    Url,
}

impl Comparison {
    /// Whether the two are the same once decoded.
    pub fn is_equivalent(&self) -> bool {
        self.differences.iter().all(|difference| difference.cause.is_spelling())
    }
}

impl Link {
    /// `None` unless a browser accepts both.
    pub fn compare(&self, other: &Self) -> Option<Comparison> {
        let sides =
            [Side::new(self.own_params(), self.href()?.into()), Side::new(other.own_params(), other.href()?.into())];
        let mut found = Differences::default();
        found.between(&sides);
        let Differences { in_meaning: mut differences, in_spelling, total, .. } = found;
        differences.extend(in_spelling);
        Some(Comparison { differences, differences_total: total })
    }
}

/// One of the two URLs, as typed and as sent.
struct Side<'a> {
    params: Params<'a>,
    href: String,
    sent: Layout,
}

type PartOf = fn(&Layout) -> Option<Span>;

impl<'a> Side<'a> {
    fn new(params: Params<'a>, href: String) -> Self {
        Self { params, sent: Layout::of(&href, None), href }
    }

    fn of_inner(params: Params<'a>) -> Option<Self> {
        let href =
            if params.text.starts_with('/') { parse_partial(params.text) } else { browser::parse(params.text, None) };
        Some(Self::new(params, href.ok()?))
    }

    fn typed(&self, part: PartOf) -> Option<&str> {
        Some(&self.params.text[part(self.params.layout)?])
    }

    fn sent(&self, part: PartOf) -> Option<&str> {
        Some(&self.href[part(&self.sent)?])
    }

    fn decoded<'t>(&self, raw: &'t str) -> cause::Text<'t> {
        let Decoded { text, legacy_charset } = Decoded::new(self.params.reader.judge, raw, Plus::Keep);
        cause::Text { raw, decoded: text, charset: legacy_charset.unwrap_or_default(), plus: Plus::Keep }
    }

    /// The fragment without its parameters, if anything is left.
    fn route(&self) -> Option<&str> {
        let Params { text, layout, .. } = self.params;
        let fragment = layout.fragment.clone()?;
        let end = layout.fragment_query(text).map_or(fragment.end, |query| query.start - 1);
        text.get(fragment.start..end).filter(|route| !route.is_empty())
    }
}

#[derive(Default)]
struct Differences {
    in_meaning: Vec<Difference>,
    in_spelling: Vec<Difference>,
    total: usize,
    within: Vec<String>,
}

impl Differences {
    fn add(&mut self, subject: Subject, cause: Cause, values: [Option<&str>; 2]) {
        self.total += 1;
        let list = if cause.is_spelling() { &mut self.in_spelling } else { &mut self.in_meaning };
        if list.len() < MAX_LISTED {
            let [first, second] = values.map(|value| value.map(String::from));
            list.push(Difference { within: self.within.clone(), subject, cause, first, second });
        }
    }

    fn between(&mut self, sides: &[Side; 2]) {
        let before = self.total;
        self.origin(sides);
        self.texts(sides, Subject::User, sides.each_ref().map(|side| side.sent(|layout| layout.user.clone())));
        self.texts(sides, Subject::Password, sides.each_ref().map(|side| side.sent(|layout| layout.password.clone())));
        self.path(sides);
        self.params(sides);
        self.texts(sides, Subject::Fragment, sides.each_ref().map(Side::route));
        let [first, second] = sides.each_ref().map(|side| side.params.text);
        if self.total == before && first != second {
            self.add(Subject::Url, Cause::Notation, [Some(first), Some(second)]);
        }
    }

    fn origin(&mut self, sides: &[Side; 2]) {
        let parts: [(Subject, PartOf); 3] = [
            (Subject::Scheme, |layout| layout.scheme.clone()),
            (Subject::Host, |layout| layout.host.clone()),
            (Subject::Port, |layout| layout.port.clone()),
        ];
        for (subject, part) in parts {
            let typed = sides.each_ref().map(|side| side.typed(part));
            let sent = sides.each_ref().map(|side| side.sent(part));
            let cause = match (&subject, sent) {
                (_, [first, second]) if first == second && typed[0] == typed[1] => continue,
                (_, [first, second]) if first == second => cause::of_same_origin(&subject, typed),
                (Subject::Host, [Some(first), Some(second)]) => cause::of_hosts([first, second]),
                _ => cause::of_presence(sent),
            };
            self.add(subject, cause, if cause.is_spelling() { typed } else { sent });
        }
    }

    fn path(&mut self, sides: &[Side; 2]) {
        let part: PartOf = |layout| Some(layout.path.clone());
        let typed = sides.each_ref().map(|side| side.typed(part));
        let sent = sides.each_ref().map(|side| side.sent(part).unwrap_or_default());
        if sent[0] == sent[1] && typed[0] != typed[1] {
            let texts = [0, 1].map(|index| sides[index].decoded(typed[index].unwrap_or_default()));
            let cause = cause::of_texts(&texts).filter(|cause| cause.is_spelling());
            return self.add(Subject::Path, cause.unwrap_or(Cause::Notation), typed);
        }
        let whole = [0, 1].map(|index| sides[index].decoded(sent[index]));
        let of_paths = |paths: [&str; 2]| {
            let cause = cause::of_texts(&[0, 1].map(|index| sides[index].decoded(paths[index])))?;
            let [first, second] = paths.map(|path| path.matches('/').count());
            Some(if cause.is_spelling() && first != second { Cause::EscapedSlash } else { cause })
        };
        let mut cause = of_paths(sent);
        if sent[0].ends_with('/') != sent[1].ends_with('/') && cause == Some(Cause::Changed) {
            let of_the_rest = of_paths(sent.map(|path| path.strip_suffix('/').unwrap_or(path)));
            if of_the_rest != cause {
                self.add(Subject::Path, Cause::TrailingSlash, sent.map(Some));
                cause = of_the_rest;
            }
        }
        if let Some(cause) = cause {
            let decoded = whole.each_ref().map(|text| Some(text.decoded.as_str()));
            self.add(Subject::Path, cause, if cause.shows_when_decoded() { decoded } else { typed });
        }
    }

    fn texts(&mut self, sides: &[Side; 2], subject: Subject, raw: [Option<&str>; 2]) {
        match raw {
            [None, None] => {}
            [Some(first), Some(second)] => self.decoded(subject, &[sides[0].decoded(first), sides[1].decoded(second)]),
            _ => self.add(subject, cause::of_presence(raw), raw),
        }
    }

    fn decoded(&mut self, subject: Subject, texts: &[cause::Text; 2]) {
        if let Some(cause) = cause::of_texts(texts) {
            let shown = texts.each_ref().map(|text| if cause.shows_when_decoded() { &text.decoded } else { text.raw });
            self.add(subject, cause, shown.map(Some));
        }
    }

    /// Pairs the parameters by name. Those of one name are paired in their order.
    fn params(&mut self, sides: &[Side; 2]) {
        let [firsts, seconds] =
            sides.each_ref().map(|Side { params, .. }| Vec::from_iter(params.pairs().map(|pair| params.read(&pair))));
        let mut unpaired: FxHashMap<(Place, &str), Vec<usize>> = FxHashMap::default();
        for (index, param) in seconds.iter().enumerate().rev() {
            unpaired.entry((param.place, &param.name)).or_default().push(index);
        }
        let mut order = Vec::new();
        for first in &firsts {
            match unpaired.get_mut(&(first.place, &first.name)).and_then(Vec::pop) {
                Some(index) => {
                    order.push(index);
                    self.param(sides, [first, &seconds[index]]);
                }
                None => {
                    self.add(Subject::Parameter(first.name.clone()), Cause::OnlyInFirst, [Some(&first.value), None])
                }
            }
        }
        let mut left: Vec<usize> = unpaired.into_values().flatten().collect();
        left.sort_unstable();
        for second in left.into_iter().map(|index| &seconds[index]) {
            self.add(Subject::Parameter(second.name.clone()), Cause::OnlyInSecond, [None, Some(&second.value)]);
        }
        if !order.is_sorted() {
            let names =
                [&firsts, &seconds].map(|params| Vec::from_iter(params.iter().map(|param| &*param.name)).join(", "));
            self.add(Subject::Query, Cause::Order, [Some(&names[0]), Some(&names[1])]);
        }
    }

    fn param(&mut self, sides: &[Side; 2], params: [&Param; 2]) {
        let name = &params[0].name;
        if params[0].value != params[1].value
            && self.within.len() < MAX_DEPTH
            && let [Some(first), Some(second)] = [0, 1].map(|index| sides[index].params.url_in(params[index]))
            && first.layer_count() == second.layer_count()
            && first.text != second.text
            && let Some(first) = Side::of_inner(sides[0].params.of(&first))
            && let Some(second) = Side::of_inner(sides[1].params.of(&second))
        {
            self.within.push(name.clone());
            self.between(&[first, second]);
            self.within.pop();
            return;
        }
        let texts = params.map(|param| cause::Text {
            raw: param.raw_value.unwrap_or_default(),
            decoded: param.value.clone(),
            charset: param.charset,
            plus: Plus::Space,
        });
        self.decoded(Subject::Parameter(name.clone()), &texts);
    }
}
