//! What the URL tab shows of a mail, or of a text with several links: one table of where each lands.

pub mod host;
mod rows;
mod summaries;
mod way;

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::{Cards, Outcome, TabTool};
use crate::i18n::{Lang, Phrase, links as words};
use crate::links::{Concern, Links, LinksOption, Table};
use crate::run::Missing;
use crate::url::{Analyze, Mend};
use crate::web::compose::Composer;
use crate::web::settings::{Setting, Settings, ViewOption};
use crate::web::sheet::{Action, Block, Button, Card, Control, Mark, Marked, Rich};

/// So many suspicious links are marked in the input.
const MARKED_LINKS: usize = 1000;

/// The table, and which of its rows pass the filter.
#[derive(Clone)]
struct Shown {
    table: Rc<Table>,
    rows: Rc<Vec<usize>>,
    tool: Links,
}

impl Shown {
    fn is_filtered(&self) -> bool {
        self.rows.len() < self.table.rows.len()
    }
}

impl TabTool for Links {
    fn of(settings: &Settings) -> Self {
        Self::default().clean(settings.view.without_trackers)
    }

    fn setting(option: LinksOption) -> Setting {
        match option {
            LinksOption::Clean(clean) => ViewOption::WithoutTrackers(clean).into(),
            LinksOption::Defang(_) => unreachable!("the page defangs with a button, and no fix sets the option"),
        }
    }

    fn compose(composer: &mut Composer, outcome: &Outcome<Self>) -> Result<Cards, Missing> {
        let table = outcome.details.table.clone();
        let rows = table.matching(composer.view.link_filter.as_deref().unwrap_or_default());
        let chosen = composer.view.selected.filter(|index| rows.binary_search(index).is_ok()).or(rows.first().copied());
        let shown = Shown { table, rows: rows.into(), tool: outcome.tool.clone() };

        let result = result_card(composer, &shown, chosen);
        let mut below = Vec::from_iter(chosen.map(|index| way::card(composer, &shown.table, &shown.table.rows[index])));
        below.extend(summaries::parameters(composer, &shown));
        below.extend(summaries::hosts(composer, &shown));

        let suspicious = shown.table.rows.iter().take_while(|row| row.concern == Concern::Suspicious);
        let marks = suspicious.take(MARKED_LINKS).map(|row| Marked::new(row.span.clone(), Mark::Differs));
        Ok(Cards { input_marks: Some(Marked::without_overlaps(marks)), ..Cards::new(result, below) })
    }

    fn option_label(_: &LinksOption, lang: Lang) -> String {
        words::REMOVE_TRACKERS.of(lang).into()
    }

    fn rewrite_label(mend: Mend) -> Phrase {
        Analyze::rewrite_label(mend)
    }
}

fn result_card(composer: &mut Composer, shown: &Shown, chosen: Option<usize>) -> Card {
    let lang = composer.lang;
    let Shown { table, rows, tool } = shown;
    let mut card = Card::new(words::LINKS.of(lang));
    if table.rows.is_empty() {
        return card.block(Block::note(words::NONE_FOUND.of(lang)));
    }
    card.subtitle = if shown.is_filtered() {
        words::matching(lang, rows.len(), table.rows.len())
    } else {
        words::tally(lang, table.rows.iter().map(|row| row.count).sum(), table.rows.len())
    };
    let suspicious = table.rows.partition_point(|row| row.concern == Concern::Suspicious);
    if suspicious > 0 {
        card = card.badge(Mark::Fault, words::suspicious(lang, suspicious));
    }

    if !table.trackers.is_empty() {
        let label = if tool.clean { words::KEEP_TRACKERS } else { words::REMOVE_TRACKERS };
        card.buttons.push(Button::new(label.of(lang), Action::set(Links::setting(LinksOption::Clean(!tool.clean)))));
    }
    card.buttons.extend([
        copy_button(
            composer,
            "defanged",
            words::COPY_DEFANGED,
            Shown { tool: tool.clone().defang(true), ..shown.clone() },
        ),
        rows::csv_button(composer, shown),
        copy_button(composer, "destinations", words::COPY_DESTINATIONS, shown.clone()).primary(),
    ]);

    let filter = Control::text(words::FILTER.of(lang), ViewOption::LinkFilter, words::FILTER_HINT.of(lang));
    card.blocks.push(Block::Controls(vec![filter]));
    if tool.clean && !table.trackers.is_empty() {
        card.blocks.push(Block::note(Rich::clipped(&words::trackers_removed(lang, &table.trackers.join(", ")), &[])));
    }
    let listing =
        if rows.is_empty() { Block::note(words::NONE_MATCH.of(lang)) } else { rows::block(composer, shown, chosen) };
    card.block(listing)
}

/// Copies each different destination of the rows that are shown.
fn copy_button(composer: &mut Composer, name: &str, label: Phrase, shown: Shown) -> Button {
    /// The text of so many rows travels with the button.
    const FEW: usize = 500;
    let has_few = shown.rows.len() <= FEW;
    let destinations = move || {
        let mut seen = FxHashSet::default();
        let urls = shown.rows.iter().filter_map(|&index| shown.table.rows[index].lands.as_deref());
        urls.map(|url| shown.tool.written(url)).filter(|url| seen.insert(url.clone())).collect::<Vec<_>>().join("\n")
    };
    let payload = if has_few {
        composer.payload(name, &Rc::new(destinations()))
    } else {
        composer.later(name, destinations).into()
    };
    Button::new(composer.say(label), Action::Copy(payload))
}
