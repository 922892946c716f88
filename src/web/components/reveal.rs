//! Brings the line of a finding into view.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::dom;

/// A row to scroll to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub row: usize,
    /// About how far along the row the finding is, from 0 to 1.
    pub along: f32,
    /// Tells one request for this row from the next.
    pub request: u32,
}

/// Scrolls to the current line if it is drawn. A windowed listing has already been scrolled down to it.
pub fn current_line(viewport: &Element, along: f32, is_windowed: bool) -> Option<()> {
    let line: HtmlElement = viewport.query_selector(".line[aria-current]").ok()??.unchecked_into();
    if !is_windowed {
        viewport.set_scroll_top(line.offset_top() - (viewport.client_height() - line.offset_height()).max(0) / 2);
    }
    let text: HtmlElement = line.first_element_child()?.unchecked_into();
    let estimate = text.offset_left() + (along * text.offset_width() as f32) as i32;
    let marks = dom::select_all(&line, ".fault, .lost, .differs, .guessed, .certain");
    let starts = marks.map(|mark| mark.unchecked_into::<HtmlElement>().offset_left());
    let start = starts.min_by_key(|start| start.abs_diff(estimate)).unwrap_or(estimate);
    // The line's beginning stays in sight for as long as the finding does too.
    let width = viewport.client_width();
    viewport.set_scroll_left(if start < width * 3 / 4 { 0 } else { start - width / 3 });
    dom::scroll_into_view(&line);
    Some(())
}
