mod advice;
mod layer;
mod mapping;
mod pieces;
mod readings;

use std::str::FromStr;

use layer::{Layer, Undone};
pub use pieces::{Piece, PieceKind};
pub use readings::charset_of;
use serde::Serialize;

use super::scope::Scope;
use super::syntax::first_encoded_value;
use super::{Issue, Replacement};
use crate::charset::{Charset, Reading, UnknownCharset};
use crate::finding::{Findings, Kind};
use crate::report::{Answer, Tool};
use crate::{MAX_DEPTH, chars};

/// Undoes percent-encoding. Damaged input has no answer: each fault is a finding and stays as typed
/// in the part that can be read.
///
/// ```
/// use urlens::percent::Decode;
/// use urlens::report::Request;
///
/// let report = Request::new(&Decode::default(), "%EC%95%88%EB%85").run();
/// assert_eq!((report.output(), report.text.as_str()), (None, "안%EB%85"));
/// let fault = &report.findings.kept()[0];
/// assert_eq!((fault.kind.code(), fault.span.clone()), ("truncated-character", 9..15));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Decode {
    pub charset: CharsetChoice,
    pub plus: Plus,
    /// Decodes every layer.
    pub repeat: bool,
    /// Takes the readable part as the answer, and its faults as warnings.
    pub lenient: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CharsetChoice {
    Fixed(Charset),
    /// Judges each value, as one URL can mix charsets.
    Auto,
}

impl CharsetChoice {
    pub const UTF_8: Self = Self::Fixed(Charset::UTF_8);
}

impl Default for CharsetChoice {
    fn default() -> Self {
        Self::UTF_8
    }
}

impl FromStr for CharsetChoice {
    type Err = UnknownCharset;

    fn from_str(label: &str) -> Result<Self, Self::Err> {
        if label.trim().eq_ignore_ascii_case("auto") { Ok(Self::Auto) } else { label.parse().map(Self::Fixed) }
    }
}

/// What a `+` stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Plus {
    #[default]
    Keep,
    Space,
}

impl Plus {
    pub(super) fn byte(self) -> u8 {
        if self == Self::Space { b' ' } else { b'+' }
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct DecodeDetails {
    /// The escapes of the outermost layer.
    pub mapping: Vec<Replacement>,
    /// The text after each layer but the last.
    pub layers: Vec<String>,
    /// What the invalid bytes say in other charsets.
    pub readings: Vec<Reading>,
}

impl Decode {
    /// Visits the pieces of the outermost layer, in order.
    pub fn pieces(&self, input: &str, mut visit: impl FnMut(Piece)) {
        self.read_lines(Layer::Outer, input, &mut visit);
    }

    /// Appends the result, and returns how the outermost layer came off and the text after each earlier one.
    fn decode(&self, input: &str, output: &mut String, findings: &mut Findings) -> (Undone, Vec<String>) {
        let start = output.len();
        let undone = self.undo(Layer::Outer, input, output, findings);
        let sound = undone != Undone::Faulty;
        self.check_input(input, Scope::Text, findings);
        if let CharsetChoice::Fixed(charset) = self.charset
            && charset != Charset::UTF_8
            && charset.0 != charset.0.output_encoding()
        {
            findings.add(0..0, Issue::CharsetIgnored(charset));
        }

        let mut layers = Vec::new();
        while self.repeat && layers.len() + 1 < MAX_DEPTH && first_encoded_value(&output[start..]).is_some() {
            let (text, mut inner) = (output.split_off(start), findings.inner());
            self.undo(Layer::Inner, &text, output, &mut inner);
            if output[start..] == text {
                break;
            }
            self.absorb(inner, undone, input, &layers, findings);
            layers.push(text);
        }

        let (result, mut inner) = (&output[start..], findings.inner());
        chars::find_oddities(result, &mut inner);
        // Faults stay as typed, and in the result they would pass for another layer.
        if !sound && !self.repeat {
            advice::check_sound_values_for_layers(input, findings);
        } else if let Some(span) = first_encoded_value(result).filter(|_| sound) {
            inner.add(span, if layers.len() + 1 == MAX_DEPTH { Issue::TooManyLayers } else { Issue::EncodedAgain });
        }
        self.absorb(inner, undone, input, &layers, findings);
        (undone, layers)
    }

    fn answer(&self, undone: Undone) -> Answer {
        if undone != Undone::Faulty || self.lenient { Answer::Right } else { Answer::None }
    }

    fn check_input(&self, input: &str, scope: Scope, findings: &mut Findings) {
        advice::check_other_encodings(input, scope, findings);
        advice::check_plus(input, self.plus, scope, findings);
    }

    /// Takes over findings in what decoding the last of `layers` gave, placed in the input.
    fn absorb(&self, mut inner: Findings, undone: Undone, input: &str, layers: &[String], findings: &mut Findings) {
        if inner.total() == 0 {
            return;
        }
        layers.iter().rev().for_each(|text| self.trace_back(Layer::Inner, Undone::Sound, text, &mut inner));
        self.trace_back(Layer::Outer, undone, input, &mut inner);
        findings.absorb(inner, |finding| finding);
    }
}

impl Tool for Decode {
    type Details = DecodeDetails;

    fn convert(&self, input: &str, output: &mut String, findings: &mut Findings) -> Answer {
        self.answer(self.decode(input, output, findings).0)
    }

    fn convert_lines(&self, lines: &str, output: &mut String, findings: &mut Findings) -> Answer {
        let start = output.len();
        if self.repeat || !self.undo_quickly(Layer::Outer, lines, output) {
            return Answer::None;
        }
        self.check_input(lines, Scope::EachLine, findings);
        let (result, mut inner) = (&output[start..], findings.inner());
        chars::find_oddities(result, &mut inner);
        Scope::EachLine.firsts(result, first_encoded_value).for_each(|span| inner.add(span, Issue::EncodedAgain));
        self.absorb(inner, Undone::Bytewise, lines, &[], findings);
        Answer::Right
    }

    fn inspect(&self, input: &str, output: &mut String, findings: &mut Findings) -> (Answer, DecodeDetails) {
        let start = output.len();
        let (undone, layers) = self.decode(input, output, findings);
        let mapping = match undone {
            Undone::Bytewise => self.bytewise_mapping(input, layers.first().map_or(&output[start..], String::as_str)),
            _ => self.mapping(input),
        };
        let faults = findings.kept().iter().filter_map(|finding| match finding.kind {
            Kind::Percent(
                Issue::InvalidBytes { charset, .. } | Issue::TruncatedCharacter { charset, other: Some(_) },
            ) => Some((finding.span.clone(), charset)),
            _ => None,
        });
        let readings = readings::pooled_readings(input, &faults.collect::<Vec<_>>(), self.plus);
        (self.answer(undone), DecodeDetails { mapping, layers, readings })
    }
}
