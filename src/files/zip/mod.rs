//! Mends the names in a ZIP archive. Contents are copied as they are, and never unpacked.
//!
//! The format is PKWARE's APPNOTE.TXT. Each entry has a local header before its content, and a record in the
//! directory at the end. Both hold its name.

mod archive;
mod names;
mod rewrite;

pub use archive::Archive;
pub use names::{Fault, Name, Names};
pub use rawzip::ReaderAt;
pub use rewrite::Piece;
