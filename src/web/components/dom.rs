//! What the components need of the DOM beyond drawing.

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    type Scrollable;

    #[wasm_bindgen(method, js_name = scrollIntoView)]
    fn scroll_into_view(this: &Scrollable, options: &Object);
}

pub fn select_all(within: &Element, selector: &str) -> impl Iterator<Item = Element> + use<> {
    let found = within.query_selector_all(selector).ok();
    (0..).map_while(move |index| Some(found.as_ref()?.get(index)?.unchecked_into()))
}

/// Scrolls no further than it takes to show the element.
pub fn scroll_into_view(element: &Element) {
    let options = Object::new();
    _ = Reflect::set(&options, &"block".into(), &"nearest".into());
    element.unchecked_ref::<Scrollable>().scroll_into_view(&options);
}
