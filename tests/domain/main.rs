//! The domain tool, through its public interface.

mod accuracy;
mod conformance;
mod conversion;
mod lookalikes;
mod properties;
#[path = "../support/mod.rs"]
mod support;

use support::reference;
use urlens::domain::{Details, Domain, Form};
use urlens::report::Report;

fn run(input: &str) -> Report<Details> {
    support::run(&Domain::default(), input)
}

fn convert(input: &str, to: Form) -> Option<String> {
    support::run(&Domain { to: Some(to), compare: None }, input).output().map(str::to_owned)
}

/// The code of each finding, with the text that it points at.
fn findings(input: &str) -> Vec<(&'static str, &str)> {
    run(input).findings.kept().iter().map(|finding| (finding.kind.code(), &input[finding.span.clone()])).collect()
}

#[track_caller]
fn assert_finds(input: &str, code: &str, at: &str) {
    let found = findings(input);
    assert!(found.contains(&(code, at)), "{input:?} gives {found:?}, not {code} at {at:?}");
}
