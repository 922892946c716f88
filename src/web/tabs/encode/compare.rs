//! The same input in several modes, and which of them gives the string that a server expected.

use strum::VariantArray;

use crate::charset::Charset;
use crate::i18n::percent::{self as words, labels};
use crate::i18n::{Lang, common, excerpt, page};
use crate::percent::{Encode, EncodeOption, Match, Mismatch, Mode};
use crate::run::Missing;
use crate::tool::Options;
use crate::web::compose::{Composer, Product};
use crate::web::settings::{Setting, Tab, View, ViewOption};
use crate::web::sheet::{Action, Block, Button, Card, Cell, Control, Mark, Marked, Rich, Row};
use crate::web::tabs::shared::MARKED_INPUT;

/// How many bytes of the input a row shows, each of which may become three. Copy gives all.
const SHOWN: usize = 120;

/// Results of up to this many characters take two lines, so that all rows fit on the screen.
const SHORT_RESULT: usize = 72;

/// As many columns of characters as fit into half the window.
const MAX_CHARACTERS: usize = 7;

pub fn card(composer: &mut Composer, encode: &Encode) -> Result<Card, Missing> {
    let lang = composer.lang;
    let expected = composer.view.expected.as_deref().unwrap_or_default().trim().to_owned();
    let matches = if expected.is_empty() { Vec::new() } else { encode.matching(&composer.input, &expected) };
    let is_match = |mode| matches.contains(&Match { options: encode.mode(mode), hex_case_differs: false });
    let View { all_modes, whole_results, .. } = composer.view;
    let is_shown = |&mode: &Mode| all_modes || Mode::MAIN.contains(&mode) || mode == encode.mode || is_match(mode);
    let modes: Vec<_> = Mode::VARIANTS.iter().copied().filter(is_shown).collect();

    let input = &composer.input;
    let is_short = input.len() <= SHORT_RESULT && encode.apply(input).len() <= SHORT_RESULT;
    let mut characters = if is_short { Vec::new() } else { encode.differing_characters(input, &modes) };
    let mut card = Card::new(labels::COMPARISON.of(lang));
    if !characters.is_empty() {
        let label = if whole_results { labels::ONLY_DIFFERENCES } else { labels::WHOLE_RESULTS };
        card.buttons.push(Button::new(label.of(lang), Action::set(ViewOption::WholeResults(!whole_results))));
    }
    let label = if all_modes { labels::MAIN_MODES } else { labels::ALL_MODES };
    card.buttons.push(Button::new(label.of(lang), Action::set(ViewOption::AllModes(!all_modes))));

    card.subtitle = match characters.len() {
        0 if !is_short => labels::NO_DIFFERENCE.of(lang).into(),
        count if count == 0 || whole_results => labels::COMPARISON_HINT.of(lang).into(),
        count => labels::differing_characters(lang, count.min(MAX_CHARACTERS), count),
    };
    characters.truncate(if whole_results { 0 } else { MAX_CHARACTERS });
    characters.sort_by_cached_key(|&character| composer.input.find(character));
    card.blocks.push(table(composer, *encode, &modes, &characters, is_match));

    let field = Control::text(labels::EXPECTED.of(lang), ViewOption::Expected, labels::EXPECTED_PLACEHOLDER.of(lang));
    card.blocks.push(Block::Controls(vec![field]));
    if !matches.is_empty() {
        card.blocks.push(match_note(lang, encode, &matches));
    } else if !expected.is_empty() {
        card.blocks.push(mismatch_note(lang, encode.mismatch(composer.tables, &composer.input, &expected)?));
    }
    Ok(card)
}

/// A row for each mode, with a column for each of the `characters` or, if there are none, for the result.
fn table(
    composer: &mut Composer,
    encode: Encode,
    modes: &[Mode],
    characters: &[char],
    is_match: impl Fn(Mode) -> bool,
) -> Block {
    let lang = composer.lang;
    let input = composer.input.clone();
    let whole = composer.offer("in-mode", {
        let input = input.clone();
        move |mode: Mode, _| Ok(Some(Product::Text(encode.mode(mode).apply(&input))))
    });
    // In other charsets the functions differ among themselves.
    let names_functions = composer.view.all_modes && encode.charset == Charset::UTF_8;

    let mut rows = Vec::new();
    for &mode in modes {
        let mut name = Rich::from(words::mode_name(mode).of(lang));
        if is_match(mode) {
            name = name.and(" ").and(Rich::marked(labels::MATCH.of(lang), Mark::Certain));
        }
        if names_functions && !mode.functions().is_empty() {
            name = name.and(Rich::marked(&mode.functions().join(", "), Mark::Muted));
        }
        let mut cells = vec![Cell::Prose(name)];
        cells.extend(characters.iter().map(|&character| spelling(encode, mode, character)));
        if characters.is_empty() {
            cells.push(result(encode, mode, &input));
        }
        let recipe = whole.recipe(mode);
        let payload = if input.len() <= MARKED_INPUT {
            composer.ready(recipe, &encode.mode(mode).apply(&input))
        } else {
            recipe.into()
        };
        let mut buttons = vec![Button::new(common::COPY.of(lang), Action::Copy(payload))];
        if mode != encode.mode {
            buttons.insert(0, Button::new(common::USE.of(lang), Action::set(EncodeOption::Mode(mode))));
        }
        cells.push(Cell::Buttons(buttons));
        rows.push(Row { chosen: mode == encode.mode, ..Row::new(cells) });
    }
    let headings: Vec<_> = characters.iter().map(|&character| heading(character)).collect();
    let mut columns = vec![labels::MODE.of(lang)];
    columns.extend(headings.iter().map(String::as_str));
    columns.extend(characters.is_empty().then(|| common::RESULT.of(lang)));
    columns.push("");
    composer.rows("compare", &columns, rows)
}

fn heading(character: char) -> String {
    let shown = Rich::character(character).0.remove(0);
    shown.stand_in.unwrap_or(shown.text)
}

/// How a mode writes a character, marked if the chosen mode does otherwise.
fn spelling(chosen: Encode, mode: Mode, character: char) -> Cell {
    let text = chosen.mode(mode).spelling(character);
    Cell::Code(Rich::marked(&text, if text == chosen.spelling(character) { Mark::Plain } else { Mark::Differs }))
}

/// The start of a mode's result, marked where the chosen mode's is another.
fn result(chosen: Encode, mode: Mode, input: &str) -> Cell {
    let shown = &input[..input.floor_char_boundary(SHOWN)];
    let (text, marks) = differences(&chosen.mode(mode).pieces(shown), &chosen.pieces(shown));
    Cell::Code(Rich::with_marks(&text, &marks).and(if shown.len() < input.len() { "…" } else { "" }))
}

/// Joins the pieces, and marks those that are not as in the chosen mode.
fn differences(pieces: &[(Option<char>, String)], chosen: &[(Option<char>, String)]) -> (String, Vec<Marked>) {
    let mut text = String::new();
    let mut marks = Vec::new();
    for ((_, piece), (_, other)) in pieces.iter().zip(chosen) {
        if piece != other {
            marks.push(Marked::new(text.len()..text.len() + piece.len(), Mark::Differs));
        }
        text.push_str(piece);
    }
    (text, marks)
}

/// Says which modes give the expected string, and under what conditions.
fn match_note(lang: Lang, encode: &Encode, matches: &[Match]) -> Block {
    let Match { options, hex_case_differs } =
        *matches.iter().find(|found| found.options == *encode).unwrap_or(&matches[0]);
    let mut conditions = Vec::new();
    if options.charset != encode.charset {
        conditions.push(common::charset_label(options.charset.name()).to_owned());
    }
    if let Some(newline) = options.newline.filter(|_| options.newline != encode.newline) {
        conditions.push(format!("{} {}", labels::LINE_ENDS.of(lang), newline.to_string().to_ascii_uppercase()));
    }
    if options.keep_escapes != encode.keep_escapes {
        conditions.push(labels::keeping_escapes(lang, options.keep_escapes));
    }
    if hex_case_differs {
        conditions.push(labels::OTHER_HEX_CASE.of(lang).to_owned());
    }
    let names: Vec<_> = matches.iter().map(|found| words::mode_name(found.options.mode).of(lang)).collect();
    let sentence = labels::produced_by(lang, &names.join(", "), &conditions.join(", "));
    if options == *encode {
        return Block::note(sentence);
    }
    let apply = Action::Set(options.all().into_iter().map(Setting::from).collect());
    Block::Note(sentence.into(), vec![Button::new(labels::APPLY.of(lang), apply).primary()])
}

fn mismatch_note(lang: Lang, mismatch: Mismatch) -> Block {
    match mismatch {
        Mismatch::SameText => Block::note(labels::SAME_TEXT.of(lang)),
        Mismatch::EncodedAgain(None) => Block::note(labels::ENCODED_TWICE.of(lang)),
        Mismatch::EncodedAgain(Some(mode)) => Block::note(labels::applied_twice(lang, words::mode_name(mode).of(lang))),
        Mismatch::OtherText(text) => {
            let sentence = labels::other_text(lang, &excerpt(&text));
            let settings = vec![ViewOption::CompareWith(Some(text)).into()];
            let compare = Action::Open { tab: Tab::Chars, text: None, settings };
            Block::Note(sentence.into(), vec![Button::new(page::open_in(lang, Tab::Chars.title()), compare)])
        }
    }
}
