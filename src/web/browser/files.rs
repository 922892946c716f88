//! The files of this build, which stand on the site or are packed into the page. The boot script knows which.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = buildFiles)]
extern "C" {
    /// Whether this page is `urlens.html`, which holds them all.
    #[wasm_bindgen(js_name = arePacked)]
    pub fn are_packed() -> bool;

    /// The address of a worker's script or of a text to link to.
    pub fn address(name: &str) -> String;

    /// Gives a `Response`.
    pub fn load(name: &str) -> Promise;
}
