//! A line to copy for each language, which gives the same result.

use strum::VariantArray;

use crate::i18n::common;
use crate::i18n::percent::code as words;
use crate::percent::{Code, Encode, Language};
use crate::web::compose::Composer;
use crate::web::sheet::{Action, Block, Button, Card, Cell, Mark, Rich, Row};

pub fn card(composer: &mut Composer, encode: &Encode) -> Card {
    let lang = composer.lang;
    let card = Card::new(words::TITLE.of(lang));
    let code = match Code::new(encode, &composer.input) {
        Ok(code) => code,
        Err(reason) => return card.block(Block::note(words::why_none(lang, reason, encode.charset))),
    };
    let row = |&language: &Language| {
        let (line, buttons) = match code.line(language) {
            Some(line) => {
                (Cell::code(&line), vec![Button::new(common::COPY.of(lang), Action::Copy(line.as_str().into()))])
            }
            None => (Cell::Prose(Rich::marked(words::NO_FUNCTION.of(lang), Mark::Muted)), Vec::new()),
        };
        Row::new([Cell::prose(<&str>::from(language)), line, Cell::Buttons(buttons)])
    };
    let rows = Language::VARIANTS.iter().map(row).collect();
    let columns = [words::LANGUAGE.of(lang), words::CODE.of(lang), ""];
    card.subtitle(words::HINT.of(lang)).block(composer.rows("code", &columns, rows))
}
