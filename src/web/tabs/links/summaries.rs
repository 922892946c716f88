//! What the links that are shown have in common: their parameters, and their hosts.

use std::rc::Rc;

use super::Shown;
use super::host::host;
use crate::i18n::url::labels;
use crate::i18n::{Lang, links as words, number};
use crate::links::{Parameter, Table};
use crate::web::compose::{Composer, csv};
use crate::web::sheet::{Action, Button, Card, Cell, Mark, Rich, Row};

/// So many values of a parameter are drawn, and so many bytes of each.
const VALUES: usize = 5;
const VALUE_BYTES: usize = 60;

pub fn parameters(composer: &mut Composer, shown: &Shown) -> Option<Card> {
    let lang = composer.lang;
    let parameters = Rc::new(shown.table.parameters(&shown.rows));
    if parameters.is_empty() {
        return None;
    }
    let file = csv_of_values(composer, shown.table.clone(), parameters.clone());
    let table = shown.table.clone();
    let columns = [labels::NAME, words::LINK_COUNT, words::COMMONEST].map(|column| column.of(lang));
    let drawn = composer.table("link-parameters", &columns, parameters.len(), move |index| {
        let parameter = &parameters[index];
        Row::new([
            Cell::Code(Rich::clipped_at(VALUE_BYTES, table.name(parameter.name), &[])),
            Cell::prose(number(parameter.name.links)),
            Cell::Code(commonest(lang, &table, parameter)),
        ])
    });
    let card = Card::new(labels::PARAMETERS.of(lang)).subtitle(scope(lang, shown)).button(file);
    let has_guess = shown.rows.iter().any(|&index| shown.table.rows[index].has_guess);
    let card = if has_guess { card.badge(Mark::Guessed, words::SOME_GUESSED.of(lang)) } else { card };
    Some(card.block(composer.draw(&drawn)))
}

fn commonest(lang: Lang, table: &Table, Parameter { values, .. }: &Parameter) -> Rich {
    let mut drawn = Rich::default();
    for &value in values.iter().take(VALUES) {
        let text = match table.value(value) {
            "" => Rich::marked(words::EMPTY.of(lang), Mark::Muted),
            text => Rich::clipped_at(VALUE_BYTES, text, &[]),
        };
        drawn = drawn.and(text).and(Rich::marked(&format!(" ({})  ", number(value.links)), Mark::Muted));
    }
    match values.len().saturating_sub(VALUES) {
        0 => drawn,
        others => drawn.and(Rich::marked(&words::more(lang, others), Mark::Muted)),
    }
}

/// The file has a row for every value.
fn csv_of_values(composer: &mut Composer, table: Rc<Table>, parameters: Rc<Vec<Parameter>>) -> Button {
    let name = "parameters.csv";
    let columns = [labels::NAME, labels::VALUE, words::LINK_COUNT].map(|column| composer.say(column).to_owned());
    let content = composer.later(name, move || {
        let values =
            parameters.iter().flat_map(|Parameter { name, values }| values.iter().map(|value| (*name, *value)));
        let cells = values.map(|(name, value)| {
            vec![
                Cell::clipped(table.name(name)),
                Cell::clipped(table.value(value)),
                Cell::prose(value.links.to_string()),
            ]
        });
        csv::write(&columns, cells)
    });
    Button::new("CSV", Action::Download { name: name.into(), content })
}

pub fn hosts(composer: &mut Composer, shown: &Shown) -> Option<Card> {
    let lang = composer.lang;
    let hosts = Rc::new(shown.table.hosts(&shown.rows));
    let total = hosts.len();
    let most = hosts.first()?.links;
    let columns = [words::HOST.of(lang), words::LINK_COUNT.of(lang)];
    let table_with = |cells: fn(&str, usize, usize) -> [Cell; 2]| {
        let (table, hosts) = (shown.table.clone(), hosts.clone());
        let row = move |index: usize| Row::new(cells(table.host(hosts[index]), hosts[index].links, most));
        composer.table("hosts", &columns, total, row)
    };
    let drawn = table_with(|name, links, most| {
        [Cell::Code(host(name)), Cell::Meter { share: links as f32 / most as f32, label: number(links) }]
    });
    let file = table_with(|name, links, _| [Cell::clipped(name), Cell::prose(links.to_string())]);
    let card = Card::new(words::HOSTS.of(lang)).subtitle(scope(lang, shown));
    Some(card.button(composer.csv(&file)).block(composer.draw(&drawn)))
}

fn scope(lang: Lang, shown: &Shown) -> &'static str {
    if shown.is_filtered() { words::IN_MATCHING } else { words::IN_ALL }.of(lang)
}
