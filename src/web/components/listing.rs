//! Texts, tables and findings of any length. A long one draws only a window, which follows the
//! scroll position.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::gearing::{key_distance, take_over, wheel_distance};
use super::item::ItemView;
use super::reveal::{self, Target};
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
    Lines { wraps: bool },
    Table(Rc<[String]>),
    Findings,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: String,
    pub label: String,
    pub shape: Shape,
    pub listing: Listing,
    #[prop_or_default]
    pub target: Option<Target>,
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

/// How far the listing has come on its way to the target.
#[derive(Clone, Copy, Default, PartialEq)]
enum Journey {
    #[default]
    NotBegun,
    AwaitingRows,
    Over,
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
    journey: Journey,
}

impl Component for ListingView {
    type Message = Scroll;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let Props { listing, shape, target, .. } = context.props();
        if *target != old.target || *shape != old.shape {
            self.journey = Journey::NotBegun;
        }
        // The height is only an estimate, which a few more or fewer items do not spoil.
        let has_other_total = listing.total.abs_diff(self.measured_total) > self.measured_total / 8;
        if has_other_total || listing.is_whole() || *shape != old.shape {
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
        if let Some(target) = context.props().target {
            self.go_to(target, context);
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { id, label, shape, listing, target, env } = context.props();
        let (start, items) = self.window.as_ref().map_or((0, &listing.items), |(start, items)| (*start, items));
        let columns = if let Shape::Table(columns) = shape { columns.clone() } else { Rc::default() };
        let items = items.iter().zip(start..).map(|(item, index)| {
            let is_current = target.is_some_and(|target| target.row == index);
            html! { <ItemView key={index} item={item.clone()} {index} columns={columns.clone()} {is_current} env={env.clone()} /> }
        });
        let (class, content) = match shape {
            Shape::Text => ("text", items.collect()),
            Shape::Lines { wraps: true } => ("text lines", items.collect()),
            Shape::Lines { wraps: false } => ("text lines unwrapped", items.collect()),
            Shape::Findings => ("findings", html! { <ul>{ for items }</ul> }),
            Shape::Table(_) => ("table", table(id, &columns, listing.total, items.collect(), env)),
        };
        let is_windowed = !listing.is_whole();
        let is_text = matches!(shape, Shape::Text | Shape::Lines { .. });
        let is_short = !is_text && listing.total <= SHORT;
        let onscroll = is_windowed.then(|| context.link().callback(|_| Scroll::Moved));
        let is_geared = is_windowed && self.gear > 1.0;
        let onwheel = is_geared.then(|| self.geared(context, wheel_distance));
        let onkeydown = if is_geared {
            Some(self.geared(context, key_distance))
        } else {
            is_text.then(|| Callback::from(|event| _ = step_through_links(&event)))
        };
        // The Tab key would walk through every row.
        let is_long = !is_text && !is_short;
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

    fn go_to(&mut self, target: Target, context: &Context<Self>) -> Option<()> {
        let Props { listing, shape, .. } = context.props();
        let viewport = self.viewport.cast::<Element>()?;
        if self.journey == Journey::NotBegun && !listing.is_whole() {
            // Rows of one height can be counted to the middle. Of others, only the one that the scroll
            // position names is sure to be in sight.
            let row_height =
                f64::from(self.content.cast::<HtmlElement>()?.offset_height()) / self.drawn(listing) as f64;
            let is_even = *shape == Shape::Lines { wraps: false };
            let in_sight = if is_even { f64::from(viewport.client_height()) / row_height } else { 1.0 };
            let share = (target.row as f64 - (in_sight - 1.0) / 2.0) / (listing.total as f64 - in_sight).max(1.0);
            self.scroll_to(share.clamp(0.0, 1.0) * f64::from(viewport.scroll_height() - viewport.client_height()));
            self.follow_scroll(context);
            self.journey = Journey::AwaitingRows;
        }
        if self.journey != Journey::Over {
            reveal::current_line(&viewport, target.along, !listing.is_whole())?;
            self.journey = Journey::Over;
        }
        Some(())
    }

    fn drawn(&self, listing: &Listing) -> usize {
        self.window.as_ref().map_or(listing.items.len(), |(_, items)| items.len())
    }

    fn scroll_by(&mut self, pixels: f64) -> Option<()> {
        self.scroll_to(self.top + pixels / self.gear)
    }

    fn scroll_to(&mut self, top: f64) -> Option<()> {
        let viewport = self.viewport.cast::<Element>()?;
        self.top = top.max(0.0);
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
        let drawn = self.drawn(listing) as f64;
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
        let passed = (share * total - start as f64).clamp(0.0, drawn);
        let above = height_of_lines(&content, passed).unwrap_or(passed * item_height);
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

/// The height of the first so many lines, which differ when they are wrapped.
fn height_of_lines(content: &Element, count: f64) -> Option<f64> {
    let line = content.query_selector(&format!(".line:nth-child({})", count as usize + 1)).ok()??;
    let line: &HtmlElement = line.unchecked_ref();
    Some(f64::from(line.offset_top()) + count.fract() * f64::from(line.offset_height()))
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
