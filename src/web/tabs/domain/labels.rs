//! The table of a name's labels, and the Punycode of the chosen one.

use crate::domain::mapping::{Change, Why};
use crate::domain::punycode::Steps;
use crate::domain::{LabelDetails, MAX_LABEL, Name};
use crate::i18n::domain::labels as words;
use crate::i18n::{Describe, Lang, common, number};
use crate::text::ScriptName;
use crate::web::compose::Composer;
use crate::web::settings::ViewOption;
use crate::web::sheet::{Action, Button, Card, Cell, Mark, Rich, Row};

pub fn cards(composer: &mut Composer, Name { labels, length, .. }: Name) -> Vec<Card> {
    if labels.is_empty() {
        return Vec::new();
    }
    let lang = composer.lang;
    let encoded: Vec<usize> = (0..labels.len()).filter(|&index| labels[index].punycode.is_some()).collect();
    let chosen = composer.view.selected.filter(|index| encoded.contains(index)).or(encoded.first().copied());
    let steps = chosen.and_then(|index| punycode(composer, &labels[index]));

    let has_choice = encoded.len() > 1;
    let headings = [words::TYPED, words::MAPPING, words::U_LABEL, words::A_LABEL, words::LENGTH, words::SCRIPTS];
    let columns: Vec<_> = headings.iter().map(|heading| heading.of(lang)).chain(has_choice.then_some("")).collect();
    let table = composer.table("labels", &columns, labels.len(), move |index| {
        let choose = Button::new(words::SHOW_STEPS.of(lang), Action::set(ViewOption::Selected(Some(index))));
        let buttons = Cell::Buttons(labels[index].punycode.iter().map(|_| choose.clone()).collect());
        let cells = cells(lang, &labels[index]).into_iter().chain(has_choice.then_some(buttons));
        Row { chosen: chosen == Some(index), ..Row::new(cells) }
    });
    let subtitle = length.map(|length| words::whole_length(lang, length)).unwrap_or_default();
    let card = Card::new(words::LABELS.of(lang)).subtitle(subtitle).block(composer.draw(&table));
    [card].into_iter().chain(steps).collect()
}

fn cells(lang: Lang, label: &LabelDetails) -> [Cell; 6] {
    let form = |form: &Option<String>| match form {
        Some(text) => Cell::code(text),
        None => Cell::Prose(Rich::marked(words::NO_FORM.of(lang), Mark::Fault)),
    };
    let length = match label.ascii.as_ref().map(String::len) {
        Some(length @ ..=MAX_LABEL) => {
            Cell::Meter { share: length as f32 / MAX_LABEL as f32, label: format!("{length} / {MAX_LABEL}") }
        }
        Some(length) => Cell::Prose(Rich::marked(&format!("{} / {MAX_LABEL}", number(length)), Mark::Fault)),
        None => Cell::prose(""),
    };
    let script = |script: &ScriptName| {
        let is_foreign = label.foreign.contains(|c| ScriptName::of(c) == Some(*script));
        Rich::marked(&script.describe(lang), if is_foreign { Mark::Fault } else { Mark::Plain })
    };
    let changes = joined(label.changes.iter().map(|change| describe(lang, change)), ", ");
    [
        Cell::code(&label.typed),
        Cell::Prose(changes.unwrap_or_else(|| Rich::marked(words::UNCHANGED.of(lang), Mark::Muted))),
        form(&label.unicode),
        form(&label.ascii),
        length,
        Cell::Prose(joined(label.scripts.iter().map(script), " + ").unwrap_or_default()),
    ]
}

fn joined(parts: impl Iterator<Item = Rich>, separator: &str) -> Option<Rich> {
    parts.reduce(|all, part| all.and(separator).and(part))
}

/// `Ü → ü (case)`.
fn describe(lang: Lang, Change { from, to, why }: &Change) -> Rich {
    let from = Rich::marked(from, Mark::Code);
    let change = if matches!(why, Why::Ignored | Why::Disallowed) {
        from
    } else {
        from.and(" → ").and(Rich::marked(to, Mark::Code))
    };
    change.and(Rich::marked(&format!(" ({})", why.describe(lang)), Mark::Muted))
}

fn punycode(composer: &mut Composer, label: &LabelDetails) -> Option<Card> {
    let lang = composer.lang;
    let (Steps { basic, insertions }, unicode) = (label.punycode.clone()?, label.unicode.as_ref()?);
    let columns = [common::STEP, words::WHAT_HAPPENS, words::SO_FAR].map(|heading| heading.of(lang));
    let table = composer.table("punycode", &columns, insertions.len() + 2, move |index| {
        let after =
            |count: usize| insertions[..count].iter().fold(basic.clone(), |text, insertion| text + &insertion.digits);
        let added = |text: &str| Rich::marked(text, Mark::Changed);
        let (what, so_far) = match index.checked_sub(1).map(|done| (done, insertions.get(done))) {
            None if basic.is_empty() => (words::NOTHING_TO_KEEP.describe(lang), Rich::default()),
            None => (words::KEEP_ASCII.describe(lang), added(&basic)),
            Some((done, Some(next))) => {
                (words::insertion(lang, next), Rich::from(after(done)).and(added(&next.digits)))
            }
            Some((done, None)) => (words::ADD_PREFIX.describe(lang), added("xn--").and(after(done))),
        };
        Row::new([Cell::prose(number(index + 1)), Cell::prose(what), Cell::Code(so_far)])
    });
    Some(Card::new(words::punycode_title(lang, unicode)).block(composer.draw(&table)))
}
