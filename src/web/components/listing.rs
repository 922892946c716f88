//! Texts, tables and findings of any length. A long one draws only a window, which follows the
//! scroll position.

use std::rc::Rc;

use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::gearing::{key_distance, take_over, wheel_distance};
use super::item::ItemView;
use super::rich::step_through_links;
use super::{Env, WindowRequest};
use crate::i18n::{common, page};
use crate::web::sheet::{Handle, Item, Listing};

/// Browsers cannot scroll through much more, so a longer list scrolls faster instead.
const MAX_HEIGHT: f64 = 8e6;

/// So few rows or findings are shown at their full height, without a scroll bar.
const SHORT: usize = 14;

#[derive(Clone, PartialEq)]
pub enum Shape {
    Text,
    Table(Rc<[String]>),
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
    /// By so many pixels of rows, which are fewer of the track.
    By(f64),
    /// The track has turned out too short for the items.
    Geared,
    Arrived(Handle, usize, Vec<Item>),
}

#[derive(Default)]
pub struct ListingView {
    viewport: NodeRef,
    track: NodeRef,
    content: NodeRef,
    /// The window and where it starts, unless it is the first one, which the listing holds.
    window: Option<(usize, Vec<Item>)>,
    /// Whether that window is of an older result, and has to be asked for again.
    is_stale: bool,
    /// The start of the window that was last asked for.
    wanted: usize,
    /// The track's height, and how many items there were when it was worked out.
    height: Option<f64>,
    measured_total: usize,
    /// How many times taller the items are than the track.
    gear: f64,
    /// The scroll position to a fraction of a pixel, and what the browser last made of it.
    top: f64,
    browser_top: i32,
    end: NodeRef,
}

impl Component for ListingView {
    type Message = Scroll;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let listing = &context.props().listing;
        // The height is only an estimate, which a few more or fewer items do not spoil.
        if listing.total.abs_diff(self.measured_total) > self.measured_total / 8 || listing.is_whole() {
            self.height = None;
            self.measured_total = listing.total;
        }
        if listing.source != old.listing.source {
            // The old window stays until the new one comes, so that a field in it keeps the focus.
            // The first has come already, with the listing.
            self.window.take_if(|(start, _)| *start == 0 || listing.is_whole());
            self.is_stale = self.window.is_some();
            self.wanted = 0;
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Scroll) -> bool {
        match message {
            Scroll::Moved => _ = self.follow_scroll(context),
            Scroll::By(pixels) => _ = self.scroll_by(pixels).and_then(|()| self.follow_scroll(context)),
            Scroll::Geared => return true,
            Scroll::Arrived(source, start, items) if source == context.props().listing.source => {
                self.window = Some((start, items));
                return true;
            }
            Scroll::Arrived(..) => {}
        }
        false
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        // Measuring forces a layout, which a first window that was never scrolled does not need.
        if self.height.is_none() || self.top > 0.0 || self.is_stale {
            self.follow_scroll(context);
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { id, label, shape, listing, env } = context.props();
        let (start, items) = self.window.as_ref().map_or((0, &listing.items), |(start, items)| (*start, items));
        let columns = if let Shape::Table(columns) = shape { columns.clone() } else { Rc::default() };
        let items = items.iter().zip(start..).map(|(item, index)| {
            html! { <ItemView key={index} item={item.clone()} {index} columns={columns.clone()} env={env.clone()} /> }
        });
        let (class, content) = match shape {
            Shape::Text => ("text", items.collect()),
            Shape::Findings => ("findings", html! { <ul>{ for items }</ul> }),
            Shape::Table(_) => ("table", table(id, &columns, listing.total, items.collect(), env)),
        };
        let is_windowed = !listing.is_whole();
        let is_short = *shape != Shape::Text && listing.total <= SHORT;
        let onscroll = is_windowed.then(|| context.link().callback(|_| Scroll::Moved));
        let is_geared = is_windowed && self.gear > 1.0;
        let onwheel = is_geared.then(|| self.geared(context, wheel_distance));
        let onkeydown = if is_geared {
            Some(self.geared(context, key_distance))
        } else {
            (*shape == Shape::Text).then(|| Callback::from(|event| _ = step_through_links(&event)))
        };
        // The Tab key would walk through every row.
        let is_long = *shape != Shape::Text && !is_short;
        let end = self.end.clone();
        let skip = move |_| _ = end.cast::<HtmlElement>().map(|end| end.focus());
        html! {
            <>
            if is_long { <button type="button" class="skip" onclick={skip}>{ env.say(page::SKIP_LIST) }</button> }
            <div id={columns.is_empty().then(|| id.clone())} class={classes!("listing", class, is_windowed.then_some("windowed"), is_short.then_some("short"), (listing.total == 0).then_some("vacant"))}
                ref={&self.viewport} role="group" aria-label={label.clone()} tabindex={(listing.total > 0).then_some("0")} {onscroll} {onwheel} {onkeydown}>
                if is_windowed {
                    <div class="track" ref={&self.track}><div ref={&self.content}>{ content }</div></div>
                } else {
                    { content }
                }
            </div>
            if is_long { <span class="unseen" ref={&self.end} tabindex="-1" /> }
            </>
        }
    }
}

impl ListingView {
    fn geared<E: AsRef<Event> + 'static>(
        &self,
        context: &Context<Self>,
        distance: fn(&E, &Element) -> Option<f64>,
    ) -> Callback<E> {
        let viewport = self.viewport.clone();
        context.link().batch_callback(move |event: E| {
            let viewport = viewport.cast::<Element>()?;
            take_over(event.as_ref(), distance(&event, &viewport)?, &viewport).map(Scroll::By)
        })
    }

    fn scroll_by(&mut self, pixels: f64) -> Option<()> {
        let viewport = self.viewport.cast::<Element>()?;
        self.top = (self.top + pixels / self.gear).max(0.0);
        // Towards the middle, so that the browser is at an end no sooner than the rows are.
        let rounded = if self.top < MAX_HEIGHT / 2.0 { self.top.ceil() } else { self.top.floor() };
        viewport.set_scroll_top(rounded as i32);
        self.browser_top = viewport.scroll_top();
        Some(())
    }

    /// Scrolled a share of the way, the item that far through the list stands that far down the
    /// track. So both ends line up exactly, whatever the heights of the items.
    fn follow_scroll(&mut self, context: &Context<Self>) -> Option<()> {
        let Props { listing, env, .. } = context.props();
        if listing.is_whole() {
            return None;
        }
        let viewport = self.viewport.cast::<Element>()?;
        let track = self.track.cast::<HtmlElement>()?;
        let content = self.content.cast::<HtmlElement>()?;
        let total = listing.total as f64;
        let drawn = listing.items.len() as f64;
        let item_height = f64::from(content.offset_height()) / drawn;
        let height = *self.height.get_or_insert((item_height * total).min(MAX_HEIGHT));
        let gear = if height < MAX_HEIGHT { 1.0 } else { item_height * total / height };
        if std::mem::replace(&mut self.gear, gear) <= 1.0 && gear > 1.0 {
            context.link().send_message(Scroll::Geared);
        }
        track.style().set_property("height", &pixels(height)).ok()?;

        let range = viewport.scroll_height() - viewport.client_height();
        if self.browser_top != viewport.scroll_top() {
            self.browser_top = viewport.scroll_top();
            self.top = self.browser_top.into();
        }
        let share = (self.top / f64::from(range.max(1))).clamp(0.0, 1.0);
        let start = self.window.as_ref().map_or(0, |(start, _)| *start);
        let above = (share * total - start as f64).clamp(0.0, drawn) * item_height;
        content.style().set_property("top", &pixels(share * height - above)).ok()?;

        let window = listing.window_around((share * total) as usize);
        let is_at_an_end = window.start == 0 || window.end == listing.total;
        let slack = if is_at_an_end { 0 } else { window.len() / 8 };
        if self.is_stale || window.start.abs_diff(self.wanted) > slack {
            self.is_stale = false;
            self.wanted = window.start;
            let source = listing.source;
            let draw = context.link().callback(move |items| Scroll::Arrived(source, window.start, items));
            env.fetch_window.emit(WindowRequest { source, range: window, draw });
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
