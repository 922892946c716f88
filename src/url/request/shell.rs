//! Splits a command into words as bash or cmd would, and keeps the way back to their places.

use crate::text::{Rewritten, Span};

pub(super) struct Word {
    /// Where it is in the command, after any opening quote.
    pub span: Span,
    /// That stretch without its quotes and escapes.
    pub unquoted: Rewritten,
    pub quoting: Quoting,
}

/// How a word ends, and so how text that is put into it has to be written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Quoting {
    /// Nothing that an edit writes has a meaning there.
    #[default]
    Literal,
    /// A word of bash without quotes.
    Bare,
    /// A word of cmd in `^"`, which are no quotes to cmd itself.
    Carets,
}

impl Quoting {
    pub fn quote(self, text: &str) -> String {
        match self {
            Self::Literal => text.to_owned(),
            Self::Bare => text.replace('&', r"\&").replace('|', r"\|").replace(';', r"\;"),
            // The caret after `%` keeps cmd from taking what follows for the name of a variable.
            Self::Carets => text.replace('&', "^&").replace('|', "^|").replace('%', "^%^"),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Quote {
    None,
    Single,
    Double,
    /// `$'…'`, with the escapes of C.
    Dollar,
}

/// The words of one command, from an offset on.
pub(super) struct Words<'a> {
    input: &'a str,
    at: usize,
    is_cmd: bool,
}

impl<'a> Words<'a> {
    pub fn new(input: &'a str, at: usize) -> Self {
        let has_carets = ["^\"", " ^\n", " ^\r", "^%^"].iter().any(|sign| input.contains(sign));
        let has_bash_quotes = input[at..].trim_start().starts_with(['\'', '$']);
        Self { input, at, is_cmd: has_carets && !has_bash_quotes }
    }

    /// What follows the words so far.
    pub fn rest(&self) -> &'a str {
        &self.input[self.at..]
    }

    /// Passes over spaces and continued lines. A line that starts with an option goes on too, since
    /// the backslash before it is often lost in copying.
    fn skip_gap(&mut self) {
        loop {
            let rest = self.rest().trim_start_matches([' ', '\t', '\u{A0}']);
            let unmarked = rest.strip_prefix(['\\', '^', '`']);
            let next_line = unmarked.unwrap_or(rest).trim_start_matches([' ', '\r']).strip_prefix('\n');
            let next_line =
                next_line.filter(|line| unmarked.is_some() || line.trim_start_matches([' ', '\t']).starts_with('-'));
            // Where the lines were joined, a backslash is left between two spaces.
            let after = next_line.or(unmarked.filter(|after| after.is_empty() || after.starts_with(' ')));
            self.at = self.input.len() - after.unwrap_or(rest).len();
            if after.is_none() {
                return;
            }
        }
    }
}

impl Iterator for Words<'_> {
    type Item = Word;

    fn next(&mut self) -> Option<Word> {
        self.skip_gap();
        if self.rest().is_empty() || self.rest().starts_with(['\r', '\n', ';', '|', '&', '>', '#']) {
            return None;
        }
        let mut start = self.at;
        let mut quote = Quote::None;
        let mut quoting = Quoting::Bare;
        let mut edits: Vec<(Span, String)> = Vec::new();
        while let Some(c) = self.rest().chars().next() {
            if quote == Quote::None && (c.is_ascii_whitespace() || self.rest().starts_with(";\n")) {
                break;
            }
            let rest = self.rest();
            let step = if self.is_cmd { cmd_step(rest, &mut quote) } else { bash_step(rest, &mut quote) };
            let Some((length, text)) = step else {
                self.at += c.len_utf8();
                continue;
            };
            if self.at == start && quote != Quote::None {
                start += length;
                quoting = if c == '^' { Quoting::Carets } else { Quoting::Literal };
            } else {
                edits.push((self.at - start..self.at - start + length, text));
            }
            self.at += length;
        }
        if self.is_cmd && quoting == Quoting::Bare {
            quoting = Quoting::Carets;
        }
        Some(Word { span: start..self.at, unquoted: Rewritten::new(&self.input[start..self.at], edits), quoting })
    }
}

/// The length of the quote or escape that a text starts with, and what it stands for.
type Step = Option<(usize, String)>;

fn bash_step(rest: &str, quote: &mut Quote) -> Step {
    let (length, next) = match (*quote, rest.as_bytes()) {
        (Quote::None, [b'$', b'\'', ..]) => (2, Quote::Dollar),
        (Quote::None, [b'\'', ..]) => (1, Quote::Single),
        (Quote::None, [b'"', ..]) => (1, Quote::Double),
        (Quote::Single | Quote::Dollar, [b'\'', ..]) | (Quote::Double, [b'"', ..]) => (1, Quote::None),
        (Quote::None | Quote::Double, [b'\\', b'\n', ..]) => (2, *quote),
        (Quote::None, [b'\\', ..]) | (Quote::Double, [b'\\', b'"' | b'\\' | b'$' | b'`', ..]) => return escaped(rest),
        (Quote::Dollar, [b'\\', ..]) => return c_escape(rest),
        _ => return None,
    };
    *quote = next;
    Some((length, String::new()))
}

/// Browsers put carets inside plain quotes too, and mean them as escapes there.
fn cmd_step(rest: &str, quote: &mut Quote) -> Step {
    const ESCAPES: [(&str, &str); 9] = [
        ("^\\^\"", "\""),
        ("\\^\"", "\""),
        ("\\\"", "\""),
        ("^\\^\\", "\\"),
        ("^%^", "%"),
        ("^\r\n\r\n", "\n"),
        ("^\n\n", "\n"),
        ("^\r\n", ""),
        ("^\n", ""),
    ];
    if let Some((escape, text)) = ESCAPES.iter().find(|(escape, _)| rest.starts_with(escape)) {
        // The caret after a `%` may be the next escape's own.
        let is_shared =
            *text == "%" && !rest[escape.len()..].starts_with(|c: char| c.is_ascii_alphanumeric() || c == '_');
        return Some((escape.len() - usize::from(is_shared), (*text).into()));
    }
    let Some(mark) = ["^\"", "\""].into_iter().find(|mark| rest.starts_with(mark)) else {
        return if rest.starts_with('^') { escaped(rest) } else { None };
    };
    *quote = if *quote == Quote::None { Quote::Double } else { Quote::None };
    Some((mark.len(), String::new()))
}

/// The character after a backslash or caret.
fn escaped(rest: &str) -> Step {
    rest[1..].chars().next().map(|c| (1 + c.len_utf8(), c.into()))
}

fn c_escape(rest: &str) -> Step {
    let number = |start: usize, digits: usize, radix| u32::from_str_radix(rest.get(start..start + digits)?, radix).ok();
    let (length, value) = match rest.as_bytes().get(1)? {
        b'n' => (2, 0x0A),
        b'r' => (2, 0x0D),
        b't' => (2, 0x09),
        b'u' => (6, number(2, 4, 16)?),
        b'x' => (4, number(2, 2, 16)?),
        b'0'..=b'3' => (4, number(1, 3, 8)?),
        b'\\' | b'\'' | b'"' => return escaped(rest),
        _ => return None,
    };
    // A byte outside ASCII is only a part of a character, and can be decoded with the rest of its value.
    let is_byte = length == 4 && value > 0x7F;
    Some((length, if is_byte { format!("%{value:02X}") } else { char::from_u32(value)?.into() }))
}
