//! The worker that runs URL, Domain and Characters.

use urlens::web::engine::{Engine, worker};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn serve(post: js_sys::Function) -> JsValue {
    worker::serve(Engine::unicode(), post)
}

fn main() {}
