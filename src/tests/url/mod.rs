//! The URL tool.

mod comparing;
mod conformance;
mod editing;
mod findings;
mod forwarders;
mod inside;
mod nested;
mod pasting;
mod properties;
mod requests;
mod scripts;
mod trackers;

use crate::tests::support;
use crate::tool::Report;
use crate::url::{self, Analyze, Link, Style, Task};

fn analyze(input: &str) -> Report<Analyze> {
    support::run(&Analyze::default(), input)
}

/// Each finding as its code and the text that it points at.
fn found(input: &str) -> Vec<(&'static str, &str)> {
    analyze(input).findings.kept().iter().map(|finding| (finding.code(), &input[finding.span.clone()])).collect()
}

/// What `urlens url ARGS` gives for an input.
fn script(args: &[&str], input: &str) -> Report<Task> {
    let mut task = Task::default();
    for arg in args {
        match arg.split_once(' ').unwrap_or((arg, "")) {
            ("--get", field) => task.get = Some(field.parse().unwrap()),
            ("--set", assignment) => task.set.push(assignment.parse().unwrap()),
            ("--remove", name) => task.remove.push(name.into()),
            ("--compare", url) => task.compare = Some(url.into()),
            ("--charset", choice) => task.analyze.charset.push(choice.parse().unwrap()),
            ("--clean", _) => task.clean = true,
            _ => panic!("{arg} is no option"),
        }
    }
    support::run(&task, input)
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
            let param = link.param(&pair);
            let styles = [Style::of_name(&param), Style::of_value(&param)];
            let edit = match edit {
                Edit::Name(_, name) => url::Edit::Name(name, &styles[0]),
                Edit::Value(_, value) => url::Edit::Value(value, &styles[1]),
                _ => url::Edit::Remove,
            };
            link.edited(&pair, &[], edit)
        }
    };
    Some(splice?.apply(link.input()))
}
