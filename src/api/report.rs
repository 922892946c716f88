//! A result with its findings, and the error that a result without an answer is.

use std::fmt;
use std::ops::Range;

use super::{always, embedded_run};
use crate::chars::Chars;
use crate::domain::Domain;
use crate::i18n::{Describe, Lang};
use crate::links::Links;
use crate::percent::{Decode, Encode};
use crate::repair::Repair;
use crate::text::{Findings, Kind, Place, Severity};
use crate::tool::{Answer, Request, Tool};
use crate::url::Analyze;

/// A result, and all that was noticed on the way to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    answer: Answer,
    text: String,
    findings: Worded,
}

/// Findings with their places and sentences.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Worded {
    listed: Vec<Finding>,
    total: usize,
}

impl Worded {
    pub fn new<K: Kind + Describe>(input: &str, findings: &Findings<K>) -> Self {
        let listed = findings.kept().iter().zip(findings.places(input)).map(|(finding, place)| Finding {
            code: finding.code(),
            severity: finding.severity,
            span: finding.span.clone(),
            place,
            english: finding.kind.describe(Lang::En),
            korean: finding.kind.describe(Lang::Ko),
        });
        Self { listed: listed.collect(), total: findings.total() }
    }
}

impl Report {
    pub(super) fn new(answer: Answer, text: String, findings: Worded) -> Self {
        Self { answer, text, findings }
    }

    /// The right answer, if there is one.
    pub fn output(&self) -> Option<&str> {
        (self.answer == Answer::Right).then_some(&self.text)
    }

    /// The answer or, if there is none, as much as could be read.
    pub fn readable(&self) -> &str {
        &self.text
    }

    /// Errors first, then warnings, then notes. At most about 1,000 are listed.
    pub fn findings(&self) -> &[Finding] {
        &self.findings.listed
    }

    /// How many findings there are, listed or not.
    pub fn findings_total(&self) -> usize {
        self.findings.total
    }

    /// The right answer.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn into_result(self) -> Result<String, Error> {
        Ok(self.checked()?.text)
    }

    pub(super) fn checked(self) -> Result<Self, Error> {
        match self.answer {
            Answer::Right => Ok(self),
            Answer::None => Err(Error(Box::new(self))),
        }
    }
}

/// Something that was noticed in an input.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    code: &'static str,
    severity: Severity,
    span: Range<usize>,
    place: Place,
    english: String,
    korean: String,
}

impl Finding {
    /// Its kind, such as `stray-percent`. The codes are stable, and the manual lists them.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// How much it matters.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// The bytes of the input that it is about.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// The line that it starts on, counted from 1.
    pub fn line(&self) -> usize {
        self.place.line
    }

    /// The code point of that line that it starts at, counted from 1.
    pub fn column(&self) -> usize {
        self.place.column
    }

    /// What it is, in a sentence or two. They may quote the input, so escape them as you would that.
    pub fn message(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.english,
            Lang::Ko => &self.korean,
        }
    }
}

/// `LINE:COLUMN: MESSAGE`, in English.
impl fmt::Display for Finding {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{}: {}", self.line(), self.column(), self.english)
    }
}

/// The input has no right answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(Box<Report>);

impl Error {
    /// An input that was not looked at, for one reason.
    pub(super) fn refusal<K: Kind + Describe>(input: &str, issue: K) -> Self {
        let mut findings = Findings::<K>::default();
        findings.add(0..input.len(), issue);
        Self(Box::new(Report::new(Answer::None, String::new(), Worded::new(input, &findings))))
    }

    /// The first reason why.
    pub fn finding(&self) -> &Finding {
        self.0.findings().first().expect("a finding says why an input has no answer")
    }

    /// The other findings, and the part that could be read.
    pub fn report(&self) -> &Report {
        &self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.finding().fmt(formatter)
    }
}

impl std::error::Error for Error {}

/// Runs a tool, and gives its details too.
pub(super) fn inspect<T: Tool<Issue: Describe>>(tool: &T, input: &str) -> (Report, T::Details) {
    let report = always(Request::new(tool, input).report(&mut embedded_run()));
    (Report::new(report.answer, report.text, Worded::new(input, &report.findings)), report.details)
}

/// Appends the result, and words the findings only if they are wanted.
fn append<T: Tool<Issue: Describe>>(tool: &T, input: &str, output: &mut String) -> (Answer, Findings<T::Issue>) {
    let mut findings = Findings::default();
    let answer = always(Request::new(tool, input).convert(&mut embedded_run(), output, &mut findings));
    (answer, findings)
}

macro_rules! reports {
    ($($options:ty),*) => {
        $(impl $options {
            /// The result for a text, with its findings.
            pub fn report(&self, text: &str) -> Report {
                let mut output = String::new();
                let (answer, findings) = append(self, text, &mut output);
                Report::new(answer, output, Worded::new(text, &findings))
            }

            /// Appends the right answer to a string, whose memory a loop can use again.
            ///
            /// # Errors
            ///
            /// If there is no right answer. Nothing is appended then.
            pub fn append(&self, text: &str, output: &mut String) -> Result<(), Error> {
                let start = output.len();
                let (answer, findings) = append(self, text, output);
                if answer == Answer::Right {
                    return Ok(());
                }
                Err(Error(Box::new(Report::new(answer, output.split_off(start), Worded::new(text, &findings)))))
            }
        })*
    };
}

reports!(Encode, Decode, Analyze, Links, Domain, Repair, Chars);
