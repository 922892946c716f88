//! A tab's options.

use yew::prelude::*;

use super::Env;
use super::control::controls;
use crate::i18n::page;
use crate::web::settings::Tab;
use crate::web::tabs::{self, Toolbar};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub env: Env,
    pub tab: Tab,
}

#[component]
pub fn ToolbarView(Props { env, tab }: &Props) -> Html {
    let Toolbar { controls: main, more, hint } = (tabs::front(*tab).toolbar)(env.lang, &env.settings);
    let is_open = use_state(|| false);
    // An option that is in force is never out of sight, and stays in sight when it is turned off.
    let is_in_use = more.iter().any(|control| env.settings.present(&control.default) != control.default);
    let open = is_open.setter();
    use_effect_with(is_in_use, move |&is_in_use| {
        if is_in_use {
            open.set(true);
        }
    });
    let toggle = {
        let is_open = is_open.clone();
        move |_| is_open.set(!*is_open)
    };
    html! {
        <div class="toolbar">
            <div class="controls">
                { controls(&main, env) }
                if let Some(hint) = hint { <p class="hint">{ env.say(hint) }</p> }
                if !more.is_empty() && !is_in_use {
                    <button type="button" class="more" aria-expanded={is_open.to_string()} onclick={toggle}>{ env.say(page::MORE_OPTIONS) }</button>
                }
            </div>
            if *is_open || is_in_use { <div class="controls">{ controls(&more, env) }</div> }
        </div>
    }
}
