//! The chosen link: each stop on its way, the URLs that the last one names, and its findings in full.

use super::host::address;
use super::rows::worth_saying;
use crate::i18n::{Describe, links as words};
use crate::links::{self, Table};
use crate::url::{Nested, hops};
use crate::web::compose::Composer;
use crate::web::sheet::{Action, Block, Button, Card, Cell, Mark, Rich, Row};

/// So many findings and inner URLs are listed. The link has the others when it is opened.
const FINDINGS: usize = 5;
const NAMED: usize = 20;

pub fn card(composer: &mut Composer, table: &Table, link: &links::Row) -> Card {
    let lang = composer.lang;
    let landing = table.landing(link);
    let details = &landing.report.details;

    let mut rows = Vec::new();
    let mut add = |step: String, url: &str, role: Rich| {
        rows.push(Row::new([Cell::prose(step), Cell::Code(address(url)), Cell::Prose(role)]));
    };
    let mut url = details.text();
    let mut inside = details.nested.as_slice();
    let mut step = 1;
    for (wrapper, next) in hops(&details.nested) {
        // The rest of a forwarder's address is the next stop again, and its own tokens.
        add(step.to_string(), up_to_the_path(url), words::forwards(lang, wrapper).into());
        url = next;
        inside = &inside[0].nested;
        step += 1;
    }
    let end = match landing.url {
        None => words::REJECTED,
        Some(_) if landing.is_hidden() => words::UNSEEN,
        Some(_) => words::LANDS_HERE,
    };
    add(step.to_string(), url, Rich::marked(end.of(lang), Mark::Strong));
    for named in Nested::all(inside).into_iter().take(NAMED) {
        add(String::new(), &named.url, Rich::marked(words::MAY_LEAD_ON.of(lang), Mark::Muted));
    }

    let open = Button::new(words::OPEN_THIS.of(lang), Action::Replace(link.text.as_str().into()));
    let stops = composer.rows("way", &["#", words::ADDRESS.of(lang), words::ROLE.of(lang)], rows);
    let mut card =
        Card::new(words::THE_WAY.of(lang)).subtitle(words::on_line(lang, link.lines[0])).button(open).block(stops);
    for finding in worth_saying(&landing).take(FINDINGS) {
        card.blocks.push(Block::note(finding.kind.describe(lang)));
    }
    card
}

fn up_to_the_path(url: &str) -> &str {
    &url[..crate::url::host_span(url).map_or(url.len(), |host| host.end)]
}
