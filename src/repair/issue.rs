use serde::Serialize;

use super::{Candidate, Chain, Codepage, Syntax};
use crate::chars::StorageCharset;
use crate::input;
use crate::text::{Kind, Severity};

#[derive(Clone, Debug, PartialEq, Serialize, strum::IntoStaticStr)]
#[serde(tag = "code", content = "facts", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Issue {
    /// A wrong charset was undone, along with the chain's other steps.
    Mojibake {
        chain: Chain,
    },
    /// The text may be garbled, but no reading is sure. The readings are likeliest first.
    NotSure {
        readings: Vec<Candidate>,
        /// Whether the output has the first of them, and not the text as it was.
        guessed: bool,
    },
    /// The text is a jumble among so much noise that no wrong charset was looked for.
    NotSearched,
    /// Escapes were undone, or syllables were put together.
    Restored {
        chain: Chain,
    },
    /// Every escape was left, as in a file.
    EscapesLeft,
    /// Some escapes were left, since undoing them can change what data means.
    EscapesKept {
        syntax: Syntax,
    },
    LooseJamo {
        joined: String,
    },
    EntityAteParameter {
        reference: String,
    },
    BytesLost {
        cause: Loss,
        count: usize,
    },
    /// A character was cut between two chunks, after this many of its bytes.
    ChunkSplit {
        bytes_before: usize,
    },
    ChunkSize {
        size: usize,
    },
    /// The output holds guesses.
    Guessed {
        count: usize,
    },
    /// The charset to write lacks a character, which the output has `count` times.
    NotInCharset {
        character: char,
        charset: StorageCharset,
        count: usize,
    },
    /// This entry of an archive would get the same name as an earlier one, counted from 1.
    NamesCollide {
        name: String,
        other_entry: usize,
    },

    #[serde(untagged)]
    #[strum(transparent)]
    Input(input::Issue),
}

/// How characters came to be lost, from the vaguest account to the fullest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Loss {
    /// Some decoder wrote U+FFFD.
    Replaced,
    /// A legacy charset was read as UTF-8.
    ReadAsUtf8,
    /// U+FFFD was then misread in turn, which gives `占쏙옙` or `锟斤拷`.
    ReplacedThenMisread,
    /// The text was saved in a charset that lacks its characters.
    QuestionMarks,
    /// A wrong charset had no character for some of the bytes.
    Rejected(Codepage),
}

impl From<input::Issue> for Issue {
    fn from(issue: input::Issue) -> Self {
        Self::Input(issue)
    }
}

impl Kind for Issue {
    fn code(&self) -> &'static str {
        self.into()
    }

    fn has_same_cause(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Mojibake { .. } | Self::Restored { .. } | Self::EscapesKept { .. }, _) => self == other,
            (Self::BytesLost { cause, .. }, Self::BytesLost { cause: other, .. }) => cause == other,
            _ => self.code() == other.code(),
        }
    }

    fn severity(&self) -> Severity {
        match self {
            Self::Input(issue) => issue.severity(),
            Self::NotSearched
            | Self::Mojibake { .. }
            | Self::Restored { .. }
            | Self::EscapesLeft
            | Self::EscapesKept { .. } => Severity::Note,
            Self::NotSure { .. }
            | Self::LooseJamo { .. }
            | Self::EntityAteParameter { .. }
            | Self::BytesLost { .. }
            | Self::ChunkSplit { .. }
            | Self::ChunkSize { .. }
            | Self::Guessed { .. } => Severity::Warning,
            Self::NotInCharset { .. } | Self::NamesCollide { .. } => Severity::Error,
        }
    }
}
