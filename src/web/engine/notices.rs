//! Turns findings into what the page shows of them: a list, marks on the input and a download.

use super::composer::Composer;
use super::csv;
use super::job::Fixes;
use crate::i18n::{Describe, common};
use crate::text::{Finding, Findings, Severity};
use crate::web::sheet::{Action, Block, Button, Cell, Item, Listing, Mark, Marked, Notice};

/// More findings than this get a count and a download.
const FEW: usize = 5;

/// A notice takes about as long to draw as this many cells.
const NOTICE_CELLS: usize = 12;

/// About as many rows as a spreadsheet has, and as an engine has memory for.
const MAX_DOWNLOAD: usize = 1_000_000;

pub fn listing(composer: &mut Composer, findings: Findings, fixes: Fixes, is_held: bool) -> Listing {
    let (lang, words, input) = (composer.lang, composer.words, composer.input.clone());
    let places = findings.places(&input);
    composer.list(places.len(), NOTICE_CELLS, move |index| {
        let (finding, place) = (&findings.kept()[index], places[index]);
        let units = |end| Some(input.get(..end).filter(|_| !is_held)?.encode_utf16().count() as u32);
        Item::Notice(Notice {
            code: finding.code().into(),
            severity: finding.severity,
            place: (finding.span != (0..0)).then(|| common::place(lang, place.line, place.column)),
            selection: units(finding.span.start).zip(units(finding.span.end)).map(|(start, end)| start..end),
            message: words(&finding.kind, lang).into(),
            fixes: fixes(finding),
        })
    })
}

/// Marks for errors and warnings.
pub fn marks(findings: &Findings, input: &str) -> Vec<Marked> {
    let is_shown = |finding: &&Finding| {
        finding.severity > Severity::Note && input.get(finding.span.clone()).is_some_and(|text| !text.is_empty())
    };
    let mark = |finding: &Finding| if finding.severity == Severity::Error { Mark::Fault } else { Mark::Differs };
    let shown = findings.kept().iter().filter(is_shown);
    Marked::without_overlaps(shown.map(|finding| Marked::new(finding.span.clone(), mark(finding))))
}

/// Runs the tool again, keeping that many findings.
pub type Find = Box<dyn Fn(&str, usize) -> Findings>;

/// The count and the download.
pub fn more(composer: &mut Composer, findings: &Findings, find: Find) -> Option<Block> {
    if findings.total() <= FEW {
        return None;
    }
    let (lang, words) = (composer.lang, composer.words);
    let content = composer.derive(move |input| {
        let all = find(input, MAX_DOWNLOAD);
        let columns = [common::LINE, common::COLUMN, common::SEVERITY, common::CODE, common::MESSAGE];
        let rows = all.kept().iter().zip(all.places(input)).map(|(finding, place)| {
            let (severity, code) = (finding.severity.describe(lang), finding.code().into());
            [place.line.to_string(), place.column.to_string(), severity, code, words(&finding.kind, lang)]
        });
        let cut =
            (all.total() > all.kept().len()).then(|| common::findings_listed(lang, all.kept().len(), all.total()));
        let cut = cut.map(|note| [String::new(), String::new(), String::new(), String::new(), note]);
        csv::write(
            &columns.map(|column| column.describe(lang)),
            rows.chain(cut).map(|cells| cells.map(Cell::prose).into()),
        )
    });
    let download = Button::new("CSV", Action::Download { name: "findings.csv".into(), content });
    Some(Block::Note(common::findings_listed(lang, findings.kept().len(), findings.total()).into(), vec![download]))
}
