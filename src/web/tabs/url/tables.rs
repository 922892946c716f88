//! The parameters, which can be edited, and the parts.

use std::cell::RefCell;
use std::rc::Rc;

use crate::chars::hidden;
use crate::charset::Charset;
use crate::i18n::url::labels;
use crate::i18n::{Describe, Lang, common};
use crate::url::{Edit, Link, Pair, Part, PartKind};
use crate::web::engine::Composer;
use crate::web::sheet::{Action, Button, Card, Cell, Kept, Mark, Marked, Rich, Row};
use crate::web::tabs::{Tab, open_in};

/// So many bytes fit in a field.
const EDITABLE: usize = 8000;

/// So many bytes of a value are shown as typed, in a narrow column.
const AS_TYPED: usize = 160;

/// So many parts are marked in the URL as typed.
const MARKED_PARTS: usize = 1000;

pub fn params_card(composer: &mut Composer, link: &Rc<Link>) -> Card {
    let (lang, total) = (composer.lang, link.pairs().count());
    let mut keep = |edit: fn(usize, &str) -> Edit| {
        let link = link.clone();
        composer.keep(move |index, typed| link.edited(edit(index, typed)).unwrap_or_else(|| link.input().into()))
    };
    let (rename, change) =
        (keep(|index, name| Edit::Name(index, name)), keep(|index, value| Edit::Value(index, value)));
    let (remove, add) = (keep(|index, _| Edit::Remove(index)), keep(|_, _| Edit::Add { name: "name", value: "" }));
    let mut card =
        Card::new(labels::PARAMETERS.of(lang)).button(Button::new(labels::ADD.of(lang), Action::Replace(add.into())));
    if total == 0 {
        return card.subtitle(labels::NO_PARAMETERS.of(lang));
    }

    card.buttons.push(csv_button(composer, link, total));
    let (source, pair_at) = (link.clone(), pairs(link, total));
    let whole_value = composer.keep(move |index, _| source.param(pair_at(index)).value);
    let (link, pair_at) = (link.clone(), pairs(link, total));
    let columns = [labels::NAME.of(lang), labels::VALUE.of(lang), labels::AS_TYPED.of(lang), ""];
    let table = composer.table("params", &columns, total, move |index| {
        let param = link.param(pair_at(index));
        let raw = param.raw_value.map_or_else(|| bare_key(lang), |raw| Rich::clipped_at(AS_TYPED, raw, &[]));
        let value = field(labels::value_of(lang, index + 1), param.value, change.at(index));
        let copy = matches!(value, Cell::Code(_))
            .then(|| Button::new(common::COPY.of(lang), Action::Copy(whole_value.at(index).into())));
        let remove = Button::new(labels::REMOVE.of(lang), Action::Replace(remove.at(index).into()));
        Row::new([
            field(labels::name_of(lang, index + 1), param.name, rename.at(index)),
            value,
            Cell::Code(raw.and(guess(lang, legacy(param.charset)))),
            Cell::Buttons(copy.into_iter().chain([remove]).collect()),
        ])
    });
    card.subtitle(labels::EDIT_HINT.of(lang)).block(composer.draw(&table))
}

/// The file gives the charset a column of its own, so that the others hold nothing but the user's text.
fn csv_button(composer: &mut Composer, link: &Rc<Link>, total: usize) -> Button {
    let (lang, link, pair_at) = (composer.lang, link.clone(), pairs(link, total));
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

/// A text field would drop line ends and hide what is invisible, so such a text is only shown.
fn field(label: String, value: String, edit: Kept) -> Cell {
    match value.len() > EDITABLE
        || value.contains('\n')
        || hidden(&value).any(|(_, c)| !c.is_whitespace() || c.is_control())
    {
        true => Cell::Code(Rich::clipped(&value, &[])),
        false => Cell::Field { label, value, edit },
    }
}

pub fn parts_card(composer: &mut Composer, link: &Rc<Link>) -> Card {
    fn named(link: &Link) -> impl Iterator<Item = Part> {
        link.parts().filter(|part| part.kind != PartKind::Other)
    }
    let (lang, input, total) = (composer.lang, composer.input.clone(), named(link).count());
    let marks = named(link)
        .zip(0..)
        .take(MARKED_PARTS)
        .map(|(part, index)| Marked { link: Some(index), ..Marked::new(part.span, hue(part.kind)) });
    let typed = composer.text("typed", &input, marks.collect());

    let part_at = Rc::new(paged(link, total, |link, first| Box::new(named(link).skip(first))));
    let (source, source_part) = (link.clone(), part_at.clone());
    let whole_part = composer.keep(move |index, _| source.decode(&source_part(index), usize::MAX).text);
    let link = link.clone();
    let columns = [labels::PART.of(lang), labels::AS_TYPED.of(lang), labels::DECODED.of(lang), ""];
    let table = composer.table("parts", &columns, total, move |index| {
        let part = part_at(index);
        // An escape has up to six bytes for each that it stands for.
        let (raw, decoded) = (&input[part.span.clone()], link.decode(&part, 7 * Rich::CLIP));
        let more = (part.kind == PartKind::Host && raw.len() <= Rich::CLIP)
            .then(|| open_in(lang, Action::send(Tab::Domain, raw)));
        let copy = (decoded.text.len() > Rich::CLIP)
            .then(|| Button::new(common::COPY.of(lang), Action::Copy(whole_part.at(index).into())));
        // The values of a query may differ in charset, and are named one by one above.
        let charset = decoded.legacy_charset.filter(|_| part.kind != PartKind::Query);
        let cells = [
            Cell::Prose(Rich::marked(&part.kind.describe(lang), hue(part.kind))),
            Cell::Code(Rich::clipped(raw, &[])),
            Cell::Code(Rich::clipped(&decoded.text, &[]).and(guess(lang, charset))),
            Cell::Buttons(Vec::from_iter(more.or(copy))),
        ];
        Row { link: Some(index as u32), ..Row::new(cells) }
    });
    Card::new(labels::PARTS.of(lang)).block(typed).block(composer.draw(&table))
}

/// No two neighbours share one, and the host has its own.
fn hue(kind: PartKind) -> Mark {
    match kind {
        PartKind::Host => Mark::PartA,
        PartKind::Scheme | PartKind::Password | PartKind::Segment | PartKind::Fragment => Mark::PartB,
        PartKind::User | PartKind::Port | PartKind::Query => Mark::PartC,
        PartKind::Other => Mark::Plain,
    }
}

fn guess(lang: Lang, charset: Option<Charset>) -> Rich {
    let marked = |charset| Rich::from(" ").and(Rich::marked(&guess_label(lang, charset), Mark::Guessed));
    charset.map_or_else(Rich::default, marked)
}

fn guess_label(lang: Lang, charset: Charset) -> String {
    labels::read_as(lang, common::charset_label(charset.name()))
}

type ItemsFrom<Item> = fn(&Link, usize) -> Box<dyn Iterator<Item = Item> + '_>;

/// Any item of a list that can only be walked, without holding all of it. One page is kept, so a
/// window costs one walk and the whole list a fixed number of them.
fn paged<Item: Clone>(
    link: &Rc<Link>,
    total: usize,
    items_from: ItemsFrom<Item>,
) -> impl Fn(usize) -> Item + use<Item> {
    const PAGES: usize = 32;
    let (link, size, page) = (link.clone(), total.div_ceil(PAGES).max(1024), RefCell::new((usize::MAX, Vec::new())));
    move |index| {
        let mut page = page.borrow_mut();
        if page.0 != index / size {
            *page = (index / size, items_from(&link, index - index % size).take(size).collect());
        }
        page.1[index % size].clone()
    }
}
