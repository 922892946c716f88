//! One block of text, row or finding. As a component it is drawn again only if it has changed.

use std::rc::Rc;

use yew::prelude::*;

use super::Env;
use super::control::buttons;
use super::editor::Editor;
use super::notice::NoticeView;
use super::rich::rich;
use crate::web::sheet::{Cell, Item, Line, Row};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub item: Item,
    pub index: usize,
    pub columns: Rc<[String]>,
    /// Whether it is the line of the finding that was last asked for.
    pub is_current: bool,
    pub env: Env,
}

#[component]
pub fn ItemView(Props { item, index, columns, is_current, env }: &Props) -> Html {
    match item {
        Item::Text(text) => html! { <div>{ rich(text, env) }</div> },
        Item::Row(cells) => row(cells, *index, columns, env),
        Item::Line(Line { number, text }) => html! {
            <div class="line" data-line={number.clone()} aria-current={is_current.then_some("true")}><div>{ rich(text, env) }</div></div>
        },
        Item::Notice(notice) => html! { <NoticeView notice={notice.clone()} env={env.clone()} /> },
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
