//! What the tests of the core share.

#[path = "../../tests/support/mod.rs"]
mod shared;

pub use shared::{reference, reference_path, seeded};

use crate::charset::model::Model;
use crate::run::{Run, Tables};
use crate::text::{Findings, Kind};
use crate::tool::{Answer, Report, Request, Tool};

pub fn model() -> &'static Model {
    Tables::embedded().model().unwrap()
}

pub fn new_run() -> Run {
    Run::new(Tables::embedded())
}

/// Runs a tool, and checks that each finding points into the input.
pub fn run<T: Tool>(tool: &T, input: &str) -> Report<T> {
    let report = Request::new(tool, input).report(&mut new_run()).unwrap();
    for finding in report.findings.kept() {
        assert!(input.get(finding.span.clone()).is_some(), "{finding:?} is not a span of {input:?}");
    }
    report
}

/// Runs a tool by its quicker entry, which gives no details.
pub fn convert<T: Tool>(tool: &T, input: &str, output: &mut String, findings: &mut Findings<T::Issue>) -> Answer {
    tool.convert(&mut new_run(), input, output, findings).unwrap()
}

pub fn codes<K: Kind>(findings: &Findings<K>) -> Vec<&'static str> {
    findings.kinds().map(Kind::code).collect()
}
