//! Writes results to stdout and findings to stderr, as plain text or as JSON.

use std::borrow::Cow;
use std::fmt::Write as _;
use std::io::{self, IsTerminal, Write};

use icu_properties::props::{BidiControl, BinaryProperty};
use serde::Serialize;

use crate::finding::{Finding, Findings, Place, Severity};
use crate::i18n::{Describe, Lang, common};
use crate::report::Answer;
use crate::scan::ByteSet;

#[derive(Clone)]
pub struct Printer {
    /// What goes to stdout next. Tools write their results straight into it.
    pub text: String,
    messages: String,
    last_worded: Option<(Finding, String)>,
    lang: Lang,
    terminal: bool,
    failed: bool,
}

#[derive(Serialize)]
struct JsonReport<'a, Details> {
    output: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    readable: Option<&'a str>,
    findings: Vec<JsonFinding>,
    findings_total: usize,
    #[serde(flatten)]
    details: &'a Details,
}

#[derive(Serialize)]
struct JsonFinding {
    code: &'static str,
    severity: Severity,
    start: usize,
    end: usize,
    line: usize,
    column: usize,
    message: String,
}

impl Printer {
    pub fn new(lang: Option<Lang>) -> Self {
        let locales = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
        let locale = || locales.into_iter().find(|locale| !locale.is_empty()).unwrap_or_default();
        let lang = lang.unwrap_or_else(|| Lang::for_locale(&locale()));
        Self {
            text: String::new(),
            messages: String::new(),
            last_worded: None,
            lang,
            terminal: io::stdout().is_terminal(),
            failed: false,
        }
    }

    pub fn lang(&self) -> Lang {
        self.lang
    }

    pub fn is_terminal(&self) -> bool {
        self.terminal
    }

    pub fn findings(&mut self, input: &str, first_line: usize, findings: &Findings) {
        self.failed |= findings.has_error();
        placed(input, first_line, findings).for_each(|(finding, place)| self.finding(finding, place));
        if findings.total() > findings.kept().len() {
            _ = writeln!(
                self.messages,
                "{}",
                common::findings_listed(self.lang, findings.kept().len(), findings.total())
            );
        }
    }

    /// Prints what [`findings`](Self::findings) would for each line in turn.
    pub fn findings_by_line(&mut self, lines: &str, first_line: usize, findings: &Findings) {
        self.failed |= findings.has_error();
        let mut placed: Vec<_> = placed(lines, first_line, findings).collect();
        placed.sort_by_key(|(_, place)| place.line);
        placed.into_iter().for_each(|(finding, place)| self.finding(finding, place));
    }

    fn finding(&mut self, finding: &Finding, Place { line, column }: Place) {
        // A log tends to give one finding again and again, and wording it takes longer than its line.
        self.last_worded.take_if(|(last, _)| (&last.kind, last.severity) != (&finding.kind, finding.severity));
        let (_, words) = self.last_worded.get_or_insert_with(|| (finding.clone(), words(finding, self.lang)));
        _ = writeln!(self.messages, "{line}:{column}: {words}");
    }

    /// Replaces the result that stands in the text from `start` on with its report.
    pub fn json(
        &mut self,
        start: usize,
        answer: Answer,
        details: &impl Serialize,
        input: &str,
        first_line: usize,
        findings: &Findings,
    ) {
        self.failed |= findings.has_error();
        let result = self.text.split_off(start);
        let listed = placed(input, first_line, findings).map(|(finding, Place { line, column })| JsonFinding {
            code: finding.kind.code(),
            severity: finding.severity,
            start: finding.span.start,
            end: finding.span.end,
            line,
            column,
            message: finding.kind.describe(self.lang),
        });
        let report = JsonReport {
            output: (answer == Answer::Right).then_some(&result),
            readable: (answer == Answer::None && !result.is_empty()).then_some(&result),
            findings: listed.collect(),
            findings_total: findings.total(),
            details,
        };
        self.text.push_str(&serde_json::to_string(&report).expect("details are a struct with string keys"));
        self.text.push('\n');
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let text = if self.terminal { for_terminal(&self.text) } else { Cow::Borrowed(self.text.as_str()) };
        let mut stdout = io::stdout().lock();
        stdout.write_all(text.as_bytes())?;
        stdout.flush()?;
        // Results must not be lost because nobody reads the findings.
        _ = io::stderr().write_all(self.messages.as_bytes());
        self.text.clear();
        self.messages.clear();
        Ok(())
    }

    /// Whether any finding so far was an error.
    pub fn has_failed(&self) -> bool {
        self.failed
    }

    pub fn finish(mut self) -> io::Result<bool> {
        self.flush().map(|()| self.failed)
    }
}

fn words(finding: &Finding, lang: Lang) -> String {
    let message = finding.kind.describe(lang);
    format!("{}[{}]: {}", finding.severity.describe(lang), finding.kind.code(), escaped(&message, |_| false))
}

fn placed<'a>(
    input: &str,
    first_line: usize,
    findings: &'a Findings,
) -> impl Iterator<Item = (&'a Finding, Place)> + use<'a> {
    let places = findings.places(input).into_iter();
    findings
        .kept()
        .iter()
        .zip(places.map(move |place| Place { line: place.line + first_line.saturating_sub(1), ..place }))
}

/// Writes what would steer a terminal as `\uXXXX`, which also leaves JSON valid.
/// `is_layout` is given the text from a control character on, and may let that character through.
fn escaped(text: &str, is_layout: fn(&str) -> bool) -> Cow<'_, str> {
    const LEAD_BYTES: ByteSet = ByteSet::EMPTY.with_range(0, 0x1F).with(&[0x7F, 0xC2, 0xD8, 0xE2]);
    if LEAD_BYTES.find(text.as_bytes()).is_none() {
        return text.into();
    }
    let mut escaped = String::new();
    for (offset, character) in text.char_indices() {
        if (character.is_control() || BidiControl::for_char(character)) && !is_layout(&text[offset..]) {
            _ = write!(escaped, "\\u{:04X}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped.into()
}

pub fn for_terminal(text: &str) -> Cow<'_, str> {
    escaped(text, |rest| rest.starts_with(['\n', '\t']) || rest.starts_with("\r\n"))
}
