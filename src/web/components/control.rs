//! Buttons and form controls.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::Env;
use crate::web::page::Event;
use crate::web::settings::ON;
use crate::web::sheet::{Button, Choice, Control};

pub fn buttons(buttons: &[Button], env: &Env) -> Html {
    let button = |Button { label, action, primary }: &Button| {
        let onclick = env.on_press(action.clone());
        html! { <button type="button" class={primary.then_some("primary")} {onclick}>{ label }</button> }
    };
    html! { if !buttons.is_empty() { <div class="buttons">{ for buttons.iter().map(button) }</div> } }
}

pub fn controls(controls: &[Control], env: &Env) -> Html {
    let view = |control: &Control| html! { <Setting key={control.key().name()} control={control.clone()} env={env.clone()} /> };
    controls.iter().map(view).collect()
}

#[derive(PartialEq, Properties)]
struct SettingProps {
    control: Control,
    env: Env,
}

#[component]
fn Setting(SettingProps { control, env }: &SettingProps) -> Html {
    let (key, node) = (control.key(), use_node_ref());
    let value = env.settings.text(key).to_owned();
    {
        // Attributes stop counting once the user has touched a control, so set its properties.
        let (control, node) = (control.clone(), node.clone());
        use_effect(move || show_value(&control, &node, &value));
    }
    let choose = env.send.reform(move |value| Event::Choose(key, value).into());
    match control {
        Control::Select { label, choices, .. } => {
            let onchange = choose.reform(|event: web_sys::Event| {
                let select: HtmlSelectElement = event.target_unchecked_into();
                if select.selected_index() == 0 { String::new() } else { select.value() }
            });
            html! {
                <div class="control">
                    <label for={key.name()}>{ label }</label>
                    <select id={key.name()} ref={node} autocomplete="off" {onchange}>{ options(choices) }</select>
                </div>
            }
        }
        Control::Switch { label, .. } => {
            let onchange = choose.reform(|event: web_sys::Event| {
                if event.target_unchecked_into::<HtmlInputElement>().checked() { ON } else { "" }.to_owned()
            });
            html! {
                <label class="control"><input id={key.name()} ref={node} type="checkbox" autocomplete="off" {onchange} />{ label }</label>
            }
        }
        Control::Field { label, placeholder, .. } | Control::Number { label, placeholder, .. } => {
            let is_number = matches!(control, Control::Number { .. });
            let oninput = choose.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
            html! {
                <div class={classes!("control", if is_number { "number" } else { "field" })}>
                    <label for={key.name()}>{ label }</label>
                    <input id={key.name()} ref={node} type={if is_number { "number" } else { "text" }} min={is_number.then_some("1")}
                        placeholder={placeholder.clone()} autocomplete="off" autocapitalize="off" spellcheck="false" {oninput} />
                </div>
            }
        }
    }
}

fn show_value(control: &Control, node: &NodeRef, value: &str) {
    match (control, node.cast::<HtmlSelectElement>(), node.cast::<HtmlInputElement>()) {
        (Control::Select { choices, .. }, Some(select), _) => {
            let index = choices.iter().position(|choice| choice.value.eq_ignore_ascii_case(value));
            select.set_selected_index(index.unwrap_or(0) as i32);
        }
        (Control::Switch { .. }, _, Some(input)) => input.set_checked(value == ON),
        (_, _, Some(input)) if input.value() != value => input.set_value(value),
        _ => {}
    }
}

fn options(choices: &[Choice]) -> Html {
    let group = |choices: &[Choice]| {
        let options =
            choices.iter().map(|choice| html! { <option value={choice.value.clone()}>{ &choice.label }</option> });
        match &choices[0].group {
            Some(label) => html! { <optgroup label={label.clone()}>{ for options }</optgroup> },
            None => options.collect(),
        }
    };
    choices.chunk_by(|one, next| one.group == next.group).map(group).collect()
}
