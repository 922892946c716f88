//! What a tab shows before there is a result.

use super::{chars, decode, domain, encode, repair, url};
use crate::i18n::{Lang, Phrase};
use crate::web::settings::{Settings, Tab};
use crate::web::sheet::Control;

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

pub struct Example {
    pub label: Phrase,
    pub text: &'static str,
    /// Changes the default options to those of the example.
    pub set: fn(&mut Settings),
}

pub struct Topic {
    pub title: Phrase,
    pub body: Phrase,
    /// An example that shows it.
    pub text: &'static str,
    pub set: fn(&mut Settings),
}

pub fn front(tab: Tab) -> &'static Front {
    match tab {
        Tab::Encode => &encode::FRONT,
        Tab::Decode => &decode::FRONT,
        Tab::Url => &url::FRONT,
        Tab::Domain => &domain::FRONT,
        Tab::Repair => &repair::FRONT,
        Tab::Chars => &chars::FRONT,
    }
}

/// For an example with the default options.
pub(super) fn defaults(_: &mut Settings) {}
