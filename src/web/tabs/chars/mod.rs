mod chunks;
mod code_points;
mod compare;
mod forms;

use super::shared::{charset_choices, text_fixes};
use super::{Example, Front, Tab, Toolbar, Topic, open_in};
use crate::chars::{Chars, Counts, Details, Issue, LegacyLength};
use crate::data::NAMES;
use crate::i18n::chars::{help, labels};
use crate::i18n::{Lang, common, number};
use crate::text::Kind;
use crate::tool::{LoneSurrogate, Report};
use crate::web::engine::{Composer, Draft};
use crate::web::settings::{Key, Settings};
use crate::web::sheet::{Action, Button, Card, Cell, Control, Mark, Rich, Row};

pub const FRONT: Front = Front {
    placeholder: labels::PLACEHOLDER,
    toolbar,
    examples: &[
        Example { label: help::FAMILY, text: "👨‍👩‍👧‍👦", settings: &[] },
        Example { label: help::REJECTED_NAME, text: "김설믜", settings: &[(Key::Charset, "EUC-KR")] },
        Example {
            label: help::LOOK_THE_SAME,
            text: "\u{110C}\u{1161}\u{1105}\u{116D}\u{200B}.pdf",
            settings: &[(Key::CompareWith, "자료.pdf")],
        },
        Example { label: help::CUT_UP, text: "만나서 반갑습니다", settings: &[(Key::ChunkSize, "8")] },
    ],
    topics: &[
        Topic { title: help::LENGTHS, body: help::LENGTHS_BODY, text: "a한🦆🇰🇷", settings: &[] },
        Topic {
            title: help::KSX1001,
            body: help::KSX1001_BODY,
            text: "똠 쓔 쓩",
            settings: &[(Key::Charset, "EUC-KR")],
        },
        Topic { title: help::FORMS, body: help::FORMS_BODY, text: "cafe\u{301} 한 ① ＡＢ", settings: &[] },
        Topic {
            title: help::REPLACEMENT,
            body: help::REPLACEMENT_BODY,
            text: "반갑습니다",
            settings: &[(Key::ChunkSize, "4")],
        },
    ],
};

fn toolbar(lang: Lang, _: &Settings) -> Toolbar {
    let controls = vec![
        Control::Select {
            key: Key::Charset,
            label: labels::TARGET_CHARSET.of(lang).into(),
            choices: charset_choices().collect(),
        },
        Control::Field {
            key: Key::CompareWith,
            label: labels::COMPARE_WITH.of(lang).into(),
            placeholder: labels::OPTIONAL.of(lang).into(),
        },
        Control::Number {
            key: Key::ChunkSize,
            label: labels::CHUNK_SIZE.of(lang).into(),
            placeholder: labels::TRY_1000.of(lang).into(),
        },
    ];
    Toolbar { controls, ..Toolbar::default() }
}

pub fn tool(settings: &Settings, lone_surrogates: &[LoneSurrogate]) -> Chars {
    // The cards need the names, and would miss them only after all the work.
    NAMES.get();
    Chars { charset: settings.get(Key::Charset), lone_surrogates: lone_surrogates.to_vec() }
}

pub fn compose(composer: &mut Composer, tool: &Chars, report: Report<Details>) -> Draft {
    let (lang, details) = (composer.lang, report.details);
    let copy = Button::new(common::COPY.of(lang), Action::Copy(report.text.as_str().into()));
    let result = counts_card(composer, details.counts, details.legacy).button(copy);

    let mut cards = Vec::from_iter(compare::card(composer));
    cards.extend(chunks::cards(composer, tool));
    if !composer.input.is_empty() {
        cards.extend(code_points::cards(composer, tool, details.counts.code_points));
        cards.extend(code_points::hangul_card(composer));
        cards.push(forms::card(composer, &details.normal_forms));
    }
    let text_fixes = text_fixes(composer);
    Draft::new(result, cards, move |finding| match finding.kind {
        Kind::Chars(Issue::ReplacementCharacter(_)) => vec![open_in(lang, Action::send_input(Tab::Repair))],
        _ => text_fixes(finding),
    })
}

fn counts_card(composer: &mut Composer, counts: Counts, legacy: Option<LegacyLength>) -> Card {
    let lang = composer.lang;
    let row = |unit: &str, count, remark: Rich| {
        Row::new([Cell::prose(unit), Cell::Code(Rich::marked(&number(count), Mark::Strong)), Cell::Prose(remark)])
    };
    let units = [
        (labels::GRAPHEMES, counts.graphemes, labels::GRAPHEMES_USE),
        (labels::CODE_POINTS, counts.code_points, labels::CODE_POINTS_USE),
        (labels::UTF16_UNITS, counts.utf16, labels::UTF16_USE),
        (labels::UTF8_BYTES, counts.utf8, labels::UTF8_USE),
    ];
    let mut rows =
        units.map(|(unit, count, used)| row(unit.of(lang), count, Rich::marked(used.of(lang), Mark::Muted))).to_vec();
    rows.extend(legacy.map(|LegacyLength { charset, bytes, unmappable }| {
        let remark = match unmappable {
            0 => Rich::marked(labels::LEGACY_USE.of(lang), Mark::Muted),
            _ => Rich::marked(&labels::without_lacking(lang, unmappable), Mark::Fault),
        };
        row(&labels::bytes_in(lang, charset.name()), bytes, remark)
    }));
    let columns = [labels::UNIT, labels::LENGTH, labels::COUNTED_BY].map(|column| column.of(lang));
    Card::new(common::RESULT.of(lang)).block(composer.rows("output", &columns, rows))
}
