//! The words of the URL tool.

mod findings;
pub mod help;
pub mod labels;
