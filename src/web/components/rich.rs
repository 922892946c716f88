//! Marked text, and the lighting up of what is linked.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::Env;
use super::dom::select_all;
use crate::web::browser;
use crate::web::sheet::{Fragment, Mark, Rich};

pub fn rich(text: &Rich, env: &Env) -> Html {
    match text.0.as_slice() {
        [Fragment { text, mark: Mark::Plain, stand_in: None, link: None, action: None }] => breakable(text),
        // Without keys Yew pairs children from the end, so one more fragment would rewrite them all.
        fragments => fragments.iter().enumerate().map(|(key, part)| fragment(key, part, env)).collect(),
    }
}

/// Lets a line wrap before escapes. A browser sees a run of them as one word, and would cut that anywhere.
fn breakable(text: &str) -> Html {
    // Each chance is an element, so a long text gets fewer: one in two Hangul syllables, not in one.
    let spacing = if text.len() < 500 { 9 } else { 18 };
    let mut parts = Vec::new();
    let mut start = 0;
    for (at, _) in
        text.match_indices('%').filter(|(at, _)| text[at + 1..].starts_with(|next: char| next.is_ascii_alphanumeric()))
    {
        if parts.is_empty() || at >= start + spacing {
            parts.extend([html! { &text[start..at] }, html! { <wbr /> }]);
            start = at;
        }
    }
    if parts.is_empty() {
        html! { text }
    } else {
        parts.into_iter().chain([html! { &text[start..] }]).collect()
    }
}

fn fragment(key: usize, fragment: &Fragment, env: &Env) -> Html {
    let content = match &fragment.stand_in {
        // The true character stays in the DOM for those who select and copy, in a box of its own
        // where it has no size and cannot reorder anything. The label is drawn by CSS.
        Some(label) => {
            html! { <span class="stand-in" role="img" aria-label={label.clone()}><span>{ &fragment.text }</span></span> }
        }
        None => breakable(&fragment.text),
    };
    let (class, link): (&str, _) = (fragment.mark.into(), fragment.link.map(|link| link.to_string()));
    match fragment.action.clone() {
        Some(action) => {
            let onclick = env.on_press(*action);
            html! { <button {key} type="button" class={classes!("run", class)} data-link={link} {onclick}>{ content }</button> }
        }
        None => {
            html! { <span {key} {class} tabindex={link.is_some().then_some("-1")} data-link={link}>{ content }</span> }
        }
    }
}

/// Lights up all that shares a link with the event's target. It goes straight to the DOM, since
/// redrawing thousands of fragments on each move of the pointer would be slow.
pub fn light_up(event: &Event) {
    let linked = event.target_dyn_into::<Element>().and_then(|target| target.closest("[data-link]").ok()?);
    let Some(page) = browser::document().document_element() else { return };
    select_all(&page, "[data-lit]").for_each(|element| _ = element.remove_attribute("data-lit"));
    if let Some(link) = linked.and_then(|element| element.get_attribute("data-link")) {
        select_all(&page, &format!("[data-link='{link}']"))
            .for_each(|element| _ = element.set_attribute("data-lit", ""));
    }
}

/// Moves the focus between the linked fragments of a text with the left and right arrow keys.
pub fn step_through_links(event: &KeyboardEvent) -> Option<()> {
    let next = match event.key().as_str() {
        "ArrowRight" => Element::next_element_sibling,
        "ArrowLeft" => Element::previous_element_sibling,
        _ => return None,
    };
    let from: Element = event.target_dyn_into()?;
    let to = match from.query_selector("[data-link]").ok()? {
        Some(first) => first,
        None => std::iter::successors(next(&from), next).find(|element| element.has_attribute("data-link"))?,
    };
    event.prevent_default();
    to.unchecked_into::<HtmlElement>().focus().ok()
}
