//! The result for one name: both of its forms.

use super::{mark, result_card, with_impostors_marked};
use crate::domain::{Domain, Name, Verdict};
use crate::i18n::domain::labels as words;
use crate::i18n::{Describe, Phrase, common};
use crate::web::engine::Composer;
use crate::web::sheet::{Action, Block, Button, Card, Cell, Mark, Rich, Row};

pub fn result(composer: &mut Composer, domain: &Domain, name: &Name, verdict: Verdict) -> Card {
    let (Some(ascii), Some(unicode), false) = (&name.ascii, &name.unicode, verdict == Verdict::Invalid) else {
        return no_result(composer, verdict);
    };
    let lang = composer.lang;
    let copy = |text: &str| Button::new(common::COPY.of(lang), Action::Copy(text.into()));
    let row = |form: Phrase, text: Rich, copy| {
        Row::new([Cell::prose(form.of(lang)), Cell::Code(text), Cell::Buttons(vec![copy])])
    };
    let columns = [words::FORM.of(lang), words::NAME.of(lang), ""];
    if name.ip_address.is_some() {
        let rows = vec![row(words::IP_ADDRESS, ascii.into(), copy(ascii).primary())];
        return result_card(composer).block(composer.rows("output", &columns, rows));
    }

    // The form that was not typed is the one that the user came for.
    let wants_unicode = ascii != unicode && name.labels.iter().all(|label| label.typed.is_ascii());
    let (copy_ascii, copy_unicode) =
        if wants_unicode { (copy(ascii), copy(unicode).primary()) } else { (copy(ascii).primary(), copy(unicode)) };
    let mut rows = vec![
        row(words::ASCII_FOR_DNS, ascii.into(), copy_ascii),
        row(words::UNICODE_FOR_PEOPLE, with_impostors_marked(domain, unicode), copy_unicode),
    ];
    rows.extend(name.idna2003.as_ref().map(|old| row(words::IDNA2003, Rich::marked(old, Mark::Differs), copy(old))));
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
