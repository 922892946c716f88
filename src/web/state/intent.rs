//! What goes into the reducer, and what comes out of it.

use std::rc::Rc;

use super::{Input, Paste, Viewing};
use crate::i18n::{Lang, Phrase};
use crate::suggest::Hunch;
use crate::web::protocol::{Failure, Job, Shift};
use crate::web::settings::stored::Preference;
use crate::web::settings::{Setting, Settings, Tab, Theme};
use crate::web::sheet::{Action, Recipe, Sheet, Spot};

#[derive(Debug)]
pub enum Intent {
    Route(Tab),
    Lang(Lang),
    /// Carries the system's theme, which is the one in force until the user has chosen.
    SwitchTheme(Theme),
    Share,

    /// The textarea's new value.
    Type(Rc<[u16]>),
    /// Comes before the [`Type`](Self::Type) of a paste.
    Paste(Paste),
    /// A long paste, a file or Clear.
    Replace(Input),
    /// An example or a share link.
    Load(Tab, Input, Box<Settings>),
    /// The user set a control. Unlike what a button sets, this is saved for the next visit.
    Choose(Setting),
    /// A button or a field of the sheet.
    Press(Action),
    /// Opens or closes the folded card that has this identity.
    ToggleFold(String),
    /// Gives the open tab the input of another.
    TakeInputOf(Tab),
    View(Viewing),
    /// Scrolls the viewer to a finding.
    Reveal(Spot),
    Undo,
    Redo,
    Retry,
    Cancel,

    // From an engine.
    Progress(f32),
    Finished {
        job: u32,
        sheet: Rc<Sheet>,
    },
    /// Answers a [`Make`] for [`Purpose::Input`], with `None` if the result has no such text any more.
    Made {
        ticket: u32,
        made: Option<(Input, Option<Shift>)>,
    },
    /// Answers an [`Effect::Preview`].
    Previewed(Hunch, Option<String>),
    Failed(Failure),

    /// A message that goes away by itself.
    Toast(Phrase),
    /// One that stays until it is closed, or the user goes on to another input or tab.
    Alert(Phrase),
    CloseToast,
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    /// Start the open tab's job in place of any earlier one.
    Run,
    /// Go back to the open tab's engine, which should still have the result.
    Resume,
    Make(Box<Make>),
    /// Ask the engine of the tab that a hunch points to what it makes of the sample.
    Preview(Hunch),
    /// Stop the engines that are at work.
    Stop,
    Copy(String),
    /// Copy the page's address with this fragment.
    CopyLink(String),
    Save(Preference),
    /// Bring the address, the title and the theme up to date.
    ShowPlace,
    /// Close the toast after a while, or else keep it.
    TimeToast(bool),
}

/// Asks an engine for the text that a recipe gives for a job.
#[derive(Debug, PartialEq)]
pub struct Make {
    pub job: Job,
    pub input: Input,
    pub recipe: Recipe,
    pub purpose: Purpose,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    /// It becomes a tab's input, through an [`Intent::Made`] with this ticket.
    Input {
        ticket: u32,
    },
    Clipboard,
    Download {
        name: String,
    },
}
