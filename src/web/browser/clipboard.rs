//! Copying, also on plain http, where there is no `navigator.clipboard`.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::ClipboardEvent;

use super::document;

// The text stays a JavaScript string, since it may be large.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &JsValue) -> Result<js_sys::Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = document, js_name = execCommand)]
    fn exec_command(name: &str) -> Result<bool, JsValue>;

    type RawTransfer;

    #[wasm_bindgen(method, js_name = setData)]
    fn set_data(this: &RawTransfer, format: &str, text: &JsValue);
}

/// Starts at once, while the click still counts, and tells whether the browser allowed it.
pub fn copy(text: &JsValue) -> impl Future<Output = bool> + use<> {
    let written = write_text(text);
    let is_copied_by_command = written.is_err() && copy_by_command(text.clone());
    async move {
        match written {
            Ok(promise) => JsFuture::from(promise).await.is_ok(),
            Err(_) => is_copied_by_command,
        }
    }
}

/// Gives the Copy command, and answers its event with the text in the place of the selection.
fn copy_by_command(text: JsValue) -> bool {
    let on_copy = Closure::<dyn Fn(ClipboardEvent)>::new(move |event: ClipboardEvent| {
        if let Some(transfer) = event.clipboard_data() {
            transfer.unchecked_into::<RawTransfer>().set_data("text/plain", &text);
            event.prevent_default();
        }
    });
    let listener = on_copy.as_ref().unchecked_ref();
    _ = document().add_event_listener_with_callback("copy", listener);
    let is_copied = exec_command("copy").unwrap_or(false);
    _ = document().remove_event_listener_with_callback("copy", listener);
    is_copied
}
