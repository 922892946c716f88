//! The same input in several modes, and which of them gives the string that a server expected.

use strum::VariantArray;

use crate::charset::Charset;
use crate::i18n::percent::{self as words, labels};
use crate::i18n::{Lang, common, excerpt, page};
use crate::percent::{Encode, EncodeOption, Match, Mismatch, Mode};
use crate::run::Missing;
use crate::tool::Options;
use crate::web::compose::{Composer, Product};
use crate::web::settings::{Setting, Tab, ViewOption};
use crate::web::sheet::{Action, Block, Button, Card, Cell, Control, Mark, Marked, Rich, Row};

/// How many bytes of the input the rows show, each of which may become three. Copy gives all.
const SHOWN: usize = 120;

pub fn card(composer: &mut Composer, encode: &Encode) -> Result<Card, Missing> {
    let lang = composer.lang;
    let expected = composer.view.expected.as_deref().unwrap_or_default().trim().to_owned();
    let matches = if expected.is_empty() { Vec::new() } else { encode.matching(&composer.input, &expected) };

    let shows_all = composer.view.all_modes;
    let toggle = if shows_all { labels::MAIN_MODES } else { labels::ALL_MODES };
    let field = Control::text(labels::EXPECTED.of(lang), ViewOption::Expected, labels::EXPECTED_PLACEHOLDER.of(lang));
    let mut card = Card::new(labels::COMPARISON.of(lang))
        .subtitle(labels::COMPARISON_HINT.of(lang))
        .button(Button::new(toggle.of(lang), Action::set(ViewOption::AllModes(!shows_all))))
        .block(Block::Controls(vec![field]));
    if !matches.is_empty() {
        card.blocks.push(match_note(lang, encode, &matches));
    } else if !expected.is_empty() {
        card.blocks.push(mismatch_note(lang, encode.mismatch(composer.tables, &composer.input, &expected)?));
    }
    Ok(card.block(table(composer, *encode, &matches)))
}

fn table(composer: &mut Composer, encode: Encode, matches: &[Match]) -> Block {
    let lang = composer.lang;
    let input = composer.input.clone();
    let whole = composer.offer("in-mode", {
        let input = input.clone();
        move |mode: Mode, _| Ok(Some(Product::Text(encode.mode(mode).apply(&input))))
    });
    let shown = &input[..input.floor_char_boundary(SHOWN)];
    let ellipsis = if shown.len() < input.len() { "…" } else { "" };
    let chosen = encode.pieces(shown);
    // In other charsets the functions differ among themselves.
    let names_functions = encode.charset == Charset::UTF_8;

    let mut rows = Vec::new();
    for &mode in Mode::VARIANTS {
        let is_match = matches.contains(&Match { options: encode.mode(mode), hex_case_differs: false });
        let is_chosen = mode == encode.mode;
        if !(composer.view.all_modes || Mode::MAIN.contains(&mode) || is_chosen || is_match) {
            continue;
        }
        let mut name = Rich::from(words::mode_name(mode).of(lang));
        if is_match {
            name = name.and(" ").and(Rich::marked(labels::MATCH.of(lang), Mark::Certain));
        }
        let (text, marks) = differences(&encode.mode(mode).pieces(shown), &chosen);
        let mut cells = vec![Cell::Prose(name), Cell::Code(Rich::with_marks(&text, &marks).and(ellipsis))];
        if names_functions {
            cells.push(Cell::Prose(Rich::marked(&mode.functions().join("\n"), Mark::Muted)));
        }
        let recipe = whole.recipe(mode);
        let payload = if ellipsis.is_empty() { composer.ready(recipe, &text) } else { recipe.into() };
        let mut buttons = vec![Button::new(common::COPY.of(lang), Action::Copy(payload))];
        if !is_chosen {
            buttons.insert(0, Button::new(common::USE.of(lang), Action::set(EncodeOption::Mode(mode))));
        }
        cells.push(Cell::Buttons(buttons));
        rows.push(Row { chosen: is_chosen, ..Row::new(cells) });
    }
    let mut columns = vec![labels::MODE.of(lang), common::RESULT.of(lang), ""];
    if names_functions {
        columns.insert(2, labels::FUNCTIONS.of(lang));
    }
    composer.rows("compare", &columns, rows)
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
