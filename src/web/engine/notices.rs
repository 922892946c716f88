//! Turns findings into what the page shows of them: a notice for each cause, marks on the input and a download.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::viewer::Layout;
use crate::i18n::repair::labels::SHOW_CHUNKS;
use crate::i18n::{Describe, Lang, common, page};
use crate::run::Run;
use crate::text::{Finding, Findings, Kind, Place, Severity, Span, lines};
use crate::tool::{Fix, Request, Target};
use crate::web::compose::{Composer, Product, csv};
use crate::web::settings::{Tab, ViewOption};
use crate::web::sheet::{
    Action, Block, Button, Cell, Destination, Item, Listing, Mark, Marked, Notice, NoticePlace, Payload, Series,
};
use crate::web::tabs::{Outcome, TabTool};

/// More findings than this get a count and a download.
const FEW: usize = 5;

/// A notice takes about as long to draw as this many cells.
const NOTICE_CELLS: usize = 12;

/// About as many rows as a spreadsheet has, and as an engine has memory for.
const MAX_DOWNLOAD: usize = 1_000_000;

/// So many findings of a short input that share a cause, but not their words, are each shown.
const SHOWN_APART: usize = 3;

/// What is needed to put any of the findings into a notice.
pub struct Notices<K> {
    pub lang: Lang,
    pub input: Rc<String>,
    pub findings: Rc<Findings<K>>,
    /// Where each finding starts.
    pub places: Vec<Place>,
    /// That of a long input.
    pub layout: Option<Layout>,
    pub fixes: Fixes<K>,
}

pub type Fixes<K> = Box<dyn Fn(&Finding<K>) -> Vec<Button>>;

impl<K: Kind + Describe + 'static> Notices<K> {
    /// A notice for each cause, from which the page can step through its findings.
    pub fn listing(self, composer: &mut Composer) -> Listing {
        let notices = Rc::new(self);
        let is_cut_short = notices.findings.total() > notices.findings.kept().len();
        let mut firsts = Vec::new();
        for cause in notices.findings.causes() {
            if notices.are_shown_apart(&cause) {
                firsts.extend(cause.iter().map(|&index| notices.notice(index)));
                continue;
            }
            let first = notices.notice(cause[0]);
            let total = cause.len();
            let notices = notices.clone();
            let source = composer.listing(total, 0, move |index| Item::Notice(notices.notice(cause[index]))).source;
            firsts.push(Notice { series: Some(Series { source, total, is_cut_short }), ..first });
        }
        composer.list(firsts.len(), NOTICE_CELLS, move |index| Item::Notice(firsts[index].clone()))
    }

    fn are_shown_apart(&self, cause: &[usize]) -> bool {
        let words = |&index: &usize| self.findings.kept()[index].kind.describe(self.lang);
        let all_differ = || cause.iter().map(words).collect::<BTreeSet<_>>().len() == cause.len();
        cause.len() == 1 || (self.layout.is_none() && cause.len() <= SHOWN_APART && all_differ())
    }

    fn notice(&self, index: usize) -> Notice {
        let finding = &self.findings.kept()[index];
        Notice {
            code: finding.code().into(),
            severity: finding.severity,
            place: self.place(&finding.span, self.places[index]),
            message: finding.kind.describe(self.lang).into(),
            fixes: (self.fixes)(finding),
            series: None,
        }
    }

    fn place(&self, span: &Span, place: Place) -> Option<NoticePlace> {
        let is_one_line = place.line == 1 && !lines::has_several(&self.input);
        if !has_a_place(span) || (is_one_line && place == Place::START) {
            return None;
        }
        let label = if is_one_line {
            common::column(self.lang, place.column)
        } else {
            common::place(self.lang, place.line, place.column)
        };
        let units_up_to = |end| Some(self.input.get(..end)?.encode_utf16().count() as u32);
        let destination = match &self.layout {
            Some(layout) => Destination::Viewer(layout.spot(span.start)?),
            None => Destination::Selection(units_up_to(span.start)?..units_up_to(span.end)?),
        };
        Some(NoticePlace { label, destination })
    }
}

/// A finding about the whole input has none.
fn has_a_place(span: &Span) -> bool {
    *span != (0..0)
}

/// The line of each finding that has a place.
pub fn flagged_lines<K: Kind>(findings: &Findings<K>, places: &[Place]) -> Vec<usize> {
    let placed = findings.kept().iter().zip(places).filter(|(finding, _)| has_a_place(&finding.span));
    placed.map(|(_, place)| place.line).collect()
}

/// Gives the function that makes a button of each of a finding's fixes.
pub fn fixes<T: TabTool>(
    composer: &mut Composer,
    outcome: &Outcome<T>,
) -> impl Fn(&Finding<T::Issue>) -> Vec<Button> + use<T> {
    let Composer { lang, tables, .. } = *composer;
    let rewritten = {
        let input = composer.input.clone();
        let outcome = outcome.clone();
        composer.offer("fix", move |rewrite, recipe| {
            let at = recipe.item.map(|item| item.offset);
            let splice = outcome.tool.rewrite(&mut Run::new(tables), outcome.found(&input), rewrite, at)?;
            Ok(splice.map(Product::Change))
        })
    };
    let input = composer.input.clone();
    let outcome = outcome.clone();
    move |finding| {
        let button = |fix: Fix<T>| {
            let primary = T::is_primary(&fix);
            let replace = |rewrite, recipe| {
                Button::new(T::rewrite_label(rewrite).of(lang), Action::Replace(Payload::Made(recipe)))
            };
            let button = match fix {
                Fix::Set(option) => Button::new(T::option_label(&option, lang), Action::set(T::setting(option))),
                Fix::Rewrite(rewrite) => replace(rewrite, rewritten.recipe(rewrite)),
                Fix::Mend(rewrite) => replace(rewrite, rewritten.recipe_at(finding.span.start, rewrite)),
                Fix::Open(target) => hand_over(lang, target, None),
                Fix::Send(target, rewrite) => hand_over(lang, target, Some(rewritten.recipe(rewrite).into())),
            };
            Button { primary, ..button }
        };
        outcome.tool.fixes(outcome.found(&input), finding).into_iter().map(button).collect()
    }
}

pub fn hand_over(lang: Lang, target: Target, text: Option<Payload>) -> Button {
    let tab = Tab::from(target);
    if let Target::Chunks(size) = target {
        let settings = vec![ViewOption::ChunkSize(Some(size)).into()];
        return Button::new(SHOW_CHUNKS.of(lang), Action::Open { tab, text, settings });
    }
    Button::new(page::open_in(lang, tab.title()), Action::Open { tab, text, settings: Vec::new() })
}

/// Marks for errors and warnings.
pub fn marks<K: Kind>(findings: &Findings<K>, input: &str) -> Vec<Marked> {
    let mark = |finding: &Finding<K>| match finding.severity {
        _ if input.get(finding.span.clone()).is_none_or(str::is_empty) => None,
        Severity::Note => None,
        Severity::Warning => Some(Marked::new(finding.span.clone(), Mark::Differs)),
        Severity::Error => Some(Marked::new(finding.span.clone(), Mark::Fault)),
    };
    Marked::without_overlaps(findings.kept().iter().filter_map(mark))
}

pub fn count_and_download<T: TabTool>(composer: &mut Composer, outcome: &Outcome<T>) -> Option<Block> {
    let findings = &outcome.findings;
    if findings.total() <= FEW {
        return None;
    }
    let Composer { lang, tables, .. } = *composer;
    let tool = outcome.tool.clone();
    let input = composer.input.clone();
    let remarks = composer.remarks.clone();
    // Only the first findings were kept, so the tool is run again.
    let file = composer.offer("findings.csv", move |(), _| {
        let mut all = Findings::keeping(MAX_DOWNLOAD);
        let request = Request { tool: &tool, text: &input, remarks: &remarks };
        request.convert(&mut Run::new(tables), &mut String::new(), &mut all)?;
        Ok(Some(Product::Text(csv_of(&all, &input, lang))))
    });
    let download = Button::new("CSV", Action::Download { name: "findings.csv".into(), content: file.recipe(()) });
    Some(Block::Note(common::findings_listed(lang, findings.kept().len(), findings.total()).into(), vec![download]))
}

fn csv_of<K: Kind + Describe>(findings: &Findings<K>, input: &str, lang: Lang) -> String {
    let columns = [common::LINE, common::COLUMN, common::SEVERITY, common::CODE, common::MESSAGE];
    let rows = findings.kept().iter().zip(findings.places(input)).map(|(finding, place)| {
        let severity = finding.severity.describe(lang);
        [place.line.to_string(), place.column.to_string(), severity, finding.code().into(), finding.kind.describe(lang)]
    });
    let listed = findings.kept().len();
    let last_row = (findings.total() > listed).then(|| {
        [
            String::new(),
            String::new(),
            String::new(),
            String::new(),
            common::findings_listed(lang, listed, findings.total()),
        ]
    });
    let rows = rows.chain(last_row).map(|cells| cells.map(Cell::prose).into());
    csv::write(&columns.map(|column| column.describe(lang)), rows)
}
