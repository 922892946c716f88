//! The words of the Characters tool.

mod findings;

pub use findings::{COMPOSE, REMOVE_HIDDEN};
