//! The queue of presses. Each is carried out on the input that those before it left, so a press does
//! the same however slow the engine is.

use std::collections::VecDeque;

use super::history::{Direction, Streak};
use super::trail::Lost;
use super::{Effect, Input, Make, Purpose, State};
use crate::i18n::page;
use crate::web::protocol::Shift;
use crate::web::settings::{Setting, Tab, ViewOption};
use crate::web::sheet::{Action, Payload, Recipe};

#[derive(Debug)]
pub(super) enum Press {
    Action(Action),
    Travel(Direction),
}

#[derive(Debug, Default)]
pub(super) struct Presses {
    /// Each with the tab that it was made in, which need no longer be open.
    queue: VecDeque<(Tab, Press)>,
    /// The press whose text an engine is making. The queue stands still until that comes.
    awaited: Option<Awaited>,
    last_ticket: u32,
}

#[derive(Debug)]
struct Awaited {
    ticket: u32,
    tab: Tab,
    /// That of the input which the text is being made from.
    revision: u32,
    target: Target,
}

/// Whose input a text becomes.
#[derive(Debug)]
enum Target {
    SameTab(Option<Streak>),
    OtherTab(Tab, Vec<Setting>),
}

impl Presses {
    pub fn is_empty(&self) -> bool {
        self.awaited.is_none() && self.queue.is_empty()
    }

    pub fn push(&mut self, tab: Tab, press: Press) {
        // A keystroke carries all of its field's text, so it takes the place of one that still waits.
        if let Press::Action(Action::Edit(new)) = &press
            && let Some((_, Press::Action(Action::Edit(old)))) = self.queue.back()
            && field_of(old) == field_of(new)
        {
            self.queue.pop_back();
        }
        self.queue.push_back((tab, press));
    }

    /// Drops the presses of some tabs.
    pub fn forget(&mut self, is_dropped: impl Fn(Tab) -> bool) {
        self.queue.retain(|(tab, _)| !is_dropped(*tab));
        self.awaited.take_if(|awaited| is_dropped(awaited.tab));
    }
}

fn field_of(recipe: &Recipe) -> Streak {
    Streak::Field(Recipe { typed: String::new(), ..recipe.clone() })
}

impl State {
    /// Carries out presses until one has to wait for an engine.
    pub(super) fn work_off_presses(&mut self) {
        while self.presses.awaited.is_none()
            && let Some((tab, press)) = self.presses.queue.pop_front()
        {
            match press {
                Press::Action(action) => self.act(tab, action),
                Press::Travel(direction) => {
                    if self.draft_mut(tab).travel(direction) {
                        self.outdate(tab);
                    }
                }
            }
        }
    }

    /// Completes the awaited press.
    pub(super) fn take_made(&mut self, ticket: u32, made: Option<(Input, Option<Shift>)>) {
        let Some(Awaited { tab, revision, target, .. }) = self.presses.awaited.take_if(|press| press.ticket == ticket)
        else {
            return;
        };
        // What the user has typed since the press would be lost.
        let would_overwrite = matches!(target, Target::SameTab(_)) && revision != self.draft_of(tab).trail.revision();
        match made {
            Some((input, shift)) if !would_overwrite => self.deliver(tab, target, input, shift),
            _ => self.show_toast(page::OUTDATED),
        }
    }

    fn act(&mut self, tab: Tab, action: Action) {
        match action {
            Action::Set(settings) => self.set(tab, settings),
            Action::Replace(payload) => self.fetch_input(tab, payload, Target::SameTab(None)),
            Action::Edit(recipe) => {
                let target = Target::SameTab(Some(field_of(&recipe)));
                self.fetch_input(tab, recipe.into(), target);
            }
            Action::Open { tab: other, text: Some(payload), settings } => {
                self.fetch_input(tab, payload, Target::OtherTab(other, settings));
            }
            Action::Open { tab: other, text: None, mut settings } => {
                let draft = self.draft_of(tab);
                settings.insert(0, ViewOption::From(draft.settings.view.from).into());
                self.deliver(tab, Target::OtherTab(other, settings), draft.input.clone(), None);
            }
            Action::Copy(payload) => match self.text_at_hand(tab, payload) {
                Ok(text) => self.effects.push(Effect::Copy(text)),
                Err(recipe) => _ = self.ask_engine(tab, recipe, Purpose::Clipboard),
            },
            Action::Download { name, content } => {
                let name = self.draft_of(tab).input.name_for(&name);
                self.ask_engine(tab, content, Purpose::Download { name });
            }
        }
    }

    /// A payload's text if no engine is needed for it, or else its recipe.
    fn text_at_hand(&self, tab: Tab, payload: Payload) -> Result<String, Recipe> {
        match payload {
            Payload::Literal(text) => Ok(text),
            Payload::Ready { job, text, .. } if job == self.draft_of(tab).job => Ok(text),
            Payload::Ready { recipe, .. } | Payload::Made(recipe) => Err(recipe),
        }
    }

    fn fetch_input(&mut self, tab: Tab, payload: Payload, target: Target) {
        let recipe = match self.text_at_hand(tab, payload) {
            Ok(text) => return self.deliver(tab, target, Input::literal(&text), None),
            Err(recipe) => recipe,
        };
        self.presses.last_ticket += 1;
        let ticket = self.presses.last_ticket;
        if self.ask_engine(tab, recipe, Purpose::Input { ticket }) {
            let revision = self.draft_of(tab).trail.revision();
            self.presses.awaited = Some(Awaited { ticket, tab, revision, target });
        }
    }

    /// Tells whether it did ask, which it does not for an item that is no longer there.
    fn ask_engine(&mut self, tab: Tab, recipe: Recipe, purpose: Purpose) -> bool {
        let draft = self.draft_of(tab);
        let item = match recipe.item.map(|anchor| draft.trail.follow(anchor)).transpose() {
            Ok(item) => item,
            Err(Lost::Removed) => return false,
            Err(Lost::Untraceable) => {
                self.show_toast(page::OUTDATED);
                return false;
            }
        };
        let make =
            Make { job: self.job_of(tab), input: draft.input.clone(), recipe: Recipe { item, ..recipe }, purpose };
        self.effects.push(Effect::Make(Box::new(make)));
        true
    }

    fn deliver(&mut self, tab: Tab, target: Target, input: Input, shift: Option<Shift>) {
        match target {
            Target::SameTab(streak) => {
                self.draft_mut(tab).rewrite(input, shift, streak);
                self.outdate(tab);
            }
            Target::OtherTab(other, settings) => {
                self.route(other);
                self.replace(input);
                self.set(other, settings);
            }
        }
    }
}
