//! Runs one job: the steps that every tab shares, around the two that are its own.

use super::composer::{Composer, Store, Words};
use super::{Source, notices};
use crate::MAX_INPUT;
use crate::chars;
use crate::data::Pack;
use crate::finding::{Finding, Findings, Kind};
use crate::i18n::common;
use crate::report::{self, Answer, Issue, LoneSurrogate, Report, Request, Tool};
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
        let (input, reading) = read(job, source, &tool, &mut findings);
        let mut composer = Composer::new(job, words, input);

        let draft = (reading != Reading::Refused).then(|| {
            let mut report =
                Request { lone_surrogates: &lone_surrogates, ..Request::new(&tool, &composer.input) }.run();
            reading.amend(&mut report.answer, &mut report.findings, &findings);
            findings = report.findings.clone();
            compose(&mut composer, &tool, report)
        });
        let find = Box::new(move |input: &str, max_findings| {
            Request { tool: &tool, input, lone_surrogates: &lone_surrogates, max_findings }.run().findings
        });
        let input = composer.input.clone();
        let sheet = Sheet {
            input_size: match file_size {
                Some(size) => common::bytes(job.lang, size),
                None if reading == Reading::Whole => tabs::size(job.lang, &input),
                None => String::new(),
            },
            editable: (job.held && reading == Reading::Whole && input.len() <= MAX_TYPED as usize)
                .then(|| input.to_string()),
            ..sheet(&mut composer, draft, findings, find)
        };
        (sheet, composer.store)
    }
}

/// Puts a tab's draft, or the lack of one, among the parts that every tab has.
fn sheet(composer: &mut Composer, draft: Option<Draft>, findings: Findings, find: notices::Find) -> Sheet {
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
        findings: notices::listing(composer, findings, fixes),
        result,
        cards,
        ..Sheet::default()
    }
}

/// How much of the input its text is. Unless that is all, a finding says why not.
#[derive(Clone, Copy, PartialEq)]
enum Reading {
    Whole,
    /// U+FFFD stands for the bytes that are not UTF-8.
    Damaged,
    /// Only as much as places the finding.
    Refused,
}

impl Reading {
    /// Lets a report, and so its tab, know how the input was read.
    fn amend(self, answer: &mut Answer, findings: &mut Findings, of_reading: &Findings) {
        let mut found = std::mem::replace(findings, of_reading.clone());
        if self == Self::Damaged {
            *answer = Answer::None;
            found.retain(|finding| !matches!(finding.kind, Kind::Chars(chars::Issue::ReplacementCharacter(_))));
        }
        findings.absorb(found, |finding| finding);
        findings.sort();
    }
}

fn read(job: &Job, source: Source, tool: &impl Tool, findings: &mut Findings) -> (String, Reading) {
    match source {
        Source::Text { text, had_cr, .. } if text.len() <= MAX_INPUT => {
            if had_cr || job.had_cr {
                findings.add(0..0, Issue::LineEndsConverted);
            }
            (text, Reading::Whole)
        }
        Source::File(bytes) => {
            let unmarked =
                bytes.strip_prefix("\u{FEFF}".as_bytes()).filter(|_| !job.tab.takes_bom_as_text(&job.settings));
            let bytes = unmarked.unwrap_or(&bytes);
            let valid = match report::read(tool, bytes, bytes, findings) {
                Ok(text) => return (text.into(), Reading::Whole),
                Err(valid) => valid,
            };
            // As in the CLI, Decode shows what it can read of a log that has some raw bytes.
            let is_legacy = findings.kept().iter().any(|finding| finding.kind == Issue::NotUtf8 { utf16: None }.into());
            let damaged = (job.tab == Tab::Decode && is_legacy).then(|| String::from_utf8_lossy(bytes));
            let damaged = damaged.filter(|text| text.len() <= MAX_INPUT);
            damaged.map_or_else(|| (valid.into(), Reading::Refused), |text| (text.into(), Reading::Damaged))
        }
        Source::Text { .. } | Source::TooLarge => {
            findings.add(0..0, Issue::TooLarge);
            (String::new(), Reading::Refused)
        }
    }
}
