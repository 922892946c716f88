//! What the user can press or set.

use serde::{Deserialize, Serialize};

use super::Handle;
use crate::web::settings::Key;
use crate::web::tabs::Tab;

/// A text that the engine makes only when it is asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kept {
    pub source: Handle,
    /// Arguments for the function that makes it: a row's index, and what the user typed.
    pub index: usize,
    pub typed: String,
}

impl Kept {
    pub fn at(&self, index: usize) -> Self {
        Self { index, ..self.clone() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Payload {
    Literal(String),
    Kept(Kept),
}

impl From<Kept> for Payload {
    fn from(kept: Kept) -> Self {
        Self::Kept(kept)
    }
}

impl From<&str> for Payload {
    fn from(text: &str) -> Self {
        Self::Literal(text.to_owned())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Changes options of the open tab.
    Set(Vec<(Key, String)>),
    /// Replaces the open tab's input.
    Replace(Payload),
    /// Opens a tab with these options and this text or, for `None`, with the open tab's input.
    Open {
        tab: Tab,
        text: Option<Payload>,
        settings: Vec<(Key, String)>,
    },
    Copy(Payload),
    Download {
        name: String,
        content: Kept,
    },
}

impl Action {
    pub fn set(key: Key, value: impl ToString) -> Self {
        Self::Set(vec![(key, value.to_string())])
    }

    pub fn send(tab: Tab, text: impl Into<Payload>) -> Self {
        Self::Open { tab, text: Some(text.into()), settings: Vec::new() }
    }

    pub fn send_input(tab: Tab) -> Self {
        Self::Open { tab, text: None, settings: Vec::new() }
    }

    /// Whether it carries a text that was made from the input.
    pub fn needs_result(&self) -> bool {
        !matches!(self, Self::Set(_) | Self::Open { text: None, .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Button {
    pub label: String,
    pub action: Action,
    pub primary: bool,
}

impl Button {
    pub fn new(label: impl Into<String>, action: Action) -> Self {
        Self { label: label.into(), action, primary: false }
    }

    pub fn primary(self) -> Self {
        Self { primary: true, ..self }
    }
}

/// Shows and changes one setting. Its element's id is the key's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Control {
    /// The first choice is the default.
    Select {
        key: Key,
        label: String,
        choices: Vec<Choice>,
    },
    Switch {
        key: Key,
        label: String,
    },
    Field {
        key: Key,
        label: String,
        placeholder: String,
    },
    Number {
        key: Key,
        label: String,
        placeholder: String,
    },
}

impl Control {
    pub fn key(&self) -> Key {
        let (Self::Select { key, .. } | Self::Switch { key, .. } | Self::Field { key, .. } | Self::Number { key, .. }) =
            self;
        *key
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub value: String,
    pub label: String,
    /// The heading that it stands under, if any.
    pub group: Option<String>,
}

impl Choice {
    pub fn new(value: &str, label: impl Into<String>) -> Self {
        Self { value: value.to_owned(), label: label.into(), group: None }
    }
}
