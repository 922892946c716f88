//! The options that only the page has.

use std::num::NonZeroUsize;

use super::Choices;
use crate::charset::Charset;
use crate::tool::options;

options! {
    pub struct View;
    pub enum ViewOption {
        /// The charset that an opened file is read in, in place of the detected one.
        #[arg(skip)]
        From(from: Option<Charset>),
        /// The input is a file that a fix has rewritten, and is still treated as a file.
        #[arg(skip)]
        WasFile(was_file: bool),
        /// URL: the input comes from an edit, and is itself the answer.
        #[arg(skip)]
        WasEdited(was_edited: bool),
        /// URL: the words that a row of the table of links must have.
        #[arg(skip)]
        LinkFilter(link_filter: Option<String>),
        /// URL: the table of links gives its destinations without trackers.
        #[arg(skip)]
        WithoutTrackers(without_trackers: bool),
        /// Encode: compare every mode, and not only the main ones.
        #[arg(skip)]
        AllModes(all_modes: bool),
        /// Encode: compare whole results even if they are long.
        #[arg(skip)]
        WholeResults(whole_results: bool),
        /// Encode: the string that a server expected.
        #[arg(skip)]
        Expected(expected: Option<String>),
        /// Domain: list only the names that are flagged.
        #[arg(skip)]
        FlaggedOnly(flagged_only: bool),
        /// Characters: a second string. URL: a second URL.
        #[arg(skip)]
        CompareWith(compare_with: Option<String>),
        /// Characters: cut the text into chunks of so many bytes.
        #[arg(skip)]
        ChunkSize(chunk_size: Option<NonZeroUsize>),
        /// Characters: show how much of the text fits in so many bytes.
        #[arg(skip)]
        ByteLimit(byte_limit: Option<NonZeroUsize>),
        /// The row or character whose details are open.
        #[arg(skip)]
        Selected(selected: Option<usize>),
        /// Repair: the alternatives that the user picked for guesses.
        #[arg(skip)]
        Choices(choices: Choices),
    }
}
