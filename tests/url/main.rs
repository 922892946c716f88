//! The URL tool.

mod conformance;
mod editing;
mod findings;
mod nested;
mod pasting;
mod properties;
#[path = "../support/mod.rs"]
mod support;

use urlens::report::Report;
use urlens::url::{Analyze, Link};

fn analyze(input: &str) -> Report<Link> {
    support::run(&Analyze::default(), input)
}

/// Each finding as its code and the text that it points at.
fn found(input: &str) -> Vec<(&'static str, &str)> {
    analyze(input).findings.kept().iter().map(|finding| (finding.kind.code(), &input[finding.span.clone()])).collect()
}

fn params(link: &Link) -> Vec<(String, String)> {
    link.params().map(|param| (param.name, param.value)).collect()
}
