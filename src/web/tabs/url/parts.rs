//! The URL as typed with its parts in colours, and a row for each part.

use std::rc::Rc;

use super::paging::paged;
use super::params::guess;
use crate::i18n::url::labels;
use crate::i18n::{Describe, common};
use crate::url::{Link, Part, PartKind};
use crate::web::compose::{Composer, Product};
use crate::web::settings::Tab;
use crate::web::sheet::{Action, Button, Card, Cell, Mark, Marked, Rich, Row};
use crate::web::tabs::shared::open_in;

/// So many parts are marked in the URL as typed.
const MARKED_PARTS: usize = 1000;

pub fn card(composer: &mut Composer, link: &Rc<Link>) -> Card {
    let lang = composer.lang;
    let input = composer.input.clone();
    let mark = |(part, index): (Part, u32)| Marked { link: Some(index), ..Marked::new(part.span, hue(part.kind)) };
    let typed = composer.text("typed", &input, named(link).zip(0..).take(MARKED_PARTS).map(mark).collect());

    let whole_part = composer.offer("part", {
        let link = link.clone();
        move |(), recipe| {
            let part = recipe.item.and_then(|item| named(&link).find(|part| part.span.start == item.offset));
            Ok(part.map(|part| Product::Text(link.decode(&part, usize::MAX).text)))
        }
    });
    let total = named(link).count();
    let part_at = paged(link, total, |link, first| Box::new(named(link).skip(first)));
    let link = link.clone();
    let columns = [labels::PART.of(lang), labels::AS_TYPED.of(lang), labels::DECODED.of(lang), ""];
    let table = composer.table("parts", &columns, total, move |index| {
        let part = part_at(index);
        let raw = &input[part.span.clone()];
        // An escape has up to six bytes for each that it stands for.
        let decoded = link.decode(&part, 7 * Rich::CLIP);
        let mut buttons = Vec::new();
        if part.kind == PartKind::Host && raw.len() <= Rich::CLIP {
            buttons.push(open_in(lang, Tab::Domain, raw));
        } else if decoded.text.len() > Rich::CLIP {
            let whole = whole_part.recipe_at(part.span.start, ());
            buttons.push(Button::new(common::COPY.of(lang), Action::Copy(whole.into())));
        }
        // The values of a query may differ in charset, and are named one by one among the parameters.
        let charset = if part.kind == PartKind::Query { None } else { decoded.legacy_charset };
        let cells = [
            Cell::Prose(Rich::marked(&part.kind.describe(lang), hue(part.kind))),
            Cell::Code(Rich::clipped(raw, &[])),
            Cell::Code(Rich::clipped(&decoded.text, &[]).and(guess(lang, charset))),
            Cell::Buttons(buttons),
        ];
        Row { link: Some(index as u32), ..Row::new(cells) }
    });
    Card::new(labels::PARTS.of(lang)).block(typed).block(composer.draw(&table))
}

/// The parts without the delimiters between them.
fn named(link: &Link) -> impl Iterator<Item = Part> {
    link.parts().filter(|part| part.kind != PartKind::Other)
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
