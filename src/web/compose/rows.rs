//! Cuts a text into the rows of the viewer: its lines, and the parts of those that are very long.

use std::rc::Rc;

use crate::percent::escape_at;
use crate::text::Span;
use crate::web::sheet::{Fragment, Line, Marked, Rich};

/// The most bytes in a row.
const MAX_ROW: usize = 1024;

/// Only every so many rows are remembered, and the others are found from there.
const STRIDE: usize = 64;

/// The longest run of escapes that stands for one character.
const ESCAPED_CHARACTER: usize = 12;

#[derive(Clone, Debug)]
pub struct MarkedText {
    pub text: Rc<String>,
    /// In order, without overlaps.
    pub marks: Rc<Vec<Marked>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TextRow {
    pub index: usize,
    /// With the line end, if it has one.
    pub span: Span,
    /// Counted from 1.
    pub line: usize,
    pub starts_line: bool,
    pub ends_line: bool,
}

pub struct Rows {
    source: MarkedText,
    /// Whether a marked line end, such as a decoded `%0A`, is shown inside its line.
    keeps_marked_breaks: bool,
    checkpoints: Vec<TextRow>,
    pub total: usize,
    pub lines: usize,
}

impl Rows {
    pub fn new(source: MarkedText) -> Self {
        Self::cut(source, false)
    }

    /// The rows of a result whose input has so many lines. They have the input's numbers if that can be done.
    pub fn of_result(source: MarkedText, input_lines: usize) -> Self {
        let plain = Self::new(source.clone());
        if plain.lines <= input_lines {
            return plain;
        }
        let joined = Self::cut(source, true);
        if joined.lines == input_lines { joined } else { plain }
    }

    fn cut(source: MarkedText, keeps_marked_breaks: bool) -> Self {
        let empty = Self { source, keeps_marked_breaks, checkpoints: Vec::new(), total: 0, lines: 0 };
        let mut checkpoints = Vec::new();
        let last = empty.iter().inspect(|row| {
            if row.index % STRIDE == 0 {
                checkpoints.push(row.clone());
            }
        });
        let (total, lines) = last.last().map_or((0, 0), |row| (row.index + 1, row.line));
        Self { checkpoints, total, lines, ..empty }
    }

    pub fn size(&self) -> usize {
        self.source.text.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = TextRow> {
        let before_the_first = TextRow { index: 0, span: 0..0, line: 0, starts_line: true, ends_line: true };
        self.rows_from(self.after(&before_the_first).map(|first| TextRow { index: 0, ..first }))
    }

    fn rows_from(&self, first: Option<TextRow>) -> impl Iterator<Item = TextRow> {
        std::iter::successors(first, |row| self.after(row))
    }

    /// The first row that is not `is_before` the wanted one, or else the last row.
    pub fn find(&self, is_before: impl Fn(&TextRow) -> bool) -> Option<TextRow> {
        let checkpoint = self.checkpoints.get(self.checkpoints.partition_point(&is_before).saturating_sub(1));
        self.rows_from(checkpoint.cloned()).find(|row| !is_before(row) || row.index + 1 == self.total)
    }

    fn after(&self, row: &TextRow) -> Option<TextRow> {
        let text = &self.source.text;
        let start = row.span.end;
        if start == text.len() {
            return None;
        }
        let limit = text.floor_char_boundary(start + MAX_ROW);
        let mut breaks = memchr::memchr_iter(b'\n', &text.as_bytes()[start..limit]).map(|at| start + at);
        let (end, ends_line) = match breaks.find(|&at| !self.is_inside_a_line(at)) {
            Some(at) => (at + 1, true),
            None if limit == text.len() => (limit, true),
            None => (before_an_escape(text, limit), false),
        };
        let line = row.line + usize::from(row.ends_line);
        Some(TextRow { index: row.index + 1, span: start..end, line, starts_line: row.ends_line, ends_line })
    }

    fn is_inside_a_line(&self, offset: usize) -> bool {
        let marks = &self.source.marks;
        let next = || marks.get(marks.partition_point(|marked| marked.span.end <= offset));
        self.keeps_marked_breaks && next().is_some_and(|marked| marked.span.contains(&offset))
    }

    pub fn draw(&self, index: usize) -> Line {
        let row = self.find(|row| row.index < index).expect("a listing asks only for the rows that it has");
        let number = if row.starts_line { row.line.to_string() } else { String::new() };
        let mut text = Rich::window(&self.source.text, row.span, &self.source.marks);
        if self.keeps_marked_breaks {
            text = Rich(text.0.into_iter().flat_map(with_visible_breaks).collect());
        }
        Line { number: format!("{number:>width$}", width = self.lines.to_string().len()), text }
    }
}

/// An offset at or a little before `limit` that is not inside an escape or, if possible, an escaped character.
fn before_an_escape(text: &str, limit: usize) -> usize {
    let near = limit - ESCAPED_CHARACTER;
    let escapes = || memchr::memrchr_iter(b'%', &text.as_bytes()[near..limit]).map(|at| near + at);
    let goes_on = |&at: &usize| escape_at(text, at).is_some_and(|byte| (0x80..0xC0).contains(&byte));
    escapes().find(|at| !goes_on(at)).or_else(|| escapes().next()).unwrap_or(limit)
}

/// Gives each line end of a marked fragment a stand-in.
fn with_visible_breaks(fragment: Fragment) -> Vec<Fragment> {
    if fragment.mark == Default::default() || fragment.stand_in.is_some() {
        return vec![fragment];
    }
    let part = |text: &str, stand_in| Fragment { text: text.into(), stand_in, ..fragment.clone() };
    let mut parts = Vec::new();
    for piece in fragment.text.split_inclusive(['\r', '\n']) {
        let (text, end) = piece.split_at(piece.trim_end_matches(['\r', '\n']).len());
        if !text.is_empty() {
            parts.push(part(text, None));
        }
        parts.extend(end.chars().map(|character| part(end, crate::chars::stand_in(character).map(Into::into))));
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::web::sheet::Mark;

    fn marked(text: &str, span: Span) -> MarkedText {
        MarkedText { text: Rc::new(text.into()), marks: Rc::new(vec![Marked::new(span, Mark::Changed)]) }
    }

    fn drawn(rows: &Rows) -> Vec<String> {
        let lines = (0..rows.total).map(|index| rows.draw(index));
        lines.map(|line| format!("{}|{}", line.number, line.text.to_visible_string())).collect()
    }

    #[test]
    fn a_decoded_line_end_shifts_no_number() {
        let result = marked("a\r\nb\n\nc", 1..3);
        assert_eq!(drawn(&Rows::of_result(result.clone(), 3)), ["1|a[CR][LF]b\n", "2|\n", "3|c"]);
        assert_eq!(drawn(&Rows::new(result)), ["1|a\r\n", "2|b\n", "3|\n", "4|c"]);
    }

    #[test]
    fn the_rows_tile_the_text_and_cut_no_escape() {
        let text = format!("{}한{}\n끝\n", "짧은 줄\n".repeat(200), "a%EC%95%88".repeat(500));
        let rows = Rows::new(marked(&text, 0..0));
        let lines: Vec<_> = (0..rows.total).map(|index| rows.draw(index)).collect();
        assert_eq!(lines.iter().map(|line| line.text.to_visible_string()).collect::<String>(), text);
        assert_eq!((rows.lines, lines[0].number.as_str(), lines[201].number.as_str()), (202, "  1", "   "));
        assert!(rows.iter().all(|row| row.starts_line || text[row.span].starts_with("%EC")));
    }
}
