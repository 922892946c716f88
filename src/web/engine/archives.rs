//! Makes Repair's sheet for what is no one text: a ZIP file, or several files.

use std::rc::Rc;

use super::{Kept, Shown, Source, sheet};
use crate::files::zip::{Archive, Names, ReaderAt};
use crate::files::{Bundle, Opened};
use crate::i18n::common;
use crate::input::{Input, Issue, Stop};
use crate::repair::Repair;
use crate::run::{Missing, Run};
use crate::text::Severity;
use crate::tool::Tool;
use crate::web::compose::Composer;
use crate::web::protocol::Job;
use crate::web::sheet::Sheet;
use crate::web::tabs::repair::archives::{bundle_card, zip_card};

pub(super) fn show(job: &Job, source: Source, run: &mut Run) -> Result<Shown, Missing> {
    let tool = job.settings.repair.for_a_file();
    let file_size = source.file_size();
    let shown = match source {
        Source::Zip { bytes, size } => show_zip(job, &tool, bytes, size, run),
        Source::Files(files) => show_files(job, &tool, files, run),
        text => return sheet::show::<Repair>(job, text, run),
    };
    match shown {
        Ok((sheet, composer)) => {
            let kept = Kept { input: composer.input.clone(), store: composer.into_store() };
            let input_size = file_size.map(|size| common::bytes(job.lang, size)).unwrap_or_default();
            Ok(Shown { sheet: Sheet { input_size, ..sheet }, kept })
        }
        Err(Stop::Missing(missing)) => Err(missing),
        Err(Stop::Refused(issue)) => Ok(sheet::refusal(job, run, issue, file_size)),
        // The file has changed or gone since it was opened.
        Err(Stop::Io(_)) => Ok(sheet::refusal(job, run, Issue::DamagedZip, file_size)),
    }
}

fn show_zip(
    job: &Job,
    tool: &Repair,
    bytes: Rc<dyn ReaderAt>,
    size: u64,
    run: &mut Run,
) -> Result<(Sheet, Composer), Stop> {
    let archive = Archive::open(bytes, size)?;
    let names = Names::judge(tool, job.settings.view.from, run, &archive)?;
    let renamed = archive.renamed(&names)?;

    // The findings point into the list of names, where a line's number is its entry's.
    let mut composer = Composer::new(job, run.tables, Input { text: names.list.as_str().into(), remarks: Vec::new() });
    // The result's sentence names the charset already.
    let mut findings = names.findings.clone();
    findings.retain(|finding| finding.severity > Severity::Note);
    let shared = sheet::around_the_result(&mut composer, Rc::new(findings), None, Box::new(|_| Vec::new()), None);
    let sheet = Sheet {
        detected: if job.settings.view.from.is_none() { names.charsets.clone() } else { Vec::new() },
        result: zip_card(&mut composer, names, renamed),
        ..shared
    };
    Ok((sheet, composer))
}

fn show_files(job: &Job, tool: &Repair, files: Vec<Opened>, run: &mut Run) -> Result<(Sheet, Composer), Stop> {
    let bundle = Bundle::repair(tool, run.tables, &run.progress, files)?;
    let mut composer = Composer::new(job, run.tables, Input::default());
    Ok((Sheet { result: bundle_card(&mut composer, bundle), ..Sheet::default() }, composer))
}
