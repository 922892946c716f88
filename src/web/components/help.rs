//! Examples, and "How this works".

use yew::prelude::*;

use super::Env;
use crate::i18n::page;
use crate::web::browser;
use crate::web::settings::{Settings, Tab};
use crate::web::state::{Input, Intent};
use crate::web::tabs::{self, Example, Topic};

fn example_button(tab: Tab, label: &'static str, text: &'static str, set: fn(&mut Settings), env: &Env) -> Html {
    let onclick = env.on(move || {
        browser::focus("result");
        browser::window().scroll_to_with_x_and_y(0.0, 0.0);
        let mut settings = Box::default();
        set(&mut settings);
        Intent::Load(tab, Input::typed(text), settings)
    });
    html! { <button type="button" {onclick}>{ label }</button> }
}

pub fn examples(tab: Tab, env: &Env) -> Html {
    let button = |Example { label, text, set }: &Example| example_button(tab, env.say(*label), text, *set, env);
    html! { <div class="buttons examples">{ for tabs::front(tab).examples.iter().map(button) }</div> }
}

pub fn how_this_works(tab: Tab, env: &Env) -> Html {
    let topic = |Topic { title, body, text, set }: &Topic| {
        html! {
            <div>
                <h3>{ env.say(*title) }</h3>
                <p>{ env.say(*body) }</p>
                { example_button(tab, env.say(page::TRY_IT), text, *set, env) }
            </div>
        }
    };
    html! {
        <details class="card help">
            <summary><h2>{ env.say(page::HOW_THIS_WORKS) }</h2></summary>
            <div class="topics">{ for tabs::front(tab).topics.iter().map(topic) }</div>
        </details>
    }
}
