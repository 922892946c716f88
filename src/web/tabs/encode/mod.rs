mod compare;

use std::rc::Rc;

use strum::VariantArray;

use super::shared::{MARKED_INPUT, charset_choices, mapping_card, text_fixes};
use super::{Example, Front, Tab, Toolbar, Topic, open_in, size};
use crate::i18n::percent::{self as words, help, labels};
use crate::i18n::{Lang, common};
use crate::percent::{Encode, EncodeDetails, Issue, Mode};
use crate::text::{Finding, Kind};
use crate::tool::{Answer, LoneSurrogate, Report};
use crate::web::engine::{Composer, Draft};
use crate::web::settings::{Key, ON, Settings};
use crate::web::sheet::{Action, Block, Button, Card, Choice, Control, Mark, Marked};

pub const FRONT: Front = Front {
    placeholder: labels::ENCODE_PLACEHOLDER,
    toolbar,
    examples: &[
        Example { label: help::SEARCH_TERM, text: "q=안녕 & (hi)!", settings: &[] },
        Example {
            label: help::WHOLE_URL,
            text: "https://example.com/검색?q=한 글&page=1",
            settings: &[(Key::Mode, "uri")],
        },
        Example {
            label: help::SIGNATURE,
            text: "it's ~50% off*",
            settings: &[(Key::Expected, "it%27s+%7E50%25+off%2A")],
        },
        Example {
            label: help::OLD_SITE,
            text: "똠얌꿍 🍲",
            settings: &[(Key::Mode, "form"), (Key::Charset, "EUC-KR")],
        },
    ],
    topics: &[
        Topic { title: help::RESERVED, body: help::RESERVED_BODY, text: "a-z_0.9~ :/?#&=", settings: &[] },
        Topic { title: help::THREE_ESCAPES, body: help::THREE_ESCAPES_BODY, text: "A é 한 🦆", settings: &[] },
        Topic {
            title: help::WHICH_FUNCTION,
            body: help::WHICH_FUNCTION_BODY,
            text: "R&D #1",
            settings: &[(Key::Mode, "uri")],
        },
    ],
};

fn toolbar(lang: Lang, settings: &Settings) -> Toolbar {
    let modes = Mode::VARIANTS.iter().map(|&mode| Choice {
        group: mode.is_language_specific().then(|| labels::OTHER_LANGUAGES.of(lang).into()),
        ..Choice::new(mode.name(), words::mode_label(lang, mode))
    });
    let newlines =
        vec![Choice::new("", labels::AS_THEY_ARE.of(lang)), Choice::new("lf", "LF"), Choice::new("crlf", "CRLF")];
    Toolbar {
        controls: vec![
            Control::Select { key: Key::Mode, label: labels::MODE_AND_SCOPE.of(lang).into(), choices: modes.collect() },
            Control::Select {
                key: Key::Charset,
                label: common::CHARSET.of(lang).into(),
                choices: charset_choices().collect(),
            },
        ],
        more: vec![
            Control::Switch { key: Key::EachLine, label: labels::EACH_LINE.of(lang).into() },
            Control::Switch { key: Key::KeepEscapes, label: labels::KEEP_ESCAPES.of(lang).into() },
            Control::Select { key: Key::Newline, label: labels::LINE_ENDS.of(lang).into(), choices: newlines },
        ],
        hint: Some(words::mode_hint(settings.get(Key::Mode).unwrap_or_default())),
    }
}

pub fn tool(settings: &Settings, _: &[LoneSurrogate]) -> Encode {
    Encode {
        mode: settings.get(Key::Mode).unwrap_or_default(),
        charset: settings.get(Key::Charset).unwrap_or_default(),
        keep_escapes: settings.is_on(Key::KeepEscapes),
        newline: settings.get(Key::Newline),
        each_line: settings.is_on(Key::EachLine),
    }
}

pub fn compose(composer: &mut Composer, encode: &Encode, report: Report<EncodeDetails>) -> Draft {
    let lang = composer.lang;
    let mut result = Card::new(common::RESULT.of(lang));
    if report.answer == Answer::None {
        let result =
            result.badge(Mark::Fault, labels::NOT_ENCODED.of(lang)).block(Block::note(labels::NO_ENCODING.of(lang)));
        return Draft::new(result, Vec::new(), fixes(composer, *encode));
    }
    let output = Rc::new(report.text);
    let marks = if composer.input.len() <= MARKED_INPUT { escapes(encode, &composer.input) } else { Vec::new() };
    result = result.subtitle(size(lang, &output)).block(composer.text("output", &output, marks));
    result = result.button(Button::new(labels::SEND_TO_DECODE.of(lang), send_to_decode(composer, encode, &output)));
    result.buttons.extend(composer.copy_buttons(&output, "encoded.txt"));
    let cards = vec![mapping_card(composer, Tab::Encode, report.details.mapping), compare::card(composer, encode)];
    Draft::new(result, cards, fixes(composer, *encode))
}

/// Marks each replaced character in the output, linked to its row.
fn escapes(encode: &Encode, input: &str) -> Vec<Marked> {
    let mut end = 0;
    let marks = encode.pieces(input).into_iter().filter_map(|(character, text)| {
        end += text.len();
        let replaced = character.filter(|&character| !text.chars().eq([character]))?;
        Some(Marked { link: Some(replaced.into()), ..Marked::new(end - text.len()..end, Mark::Changed) })
    });
    marks.collect()
}

/// Opens Decode with the options that give the input back.
fn send_to_decode(composer: &mut Composer, encode: &Encode, output: &Rc<String>) -> Action {
    // JavaScript's `escape` writes Latin-1 bytes beside its `%uXXXX`.
    let charset = encode.output_charset().map_or("windows-1252", |charset| charset.name());
    let plus = if encode.mode.writes_space_as_plus() { "space" } else { "" };
    let settings =
        [(Key::Charset, charset), (Key::Plus, plus), (Key::Repeat, "")].map(|(key, value)| (key, value.into()));
    Action::Open { tab: Tab::Decode, text: Some(composer.payload(output)), settings: settings.into() }
}

fn fixes(composer: &mut Composer, encode: Encode) -> impl Fn(&Finding) -> Vec<Button> + use<> {
    let lang = composer.lang;
    let text_fixes = text_fixes(composer);
    let trimmed = composer.derive(move |input| {
        let lines = || input.lines().map(str::trim_ascii).collect::<Vec<_>>().join("\n");
        if encode.each_line { lines() } else { input.trim_ascii().into() }
    });
    move |finding| match &finding.kind {
        Kind::Percent(Issue::AlreadyEncoded) => vec![
            Button::new(labels::KEEP_ESCAPES.of(lang), Action::set(Key::KeepEscapes, ON)),
            open_in(lang, Action::send_input(Tab::Decode)),
        ],
        Kind::Percent(Issue::EdgeWhitespace) => {
            vec![Button::new(labels::TRIM.of(lang), Action::Replace(trimmed.clone().into()))]
        }
        Kind::Percent(Issue::DelimiterKept(_)) => {
            vec![Button::new(labels::ENCODE_AS_VALUE.of(lang), Action::set(Key::Mode, ""))]
        }
        Kind::Percent(Issue::HostEscaped) => vec![open_in(lang, Action::send_input(Tab::Url))],
        Kind::Chars(crate::chars::Issue::Unmappable { .. } | crate::chars::Issue::OutsideKsx1001 { .. }) => {
            vec![Button::new(labels::USE_UTF_8.of(lang), Action::set(Key::Charset, ""))]
        }
        Kind::Input(crate::tool::Issue::LineEndsConverted) if encode.newline.is_none() => {
            vec![Button::new(labels::USE_CRLF.of(lang), Action::set(Key::Newline, "crlf"))]
        }
        _ => text_fixes(finding),
    }
}
