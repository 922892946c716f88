//! The URLs inside the URL as a tree.

use crate::i18n::Describe;
use crate::i18n::url::labels;
use crate::url::{Link, Nested, Via};
use crate::web::compose::Composer;
use crate::web::sheet::{Action, Button, Card, Cell, Mark, Rich, Row};
use crate::web::tabs::links::host::address;

pub fn card(composer: &mut Composer, link: &Link) -> Option<Card> {
    if link.nested.is_empty() {
        return None;
    }
    let lang = composer.lang;
    let mut tree = Vec::new();
    flatten(&link.nested, 0, &mut tree);
    let table = composer.table("nested", &[labels::FOUND_IN.of(lang), "URL", ""], tree.len(), move |index| {
        let (depth, via, url) = &tree[index];
        let place = match via {
            Via::Wrapper(wrapper) => wrapper.describe(lang).into(),
            Via::Parameter(name) if name.is_empty() => labels::QUERY.of(lang).into(),
            Via::Parameter(name) => Rich::clipped(name, &[]),
            Via::Path => labels::PATH.of(lang).into(),
        };
        let branch = if *depth == 0 { String::new() } else { format!("{}└ ", "  ".repeat(depth - 1)) };
        let open = Button::new(labels::ANALYZE.of(lang), Action::Replace(url.as_str().into()));
        Row::new([
            Cell::Code(Rich::marked(&branch, Mark::Muted).and(place)),
            Cell::Code(address(url)),
            Cell::Buttons(vec![open]),
        ])
    });
    Some(Card::new(labels::NESTED.of(lang)).block(composer.draw(&table)))
}

fn flatten(nested: &[Nested], depth: usize, tree: &mut Vec<(usize, Via, String)>) {
    for Nested { via, url, nested, .. } in nested {
        tree.push((depth, via.clone(), url.clone()));
        flatten(nested, depth + 1, tree);
    }
}
