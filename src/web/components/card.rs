use yew::prelude::*;

use super::Env;
use super::control::{buttons, controls};
use super::listing::{ListingView, Shape};
use super::rich::rich;
use crate::web::sheet::{Block, Card};
use crate::web::state::Intent;

/// The inside of a card: its heading and its blocks.
pub fn card(card: &Card, env: &Env) -> Html {
    let blocks = card.blocks.iter().enumerate().map(|(index, block)| keyed_block(card, index, block, env));
    html! {
        <>
            { header(card, Html::default(), env) }
            if is_open(card, env) { { blocks.collect::<Html>() } }
        </>
    }
}

fn is_open(card: &Card, env: &Env) -> bool {
    !card.folds || env.unfolded.contains(&card.identity())
}

/// `switches` stand before the card's buttons.
pub fn header(card: &Card, switches: Html, env: &Env) -> Html {
    let identity = card.identity();
    let is_open = is_open(card, env);
    html! {
        <header class={(!is_open).then_some("closed")}>
            <h2>
                if card.folds {
                    <button type="button" class="fold" aria-expanded={is_open.to_string()}
                        onclick={env.on(move || Intent::ToggleFold(identity.clone()))}>{ rich(&card.title, env) }</button>
                } else {
                    { rich(&card.title, env) }
                }
            </h2>
            if let Some(badge) = &card.badge {
                <span class={classes!("badge", <&str>::from(badge.mark))}>{ &badge.label }</span>
            }
            <span class="subtitle">{ &card.subtitle }</span>
            { switches }
            if is_open { { buttons(&card.buttons, env) } }
        </header>
    }
}

/// The key lets a field keep its element, and so the focus, when a note appears beside it.
pub fn keyed_block(card: &Card, index: usize, part: &Block, env: &Env) -> Html {
    let label: String = card.title.0.iter().map(|fragment| fragment.text.as_str()).collect();
    let key = match part {
        Block::Text { id, .. } | Block::Table { id, .. } => id.clone(),
        Block::Controls(controls) => controls.iter().map(|control| control.name()).collect(),
        Block::Note(..) => index.to_string(),
    };
    html! { <key={key}>{ block(part, &label, env) }</> }
}

pub fn block(block: &Block, label: &str, env: &Env) -> Html {
    let (id, shape, listing) = match block {
        Block::Note(text, list) => {
            return html! { <div class="note"><p>{ rich(text, env) }</p>{ buttons(list, env) }</div> };
        }
        Block::Controls(list) => return html! { <div class="controls">{ controls(list, env) }</div> },
        Block::Table { listing, .. } if listing.total == 0 => return Html::default(),
        Block::Table { id, columns, listing } => (id, Shape::Table(columns.as_slice().into()), listing),
        Block::Text { id, listing } => (id, Shape::Text, listing),
    };
    html! { <ListingView id={id.clone()} label={label.to_owned()} {shape} listing={listing.clone()} env={env.clone()} /> }
}
