//! One block of text, row or finding. As a component it is drawn again only if it has changed.

use std::rc::Rc;

use yew::prelude::*;

use super::Env;
use super::control::buttons;
use super::editor::Editor;
use super::input::select_in_input;
use super::rich::rich;
use crate::i18n::Describe;
use crate::text::Severity;
use crate::web::sheet::{Cell, Item, Notice, Row};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub item: Item,
    pub index: usize,
    pub columns: Rc<[String]>,
    pub env: Env,
}

#[component]
pub fn ItemView(Props { item, index, columns, env }: &Props) -> Html {
    match item {
        Item::Text(text) => html! { <div>{ rich(text, env) }</div> },
        Item::Row(cells) => row(cells, *index, columns, env),
        Item::Notice(finding) => notice(finding, env),
    }
}

fn row(row: &Row, index: usize, columns: &[String], env: &Env) -> Html {
    let cell = |(at, (cell, column)): (usize, (&Cell, &String))| {
        let (class, content) = match cell {
            Cell::Code(text) | Cell::Clipped { shown: text, .. } => ("mono", rich(text, env)),
            Cell::Prose(text) => ("prose", rich(text, env)),
            Cell::Meter { share, label } => (
                "meter",
                html! { <><progress value={((share * 100.0) as u8).to_string()} max="100" aria-hidden="true" />{ label }</> },
            ),
            Cell::Buttons(list) => ("actions", buttons(list, env)),
            Cell::Field { label, value, edit, keeps } => (
                "editor",
                html! { <Editor label={label.clone()} value={value.clone()} edit={edit.clone()} keeps={keeps.clone()} env={env.clone()} /> },
            ),
            Cell::Joined => return Html::default(),
        };
        let joined = row.cells[at + 1..].iter().take_while(|next| **next == Cell::Joined).count();
        let colspan = (joined > 0).then(|| (joined + 1).to_string());
        html! { <td {class} {colspan} data-label={column.clone()}>{ content }</td> }
    };
    html! {
        <tr class={classes!(row.chosen.then_some("chosen"), row.continues.then_some("continues"))} aria-current={row.chosen.then_some("true")}
            data-depth={(row.depth > 0).then(|| row.depth.min(3).to_string())}
            aria-rowindex={(index + 2).to_string()} data-link={row.link.map(|link| link.to_string())} tabindex={row.link.map(|_| "0")}>
            { for row.cells.iter().zip(columns).enumerate().map(cell) }
        </tr>
    }
}

fn notice(Notice { code, severity, place, selection, message, fixes }: &Notice, env: &Env) -> Html {
    let icon = match severity {
        Severity::Error => "✕",
        Severity::Warning => "!",
        Severity::Note => "i",
    };
    let place = match (place, selection.clone()) {
        (Some(place), Some(span)) => {
            html! { <button type="button" class="place" onclick={move |_| select_in_input(&span)}>{ place }</button> }
        }
        (Some(place), None) => html! { <span class="place">{ place }</span> },
        (None, _) => Html::default(),
    };
    html! {
        <li class={classes!("finding", <&str>::from(severity))} data-code={code.clone()}>
            <span class="icon" role="img" aria-label={severity.describe(env.lang)}>{ icon }</span>
            <p>{ place }{ " " }{ rich(message, env) }</p>
            { buttons(fixes, env) }
        </li>
    }
}
