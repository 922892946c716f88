//! The web app, from the bottom up. A folder imports only those listed before it.
//!
//! - [`settings`]: the tabs' names and options, and the formats that these are stored in.
//! - [`sheet`]: what a tab shows, as plain data.
//! - [`protocol`]: what the page and an engine say to each other.
//! - `compose` and [`tabs`]: turn a tool's report into a sheet.
//! - [`engine`]: runs a tab in a worker.
//! - [`state`]: the reducer, which takes intents and gives effects.
//! - `browser`, `components` and [`page`]: the main thread.

mod browser;
mod components;
mod compose;
pub mod engine;
pub mod page;
pub mod protocol;
pub mod settings;
pub mod sheet;
pub mod state;
pub mod tabs;
