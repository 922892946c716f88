//! A field in a table, which rewrites the input with each keystroke.

use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::Env;
use crate::web::page::{Message, browser};
use crate::web::sheet::Kept;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: String,
    pub value: String,
    pub edit: Kept,
    pub env: Env,
}

#[component]
pub fn Editor(Props { label, value, edit, env }: &Props) -> Html {
    let node = use_node_ref();
    // Until the field is left, each keystroke edits the input as it was before the first. So
    // nothing depends on how fast results come, and emptying a value does not forget its charset.
    let session = use_state(|| None::<Kept>);
    use_effect_with((node.clone(), value.clone(), session.is_some()), |(node, value, is_typing)| {
        if let Some(input) = node.cast::<HtmlInputElement>().filter(|input| !is_typing && input.value() != *value) {
            input.set_value(value);
        }
    });
    use_effect_with(node.clone(), |node| _ = focus_if_added(node));

    let (started, edit) = (session.setter(), session.as_ref().unwrap_or(edit).clone());
    let oninput = env.send.reform(move |event: InputEvent| {
        started.set(Some(edit.clone()));
        Message::Edit(Kept { typed: event.target_unchecked_into::<HtmlInputElement>().value(), ..edit.clone() })
    });
    let onblur = move |_| session.set(None);
    html! {
        <input ref={node} type="text" aria-label={label.clone()} {oninput} {onblur}
            autocomplete="off" autocapitalize="off" spellcheck="false" />
    }
}

/// A last row that appears while a button in its card's heading has the focus was added by that button.
fn focus_if_added(node: &NodeRef) -> Option<()> {
    let row = node.cast::<Element>()?.closest(".listing:not(.windowed) tr:last-child").ok()??;
    let focused = browser::document().active_element()?.closest(".card > header").ok()??;
    let first = row
        .query_selector("input")
        .ok()?
        .filter(|_| row.closest(".card").ok().flatten() == focused.parent_element())?;
    let first: HtmlInputElement = wasm_bindgen::JsCast::unchecked_into(first);
    first.select();
    first.focus().ok()
}
