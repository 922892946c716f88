//! The parameters, which can be edited.

use std::rc::Rc;

use super::paging::paged;
use crate::chars::hidden;
use crate::charset::Charset;
use crate::i18n::url::labels;
use crate::i18n::{Lang, common};
use crate::url::{Edit, Link, Pair, Style};
use crate::web::compose::{Composer, Offer, Product};
use crate::web::sheet::{Action, Button, Card, Cell, Mark, Recipe, Rich, Row};

/// So many bytes fit in a field.
const EDITABLE: usize = 8000;

/// So many bytes of a value are shown as typed, in a narrow column.
const AS_TYPED: usize = 160;

pub fn card(composer: &mut Composer, link: &Rc<Link>) -> Card {
    let lang = composer.lang;
    let add = composer.offer("add-parameter", {
        let link = link.clone();
        move |(), _| Ok(Some(Product::Change(link.added("name", ""))))
    });
    let add = Button::new(labels::ADD.of(lang), Action::Replace(add.recipe(()).into()));
    let card = Card::new(labels::PARAMETERS.of(lang)).button(add);
    let total = link.pairs().count();
    if total == 0 {
        return card.subtitle(labels::NO_PARAMETERS.of(lang));
    }

    let rename = offer(composer, "rename", link, |link, pair, style, name| {
        Product::Change(link.edited(&pair, Edit::Name(name, style)))
    });
    let change = offer(composer, "change", link, |link, pair, style, value| {
        Product::Change(link.edited(&pair, Edit::Value(value, style)))
    });
    let remove = offer(composer, "remove", link, |link, pair, _, _| Product::Removal(link.edited(&pair, Edit::Remove)));
    let whole_value = offer(composer, "value", link, |link, pair, _, _| Product::Text(link.param(pair).value));
    let csv = csv_button(composer, link, total);

    let pair_at = pairs(link, total);
    let link = link.clone();
    let columns = [labels::NAME.of(lang), labels::VALUE.of(lang), labels::AS_TYPED.of(lang), ""];
    let table = composer.table("params", &columns, total, move |index| {
        let pair = pair_at(index);
        let start = link.start_of(&pair);
        let param = link.param(pair);
        let style = Style::of(&param);
        let recipe = |offer: &Offer<Style>| offer.recipe_at(start, style);

        let raw = param.raw_value.map_or_else(|| bare_key(lang), |raw| Rich::clipped_at(AS_TYPED, raw, &[]));
        let mut buttons = vec![Button::new(labels::REMOVE.of(lang), Action::Replace(recipe(&remove).into()))];
        if !fits_a_field(&param.value) {
            buttons.insert(0, Button::new(common::COPY.of(lang), Action::Copy(recipe(&whole_value).into())));
        }
        Row::new([
            field(labels::name_of(lang, index + 1), param.name, recipe(&rename)),
            field(labels::value_of(lang, index + 1), param.value, recipe(&change)),
            Cell::Code(raw.and(guess(lang, legacy(param.charset)))),
            Cell::Buttons(buttons),
        ])
    });
    card.button(csv).subtitle(labels::EDIT_HINT.of(lang)).block(composer.draw(&table))
}

/// Offers something that is made from the parameter which a recipe names, and from what was typed.
fn offer(
    composer: &mut Composer,
    name: &str,
    link: &Rc<Link>,
    make: fn(&Link, Pair, Style, &str) -> Product,
) -> Offer<Style> {
    let link = link.clone();
    composer.offer(name, move |style, recipe| {
        let pair = recipe.item.and_then(|item| link.pair_at(item.offset));
        Ok(pair.map(|pair| make(&link, pair, style, &recipe.typed)))
    })
}

/// The file gives the charset a column of its own, so that the others hold nothing but the user's text.
fn csv_button(composer: &mut Composer, link: &Rc<Link>, total: usize) -> Button {
    let lang = composer.lang;
    let pair_at = pairs(link, total);
    let link = link.clone();
    let columns = [labels::NAME, labels::VALUE, labels::AS_TYPED, common::CHARSET].map(|column| column.of(lang));
    let table = composer.table("params", &columns, total, move |index| {
        let param = link.param(pair_at(index));
        Row::new([
            Cell::clipped(&param.name),
            Cell::clipped(&param.value),
            param.raw_value.map_or_else(|| Cell::Code(bare_key(lang)), Cell::clipped),
            Cell::prose(legacy(param.charset).map_or_else(|| "UTF-8".into(), |charset| guess_label(lang, charset))),
        ])
    });
    composer.csv(&table)
}

fn pairs(link: &Rc<Link>, total: usize) -> impl Fn(usize) -> Pair + use<> {
    paged(link, total, |link, first| Box::new(link.pairs().skip(first)))
}

fn bare_key(lang: Lang) -> Rich {
    Rich::marked(labels::BARE_KEY.of(lang), Mark::Muted)
}

fn legacy(charset: Charset) -> Option<Charset> {
    (charset != Charset::UTF_8).then_some(charset)
}

/// A text field would drop line ends and hide what is invisible.
fn fits_a_field(text: &str) -> bool {
    text.len() <= EDITABLE && !text.contains('\n') && hidden(text).all(|(_, c)| c.is_whitespace() && !c.is_control())
}

fn field(label: String, value: String, edit: Recipe) -> Cell {
    if fits_a_field(&value) {
        Cell::Field { label, value, edit, keeps: None }
    } else {
        Cell::Code(Rich::clipped(&value, &[]))
    }
}

/// The note beside a text that was read in a legacy charset.
pub fn guess(lang: Lang, charset: Option<Charset>) -> Rich {
    let marked = |charset| Rich::from(" ").and(Rich::marked(&guess_label(lang, charset), Mark::Guessed));
    charset.map_or_else(Rich::default, marked)
}

fn guess_label(lang: Lang, charset: Charset) -> String {
    labels::read_as(lang, common::charset_label(charset.name()))
}
