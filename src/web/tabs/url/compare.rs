//! Why the input differs from a second URL.

use crate::chars;
use crate::i18n::url::{compare as words, labels};
use crate::i18n::{Describe, Lang};
use crate::run::{Missing, Run};
use crate::url::{Analyze, Cause, Difference, Link};
use crate::web::compose::Composer;
use crate::web::sheet::{Block, Card, Cell, Mark, Marked, Rich, Row};

pub fn card(composer: &mut Composer, tool: &Analyze, link: &Link) -> Result<Option<Card>, Missing> {
    let lang = composer.lang;
    let Some(second) = composer.view.compare_with.as_deref().filter(|url| !url.trim().is_empty()) else {
        return Ok(None);
    };
    // The charsets that were chosen are those of the input's parameters.
    let other = tool.clone().charset(Vec::new()).quietly(&mut Run::new(composer.tables), second)?;
    let card = Card::new(words::COMPARISON.of(lang));
    let Some(comparison) = link.compare(&other) else {
        return Ok(Some(card.block(Block::note(words::NOT_COMPARABLE.of(lang)))));
    };
    if comparison.differences.is_empty() {
        return Ok(Some(card.badge(Mark::Certain, words::SAME.of(lang)).block(Block::note(words::IDENTICAL.of(lang)))));
    }

    let rows = comparison.differences.iter().map(|difference| row(lang, difference)).collect();
    let columns = [labels::PART, words::DIFFERENCE, words::THIS_URL, words::THE_OTHER].map(|column| column.of(lang));
    let card = card.block(composer.rows("url-differences", &columns, rows));
    let mut card = if comparison.is_equivalent() {
        card.badge(Mark::Changed, words::EQUIVALENT.of(lang)).block(Block::note(words::EXACT_MATCH.of(lang)))
    } else {
        card.badge(Mark::Differs, words::DIFFERENT.of(lang))
    };
    let unlisted = comparison.differences_total - comparison.differences.len();
    card.blocks.extend((unlisted > 0).then(|| Block::note(words::more(lang, unlisted))));
    Ok(Some(card))
}

fn row(lang: Lang, difference: &Difference) -> Row {
    let values = [&difference.first, &difference.second].map(Option::as_deref);
    let [first, second] =
        values.map(|value| value.map(|text| &text[..text.floor_char_boundary(Rich::CLIP)]).unwrap_or_default());
    // In two values that are plainly different, marks on what they happen not to share would be noise.
    let mut spans = chars::compare(first, second).differences;
    if difference.cause == Cause::Changed && spans.len() > 2 {
        spans.clear();
    }
    let [first, second] = [0, 1].map(|side| match values[side] {
        None => Cell::Prose(Rich::marked(labels::NO_PARAMETERS.of(lang), Mark::Muted)),
        Some(text) => {
            let differing = spans.iter().map(|spans| spans[side].clone()).filter(|span| !span.is_empty());
            Cell::Code(Rich::clipped(text, &Vec::from_iter(differing.map(|span| Marked::new(span, Mark::Differs)))))
        }
    });
    let mark = if difference.cause.is_spelling() { Mark::Muted } else { Mark::Plain };
    Row::new([
        Cell::prose(words::place(lang, difference)),
        Cell::Prose(Rich::marked(&difference.describe(lang), mark)),
        first,
        second,
    ])
}
