//! The row for each code point that `urlens chars TEXT` prints after the counts.

use unicode_width::UnicodeWidthStr;

use super::embedded;
use crate::chars::{Chars, Names, Row, Rows};
use crate::charset::Charset;
use crate::i18n::chars::{CATEGORY, NAME, SCRIPT, units};
use crate::i18n::common::{CHARACTER, CODE_POINT};
use crate::i18n::{Lang, code_point, hex};
use crate::run::Tables;

pub fn table(tool: &Chars, text: &str, lang: Lang) -> String {
    let names = embedded(Names::of(Tables::embedded()));
    let charsets: Vec<_> = [Charset::UTF_8.into()].into_iter().chain(tool.legacy_charset()).collect();
    let mut header = vec!["#", CHARACTER.of(lang), CODE_POINT.of(lang)];
    header.extend(charsets.iter().map(|charset| charset.name()));
    header.extend(["UTF-16", CATEGORY.of(lang), SCRIPT.of(lang), NAME.of(lang)]);

    let mut table: Vec<Vec<String>> = vec![header.into_iter().map(String::from).collect()];
    for Row { code_point: c, offset, grapheme, grapheme_span, .. } in Rows::of(text, Vec::new()).from(text, 0) {
        let number = if offset == grapheme_span.start { (grapheme + 1).to_string() } else { String::new() };
        let mut row = vec![number, c.glyph(), code_point(c.value())];
        row.extend(charsets.iter().map(|&charset| c.bytes(charset).map_or("-".into(), |bytes| hex(&bytes))));
        row.extend([
            units(&c.utf16()),
            c.category_code().into(),
            c.script().english().into(),
            c.name(names).unwrap_or_default(),
        ]);
        table.push(row);
    }
    aligned(&table)
}

fn aligned(rows: &[Vec<String>]) -> String {
    const GAP: usize = 2;
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows[0].len()).map(widest).collect();
    let line = |row: &Vec<String>| {
        let padded =
            row.iter().zip(&widths).map(|(cell, widest)| cell.clone() + &" ".repeat(widest - cell.width() + GAP));
        padded.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
