//! The row for each code point, a close look at the chosen one, and the Hangul syllables.

use rustc_hash::FxHashSet;

use crate::chars::{
    self, Bits, Chars, CodePoint, Details, LoneSurrogate, Names, Repertoire, Rows, StorageCharset, jamo,
};
use crate::charset::Charset;
use crate::i18n::chars::{CATEGORY, NAME, SCRIPT, category, labels, units};
use crate::i18n::{Describe, Lang, code_point, common, hex, number};
use crate::web::compose::Composer;
use crate::web::settings::ViewOption;
use crate::web::sheet::{Action, Block, Card, Cell, Mark, Rich, Row};

/// A CSV of more rows would not fit in an engine's memory, or in a spreadsheet.
const MAX_CSV_ROWS: usize = 1_000_000;

/// So far is looked for a character worth showing when none is chosen.
const FIRST_ROWS: usize = 40;

pub fn cards(composer: &mut Composer, tool: &Chars, details: &Details) -> [Card; 2] {
    let total = details.counts.code_points;
    let names = details.characters.names;
    let (lang, input, legacy) = (composer.lang, composer.input.clone(), tool.legacy_charset());
    let first_non_ascii = || input.chars().take(FIRST_ROWS).position(|c| !c.is_ascii()).unwrap_or(0);
    let chosen = composer.view.selected.filter(|&index| index < total).unwrap_or_else(first_non_ascii);
    let rows = Rows::of(&input, LoneSurrogate::all_among(&composer.remarks));
    let row_at = move |at| rows.from(&input, at).next().expect("there are as many rows as code points");

    let mut columns = vec!["#", common::CHARACTER.of(lang), common::CODE_POINT.of(lang), NAME.of(lang)];
    columns.extend([CATEGORY.of(lang), SCRIPT.of(lang), "UTF-8", "UTF-16"]);
    columns.extend(legacy.map(StorageCharset::name));
    columns.extend(["URL", "JavaScript", "HTML"]);
    let close_look = close_look(composer, names, &row_at(chosen));
    let table = composer.table("code-points", &columns, total, move |at| Row {
        chosen: at == chosen,
        ..row(lang, names, &row_at(at), at, legacy)
    });

    let mut card = Card::new(labels::CODE_POINTS.of(lang)).subtitle(labels::CHOOSE_ONE.of(lang));
    if total <= MAX_CSV_ROWS {
        card.buttons.push(composer.csv(&table));
    }
    [card.block(composer.draw(&table)), close_look]
}

fn row(lang: Lang, names: Names, row: &chars::Row, index: usize, legacy: Option<StorageCharset>) -> Row {
    let (c, continues) = (row.code_point, row.offset > row.grapheme_span.start);
    let or_none = |text: Option<String>| {
        Cell::Code(text.map_or_else(|| Rich::marked(labels::NONE.of(lang), Mark::Fault), Rich::from))
    };
    let bytes = |charset: StorageCharset| or_none(c.bytes(charset).map(|bytes| hex(&bytes)));
    let mut value = Rich::from(code_point(c.value()));
    value.0[0].action = Some(Box::new(Action::set(ViewOption::Selected(Some(index)))));

    let mut cells = vec![
        Cell::Prose(Rich::marked(&if continues { String::new() } else { number(row.grapheme + 1) }, Mark::Muted)),
        Cell::Code(glyph(c)),
        Cell::Code(value),
        Cell::prose(c.name(names).unwrap_or_else(|| category(c.category()).of(lang).into())),
        Cell::code(c.category_code()),
        Cell::prose(c.script().describe(lang)),
        bytes(Charset::UTF_8.into()),
        Cell::code(units(&c.utf16())),
    ];
    cells.extend(legacy.map(bytes));
    cells.extend([or_none(c.in_url()), Cell::code(c.in_javascript()), or_none(c.in_html())]);
    Row { continues, ..Row::new(cells) }
}

fn glyph(c: CodePoint) -> Rich {
    match c.scalar() {
        Some(c) if c == ' ' || chars::stand_in(c).is_some() => Rich::character(c),
        Some(_) => c.glyph().into(),
        None => Rich::marked(&c.glyph(), Mark::Fault),
    }
}

/// How the bits of one code point are laid into bytes and units.
fn close_look(composer: &mut Composer, names: Names, row: &chars::Row) -> Card {
    let (lang, c) = (composer.lang, row.code_point);
    let (utf8, utf16) = (c.utf8_bits(), c.utf16_bits());
    let line = |step: &str, hex: String, bits: Rich| Row::new([Cell::prose(step), Cell::code(hex), Cell::Code(bits)]);
    // Blanks in place of the markers keep each bit above the place that it goes to.
    let blank = |marker: &str| " ".repeat(marker.len());
    let mut rows = Vec::new();
    if let Some(bytes) = c.bytes(Charset::UTF_8) {
        rows.push(line(common::CODE_POINT.of(lang), code_point(c.value()), picture(&utf8, blank)));
        rows.push(line("UTF-8", hex(&bytes), picture(&utf8, str::to_owned)));
    }
    if utf16.len() == 2 {
        rows.push(line(labels::MINUS_10000.of(lang), format!("{:05X}", c.value() - 0x10000), picture(&utf16, blank)));
    }
    rows.push(line("UTF-16", units(&c.utf16()), picture(&utf16, str::to_owned)));

    let at = row.utf16_index;
    let calls = c.utf16().into_iter().zip(at..).map(|(unit, at)| format!("charAt({at}) → \"\\u{unit:04X}\""));
    let calls = calls.chain([format!("codePointAt({at}) → 0x{:X}", c.value())]);
    let in_javascript =
        calls.fold(Rich::from("JavaScript"), |text, call| text.and(" · ").and(Rich::marked(&call, Mark::Code)));
    let columns = [labels::FORM, labels::HEX, labels::BITS].map(|column| column.of(lang));
    Card::new(glyph(c).and(format!(" {}", c.name(names).unwrap_or_else(|| code_point(c.value())))))
        .subtitle(format!("{} ({})", category(c.category()).of(lang), c.category_code()))
        .block(composer.rows("bits", &columns, rows))
        .block(Block::note(Rich::marked(labels::BITS_LEGEND.of(lang), Mark::Muted)))
        .block(Block::note(in_javascript))
}

/// Each unit's own bits in a hue of their own, after its marker.
fn picture(units: &[Bits], draw_marker: fn(&str) -> String) -> Rich {
    let hues = [Mark::PartA, Mark::PartB, Mark::PartC].into_iter().cycle();
    units.iter().zip(hues).fold(Rich::default(), |picture, (bits, hue)| {
        picture
            .and(Rich::marked(&draw_marker(&bits.marker), Mark::Muted))
            .and(Rich::marked(&bits.payload, hue))
            .and(" ")
    })
}

/// Each distinct syllable, those that old systems reject first.
pub fn hangul_card(composer: &mut Composer) -> Option<Card> {
    let (lang, mut seen) = (composer.lang, FxHashSet::default());
    let syllables = composer.input.chars().filter_map(|c| Some((c, Repertoire::of(c)?)));
    let mut syllables: Vec<_> = syllables.filter(|&(c, _)| seen.insert(c)).collect();
    syllables.sort_by_key(|&(_, repertoire)| repertoire == Repertoire::Ksx1001);
    let has_extension = syllables.first()?.1 == Repertoire::Cp949;

    let columns = [labels::SYLLABLE.of(lang), labels::JAMO.of(lang), "CP949", labels::STRICT_EUC_KR.of(lang)];
    let table = composer.table("hangul", &columns, syllables.len(), move |index| {
        let (c, repertoire) = syllables[index];
        let letters: Vec<String> = jamo(c).unwrap_or_default().into_iter().map(String::from).collect();
        let verdict = match repertoire {
            Repertoire::Ksx1001 => labels::IN_KSX1001.of(lang).into(),
            Repertoire::Cp949 => Rich::marked(labels::CP949_ONLY.of(lang), Mark::Differs),
        };
        let bytes = CodePoint::Scalar(c).bytes(Charset::EUC_KR).unwrap_or_default();
        Row::new([
            Cell::code(c.to_string()),
            Cell::code(letters.join(" ")),
            Cell::code(hex(&bytes)),
            Cell::Prose(verdict),
        ])
    });
    let mut card = Card::new(labels::HANGUL.of(lang)).block(composer.draw(&table));
    if has_extension {
        card.blocks.push(Block::note(labels::CP949_ORDER.of(lang)));
    }
    Some(card)
}
