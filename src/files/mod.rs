//! Hands a repaired file back: a text in the form that its program expects, a ZIP archive with its
//! names mended, or several files as one archive.

mod bundle;
mod declaration;
mod format;
mod plan;
mod saver;
pub mod zip;

pub use bundle::{Bundle, Change, Member, Opened};
pub use format::{Format, split_name};
pub use plan::{Plan, Provenance};
pub use saver::{Saver, Saving};
