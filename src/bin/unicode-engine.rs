use urlens::web::{engine, tabs};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn serve(order: &JsValue, reply: js_sys::Function) {
    engine::serve(tabs::run_unicode_tab, order, reply);
}

fn main() {}
