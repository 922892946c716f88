//! `urlens links`, which gives a line for each link and not for each line of the input.

use std::io::{self, Read};
use std::process::ExitCode;

use serde::Serialize;

use super::args::Common;
use super::command::{Failure, open_input, remark_on_argument, run_with};
use super::converter::Format;
use super::pipe::Pipe;
use super::printer::Printer;
use super::printout::Printout;
use super::{embedded, json};
use crate::input::{Block, Blocks, Input};
use crate::links::{Finder, Links, Pieces, Sighting, each_link};
use crate::run::{Run, Tables};
use crate::text::{Findings, Place};
use crate::url::Issue;

/// What a link's JSON has beside the report of `urlens url`.
#[derive(Serialize)]
struct Whereabouts<'a> {
    #[serde(flatten)]
    place: Place,
    text: &'a str,
    lands: Option<String>,
}

pub fn run(options: &Links, common: &Common) -> io::Result<ExitCode> {
    run_with(options, false, None, common, |format, printer| {
        let printout = Printout::new(format.lang);
        let run = Run::new(Tables::embedded());
        let mut lister = Lister { options, format, printer, printout, finder: Finder::default(), run };
        lister.remarks(&Input { remarks: Vec::from_iter(remark_on_argument(common)), ..Input::default() }, 1);
        lister.stream(Blocks::new(open_input(common)?, Pipe::has_more, None))
    })
}

struct Lister<'a> {
    options: &'a Links,
    format: Format,
    printer: &'a mut Printer<Issue>,
    printout: Printout<Issue>,
    finder: Finder,
    run: Run,
}

impl Lister<'_> {
    fn stream(mut self, mut blocks: Blocks<impl Read>) -> Result<(), Failure> {
        let mut pieces = Pieces::default();
        let mut buffer = Vec::new();
        while let Some(Block { input, first_line, .. }) = blocks.next(&mut buffer)? {
            self.remarks(&input, first_line);
            if let Some((text, place)) = pieces.push(&input.text)? {
                self.piece(&text, place)?;
            }
        }
        let (text, place) = pieces.finish();
        self.piece(&text, place)
    }

    fn remarks(&mut self, input: &Input, first_line: usize) {
        let mut findings = Findings::default();
        input.remarks.iter().for_each(|remark| findings.add(remark.span.clone(), remark.kind.clone()));
        self.printout.add_findings(&findings, &input.text, first_line);
    }

    /// Prints the links of a text that starts at `start` in the input.
    fn piece(&mut self, text: &str, start: Place) -> Result<(), Failure> {
        /// A long mail is printed as it goes, in portions of this many bytes.
        const PORTION: usize = 256 << 10;
        let Self { options, format, printer, printout, finder, run } = self;
        let (mut passed, mut place) = (0, start);
        let mut outcome = Ok(());
        let others = embedded(each_link(finder, run, text, |link| {
            let offset = link.span.start.max(passed);
            place = place.after(&text[passed..offset]);
            passed = offset;
            add(printout, options, *format, text, &link, place);
            if printout.results.len() > PORTION && outcome.is_ok() {
                outcome = printer.print(printout);
            }
        }));
        let mut findings = Findings::default();
        others.into_iter().for_each(|finding| findings.push(finding));
        printout.add_findings(&findings, text, start.line);
        outcome.and_then(|()| printer.print(printout)).map_err(Failure::Write)
    }
}

/// Adds the result and the findings of the link that starts at `place`.
fn add(printout: &mut Printout<Issue>, options: &Links, format: Format, input: &str, link: &Sighting, place: Place) {
    let lands = link.landing.url.as_deref().map(|url| options.written(url));
    let place_of = |span| place.after(&input[link.span.start..link.place(input, span).start]);
    if format.json {
        let whereabouts = Whereabouts { place, text: link.text, lands };
        printout.has_error |= link.landing.findings().has_error();
        printout.results += &json::line_with(&link.landing.report, whereabouts, format.lang, |findings| {
            findings.kept().iter().map(|finding| place_of(finding.span.clone())).collect()
        });
        return;
    }
    if let Some(url) = lands {
        printout.results.extend([&url, "\n"]);
    }
    for finding in link.landing.findings().kept() {
        printout.add(finding, place_of(finding.span.clone()));
    }
}
