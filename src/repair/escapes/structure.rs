//! Tells whether an escape's text could change the data around it, as a quote inside quotes would.

use crate::text::Span;

/// What parts the cells of a row.
const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// What is known of one line. Escapes are asked about from left to right.
pub(super) struct Structure<'a> {
    line: &'a str,
    /// The quotes before this offset have been counted.
    passed: usize,
    is_in_double_quotes: bool,
    is_in_single_quotes: bool,
    is_markup: Option<bool>,
}

impl<'a> Structure<'a> {
    pub fn new(line: &'a str) -> Self {
        Self { line, passed: 0, is_in_double_quotes: false, is_in_single_quotes: false, is_markup: None }
    }

    /// Whether the line has a tag, so that `&` and `<` must stay escaped in it.
    pub fn is_markup(&mut self) -> bool {
        *self.is_markup.get_or_insert_with(|| self.line.split('<').skip(1).any(starts_with_a_tag))
    }

    pub fn is_quoted(&mut self, at: usize) -> bool {
        self.count_quotes_before(at);
        self.is_in_double_quotes || self.is_in_single_quotes
    }

    /// Whether the line would have other strings, cells or tags with `text` in place of `span`.
    pub fn is_changed_by(&mut self, span: &Span, text: &str) -> bool {
        if !text.contains(|character: char| character.is_ascii_punctuation() || character == '\t') {
            return false;
        }
        if text.contains(['&', '<']) && self.is_markup() {
            return true;
        }
        self.count_quotes_before(span.start);
        if self.is_in_double_quotes {
            return text.contains(['"', '\\']);
        }
        if self.is_in_single_quotes {
            return text.contains(['\'', '\\']);
        }
        // A cell that is not quoted ends at a separator, and must not start with a quote.
        let neighbours = [&self.line[..span.start], &self.line[span.end..]].map(nearby_separators);
        let is_a_cell_of = |separator: &char| neighbours.iter().flatten().any(|found| found == separator);
        let splits = |separator: &char| text.contains(*separator) || text.starts_with('"');
        !self.is_header() && SEPARATORS.iter().any(|separator| is_a_cell_of(separator) && splits(separator))
    }

    /// `Subject: …`, whose commas and semicolons part no cells.
    fn is_header(&self) -> bool {
        let rest = self.line.trim_start_matches(|character: char| character.is_ascii_alphabetic() || character == '-');
        rest.len() < self.line.len() && rest.starts_with(':') && !rest.starts_with("://")
    }

    fn count_quotes_before(&mut self, at: usize) {
        let bytes = self.line.as_bytes();
        while self.passed < at {
            let follows_a_word = self.passed > 0 && bytes[self.passed - 1].is_ascii_alphanumeric();
            match bytes[self.passed] {
                b'\\' => self.passed += 1,
                b'"' if !self.is_in_single_quotes => self.is_in_double_quotes = !self.is_in_double_quotes,
                b'\'' if self.is_in_single_quotes => self.is_in_single_quotes = false,
                // The one in `don't` opens nothing.
                b'\'' if !self.is_in_double_quotes && !follows_a_word => self.is_in_single_quotes = true,
                _ => {}
            }
            self.passed += 1;
        }
    }
}

/// `a href=…>`, `/loc>` or `br/>`, but not the `kim@example.kr>` or `https://…>` of a mail.
fn starts_with_a_tag(after_bracket: &str) -> bool {
    let name = after_bracket.trim_start_matches('/');
    let rest =
        name.trim_start_matches(|character: char| character.is_ascii_alphanumeric() || "-_:".contains(character));
    name.starts_with(|first: char| first.is_ascii_alphabetic())
        && (rest.starts_with([' ', '>']) || rest.starts_with("/>"))
}

/// The separators within a cell's length of either end of a text.
fn nearby_separators(text: &str) -> Vec<char> {
    const CELL: usize = 200;
    let near = text.chars().take(CELL).chain(text.chars().rev().take(CELL));
    near.filter(|character| SEPARATORS.contains(character)).collect()
}
