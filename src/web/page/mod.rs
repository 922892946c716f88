//! The main thread: the root component, and the client that talks to the engines' workers.

mod address;
mod app;
mod client;
mod downloads;
mod link_to_copy;
mod queue;
mod worker;

use super::browser;

pub fn main() {
    if let Some(root) = browser::document().get_element_by_id("app") {
        root.set_text_content(None);
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
