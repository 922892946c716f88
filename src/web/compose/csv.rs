//! CSV that Excel opens as UTF-8 in any locale, and in which no cell can run as a formula.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use crate::web::sheet::{Cell, Rich};

/// Columns without a heading hold buttons, and are left out.
pub fn write(columns: &[String], rows: impl Iterator<Item = Vec<Cell>>) -> String {
    let bom = Vec::from("\u{FEFF}");
    // Quotes keep every cell whole where the list separator is a semicolon, too.
    let mut writer = WriterBuilder::new().quote_style(QuoteStyle::Always).terminator(Terminator::CRLF).from_writer(bom);
    for cells in std::iter::once(columns.iter().map(Cell::prose).collect()).chain(rows) {
        let cells = cells.into_iter().zip(columns).filter(|(_, heading)| !heading.is_empty());
        writer.write_record(cells.map(|(cell, _)| defused(text(cell)))).expect("every row has a cell for each column");
    }
    let file = writer.into_inner().expect("writing to memory cannot fail");
    String::from_utf8(file).expect("the cells are text")
}

fn text(cell: Cell) -> String {
    match cell {
        Cell::Code(text) | Cell::Prose(text) => text.to_visible_string(),
        Cell::Clipped { whole, .. } => Rich::visible_string_of(&whole),
        Cell::Meter { label: text, .. } | Cell::Field { value: text, .. } => text,
        Cell::Buttons(_) | Cell::Joined => String::new(),
    }
}

fn defused(cell: String) -> String {
    let could_run = cell.starts_with(['\t', '\r', '\n'])
        || cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if could_run { format!("'{cell}") } else { cell }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_and_bidi_controls_stay_text() {
        let rows = ["=1+1", " @SUM(A1)", "＋1", "a\u{202E}\"b", "한"]
            .map(|text| vec![Cell::code(text), Cell::Buttons(vec![])]);
        assert_eq!(
            write(&["문자".into(), String::new()], rows.into_iter()),
            "\u{FEFF}\"문자\"\r\n\"'=1+1\"\r\n\"' @SUM(A1)\"\r\n\"'＋1\"\r\n\"a[RLO]\"\"b\"\r\n\"한\"\r\n"
        );
    }
}
