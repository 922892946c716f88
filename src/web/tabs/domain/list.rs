//! Several names: the converted list, and a verdict on each.

use std::rc::Rc;

use super::{mark, result_card, with_impostors_marked};
use crate::domain::list::Line;
use crate::domain::{Converter, Domain, DomainOption, Entry, Form, List, Verdict};
use crate::i18n::domain::labels as words;
use crate::i18n::{Describe, Lang, common};
use crate::web::compose::Composer;
use crate::web::settings::ViewOption;
use crate::web::sheet::{Block, Card, Cell, Choice, Control, Mark, Rich, Row};

/// A row tells so many of its findings, the worst first. A line of garbage can have hundreds.
const MAX_NOTES: usize = 4;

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
    let has_flagged = list.lines.iter().any(|line| line.verdict.is_flagged());
    let flagged_only = has_flagged && composer.view.flagged_only;
    let is_shown = |verdict: Verdict| if flagged_only { verdict.is_flagged() } else { verdict != Verdict::Blank };
    let shown: Vec<u32> =
        (0..).zip(&list.lines).filter(|(_, line)| is_shown(line.verdict)).map(|(index, _)| index).collect();

    let mut card = Card::new(words::NAMES.of(lang)).subtitle(words::tally(lang, &list));
    if has_flagged {
        card =
            card.block(Block::Controls(vec![Control::switch(words::FLAGGED_ONLY.of(lang), ViewOption::FlaggedOnly)]));
    }
    let columns = [common::LINE, words::TYPED, words::ASCII, words::UNICODE, words::VERDICT, words::NOTES];
    let input = composer.input.clone();
    let converter = Converter::new(domain);
    let table = composer.table("names", &columns.map(|heading| heading.of(lang)), shown.len(), move |row_index| {
        let index = shown[row_index] as usize;
        row(lang, &converter, &input, index + 1, list.lines[index])
    });
    card.block(composer.draw(&table)).button(composer.csv(&table))
}

fn row(lang: Lang, converter: &Converter, input: &str, number: usize, line: Line) -> Row {
    let text = line.text(input);
    let Entry { ascii, unicode, findings } = converter.entry(text);
    let repeats = line.repeats.map(|first| words::repeats(lang, first.get() as usize));
    let notes: Vec<_> = findings.kinds().take(MAX_NOTES).map(|issue| issue.describe(lang)).chain(repeats).collect();
    let unicode = match line.verdict {
        Verdict::Lookalike => with_impostors_marked(converter, &unicode),
        _ => unicode.into(),
    };
    Row::new([
        Cell::prose(number.to_string()),
        Cell::clipped(text),
        Cell::code(ascii),
        Cell::Code(unicode),
        Cell::Prose(Rich::marked(&line.verdict.describe(lang), mark(line.verdict))),
        Cell::prose(notes.join(" ")),
    ])
}
