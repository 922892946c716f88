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
    let gate = env.gate.clone();
    use_effect_with((node.clone(), value.clone(), session.is_some()), move |(node, value, is_typing)| {
        let at_rest = node.cast::<HtmlInputElement>().filter(|field| !is_typing && !gate.holds(field));
        if let Some(field) = at_rest.filter(|field| field.value() != *value) {
            field.set_value(value);
        }
    });
    use_effect_with(node.clone(), |node| _ = focus_if_added(node));

    let (started, gate, edit) = (session.clone(), env.gate.clone(), session.as_ref().unwrap_or(edit).clone());
    let oninput = env.on_some(move |event: InputEvent| {
        let field: HtmlInputElement = event.target_unchecked_into();
        let goes_on = started.is_some() && !gate.holds(&field);
        (goes_on || gate.admits(&event, field.clone().into())).then(|| {
            started.set(Some(edit.clone()));
            Message::Edit(Kept { typed: field.value(), ..edit.clone() })
        })
    });
    let gate = env.gate.clone();
    let onfocusout = move |event: FocusEvent| {
        if gate.admits(&event, event.target_unchecked_into()) {
            session.set(None);
        }
    };
    html! {
        <input ref={node} type="text" aria-label={label.clone()} {oninput} {onfocusout}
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
