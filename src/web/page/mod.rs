//! The main thread: the state, the engines' client, and the glue to the browser.

mod app;
pub(super) mod browser;
mod client;
mod downloads;
mod link;
mod pace;
mod state;
mod stored;

pub use app::Message;
pub use state::{Draft, Event, Input, Origin, Status, Theme};

pub fn main() {
    if let Some(root) = browser::document().get_element_by_id("app") {
        root.set_text_content(None);
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
