//! The four normal forms side by side.

use crate::chars::Form;
use crate::i18n::chars::labels;
use crate::i18n::common;
use crate::web::compose::Composer;
use crate::web::sheet::{Action, Block, Button, Card, Cell, Mark, Marked, Rich, Row};
use crate::web::tabs::shared::size;

/// So many bytes of the input are shown in each form. Copy gives all of it.
const SHOWN: usize = 600;

pub fn card(composer: &mut Composer, holding: &[Form]) -> Card {
    let (lang, input) = (composer.lang, composer.input.clone());
    let card = Card::new(labels::NORMAL_FORMS.of(lang));
    if holding == Form::ALL {
        return card.block(Block::note(labels::SAME_IN_ALL_FORMS.of(lang)));
    }
    let shown = &input[..input.floor_char_boundary(SHOWN)];
    let is_whole = shown.len() == input.len();
    let rows = Form::ALL.map(|form| {
        let (text, changes) = form.apply_marking(shown);
        let marks: Vec<_> = changes.into_iter().map(|span| Marked::new(span, Mark::Differs)).collect();
        let verdict = if holding.contains(&form) {
            Rich::marked(labels::UNCHANGED.of(lang), Mark::Muted)
        } else if is_whole {
            size(lang, &text).into()
        } else {
            labels::CHANGED.of(lang).into()
        };
        let input = input.clone();
        let whole = composer.later(form.into(), move || form.apply(&input).into_owned());
        Row::new([
            Cell::prose(<&str>::from(form)),
            Cell::Code(Rich::with_marks(&text, &marks).and(if is_whole { "" } else { "…" })),
            Cell::Prose(verdict),
            Cell::Buttons(vec![Button::new(common::COPY.of(lang), Action::Copy(whole.into()))]),
        ])
    });
    let columns = [labels::FORM.of(lang), common::RESULT.of(lang), labels::LENGTH.of(lang), ""];
    card.block(composer.rows("forms", &columns, rows.into()))
}
