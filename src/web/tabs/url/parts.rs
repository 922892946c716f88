//! A row for each part of the URL. The parameters have a table of their own.

use std::rc::Rc;

use super::opened::{self, Opened};
use super::paging::paged;
use super::result::hue;
use crate::i18n::url::labels;
use crate::i18n::{Describe, Lang, common};
use crate::url::{Link, MAX_OPENED_VALUES, Part, PartKind};
use crate::web::compose::{Composer, Product};
use crate::web::settings::Tab;
use crate::web::sheet::{Action, Block, Button, Card, Cell, Mark, Rich, Row};
use crate::web::tabs::links::host::host;
use crate::web::tabs::shared::open_in;

pub fn card(composer: &mut Composer, link: &Rc<Link>) -> Option<Card> {
    let lang = composer.lang;
    let total = listed(link).count();
    if total == 0 {
        return None;
    }
    let whole_part = composer.offer("part", {
        let link = link.clone();
        move |(), recipe| {
            let part = recipe.item.and_then(|item| listed(&link).find(|part| part.span.start == item.offset));
            Ok(part.map(|part| Product::Text(link.decode(&part, usize::MAX).text)))
        }
    });
    let inside = inside(composer, link);
    let part_at = paged(link, total, |link, first| Box::new(listed(link).skip(first)));
    let link = link.clone();
    let columns = [labels::PART.of(lang), labels::DECODED.of(lang), labels::AS_TYPED.of(lang), ""];
    let table = composer.table("parts", &columns, total, move |index| {
        let part = part_at(index);
        let raw = &link.input()[part.span.clone()];
        // An escape has up to six bytes for each that it stands for.
        let decoded = link.decode(&part, 7 * Rich::CLIP);
        let mut buttons = Vec::new();
        if part.kind == PartKind::Host && raw.len() <= Rich::CLIP {
            buttons.push(open_in(lang, Tab::Domain, raw));
        } else if decoded.text.len() > Rich::CLIP {
            let whole = whole_part.recipe_at(part.span.start, ());
            buttons.push(Button::new(common::COPY.of(lang), Action::Copy(whole.into())));
        }
        let typed = if raw == decoded.text { Rich::default() } else { Rich::clipped(raw, &[]) };
        Row::new([
            Cell::Prose(Rich::marked(&part.kind.describe(lang), hue(part.kind))),
            Cell::Code(if part.kind == PartKind::Host {
                host(&decoded.text)
            } else {
                Rich::clipped(&decoded.text, &[])
            }),
            Cell::Code(
                typed.and(decoded.legacy_charset.map(|charset| guess(lang, charset.name())).unwrap_or_default()),
            ),
            Cell::Buttons(buttons),
        ])
    });
    let mut card = Card::new(labels::PARTS.of(lang)).block(composer.draw(&table));
    card.blocks.extend(inside);
    Some(card)
}

fn listed(link: &Link) -> impl Iterator<Item = Part> {
    link.parts().filter(|part| part.kind != PartKind::Other && !link.is_parameters(part))
}

/// What the segments of the path and the fragment hold.
fn inside(composer: &mut Composer, link: &Link) -> Option<Block> {
    let lang = composer.lang;
    let in_part = |part: Part| Some(Opened::all(lang, &part.kind.describe(lang), link.inside(&part)?));
    let opened: Vec<_> = link.parts().take(MAX_OPENED_VALUES).filter_map(in_part).flatten().collect();
    (!opened.is_empty()).then(|| opened::table(composer, "in-parts", opened))
}

fn guess(lang: Lang, charset: &str) -> Rich {
    Rich::from(" ").and(Rich::marked(&labels::read_as(lang, common::charset_label(charset)), Mark::Guessed))
}
