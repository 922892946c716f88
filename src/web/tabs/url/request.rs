//! What a request has beside its parameters: a body that is no form, and its headers.

use std::rc::Rc;

use super::opened::{Copies, Opened};
use crate::i18n::url::labels;
use crate::i18n::{Describe, common};
use crate::url::{Inside, MAX_OPENED_VALUES, Request};
use crate::web::compose::Composer;
use crate::web::sheet::{Action, Button, Card, Cell, Row};

pub fn body(composer: &mut Composer, request: &Request) -> Option<Card> {
    let lang = composer.lang;
    let body = request.body.as_deref()?;
    let mut card = Card::new(labels::BODY.of(lang));
    let mut members = Vec::new();
    let text = Rc::new(match Inside::of("", body).filter(|inside| !inside.text.is_empty()) {
        Some(inside) => {
            card = card.subtitle(inside.describe(lang));
            members.extend(inside.inside.into_iter().flat_map(|member| Opened::all(lang, "", member)));
            inside.text
        }
        None => body.to_owned(),
    });
    let copy = Button::new(common::COPY.of(lang), Action::Copy(composer.payload("body", &text)));
    let card = card.button(copy).block(composer.text("body", &text, Vec::new()));
    Some(if members.is_empty() { card } else { card.block(super::opened::table(composer, "in-body", members)) })
}

/// Most are the browser's own, so they are folded away unless one holds something.
pub fn headers(composer: &mut Composer, request: &Request) -> Option<Card> {
    let lang = composer.lang;
    if request.headers.is_empty() {
        return None;
    }
    let copies = Copies::new(composer, "headers");
    let mut rows = Vec::new();
    for (index, (name, value)) in request.headers.iter().enumerate() {
        rows.push(Row::new([Cell::clipped(name), Cell::clipped(value), Cell::Buttons(Vec::new())]));
        let inside = (index < MAX_OPENED_VALUES).then(|| Inside::of(name, value)).flatten();
        for opened in inside.into_iter().flat_map(|inside| Opened::all(lang, "", inside)) {
            rows.extend(opened.rows(lang, 1, 3, copies.action(&opened.text)));
        }
    }
    let holds_nothing = rows.len() == request.headers.len();
    let card = Card::new(labels::HEADERS.of(lang)).subtitle(request.method.clone().unwrap_or_default());
    let card = card.block(composer.rows("headers", &[labels::NAME.of(lang), labels::VALUE.of(lang), ""], rows));
    Some(if holds_nothing { card.folded() } else { card })
}
