//! Examples, and "How this works".

use yew::prelude::*;

use super::Env;
use crate::i18n::page;
use crate::web::page::{Event, Input, browser};
use crate::web::settings::Key;
use crate::web::tabs::{Example, Tab, Topic};

fn example_button(
    tab: Tab,
    label: &'static str,
    text: &'static str,
    settings: &'static [(Key, &str)],
    env: &Env,
) -> Html {
    let onclick = env.on(move || {
        _ = browser::element::<web_sys::HtmlElement>("result").map(|result| result.focus());
        browser::window().scroll_to_with_x_and_y(0.0, 0.0);
        Event::Load(tab, Input::typed(text), settings.iter().map(|&(key, value)| (key, value.into())).collect())
    });
    html! { <button type="button" {onclick}>{ label }</button> }
}

pub fn examples(tab: Tab, env: &Env) -> Html {
    let button =
        |Example { label, text, settings }: &'static Example| example_button(tab, env.say(*label), text, settings, env);
    html! { <div class="buttons examples">{ for tab.front().examples.iter().map(button) }</div> }
}

pub fn how_this_works(tab: Tab, env: &Env) -> Html {
    let topic = |Topic { title, body, text, settings }: &'static Topic| {
        html! {
            <div>
                <h3>{ env.say(*title) }</h3>
                <p>{ env.say(*body) }</p>
                { example_button(tab, env.say(page::TRY_IT), text, settings, env) }
            </div>
        }
    };
    html! {
        <details class="card help">
            <summary><h2>{ env.say(page::HOW_THIS_WORKS) }</h2></summary>
            <div class="topics">{ for tab.front().topics.iter().map(topic) }</div>
        </details>
    }
}
