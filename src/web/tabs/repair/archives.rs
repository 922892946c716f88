//! The result for a ZIP file, and for several files that come back as one.

use std::rc::Rc;

use crate::files::zip::{Name, Names, Piece};
use crate::files::{Bundle, Change, Member};
use crate::i18n::repair::{files as words, labels};
use crate::i18n::{Describe, Lang, common};
use crate::web::compose::{Composer, Product};
use crate::web::sheet::{Action, Block, Button, Card, Cell, Mark, Rich, Row};

/// `renamed` is the archive with these names.
pub fn zip_card(composer: &mut Composer, names: Names, renamed: Vec<Piece>) -> Card {
    let lang = composer.lang;
    let (changed, total) = (names.changed(), names.all.len());
    let can_save = changed > 0 && !names.findings.has_error();
    let repaired = words::names_repaired(lang, changed, total);
    let (mark, verdict, sentence) = if names.findings.has_error() {
        (Mark::Fault, words::CANNOT_SAVE.describe(lang), words::NAMES_COLLIDE.describe(lang))
    } else if names.is_doubtful() {
        (Mark::Guessed, labels::NOT_SURE.describe(lang), words::NAMES_IN_DOUBT.describe(lang))
    } else if changed > 0 {
        (Mark::Certain, repaired, words::names_change(lang, &names.charsets))
    } else {
        (Mark::Muted, labels::UNCHANGED.describe(lang), words::NAMES_ARE_SOUND.describe(lang))
    };

    let columns = [words::OTHER_SYSTEMS_SHOW, words::NEW_NAME, labels::CAUSE].map(|column| column.of(lang));
    let table = composer.table("names", &columns, total, move |index| name_row(lang, &names.all[index]));
    let mut card = Card::new(common::RESULT.of(lang)).badge(mark, verdict).button(composer.csv(&table));
    if can_save {
        let file = composer.offer("zip", move |(), _| Ok(Some(Product::File(renamed.clone()))));
        let save = Action::Download { name: "utf8.zip".into(), content: file.recipe(()) };
        card.buttons.push(Button::new(words::SAVE_ZIP.of(lang), save).primary());
    }
    card.block(Block::note(sentence)).block(composer.draw(&table))
}

fn name_row(lang: Lang, Name { shown, new, fault, .. }: &Name) -> Row {
    let (new, cause) = match fault {
        Some(fault) => (Cell::clipped(new), fault.describe(lang)),
        None => (Cell::Prose(Rich::marked(labels::UNCHANGED.of(lang), Mark::Muted)), String::new()),
    };
    Row::new([Cell::clipped(shown), new, Cell::Prose(Rich::marked(&cause, Mark::Muted))])
}

pub fn bundle_card(composer: &mut Composer, bundle: Bundle) -> Card {
    let lang = composer.lang;
    let bundle = Rc::new(bundle);
    let row = |Member { file, change }: &Member| {
        let mark = match change {
            Change::Text(plan) if plan.is_doubtful || plan.lost > 0 => Mark::Differs,
            Change::Renamed { is_doubtful: true, .. } => Mark::Differs,
            Change::Kept(_) => Mark::Muted,
            _ => Mark::Plain,
        };
        Row::new([Cell::clipped(&file.name), Cell::Prose(Rich::marked(&change.describe(lang), mark))])
    };
    let columns = [words::FILE.of(lang), words::WHAT_CHANGES.of(lang)];
    let table = composer.rows("files", &columns, bundle.members.iter().map(row).collect());
    let count = words::file_count(lang, bundle.members.len());

    let file = composer.offer("bundle", move |(), _| Ok(Some(Product::File(vec![Piece::New(bundle.pack())]))));
    let save = Action::Download { name: "repaired.zip".into(), content: file.recipe(()) };
    Card::new(common::RESULT.of(lang))
        .subtitle(count)
        .button(Button::new(words::SAVE_ALL.of(lang), save).primary())
        .block(Block::note(Rich::fixed(words::EACH_FILE.of(lang))))
        .block(table)
}
