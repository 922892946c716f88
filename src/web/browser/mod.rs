//! The browser's services. One that is missing or refuses, as storage may, is not an error.

mod clipboard;
pub mod files;

pub use clipboard::copy;
use js_sys::JsString;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Document, Event, FocusOptions, HtmlAnchorElement, HtmlElement, Url, Window};

use super::settings::Theme;
use crate::i18n::Lang;

/// static/boot.js reads the theme from here too.
const STORAGE_KEY: &str = "urlens";

// web-sys gives these as Rust strings, which copies them and turns lone surrogates into U+FFFD.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = web_sys::Node, extends = web_sys::EventTarget)]
    pub type RawText;

    #[wasm_bindgen(method, getter)]
    pub fn value(this: &RawText) -> JsString;

    #[wasm_bindgen(method, setter)]
    pub fn set_value(this: &RawText, value: &JsString);

    #[wasm_bindgen(method, js_name = getData)]
    pub fn get_data(this: &RawText, format: &str) -> JsString;
}

pub fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

/// Listens on the window for as long as the page lives.
pub fn listen(event: &str, handler: impl Fn(Event) + 'static) {
    let handler = Closure::<dyn Fn(Event)>::new(handler).into_js_value();
    _ = window().add_event_listener_with_callback(event, handler.unchecked_ref());
}

/// Runs something later, unless it is dropped first.
pub struct Timer {
    id: i32,
    _callback: Closure<dyn FnMut()>,
}

impl Timer {
    pub fn after(milliseconds: i32, run: impl FnOnce() + 'static) -> Self {
        let callback = Closure::once(run);
        let id = window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(callback.as_ref().unchecked_ref(), milliseconds);
        Self { id: id.unwrap_or_default(), _callback: callback }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        window().clear_timeout_with_handle(self.id);
    }
}

pub fn load_settings() -> Option<String> {
    window().local_storage().ok()??.get_item(STORAGE_KEY).ok()?
}

pub fn save_settings(settings: &str) {
    if let Ok(Some(storage)) = window().local_storage() {
        _ = storage.set_item(STORAGE_KEY, settings);
    }
}

/// The language that `?lang=` asks for.
pub fn address_lang() -> Option<Lang> {
    let query = window().location().search().ok()?;
    query.split(['?', '&']).find_map(|pair| pair.strip_prefix("lang=")?.parse().ok())
}

pub fn preferred_lang() -> Lang {
    Lang::for_locale(&window().navigator().language().unwrap_or_default())
}

pub fn preferred_theme() -> Theme {
    let dark = window().match_media("(prefers-color-scheme: dark)").ok().flatten();
    if dark.is_some_and(|query| query.matches()) { Theme::Dark } else { Theme::Light }
}

/// The fragment, without its `#`.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').to_owned()
}

/// The address without query and fragment.
pub fn bare_address() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// Changes the address without leaving the old one in the history.
pub fn replace_address(relative: &str) {
    _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(relative)));
}

pub fn set_appearance(lang: Lang, theme: Option<Theme>, title: &str) {
    let Some(root) = document().document_element() else { return };
    _ = root.set_attribute("lang", lang.into());
    _ = root.set_attribute("data-theme", theme.map_or("", Into::into));
    document().set_title(title);
}

/// Saves a file. Its content stays in memory until the returned timer ends.
pub fn download(name: &str, content: &Blob) -> Option<Timer> {
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    let address = Url::create_object_url_with_blob(content).ok()?;
    link.set_href(&address);
    link.set_download(name);
    link.click();
    Some(Timer::after(60_000, move || _ = Url::revoke_object_url(&address)))
}

pub fn element<T: JsCast>(id: &str) -> Option<T> {
    document().get_element_by_id(id)?.dyn_into().ok()
}

pub fn focus(id: &str) {
    if let Some(element) = element::<HtmlElement>(id) {
        _ = element.focus();
    }
}

/// Gives the focus to an element if it was lost, as when the pressed button went away.
pub fn rescue_focus(id: &str) {
    if document().active_element() == document().body().map(Into::into) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = element::<HtmlElement>(id).map(|element| element.focus_with_options(&options));
    }
}

pub fn keep_offline() {
    let navigator = window().navigator();
    if !files::are_packed() && js_sys::Reflect::has(&navigator, &"serviceWorker".into()).unwrap_or(false) {
        let registered = JsFuture::from(navigator.service_worker().register("service-worker.js"));
        wasm_bindgen_futures::spawn_local(async { _ = registered.await });
    }
}
