//! Holds back what the user does to a result that is about to be replaced, and does it to the new
//! one. Otherwise Copy would give the old text, and an edit would undo the edit before it.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use web_sys::{Element, EventInit};
use yew::prelude::*;

use super::Same;

#[derive(PartialEq)]
struct Held {
    target: Element,
    kind: String,
    /// A button that comes to say something else is no longer the one that was pressed.
    label: Option<String>,
}

#[derive(Default)]
pub struct Gate {
    is_current: Cell<bool>,
    pauses: Cell<usize>,
    is_replaying: Cell<bool>,
    held: RefCell<VecDeque<Held>>,
    /// Renders the component that uses the gate.
    render: RefCell<Option<UseForceUpdateHandle>>,
}

/// Keeps the gate shut for a part of the page that still shows an older result than the rest.
pub struct Pause(Same<Gate>);

impl Pause {
    pub fn new(gate: &Same<Gate>) -> Self {
        gate.set_pauses(gate.pauses.get() + 1);
        Self(gate.clone())
    }
}

impl Drop for Pause {
    fn drop(&mut self) {
        self.0.set_pauses(self.0.pauses.get() - 1);
    }
}

impl Gate {
    /// Whether the event may take effect now. If not, it comes again when it may.
    pub fn admits(&self, event: &Event, target: Element) -> bool {
        if self.is_replaying.get() || self.is_open() {
            return true;
        }
        let (mut queue, label) = (self.held.borrow_mut(), target.text_content());
        let held = Held { target, kind: event.type_(), label };
        if queue.back() != Some(&held) {
            queue.push_back(held);
        }
        false
    }

    /// Whether all of the page shows the current result, and no event is waiting.
    pub fn is_open(&self) -> bool {
        self.is_up_to_date() && self.held.borrow().is_empty()
    }

    fn is_up_to_date(&self) -> bool {
        self.is_current.get() && self.pauses.get() == 0
    }

    fn set_pauses(&self, count: usize) {
        self.pauses.set(count);
        self.render();
    }

    fn render(&self) {
        let handle = self.render.borrow().clone();
        handle.iter().for_each(UseForceUpdateHandle::force_update);
    }

    pub fn holds(&self, target: &Element) -> bool {
        self.held.borrow().iter().any(|held| held.target == *target)
    }

    fn replay(&self, Held { target, kind, label }: Held) {
        let options = EventInit::new();
        options.set_bubbles(true);
        if target.text_content() == label {
            self.is_replaying.set(true);
            _ = Event::new_with_event_init_dict(&kind, &options).and_then(|event| target.dispatch_event(&event));
            self.is_replaying.set(false);
        }
    }
}

/// Lets one held event through after each render that shows the current result, as any may outdate it.
#[hook]
pub fn use_gate(gate: Same<Gate>, is_current: bool) {
    let render = use_force_update();
    gate.render.replace(Some(render));
    gate.is_current.set(is_current);
    use_effect(move || {
        let next = gate.is_up_to_date().then(|| gate.held.borrow_mut().pop_front()).flatten();
        if let Some(held) = next {
            gate.replay(held);
            gate.render();
        }
    });
}
