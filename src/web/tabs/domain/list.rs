//! Several names: the converted list, and a verdict on each.

use std::rc::Rc;

use super::{mark, result_card, with_impostors_marked};
use crate::domain::{Domain, List, Verdict};
use crate::i18n::domain::labels as words;
use crate::i18n::{Describe, Lang, common};
use crate::tool::Request;
use crate::web::engine::{Composer, Words};
use crate::web::settings::Key;
use crate::web::sheet::{Block, Card, Cell, Choice, Control, Mark, Rich, Row};

pub fn result(composer: &mut Composer, list: &List, output: String) -> Card {
    let lang = composer.lang;
    let output = Rc::new(output);
    let choices = vec![
        Choice::new("", words::ASCII_FOR_DNS.of(lang)),
        Choice::new("unicode", words::UNICODE_FOR_PEOPLE.of(lang)),
    ];
    let mut card = result_card(composer)
        .block(Block::Controls(vec![Control::Select { key: Key::To, label: words::FORM.of(lang).into(), choices }]))
        .block(composer.text("output", &output, Vec::new()));
    card.buttons = composer.copy_buttons(&output, "domains.txt");
    if list.invalid == 0 { card } else { card.badge(Mark::Fault, words::left_empty(lang, list.invalid)) }
}

/// A row is worked out from its line when it is drawn, so the list itself holds only the verdicts.
pub fn verdicts(composer: &mut Composer, domain: &Domain, list: List) -> Card {
    let lang = composer.lang;
    let flagged_only = composer.settings.is_on(Key::FlaggedOnly);
    let is_shown = |verdict: Verdict| if flagged_only { verdict.is_flagged() } else { verdict != Verdict::Blank };
    let lines: Vec<u32> =
        (0..).zip(&list.verdicts).filter(|&(_, &verdict)| is_shown(verdict)).map(|(line, _)| line).collect();

    let card = Card::new(words::NAMES.of(lang)).subtitle(words::tally(lang, &list));
    let columns = [common::LINE, words::TYPED, words::ASCII, words::UNICODE, words::VERDICT, words::WHY];
    let (input, in_words, domain) = (composer.input.clone(), composer.words, domain.clone());
    let table = composer.table("names", &columns.map(|heading| heading.of(lang)), lines.len(), move |index| {
        let line = lines[index] as usize;
        row(lang, in_words, &domain, line + 1, list.line(&input, line))
    });
    let filter = Control::Switch { key: Key::FlaggedOnly, label: words::FLAGGED_ONLY.of(lang).into() };
    card.block(Block::Controls(vec![filter])).block(composer.draw(&table)).button(composer.csv(&table))
}

fn row(lang: Lang, in_words: Words, domain: &Domain, number: usize, line: &str) -> Row {
    let report = Request::new(domain, line).run();
    let verdict = Verdict::of(&report.findings);
    let (ascii, unicode) = report.details.name.and_then(|name| name.ascii.zip(name.unicode)).unwrap_or_default();
    let why = report.findings.kept().first().filter(|_| verdict.is_flagged()).map(|worst| in_words(&worst.kind, lang));
    Row::new([
        Cell::prose(number.to_string()),
        Cell::clipped(line),
        Cell::code(ascii),
        Cell::Code(with_impostors_marked(domain, &unicode)),
        Cell::Prose(Rich::marked(&verdict.describe(lang), mark(verdict))),
        Cell::prose(why.unwrap_or_default()),
    ])
}
