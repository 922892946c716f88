//! Escapes that stand for bytes: `%EC`, `\xEC`, `\354`, `<EC>` and `=EC`.

use super::{Escape, number, quoted_printable};
use crate::charset::model::{Bits, Model};
use crate::charset::{Charset, rank};
use crate::repair::Syntax;
use crate::text::Span;

/// Legacy bytes are taken for text when they cost less than this much a byte, and this much more.
const BITS_PER_BYTE: Bits = 8.5;
const ALLOWANCE: Bits = 6.0;

/// Escapes that touch, with the bare second bytes that Shift_JIS, GBK and Big5 put among them.
pub(super) struct EscapedBytes {
    syntax: Syntax,
    is_lower_case: bool,
    bytes: Vec<u8>,
    /// Where each byte starts in the line, and where the last ends.
    offsets: Vec<usize>,
}

/// The byte that `text` starts with an escape of, the escape's length, and its syntax.
pub(super) fn escaped_byte(text: &[u8]) -> Option<(u8, usize, Syntax)> {
    let (digits, radix, syntax) = match text {
        [b'%', rest @ ..] => {
            // Each further round of encoding turns the `%` into `%25`.
            let rounds = rest.chunks(2).take(crate::tool::MAX_DEPTH).take_while(|digits| digits == b"25").count();
            let is_high = rest.get(2 * rounds..2 * rounds + 2).and_then(|digits| number(digits, 16)) >= Some(0x80);
            let start = if is_high { 1 + 2 * rounds } else { 1 };
            (start..start + 2, 16, Syntax::Percent)
        }
        [b'\\', b'x', ..] => (2..4, 16, Syntax::Hex),
        [b'\\', ..] => (1..4, 8, Syntax::Octal),
        [b'<', b'8'..=b'9' | b'A'..=b'F' | b'a'..=b'f', _, b'>', ..] => {
            return Some((number(&text[1..3], 16)? as u8, 4, Syntax::Bracketed));
        }
        [b'=', ..] => {
            let start = quoted_printable::soft_break(text).unwrap_or(0);
            if !quoted_printable::starts_with_escape(&text[start..]) {
                return None;
            }
            (start + 1..start + 3, 16, Syntax::QuotedPrintable)
        }
        _ => return None,
    };
    Some((number(text.get(digits.clone())?, radix)?.try_into().ok()?, digits.end, syntax))
}

impl EscapedBytes {
    pub fn parse(line: &str, start: usize) -> Option<Self> {
        let text = line.as_bytes();
        let (_, _, syntax) = escaped_byte(&text[start..])?;
        let is_lower_case = text[start + 1].is_ascii_lowercase();
        let mut run = Self { syntax, is_lower_case, bytes: Vec::new(), offsets: vec![start] };
        let mut end = start;
        loop {
            let (byte, length) = match (escaped_byte(&text[end..]), text.get(end)) {
                (Some((byte, length, same)), _) if same == syntax => (byte, length),
                (_, Some(&bare @ (b'@'..=b'[' | b']'..=b'~'))) if run.bytes.last() >= Some(&0x80) => (bare, 1),
                _ => return Some(run),
            };
            end += length;
            run.bytes.push(byte);
            run.offsets.push(end);
        }
    }

    pub fn span(&self) -> Span {
        self.offsets[0]..self.offsets[self.bytes.len()]
    }

    pub fn syntax(&self) -> Syntax {
        self.syntax
    }

    /// The bytes that are escaped, without the bare ones.
    fn escaped(&self) -> impl Iterator<Item = u8> {
        let lengths = self.offsets.windows(2).map(|pair| pair[1] - pair[0]);
        self.bytes.iter().zip(lengths).filter(|&(_, length)| length > 1).map(|(&byte, _)| byte)
    }

    /// Whether it has several escapes, and not all are of ASCII.
    pub fn is_a_sequence(&self) -> bool {
        self.escaped().count() > 1 && !self.bytes.is_ascii()
    }

    /// Whether it is escapes with letters for all digits, which could be tags, as `<dd>` is.
    pub fn is_all_letters(&self) -> bool {
        self.escaped().all(|byte| byte >> 4 >= 0xA && byte & 0xF >= 0xA)
    }

    /// Whether it is two escapes that `printf` would read as conversions, as in `%de%ad`.
    pub fn could_be_a_format(&self) -> bool {
        self.is_lower_case && self.bytes.len() == 2 && self.escaped().count() == 2 && self.is_all_letters()
    }

    /// Whether it is UTF-8, allowing for a character that was cut off at either end.
    pub fn is_utf8(&self) -> bool {
        let start = self.bytes.iter().take(2).take_while(|byte| byte.leading_ones() == 1).count();
        match str::from_utf8(&self.bytes[start..]) {
            Ok(_) if start == 0 => true,
            Err(error) if error.error_len().is_some() => false,
            _ => self.bytes.utf8_chunks().any(|chunk| chunk.valid().chars().any(|character| character >= '\u{3000}')),
        }
    }

    /// The characters that `charset` reads from escapes; other bytes stay as they are written.
    pub fn read(&self, charset: Charset) -> impl Iterator<Item = Escape<char>> {
        let mut next = 0;
        (0..self.bytes.len()).filter_map(move |start| {
            let decode = |end| Some((end, charset.decode(self.bytes.get(start..end)?)?.chars().next()?));
            let (end, text) = (start >= next).then(|| (start + 1..=start + 4).find_map(decode))??;
            next = end;
            let span = self.offsets[start]..self.offsets[end];
            (span.len() > 1).then_some(Escape { span, text, syntax: self.syntax })
        })
    }
}

/// The charset that makes text of all the `runs`, unless they are binary data or only look like
/// escapes, as `%DATE%` and `LIKE '%be%'` do.
pub(super) fn legacy_charset(model: &Model, line: &str, runs: &[EscapedBytes]) -> Option<Charset> {
    let text = line.as_bytes();
    let mut bytes = Vec::new();
    for run in runs {
        let Span { start, end } = run.span();
        let rest_of_word = text[end..].iter().take(32).find(|byte| !byte.is_ascii_alphanumeric());
        let is_unfinished = rest_of_word == Some(&b'%') && {
            let stray = end + text[end..].iter().position(|&byte| byte == b'%')?;
            escaped_byte(&text[stray..]).is_none()
        };
        if is_unfinished || run.bytes.iter().any(|byte| matches!(byte, ..b'\t')) {
            return None;
        }
        bytes.push(b' ');
        bytes.extend(text[..start].last().filter(|byte| byte.is_ascii_alphabetic()));
        bytes.extend(&run.bytes);
    }
    let is_high = |byte: &&u8| !byte.is_ascii();
    let is_in_word = bytes.get(1).is_some_and(u8::is_ascii_lowercase);
    if bytes.iter().filter(is_high).count() < if is_in_word { 1 } else { 2 } {
        return None;
    }
    let best = rank(model, &bytes).into_iter().next()?;
    let limit = ALLOWANCE + BITS_PER_BYTE * (bytes.len() - runs.len()) as Bits;
    (model.text_bits(&best.text) < limit).then_some(best.charset)
}
