//! Makes the sheet of one job: the steps that every tab shares, around the one that is its own.

use std::rc::Rc;

use super::{Kept, Shown, Source, notices};
use crate::i18n::common;
use crate::input::{Input, Issue, Stop};
use crate::run::{Missing, Run};
use crate::text::Findings;
use crate::tool::Request;
use crate::web::compose::Composer;
use crate::web::protocol::{Job, MAX_TYPED};
use crate::web::sheet::{Card, Mark, Sheet};
use crate::web::tabs::{self, Cards, Outcome, TabTool};

pub(super) fn show<T: TabTool>(job: &Job, source: Source, run: &mut Run) -> Result<Shown, Missing> {
    let mut tool = T::of(&job.settings);
    if matches!(source, Source::File(_)) || job.settings.view.was_file {
        tool = tool.for_a_file();
    }
    let file_size = source.file_size().map(|size| common::bytes(job.lang, size));
    let file = source.provenance(job);
    let input = match source.read(job.settings.view.from, tool.framing(), run.tables) {
        Ok(input) => input,
        Err(Stop::Refused(issue)) => return Ok(refusal(job, run, issue, file_size)),
        Err(Stop::Missing(missing)) => return Err(missing),
        Err(Stop::Io(error)) => unreachable!("the bytes are in memory: {error}"),
    };
    let report = Request { tool: &tool, text: &input.text, remarks: &input.remarks }.report(run)?;
    let outcome = Outcome::new(tool, report);
    let mut composer = Composer::new(job, run.tables, input);
    composer.file = file;
    let Cards { result, below, input_marks } = T::compose(&mut composer, &outcome)?;

    let input = composer.input.clone();
    let input_marks = input_marks.unwrap_or_else(|| notices::marks(&outcome.findings, &input));
    let fixes = notices::fixes(&mut composer, &outcome);
    let is_editable = job.is_held && input.len() <= MAX_TYPED as usize;
    let sheet = Sheet {
        input_size: file_size.unwrap_or_else(|| tabs::size(job.lang, &input)),
        input: composer.text_listing(&input, input_marks),
        detected: composer.detected_charsets().collect(),
        editable: is_editable.then(|| input.to_string()),
        result,
        findings: notices::listing(&mut composer, outcome.findings.clone(), job.is_held, fixes),
        more_findings: notices::count_and_download(&mut composer, &outcome),
        cards: below,
    };
    Ok(Shown { sheet, kept: Kept { input, store: composer.into_store() } })
}

/// The sheet for an input that was not read. It says why, and offers no result.
pub(super) fn refusal(job: &Job, run: &Run, issue: Issue, file_size: Option<String>) -> Shown {
    let mut composer = Composer::new(job, run.tables, Input::default());
    let mut findings = Findings::<Issue>::default();
    findings.add(0..0, issue);
    let sheet = Sheet {
        input_size: file_size.unwrap_or_default(),
        result: Card::new(composer.say(common::RESULT)).badge(Mark::Fault, composer.say(common::NOT_READ)),
        findings: notices::listing(&mut composer, Rc::new(findings), true, |_| Vec::new()),
        ..Sheet::default()
    };
    Shown { sheet, kept: Kept { input: Rc::default(), store: composer.into_store() } }
}
