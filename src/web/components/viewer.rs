//! The result card of a long input: numbered lines, and the switches for how to look at them.

use yew::prelude::*;

use super::Env;
use super::card::{header, keyed_block};
use super::listing::{ListingView, Shape};
use super::reveal::Target;
use crate::i18n::{Phrase, common, page};
use crate::web::sheet::{Block, Card, OUTPUT, Pane, Viewer};
use crate::web::state::{Intent, Viewing};

pub fn viewer(card: &Card, viewer: &Viewer, viewing: Viewing, env: &Env) -> Html {
    let pane = if viewing.shows_input { Some(&viewer.input) } else { viewer.result.as_ref() };
    // The input and the result share one element, so that switching keeps the place.
    let lines = |pane| html! { <key="lines">{ lines(pane, viewing, env) }</> };
    let block = |(index, block): (usize, &Block)| match (block, pane) {
        (Block::Text { id, .. }, Some(pane)) if id == OUTPUT => lines(pane),
        _ => keyed_block(card, index, block, env),
    };
    let blocks: Vec<Html> = if viewing.shows_input {
        vec![lines(&viewer.input)]
    } else {
        card.blocks.iter().enumerate().map(block).collect()
    };
    html! {
        <>
            { header(card, switches(pane, viewing, env), env) }
            { blocks.into_iter().collect::<Html>() }
        </>
    }
}

fn switches(pane: Option<&Pane>, viewing: Viewing, env: &Env) -> Html {
    let switch = |label: Phrase, is_on: bool, then: Viewing| {
        html! { <button type="button" aria-pressed={is_on.to_string()} onclick={env.on(move || Intent::View(then))}>{ env.say(label) }</button> }
    };
    let Viewing { shows_input, flagged_only, wraps, .. } = viewing;
    html! {
        <div class="switches">
            <div class="pair">
                { switch(common::RESULT, !shows_input, Viewing { shows_input: false, ..viewing }) }
                { switch(common::INPUT, shows_input, Viewing { shows_input: true, ..viewing }) }
            </div>
            if pane.is_some_and(|pane| pane.flagged.is_some()) {
                { switch(page::FLAGGED_ONLY, flagged_only, Viewing { flagged_only: !flagged_only, ..viewing }) }
            }
            if pane.is_some_and(|pane| !pane.must_wrap) {
                { switch(page::WRAP, wraps, Viewing { wraps: !wraps, ..viewing }) }
            }
        </div>
    }
}

fn lines(pane: &Pane, viewing: Viewing, env: &Env) -> Html {
    let flagged = pane.flagged.as_ref().filter(|_| viewing.flagged_only);
    let target = viewing.spot.and_then(|spot| {
        let position = if viewing.shows_input { spot.input } else { spot.result? };
        let row = if flagged.is_some() { position.flagged } else { position.all };
        Some(Target { row, along: spot.along, request: viewing.requests })
    });
    let (id, label) = if viewing.shows_input { ("preview", common::INPUT) } else { (OUTPUT, common::RESULT) };
    let shape = Shape::Lines { wraps: viewing.wraps || pane.must_wrap };
    // The place in all lines means nothing among the flagged ones, so those get an element of their own.
    html! {
        <ListingView key={flagged.is_some().to_string()} {id} label={env.say(label)} {shape} {target}
            listing={flagged.unwrap_or(&pane.all).clone()} env={env.clone()} />
    }
}
