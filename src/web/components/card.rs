use yew::prelude::*;

use super::Env;
use super::control::{buttons, controls};
use super::listing::{ListingView, Shape};
use super::rich::rich;
use crate::web::sheet::{Block, Card};
use crate::web::state::Intent;

/// The inside of a card: its heading and its blocks.
pub fn card(card: &Card, env: &Env) -> Html {
    let label: String = card.title.0.iter().map(|fragment| fragment.text.as_str()).collect();
    // A field must keep its element, and so the focus, when a note appears beside it.
    let keyed = |(index, part): (usize, &Block)| {
        let key = match part {
            Block::Text { id, .. } | Block::Table { id, .. } => id.clone(),
            Block::Controls(controls) => controls.iter().map(|control| control.name()).collect(),
            Block::Note(..) => index.to_string(),
        };
        html! { <key={key}>{ block(part, &label, env) }</> }
    };
    let identity = card.identity();
    let is_open = !card.folds || env.unfolded.contains(&identity);
    html! {
        <>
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
                if is_open { { buttons(&card.buttons, env) } }
            </header>
            if is_open { { card.blocks.iter().enumerate().map(keyed).collect::<Html>() } }
        </>
    }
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
