//! What the test binaries share. Each uses a part of it.
#![allow(dead_code)]

use std::path::PathBuf;

use proptest::test_runner::{Config, RngSeed};
use urlens::finding::Findings;
use urlens::report::{Report, Request, Tool};

/// A file or folder of the public reference data.
pub fn reference_path(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("URLENS_REFERENCE_DATA").expect("URLENS_REFERENCE_DATA is set")).join(name)
}

pub fn reference(name: &str) -> String {
    std::fs::read_to_string(reference_path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

/// The same cases on every run. PROPTEST_CASES and PROPTEST_RNG_SEED choose more, or others.
pub fn seeded() -> Config {
    let config = Config { failure_persistence: None, ..Config::default() };
    if config.rng_seed == RngSeed::Random { Config { rng_seed: RngSeed::Fixed(3986), ..config } } else { config }
}

/// Runs a tool, and checks that each finding points into the input.
pub fn run<T: Tool>(tool: &T, input: &str) -> Report<T::Details> {
    let report = Request::new(tool, input).run();
    for finding in report.findings.kept() {
        assert!(input.get(finding.span.clone()).is_some(), "{finding:?} is not a span of {input:?}");
    }
    report
}

pub fn codes(findings: &Findings) -> Vec<&'static str> {
    findings.kept().iter().map(|finding| finding.kind.code()).collect()
}
