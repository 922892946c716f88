//! The buttons that hand a text back as a file.

use std::rc::Rc;

use crate::chars::StorageCharset;
use crate::charset::Charset;
use crate::files::zip::Piece;
use crate::files::{Format, Plan, Saving};
use crate::i18n::common;
use crate::i18n::repair::files as words;
use crate::repair::{Repair, RepairOption};
use crate::tool::Answer;
use crate::web::compose::{Composer, Offer, Product};
use crate::web::sheet::{Action, Block, Button, Card, Choice, Control};
use crate::web::tabs::Outcome;

/// The button that suits the file, unless the charset lacks some of it, and a card with the other ways to save it.
pub fn buttons(composer: &mut Composer, outcome: &Outcome<Repair>, plan: &Plan) -> (Option<Button>, Card) {
    let lang = composer.lang;
    let Saving { charset, bom } = plan.saving;
    let can_save = outcome.answer == Answer::Right || !charset.is_legacy();
    let repaired = offer(composer, "file", &outcome.output, can_save.then_some(charset));
    let download = |file: &Offer<Saving>, saving: Saving, suffix: &str| {
        let charset = saving.charset.name().to_lowercase().replace("utf-", "utf");
        Action::Download { name: format!("{charset}{suffix}.{}", plan.extension), content: file.recipe(saving) }
    };

    let is_utf8 = charset == Charset::UTF_8.into();
    let is_for_excel = plan.format != Format::Text && is_utf8;
    let label = if is_for_excel { words::SAVE_FOR_EXCEL.of(lang).into() } else { words::save_as(lang, charset) };
    let main = can_save.then(|| Button::new(label, download(&repaired, plan.saving, "")));

    let mut others = Vec::new();
    if is_utf8 && bom {
        let plain = download(&repaired, Saving { charset, bom: false }, "-no-bom");
        others.push(Button::new(words::SAVE_WITHOUT_BOM.of(lang), plain));
    }
    if is_utf8 && plan.changes_charset() && plan.has_repairs {
        let unrepaired = offer(composer, "unrepaired", &composer.input.clone(), Some(charset));
        others.push(Button::new(words::SAVE_UNREPAIRED.of(lang), download(&unrepaired, plan.saving, "-unrepaired")));
    }

    let mut controls = vec![charset_menu(composer)];
    if is_utf8 && (outcome.tool.bom || !bom) {
        controls.push(Control::switch(words::ADD_BOM.of(lang), RepairOption::Bom));
    }
    let mut card = Card::new(words::OTHER_FORMATS.of(lang)).block(Block::Controls(controls));
    if !others.is_empty() {
        card.blocks.push(Block::Note("".into(), others));
    }
    (main, card)
}

/// The text fits the charset `checked`. A press on an earlier sheet may ask for another, and then gets nothing.
fn offer(composer: &mut Composer, name: &str, text: &Rc<String>, checked: Option<StorageCharset>) -> Offer<Saving> {
    let text = text.clone();
    composer.offer(name, move |saving: Saving, _| {
        let fits = checked == Some(saving.charset);
        Ok(fits.then(|| Product::File(vec![Piece::New(saving.bytes_of(&text))])))
    })
}

fn charset_menu(composer: &Composer) -> Control {
    let utf8 = Choice::new(RepairOption::To(None), Charset::UTF_8.name());
    let others = StorageCharset::all().filter(|charset| charset.is_legacy()).chain([Charset::UTF_16LE.into()]);
    let named =
        |charset: StorageCharset| Choice::new(RepairOption::To(Some(charset)), common::charset_label(charset.name()));
    Control::select(composer.say(words::CHARSET_TO_WRITE), std::iter::once(utf8).chain(others.map(named)))
}
