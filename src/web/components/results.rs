//! The places where a sheet is drawn: beside the input, under it, and for screen readers.

use yew::prelude::*;

use super::card::{block, card};
use super::help::examples;
use super::listing::{ListingView, Shape};
use super::{Env, Same};
use crate::i18n::{Lang, common, excerpt, page};
use crate::web::browser::Timer;
use crate::web::settings::Tab;
use crate::web::sheet::{Block, Card, Item, Rich, Sheet};

/// How long the result must stand still before it is read out.
const PAUSE_MS: i32 = 900;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub env: Env,
    pub tab: Tab,
    pub sheet: Option<Same<Sheet>>,
    pub is_empty: bool,
}

#[component]
pub fn Answer(Props { env, tab, sheet, is_empty }: &Props) -> Html {
    let blank = Card { title: Rich::fixed(env.say(common::RESULT)), ..Card::default() };
    let result = sheet.as_ref().map_or(&blank, |sheet| &sheet.result);
    let has_output = result
        .blocks
        .iter()
        .any(|block| matches!(block, Block::Text { id, .. } | Block::Table { id, .. } if id == "output"));
    html! {
        <section id="result" class="card" tabindex="-1">
            { card(result, env) }
            if *is_empty {
                <div class="welcome"><p>{ env.say(page::TRY_AN_EXAMPLE) }</p>{ examples(*tab, env) }</div>
            }
            if !has_output { <div id="output" class="vacant" /> }
        </section>
    }
}

#[component]
pub fn Findings(Props { env, sheet, .. }: &Props) -> Html {
    let listing = sheet.as_ref().map(|sheet| sheet.findings.clone()).unwrap_or_default();
    let label = env.say(common::FINDINGS);
    html! {
        <>
            <ListingView id="findings" {label} shape={Shape::Findings} {listing} env={env.clone()} />
            if let Some(more) = sheet.as_ref().and_then(|sheet| sheet.more_findings.as_ref()) { { block(more, label, env) } }
        </>
    }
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
