//! Tells whether an escape's text could change the data around it, as a quote inside quotes would.

use crate::charset::Surroundings;
use crate::text::{Span, scan};

/// What parts the cells of a row.
const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// What a line leaves open for the lines after it.
pub(in crate::repair) fn after(line: &str, before: Surroundings) -> Surroundings {
    let opens_markup = |rest: &str| rest.starts_with(['?', '!']) || starts_with_a_tag(rest);
    Surroundings {
        is_markup: before.is_markup || line.trim_start().strip_prefix('<').is_some_and(opens_markup),
        has_open_quote: before.has_open_quote ^ (scan::count(b'"', line.as_bytes()) % 2 == 1),
    }
}

/// What is known of one line. Escapes are asked about from left to right.
pub(super) struct Structure<'a> {
    line: &'a str,
    /// The quotes before this offset have been counted.
    passed: usize,
    is_in_double_quotes: bool,
    is_in_single_quotes: bool,
    /// Whether formats would disagree on that: CSV has no `\"`, and a cell may have begun on an earlier line.
    are_quotes_unclear: bool,
    is_markup: Option<bool>,
    closes_a_tag: Option<bool>,
}

impl<'a> Structure<'a> {
    pub fn new(line: &'a str, before: Surroundings) -> Self {
        Self {
            line,
            passed: 0,
            is_in_double_quotes: false,
            is_in_single_quotes: false,
            are_quotes_unclear: before.has_open_quote,
            is_markup: before.is_markup.then_some(true),
            closes_a_tag: None,
        }
    }

    /// Whether the line has a tag or stands among tags, so that `&` and `<` must stay escaped in it.
    fn is_markup(&mut self) -> bool {
        *self.is_markup.get_or_insert_with(|| self.line.split('<').skip(1).any(starts_with_a_tag))
    }

    pub fn closes_a_tag(&mut self) -> bool {
        *self.closes_a_tag.get_or_insert_with(|| self.line.contains("</"))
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
        self.count_quotes_before(span.start);
        let ends_double_quotes = (self.is_in_double_quotes || self.are_quotes_unclear) && text.contains(['"', '\\']);
        let ends_single_quotes = self.is_in_single_quotes && text.contains(['\'', '"', '\\']);
        let is_in_a_quoted_cell = self.is_in_double_quotes && !self.are_quotes_unclear;
        ends_double_quotes
            || ends_single_quotes
            || (text.contains(['&', '<']) && self.is_markup())
            || (!is_in_a_quoted_cell && !self.is_header() && self.splits_a_cell(span, text))
    }

    /// A cell that is not quoted ends at a separator, and must not start with a quote.
    fn splits_a_cell(&self, span: &Span, text: &str) -> bool {
        let neighbours =
            [&self.line[..span.start], &self.line[span.clone()], &self.line[span.end..]].map(nearby_separators);
        neighbours.iter().flatten().any(|&separator| text.contains(separator) || text.starts_with('"'))
    }

    /// `Subject: …` or a line that continues it. Its commas and semicolons part no cells.
    pub fn is_header(&self) -> bool {
        if self.line.starts_with([' ', '\t']) {
            return self.line.split_ascii_whitespace().all(|word| word.starts_with("=?") && !word.contains(SEPARATORS));
        }
        let rest = self.line.trim_start_matches(|character: char| character.is_ascii_alphabetic() || character == '-');
        rest.len() < self.line.len() && rest.starts_with(':') && !rest.starts_with("://")
    }

    fn count_quotes_before(&mut self, at: usize) {
        let bytes = self.line.as_bytes();
        while self.passed < at {
            let follows_a_word = self.passed > 0 && bytes[self.passed - 1].is_ascii_alphanumeric();
            match bytes[self.passed] {
                b'\\' => {
                    self.passed += 1;
                    self.are_quotes_unclear |= bytes.get(self.passed) == Some(&b'"');
                }
                b'"' if self.is_in_single_quotes => self.are_quotes_unclear = true,
                b'"' => {
                    self.is_in_double_quotes = !self.is_in_double_quotes;
                    // The one in `5" disk` opens nothing.
                    self.are_quotes_unclear |= self.is_in_double_quotes && follows_a_word;
                }
                b'\'' if self.is_in_single_quotes => self.is_in_single_quotes = false,
                // Nor does the one in `don't`.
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
    let rest = name.trim_start_matches(|character: char| character.is_alphanumeric() || "-_:".contains(character));
    name.starts_with(char::is_alphabetic) && (rest.is_empty() || rest.starts_with([' ', '>']) || rest.starts_with("/>"))
}

/// The separators within a cell's length of either end of a text.
fn nearby_separators(text: &str) -> Vec<char> {
    const CELL: usize = 200;
    let near = text.chars().take(CELL).chain(text.chars().rev().take(CELL));
    near.filter(|character| SEPARATORS.contains(character)).collect()
}
