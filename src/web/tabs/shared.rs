//! Parts that more than one tab has.

use std::rc::Rc;

use super::Tab;
use crate::chars;
use crate::charset::Charset;
use crate::i18n::percent::{self as words, labels};
use crate::i18n::{Lang, code_point, common, hex, number, page};
use crate::percent::Replacement;
use crate::text::{Finding, Kind};
use crate::web::engine::Composer;
use crate::web::sheet::{Action, Button, Card, Cell, Choice, Rich, Row};

/// Characters are marked one by one in an input of up to this many bytes.
pub const MARKED_INPUT: usize = 8 << 10;

/// `12 characters · 16 bytes`, or only the first if they are the same.
pub fn size(lang: Lang, text: &str) -> String {
    match text.chars().count() {
        count if count == text.len() => common::characters(lang, count),
        count => format!("{} · {}", common::characters(lang, count), common::bytes(lang, text.len())),
    }
}

/// A button for an [`Action::Open`], named after its tab.
pub fn open_in(lang: Lang, action: Action) -> Button {
    let tab = if let Action::Open { tab, .. } = action { tab } else { Tab::default() };
    Button::new(page::open_in(lang, tab.title()), action)
}

/// UTF-8, EUC-KR, and then the others.
pub fn charset_choices() -> impl Iterator<Item = Choice> {
    Charset::NAMES.into_iter().map(|name| Choice::new(name, common::charset_label(name)))
}

/// The one-click fixes for invisible and decomposed characters in the input.
pub fn text_fixes(composer: &mut Composer) -> impl Fn(&Finding) -> Vec<Button> + use<> {
    let lang = composer.lang;
    let (cleaned, composed) = (composer.derive(chars::without_hidden), composer.derive(chars::composed));
    move |finding| {
        let (label, fixed) = match finding.kind {
            Kind::Chars(chars::Issue::Invisible { .. } | chars::Issue::BidiControl { .. }) => {
                (common::REMOVE_HIDDEN, &cleaned)
            }
            Kind::Chars(chars::Issue::Decomposed { .. }) => (common::COMPOSE, &composed),
            _ => return Vec::new(),
        };
        vec![Button::new(label.of(lang), Action::Replace(fixed.clone().into()))]
    }
}

/// The mapping table of Encode or, read the other way, of Decode.
pub fn mapping_card(composer: &mut Composer, tab: Tab, mapping: Vec<Replacement>) -> Card {
    let lang = composer.lang;
    let order = if tab == Tab::Encode { [0, 1, 2, 3, 4, 5] } else { [3, 2, 1, 0, 4, 5] };
    let columns = [common::CHARACTER, common::CODE_POINT, common::BYTES, labels::ESCAPE, common::COUNT, labels::REASON];
    let (total, mapping) = (mapping.len(), Rc::new(mapping));
    let table = composer.table("mapping", &order.map(|column| columns[column].of(lang)), total, move |index| {
        let Replacement { character, bytes, escape, count, reason } = &mapping[index];
        let cells = [
            Cell::Code(Rich::character(*character)),
            Cell::code(code_point(*character)),
            Cell::code(hex(bytes)),
            Cell::code(escape),
            Cell::code(number(*count)),
            Cell::prose(words::reason(*reason, *character).of(lang)),
        ];
        Row { link: Some(u32::from(*character)), ..Row::new(order.map(|column| cells[column].clone())) }
    });
    let card = Card::new(labels::MAPPING.of(lang)).block(composer.draw(&table));
    if total == 0 { card.subtitle(labels::NOTHING_REPLACED.of(lang)) } else { card.button(composer.csv(&table)) }
}
