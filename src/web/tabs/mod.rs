//! The six tabs. Each has a [`Front`], which the page shows at once, and a `TabTool`, which runs
//! in an engine and turns a report into cards.

mod chars;
mod decode;
mod domain;
mod encode;
mod front;
mod links;
pub(super) mod repair;
mod shared;
mod url;

use std::rc::Rc;

pub use front::{Example, Front, Toolbar, Topic, front};
pub(super) use shared::size;

use super::compose::Composer;
use super::settings::{Setting, Settings};
use super::sheet::{Card, Marked};
use crate::i18n::{Describe, Lang, Phrase};
use crate::input::Framing;
use crate::run::Missing;
use crate::text::Findings;
use crate::tool::{Answer, Fix, Fixable, Found, Report};

/// A tool as its tab shows it.
pub(super) trait TabTool: Fixable<Issue: Describe> {
    /// The tool with the tab's options.
    fn of(settings: &Settings) -> Self;

    fn setting(option: Self::Option) -> Setting;

    /// How an opened file is read.
    fn framing(&self) -> Framing {
        if Self::TAKES_LISTS { Framing::List } else { Framing::Bom }
    }

    fn compose(composer: &mut Composer, outcome: &Outcome<Self>) -> Result<Cards, Missing>;

    /// What a fix's button says that sets this option.
    fn option_label(option: &Self::Option, lang: Lang) -> String;

    fn rewrite_label(rewrite: Self::Rewrite) -> Phrase;

    /// Whether a fix is so likely to be wanted that its button stands out.
    fn is_primary(_fix: &Fix<Self>) -> bool {
        false
    }
}

/// A report whose parts are shared, so that a table or a button can keep what it needs for later.
pub(super) struct Outcome<T: TabTool> {
    pub tool: T,
    pub answer: Answer,
    pub output: Rc<String>,
    pub findings: Rc<Findings<T::Issue>>,
    pub details: Rc<T::Details>,
}

impl<T: TabTool> Outcome<T> {
    pub fn new(tool: T, Report { answer, text, findings, details }: Report<T>) -> Self {
        Self { tool, answer, output: text.into(), findings: findings.into(), details: details.into() }
    }

    pub fn found<'a>(&'a self, input: &'a str) -> Found<'a, T> {
        Found { input, findings: &self.findings, details: &self.details }
    }
}

impl<T: TabTool> Clone for Outcome<T> {
    fn clone(&self) -> Self {
        let Self { tool, answer, output, findings, details } = self;
        Self {
            tool: tool.clone(),
            answer: *answer,
            output: output.clone(),
            findings: findings.clone(),
            details: details.clone(),
        }
    }
}

/// A tab's own part of the sheet.
pub(super) struct Cards {
    pub result: Card,
    /// Those under the findings.
    pub below: Vec<Card>,
    /// Marks on the input, in place of those that the findings give.
    pub input_marks: Option<Vec<Marked>>,
}

impl Cards {
    pub fn new(result: Card, below: Vec<Card>) -> Self {
        Self { result, below, input_marks: None }
    }
}
