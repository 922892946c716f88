//! The one door to the core: a [`Request`] goes in and a [`Report`] comes out.

use std::borrow::Cow;

use serde::Serialize;

use crate::MAX_INPUT;
use crate::charset::{Charset, is_binary, utf16_of};
use crate::finding::{Findings, Kind, Severity, Span};

/// One of the six tools, with its options.
pub trait Tool {
    /// What the tool can tell beyond its answer. In JSON its fields stand beside `output`.
    type Details: Serialize + Default;

    /// Appends the answer to `output`, and does no work for details. When there is no right
    /// answer, it appends as much as can be read, which may be nothing.
    fn convert(&self, input: &str, output: &mut String, findings: &mut Findings) -> Answer;

    /// Does what [`convert`](Self::convert) does, and gives the details too.
    fn inspect(&self, input: &str, output: &mut String, findings: &mut Findings) -> (Answer, Self::Details);

    /// Does for many lines at once what [`convert`](Self::convert) does for each, if the tool has
    /// a quicker way for these. Each line ends in LF, as does its result, and none holds a CR.
    /// After [`Answer::None`] the caller drops what was appended, and takes the lines one by one.
    fn convert_lines(&self, _lines: &str, _output: &mut String, _findings: &mut Findings) -> Answer {
        Answer::None
    }

    /// Reads a file's bytes that are not UTF-8, for a tool that can. `around` is a larger part of
    /// the same file, which gives more evidence of its charset than one line does.
    fn read_legacy(&self, _bytes: &[u8], _around: &[u8], _findings: &mut Findings) -> Option<String> {
        None
    }
}

/// Whether what a tool wrote is the right answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Right,
    /// The input has none; the findings say why.
    None,
}

const PLACEHOLDER_LENGTH: usize = char::REPLACEMENT_CHARACTER.len_utf8();

/// Half of a UTF-16 pair. A Rust string cannot hold one, so U+FFFD stands in its place at `offset`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LoneSurrogate {
    pub offset: usize,
    pub unit: u16,
}

#[derive(Clone, Debug)]
pub struct Request<'a, T> {
    pub tool: &'a T,
    pub input: &'a str,
    pub lone_surrogates: &'a [LoneSurrogate],
    /// How many findings to keep; the rest are only counted.
    pub max_findings: usize,
}

#[derive(Clone, Debug)]
pub struct Report<Details> {
    pub answer: Answer,
    /// The answer, or else the part of the input that can be read.
    pub text: String,
    pub findings: Findings,
    pub details: Details,
}

impl<'a, T: Tool> Request<'a, T> {
    pub fn new(tool: &'a T, input: &'a str) -> Self {
        Self { tool, input, lone_surrogates: &[], max_findings: Findings::DEFAULT_LIMIT }
    }

    pub fn run(&self) -> Report<T::Details> {
        if self.input.len() > MAX_INPUT {
            return Report::refusal(Issue::TooLarge);
        }
        let mut text = String::new();
        let mut findings = Findings::keeping(self.max_findings);
        for &LoneSurrogate { offset, unit } in self.lone_surrogates {
            findings.add(offset..offset + PLACEHOLDER_LENGTH, Issue::LoneSurrogate { unit });
        }
        let (mut answer, details) = self.tool.inspect(self.input, &mut text, &mut findings);
        if !self.lone_surrogates.is_empty() {
            answer = Answer::None;
            findings.retain(|finding| matches!(finding.kind, Kind::Input(_)) || !self.is_placeholders(&finding.span));
        }
        findings.sort();
        Report { answer, text, findings, details }
    }

    /// Whether the span holds only U+FFFD that the user never typed.
    fn is_placeholders(&self, span: &Span) -> bool {
        let before = |offset| self.lone_surrogates.partition_point(|lone| lone.offset < offset);
        !span.is_empty() && span.len() == (before(span.end) - before(span.start)) * PLACEHOLDER_LENGTH
    }
}

impl<Details> Report<Details> {
    /// The report on an input that no tool was run on.
    pub fn refusal(issue: Issue) -> Self
    where
        Details: Default,
    {
        let mut findings = Findings::default();
        findings.add(0..0, issue);
        Self { answer: Answer::None, text: String::new(), findings, details: Details::default() }
    }

    /// The right answer, if there is one.
    pub fn output(&self) -> Option<&str> {
        (self.answer == Answer::Right).then_some(&self.text)
    }
}

/// Reads a file, or a part of one that `around` holds. Unless it is UTF-8 or the tool can read it,
/// the error is the text before the first invalid byte, and a finding points at the end of that.
pub fn read<'a>(
    tool: &impl Tool,
    bytes: &'a [u8],
    around: &[u8],
    findings: &mut Findings,
) -> Result<Cow<'a, str>, &'a str> {
    if let Ok(text) = simdutf8::basic::from_utf8(bytes) {
        // Among lines that are not UTF-8, a short one can be valid by chance.
        let is_in_doubt = bytes.len() < around.len() && !text.is_ascii();
        let legacy = is_in_doubt.then(|| tool.read_legacy(bytes, around, findings)).flatten();
        return Ok(legacy.map_or(text.into(), Cow::Owned));
    }
    let issue = match utf16_of(bytes) {
        None if is_binary(bytes, around) => Issue::NotText,
        utf16 => Issue::NotUtf8 { utf16 },
    };
    let legacy = (issue != Issue::NotText).then(|| tool.read_legacy(bytes, around, findings)).flatten();
    legacy.map(Cow::Owned).ok_or_else(|| {
        let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        findings.add(valid.len()..valid.len() + 1, issue);
        valid
    })
}

/// What can be wrong with an input whatever the tool.
#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Issue {
    TooLarge,
    /// `utf16` is the kind of UTF-16, if it is that.
    NotUtf8 {
        utf16: Option<Charset>,
    },
    /// An archive, a document or a picture, in which Repair would search for minutes and in vain.
    NotText,
    LoneSurrogate {
        unit: u16,
    },
    /// A result held CR or LF, which would have shifted the lines after it.
    LineEndEscaped,
    /// Pasted text held CR, which a textarea turns into LF.
    LineEndsConverted,
}

impl Issue {
    pub fn severity(&self) -> Severity {
        match self {
            Self::TooLarge | Self::NotUtf8 { .. } | Self::NotText | Self::LoneSurrogate { .. } => Severity::Error,
            Self::LineEndEscaped | Self::LineEndsConverted => Severity::Note,
        }
    }
}
