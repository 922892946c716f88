//! Texts, tables and findings of any length. A long one draws only a window, which follows the
//! scroll position.

use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::Env;
use super::control::{Editor, buttons};
use super::input::select_in_input;
use super::rich::{rich, step_through_links};
use crate::finding::Severity;
use crate::i18n::{Describe, common};
use crate::web::page::Message;
use crate::web::sheet::{Cell, Item, Listing, Notice, Row};

/// Browsers cannot scroll through much more, so a longer list scrolls faster instead.
const MAX_HEIGHT: f64 = 8e6;

#[derive(Clone, PartialEq)]
pub enum Shape {
    Text,
    Table(Vec<String>),
    Findings,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: String,
    pub label: String,
    pub shape: Shape,
    pub listing: Listing,
    pub env: Env,
}

pub enum Scroll {
    Moved,
    Arrived(usize, Vec<Item>),
}

#[derive(Default)]
pub struct ListingView {
    viewport: NodeRef,
    track: NodeRef,
    content: NodeRef,
    /// The window and where it starts, unless it is the first one, which the listing holds.
    window: Option<(usize, Vec<Item>)>,
    /// The start of the window that was last asked for.
    wanted: usize,
    height: Option<f64>,
}

impl Component for ListingView {
    type Message = Scroll;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let listing = &context.props().listing;
        if listing.total != old.listing.total {
            self.height = None;
        }
        if listing.source != old.listing.source {
            (self.window, self.wanted) = (None, 0);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Scroll) -> bool {
        match message {
            Scroll::Moved => _ = self.follow_scroll(context),
            Scroll::Arrived(start, items) => {
                self.window = Some((start, items));
                return true;
            }
        }
        false
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        self.follow_scroll(context);
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { id, label, shape, listing, env } = context.props();
        let (start, items) = self.window.as_ref().map_or((0, &listing.items), |(start, items)| (*start, items));
        let columns = if let Shape::Table(columns) = shape { columns.as_slice() } else { &[] };
        let items = items.iter().zip(start..).map(|(item, index)| match item {
            Item::Text(text) => html! { <div>{ rich(text, env) }</div> },
            Item::Row(cells) => row(cells, index, columns, env),
            Item::Notice(finding) => notice(finding, env),
        });
        let (class, content) = match shape {
            Shape::Text => ("text", items.collect()),
            Shape::Findings => ("findings", html! { <ul>{ for items }</ul> }),
            Shape::Table(_) => ("table", table(id, columns, listing.total, items.collect(), env)),
        };
        let is_windowed = !listing.is_whole();
        let onscroll = is_windowed.then(|| context.link().callback(|_| Scroll::Moved));
        let onkeydown = (*shape == Shape::Text).then(|| Callback::from(|event| _ = step_through_links(&event)));
        html! {
            <div id={columns.is_empty().then(|| id.clone())} class={classes!("listing", class, is_windowed.then_some("windowed"))}
                ref={&self.viewport} role="group" aria-label={label.clone()} tabindex={(listing.total > 0).then_some("0")} {onscroll} {onkeydown}>
                if is_windowed {
                    <div class="track" ref={&self.track}><div ref={&self.content}>{ content }</div></div>
                } else {
                    { content }
                }
            </div>
        }
    }
}

impl ListingView {
    /// Scrolled a share of the way, the item that far through the list stands that far down the
    /// track. So both ends line up exactly, whatever the heights of the items.
    fn follow_scroll(&mut self, context: &Context<Self>) -> Option<()> {
        let Props { listing, env, .. } = context.props();
        if listing.is_whole() {
            return None;
        }
        let (viewport, track) = (self.viewport.cast::<Element>()?, self.track.cast::<HtmlElement>()?);
        let content = self.content.cast::<HtmlElement>()?;
        let (total, drawn) = (listing.total as f64, listing.items.len() as f64);
        let item_height = f64::from(content.offset_height()) / drawn;
        let height = *self.height.get_or_insert((item_height * total).min(MAX_HEIGHT));
        track.style().set_property("height", &pixels(height)).ok()?;

        let range = viewport.scroll_height() - viewport.client_height();
        let share = (f64::from(viewport.scroll_top()) / f64::from(range.max(1))).clamp(0.0, 1.0);
        let start = self.window.as_ref().map_or(0, |(start, _)| *start);
        let above = (share * total - start as f64).clamp(0.0, drawn) * item_height;
        content.style().set_property("top", &pixels(share * height - above)).ok()?;

        let window = listing.window_around((share * total) as usize);
        let is_at_an_end = window.start == 0 || window.end == listing.total;
        if window.start.abs_diff(self.wanted) > if is_at_an_end { 0 } else { window.len() / 8 } {
            self.wanted = window.start;
            let draw = context.link().callback(move |items| Scroll::Arrived(window.start, items));
            env.send.emit(Message::Window(listing.source, window, draw));
        }
        Some(())
    }
}

fn pixels(length: f64) -> String {
    format!("{}px", length as i32)
}

fn table(id: &str, columns: &[String], total: usize, rows: Html, env: &Env) -> Html {
    let heading = |column: &String| match column.as_str() {
        "" => html! { <th scope="col"><span class="unseen">{ env.say(common::ACTIONS) }</span></th> },
        _ => html! { <th scope="col">{ column }</th> },
    };
    html! {
        <table id={id.to_owned()} aria-rowcount={(total + 1).to_string()}>
            <thead><tr aria-rowindex="1">{ for columns.iter().map(heading) }</tr></thead>
            <tbody>{ rows }</tbody>
        </table>
    }
}

fn row(row: &Row, index: usize, columns: &[String], env: &Env) -> Html {
    let cell = |(cell, column): (&Cell, &String)| {
        let (class, content) = match cell {
            Cell::Code(text) => ("mono", rich(text, env)),
            Cell::Prose(text) => ("prose", rich(text, env)),
            Cell::Meter { share, label } => (
                "meter",
                html! { <><progress value={((share * 100.0) as u8).to_string()} max="100" aria-hidden="true" />{ label }</> },
            ),
            Cell::Buttons(list) => ("actions", buttons(list, env)),
            Cell::Field { label, value, edit } => (
                "editor",
                html! { <Editor label={label.clone()} value={value.clone()} edit={edit.clone()} env={env.clone()} /> },
            ),
        };
        html! { <td {class} data-label={column.clone()}>{ content }</td> }
    };
    html! {
        <tr class={classes!(row.chosen.then_some("chosen"), row.continues.then_some("continues"))} aria-current={row.chosen.then_some("true")}
            aria-rowindex={(index + 2).to_string()} data-link={row.link.map(|link| link.to_string())} tabindex={row.link.map(|_| "0")}>
            { for row.cells.iter().zip(columns).map(cell) }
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
