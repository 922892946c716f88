//! The Characters tool.

mod findings;
mod properties;
mod rows;
#[path = "../support/mod.rs"]
mod support;
mod views;
