//! The parameters, which can be edited, and the parts.

use std::cell::RefCell;
use std::rc::Rc;

use crate::chars::hidden;
use crate::charset::Charset;
use crate::i18n::url::labels;
use crate::i18n::{Describe, Lang, common};
use crate::url::{Edit, Link, Part, PartKind};
use crate::web::engine::Composer;
use crate::web::sheet::{Action, Button, Card, Cell, Kept, Mark, Marked, Rich, Row};
use crate::web::tabs::{Tab, open_in};

/// So many bytes of a text are shown in a cell.
const SHOWN: usize = 2000;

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

    let (link, pair_at) = (link.clone(), paged(link, total, |link, first| Box::new(link.pairs().skip(first))));
    let columns = [labels::NAME.of(lang), labels::VALUE.of(lang), labels::AS_TYPED.of(lang), ""];
    let table = composer.table("params", &columns, total, move |index| {
        let param = link.param(pair_at(index));
        let raw = param
            .raw_value
            .map_or_else(|| Rich::marked(labels::BARE_KEY.of(lang), Mark::Muted), |raw| clipped(raw, &[]));
        let value_label = labels::value_of(lang, index + 1);
        Row::new([
            field(labels::name_of(lang, index + 1), param.name, rename.at(index)),
            field(value_label, param.value, change.at(index)),
            Cell::Code(raw.and(guess(lang, Some(param.charset).filter(|&charset| charset != Charset::UTF_8)))),
            Cell::Buttons(vec![Button::new(labels::REMOVE.of(lang), Action::Replace(remove.at(index).into()))]),
        ])
    });
    card.buttons.push(composer.csv(&table));
    card.subtitle(labels::EDIT_HINT.of(lang)).block(composer.draw(&table))
}

/// A text field would drop line ends and hide what is invisible, so such a text is only shown.
fn field(label: String, value: String, edit: Kept) -> Cell {
    match value.len() > 4 * SHOWN
        || value.contains('\n')
        || hidden(&value).any(|(_, c)| !c.is_whitespace() || c.is_control())
    {
        true => Cell::Code(clipped(&value, &[])),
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

    let (link, part_at) = (link.clone(), paged(link, total, |link, first| Box::new(named(link).skip(first))));
    let columns = [labels::PART.of(lang), labels::AS_TYPED.of(lang), labels::DECODED.of(lang), ""];
    let table = composer.table("parts", &columns, total, move |index| {
        let part = part_at(index);
        let (raw, decoded) = (&input[part.span.clone()], link.decode(&part));
        let more =
            (part.kind == PartKind::Host && raw.len() <= SHOWN).then(|| open_in(lang, Action::send(Tab::Domain, raw)));
        // The values of a query may differ in charset, and are named one by one above.
        let charset = decoded.legacy_charset.filter(|_| part.kind != PartKind::Query);
        let cells = [
            Cell::Prose(Rich::marked(&part.kind.describe(lang), hue(part.kind))),
            Cell::Code(clipped(raw, &[])),
            Cell::Code(clipped(&decoded.text, &[]).and(guess(lang, charset))),
            Cell::Buttons(Vec::from_iter(more)),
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
    let label = |charset: Charset| labels::read_as(lang, common::charset_label(charset.name()));
    charset.map_or_else(Rich::default, |charset| Rich::from(" ").and(Rich::marked(&label(charset), Mark::Guessed)))
}

pub fn clipped(text: &str, marks: &[Marked]) -> Rich {
    let end = text.floor_char_boundary(SHOWN);
    Rich::window(text, 0..end, marks).and(if end < text.len() { "…" } else { "" })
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
