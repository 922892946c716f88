//! What pressing a button means. An action names what it acts on, so it can wait for a newer result.

use serde::{Deserialize, Serialize};

use crate::web::settings::{Setting, Tab};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Changes options of the tab.
    Set(Vec<Setting>),
    /// Replaces the tab's input.
    Replace(Payload),
    /// The same for a keystroke in a field. One Undo takes back all of those in one field.
    Edit(Recipe),
    /// Opens a tab with these options and this text or, for `None`, with this tab's input.
    Open {
        tab: Tab,
        text: Option<Payload>,
        settings: Vec<Setting>,
    },
    Copy(Payload),
    Download {
        name: String,
        content: Recipe,
    },
}

impl Action {
    pub fn set(setting: impl Into<Setting>) -> Self {
        Self::Set(vec![setting.into()])
    }

    pub fn send(tab: Tab, text: impl Into<Payload>) -> Self {
        Self::Open { tab, text: Some(text.into()), settings: Vec::new() }
    }
}

/// The text that an action works with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Payload {
    /// Exactly this one, whatever has happened since it was shown.
    Literal(String),
    /// What the newest result gives for the recipe.
    Made(Recipe),
    /// The same, with what it gave for the job that has this id. While that job is the newest, Copy
    /// need not wait for the engine, which not every browser allows.
    Ready { recipe: Recipe, job: u32, text: String },
}

impl From<Recipe> for Payload {
    fn from(recipe: Recipe) -> Self {
        Self::Made(recipe)
    }
}

impl From<&str> for Payload {
    fn from(text: &str) -> Self {
        Self::Literal(text.to_owned())
    }
}

/// Says which text an engine is to make from a result. It means the same for a later result of its tab.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    /// The name under which the tab offers the text, such as `output`.
    pub name: String,
    /// The part of the input that it is about, such as one parameter.
    pub item: Option<Anchor>,
    /// Whatever else the tab needs to know, which only the tab can read.
    pub argument: Vec<u8>,
    /// What the user has typed, for a field.
    pub typed: String,
}

/// Names an item by where it starts in one revision of the input. The reducer follows it from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Anchor {
    pub revision: u32,
    pub offset: usize,
}
