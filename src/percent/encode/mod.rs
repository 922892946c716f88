mod advice;
mod differences;
mod expected;
mod fix;
mod mapping;
mod writer;

pub use expected::{Match, Mismatch};
pub use fix::EncodeRewrite;
use serde::{Deserialize, Serialize};
use writer::{Units, Writer};

use super::scope::Scope;
use super::syntax::{escape_at, lines};
use super::{Issue, Mode, Replacement};
use crate::charset::Charset;
use crate::run::{Missing, Progress, Run};
use crate::text::Findings;
use crate::tool::{Answer, Tool, options, stored_as_text};

options! {
    /// The options for percent-encoding text.
    #[derive(Copy)]
    pub struct Encode;
    pub enum EncodeOption {
        /// Which characters are escaped.
        #[arg(long, value_enum, default_value_t, ignore_case = true)]
        Mode(mode: Mode),
        /// The charset of the escaped bytes.
        #[arg(long, default_value_t)]
        Charset(charset: Charset),
        /// Leave each %XX as it is.
        #[arg(long)]
        KeepEscapes(keep_escapes: bool),
        /// Convert line ends first.
        #[arg(long, ignore_case = true)]
        Newline(newline: Option<Newline>),
        /// Encode each line as a value of its own, and leave the line ends between them unescaped.
        #[arg(skip)]
        EachLine(each_line: bool),
    }
}

/// A kind of line end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Newline {
    /// As on Unix.
    Lf,
    /// As in forms and on Windows.
    Crlf,
}

stored_as_text!(Newline);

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
    /// The encoded text. It looks for no findings.
    pub fn apply(&self, input: &str) -> String {
        let mut output = String::new();
        self.write(input, &mut output, &Progress::default());
        output
    }

    fn write(&self, input: &str, output: &mut String, progress: &Progress) {
        if self.is_bytewise() {
            let escaper = *self.mode.escaper();
            let escaper = if self.each_line { escaper.sparing_line_ends() } else { escaper };
            output.reserve(3 * input.len());
            for stretch in progress.stretches(input, 0.0..0.5) {
                escaper.escape(stretch.as_bytes(), output);
            }
            return;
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
    pub(crate) fn pieces(&self, input: &str) -> Vec<(Option<char>, String)> {
        let mut writer = self.writer();
        let mut pieces = Vec::new();
        self.segments(input, |segment| match segment {
            Segment::Encoded(text) => {
                for character in text.chars() {
                    let mut piece = String::new();
                    writer.write(character.encode_utf8(&mut [0; 4]), &mut piece);
                    pieces.push((Some(character), piece));
                }
            }
            Segment::Verbatim(text) => {
                let mut piece = String::new();
                writer.finish(&mut piece);
                piece.push_str(text);
                pieces.push((None, piece));
            }
        });
        let mut last_piece = String::new();
        writer.finish(&mut last_piece);
        pieces.push((None, last_piece));
        pieces
    }

    /// The charset that the escapes are in, if they spell bytes at all. UTF-16 means UTF-8 in a URL.
    pub(crate) fn output_charset(&self) -> Option<Charset> {
        (self.mode != Mode::JsEscape).then(|| self.charset.for_output())
    }

    /// Whether each byte of the input can be written without regard to its neighbours, which allows the fast path.
    fn is_bytewise(&self) -> bool {
        let is_utf8 = self.output_charset() == Some(Charset::UTF_8);
        is_utf8 && self.mode != Mode::Header && !self.keep_escapes && self.newline.is_none()
    }

    fn writer(&self) -> Writer<'static> {
        Writer { escaper: self.mode.escaper(), units: self.output_charset().map_or(Units::Utf16, Units::of) }
    }

    /// What stands before each value: in a header, the charset and an empty language.
    fn prefix(&self) -> String {
        if self.mode == Mode::Header { format!("{}''", self.charset.for_output()) } else { String::new() }
    }

    /// A result without the prefixes, so that decoding it gives the input back.
    pub(crate) fn bare_values(&self, output: &str) -> String {
        let prefix = self.prefix();
        lines(output).flat_map(|(_, line, end)| [line.strip_prefix(&prefix).unwrap_or(line), end]).collect()
    }

    /// Calls `visit` with each stretch of the result in order: what is to be encoded, and what is copied as it is.
    fn segments(&self, input: &str, mut visit: impl FnMut(Segment)) {
        let prefix = self.prefix();
        if !self.each_line {
            visit(Segment::Verbatim(&prefix));
            if self.newline.is_none() {
                self.split_at_kept_escapes(input, &mut visit);
                return;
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
    type Issue = Issue;
    type Details = EncodeDetails;

    fn convert(
        &self,
        run: &mut Run,
        input: &str,
        output: &mut String,
        findings: &mut Findings<Issue>,
    ) -> Result<Answer, Missing> {
        self.write(input, output, &run.progress);
        self.advise(input, Scope::Text, findings);
        Ok(Answer::Right)
    }

    fn convert_lines(&self, run: &Run, lines: &str, output: &mut String, findings: &mut Findings<Issue>) -> Answer {
        if !self.is_bytewise() || self.charset != Charset::UTF_8 {
            return Answer::None;
        }
        let each_line = self.each_line(true);
        each_line.write(lines, output, &run.progress);
        each_line.advise(lines, Scope::EachLine, findings);
        Answer::Right
    }

    fn inspect(
        &self,
        run: &mut Run,
        input: &str,
        output: &mut String,
        findings: &mut Findings<Issue>,
    ) -> Result<(Answer, EncodeDetails), Missing> {
        let answer = self.convert(run, input, output, findings)?;
        Ok((answer, EncodeDetails { mapping: self.mapping(input, &run.progress) }))
    }
}

/// Encodes with a set that no [`Mode`] has. The URL Standard's tests are written for such a set.
#[cfg(test)]
pub fn encode_with_set(text: &str, charset: Charset, set: &'static percent_encoding::AsciiSet) -> String {
    use super::mode::{Hex, Space};

    let escaper = &super::vector::Escaper::new(set, Space::Escape, Hex::Upper);
    let mut writer = Writer { escaper, units: Units::of(charset) };
    let mut output = String::new();
    writer.write(text, &mut output);
    writer.finish(&mut output);
    output
}
