//! Runs one job: the steps that every tab shares, around the two that are its own.

use super::composer::{Composer, Store, Words};
use super::{Source, notices};
use crate::MAX_INPUT;
use crate::data::Pack;
use crate::finding::{Finding, Findings, Kind};
use crate::i18n::common;
use crate::report::{self, Issue, LoneSurrogate, Report, Request, Tool};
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
        let tool = tool(&job.settings, &lone_surrogates);
        if Pack::is_any_missed() {
            return Default::default();
        }
        let file_size = if let Source::File(bytes) = &source { Some(bytes.len()) } else { None };
        let mut findings = Findings::default();
        let input = read(job, source, &tool, &mut findings);
        let is_readable = input.is_ok();
        let mut composer = Composer::new(job, words, input.unwrap_or_else(|start| start));

        let draft = if is_readable {
            let mut report =
                Request { lone_surrogates: &lone_surrogates, ..Request::new(&tool, &composer.input) }.run();
            findings.absorb(report.findings, |finding| finding);
            findings.sort();
            // A tab also gets to see how its input was read.
            report.findings = findings.clone();
            compose(&mut composer, &tool, report)
        } else {
            refusal(&composer)
        };
        let input = composer.input.clone();
        let more_findings = notices::more(&mut composer, &findings, move |input, max_findings| {
            Request { tool: &tool, input, lone_surrogates: &lone_surrogates, max_findings }.run().findings
        });
        let sheet = Sheet {
            input_size: match file_size {
                Some(size) => common::bytes(job.lang, size),
                None if is_readable => tabs::size(job.lang, &input),
                None => String::new(),
            },
            input: composer
                .text_listing(&input, draft.input_marks.unwrap_or_else(|| notices::marks(&findings, &input))),
            editable: (job.held && is_readable && input.len() <= MAX_TYPED as usize).then(|| input.to_string()),
            result: draft.result,
            findings: notices::listing(&mut composer, findings, draft.fixes),
            more_findings,
            cards: draft.cards,
            milliseconds: 0,
        };
        (sheet, composer.store)
    }
}

/// The input as text, or else as much of it as places the finding that says why not.
fn read(job: &Job, source: Source, tool: &impl Tool, findings: &mut Findings) -> Result<String, String> {
    match source {
        Source::Text { text, had_cr, .. } if text.len() <= MAX_INPUT => {
            if had_cr || job.had_cr {
                findings.add(0..0, Issue::LineEndsConverted);
            }
            Ok(text)
        }
        Source::File(bytes) => {
            let unmarked =
                bytes.strip_prefix("\u{FEFF}".as_bytes()).filter(|_| !job.tab.takes_bom_as_text(&job.settings));
            let bytes = unmarked.unwrap_or(&bytes);
            report::read(tool, bytes, bytes, findings).map(Into::into).map_err(Into::into)
        }
        Source::Text { .. } | Source::TooLarge => {
            findings.add(0..0, Issue::TooLarge);
            Err(String::new())
        }
    }
}

fn refusal(composer: &Composer) -> Draft {
    let lang = composer.lang;
    let result = Card::new(common::RESULT.of(lang)).badge(Mark::Fault, common::NOT_READ.of(lang));
    Draft::new(result, Vec::new(), move |finding| match finding.kind {
        Kind::Input(Issue::NotUtf8 { .. }) => {
            vec![tabs::open_in(lang, Action::send_input(Tab::Repair)).primary()]
        }
        _ => Vec::new(),
    })
}
