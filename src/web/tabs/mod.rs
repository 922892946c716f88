//! The six tabs. Each has a [`Front`], which the page shows at once, and two functions that run in
//! the worker: `tool` reads the settings, and `compose` turns the report into cards.

mod chars;
mod decode;
mod domain;
mod encode;
mod repair;
mod shared;
mod url;

use serde::{Deserialize, Serialize};
pub use shared::{open_in, size};

use super::settings::{Key, Settings};
use super::sheet::{Control, Sheet};
use super::worker::{Runner, Store};
use crate::i18n::{Lang, Phrase, page};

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

    /// Only the worker calls this, so the page links none of the core.
    pub fn run(self, runner: Runner) -> (Sheet, Store) {
        match self {
            Self::Encode => runner.show(encode::tool, encode::compose),
            Self::Decode => runner.show(decode::tool, decode::compose),

            Self::Url => runner.show(url::tool, url::compose),

            Self::Domain => runner.show(domain::tool, domain::compose),

            Self::Repair => runner.show(repair::tool, repair::compose),

            Self::Chars => runner.show(chars::tool, chars::compose),
        }
    }

    /// Whether a file's leading BOM is part of the input. Read line by line, it is only framing.
    pub fn takes_bom_as_text(self, settings: &Settings) -> bool {
        self == Self::Chars || (self == Self::Encode && !settings.is_on(Key::EachLine))
    }
}
