mod advice;
mod expected;
mod mapping;
mod writer;

pub use expected::Match;
use percent_encoding::AsciiSet;
use serde::Serialize;
use writer::{Units, Writer};

use super::mode::{Hex, Space};
use super::scope::Scope;
use super::syntax::{escape_at, lines};
use super::vector::Escaper;
use super::{Mode, Replacement};
use crate::charset::Charset;
use crate::finding::Findings;
use crate::progress;
use crate::report::{Answer, Tool};

/// Percent-encodes text.
///
/// ```
/// use urlens::percent::{Encode, Mode};
///
/// assert_eq!(Encode::default().apply("안 녕"), "%EC%95%88%20%EB%85%95");
/// let legacy_form = Encode { mode: Mode::Form, charset: "euc-kr".parse().unwrap(), ..Encode::default() };
/// assert_eq!(legacy_form.apply("안 녕"), "%BE%C8+%B3%E7");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Encode {
    pub mode: Mode,
    pub charset: Charset,
    /// Leaves each `%XX` as it is.
    pub keep_escapes: bool,
    /// Converts line ends first.
    pub newline: Option<Newline>,
    /// Encodes each line as a value of its own, and leaves the line ends between them unescaped.
    pub each_line: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Newline {
    Lf,
    Crlf,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct EncodeDetails {
    pub mapping: Vec<Replacement>,
}

/// What the options make of a stretch of the input.
enum Segment<'a> {
    Encoded(&'a str),
    Verbatim(&'a str),
}

impl Encode {
    pub fn apply(&self, input: &str) -> String {
        let mut output = String::new();
        self.write(input, &mut output);
        output
    }

    pub fn write(&self, input: &str, output: &mut String) {
        if self.is_bytewise() {
            let escaper = *self.mode.escaper();
            let escaper = if self.each_line { escaper.sparing_line_ends() } else { escaper };
            output.reserve(3 * input.len());
            return progress::stretches(input, 0.0..0.5).for_each(|text| escaper.escape(text.as_bytes(), output));
        }
        let mut writer = self.writer();
        self.segments(input, |segment| match segment {
            Segment::Encoded(text) => writer.write(text, output),
            Segment::Verbatim(text) => {
                writer.finish(output);
                output.push_str(text);
            }
        });
        writer.finish(output);
    }

    /// The output in pieces, each with the character that it encodes, if any. Every mode gives the
    /// same number of pieces, so two results can be compared piece by piece.
    pub fn pieces(&self, input: &str) -> Vec<(Option<char>, String)> {
        let mut writer = self.writer();
        let mut pieces = Vec::new();
        let mut push = |character, write: &mut dyn FnMut(&mut String)| {
            let mut text = String::new();
            write(&mut text);
            pieces.push((character, text));
        };
        self.segments(input, |segment| match segment {
            Segment::Encoded(text) => {
                for character in text.chars() {
                    push(Some(character), &mut |piece| writer.write(character.encode_utf8(&mut [0; 4]), piece));
                }
            }
            Segment::Verbatim(text) => push(None, &mut |piece| {
                writer.finish(piece);
                piece.push_str(text);
            }),
        });
        push(None, &mut |piece| writer.finish(piece));
        pieces
    }

    /// The charset that the escapes are in, if they spell bytes at all. UTF-16 means UTF-8 in a URL.
    pub fn output_charset(&self) -> Option<Charset> {
        (self.mode != Mode::JsEscape).then(|| Charset(self.charset.0.output_encoding()))
    }

    /// Whether each byte of the input is escaped or not, whatever stands beside it.
    fn is_bytewise(&self) -> bool {
        let is_utf8 = self.output_charset() == Some(Charset::UTF_8);
        is_utf8 && self.mode != Mode::Header && !self.keep_escapes && self.newline.is_none()
    }

    fn writer(&self) -> Writer<'static> {
        Writer { escaper: self.mode.escaper(), units: self.output_charset().map_or(Units::Utf16, Units::of) }
    }

    fn segments(&self, input: &str, mut visit: impl FnMut(Segment)) {
        let prefix = if self.mode == Mode::Header {
            format!("{}''", self.charset.0.output_encoding().name())
        } else {
            String::new()
        };
        if !self.each_line {
            visit(Segment::Verbatim(&prefix));
            if self.newline.is_none() {
                return self.split_at_kept_escapes(input, &mut visit);
            }
        }
        for (_, line, end) in lines(input) {
            let end = match self.newline {
                Some(Newline::Lf) if !end.is_empty() => "\n",
                Some(Newline::Crlf) if !end.is_empty() => "\r\n",
                _ => end,
            };
            if self.each_line && !line.is_empty() {
                visit(Segment::Verbatim(&prefix));
            }
            self.split_at_kept_escapes(line, &mut visit);
            visit(if self.each_line { Segment::Verbatim(end) } else { Segment::Encoded(end) });
        }
    }

    fn split_at_kept_escapes(&self, text: &str, visit: &mut impl FnMut(Segment)) {
        let mut start = 0;
        if self.keep_escapes {
            for at in memchr::memchr_iter(b'%', text.as_bytes()).filter(|&at| escape_at(text, at).is_some()) {
                if start < at {
                    visit(Segment::Encoded(&text[start..at]));
                }
                start = at + 3;
                visit(Segment::Verbatim(&text[at..start]));
            }
        }
        visit(Segment::Encoded(&text[start..]));
    }
}

impl Tool for Encode {
    type Details = EncodeDetails;

    fn convert(&self, input: &str, output: &mut String, findings: &mut Findings) -> Answer {
        self.write(input, output);
        self.advise(input, Scope::Text, findings);
        Answer::Right
    }

    fn convert_lines(&self, lines: &str, output: &mut String, findings: &mut Findings) -> Answer {
        if !self.is_bytewise() || self.charset != Charset::UTF_8 {
            return Answer::None;
        }
        let each_line = Self { each_line: true, ..*self };
        each_line.write(lines, output);
        each_line.advise(lines, Scope::EachLine, findings);
        Answer::Right
    }

    fn inspect(&self, input: &str, output: &mut String, findings: &mut Findings) -> (Answer, EncodeDetails) {
        (self.convert(input, output, findings), EncodeDetails { mapping: self.mapping(input) })
    }
}

/// Encodes with a set that no [`Mode`] has, such as those that the URL parser uses.
pub fn encode_with_set(text: &str, charset: Charset, set: &'static AsciiSet) -> String {
    let mut writer = Writer { escaper: &Escaper::new(set, Space::Escape, Hex::Upper), units: Units::of(charset) };
    let mut output = String::new();
    writer.write(text, &mut output);
    writer.finish(&mut output);
    output
}
