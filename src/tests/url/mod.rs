//! The URL tool.

mod conformance;
mod editing;
mod findings;
mod forwarders;
mod nested;
mod pasting;
mod properties;
mod trackers;

use crate::tests::support;
use crate::tool::Report;
use crate::url::{self, Analyze, Link};

fn analyze(input: &str) -> Report<Analyze> {
    support::run(&Analyze::default(), input)
}

/// Each finding as its code and the text that it points at.
fn found(input: &str) -> Vec<(&'static str, &str)> {
    analyze(input).findings.kept().iter().map(|finding| (finding.code(), &input[finding.span.clone()])).collect()
}

fn params(link: &Link) -> Vec<(String, String)> {
    link.params().map(|param| (param.name, param.value)).collect()
}

/// A change to the parameter at an index.
#[derive(Clone, Copy)]
enum Edit<'a> {
    Name(usize, &'a str),
    Value(usize, &'a str),
    Remove(usize),
    Add { name: &'a str, value: &'a str },
}

/// The input after an edit, which names its parameter as the page does. `None` if there is no such parameter.
fn edited(link: &Link, edit: Edit) -> Option<String> {
    let splice = match edit {
        Edit::Add { name, value } => link.added(name, value),
        Edit::Name(index, _) | Edit::Value(index, _) | Edit::Remove(index) => {
            let pair = link.pair_at(link.start_of(&link.pairs().nth(index)?))?;
            let style = url::Style::of(&link.param(pair.clone()));
            let edit = match edit {
                Edit::Name(_, name) => url::Edit::Name(name, style),
                Edit::Value(_, value) => url::Edit::Value(value, style),
                _ => url::Edit::Remove,
            };
            link.edited(&pair, edit)
        }
    };
    Some(splice.apply(link.input()))
}
