//! What a tab shows, as plain data. Every tab is made of these parts, which is why they all look
//! and behave alike, and why none of them touches the DOM.

mod action;
mod control;
mod rich;
mod viewer;

use std::ops::Range;

pub use action::{Action, Anchor, Payload, Recipe};
pub use control::{Button, Choice, Control, ControlKind};
pub use rich::{Fragment, Mark, Marked, Rich};
use serde::{Deserialize, Serialize};
pub use viewer::{Line, Pane, Position, Spot, Viewer};

use crate::charset::Charset;
use crate::suggest::Hunch;
use crate::text::Severity;
use crate::web::settings::Setting;

/// The id of the block that holds a tab's main result.
pub const OUTPUT: &str = "output";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    /// The input's length, in words.
    pub input_size: String,
    /// The input with its marks, as a backdrop for the textarea.
    pub input: Listing,
    /// The charsets other than UTF-8 that a file was found to be in.
    pub detected: Vec<Charset>,
    /// The input, if it is held though small enough for the textarea.
    pub editable: Option<String>,
    pub result: Card,
    /// For a long input, what is drawn in place of the result's text.
    pub viewer: Option<Viewer>,
    /// One notice for each cause.
    pub findings: Listing,
    /// Under the findings: how many there are, and a way to download them all.
    pub more_findings: Option<Block>,
    pub cards: Vec<Card>,
    /// A sign that the input belongs on another tab.
    pub hunch: Option<Hunch>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub title: Rich,
    pub subtitle: String,
    pub badge: Option<Badge>,
    pub buttons: Vec<Button>,
    pub blocks: Vec<Block>,
    /// Whether only its heading shows until the user opens it.
    pub folds: bool,
}

impl Card {
    pub fn new(title: impl Into<Rich>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub fn subtitle(self, subtitle: impl Into<String>) -> Self {
        Self { subtitle: subtitle.into(), ..self }
    }

    pub fn badge(self, mark: Mark, label: impl Into<String>) -> Self {
        Self { badge: Some(Badge { mark, label: label.into() }), ..self }
    }

    pub fn button(mut self, button: Button) -> Self {
        self.buttons.push(button);
        self
    }

    /// Closes a card under the result until the user opens it. It then stays as they left it, as long
    /// as its title is the same, so a count belongs in the subtitle.
    pub fn folded(self) -> Self {
        Self { folds: true, ..self }
    }

    /// Tells this card from the others on its sheet, and stays the same as its content changes.
    pub fn identity(&self) -> String {
        self.title.to_visible_string()
    }

    pub fn block(mut self, block: Block) -> Self {
        self.blocks.push(block);
        self
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Badge {
    pub mark: Mark,
    pub label: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Block {
    /// A user's text, in a fixed-width font.
    Text {
        id: String,
        listing: Listing,
    },
    Table {
        id: String,
        columns: Vec<String>,
        listing: Listing,
    },
    /// A sentence or two, and what can be done about them.
    Note(Rich, Vec<Button>),
    Controls(Vec<Control>),
}

impl Block {
    pub fn note(text: impl Into<Rich>) -> Self {
        Self::Note(text.into(), Vec::new())
    }
}

/// Names a listing that an engine keeps for one job.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handle {
    pub job: u32,
    pub index: usize,
}

/// The first items of a list that may be long. The engine hands over others as the user scrolls.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub source: Handle,
    pub total: usize,
    pub items: Vec<Item>,
}

impl Listing {
    pub fn is_whole(&self) -> bool {
        self.items.len() == self.total
    }

    /// The window to draw when `position` is scrolled to.
    pub fn window_around(&self, position: usize) -> Range<usize> {
        let start = position.saturating_sub(self.items.len() / 2).min(self.total - self.items.len());
        start..start + self.items.len()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Item {
    Text(Rich),
    Line(Line),
    Row(Row),
    Notice(Notice),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub cells: Vec<Cell>,
    /// Pointing at this row lights up every row and fragment with the same link, and the reverse.
    pub link: Option<u32>,
    pub chosen: bool,
    /// Whether it belongs with the row above, so that no line parts them.
    pub continues: bool,
    /// How far its first cell is indented, under the row that it belongs to.
    pub depth: usize,
}

impl Row {
    pub fn new(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { cells: cells.into_iter().collect(), ..Self::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cell {
    /// A user's text or a technical value, in a fixed-width font.
    Code(Rich),
    /// The start of a user's text that is too long to draw. The whole stays in the engine, for CSV.
    Clipped {
        shown: Rich,
        #[serde(skip)]
        whole: String,
    },
    Prose(Rich),
    /// A bar that is `share` full, from 0 to 1.
    Meter {
        share: f32,
        label: String,
    },
    Buttons(Vec<Button>),
    /// A text field. When it is changed, the input becomes what `edit` gives for the typed text.
    Field {
        label: String,
        value: String,
        edit: Recipe,
        /// Set before the first keystroke, to remember what the edit may take out of the input.
        keeps: Option<Setting>,
    },
    /// No cell of its own: the one before it reaches across this column.
    Joined,
}

impl Cell {
    pub fn code(text: impl Into<Rich>) -> Self {
        Self::Code(text.into())
    }

    /// A user's text of any length.
    pub fn clipped(text: &str) -> Self {
        let shown = Rich::clipped(text, &[]);
        if text.len() <= Rich::CLIP { Self::Code(shown) } else { Self::Clipped { shown, whole: text.into() } }
    }

    pub fn prose(text: impl Into<Rich>) -> Self {
        Self::Prose(text.into())
    }
}

/// A finding, in words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub code: String,
    pub severity: Severity,
    pub place: Option<NoticePlace>,
    pub message: Rich,
    pub fixes: Vec<Button>,
    /// All findings of its cause, if there are several. It is the first of them.
    pub series: Option<Series>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NoticePlace {
    pub label: String,
    pub destination: Destination,
}

/// What pressing a finding's place shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Destination {
    /// These UTF-16 units of the textarea.
    Selection(Range<u32>),
    Viewer(Spot),
}

/// A listing of notices, which the page asks for one at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    pub source: Handle,
    pub total: usize,
    /// Whether the input may have more, past the limit of what is kept.
    pub is_cut_short: bool,
}
