//! Reads escapes one character at a time, so that each character and each fault has its place.

use encoding_rs::{DecoderResult, ISO_2022_JP};

use super::Plus;
use crate::charset::Charset;
use crate::percent::Fault;
use crate::percent::syntax::{escape_at, is_delimiter, unit_at};
use crate::text::Span;

/// A stretch of the input and what it becomes. The pieces of an input tile it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece<'a> {
    pub span: Span,
    pub text: &'a str,
    pub kind: PieceKind,
}

impl<'a> Piece<'a> {
    pub(super) fn literal(input: &'a str, span: Span) -> Self {
        Self { text: &input[span.clone()], span, kind: PieceKind::Literal }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceKind {
    Literal,
    /// One character from `%XX` escapes, or a space from `+`.
    Decoded(Charset),
    /// One character from `%uXXXX`.
    PercentU,
    /// Left as typed.
    Fault(Fault),
}

const ESC: u8 = 0x1B;

/// Not generic, as each kind of visitor would add a copy of the reader to the page's download.
pub(super) type Visit<'a> = &'a mut dyn FnMut(Piece);

struct Reader<'a> {
    input: &'a str,
    at: usize,
    charset: Charset,
    plus: Plus,
    visit: Visit<'a>,
    /// The characters of the current run, and where each ends in the input and in this text. They
    /// are held back because a later byte may spoil them all.
    run: String,
    ends: Vec<(usize, usize)>,
    bytes: Vec<u8>,
}

/// Visits the pieces of `input[span]`.
pub(super) fn read(input: &str, span: Span, charset: Charset, plus: Plus, visit: Visit) {
    let input = &input[..span.end];
    let mut reader =
        Reader { input, at: span.start, charset, plus, visit, run: String::new(), ends: Vec::new(), bytes: Vec::new() };
    while reader.at < input.len() {
        reader.step();
    }
}

impl Reader<'_> {
    fn step(&mut self) {
        let rest = &self.input.as_bytes()[self.at..];
        let plus = if self.plus == Plus::Space { b'+' } else { b'%' };
        match memchr::memchr2(b'%', plus, rest).unwrap_or(rest.len()) {
            0 if rest[0] == b'+' => self.decoded(self.at + 1, ' ', PieceKind::Decoded(self.charset)),
            0 => match (escape_at(self.input, self.at), unit_at(self.input, self.at)) {
                (Some(byte), _) if byte.is_ascii() && !self.shifts(byte) => {
                    self.decoded(self.at + 3, byte.into(), PieceKind::Decoded(self.charset));
                }
                (Some(_), _) if self.charset == Charset::UTF_8 && self.sound_utf8_run() => {}
                (Some(_), _) => self.run(),
                (None, Some(unit)) => self.utf16(unit),
                (None, None) => match self.cut_escape_at(self.at) {
                    Some(end) if end > self.at + 1 || self.ends_a_cut_value() => {
                        self.fault(end, Fault::TruncatedEscape)
                    }
                    _ => self.fault(self.at + 1, Fault::StrayPercent),
                },
            },
            length => self.as_typed(self.at + length, PieceKind::Literal),
        }
    }

    /// Whether the byte makes the ASCII after it mean something else.
    fn shifts(&self, byte: u8) -> bool {
        byte == ESC && self.charset.encoding() == ISO_2022_JP
    }

    /// The byte that the escape or bare ASCII at `offset` stands for, and where that ends.
    fn byte_at(&self, offset: usize) -> Option<(u8, usize)> {
        match *self.input.as_bytes().get(offset)? {
            b'%' => Some((escape_at(self.input, offset)?, offset + 3)),
            b'+' => Some((self.plus.byte(), offset + 1)),
            byte => byte.is_ascii().then_some((byte, offset + 1)),
        }
    }

    /// The end of a `%` or `%X` at `offset` after which the value stops.
    fn cut_escape_at(&self, offset: usize) -> Option<usize> {
        let rest = self.input.as_bytes()[offset..].strip_prefix(b"%")?;
        let digits = usize::from(rest.first().is_some_and(u8::is_ascii_hexdigit));
        (!rest.get(digits).is_some_and(u8::is_ascii_alphanumeric)).then_some(offset + 1 + digits)
    }

    /// Whether the lone `%` here ends a value that has escapes, as in `%EC%95%88%`. After a number, as
    /// in `a%2030%`, it is more likely a percent sign.
    fn ends_a_cut_value(&self) -> bool {
        const LOOK_BACK: usize = 256;
        let bytes = self.input.as_bytes();
        let is_escape = |at: usize| escape_at(self.input, at).is_some();
        let follows_a_number =
            bytes[..self.at].last().is_some_and(u8::is_ascii_digit) && !self.at.checked_sub(3).is_some_and(is_escape);
        let mut value = (0..self.at).rev().take(LOOK_BACK).take_while(|&at| !is_delimiter(bytes[at]));
        bytes.get(self.at + 1).is_none_or(|&next| is_delimiter(next))
            && !follows_a_number
            && value.find(|&at| bytes[at] == b'%').is_some_and(is_escape)
    }

    /// What [`run`](Self::run) does in the usual case, several times as fast.
    fn sound_utf8_run(&mut self) -> bool {
        let escapes = (self.at..).step_by(3).map_while(|offset| escape_at(self.input, offset));
        self.bytes.clear();
        self.bytes.extend(escapes.take_while(|byte| !byte.is_ascii()));
        let Ok(text) = str::from_utf8(&self.bytes) else { return false };
        for text in text.split_inclusive(|_| true) {
            let span = self.at..self.at + 3 * text.len();
            self.at = span.end;
            (self.visit)(Piece { span, text, kind: PieceKind::Decoded(Charset::UTF_8) });
        }
        true
    }

    /// Reads adjacent non-ASCII escapes, with the ASCII trail bytes that belong to their characters.
    fn run(&mut self) {
        let mut decoder = self.charset.encoding().new_decoder_without_bom_handling();
        let (mut end, mut whole, mut recent, mut shifted) = (self.at, self.at, [0; 3], false);
        let mut buffer = [0; 16];
        self.run.clear();
        self.ends.clear();
        while let Some((byte, next)) = self.byte_at(end) {
            shifted |= self.shifts(byte);
            if byte.is_ascii() && !shifted && whole == end {
                break;
            }
            match decoder.decode_to_utf8_without_replacement(&[byte], &mut buffer, false) {
                (DecoderResult::InputEmpty, _, written) => {
                    end = next;
                    recent = [recent[1], recent[2], byte];
                    let returns_to_ascii = shifted && recent == [ESC, b'(', b'B'];
                    shifted &= !returns_to_ascii;
                    if written > 0 || returns_to_ascii {
                        self.run.push_str(str::from_utf8(&buffer[..written]).expect("a decoder writes UTF-8"));
                        self.ends.push((end, self.run.len()));
                        whole = end;
                    }
                }
                // An ASCII byte that cannot go on with the character cuts it off.
                _ if byte.is_ascii() && !shifted => break,
                _ => return self.fault(self.end_of_high_escapes(next), Fault::InvalidBytes(self.charset)),
            }
        }
        // One high byte inside a word (`Fran%E7ois`) is a letter of another charset, not a cut.
        let in_word = self.input.as_bytes().get(end).is_some_and(u8::is_ascii_alphanumeric);
        if whole == self.at && end == self.at + 3 && in_word {
            return self.fault(end, Fault::InvalidBytes(self.charset));
        }
        let mut start = 0;
        for &(input_end, text_end) in &self.ends {
            let kind = PieceKind::Decoded(self.charset);
            (self.visit)(Piece { span: self.at..input_end, text: &self.run[start..text_end], kind });
            (self.at, start) = (input_end, text_end);
        }
        match self.cut_escape_at(end) {
            _ if whole == end => {}
            Some(end) => self.fault(end, Fault::TruncatedEscape),
            None => self.fault(end, Fault::TruncatedCharacter(self.charset)),
        }
    }

    fn end_of_high_escapes(&self, mut offset: usize) -> usize {
        while escape_at(self.input, offset).is_some_and(|byte| !byte.is_ascii()) {
            offset += 3;
        }
        offset
    }

    fn utf16(&mut self, unit: u16) {
        let units = std::iter::once(unit).chain(unit_at(self.input, self.at + 6));
        match char::decode_utf16(units).next() {
            Some(Ok(character)) => self.decoded(self.at + 6 * character.len_utf16(), character, PieceKind::PercentU),
            _ => self.fault(self.at + 6, Fault::LoneSurrogate(unit)),
        }
    }

    fn decoded(&mut self, end: usize, character: char, kind: PieceKind) {
        (self.visit)(Piece { span: self.at..end, text: character.encode_utf8(&mut [0; 4]), kind });
        self.at = end;
    }

    fn fault(&mut self, end: usize, fault: Fault) {
        self.as_typed(end, PieceKind::Fault(fault));
    }

    fn as_typed(&mut self, end: usize, kind: PieceKind) {
        (self.visit)(Piece { span: self.at..end, text: &self.input[self.at..end], kind });
        self.at = end;
    }
}
