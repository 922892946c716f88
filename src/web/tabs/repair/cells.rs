//! A repaired table as its cells, as a spreadsheet will show them.

use std::rc::Rc;

use csv::{ReaderBuilder, StringRecord};

use crate::i18n::number;
use crate::i18n::repair::files as words;
use crate::web::compose::Composer;
use crate::web::sheet::{Card, Cell, Mark, Marked, Rich, Row};

/// A preview needs no more, and so costs nothing on a large file.
const ROWS: usize = 200;
const COLUMNS: usize = 8;

pub fn card(composer: &mut Composer, text: &Rc<String>, separator: u8) -> Card {
    let mut reader =
        ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let records: Vec<StringRecord> = reader.records().map_while(Result::ok).take(ROWS).collect();
    let width = records.iter().map(StringRecord::len).max().unwrap_or(0).min(COLUMNS);

    let row = |(index, record): (usize, &StringRecord)| {
        let cells = (0..width).map(|column| cell(record.get(column).unwrap_or_default()));
        Row::new(std::iter::once(Cell::Prose(Rich::marked(&number(index + 1), Mark::Muted))).chain(cells))
    };
    let letters = ["A", "B", "C", "D", "E", "F", "G", "H"];
    let columns = [&[composer.say(words::ROW)], &letters[..width]].concat();
    let table = composer.rows("cells", &columns, records.iter().enumerate().map(row).collect());
    Card::new(composer.say(words::TABLE)).subtitle(words::first_cells(composer.lang, records.len(), width)).block(table)
}

fn cell(text: &str) -> Cell {
    let losses = text.match_indices(char::REPLACEMENT_CHARACTER);
    let marks: Vec<_> = losses.map(|(start, lost)| Marked::new(start..start + lost.len(), Mark::Lost)).collect();
    Cell::Prose(Rich::clipped(text, &marks))
}
