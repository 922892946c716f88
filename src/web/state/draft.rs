//! What the user has put into one tab.

use std::rc::Rc;

use super::history::{Direction, History, Step, Streak};
use super::input::{Difference, Input};
use super::leads::Previewed;
use super::pasted_crs::PastedCrs;
use super::trail::Trail;
use super::viewing::Viewing;
use crate::web::protocol::Shift;
use crate::web::settings::{Setting, Settings, ViewOption};
use crate::web::sheet::Sheet;

/// The most UTF-16 units that one key adds or takes away, as when it ends one Hangul syllable and starts the next.
const KEYSTROKE: usize = 2;

#[derive(Debug, Default)]
pub struct Draft {
    pub input: Input,
    pub settings: Settings,
    /// Counts the changes that were not typed. Only they are written to the textarea, since writing to it
    /// while the user types would break IME composition.
    pub replacements: u32,
    /// Where the last of those ended.
    pub caret: usize,
    /// The folded cards that the user has opened, by their identities.
    pub unfolded: Vec<String>,
    pub viewing: Viewing,
    /// The id of the job for this input and these options.
    pub(super) job: u32,
    /// That job's result, while another tab is open.
    pub(super) set_aside: Option<Rc<Sheet>>,
    pub(super) previewed: Option<Previewed>,
    pub(super) pasted_crs: PastedCrs,
    pub(super) trail: Trail,
    history: History,
}

impl Draft {
    pub(super) fn with(settings: Settings) -> Self {
        Self { settings, ..Self::default() }
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub(super) fn toggle_fold(&mut self, card: String) {
        match self.unfolded.iter().position(|open| *open == card) {
            Some(index) => _ = self.unfolded.remove(index),
            None => self.unfolded.push(card),
        }
    }

    pub(super) fn set(&mut self, setting: Setting) {
        // Read in another charset, the same file is another text.
        if matches!(setting, Setting::View(ViewOption::From(_))) {
            self.settings.forget_input();
            self.trail.advance(None);
        }
        self.settings.set(setting);
    }

    /// Takes the textarea's new value.
    pub(super) fn type_in(&mut self, units: Rc<[u16]>) {
        let Difference { removed, inserted, .. } = Difference::between(self.input.units(), &units);
        if removed > KEYSTROKE || self.input.is_held() {
            self.history.end_streak();
        }
        let streak = match inserted {
            0 => Some(Streak::Deleting),
            1..=KEYSTROKE => Some(Streak::Typing),
            _ => None,
        };
        // A file comes back with the charset that it was read in.
        let settings = self.input.is_held().then(|| self.settings.clone());
        self.history.record(Step { input: self.input.clone(), settings }, streak);

        self.pasted_crs.follow(self.input.units(), &units);
        self.input = Input::Typed(units);
        self.settings.forget_input();
        self.trail.advance(None);
    }

    pub(super) fn replace(&mut self, input: Input) {
        self.remember_unless_same(&input, None);
        self.put(input, None);
        self.settings.forget_for_another_input();
        self.viewing = Viewing { wraps: self.viewing.wraps, ..Viewing::default() };
    }

    /// Takes an input that was made from this one.
    pub(super) fn rewrite(&mut self, input: Input, shift: Option<Shift>, streak: Option<Streak>) {
        let was_file = self.input.is_file() || self.settings.view.was_file;
        let is_typed = streak.is_some();
        self.remember_unless_same(&input, streak);
        // A change to a part leaves it the same link. Another text in place of the whole is a new one.
        let is_edit = shift.as_ref().is_some_and(|shift| shift.span.start > 0 || shift.removes) || is_typed;
        let charsets = self.settings.url.charset.clone();
        self.put(input, shift);
        self.settings.view.was_file = was_file;
        self.settings.view.was_edited = is_edit;
        if is_edit {
            self.settings.url.charset = charsets;
        }
    }

    fn remember_unless_same(&mut self, next: &Input, streak: Option<Streak>) {
        if *next != self.input {
            self.history.record(Step { input: self.input.clone(), settings: Some(self.settings.clone()) }, streak);
        }
    }

    /// Undo or Redo. Tells whether there was a step to take.
    pub(super) fn travel(&mut self, direction: Direction) -> bool {
        let Some(Step { input, settings }) = self.history.travel(direction, &self.input, &self.settings) else {
            return false;
        };
        self.put(input, None);
        if let Some(settings) = settings {
            self.settings = settings;
        }
        true
    }

    fn put(&mut self, input: Input, shift: Option<Shift>) {
        let Difference { start, inserted, .. } = Difference::between(self.input.units(), input.units());
        self.caret = start + inserted;
        self.input = input;
        self.replacements += 1;
        self.previewed = None;
        self.pasted_crs = PastedCrs::default();
        self.settings.forget_input();
        self.trail.advance(shift);
    }
}
