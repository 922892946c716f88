//! The Yew components. They draw a tab's front and its sheet, and know nothing of any one tab.

mod card;
mod control;
mod editor;
mod gate;
mod gearing;
mod help;
mod hooks;
mod input;
mod item;
mod layout;
mod listing;
mod results;
mod rich;

use std::ops::Deref;
use std::rc::Rc;

pub use gate::Gate;
pub use hooks::SETTLE_MS;
pub use layout::Layout;
use web_sys::Element;
use yew::{Callback, MouseEvent, TargetCast};

use super::page::Message;
use super::settings::Settings;
use super::sheet::Action;
use crate::i18n::{Lang, Phrase};

/// What every component needs.
#[derive(Clone, PartialEq)]
pub struct Env {
    pub lang: Lang,
    pub settings: Settings,
    pub send: Callback<Message>,
    pub gate: Same<Gate>,
}

impl Env {
    fn say(&self, phrase: Phrase) -> &'static str {
        phrase.of(self.lang)
    }

    /// A listener that sends a message whatever the event.
    fn on<Event, M: Into<Message>>(&self, message: impl Fn() -> M + 'static) -> Callback<Event>
    where
        Event: 'static,
    {
        self.send.reform(move |_| message().into())
    }

    /// A listener for a button on the sheet.
    fn on_press(&self, action: Action) -> Callback<MouseEvent> {
        let gate = self.gate.clone();
        self.on_some(move |event: MouseEvent| {
            let button = event.target_unchecked_into::<Element>().closest("button").ok()??;
            (!action.needs_result() || gate.admits(&event, button)).then(|| Message::Act(action.clone()))
        })
    }

    /// A listener that sends a message for the events that give one.
    fn on_some<Event>(&self, message: impl Fn(Event) -> Option<Message> + 'static) -> Callback<Event> {
        let send = self.send.clone();
        Callback::from(move |event| _ = message(event).map(|message| send.emit(message)))
    }
}

/// A shared value that is compared by identity, so that typing does not redraw an unchanged result.
pub struct Same<T>(pub Rc<T>);

impl<T> Clone for Same<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Same<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
