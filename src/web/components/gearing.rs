//! A list that is taller than a browser can scroll through gets a shorter track. The wheel and the
//! keys would then skip most of its rows, so they are geared down.

use web_sys::Element;
use yew::prelude::*;

/// How far an arrow key scrolls in browsers.
const LINE: f64 = 40.0;

/// The pixels that a wheel would scroll down. Zooming and sideways scrolling are left to the browser.
pub fn wheel_distance(event: &WheelEvent, viewport: &Element) -> Option<f64> {
    let (across, down) = (event.delta_x(), event.delta_y());
    let unit = match event.delta_mode() {
        WheelEvent::DOM_DELTA_LINE => LINE,
        WheelEvent::DOM_DELTA_PAGE => page(viewport),
        _ => 1.0,
    };
    (!event.ctrl_key() && !event.shift_key() && down.abs() > across.abs()).then_some(down * unit)
}

pub fn key_distance(event: &KeyboardEvent, viewport: &Element) -> Option<f64> {
    match event.key().as_str() {
        "ArrowDown" => Some(LINE),
        "ArrowUp" => Some(-LINE),
        "PageDown" => Some(page(viewport)),
        "PageUp" => Some(-page(viewport)),
        _ => None,
    }
}

/// A little less than can be seen, as in browsers.
fn page(viewport: &Element) -> f64 {
    0.8 * f64::from(viewport.client_height())
}

/// Takes the scrolling over from the browser, unless the list is at that end, where the page scrolls on.
pub fn take_over(event: &Event, distance: f64, viewport: &Element) -> Option<f64> {
    let above = viewport.scroll_top();
    let room = if distance < 0.0 { above } else { viewport.scroll_height() - viewport.client_height() - above };
    (room > 0).then(|| event.prevent_default()).and(Some(distance))
}
