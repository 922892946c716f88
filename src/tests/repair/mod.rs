//! Repair, and the ranking of charsets that shares its scorer.

mod accuracy;
mod escapes;
#[path = "../../../benches/accuracy/garble.rs"]
mod garble;
mod hangul;
mod loss;
#[path = "../../../benches/accuracy/measure.rs"]
mod measure;
mod mojibake;
mod properties;

use crate::repair::Repair;
use crate::tests::support;
use crate::tool::Report;

const GUESSING: Repair = Repair {
    guess: true,
    escapes: false,
    no_escapes: false,
    all_escapes: false,
    join_jamo: false,
    restore_parameters: false,
};

fn report(input: &str) -> Report<Repair> {
    support::run(&Repair::default(), input)
}

fn codes(input: &str) -> Vec<&'static str> {
    support::codes(&report(input).findings)
}

/// Checks every pair of input and output, and lists all that fail.
#[track_caller]
fn assert_repairs<'a>(tool: Repair, cases: impl IntoIterator<Item = (&'a str, &'a str)>) {
    let results = cases.into_iter().map(|(input, expected)| (input, support::run(&tool, input).text, expected));
    let wrong: Vec<_> = results.filter(|(_, output, expected)| output != expected).collect();
    assert!(wrong.is_empty(), "input, output and expected: {wrong:#?}");
}
