//! Buttons and form controls.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::Env;
use crate::i18n::common;
use crate::web::settings::Setting;
use crate::web::sheet::{Button, Choice, Control, ControlKind};
use crate::web::state::Intent;

pub fn buttons(buttons: &[Button], env: &Env) -> Html {
    let button = |Button { label, action, primary }: &Button| {
        let onclick = env.on_press(action.clone());
        html! { <button type="button" class={primary.then_some("primary")} {onclick}>{ label }</button> }
    };
    html! { if !buttons.is_empty() { <div class="buttons">{ for buttons.iter().map(button) }</div> } }
}

pub fn controls(controls: &[Control], env: &Env) -> Html {
    let view =
        |control: &Control| html! { <ControlView key={control.name()} control={control.clone()} env={env.clone()} /> };
    controls.iter().map(view).collect()
}

#[derive(PartialEq, Properties)]
struct Props {
    control: Control,
    env: Env,
}

#[component]
fn ControlView(Props { control, env }: &Props) -> Html {
    let node = use_node_ref();
    let control = &with_choice_for(control, env.settings.present(&control.default));
    // Whether what was last typed into a field is no value for its option.
    let is_mistyped = use_state_eq(|| false);
    {
        // Attributes stop counting once the user has touched a control, so its properties are set.
        let value = env.settings.present(&control.default);
        let control = control.clone();
        let node = node.clone();
        use_effect(move || show_value(&control, &node, &value));
    }
    let id = control.name();
    let Control { label, default, kind } = control.clone();
    let is_number = matches!(kind, ControlKind::Number { .. });
    match kind {
        ControlKind::Select(choices) => {
            let options = options(&choices);
            let onchange = env.on_some(move |event: Event| {
                let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
                Some(Intent::Choose(choices.get(index as usize)?.setting.clone()))
            });
            html! {
                <div class="control">
                    <label for={id}>{ label }</label>
                    <select {id} ref={node} autocomplete="off" {onchange}>{ options }</select>
                </div>
            }
        }
        ControlKind::Switch(on) => {
            let onchange = env.send.reform(move |event: Event| {
                let is_on = event.target_unchecked_into::<HtmlInputElement>().checked();
                Intent::Choose(if is_on { on.clone() } else { default.clone() })
            });
            html! {
                <label class="control"><input {id} ref={node} type="checkbox" autocomplete="off" {onchange} />{ label }</label>
            }
        }
        ControlKind::Text { placeholder } | ControlKind::Number { placeholder } => {
            // A value that an example or a link has set since then has replaced what was typed.
            let is_invalid = *is_mistyped && env.settings.present(&default) == default;
            let oninput = env.send.reform(move |event: InputEvent| {
                let field: HtmlInputElement = event.target_unchecked_into();
                is_mistyped.set(default.with_stored(&field.value()).is_none());
                Intent::Choose(typed_value(&default, &field))
            });
            html! {
                <div class={classes!("control", if is_number { "number" } else { "field" })}>
                    <label for={id}>{ label }</label>
                    <input {id} ref={node} type="text" inputmode={is_number.then_some("numeric")}
                        aria-invalid={is_invalid.then_some("true")}
                        {placeholder} autocomplete="off" autocapitalize="off" spellcheck="false" {oninput} />
                    if is_number && is_invalid { <span role="alert">{ common::NOT_A_COUNT.of(env.lang) }</span> }
                </div>
            }
        }
    }
}

/// A link may set a value that the menu lacks, and the menu must not then show another.
fn with_choice_for(control: &Control, value: Setting) -> Control {
    let mut control = control.clone();
    if let ControlKind::Select(choices) = &mut control.kind
        && choices.iter().all(|choice| choice.setting != value)
    {
        choices.push(Choice::new(value.clone(), value.to_stored()));
    }
    control
}

/// A field that holds no valid value, such as `0` on the way to `08`, stands for the default.
fn typed_value(default: &Setting, field: &HtmlInputElement) -> Setting {
    default.with_stored(&field.value()).unwrap_or_else(|| default.clone())
}

fn show_value(control: &Control, node: &NodeRef, value: &Setting) {
    match (&control.kind, node.cast::<HtmlSelectElement>(), node.cast::<HtmlInputElement>()) {
        (ControlKind::Select(choices), Some(select), _) => {
            let index = choices.iter().position(|choice| choice.setting == *value);
            select.set_selected_index(index.unwrap_or(0) as i32);
        }
        (ControlKind::Switch(on), _, Some(checkbox)) => checkbox.set_checked(value == on),
        (_, _, Some(field)) if typed_value(&control.default, &field) != *value => field.set_value(&value.to_stored()),
        _ => {}
    }
}

fn options(choices: &[Choice]) -> Html {
    let option = |choice: &Choice| html! { <option value={choice.setting.to_stored()}>{ &choice.label }</option> };
    let group = |choices: &[Choice]| match &choices[0].group {
        Some(label) => html! { <optgroup label={label.clone()}>{ for choices.iter().map(option) }</optgroup> },
        None => choices.iter().map(option).collect(),
    };
    choices.chunk_by(|one, next| one.group == next.group).map(group).collect()
}
