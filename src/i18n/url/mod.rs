//! The words of the URL tool.

pub mod compare;
mod findings;
pub mod help;
pub mod inside;
pub mod labels;
