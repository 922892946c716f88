//! The engines' code and data, each fetched once however many engines are started.

use std::cell::RefCell;

use js_sys::{Promise, WebAssembly};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::Response;

use super::browser::files;

thread_local! {
    static FILES: RefCell<Vec<(String, Promise)>> = RefCell::default();
}

/// A file of this build: compiled if it is WebAssembly, or else as an `ArrayBuffer`.
pub fn get(name: &str) -> JsFuture {
    FILES.with_borrow_mut(|loaded| {
        let known = loaded.iter().find(|(known, _)| known == name).map(|(_, file)| file.clone());
        JsFuture::from(known.unwrap_or_else(|| {
            let file = future_to_promise(load(name.to_owned()));
            loaded.push((name.into(), file.clone()));
            file
        }))
    })
}

/// Lets a download that failed or hangs be tried again.
pub fn forget() {
    FILES.take();
}

async fn load(name: String) -> Result<JsValue, JsValue> {
    let response: Response = JsFuture::from(files::load(&name)).await?.unchecked_into();
    let kind = response.headers().get("content-type")?.unwrap_or_default();
    // Some hosts answer a missing file with their front page.
    if !response.ok() || kind.starts_with("text/html") {
        return Err(response.into());
    }
    if kind == "application/wasm" {
        return JsFuture::from(WebAssembly::compile_streaming(&Promise::resolve(&JsValue::from(response)))).await;
    }
    let bytes = JsFuture::from(response.array_buffer()?).await?;
    if name.ends_with(".wasm") { JsFuture::from(WebAssembly::compile(&bytes)).await } else { Ok(bytes) }
}
