//! CSV that Excel opens as UTF-8 in any locale, and in which no cell can run as a formula or turn into a number.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use crate::i18n::number;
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
    if could_run || would_change(cell.trim()) { format!("'{cell}") } else { cell }
}

/// Whether Excel would take a text for a number, a date or a truth value, and so show something else.
/// It takes `%20` for 20%, `00E9` for 0 and `01234` for 1234. A count such as `1,084` may well be a number.
fn would_change(text: &str) -> bool {
    const EXACT_DIGITS: usize = 11;
    let ungrouped = text.replace(',', "");
    if let Ok(count) = ungrouped.parse::<u64>() {
        let is_as_written =
            text == count.to_string() || usize::try_from(count).is_ok_and(|count| text == number(count));
        return !is_as_written || ungrouped.len() > EXACT_DIGITS;
    }
    let bare = ungrouped.trim_matches(['%', '$', '₩', '€', '£', '¥', '(', ')', ' ']);
    let is_number = bare.contains(|next: char| next.is_ascii_digit()) && bare.parse::<f64>().is_ok();
    is_number || is_date_or_time(text) || ["true", "false"].iter().any(|truth| text.eq_ignore_ascii_case(truth))
}

/// Such as `1-2`, `2027/01/04 10:00` or `MAR1`.
fn is_date_or_time(text: &str) -> bool {
    const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let rest = text.trim_matches(|next: char| next.is_ascii_digit() || "-/: ".contains(next));
    let is_month = MONTHS.iter().any(|month| rest.eq_ignore_ascii_case(month));
    text.contains(|next: char| next.is_ascii_digit())
        && (is_month || (rest.is_empty() && text.contains(['-', '/', ':'])))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_looks_like_a_number_stays_text() {
        for text in ["%20", "00E9", "01234", "1E5", "1.50", "50%", "(1)", "1,2", "1234567890123", "1-2", "MAR1", "TRUE"]
        {
            assert_eq!(defused(text.into()), format!("'{text}"));
        }
        for text in ["0", "20", "1,084", "U+0020", "%2F", "%20%20", "EC 95 88", "192.0.2.1", "inf", "may", "(", ""] {
            assert_eq!(defused(text.into()), text);
        }
    }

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
