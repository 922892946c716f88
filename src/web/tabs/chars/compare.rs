//! Where the input differs from a second string.

use std::rc::Rc;

use crate::chars::{Comparison, cleaned, compare};
use crate::i18n::chars::labels;
use crate::i18n::{code_point, common, number};
use crate::web::compose::Composer;
use crate::web::settings::ViewOption;
use crate::web::sheet::{Action, Block, Button, Card, Cell, Mark, Marked, Rich, Row};

/// So many code points of one difference are spelled out.
const SPELLED: usize = 12;

pub fn card(composer: &mut Composer) -> Option<Card> {
    let second = composer.view.compare_with.clone()?;
    let (lang, texts) = (composer.lang, [composer.input.clone(), Rc::new(second)]);
    let Comparison { differences, causes } = compare(&texts[0], &texts[1]);
    let card = Card::new(labels::COMPARISON.of(lang));
    if differences.is_empty() {
        return Some(card.badge(Mark::Certain, labels::SAME.of(lang)).block(Block::note(labels::IDENTICAL.of(lang))));
    }
    let mut card =
        card.badge(Mark::Differs, labels::DIFFERENT.of(lang)).block(Block::note(labels::causes(lang, &causes)));
    card.buttons = cleaning_buttons(composer, &texts);
    for (side, id) in ["compared-input", "compared-with"].into_iter().enumerate() {
        let spans = differences.iter().map(|spans| spans[side].clone()).filter(|span| !span.is_empty());
        card.blocks.push(composer.text(id, &texts[side], spans.map(|span| Marked::new(span, Mark::Differs)).collect()));
    }
    let columns = [labels::AT_CODE_POINT, common::INPUT, labels::COMPARE_WITH].map(|column| column.of(lang));
    let table = composer.table("differences", &columns, differences.len(), move |index| {
        let spans = &differences[index];
        let [first, second] = [0, 1].map(|side| match &texts[side][spans[side].clone()] {
            "" => Cell::Prose(Rich::marked(labels::NONE.of(lang), Mark::Muted)),
            part => Cell::Code(spelled(part)),
        });
        Row::new([Cell::prose(number(texts[0][..spans[0].start].chars().count() + 1)), first, second])
    });
    Some(card.block(composer.draw(&table)))
}

/// A button for each side that has something to clean.
fn cleaning_buttons(composer: &mut Composer, texts: &[Rc<String>; 2]) -> Vec<Button> {
    let [input, second] = texts.each_ref().map(|text| cleaned(text));
    let mut buttons = Vec::new();
    if input != *texts[0] {
        let text = texts[0].clone();
        let recipe = composer.later("cleaned-input", move || cleaned(&text));
        buttons.push(Button::new(composer.say(labels::CLEAN_INPUT), Action::Replace(recipe.into())));
    }
    if second != *texts[1] {
        let action = Action::set(ViewOption::CompareWith((!second.is_empty()).then_some(second)));
        buttons.push(Button::new(composer.say(labels::CLEAN_SECOND), action));
    }
    buttons
}

fn spelled(part: &str) -> Rich {
    let start: String = part.chars().take(SPELLED).collect();
    let values: String = start.chars().map(|c| format!(" {}", code_point(c))).collect();
    let ellipsis = if start.len() < part.len() { " …" } else { "" };
    let pieces = start.split(' ').map(Rich::from);
    let shown = pieces.reduce(|shown, piece| shown.and(Rich::character(' ')).and(piece)).unwrap_or_default();
    shown.and(Rich::marked(&(values + ellipsis), Mark::Muted))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_differing_space_is_visible() {
        assert_eq!(super::spelled("a ").to_visible_string(), "a[SP] U+0061 U+0020");
    }
}
