//! Turns bytes into text, for every tool and both fronts: gzip, byte order marks, charsets,
//! binary files, the size limit and line ends.
//!
//! A [`Reader`] looks at the start of the bytes, and then gives either the whole text or
//! [`Blocks`] of lines.

mod blocks;
mod head;
mod issue;
mod noise;
mod reader;
mod shifts;
mod source;
mod transcoder;

use std::borrow::Cow;
use std::io;

pub use blocks::{Block, Blocks};
pub use head::is_zip;
pub use issue::{Issue, Package};
pub use reader::{Framing, Reader};
use transcoder::Transcoder;

use crate::charset::{Charset, Evidence};
use crate::run::{Missing, Tables};
use crate::text::Finding;

/// The most bytes of one text or one line, both as it comes and as UTF-8.
pub const MAX_INPUT: usize = 64 << 20;

/// The limits of a ZIP file, whose contents are copied and never unpacked.
pub const MAX_ZIP_BYTES: u64 = 2 << 30;
pub const MAX_ZIP_ENTRIES: usize = 100_000;

/// Something that was noticed in getting a text, before any tool saw it.
pub type Remark = Finding<Issue>;

/// A text for a tool.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Input<'a> {
    pub text: Cow<'a, str>,
    /// In the order of the text.
    pub remarks: Vec<Remark>,
}

/// Why there is no text.
#[derive(Debug)]
pub enum Stop {
    /// The input is too large, or is not text.
    Refused(Issue),
    Missing(Missing),
    Io(io::Error),
}

impl From<Missing> for Stop {
    fn from(missing: Missing) -> Self {
        Self::Missing(missing)
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Reads the names in an archive, a line each.
pub fn read_names(lines: &[u8], from: Option<Charset>, tables: Tables) -> Result<Input<'_>, Missing> {
    Transcoder::new(from, Evidence::of_names(), tables).whole(lines)
}

/// Refuses an input of this many bytes if it is past the limit.
pub fn check_size(bytes: u64) -> Result<(), Stop> {
    if bytes > MAX_INPUT as u64 { Err(Stop::Refused(Issue::TooLarge)) } else { Ok(()) }
}
