//! The rows of the table, as they are drawn and as they go into a CSV file.

use super::Shown;
use super::host::host;
use crate::i18n::url::labels::read_as;
use crate::i18n::{Describe, Lang, common, links as words};
use crate::links::{self, Concern, Landing};
use crate::text::Finding;
use crate::url::Issue;
use crate::web::compose::Composer;
use crate::web::settings::ViewOption;
use crate::web::sheet::{Action, Block, Button, Cell, Mark, Rich, Row};

/// So many bytes of a path and its parameters are drawn. The chosen row's card has more.
const PAGE: usize = 120;

/// So many lines of a link are named.
const LINES: usize = 3;

pub fn block(composer: &mut Composer, shown: &Shown, chosen: Option<usize>) -> Block {
    let lang = composer.lang;
    let Shown { table, rows, tool } = shown.clone();
    let columns = [common::LINE, words::LANDS_ON, words::THROUGH, words::PAGE, common::FINDINGS];
    let columns: Vec<_> = columns.iter().map(|column| column.of(lang)).chain([""]).collect();
    let drawn = composer.table("links", &columns, rows.len(), move |position| {
        let index = rows[position];
        let row = &table.rows[index];
        let landing = table.landing(row);
        let page = row.lands.as_ref().map_or_else(|| row.text.clone(), |url| table.page(&tool.written(url)).to_text());
        let trackers = if tool.clean { 0 } else { row.trackers };
        let choose = Button::new(words::DETAILS.of(lang), Action::set(ViewOption::Selected(Some(index))));
        let cells = [
            Cell::Prose(lines(lang, row)),
            Cell::Code(lands_on(lang, &landing)),
            Cell::prose(through(lang, &landing)),
            Cell::Code(Rich::clipped_at(PAGE, &page, &[])),
            Cell::Prose(gists(lang, &landing, trackers)),
            Cell::Buttons(vec![choose]),
        ];
        Row { chosen: chosen == Some(index), ..Row::new(cells) }
    });
    composer.draw(&drawn)
}

/// The file has whole URLs and whole sentences, for the rows that are shown.
pub fn csv_button(composer: &mut Composer, shown: &Shown) -> Button {
    let lang = composer.lang;
    let Shown { table, rows, tool } = shown.clone();
    let columns = [
        common::LINE,
        common::COUNT,
        words::LANDS_ON,
        words::HOST,
        words::THROUGH,
        words::PAGE,
        common::FINDINGS,
        words::AS_FOUND,
    ];
    let file = composer.table("links", &columns.map(|column| column.of(lang)), rows.len(), move |position| {
        let row = &table.rows[rows[position]];
        let landing = table.landing(row);
        let url = row.lands.as_ref().map(|url| tool.written(url)).unwrap_or_default();
        let mut findings: Vec<_> = worth_saying(&landing).map(|finding| finding.kind.describe(lang)).collect();
        findings.extend(landing.guessed_charsets().next().map(|charset| read_as(lang, charset.name())));
        Row::new([
            Cell::prose(listed(&row.lines)),
            Cell::prose(row.count.to_string()),
            Cell::clipped(&url),
            Cell::clipped(landing.host().unwrap_or_default()),
            Cell::prose(through(lang, &landing)),
            Cell::clipped(&table.page(&url).to_text()),
            Cell::prose(findings.join(" ")),
            Cell::clipped(&row.text),
        ])
    });
    composer.csv(&file)
}

fn listed(lines: &[u32]) -> String {
    lines.iter().map(u32::to_string).collect::<Vec<_>>().join(", ")
}

fn lines(lang: Lang, row: &links::Row) -> Rich {
    if row.lines.len() <= LINES {
        return listed(&row.lines).into();
    }
    Rich::fixed(&format!("{}, …\n", row.lines[0])).and(Rich::marked(&words::times(lang, row.count), Mark::Muted))
}

/// A link that is not of the web shows its scheme, so that `app://bank.example` is not taken for that site.
fn lands_on(lang: Lang, landing: &Landing) -> Rich {
    let scheme = landing.url.as_deref().and_then(crate::text::address::scheme_of);
    let prefix = scheme.filter(|scheme| !["http", "https"].contains(scheme)).map(|scheme| format!("{scheme}: "));
    match (prefix, landing.host()) {
        (None, None) => Rich::marked(words::NO_HOST.of(lang), Mark::Muted),
        (prefix, name) => Rich::clipped(&prefix.unwrap_or_default(), &[]).and(name.map(host).unwrap_or_default()),
    }
}

fn through(lang: Lang, landing: &Landing) -> String {
    landing.through().map(|wrapper| words::short_name(lang, wrapper)).collect::<Vec<_>>().join(" → ")
}

/// The findings but for the notes on how the link was read.
pub fn worth_saying(landing: &Landing) -> impl Iterator<Item = &Finding<Issue>> {
    landing.findings().kept().iter().filter(|finding| {
        Concern::of(finding) > Concern::None
            || matches!(finding.kind, Issue::ShortLink | Issue::HiddenTarget { .. } | Issue::PasswordInUrl)
    })
}

fn mark(finding: &Finding<Issue>) -> Mark {
    if Concern::of(finding) == Concern::Suspicious { Mark::Fault } else { Mark::Differs }
}

/// Each finding in a few words, a line each.
fn gists(lang: Lang, landing: &Landing, trackers: usize) -> Rich {
    let findings = worth_saying(landing).map(|finding| (words::gist(lang, &finding.kind), mark(finding)));
    let guesses = landing.guessed_charsets().map(|charset| (read_as(lang, charset.name()), Mark::Guessed));
    let mut gists = Vec::new();
    for gist in findings.chain(guesses) {
        if !gists.contains(&gist) {
            gists.push(gist);
        }
    }
    gists.extend((trackers > 0).then(|| (words::trackers(lang, trackers), Mark::Muted)));
    let drawn = gists.iter().map(|(gist, mark)| Rich::marked(gist, *mark));
    drawn.reduce(|lines, line| lines.and(Rich::fixed("\n")).and(line)).unwrap_or_default()
}
