//! Turns findings into what the page shows of them: a list with buttons, marks on the input and a download.

use std::rc::Rc;

use crate::i18n::repair::labels::SHOW_CHUNKS;
use crate::i18n::{Describe, Lang, common, page};
use crate::run::Run;
use crate::text::{Finding, Findings, Kind, Severity};
use crate::tool::{Fix, Request, Target};
use crate::web::compose::{Composer, Product, csv};
use crate::web::settings::{Tab, ViewOption};
use crate::web::sheet::{Action, Block, Button, Cell, Item, Listing, Mark, Marked, Notice, Payload};
use crate::web::tabs::{Outcome, TabTool};

/// More findings than this get a count and a download.
const FEW: usize = 5;

/// A notice takes about as long to draw as this many cells.
const NOTICE_CELLS: usize = 12;

/// About as many rows as a spreadsheet has, and as an engine has memory for.
const MAX_DOWNLOAD: usize = 1_000_000;

pub fn listing<K: Kind + Describe + 'static>(
    composer: &mut Composer,
    findings: Rc<Findings<K>>,
    is_held: bool,
    fixes: impl Fn(&Finding<K>) -> Vec<Button> + 'static,
) -> Listing {
    let lang = composer.lang;
    let input = composer.input.clone();
    let places = findings.places(&input);
    composer.list(places.len(), NOTICE_CELLS, move |index| {
        let finding = &findings.kept()[index];
        let place = places[index];
        let units_up_to = |end| Some(input.get(..end)?.encode_utf16().count() as u32);
        // A held input is not in the textarea, so nothing of it can be selected there.
        let selection = if is_held { None } else { units_up_to(finding.span.start).zip(units_up_to(finding.span.end)) };
        Item::Notice(Notice {
            code: finding.code().into(),
            severity: finding.severity,
            place: (finding.span != (0..0)).then(|| common::place(lang, place.line, place.column)),
            selection: selection.map(|(start, end)| start..end),
            message: finding.kind.describe(lang).into(),
            fixes: fixes(finding),
        })
    })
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

fn hand_over(lang: Lang, target: Target, text: Option<Payload>) -> Button {
    let tab = match target {
        Target::Encode => Tab::Encode,
        Target::Decode => Tab::Decode,
        Target::Url => Tab::Url,
        Target::Domain => Tab::Domain,
        Target::Repair => Tab::Repair,
        Target::Chars => Tab::Chars,
        Target::Chunks(size) => {
            let settings = vec![ViewOption::ChunkSize(Some(size)).into()];
            return Button::new(SHOW_CHUNKS.of(lang), Action::Open { tab: Tab::Chars, text, settings });
        }
    };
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
