//! The result for one name: both of its forms.

use std::rc::Rc;

use super::{mark, result_card, with_impostors_marked};
use crate::domain::{Converter, Domain, Form, Name, Verdict};
use crate::i18n::domain::labels as words;
use crate::i18n::{Describe, Phrase, common};
use crate::web::compose::Composer;
use crate::web::sheet::{Action, Block, Button, Card, Cell, Mark, Rich, Row};

pub fn result(composer: &mut Composer, domain: &Domain, name: &Name, verdict: Verdict) -> Card {
    let (Some(ascii), Some(unicode), false) = (&name.ascii, &name.unicode, verdict == Verdict::Invalid) else {
        return no_result(composer, verdict);
    };
    let lang = composer.lang;
    let columns = [words::FORM.of(lang), words::NAME.of(lang), ""];
    let mut row = |id, form: Phrase, text: &String, shown: Rich, primary| {
        let payload = composer.payload(id, &Rc::new(text.clone()));
        let copy = Button { label: common::COPY.of(lang).into(), action: Action::Copy(payload), primary };
        Row::new([Cell::prose(form.of(lang)), Cell::Code(shown), Cell::Buttons(vec![copy])])
    };
    if name.ip_address.is_some() {
        let rows = vec![row("ascii", words::IP_ADDRESS, ascii, ascii.into(), true)];
        return result_card(composer).block(composer.rows("output", &columns, rows));
    }

    let wants_ascii = name.wanted_form() == Form::Ascii;
    let mut rows = vec![
        row("ascii", words::ASCII_FOR_DNS, ascii, ascii.into(), wants_ascii),
        row(
            "unicode",
            words::UNICODE_FOR_PEOPLE,
            unicode,
            with_impostors_marked(&Converter::new(domain), unicode),
            !wants_ascii,
        ),
    ];
    if let Some(old) = &name.idna2003 {
        rows.push(row("idna2003", words::IDNA2003, old, Rich::marked(old, Mark::Differs), false));
    }
    let card = result_card(composer)
        .badge(mark(verdict), verdict.describe(lang))
        .block(composer.rows("output", &columns, rows));
    if ascii == unicode {
        return card;
    }
    card.block(Block::note(words::address_bar(lang, name.chromium_shows_ascii, name.firefox_shows_ascii)))
}

pub fn no_result(composer: &mut Composer, verdict: Verdict) -> Card {
    let card = result_card(composer).block(composer.text("output", &Default::default(), Vec::new()));
    if verdict != Verdict::Invalid {
        return card;
    }
    card.badge(mark(verdict), verdict.describe(composer.lang)).block(Block::note(composer.say(words::NOT_CONVERTED)))
}
