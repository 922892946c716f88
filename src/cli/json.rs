//! The report that `--json` prints.

use serde::Serialize;

use super::printout::placed;
use crate::i18n::{Describe, Lang};
use crate::text::{Findings, Place, Severity};
use crate::tool::{Answer, Report, Tool};

#[derive(Serialize)]
struct JsonReport<'a, Issue, Details, More> {
    #[serde(flatten)]
    more: More,
    output: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    readable: Option<&'a str>,
    findings: Vec<JsonFinding<'a, Issue>>,
    findings_total: usize,
    #[serde(flatten)]
    details: &'a Details,
}

#[derive(Serialize)]
struct JsonFinding<'a, Issue> {
    /// Gives `code`, and `facts` if it has any.
    #[serde(flatten)]
    issue: &'a Issue,
    severity: Severity,
    start: usize,
    end: usize,
    #[serde(flatten)]
    place: Place,
    message: String,
}

/// The report on a text that starts on line `first_line` of the input, as one line.
pub fn line<T: Tool<Issue: Describe>>(report: &Report<T>, text: &str, first_line: usize, lang: Lang) -> String {
    line_with(report, (), lang, |findings| placed(findings, text, first_line).map(|(_, place)| place).collect())
}

/// The same with the fields of `more` in front. `places` says where in the input each finding starts.
pub fn line_with<T: Tool<Issue: Describe>>(
    report: &Report<T>,
    more: impl Serialize,
    lang: Lang,
    places: impl FnOnce(&Findings<T::Issue>) -> Vec<Place>,
) -> String {
    let all = report.findings.with_implied();
    let findings = all.kept().iter().zip(places(&all)).map(|(finding, place)| JsonFinding {
        issue: &finding.kind,
        severity: finding.severity,
        start: finding.span.start,
        end: finding.span.end,
        place,
        message: finding.kind.describe(lang),
    });
    let report = JsonReport {
        more,
        output: report.output(),
        readable: (report.answer == Answer::None && !report.text.is_empty()).then_some(&report.text),
        findings: findings.collect(),
        findings_total: all.total(),
        details: &report.details,
    };
    serde_json::to_string(&report).expect("details are a struct with string keys") + "\n"
}
