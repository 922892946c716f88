//! Runs one job: the steps that every tab shares, around the two that are its own.

use std::rc::Rc;

use super::composer::{Composer, Store, Words};
use super::reading::{Reading, read};
use super::{Source, notices};
use crate::data::Pack;
use crate::i18n::common;
use crate::text::{Finding, Findings, Kind};
use crate::tool::{Issue, LoneSurrogate, Report, Request, Tool};
use crate::web::protocol::{Job, MAX_TYPED};
use crate::web::settings::Settings;
use crate::web::sheet::{Action, Button, Card, Mark, Marked, Sheet};
use crate::web::tabs::{self, Tab};

pub type Fixes = Box<dyn Fn(&Finding) -> Vec<Button>>;

/// A tab's own part of the sheet.
pub struct Draft {
    pub result: Card,
    pub cards: Vec<Card>,
    /// The buttons on each finding.
    pub fixes: Fixes,
    /// Marks on the input, in place of those that the findings give.
    pub input_marks: Option<Vec<Marked>>,
}

impl Draft {
    pub fn new(result: Card, cards: Vec<Card>, fixes: impl Fn(&Finding) -> Vec<Button> + 'static) -> Self {
        Self { result, cards, fixes: Box::new(fixes), input_marks: None }
    }
}

pub struct Runner<'a> {
    pub job: &'a Job,
    pub source: Source,
}

impl Runner<'_> {
    pub fn show<T: Tool + 'static>(
        self,
        tool: impl FnOnce(&Settings, &[LoneSurrogate]) -> T,
        compose: impl FnOnce(&mut Composer, &T, Report<T::Details>) -> Draft,
        words: Words,
    ) -> (Sheet, Store) {
        let Self { job, mut source } = self;
        let lone_surrogates = match &mut source {
            Source::Text { lone_surrogates, .. } => std::mem::take(lone_surrogates),
            _ => Vec::new(),
        };
        let tool = Rc::new(tool(&job.settings, &lone_surrogates));
        if Pack::is_any_missed() {
            return Default::default();
        }
        let file_size = if let Source::File(bytes) = &source { Some(bytes.len()) } else { None };
        let mut findings = Findings::default();
        let (input, reading) = read(job, source, &*tool, &mut findings);
        let mut composer = Composer::new(job, words, input);

        let (runs, of_reading) = (tool.clone(), findings.clone());
        let run = move |input: &str, max_findings| {
            let mut report = Request { tool: &*runs, input, lone_surrogates: &lone_surrogates, max_findings }.run();
            reading.amend(&mut report.answer, &mut report.findings, &of_reading, max_findings);
            report
        };
        let draft = (reading != Reading::Refused).then(|| {
            let report = run(&composer.input, Findings::DEFAULT_LIMIT);
            findings = report.findings.clone();
            compose(&mut composer, &tool, report)
        });
        let find = Box::new(move |input: &str, max_findings| run(input, max_findings).findings);
        let input = composer.input.clone();
        let sheet = Sheet {
            input_size: match file_size {
                Some(size) => common::bytes(job.lang, size),
                None if reading == Reading::Whole => tabs::size(job.lang, &input),
                None => String::new(),
            },
            editable: (job.held && reading == Reading::Whole && input.len() <= MAX_TYPED as usize)
                .then(|| input.to_string()),
            ..sheet(job, &mut composer, draft, findings, find)
        };
        (sheet, composer.store)
    }
}

/// Puts a tab's draft, or the lack of one, among the parts that every tab has.
fn sheet(job: &Job, composer: &mut Composer, draft: Option<Draft>, findings: Findings, find: notices::Find) -> Sheet {
    let (lang, input) = (composer.lang, composer.input.clone());
    let Draft { result, cards, fixes, input_marks } = draft.unwrap_or_else(|| {
        let result = Card::new(common::RESULT.of(lang)).badge(Mark::Fault, common::NOT_READ.of(lang));
        Draft::new(result, Vec::new(), |_| Vec::new())
    });
    let fixes = Box::new(move |finding: &Finding| match finding.kind {
        Kind::Input(Issue::NotUtf8 { .. }) => vec![tabs::open_in(lang, Action::send_input(Tab::Repair)).primary()],
        _ => fixes(finding),
    });
    Sheet {
        input: composer.text_listing(&input, input_marks.unwrap_or_else(|| notices::marks(&findings, &input))),
        more_findings: notices::more(composer, &findings, find),
        findings: notices::listing(composer, findings, fixes, job.held),
        result,
        cards,
        ..Sheet::default()
    }
}
