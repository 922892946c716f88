//! A field in a table, which rewrites the input with each keystroke.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::Env;
use crate::web::browser;
use crate::web::settings::Setting;
use crate::web::sheet::{Action, Recipe};
use crate::web::state::Intent;

/// The revision of the input, once no press is waiting to change it. It is a context and not a part
/// of [`Env`], so that a keystroke redraws only the fields.
#[derive(Clone, Copy, PartialEq)]
pub struct SettledRevision(pub Option<u32>);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: String,
    pub value: String,
    pub edit: Recipe,
    pub keeps: Option<Setting>,
    pub env: Env,
}

#[component]
pub fn Editor(Props { label, value, edit, keeps, env }: &Props) -> Html {
    let node = use_node_ref();
    // Until the field is left, it keeps the recipe of its first keystroke. So it stays with its
    // parameter when rows move, and emptying a value does not forget its charset.
    let first_recipe = use_state(|| None::<Recipe>);
    let was_typed_in = use_mut_ref(|| false);

    // A row of an older revision would put back what the user has just typed over.
    let is_current = use_context() == Some(SettledRevision(edit.item.map(|item| item.revision)));
    let shows_value = first_recipe.is_none() && (is_current || !*was_typed_in.borrow());
    use_effect_with((node.clone(), value.clone(), shows_value), |(node, value, shows_value)| {
        if let Some(field) = node.cast::<HtmlInputElement>()
            && *shows_value
            && field.value() != *value
        {
            field.set_value(value);
        }
    });
    use_effect_with(node.clone(), |node| _ = focus_if_added(node));

    let oninput = {
        let recipe = first_recipe.as_ref().unwrap_or(edit).clone();
        let keeps = keeps.clone().filter(|_| first_recipe.is_none());
        let first_recipe = first_recipe.setter();
        let send = env.send.clone();
        env.send.reform(move |event: InputEvent| {
            if let Some(setting) = keeps.clone() {
                send.emit(Intent::Press(Action::set(setting)));
            }
            was_typed_in.replace(true);
            first_recipe.set(Some(recipe.clone()));
            let typed = event.target_unchecked_into::<HtmlInputElement>().value();
            Intent::Press(Action::Edit(Recipe { typed, ..recipe.clone() }))
        })
    };
    let onfocusout = move |_| first_recipe.set(None);
    html! {
        <input ref={node} type="text" aria-label={label.clone()} {oninput} {onfocusout}
            autocomplete="off" autocapitalize="off" spellcheck="false" />
    }
}

/// A last row that appears while a button in its card's heading has the focus was added by that button.
fn focus_if_added(node: &NodeRef) -> Option<()> {
    let row = node.cast::<Element>()?.closest(".listing:not(.windowed) tr:last-child").ok()??;
    let focused_heading = browser::document().active_element()?.closest(".card > header").ok()??;
    if row.closest(".card").ok()? != focused_heading.parent_element() {
        return None;
    }
    let first: HtmlInputElement = row.query_selector("input").ok()??.unchecked_into();
    first.select();
    first.focus().ok()
}
