//! The words of the URL tool.

mod findings;
