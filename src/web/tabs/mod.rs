//! The six tabs. Each has a [`Front`], which the page shows at once, and two functions that run in
//! an engine: `tool` reads the settings, and `compose` turns the report into cards.

mod chars;
mod decode;
mod domain;
mod encode;
mod repair;
mod shared;
mod url;

use serde::{Deserialize, Serialize};
pub use shared::{open_in, size};

use super::engine::{Runner, Store, Words};
use super::settings::{Key, Settings};
use super::sheet::{Control, Sheet};
use crate::i18n::{Describe, Lang, Phrase, page};
use crate::text::Kind;

/// A tab's name in lower case is its route.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    #[default]
    Encode,
    Decode,
    Url,
    Domain,
    Repair,
    Chars,
}

/// What a tab shows before there is a result.
pub struct Front {
    pub placeholder: Phrase,
    pub toolbar: fn(Lang, &Settings) -> Toolbar,
    pub examples: &'static [Example],
    /// "How this works".
    pub topics: &'static [Topic],
}

#[derive(Default)]
pub struct Toolbar {
    pub controls: Vec<Control>,
    /// Rare options, folded away.
    pub more: Vec<Control>,
    /// A line under the controls.
    pub hint: Option<Phrase>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Example {
    pub label: Phrase,
    pub text: &'static str,
    pub settings: &'static [(Key, &'static str)],
}

pub struct Topic {
    pub title: Phrase,
    pub body: Phrase,
    /// An example that shows it.
    pub text: &'static str,
    pub settings: &'static [(Key, &'static str)],
}

impl Tab {
    pub fn route(self) -> &'static str {
        self.into()
    }

    pub fn title(self) -> Phrase {
        match self {
            Self::Encode => page::ENCODE,
            Self::Decode => page::DECODE,
            Self::Url => page::URL,
            Self::Domain => page::DOMAIN,
            Self::Repair => page::REPAIR,
            Self::Chars => page::CHARS,
        }
    }

    pub fn front(self) -> &'static Front {
        match self {
            Self::Encode => &encode::FRONT,
            Self::Decode => &decode::FRONT,
            Self::Url => &url::FRONT,
            Self::Domain => &domain::FRONT,
            Self::Repair => &repair::FRONT,
            Self::Chars => &chars::FRONT,
        }
    }

    pub fn engine(self) -> Engine {
        match self {
            Self::Encode | Self::Decode | Self::Repair => Engine::Charset,
            Self::Url | Self::Domain | Self::Chars => Engine::Unicode,
        }
    }

    /// Whether a file's leading BOM is part of the input. Read line by line, it is only framing.
    pub fn takes_bom_as_text(self, settings: &Settings) -> bool {
        self == Self::Chars || (self == Self::Encode && !settings.is_on(Key::EachLine))
    }
}

/// There are two engines, named after the tables that make up most of them. Each links only its own
/// tabs, and the page links none, which keeps the download before a first result small.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Engine {
    #[default]
    Charset,
    Unicode,
}

pub fn run_charset_tab(runner: Runner) -> (Sheet, Store) {
    let words: Words = |kind, lang| match kind {
        Kind::Repair(issue) => issue.describe(lang),
        _ => shared_words(kind, lang),
    };
    match runner.job.tab {
        Tab::Encode => runner.show(encode::tool, encode::compose, words),
        Tab::Decode => runner.show(decode::tool, decode::compose, words),
        Tab::Repair => runner.show(repair::tool, repair::compose, words),
        tab => unreachable!("{tab:?} has the other engine"),
    }
}

pub fn run_unicode_tab(runner: Runner) -> (Sheet, Store) {
    let words: Words = |kind, lang| match kind {
        Kind::Url(issue) => issue.describe(lang),
        Kind::Domain(issue) => issue.describe(lang),
        _ => shared_words(kind, lang),
    };
    match runner.job.tab {
        Tab::Url => runner.show(url::tool, url::compose, words),
        Tab::Domain => runner.show(domain::tool, domain::compose, words),
        Tab::Chars => runner.show(chars::tool, chars::compose, words),
        tab => unreachable!("{tab:?} has the other engine"),
    }
}

/// `Kind::describe` would link the other engine's sentences too, and the tables that they consult.
fn shared_words(kind: &Kind, lang: Lang) -> String {
    match kind {
        Kind::Input(issue) => issue.describe(lang),
        Kind::Percent(issue) => issue.describe(lang),
        Kind::Chars(issue) => issue.describe(lang),
        _ => unreachable!("only the other engine finds {}", kind.code()),
    }
}
