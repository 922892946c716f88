//! Parts that more than one tab has.

use crate::chars::Cleaning;
use crate::charset::Charset;
use crate::i18n::percent::{self as words, labels};
use crate::i18n::{Lang, Phrase, code_point, common, hex, number, page};
use crate::percent::Replacement;
use crate::web::compose::Composer;
use crate::web::settings::{Setting, Tab};
use crate::web::sheet::{Action, Button, Card, Cell, Choice, Payload, Rich, Row};

/// Characters are marked one by one in an input of up to this many bytes.
pub const MARKED_INPUT: usize = 8 << 10;

/// `12 characters · 16 bytes`, or only the first if they are the same.
pub fn size(lang: Lang, text: &str) -> String {
    match text.chars().count() {
        count if count == text.len() => common::characters(lang, count),
        count => format!("{} · {}", common::characters(lang, count), common::bytes(lang, text.len())),
    }
}

/// A button that opens a text in another tab.
pub fn open_in(lang: Lang, tab: Tab, text: impl Into<Payload>) -> Button {
    Button::new(page::open_in(lang, tab.title()), Action::send(tab, text))
}

/// A choice for each charset that a URL can be in.
pub fn charset_choices<O: Into<Setting>>(lang: Lang, option: fn(Charset) -> O) -> Vec<Choice> {
    Choice::charsets(lang, Charset::for_urls(), option)
}

pub fn cleaning_label(cleaning: Cleaning) -> Phrase {
    match cleaning {
        Cleaning::RemoveHidden => common::REMOVE_HIDDEN,
        Cleaning::Compose => common::COMPOSE,
    }
}

/// The mapping table of Encode or, read the other way, of Decode.
pub fn mapping_card(composer: &mut Composer, tab: Tab, mapping: &[Replacement]) -> Card {
    let lang = composer.lang;
    let order = if tab == Tab::Encode { [0, 1, 2, 3, 4, 5] } else { [3, 2, 1, 0, 4, 5] };
    let columns = [common::CHARACTER, common::CODE_POINT, common::BYTES, labels::ESCAPE, common::COUNT, labels::REASON];
    let total = mapping.len();
    let mapping = mapping.to_vec();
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
