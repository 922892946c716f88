//! Converts URLs, domain names and broken text, and says what happened to each character.

pub mod chars;
pub mod charset;
pub mod data;
pub mod domain;
pub mod finding;
pub mod i18n;
pub mod percent;
pub mod progress;
pub mod repair;
pub mod report;
pub mod rewrite;
pub mod scan;
pub mod url;

#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "web")]
pub mod web;

/// The largest input, in bytes.
pub const MAX_INPUT: usize = 64 << 20;

/// How many layers of encoding, or URLs inside URLs, are followed.
pub const MAX_DEPTH: usize = 16;
