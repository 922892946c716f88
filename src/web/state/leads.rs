//! What leads from one tab to another: a suggestion for input that belongs elsewhere, and the last
//! tab's input on an empty one.

use super::presses::Press;
use super::{Effect, State};
use crate::i18n::excerpt;
use crate::suggest::{Hunch, Sign};
use crate::web::settings::Tab;
use crate::web::sheet::Action;

#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    pub sign: Sign,
    pub preview: String,
}

/// The input of the tab that the user last worked in.
#[derive(Clone, Debug, PartialEq)]
pub struct LastInput {
    pub tab: Tab,
    /// Its start, or the file's name.
    pub excerpt: String,
}

/// What another tab's engine said of a hunch.
#[derive(Debug)]
pub(super) struct Previewed {
    hunch: Hunch,
    preview: Option<String>,
}

impl State {
    pub fn suggestion(&self) -> Option<Suggestion> {
        let Hunch { sign, sample } = self.hunch()?;
        if !sign.needs_preview() {
            return Some(Suggestion { sign: *sign, preview: sample.clone() });
        }
        // While the user types, the last preview stands in for the next, so that the line does not blink.
        let previewed = self.draft().previewed.as_ref().filter(|previewed| previewed.hunch.sign == *sign)?;
        Some(Suggestion { sign: *sign, preview: previewed.preview.clone()? })
    }

    /// Only an empty tab offers it.
    pub fn last_input(&self) -> Option<LastInput> {
        let tab = self.last_worked_in.filter(|_| self.draft().input.is_empty())?;
        let input = &self.draft_of(tab).input;
        let excerpt = input.title().unwrap_or_else(|| excerpt(&String::from_utf16_lossy(input.units())));
        (!input.is_empty()).then_some(LastInput { tab, excerpt })
    }

    pub(super) fn take_input_of(&mut self, other: Tab) {
        self.presses.push(other, Press::Action(Action::Open { tab: self.tab, text: None, settings: Vec::new() }));
    }

    /// Asks about the shown sheet's hunch, unless the answer is known.
    pub(super) fn ask_for_preview(&mut self) {
        let known = self.draft().previewed.as_ref().map(|previewed| &previewed.hunch);
        match self.hunch() {
            Some(hunch) if Some(hunch) == known => {}
            Some(hunch) if hunch.sign.needs_preview() => self.effects.push(Effect::Preview(hunch.clone())),
            _ => self.draft_mut(self.tab).previewed = None,
        }
    }

    pub(super) fn take_preview(&mut self, hunch: Hunch, preview: Option<String>) {
        if self.hunch() == Some(&hunch) {
            self.draft_mut(self.tab).previewed = Some(Previewed { hunch, preview });
        }
    }

    fn hunch(&self) -> Option<&Hunch> {
        self.sheet.as_ref()?.hunch.as_ref()
    }
}
