//! Makes the sheet of one job: the steps that every tab shares, around the one that is its own.

use std::rc::Rc;

use super::notices::{Fixes, Notices};
use super::viewer::Layout;
use super::{Kept, Shown, Source, notices};
use crate::files::Provenance;
use crate::i18n::{Describe, common};
use crate::input::{Input, Issue, Stop};
use crate::links::{Links, wants_a_table};
use crate::run::{Missing, Run};
use crate::suggest;
use crate::text::{Findings, Kind};
use crate::tool::{Answer, Request};
use crate::url::Analyze;
use crate::web::compose::{Composer, MarkedText};
use crate::web::protocol::{Job, MAX_TYPED};
use crate::web::sheet::{Card, Mark, Marked, Sheet};
use crate::web::tabs::{self, Cards, Outcome, TabTool};

/// So many findings can be counted by cause, stepped through and filtered by.
const MAX_FINDINGS: usize = 100_000;

pub(super) fn show<T: TabTool>(job: &Job, source: Source, run: &mut Run) -> Result<Shown, Missing> {
    show_with::<T>(job, source, run, |_| sheet_of::<T>)
}

/// The URL tab has two views: one link in depth, and a table of many.
pub(super) fn show_links(job: &Job, source: Source, run: &mut Run) -> Result<Shown, Missing> {
    show_with::<Analyze>(job, source, run, |text| {
        if wants_a_table(&job.settings.url, text) { sheet_of::<Links> } else { sheet_of::<Analyze> }
    })
}

/// An input, and where it came from.
struct Received {
    input: Input<'static>,
    file_size: Option<usize>,
    file: Option<Provenance>,
}

type SheetOf = fn(&Job, Received, &mut Run) -> Result<Shown, Missing>;

/// Reads the input as `T` wants it, and shows it in the view that is chosen for its text.
fn show_with<T: TabTool>(
    job: &Job,
    source: Source,
    run: &mut Run,
    view_for: impl FnOnce(&str) -> SheetOf,
) -> Result<Shown, Missing> {
    let file_size = source.file_size();
    let file = source.provenance(job);
    match source.read(job.settings.view.from, tool_of::<T>(job, file_size).framing(), run.tables) {
        Ok(input) => view_for(&input.text)(job, Received { input, file_size, file }, run),
        Err(Stop::Refused(issue)) => Ok(refusal(job, run, issue, file_size)),
        Err(Stop::Missing(missing)) => Err(missing),
        Err(Stop::Io(error)) => unreachable!("the bytes are in memory: {error}"),
    }
}

fn tool_of<T: TabTool>(job: &Job, file_size: Option<usize>) -> T {
    let tool = T::of(&job.settings);
    if is_file(job, file_size) { tool.for_a_file() } else { tool }
}

fn is_file(job: &Job, file_size: Option<usize>) -> bool {
    file_size.is_some() || job.settings.view.was_file
}

fn sheet_of<T: TabTool>(
    job: &Job,
    Received { input, file_size, file }: Received,
    run: &mut Run,
) -> Result<Shown, Missing> {
    let tool = tool_of::<T>(job, file_size);
    let request = Request { tool: &tool, text: &input.text, remarks: &input.remarks };
    let report = request.report_into(run, Findings::keeping(MAX_FINDINGS))?;
    let outcome = Outcome::new(tool, report);
    let mut composer = Composer::new(job, run.tables, input);
    composer.file = file;
    let Cards { result, below, input_marks } = T::compose(&mut composer, &outcome)?;

    // A list's result has no last line end of its own, so one there is followed by an empty result.
    if let Some(output) = composer.output.as_mut().filter(|output| T::TAKES_LISTS && output.text.ends_with('\n')) {
        output.text = format!("{}\n", output.text).into();
    }
    let fixes = Box::new(notices::fixes(&mut composer, &outcome));
    let shared = around_the_result(&mut composer, outcome.findings.clone(), input_marks, fixes, file_size);
    let input = composer.input.clone();
    let is_unchanged = outcome.answer == Answer::Right && outcome.output == input;
    let is_editable = job.is_held && input.len() <= MAX_TYPED as usize;
    let sheet = Sheet {
        detected: composer.detected_charsets().collect(),
        editable: is_editable.then(|| input.to_string()),
        result,
        more_findings: notices::count_and_download(&mut composer, &outcome),
        cards: below,
        hunch: suggest::hunch(job.tab.into(), &input, &composer.remarks, is_file(job, file_size), is_unchanged),
        ..shared
    };
    Ok(Shown { sheet, kept: Kept { input, store: composer.into_store() } })
}

/// A sheet with the input, its findings and, for a long one, the viewer. Without `input_marks` the findings give them.
pub(super) fn around_the_result<K: Kind + Describe + 'static>(
    composer: &mut Composer,
    findings: Rc<Findings<K>>,
    input_marks: Option<Vec<Marked>>,
    fixes: Fixes<K>,
    file_size: Option<usize>,
) -> Sheet {
    let lang = composer.lang;
    let input = composer.input.clone();
    let marks = input_marks.unwrap_or_else(|| notices::marks(&findings, &input));
    let marked_input = MarkedText { text: input.clone(), marks: marks.into() };
    let places = findings.places(&input);
    let layout = (composer.is_long && !input.is_empty())
        .then(|| Layout::new(marked_input.clone(), composer.output.take(), notices::flagged_lines(&findings, &places)));
    let input_size = match (&layout, file_size) {
        (Some(layout), _) => common::lines_and_size(lang, layout.input_lines(), file_size.unwrap_or(input.len())),
        (None, Some(size)) => common::bytes(lang, size),
        (None, None) if input.is_empty() => String::new(),
        (None, None) => tabs::size(lang, &input),
    };
    Sheet {
        input_size,
        input: composer.text_listing(marked_input),
        viewer: layout.as_ref().map(|layout| layout.viewer(composer)),
        findings: Notices { lang, input, findings, places, layout, fixes }.listing(composer),
        ..Sheet::default()
    }
}

/// The sheet for an input that was not read. It says why, and offers no result.
pub(super) fn refusal(job: &Job, run: &Run, issue: Issue, file_size: Option<usize>) -> Shown {
    let mut composer = Composer::new(job, run.tables, Input::default());
    let mut findings = Findings::<Issue>::default();
    let taker = suggest::taker_of(&issue, &job.file_name).filter(|&taker| taker != job.tab.into());
    let fixes = Vec::from_iter(taker.map(|taker| notices::hand_over(job.lang, taker, None).primary()));
    findings.add(0..0, issue);
    let sheet = Sheet {
        result: Card::new(composer.say(common::RESULT)).badge(Mark::Fault, composer.say(common::NOT_READ)),
        ..around_the_result(&mut composer, findings.into(), None, Box::new(move |_| fixes.clone()), file_size)
    };
    Shown { sheet, kept: Kept { input: Rc::default(), store: composer.into_store() } }
}
