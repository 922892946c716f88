//! The places where a sheet is drawn: beside the input, under it, and for screen readers.

use yew::prelude::*;

use super::card::{block, card};
use super::help::examples;
use super::rich::rich;
use super::viewer::viewer;
use super::{Env, Same};
use crate::i18n::{Lang, common, excerpt, page, suggest};
use crate::web::browser::{self, Timer};
use crate::web::settings::Tab;
use crate::web::sheet::{Block, Card, Item, OUTPUT, Rich, Sheet};
use crate::web::state::{Intent, LastInput, Viewing};

/// How long the result must stand still before it is read out.
const PAUSE_MS: i32 = 900;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub env: Env,
    pub tab: Tab,
    pub sheet: Option<Same<Sheet>>,
    pub is_empty: bool,
}

#[derive(PartialEq, Properties)]
pub struct AnswerProps {
    pub results: Props,
    pub viewing: Viewing,
    pub last_input: Option<LastInput>,
}

#[component]
pub fn Answer(AnswerProps { results: Props { env, tab, sheet, is_empty }, viewing, last_input }: &AnswerProps) -> Html {
    let blank = Card { title: Rich::fixed(env.say(common::RESULT)), ..Card::default() };
    let result = sheet.as_ref().map_or(&blank, |sheet| &sheet.result);
    let lines = sheet.as_ref().and_then(|sheet| sheet.viewer.as_ref());
    let is_output = |block: &Block| matches!(block, Block::Text { id, .. } | Block::Table { id, .. } if id == OUTPUT);
    let has_output = result.blocks.iter().any(is_output) && !(lines.is_some() && viewing.shows_input);
    html! {
        <section id="result" class="card" tabindex="-1">
            if let Some(lines) = lines { { viewer(result, lines, *viewing, env) } } else { { card(result, env) } }
            if let Some(last_input) = last_input { { take_over(last_input, env) } }
            if *is_empty {
                <div class="welcome"><p>{ env.say(page::TRY_AN_EXAMPLE) }</p>{ examples(*tab, env) }</div>
            }
            if !has_output { <div id={OUTPUT} class="vacant" /> }
        </section>
    }
}

fn take_over(LastInput { tab, excerpt }: &LastInput, env: &Env) -> Html {
    let tab = *tab;
    let onclick = env.on(move || {
        browser::focus("result");
        Intent::TakeInputOf(tab)
    });
    html! {
        <div class="note">
            <p class="code">{ rich(&excerpt.into(), env) }</p>
            <button type="button" class="primary" {onclick}>{ suggest::use_input_of(env.lang, tab.title()) }</button>
        </div>
    }
}

/// How many findings there are, and their download.
#[component]
pub fn FindingsTotal(Props { env, sheet, .. }: &Props) -> Html {
    let total = sheet.as_ref().and_then(|sheet| sheet.more_findings.as_ref());
    html! { if let Some(total) = total { { block(total, env.say(common::FINDINGS), env) } } }
}

#[component]
pub fn Cards(Props { env, sheet, .. }: &Props) -> Html {
    // A card keeps its elements, and so the focus, when another appears above it.
    let view =
        |content: &Card| html! { <section key={content.identity()} class="card">{ card(content, env) }</section> };
    html! { <div class="cards">{ for sheet.iter().flat_map(|sheet| &sheet.cards).map(view) }</div> }
}

#[component]
pub fn Announcer(Props { env, sheet, .. }: &Props) -> Html {
    let spoken = use_state(String::new);
    let speak = spoken.setter();
    let lang = env.lang;
    use_effect_with(sheet.clone(), move |sheet| {
        let sheet = sheet.clone();
        let timer =
            Timer::after(PAUSE_MS, move || speak.set(sheet.map_or_else(String::new, |sheet| summary(&sheet, lang))));
        move || drop(timer)
    });
    html! { <p class="unseen" role="status">{ &*spoken }</p> }
}

fn summary(Sheet { result, findings, .. }: &Sheet, lang: Lang) -> String {
    let text = result.blocks.iter().find_map(|block| match block {
        Block::Text { listing, .. } if let Some(Item::Text(text)) = listing.items.first() => {
            Some(excerpt(&text.to_visible_string()))
        }
        _ => None,
    });
    let gist =
        result.badge.as_ref().map(|badge| badge.label.clone()).or(text).unwrap_or_else(|| result.subtitle.clone());
    let first = if let Some(Item::Notice(notice)) = findings.items.first() {
        notice.message.to_visible_string()
    } else {
        String::new()
    };
    format!("{} {first}", page::announcement(lang, &gist, findings.total))
}
