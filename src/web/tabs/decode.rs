use std::rc::Rc;

use super::shared::{MARKED_INPUT, charset_choices, mapping_card};
use super::{Example, Front, Tab, Toolbar, Topic, open_in, size};
use crate::chars;
use crate::charset::{Charset, Reading};
use crate::i18n::percent::{help, labels};
use crate::i18n::{Lang, common, excerpt};
use crate::percent::{CharsetChoice, Decode, DecodeDetails, Issue, PieceKind};
use crate::text::{Finding, Kind, Severity};
use crate::tool::{Answer, LoneSurrogate, Report};
use crate::web::engine::{Composer, Draft};
use crate::web::settings::{Key, ON, Settings};
use crate::web::sheet::{Action, Block, Button, Card, Cell, Choice, Control, Mark, Marked, Payload, Rich, Row};

pub const FRONT: Front = Front {
    placeholder: labels::DECODE_PLACEHOLDER,
    toolbar,
    examples: &[
        Example { label: help::SEARCH_TERM, text: "q=%EC%95%88%EB%85%95%20%26%20caf%C3%A9", settings: &[] },
        Example { label: help::OLD_SITE, text: "city=%BC%AD%BF%EF&p=10", settings: &[] },
        Example {
            label: help::DAMAGED_LOG,
            text: "/sale/50%off\n/q=%EC%A3%BC%EB%AC%B8%20%EC%8B%A4%ED%8",
            settings: &[],
        },
        Example { label: help::ENCODED_TWICE, text: "next=%252Fcart%253Fitem%253D%25EC%25B1%2585", settings: &[] },
    ],
    topics: &[
        Topic {
            title: help::CHARSET,
            body: help::CHARSET_BODY,
            text: "utf8=%ED%95%9C&euckr=%C7%D1%B1%DB",
            settings: &[(Key::Charset, "auto")],
        },
        Topic {
            title: help::CP949,
            body: help::CP949_BODY,
            text: "%8Cc%BE%E4%B2%E1",
            settings: &[(Key::Charset, "EUC-KR")],
        },
        Topic { title: help::PLUS, body: help::PLUS_BODY, text: "q=new+york&lang=C%2B%2B", settings: &[] },
    ],
};

/// How many other readings are offered.
const READINGS: usize = 5;

/// So many faults are marked in a large result.
const MARKED_FAULTS: usize = 100_000;

fn toolbar(lang: Lang, _: &Settings) -> Toolbar {
    let mut charsets: Vec<_> = charset_choices().collect();
    charsets.insert(2, Choice::new("auto", labels::AUTO.of(lang)));
    let readings = vec![Choice::new("keep", labels::PLUS_SIGN.of(lang)), Choice::new("space", labels::SPACE.of(lang))];
    Toolbar {
        controls: vec![
            Control::Select { key: Key::Charset, label: common::CHARSET.of(lang).into(), choices: charsets },
            Control::Select { key: Key::Plus, label: labels::READ_PLUS_AS.of(lang).into(), choices: readings },
            Control::Switch { key: Key::Repeat, label: labels::EVERY_LAYER.of(lang).into() },
        ],
        more: vec![Control::Switch { key: Key::Lenient, label: labels::LENIENT.of(lang).into() }],
        hint: None,
    }
}

pub fn tool(settings: &Settings, _: &[LoneSurrogate]) -> Decode {
    Decode {
        charset: settings.get(Key::Charset).unwrap_or_default(),
        plus: settings.get(Key::Plus).unwrap_or_default(),
        repeat: settings.is_on(Key::Repeat),
        lenient: settings.is_on(Key::Lenient),
    }
}

pub fn compose(composer: &mut Composer, decode: &Decode, report: Report<DecodeDetails>) -> Draft {
    let Report { answer, text, findings, details: DecodeDetails { mapping, layers, readings } } = report;
    let (lang, output) = (composer.lang, Rc::new(text));
    let is_worth_marking = composer.input.len() <= 3 * MARKED_INPUT || findings.worst() > Some(Severity::Note);
    let marks = if layers.is_empty() && is_worth_marking { marks(decode, &composer.input) } else { Vec::new() };
    let payload = composer.payload(&output);

    let mut result = Card::new(common::RESULT.of(lang));
    if answer == Answer::Right {
        result = result.subtitle(size(lang, &output));
        result.buttons.push(Button::new(labels::SEND_TO_ENCODE.of(lang), Action::send(Tab::Encode, payload.clone())));
        result.buttons.extend(composer.copy_buttons(&output, "decoded.txt"));
    } else {
        let has_lines = composer.input.trim_end().contains('\n');
        result =
            result.badge(Mark::Fault, if has_lines { labels::PARTLY_DECODED } else { labels::NOT_DECODED }.of(lang));
        result.blocks.push(Block::note(Rich::marked(labels::READABLE_PART.of(lang), Mark::Muted)));
        result.buttons.extend(composer.download_button(&payload, "readable.txt"));
        result.buttons.push(Button::new(labels::COPY_READABLE.of(lang), Action::Copy(payload.clone())));
    }
    if findings.kept().iter().any(|finding| matches!(finding.kind, Kind::Percent(Issue::CharsetGuessed(_))))
        && answer == Answer::Right
    {
        result = result.badge(Mark::Guessed, labels::CHARSET_GUESSED.of(lang));
    }
    result.blocks.push(composer.text("output", &output, marks));

    // Another fixed charset would spoil the characters that this one could read.
    let is_mixed = mapping.iter().any(|row| !row.character.is_ascii());
    let mut cards = Vec::new();
    if !readings.is_empty() {
        cards.push(readings_card(composer, &readings, is_mixed));
    }
    if !layers.is_empty() {
        cards.push(layers_card(composer, layers.into_iter().map(Rc::new).chain([output]).collect()));
    }
    if !mapping.is_empty() {
        cards.push(mapping_card(composer, Tab::Decode, mapping));
    }
    let decode = *decode;
    Draft::new(result, cards, move |finding| fixes(lang, finding, &decode, is_mixed, &payload))
}

/// Marks the faults in the output and, if the input is small, each decoded character.
fn marks(decode: &Decode, input: &str) -> Vec<Marked> {
    let (mut marks, mut end) = (Vec::new(), 0);
    decode.pieces(input, |piece| {
        let span = end..end + piece.text.len();
        end = span.end;
        let mark = match piece.kind {
            PieceKind::Fault(_) if marks.len() < MARKED_FAULTS => return marks.push(Marked::new(span, Mark::Fault)),
            _ if input.len() > 3 * MARKED_INPUT => return,
            PieceKind::Literal | PieceKind::Fault(_) => return,
            PieceKind::Decoded(charset) if decode.charset == CharsetChoice::Auto && charset != Charset::UTF_8 => {
                Mark::Guessed
            }
            PieceKind::Decoded(_) | PieceKind::PercentU => Mark::Changed,
        };
        marks.push(Marked { link: piece.text.chars().next().map(u32::from), ..Marked::new(span, mark) });
    });
    marks
}

fn readings_card(composer: &mut Composer, readings: &[Reading], is_mixed: bool) -> Card {
    let lang = composer.lang;
    let rows = readings.iter().take(READINGS).map(|Reading { charset, text, likelihood }| {
        Row::new([
            Cell::prose(common::charset_label(charset.name())),
            Cell::code(excerpt(text)),
            Cell::Meter { share: *likelihood, label: common::likelihood(lang, *likelihood) },
            Cell::Buttons(vec![Button::new(common::USE.of(lang), Action::set(Key::Charset, charset))]),
        ])
    });
    let columns = [common::CHARSET.of(lang), labels::READS_AS.of(lang), common::LIKELIHOOD.of(lang), ""];
    let card = Card::new(labels::OTHER_READINGS.of(lang)).block(composer.rows("readings", &columns, rows.collect()));
    let auto = Button::new(labels::JUDGE_EACH_VALUE.of(lang), Action::set(Key::Charset, "auto"));
    if is_mixed { card.subtitle(labels::MIXED_CHARSETS.of(lang)).button(auto.primary()) } else { card }
}

fn layers_card(composer: &mut Composer, layers: Vec<Rc<String>>) -> Card {
    let lang = composer.lang;
    let rows = layers.iter().enumerate().map(|(index, text)| {
        Row::new([
            Cell::prose((index + 1).to_string()),
            Cell::Code(Rich::clipped(text, &[])),
            Cell::Buttons(vec![Button::new(common::COPY.of(lang), Action::Copy(composer.payload(text)))]),
        ])
    });
    let rows = rows.collect();
    Card::new(labels::LAYERS.of(lang)).block(composer.rows(
        "layers",
        &[common::STEP.of(lang), common::RESULT.of(lang), ""],
        rows,
    ))
}

fn fixes(lang: Lang, finding: &Finding, decode: &Decode, is_mixed: bool, output: &Payload) -> Vec<Button> {
    let set = |label: crate::i18n::Phrase, key, value| Button::new(label.of(lang), Action::set(key, value));
    let auto = set(labels::JUDGE_EACH_VALUE, Key::Charset, "auto");
    let fix = match &finding.kind {
        Kind::Percent(
            Issue::InvalidBytes { other: Some(other), .. } | Issue::TruncatedCharacter { other: Some(other), .. },
        ) => {
            let fixed =
                || Button::new(labels::decode_as(lang, other.charset.name()), Action::set(Key::Charset, other.charset));
            if is_mixed { auto } else { fixed() }.primary()
        }
        Kind::Percent(_) if finding.severity == Severity::Error => set(labels::LEAVE_AS_TYPED, Key::Lenient, ON),
        Kind::Percent(Issue::PlusMayBeSpace) => set(labels::PLUS_AS_SPACE, Key::Plus, "space"),
        Kind::Percent(Issue::PlusMayBeLiteral) => set(labels::PLUS_AS_PLUS, Key::Plus, ""),
        Kind::Percent(Issue::EncodedAgain) if !decode.repeat => set(labels::DECODE_EVERY_LAYER, Key::Repeat, ON),
        Kind::Percent(Issue::EncodedAgain) if decode.charset != CharsetChoice::Auto => auto,
        Kind::Percent(Issue::TooManyLayers) => Button::new(labels::GO_ON.of(lang), Action::Replace(output.clone())),
        Kind::Percent(Issue::Punycode) => open_in(lang, Action::send_input(Tab::Domain)),
        Kind::Percent(Issue::OtherEscapes) => open_in(lang, Action::send_input(Tab::Repair)),
        Kind::Chars(chars::Issue::ReplacementCharacter { .. }) => {
            open_in(lang, Action::send(Tab::Repair, output.clone()))
        }
        Kind::Chars(_) => open_in(lang, Action::send(Tab::Chars, output.clone())),
        _ => return Vec::new(),
    };
    vec![fix]
}
