//! The page's state, and the reducer that changes it: an [`Intent`] goes in, and [`Effect`]s come out.
//! Nothing here touches the DOM.

mod draft;
mod history;
mod input;
mod intent;
mod leads;
mod pasted_crs;
mod presses;
mod trail;
mod viewing;

use std::rc::Rc;

pub use draft::Draft;
use history::Direction;
pub use input::{Input, Origin};
pub use intent::{Effect, Intent, Make, Purpose};
pub use leads::{LastInput, Suggestion};
pub use pasted_crs::Paste;
use presses::{Press, Presses};
use strum::VariantArray;
pub use viewing::Viewing;

use super::protocol::{Failure, Job};
use super::settings::stored::{Preference, Saved, Shared};
use super::settings::{Setting, Tab, Theme};
use super::sheet::{Action, Sheet};
use crate::i18n::{Lang, Phrase, page};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Status {
    #[default]
    Idle,
    /// The finished share, if it is known.
    Working(Option<f32>),
    Failed(Failure),
}

#[derive(Debug, Default)]
pub struct State {
    pub tab: Tab,
    pub lang: Lang,
    /// `None` follows the system.
    pub theme: Option<Theme>,
    pub status: Status,
    /// The newest result for this tab, which is of an earlier job while one is running.
    pub sheet: Option<Rc<Sheet>>,
    pub toast: Option<Phrase>,
    /// Whether the toast has no timer.
    is_alert: bool,
    drafts: [Draft; Tab::VARIANTS.len()],
    /// The last tab that was left with an input in it.
    last_worked_in: Option<Tab>,
    presses: Presses,
    last_job: u32,
    /// Those of the intent that is being reduced.
    effects: Vec<Effect>,
}

impl State {
    pub fn new(lang: Lang, saved: Saved) -> Self {
        Self { lang, theme: saved.theme, drafts: saved.options.map(Draft::with), ..Self::default() }
    }

    /// That of the open tab.
    pub fn draft(&self) -> &Draft {
        self.draft_of(self.tab)
    }

    /// What the engine should be doing. An empty input has no job.
    pub fn job(&self) -> Option<Job> {
        (!self.draft().input.is_empty()).then(|| self.job_of(self.tab))
    }

    /// The revision of the open tab's input, unless presses are under way that will change it.
    pub fn settled_revision(&self) -> Option<u32> {
        self.presses.is_empty().then(|| self.draft().trail.revision())
    }

    pub fn reduce(&mut self, intent: Intent) -> Vec<Effect> {
        let tab = self.tab;
        match intent {
            Intent::Route(tab) => self.route(tab),
            Intent::Lang(lang) => {
                self.lang = lang;
                self.effects.extend([Effect::Save(Preference::Lang(lang)), Effect::ShowPlace]);
                Tab::VARIANTS.iter().for_each(|&tab| self.outdate(tab));
            }
            Intent::SwitchTheme(system) => {
                let theme = self.theme.unwrap_or(system).opposite();
                self.theme = Some(theme);
                self.effects.extend([Effect::Save(Preference::Theme(theme)), Effect::ShowPlace]);
            }
            Intent::Share => self.share(),

            // One long insertion can give many events, the later ones after its text has left the textarea.
            Intent::Type(units)
                if *units == *self.draft().input.units() && self.draft().pasted_crs.coming.is_none() => {}
            Intent::Type(units) => {
                self.close_alert();
                self.draft_mut(tab).type_in(units);
                self.outdate(tab);
            }
            Intent::Paste(paste) => self.draft_mut(tab).pasted_crs.coming = Some(paste),
            Intent::Replace(input) => self.replace(input),
            Intent::Load(tab, input, settings) => {
                self.route(tab);
                self.replace(input);
                self.draft_mut(tab).settings = *settings;
            }
            Intent::Choose(setting) => {
                if !setting.is_private() {
                    self.effects.push(Effect::Save(Preference::Option(tab, setting.clone())));
                }
                self.set(tab, vec![setting]);
            }
            // Options do not wait their turn, just as the controls do not.
            Intent::Press(Action::Set(settings)) => self.set(tab, settings),
            Intent::Press(action) => self.presses.push(tab, Press::Action(action)),
            Intent::ToggleFold(card) => self.draft_mut(tab).toggle_fold(card),
            Intent::TakeInputOf(other) => self.take_input_of(other),
            Intent::View(viewing) => self.draft_mut(tab).viewing = viewing,
            Intent::Reveal(spot) => self.draft_mut(tab).viewing.reveal(spot),
            Intent::Undo => self.presses.push(tab, Press::Travel(Direction::Back)),
            Intent::Redo => self.presses.push(tab, Press::Travel(Direction::Forward)),
            Intent::Retry => self.outdate(tab),
            Intent::Cancel => self.cancel(),

            Intent::Progress(share) => {
                if let Status::Working(known) = &mut self.status {
                    *known = Some(share);
                }
            }
            Intent::Finished { job, sheet } => {
                if job == self.draft().job {
                    self.status = Status::Idle;
                    self.sheet = Some(sheet);
                    self.ask_for_preview();
                }
            }
            Intent::Previewed(hunch, preview) => self.take_preview(hunch, preview),
            Intent::Made { ticket, made } => self.take_made(ticket, made),
            Intent::Failed(failure) => self.fail(failure),

            Intent::Toast(phrase) => self.show_toast(phrase),
            Intent::Alert(phrase) => {
                self.toast = Some(phrase);
                self.is_alert = true;
                self.effects.push(Effect::TimeToast(false));
            }
            Intent::CloseToast => self.toast = None,
        }
        self.work_off_presses();
        std::mem::take(&mut self.effects)
    }

    fn draft_of(&self, tab: Tab) -> &Draft {
        &self.drafts[tab as usize]
    }

    fn draft_mut(&mut self, tab: Tab) -> &mut Draft {
        &mut self.drafts[tab as usize]
    }

    fn job_of(&self, tab: Tab) -> Job {
        let draft = self.draft_of(tab);
        Job {
            id: draft.job,
            revision: draft.trail.revision(),
            tab,
            settings: draft.settings.clone(),
            lang: self.lang,
            file_name: draft.input.file_name().unwrap_or_default().into(),
            is_held: draft.input.is_held(),
            keeps_cr: matches!(draft.input, Input::Held { origin: Origin::Engine, .. }),
            had_cr: draft.pasted_crs.are_left(),
        }
    }

    /// Gives a tab a new job, which is run if the tab is open.
    fn outdate(&mut self, tab: Tab) {
        self.last_job += 1;
        let job = self.last_job;
        let draft = self.draft_mut(tab);
        draft.job = job;
        draft.set_aside = None;
        draft.viewing.spot = None;
        if tab != self.tab {
            return;
        }
        if self.draft().input.is_empty() {
            self.status = Status::Idle;
            self.sheet = None;
        } else {
            self.status = Status::Working(None);
        }
        self.effects.retain(|effect| !matches!(effect, Effect::Run | Effect::Resume));
        self.effects.push(Effect::Run);
    }

    fn route(&mut self, tab: Tab) {
        if tab == self.tab {
            return;
        }
        let finished = self.sheet.take().filter(|_| self.status == Status::Idle);
        self.draft_mut(self.tab).set_aside = finished;
        if !self.draft().input.is_empty() {
            self.last_worked_in = Some(self.tab);
        }
        self.tab = tab;
        self.close_alert();
        self.effects.push(Effect::ShowPlace);
        self.sheet = self.draft_mut(tab).set_aside.take();
        if self.sheet.is_some() {
            self.status = Status::Idle;
            self.effects.push(Effect::Resume);
            self.ask_for_preview();
        } else {
            self.outdate(tab);
        }
    }

    fn set(&mut self, tab: Tab, settings: Vec<Setting>) {
        for setting in settings {
            self.draft_mut(tab).set(setting);
        }
        self.outdate(tab);
    }

    /// Gives the open tab an input that has nothing to do with its last one.
    fn replace(&mut self, input: Input) {
        let open = self.tab;
        self.presses.forget(|tab| tab == open);
        self.close_alert();
        // The old lines would pass for the new input's.
        if input.is_held() {
            self.sheet = None;
        }
        self.draft_mut(open).replace(input);
        self.outdate(open);
    }

    fn cancel(&mut self) {
        self.effects.push(Effect::Stop);
        if self.status == Status::Idle {
            // Only presses were cancelled. The result stays, and needs an engine again for its long lists.
            self.presses.forget(|_| true);
            self.outdate(self.tab);
        } else {
            self.fail(Failure::Cancelled);
        }
    }

    fn fail(&mut self, failure: Failure) {
        self.presses.forget(|_| true);
        if !self.draft().input.is_empty() {
            self.status = Status::Failed(failure);
            self.sheet = None;
        }
    }

    fn share(&mut self) {
        let Draft { input, settings, .. } = self.draft();
        match String::from_utf16(input.units()) {
            Ok(text) if !input.is_held() => {
                let fragment = format!("{}?{}", self.tab.route(), Shared::write(self.tab, settings, text));
                self.effects.push(Effect::CopyLink(fragment));
            }
            _ => self.show_toast(page::CANNOT_SHARE),
        }
    }

    fn show_toast(&mut self, phrase: Phrase) {
        self.toast = Some(phrase);
        self.is_alert = false;
        self.effects.push(Effect::TimeToast(true));
    }

    fn close_alert(&mut self) {
        if self.is_alert {
            self.toast = None;
        }
    }
}
