//! Sends Undo and Redo to the tab's own history. The browser's knows nothing of fixes and examples,
//! and would put old keystrokes back into a text that has been replaced since.

use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, InputEvent, KeyboardEvent};
use yew::prelude::*;

use crate::web::browser;
use crate::web::state::Intent;

// Unlike `key`, these stay the same under a Korean or Cyrillic layout.
const KEY_Y: u32 = 89;
const KEY_Z: u32 = 90;

#[hook]
pub fn use_undo_keys(send: Callback<Intent>) {
    use_effect_with((), move |()| {
        let on_key = send.clone();
        browser::listen("keydown", move |event| take_over(&event, of_keys(&event), &on_key));
        browser::listen("beforeinput", move |event| take_over(&event, of_menu(&event), &send));
    });
}

fn take_over(event: &Event, intent: Option<Intent>, send: &Callback<Intent>) {
    // A one-line field keeps the browser's own Undo.
    let field = event.target_dyn_into::<HtmlInputElement>().filter(|field| field.type_() != "checkbox");
    if let (Some(intent), None) = (intent, field) {
        event.prevent_default();
        send.emit(intent);
    }
}

fn of_keys(event: &Event) -> Option<Intent> {
    let keys: &KeyboardEvent = event.dyn_ref()?;
    if keys.is_composing() || keys.alt_key() || !(keys.ctrl_key() || keys.meta_key()) {
        return None;
    }
    match keys.key_code() {
        KEY_Z if keys.shift_key() => Some(Intent::Redo),
        KEY_Z => Some(Intent::Undo),
        KEY_Y if keys.ctrl_key() && !keys.shift_key() => Some(Intent::Redo),
        _ => None,
    }
}

/// The Edit menu, the context menu and a phone's gesture.
fn of_menu(event: &Event) -> Option<Intent> {
    match event.dyn_ref::<InputEvent>()?.input_type().as_str() {
        "historyUndo" => Some(Intent::Undo),
        "historyRedo" => Some(Intent::Redo),
        _ => None,
    }
}
