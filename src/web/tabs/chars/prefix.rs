//! How much of the input fits in a number of bytes.

use std::rc::Rc;

use crate::chars::{Chars, Prefix, PrefixEnd};
use crate::i18n::chars::labels;
use crate::i18n::common;
use crate::web::compose::Composer;
use crate::web::sheet::{Action, Block, Button, Card, Mark};

pub fn card(composer: &mut Composer, tool: &Chars, limit: usize) -> Card {
    let lang = composer.lang;
    let input = composer.input.clone();
    let charset = tool.legacy_charset().unwrap_or_default();
    let Prefix { text, bytes, end } = charset.longest_prefix(&input, limit);

    let size = format!("{} · {}", common::characters(lang, text.chars().count()), common::bytes(lang, bytes));
    let card = Card::new(labels::fits_in(lang, limit, common::charset_label(charset.name()))).subtitle(size);
    let mut card = match end {
        PrefixEnd::WholeText => card.badge(Mark::Certain, labels::ALL_FITS.of(lang)),
        PrefixEnd::Limit => card.badge(Mark::Differs, labels::TOO_LONG.of(lang)),
        PrefixEnd::Unmappable(c) => card
            .badge(Mark::Fault, labels::CANNOT_STORE.of(lang))
            .block(Block::note(labels::stops_before(lang, c, charset.name()))),
    };
    if text.is_empty() {
        return card;
    }
    let text = Rc::new(text.to_owned());
    let payload = composer.payload("prefix", &text);
    card.buttons.push(Button::new(common::COPY.of(lang), Action::Copy(payload)));
    card.block(composer.text("prefix", &text, Vec::new()))
}
