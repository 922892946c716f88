//! Several names: the converted list, and a verdict on each.

use std::rc::Rc;

use super::{mark, result_card, with_impostors_marked};
use crate::domain::{Domain, DomainOption, Form, List, Verdict};
use crate::i18n::domain::labels as words;
use crate::i18n::{Describe, Lang, common};
use crate::run::{Run, Tables};
use crate::tool::Request;
use crate::web::compose::Composer;
use crate::web::settings::ViewOption;
use crate::web::sheet::{Block, Card, Cell, Choice, Control, Mark, Rich, Row};

pub fn result(composer: &mut Composer, list: &List, output: &Rc<String>) -> Card {
    let lang = composer.lang;
    let forms = [
        Choice::new(DomainOption::To(None), words::ASCII_FOR_DNS.of(lang)),
        Choice::new(DomainOption::To(Some(Form::Unicode)), words::UNICODE_FOR_PEOPLE.of(lang)),
    ];
    let mut card = result_card(composer)
        .block(Block::Controls(vec![Control::select(words::FORM.of(lang), forms)]))
        .block(composer.text("output", output, Vec::new()));
    let payload = composer.payload("output", output);
    card.buttons = composer.copy_buttons(&payload, "domains.txt");
    if list.invalid == 0 { card } else { card.badge(Mark::Fault, words::left_empty(lang, list.invalid)) }
}

/// A row is worked out from its line when it is drawn, so the list itself holds only the verdicts.
pub fn verdicts(composer: &mut Composer, domain: &Domain, list: List) -> Card {
    let lang = composer.lang;
    let flagged_only = composer.view.flagged_only;
    let is_shown = |verdict: Verdict| if flagged_only { verdict.is_flagged() } else { verdict != Verdict::Blank };
    let lines: Vec<u32> =
        (0..).zip(&list.verdicts).filter(|&(_, &verdict)| is_shown(verdict)).map(|(line, _)| line).collect();

    let card = Card::new(words::NAMES.of(lang)).subtitle(words::tally(lang, &list));
    let columns = [common::LINE, words::TYPED, words::ASCII, words::UNICODE, words::VERDICT, words::WHY];
    let input = composer.input.clone();
    let domain = domain.clone();
    let table = composer.table("names", &columns.map(|heading| heading.of(lang)), lines.len(), move |index| {
        let line = lines[index] as usize;
        row(lang, &domain, line + 1, list.line(&input, line), list.verdicts[line])
    });
    let filter = Control::switch(words::FLAGGED_ONLY.of(lang), ViewOption::FlaggedOnly);
    card.block(Block::Controls(vec![filter])).block(composer.draw(&table)).button(composer.csv(&table))
}

fn row(lang: Lang, domain: &Domain, number: usize, line: &str, verdict: Verdict) -> Row {
    let report = Request::new(domain, line).report(&mut Run::new(Tables::default())).expect("Domain needs no table");
    let (ascii, unicode) = report.details.name.and_then(|name| name.ascii.zip(name.unicode)).unwrap_or_default();
    let why = match report.findings.kept().first() {
        Some(worst) if verdict.is_flagged() => worst.kind.describe(lang),
        _ => String::new(),
    };
    Row::new([
        Cell::prose(number.to_string()),
        Cell::clipped(line),
        Cell::code(ascii),
        Cell::Code(with_impostors_marked(domain, &unicode)),
        Cell::Prose(Rich::marked(&verdict.describe(lang), mark(verdict))),
        Cell::prose(why),
    ])
}
