//! The same input in several modes, and which of them gives the string that a server expected.

use strum::VariantArray;

use crate::charset::Charset;
use crate::i18n::percent::{self as words, labels};
use crate::i18n::{Lang, common, excerpt};
use crate::percent::{CharsetChoice, Decode, Encode, Match, Mode, Newline, Plus};
use crate::tool::Request;
use crate::web::engine::Composer;
use crate::web::settings::{Key, ON};
use crate::web::sheet::{Action, Block, Button, Card, Cell, Control, Mark, Marked, Rich, Row};

/// How many bytes of the input the rows show, each of which may become three. Copy gives all.
const SHOWN: usize = 120;

pub fn card(composer: &mut Composer, encode: &Encode) -> Card {
    let (lang, input, encode) = (composer.lang, composer.input.clone(), *encode);
    let expected = composer.settings.text(Key::Expected).trim().to_owned();
    let matches = if expected.is_empty() { Vec::new() } else { encode.matching(&input, &expected) };
    let is_match = |mode| matches.contains(&Match { options: Encode { mode, ..encode }, hex_case_differs: false });
    let shows_all = composer.settings.is_on(Key::AllModes);
    let names_functions = encode.charset == Charset::UTF_8;

    let shown = &input[..input.floor_char_boundary(SHOWN)];
    let whole_input = input.clone();
    let whole = composer.keep(move |index, _| Encode { mode: Mode::VARIANTS[index], ..encode }.apply(&whole_input));
    let chosen = encode.pieces(shown);
    let modes = Mode::VARIANTS.iter().copied().enumerate();
    let modes =
        modes.filter(|&(_, mode)| shows_all || Mode::MAIN.contains(&mode) || mode == encode.mode || is_match(mode));
    let rows = modes.map(|(index, mode)| {
        let (text, marks) = differences(&Encode { mode, ..encode }.pieces(shown), &chosen);
        let is_whole = shown.len() == input.len();
        let copy = Action::Copy(if is_whole { text.as_str().into() } else { whole.at(index).into() });
        let choose =
            (mode != encode.mode).then(|| Button::new(common::USE.of(lang), Action::set(Key::Mode, mode.name())));
        let name = Rich::from(words::mode_name(mode).of(lang));
        let cells = [
            Some(Cell::Prose(if is_match(mode) {
                name.and(" ").and(Rich::marked(labels::MATCH.of(lang), Mark::Certain))
            } else {
                name
            })),
            Some(Cell::Code(Rich::with_marks(&text, &marks).and(if is_whole { "" } else { "…" }))),
            names_functions.then(|| Cell::Prose(Rich::marked(&mode.functions().join("\n"), Mark::Muted))),
            Some(Cell::Buttons(choose.into_iter().chain([Button::new(common::COPY.of(lang), copy)]).collect())),
        ];
        Row { chosen: mode == encode.mode, ..Row::new(cells.into_iter().flatten()) }
    });
    let columns = [
        Some(labels::MODE.of(lang)),
        Some(common::RESULT.of(lang)),
        names_functions.then(|| labels::FUNCTIONS.of(lang)),
        Some(""),
    ];
    let table = composer.rows("compare", &columns.into_iter().flatten().collect::<Vec<_>>(), rows.collect());

    let (toggle, value) = if shows_all { (labels::MAIN_MODES, "") } else { (labels::ALL_MODES, ON) };
    let field = Control::Field {
        key: Key::Expected,
        label: labels::EXPECTED.of(lang).into(),
        placeholder: labels::EXPECTED_PLACEHOLDER.of(lang).into(),
    };
    let mut card = Card::new(labels::COMPARISON.of(lang))
        .subtitle(labels::COMPARISON_HINT.of(lang))
        .button(Button::new(toggle.of(lang), Action::set(Key::AllModes, value)))
        .block(Block::Controls(vec![field]));
    if !expected.is_empty() {
        card.blocks.push(if matches.is_empty() {
            mismatch(lang, &encode, &input, &expected)
        } else {
            verdict(lang, &encode, &matches)
        });
    }
    card.block(table)
}

/// Joins the pieces, and marks those that are not as in the chosen mode.
fn differences(pieces: &[(Option<char>, String)], chosen: &[(Option<char>, String)]) -> (String, Vec<Marked>) {
    let (mut text, mut marks) = (String::new(), Vec::new());
    for ((_, piece), (_, other)) in pieces.iter().zip(chosen) {
        if piece != other {
            marks.push(Marked::new(text.len()..text.len() + piece.len(), Mark::Differs));
        }
        text.push_str(piece);
    }
    (text, marks)
}

fn verdict(lang: Lang, encode: &Encode, matches: &[Match]) -> Block {
    let Match { options, hex_case_differs } =
        *matches.iter().find(|found| found.options == *encode).unwrap_or(&matches[0]);
    let newline = options.newline.map_or("", |newline| if newline == Newline::Lf { "lf" } else { "crlf" });
    let conditions = [
        (options.charset != encode.charset).then(|| common::charset_label(options.charset.name()).to_owned()),
        (options.newline != encode.newline)
            .then(|| format!("{} {}", labels::LINE_ENDS.of(lang), newline.to_ascii_uppercase())),
        (options.keep_escapes != encode.keep_escapes).then(|| labels::keeping_escapes(lang, options.keep_escapes)),
        hex_case_differs.then(|| labels::OTHER_HEX_CASE.of(lang).to_owned()),
    ];
    let names: Vec<_> = matches.iter().map(|found| words::mode_name(found.options.mode).of(lang)).collect();
    let conditions: Vec<_> = conditions.into_iter().flatten().collect();
    let settings = [
        (Key::Mode, options.mode.name()),
        (Key::Charset, options.charset.name()),
        (Key::Newline, newline),
        (Key::KeepEscapes, if options.keep_escapes { ON } else { "" }),
    ];
    let apply =
        Button::new(labels::APPLY.of(lang), Action::Set(settings.map(|(key, value)| (key, value.into())).into()));
    let sentence = labels::produced_by(lang, &names.join(", "), &conditions.join(", "));
    Block::Note(sentence.into(), (options != *encode).then(|| apply.primary()).into_iter().collect())
}

/// Says why no mode matches, from what the expected string decodes to.
fn mismatch(lang: Lang, encode: &Encode, input: &str, expected: &str) -> Block {
    let decode = |plus, repeat| {
        Request::new(&Decode { charset: CharsetChoice::Auto, plus, repeat, lenient: true }, expected).run().text
    };
    let gives_input = |repeat| [Plus::Keep, Plus::Space].into_iter().any(|plus| decode(plus, repeat) == input);
    if gives_input(false) {
        return Block::note(labels::SAME_TEXT.of(lang));
    }
    if gives_input(true) {
        let mut modes = Mode::VARIANTS.iter().map(|&mode| Encode { mode, ..*encode });
        return Block::note(match modes.find(|encode| encode.apply(&encode.apply(input)) == expected) {
            Some(found) => labels::applied_twice(lang, words::mode_name(found.mode).of(lang)),
            None => labels::ENCODED_TWICE.of(lang).into(),
        });
    }
    let plus = if input.contains('+') { Plus::Keep } else { Plus::Space };
    let text = decode(plus, false);
    let compare = Action::Open { tab: super::Tab::Chars, text: None, settings: vec![(Key::CompareWith, text.clone())] };
    Block::Note(labels::other_text(lang, &excerpt(&text)).into(), vec![super::open_in(lang, compare)])
}
