//! The words of Encode and Decode.

pub mod code;
mod findings;
pub mod help;
pub mod labels;
mod modes;

pub use modes::{mode_hint, mode_label, mode_name, reason};
