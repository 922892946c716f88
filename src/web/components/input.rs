//! The input card: a textarea with marks behind it, or a preview of what is too large for one.

use std::ops::Range;

use js_sys::JsString;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, HtmlElement, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::help::examples;
use super::listing::{ListingView, Shape};
use super::{Env, Same};
use crate::i18n::{common, page};
use crate::web::page::browser::{self, RawText};
use crate::web::page::{Draft, Event, Input, Message, Origin};
use crate::web::protocol::MAX_TYPED;
use crate::web::sheet::{Item, Mark, Sheet};
use crate::web::tabs::Tab;

/// The most that one keystroke adds, when it completes a word or an IME's phrase.
const KEYSTROKE: u32 = 100;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub env: Env,
    pub tab: Tab,
    pub draft: Draft,
    pub sheet: Option<Same<Sheet>>,
    /// Whether the sheet is of this very input.
    pub is_current: bool,
}

#[component]
pub fn InputCard(Props { env, tab, draft, sheet, is_current }: &Props) -> Html {
    let (area, backdrop, picker) = (use_node_ref(), use_node_ref(), use_node_ref());
    let shows_examples = use_state(|| false);
    {
        let (area, input) = (area.clone(), draft.input.clone());
        use_effect_with(draft.replacements, move |_| {
            let units = if let Input::Typed(units) = &input { units } else { &[][..] };
            area.cast::<RawText>().inspect(|area| area.set_value(&JsString::from_char_code(units)));
        });
    }
    let align_backdrop = {
        let (area, backdrop) = (area.clone(), backdrop.clone());
        move || {
            _ = backdrop
                .cast::<Element>()
                .zip(area.cast::<Element>())
                .map(|(backdrop, area)| backdrop.set_scroll_top(area.scroll_top()))
        }
    };
    let is_held = matches!(draft.input, Input::Held { .. });
    let marks = sheet.as_ref().filter(|_| *is_current && !is_held).and_then(|sheet| marks(sheet));
    // Reading the scroll position forces a layout, so it is left alone while there are no marks.
    let (has_marks, align) = (marks.is_some(), align_backdrop.clone());
    use_effect(move || _ = has_marks.then(align));

    let length = if let Input::Typed(units) = &draft.input { units.len() as u32 } else { 0 };
    let oninput = env.send.reform(move |event: InputEvent| {
        let text = event.target_unchecked_into::<RawText>().value();
        // However long a text grows by typing it stays, or the next key would replace it.
        match text.length() <= MAX_TYPED.max(length + KEYSTROKE) {
            true => Event::Typed(text.iter().collect()).into(),
            false => Event::Replace(browser::input_of(text)).into(),
        }
    });
    let onpaste = env.on_some(|event: web_sys::Event| paste(event.unchecked_ref()).map(Message::from));
    let on_file = env.on_some(|event: web_sys::Event| {
        let picker: HtmlInputElement = event.target_unchecked_into();
        let file = picker.files()?.get(0)?;
        // Lets the same file be opened again.
        picker.set_value("");
        Some(Event::Replace(browser::input_of_file(file)).into())
    });
    let pick_file = {
        let picker = picker.clone();
        move |_| _ = picker.cast::<HtmlElement>().map(|picker| picker.click())
    };
    let toggle_examples = {
        let shown = shows_examples.clone();
        move |_| shown.set(!*shown)
    };
    let replace = |event: fn() -> Event| {
        env.on(move || {
            _ = browser::element::<HtmlElement>("input").map(|area| area.focus());
            event()
        })
    };

    let is_empty = draft.input.is_empty();
    html! {
        <section class={classes!("card", "input", is_held.then_some("held"))}>
            <header>
                <h2><label for="input">{ env.say(common::INPUT) }</label></h2>
                <span class="subtitle">{ sheet.as_ref().map_or("", |sheet| &sheet.input_size) }</span>
                <div class="buttons">
                    if draft.previous.is_some() {
                        <button type="button" onclick={replace(|| Event::Undo)}>{ env.say(page::UNDO) }</button>
                    }
                    if !is_empty {
                        <button type="button" aria-expanded={shows_examples.to_string()} onclick={toggle_examples}>{ env.say(page::EXAMPLES) }</button>
                    }
                    <button type="button" onclick={pick_file}>{ env.say(page::OPEN_FILE) }</button>
                    if !is_empty {
                        <button type="button" onclick={replace(|| Event::Replace(Input::default()))}>{ env.say(page::CLEAR) }</button>
                    }
                </div>
                <input id="file" type="file" ref={picker} hidden=true autocomplete="off" onchange={on_file} />
            </header>
            if *shows_examples && !is_empty { { examples(*tab, env) } }
            if let Input::Held { origin, size, .. } = &draft.input { { preview(origin, *size, sheet.as_deref(), env) } }
            <div class="editor">
                <div class="backdrop" ref={backdrop} aria-hidden="true">{ marks }</div>
                <textarea id="input" ref={area} {oninput} {onpaste} onscroll={move |_| align_backdrop()}
                    placeholder={env.say(if is_held { page::TYPE_TO_REPLACE } else { tab.front().placeholder })}
                    autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" translate="no" />
            </div>
        </section>
    }
}

/// Takes a long text before the browser can lay it out in the textarea, which is what takes time.
fn paste(event: &ClipboardEvent) -> Option<Event> {
    let clipboard = event.clipboard_data()?;
    let text = clipboard.unchecked_ref::<RawText>().get_data("text/plain");
    if text.length() == 0 {
        return Some(Event::Replace(browser::input_of_file(clipboard.files()?.get(0)?)));
    }
    if text.length() <= MAX_TYPED {
        return text.includes("\r", 0).then_some(Event::PastedCr);
    }
    event.prevent_default();
    let area: HtmlTextAreaElement = event.target_unchecked_into();
    let old = area.unchecked_ref::<RawText>().value();
    let (before, after) =
        (old.slice(0, area.selection_start().ok()??), old.slice(area.selection_end().ok()??, old.length()));
    Some(Event::Replace(browser::input_of(before.concat(&text).concat(&after))))
}

/// The input again, unseen but for its marks.
fn marks(sheet: &Sheet) -> Option<Html> {
    let Some(Item::Text(text)) = sheet.input.items.first() else { return None };
    if text.0.iter().all(|run| run.mark == Mark::Plain) {
        return None;
    }
    let runs = text.0.chunk_by(|run, next| run.mark == next.mark).map(|runs| {
        let text: String = runs.iter().map(|run| run.text.as_str()).collect();
        html! { <span class={<&str>::from(runs[0].mark)}>{ text }</span> }
    });
    // A textarea gives a last, empty line its height. This gives the backdrop the same.
    Some(html! { <>{ for runs }{ "\n" }</> })
}

fn preview(origin: &Origin, size: usize, sheet: Option<&Sheet>, env: &Env) -> Html {
    let why = match origin {
        Origin::File(_) => page::HELD_FILE,
        _ if size <= MAX_TYPED as usize => page::HELD_CR,
        _ => page::HELD_TEXT,
    };
    let edit = sheet.and_then(|sheet| sheet.editable.clone()).map(|text| {
        let onclick = env.on(move || Event::Replace(Input::typed(&text.replace("\r\n", "\n").replace('\r', "\n"))));
        html! { <button type="button" {onclick}>{ env.say(page::EDIT_AS_TEXT) }</button> }
    });
    html! {
        <>
            <div class="note">
                <p>
                    if let Origin::File(name) = origin { <bdi class="strong">{ name }</bdi>{ " " } }
                    <span class="muted">{ env.say(why) }</span>
                </p>
                { for edit }
            </div>
            if let Some(sheet) = sheet {
                <ListingView id="preview" label={env.say(common::INPUT)} shape={Shape::Text} listing={sheet.input.clone()} env={env.clone()} />
            }
        </>
    }
}

pub fn select_in_input(span: &Range<u32>) {
    if let Some(area) = browser::element::<HtmlTextAreaElement>("input") {
        _ = area.set_selection_range(span.start, span.end);
        _ = area.focus();
    }
}
