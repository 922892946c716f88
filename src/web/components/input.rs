//! The input card: a textarea with marks behind it, or a preview of what is too large for one.

use std::ops::Range;

use js_sys::JsString;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, HtmlElement, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::held::held;
use super::help::examples;
use super::{Env, Same};
use crate::i18n::{common, page};
use crate::web::browser::{self, RawText};
use crate::web::protocol::MAX_TYPED;
use crate::web::settings::Tab;
use crate::web::sheet::{Item, Mark, Sheet};
use crate::web::state::{Draft, Input, Intent, Paste, State};
use crate::web::tabs;

/// The most that one keystroke adds, when it completes a word or an IME's phrase.
const KEYSTROKE: u32 = 100;

/// What is drawn of the open tab's [`Draft`].
#[derive(Clone, PartialEq)]
pub struct InputView {
    pub(super) content: Input,
    pub(super) settled_revision: Option<u32>,
    replacements: u32,
    caret: u32,
    can_undo: bool,
}

impl InputView {
    pub fn of(state: &State) -> Self {
        let draft @ Draft { input, replacements, caret, .. } = state.draft();
        Self {
            content: input.clone(),
            settled_revision: state.settled_revision(),
            replacements: *replacements,
            caret: *caret as u32,
            can_undo: draft.can_undo(),
        }
    }

    fn write_to(&self, area: &HtmlTextAreaElement) {
        area.unchecked_ref::<RawText>().set_value(&JsString::from_char_code(self.content.units()));
        // In Safari, placing the caret also takes the focus.
        if area.matches(":focus").unwrap_or(false) {
            _ = area.set_selection_range(self.caret, self.caret);
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub env: Env,
    pub tab: Tab,
    pub input: InputView,
    pub sheet: Option<Same<Sheet>>,
    /// Whether the sheet is of this very input.
    pub is_current: bool,
}

#[component]
pub fn InputCard(Props { env, tab, input, sheet, is_current }: &Props) -> Html {
    let area = use_node_ref();
    let backdrop = use_node_ref();
    let picker = use_node_ref();
    let shows_examples = use_state(|| false);
    {
        let area = area.clone();
        let input = input.clone();
        use_effect_with(input.replacements, move |_| {
            if let Some(area) = area.cast() {
                input.write_to(&area);
            }
        });
    }
    let align_backdrop = {
        let area = area.clone();
        let backdrop = backdrop.clone();
        move || {
            if let (Some(backdrop), Some(area)) = (backdrop.cast::<Element>(), area.cast::<Element>()) {
                backdrop.set_scroll_top(area.scroll_top());
            }
        }
    };
    let is_held = input.content.is_held();
    let marks = sheet.as_ref().filter(|_| *is_current && !is_held).and_then(|sheet| marks(sheet));
    {
        // Reading the scroll position forces a layout, so it is left alone while there are no marks.
        let has_marks = marks.is_some();
        let align_backdrop = align_backdrop.clone();
        use_effect(move || {
            if has_marks {
                align_backdrop();
            }
        });
    }

    let length = input.content.units().len() as u32;
    let oninput = env.send.reform(move |event: InputEvent| {
        let text = event.target_unchecked_into::<RawText>().value();
        // However long a text grows by typing it stays, or the next key would replace it.
        if text.length() <= MAX_TYPED.max(length + KEYSTROKE) {
            Intent::Type(text.iter().collect())
        } else {
            Intent::Replace(Input::pasted(text))
        }
    });
    let onpaste = env.on_some(|event: Event| paste(event.unchecked_ref()));
    let on_file = env.on_some(|event: Event| {
        let picker: HtmlInputElement = event.target_unchecked_into();
        let files = Input::files(&picker.files()?)?;
        // Lets the same file be opened again.
        picker.set_value("");
        Some(Intent::Replace(files))
    });
    let pick_file = {
        let picker = picker.clone();
        move |_| _ = picker.cast::<HtmlElement>().map(|picker| picker.click())
    };
    let toggle_examples = {
        let shown = shows_examples.clone();
        move |_| shown.set(!*shown)
    };
    // These buttons may go away when they are pressed, and the focus with them.
    let from_textarea = |intent: fn() -> Intent| {
        env.on(move || {
            browser::focus("input");
            intent()
        })
    };

    let is_empty = input.content.is_empty();
    html! {
        <section class={classes!("card", "input", is_held.then_some("held"))}>
            <header>
                <h2><label for="input">{ env.say(common::INPUT) }</label></h2>
                if let Some(name) = input.content.title() { <bdi class="file-name">{ name }</bdi> }
                <span class="subtitle">{ sheet.as_ref().map_or("", |sheet| &sheet.input_size) }</span>
                <div class="buttons">
                    if input.can_undo {
                        <button type="button" onclick={from_textarea(|| Intent::Undo)}>{ env.say(page::UNDO) }</button>
                    }
                    if !is_empty {
                        <button type="button" aria-expanded={shows_examples.to_string()} onclick={toggle_examples}>{ env.say(page::EXAMPLES) }</button>
                    }
                    <button type="button" onclick={pick_file}>{ env.say(page::OPEN_FILE) }</button>
                    if !is_empty {
                        <button type="button" onclick={from_textarea(|| Intent::Replace(Input::default()))}>{ env.say(page::CLEAR) }</button>
                    }
                </div>
                <input id="file" type="file" multiple={*tab == Tab::Repair} ref={picker} hidden=true autocomplete="off" onchange={on_file} />
            </header>
            if *shows_examples && !is_empty { { examples(*tab, env) } }
            if let Input::Held { origin, size, .. } = &input.content { { held(origin, *size, sheet.as_deref(), env) } }
            <div class="editor">
                <div class="backdrop" ref={backdrop} aria-hidden="true">{ marks }</div>
                <textarea id="input" ref={area} {oninput} {onpaste} onscroll={move |_| align_backdrop()}
                    placeholder={env.say(if is_held { page::TYPE_TO_REPLACE } else { tabs::front(*tab).placeholder })}
                    autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" translate="no" />
            </div>
        </section>
    }
}

/// Takes a long text before the browser can lay it out in the textarea, which is what takes time.
fn paste(event: &ClipboardEvent) -> Option<Intent> {
    let clipboard = event.clipboard_data()?;
    let text = clipboard.unchecked_ref::<RawText>().get_data("text/plain");
    if text.length() == 0 {
        return Some(Intent::Replace(Input::files(&clipboard.files()?)?));
    }
    let area: HtmlTextAreaElement = event.target_unchecked_into();
    let start = area.selection_start().ok()??;
    let end = area.selection_end().ok()??;
    if text.length() <= MAX_TYPED {
        return Some(Intent::Paste(Paste { selection: start as usize..end as usize, has_cr: text.includes("\r", 0) }));
    }
    event.prevent_default();
    let old = area.unchecked_ref::<RawText>().value();
    let before = old.slice(0, start);
    let after = old.slice(end, old.length());
    Some(Intent::Replace(Input::pasted(before.concat(&text).concat(&after))))
}

/// The input again, unseen but for its marks.
fn marks(sheet: &Sheet) -> Option<Html> {
    let Some(Item::Text(text)) = sheet.input.items.first() else { return None };
    if text.0.iter().all(|fragment| fragment.mark == Mark::Plain) {
        return None;
    }
    let fragments = text.0.chunk_by(|fragment, next| fragment.mark == next.mark).map(|fragments| {
        let text: String = fragments.iter().map(|fragment| fragment.text.as_str()).collect();
        html! { <span class={<&str>::from(fragments[0].mark)}>{ text }</span> }
    });
    // A textarea gives a last, empty line its height. This gives the backdrop the same.
    Some(html! { <>{ for fragments }{ "\n" }</> })
}

pub fn select_in_input(span: &Range<u32>) {
    if let Some(area) = browser::element::<HtmlTextAreaElement>("input") {
        _ = area.set_selection_range(span.start, span.end);
        _ = area.focus();
    }
}
