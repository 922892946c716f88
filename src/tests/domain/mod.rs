//! The domain tool, through its public interface.

mod accuracy;
mod conformance;
mod conversion;
mod display;
mod lists;
mod lookalikes;
mod properties;
mod watchlist;

use crate::domain::{Domain, Form};
use crate::tests::support;
use crate::tests::support::reference;
use crate::tool::Report;

fn run(input: &str) -> Report<Domain> {
    support::run(&Domain::default(), input)
}

fn comparing(names: &[&str]) -> Domain {
    Domain::default().compare(names.iter().map(|&name| name.to_owned()).collect::<Vec<_>>())
}

fn convert(input: &str, to: Form) -> Option<String> {
    support::run(&Domain::default().to(to), input).output().map(str::to_owned)
}

/// The code of each finding, with the text that it points at.
fn findings(input: &str) -> Vec<(&'static str, &str)> {
    run(input).findings.kept().iter().map(|finding| (finding.code(), &input[finding.span.clone()])).collect()
}

#[track_caller]
fn assert_finds(input: &str, code: &str, at: &str) {
    let found = findings(input);
    assert!(found.contains(&(code, at)), "{input:?} gives {found:?}, not {code} at {at:?}");
}
