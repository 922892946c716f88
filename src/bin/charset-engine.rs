//! The worker that runs Encode and Decode.

use urlens::web::engine::{Engine, worker};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn serve(post: js_sys::Function) -> JsValue {
    worker::serve(Engine::charset(), post)
}

fn main() {}
