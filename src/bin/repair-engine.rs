//! The worker that runs Repair.

use urlens::web::engine::{Engine, worker};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn serve(post: js_sys::Function) -> JsValue {
    worker::serve(Engine::repair(), post)
}

fn main() {}
