//! The tables of parameters: the URL's own, which can be edited, and a request's form and cookies.

mod charset;
mod edits;
mod rows;

use std::rc::Rc;

use edits::Edits;
use rows::Rows;

use super::opened::Copies;
use super::paging::paged;
use crate::charset::Charset;
use crate::i18n::url::labels;
use crate::i18n::{Phrase, common};
use crate::url::{Link, MAX_OPENED_VALUES, Pair};
use crate::web::compose::{Composer, Product};
use crate::web::sheet::{Action, Button, Card, Cell, Row};

/// The parameters of one table, from an index on.
type PairsFrom = fn(&Link, usize) -> Box<dyn Iterator<Item = Pair> + '_>;

pub fn of_url(composer: &mut Composer, link: &Rc<Link>) -> Card {
    let lang = composer.lang;
    let mut card = Card::new(labels::PARAMETERS.of(lang));
    let mut edits = None;
    if link.can_be_edited() {
        let add = composer.offer("add-parameter", {
            let link = link.clone();
            move |(), _| Ok(link.added("name", "").map(Product::Change))
        });
        card = card.button(Button::new(labels::ADD.of(lang), Action::Replace(add.recipe(()).into())));
        card = card.subtitle(labels::EDIT_HINT.of(lang));
        edits = Some(Edits::offer(composer, link));
    }
    if link.pairs().next().is_none() {
        return card.subtitle(labels::NO_PARAMETERS.of(lang));
    }
    with_table(composer, card, "params", link, edits, |link, first| Box::new(link.pairs().skip(first)))
}

pub fn of_request(composer: &mut Composer, link: &Rc<Link>) -> Vec<Card> {
    let tables: [(Phrase, &str, PairsFrom); 2] = [
        (labels::FORM, "form", |link, first| {
            Box::new(link.request.iter().flat_map(|request| request.form_pairs()).skip(first))
        }),
        (labels::COOKIES, "cookies", |link, first| {
            Box::new(link.request.iter().flat_map(|request| request.cookie_pairs()).skip(first))
        }),
    ];
    let filled = tables.into_iter().filter(|(_, _, pairs)| pairs(link, 0).next().is_some());
    filled
        .map(|(title, id, pairs)| with_table(composer, Card::new(composer.say(title)), id, link, None, pairs))
        .collect()
}

/// The first parameters are opened, and so have any number of rows. The others have one each, made when it is drawn.
fn with_table(
    composer: &mut Composer,
    mut card: Card,
    id: &'static str,
    link: &Rc<Link>,
    edits: Option<Edits>,
    pairs: PairsFrom,
) -> Card {
    let lang = composer.lang;
    let total = pairs(link, 0).count();
    let rows = Rows::new(lang, link, edits, Copies::new(composer, id), composer.view.selected);
    let (opened, menu) = rows.opened(pairs(link, 0).take(MAX_OPENED_VALUES));
    card.blocks.extend(menu);

    let pair_at = paged(link, total, pairs);
    let closed = total.saturating_sub(MAX_OPENED_VALUES);
    let columns = [labels::NAME.of(lang), labels::VALUE.of(lang), labels::AS_TYPED.of(lang), ""];
    let table = composer.table(id, &columns, opened.len() + closed, move |row| {
        opened.get(row).cloned().unwrap_or_else(|| {
            let index = row - opened.len() + MAX_OPENED_VALUES;
            rows.closed(&pair_at(index), index)
        })
    });
    card.button(csv_button(composer, id, link, total, pairs)).block(composer.draw(&table))
}

/// The file gives the charset a column of its own, so that the others hold nothing but the user's text.
fn csv_button(composer: &mut Composer, id: &'static str, link: &Rc<Link>, total: usize, pairs: PairsFrom) -> Button {
    let lang = composer.lang;
    let pair_at = paged(link, total, pairs);
    let link = link.clone();
    let columns = [labels::NAME, labels::VALUE, labels::AS_TYPED, common::CHARSET].map(|column| column.of(lang));
    let table = composer.table(id, &columns, total, move |index| {
        let param = link.param(&pair_at(index));
        let is_guess =
            param.charset != Charset::UTF_8 && link.own_params().chosen_for(&param.name) != Some(param.charset);
        Row::new([
            Cell::clipped(&param.name),
            Cell::clipped(&param.value),
            Cell::clipped(param.raw_value.unwrap_or(labels::BARE_KEY.of(lang))),
            Cell::prose(charset::label(lang, param.charset, is_guess)),
        ])
    });
    composer.csv(&table)
}
