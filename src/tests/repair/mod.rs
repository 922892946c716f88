//! Repair, and the ranking of charsets that shares its scorer.

mod accuracy;
mod chunks;
mod doubt;
mod escapes;
#[path = "../../../benches/accuracy/garble.rs"]
mod garble;
mod hangul;
mod loss;
#[path = "../../../benches/accuracy/measure.rs"]
mod measure;
mod mojibake;
mod properties;
mod shortcuts;

use crate::repair::{Repair, Rewrite};
use crate::run::{Run, Tables};
use crate::tests::support;
use crate::tool::{Fixable, Found, Report};

const GUESSING: Repair = Repair {
    guess: true,
    escapes: false,
    no_escapes: false,
    all_escapes: false,
    join_jamo: false,
    restore_parameters: false,
    written_in: None,
    read_as: None,
    to: None,
    bom: false,
};

fn report(input: &str) -> Report<Repair> {
    support::run(&Repair::default(), input)
}

fn codes(input: &str) -> Vec<&'static str> {
    support::codes(&report(input).findings)
}

/// The input after a fix's rewrite, for the finding that starts `at` an offset.
fn rewritten(input: &str, rewrite: Rewrite, at: Option<usize>) -> String {
    let Report { findings, details, .. } = report(input);
    let found = Found { input, findings: &findings, details: &details };
    let splice = Repair::default().rewrite(&mut Run::new(Tables::embedded()), found, rewrite, at).unwrap().unwrap();
    [&input[..splice.span.start], &splice.text, &input[splice.span.end..]].concat()
}

/// Checks every pair of input and output, and lists all that fail.
#[track_caller]
fn assert_repairs<'a>(tool: Repair, cases: impl IntoIterator<Item = (&'a str, &'a str)>) {
    let results = cases.into_iter().map(|(input, expected)| (input, support::run(&tool, input).text, expected));
    let wrong: Vec<_> = results.filter(|(_, output, expected)| output != expected).collect();
    assert!(wrong.is_empty(), "input, output and expected: {wrong:#?}");
}
