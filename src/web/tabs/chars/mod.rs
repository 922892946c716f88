mod chunks;
mod code_points;
mod compare;
mod forms;
mod prefix;

use std::num::NonZeroUsize;
use std::rc::Rc;

use super::front::{Example, Front, Toolbar, Topic, defaults};
use super::shared::cleaning_label;
use super::{Cards, Outcome, TabTool};
use crate::chars::{Chars, CharsOption, Cleaning, Counts, LegacyLength, StorageCharset, cleaned};
use crate::charset::Charset;
use crate::i18n::chars::{help, labels};
use crate::i18n::{Lang, Phrase, common, number};
use crate::input::Framing;
use crate::run::Missing;
use crate::web::compose::Composer;
use crate::web::settings::{Setting, Settings, ViewOption};
use crate::web::sheet::{Button, Card, Cell, Choice, Control, Mark, Rich, Row};

pub const FRONT: Front = Front {
    placeholder: labels::PLACEHOLDER,
    toolbar,
    examples: &[
        Example { label: help::FAMILY, text: "👨‍👩‍👧‍👦", set: defaults },
        Example {
            label: help::REJECTED_NAME,
            text: "김설믜",
            set: |settings| settings.chars.charset = Charset::EUC_KR.into(),
        },
        Example {
            label: help::LOOK_THE_SAME,
            text: "\u{110C}\u{1161}\u{1105}\u{116D}\u{200B}.pdf",
            set: |settings| settings.view.compare_with = Some("자료.pdf".into()),
        },
        Example {
            label: help::CUT_UP,
            text: "만나서 반갑습니다",
            set: |settings| settings.view.chunk_size = NonZeroUsize::new(8),
        },
    ],
    topics: &[
        Topic { title: help::LENGTHS, body: help::LENGTHS_BODY, text: "a한🦆🇰🇷", set: defaults },
        Topic {
            title: help::KSX1001,
            body: help::KSX1001_BODY,
            text: "똠 쓔 쓩",
            set: |settings| settings.chars.charset = Charset::EUC_KR.into(),
        },
        Topic { title: help::FORMS, body: help::FORMS_BODY, text: "cafe\u{301} 한 ① ＡＢ", set: defaults },
        Topic {
            title: help::REPLACEMENT,
            body: help::REPLACEMENT_BODY,
            text: "반갑습니다",
            set: |settings| settings.view.chunk_size = NonZeroUsize::new(4),
        },
    ],
};

fn toolbar(lang: Lang, _: &Settings) -> Toolbar {
    let charsets = StorageCharset::all().map(|charset| {
        let option = CharsOption::Charset(charset.is_legacy().then_some(charset));
        Choice::new(option, common::charset_label(charset.name()))
    });
    let controls = vec![
        Control::select(labels::TARGET_CHARSET.of(lang), charsets),
        Control::number(labels::BYTE_LIMIT.of(lang), ViewOption::ByteLimit, labels::TRY_80.of(lang)),
        Control::number(labels::CHUNK_SIZE.of(lang), ViewOption::ChunkSize, labels::TRY_1000.of(lang)),
        Control::text(labels::COMPARE_WITH.of(lang), ViewOption::CompareWith, labels::OPTIONAL.of(lang)),
    ];
    Toolbar { controls, ..Toolbar::default() }
}

impl TabTool for Chars {
    fn of(settings: &Settings) -> Self {
        settings.chars
    }

    fn setting(option: CharsOption) -> Setting {
        option.into()
    }

    /// A byte order mark is one of the things that this tab is there to show.
    fn framing(&self) -> Framing {
        Framing::Exact
    }

    fn compose(composer: &mut Composer, outcome: &Outcome<Self>) -> Result<Cards, Missing> {
        let Outcome { tool, details, .. } = outcome;
        let mut result = counts_card(composer, details.counts, details.legacy);
        if !composer.input.is_empty() {
            result.buttons = copy_buttons(composer);
        }

        let mut below = Vec::from_iter(compare::card(composer));
        below.extend(composer.view.byte_limit.map(|limit| prefix::card(composer, tool, limit.get())));
        below.extend(composer.view.chunk_size.map(|size| chunks::card(composer, size)));
        if !composer.input.is_empty() {
            below.extend(code_points::cards(composer, tool, details));
            below.extend(code_points::hangul_card(composer));
            below.push(forms::card(composer, &details.normal_forms));
        }
        Ok(Cards::new(result, below))
    }

    fn option_label(CharsOption::Charset(_): &CharsOption, lang: Lang) -> String {
        labels::TARGET_CHARSET.of(lang).into()
    }

    fn rewrite_label(cleaning: Cleaning) -> Phrase {
        cleaning_label(cleaning)
    }
}

/// The buttons that give the input without its odd characters.
fn copy_buttons(composer: &mut Composer) -> Vec<Button> {
    let cleaned = Rc::new(cleaned(&composer.input));
    let is_clean = cleaned == composer.input;
    let payload = composer.payload("output", &if is_clean { composer.input.clone() } else { cleaned });
    let mut buttons = composer.copy_buttons(&payload, "cleaned.txt");
    if let Some(copy) = buttons.last_mut().filter(|_| !is_clean) {
        copy.label = composer.say(labels::COPY_CLEANED).into();
    }
    buttons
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
