//! The Yew components. They draw a tab's front and its sheet, and know nothing of any one tab.

mod card;
mod control;
mod dom;
mod editor;
mod findings;
mod gearing;
mod held;
mod help;
mod hooks;
mod input;
mod item;
mod layout;
mod listing;
mod notice;
mod results;
mod reveal;
mod rich;
mod toolbar;
mod undo_keys;
mod viewer;

use std::ops::{Deref, Range};
use std::rc::Rc;

pub use hooks::SETTLE_MS;
pub use input::InputView;
pub use layout::Layout;
use yew::{Callback, MouseEvent};

use super::settings::Settings;
use super::sheet::{Action, Handle, Item};
use super::state::Intent;
use crate::i18n::{Lang, Phrase};

/// What every component needs.
#[derive(Clone, PartialEq)]
pub struct Env {
    pub lang: Lang,
    pub settings: Rc<Settings>,
    /// The folded cards that are open.
    pub unfolded: Rc<[String]>,
    pub send: Callback<Intent>,
    pub fetch_window: Callback<WindowRequest>,
}

/// Asks for the items of a long listing that have been scrolled to.
pub struct WindowRequest {
    pub source: Handle,
    pub range: Range<usize>,
    pub draw: Callback<Vec<Item>>,
}

impl Env {
    fn say(&self, phrase: Phrase) -> &'static str {
        phrase.of(self.lang)
    }

    /// A listener that sends an intent whatever the event.
    fn on<Event: 'static>(&self, intent: impl Fn() -> Intent + 'static) -> Callback<Event> {
        self.send.reform(move |_| intent())
    }

    /// A listener that sends an intent for the events that give one.
    fn on_some<Event>(&self, intent: impl Fn(Event) -> Option<Intent> + 'static) -> Callback<Event> {
        let send = self.send.clone();
        Callback::from(move |event| {
            if let Some(intent) = intent(event) {
                send.emit(intent);
            }
        })
    }

    /// A listener for a button on the sheet.
    fn on_press(&self, action: Action) -> Callback<MouseEvent> {
        self.on_some(move |event: MouseEvent| {
            // By the second click of a double click, another row's button may have moved under the pointer.
            let is_repeat = event.detail() > 1 && matches!(action, Action::Replace(_));
            (!is_repeat).then(|| Intent::Press(action.clone()))
        })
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
