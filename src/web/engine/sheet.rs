//! Makes the sheet of one job: the steps that every tab shares, around the one that is its own.

use std::rc::Rc;

use super::notices::Notices;
use super::viewer::Layout;
use super::{Kept, Shown, Source, notices};
use crate::i18n::common;
use crate::input::{Input, Issue, Stop};
use crate::run::{Missing, Run};
use crate::text::Findings;
use crate::tool::Request;
use crate::web::compose::{Composer, MarkedText};
use crate::web::protocol::{Job, MAX_TYPED};
use crate::web::sheet::{Card, Mark, Sheet};
use crate::web::tabs::{self, Cards, Outcome, TabTool};

/// So many findings can be counted by cause, stepped through and filtered by.
const MAX_FINDINGS: usize = 100_000;

pub(super) fn show<T: TabTool>(job: &Job, source: Source, run: &mut Run) -> Result<Shown, Missing> {
    let mut tool = T::of(&job.settings);
    if matches!(source, Source::File(_)) || job.settings.view.was_file {
        tool = tool.for_a_file();
    }
    let file_size = source.file_size();
    let file = source.provenance(job);
    let input = match source.read(job.settings.view.from, tool.framing(), run.tables) {
        Ok(input) => input,
        Err(Stop::Refused(issue)) => return Ok(refusal(job, run, issue, file_size)),
        Err(Stop::Missing(missing)) => return Err(missing),
        Err(Stop::Io(error)) => unreachable!("the bytes are in memory: {error}"),
    };
    let request = Request { tool: &tool, text: &input.text, remarks: &input.remarks };
    let report = request.report_into(run, Findings::keeping(MAX_FINDINGS))?;
    let outcome = Outcome::new(tool, report);
    let mut composer = Composer::new(job, run.tables, input);
    composer.file = file;
    let Cards { result, below, input_marks } = T::compose(&mut composer, &outcome)?;

    let input = composer.input.clone();
    let findings = outcome.findings.clone();
    let marks = input_marks.unwrap_or_else(|| notices::marks(&findings, &input));
    let marked_input = MarkedText { text: input.clone(), marks: marks.into() };
    let places = findings.places(&input);
    let layout = composer
        .is_long
        .then(|| Layout::new(marked_input.clone(), composer.output.take(), notices::flagged_lines(&findings, &places)));
    let input_size = match &layout {
        Some(layout) => common::lines_and_size(job.lang, layout.input_lines(), file_size.unwrap_or(input.len())),
        None => tabs::size(job.lang, &input),
    };
    let viewer = layout.as_ref().map(|layout| layout.viewer(&mut composer));
    let fixes = Box::new(notices::fixes(&mut composer, &outcome));
    let notices = Notices { lang: job.lang, input: input.clone(), findings, places, layout, fixes };
    let is_editable = job.is_held && input.len() <= MAX_TYPED as usize;
    let sheet = Sheet {
        input_size,
        input: composer.text_listing(marked_input),
        detected: composer.detected_charsets().collect(),
        editable: is_editable.then(|| input.to_string()),
        result,
        viewer,
        findings: notices.listing(&mut composer),
        more_findings: notices::count_and_download(&mut composer, &outcome),
        cards: below,
    };
    Ok(Shown { sheet, kept: Kept { input, store: composer.into_store() } })
}

/// The sheet for an input that was not read. It says why, and offers no result.
pub(super) fn refusal(job: &Job, run: &Run, issue: Issue, file_size: Option<usize>) -> Shown {
    let mut composer = Composer::new(job, run.tables, Input::default());
    let mut findings = Findings::<Issue>::default();
    findings.add(0..0, issue);
    let notices = Notices {
        lang: job.lang,
        input: Rc::default(),
        places: findings.places(""),
        findings: findings.into(),
        layout: None,
        fixes: Box::new(|_| Vec::new()),
    };
    let sheet = Sheet {
        input_size: file_size.map(|size| common::bytes(job.lang, size)).unwrap_or_default(),
        result: Card::new(composer.say(common::RESULT)).badge(Mark::Fault, composer.say(common::NOT_READ)),
        findings: notices.listing(&mut composer),
        ..Sheet::default()
    };
    Shown { sheet, kept: Kept { input: Rc::default(), store: composer.into_store() } }
}
