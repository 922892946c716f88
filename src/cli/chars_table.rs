//! The row for each code point that `urlens chars TEXT` prints after the counts.

use std::io;
use std::process::ExitCode;

use icu_properties::props::{EastAsianWidth, EnumeratedProperty, GeneralCategory};

use super::args::Common;
use super::job::{self, Output};
use super::printer::Printer;
use crate::chars::{Chars, Row};
use crate::charset::Charset;
use crate::i18n::chars::{CATEGORY, NAME, SCRIPT, units};
use crate::i18n::common::{CHARACTER, CODE_POINT};
use crate::i18n::{Lang, code_point, hex};

pub fn run(tool: &Chars, common: &Common) -> io::Result<ExitCode> {
    let status = job::run(tool, Output::Summary, common)?;
    if let Some(text) =
        common.text.as_ref().and_then(|text| text.to_str()).filter(|text| !text.is_empty() && !common.json)
    {
        let mut printer = Printer::new(common.lang);
        printer.text = table(tool, text, printer.lang());
        printer.flush()?;
    }
    Ok(status)
}

fn table(tool: &Chars, text: &str, lang: Lang) -> String {
    let charsets: Vec<_> = [Charset::UTF_8].into_iter().chain(tool.legacy_charset()).collect();
    let mut header = vec!["#", CHARACTER.of(lang), CODE_POINT.of(lang)];
    header.extend(charsets.iter().map(|charset| charset.name()));
    header.extend(["UTF-16", CATEGORY.of(lang), SCRIPT.of(lang), NAME.of(lang)]);

    let mut rows: Vec<Vec<String>> = vec![header.into_iter().map(String::from).collect()];
    rows.extend(tool.rows(text).map(|Row { code_point: c, offset, grapheme, grapheme_span, .. }| {
        let number = if offset == grapheme_span.start { (grapheme + 1).to_string() } else { String::new() };
        let mut row = vec![number, c.glyph(), code_point(c.value())];
        row.extend(charsets.iter().map(|&charset| c.bytes(charset).map_or("-".into(), |bytes| hex(&bytes))));
        row.extend([
            units(&c.utf16()),
            c.category_code().into(),
            c.script().english().into(),
            c.name().unwrap_or_default(),
        ]);
        row
    }));
    aligned(&rows)
}

fn aligned(rows: &[Vec<String>]) -> String {
    let widest = |column: usize| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows[0].len()).map(widest).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).map(|(cell, widest)| cell.clone() + &" ".repeat(widest - width(cell) + 2));
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// In terminal cells.
fn width(text: &str) -> usize {
    let cells = |c| match (GeneralCategory::for_char(c), EastAsianWidth::for_char(c)) {
        (GeneralCategory::NonspacingMark | GeneralCategory::EnclosingMark, _) => 0,
        (_, EastAsianWidth::Wide | EastAsianWidth::Fullwidth) => 2,
        _ => 1,
    };
    text.chars().map(cells).sum()
}
