//! The things that can be done to a text, and that Repair undoes.

use serde::{Serialize, Serializer};

use super::Codepage;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "step", rename_all = "kebab-case")]
pub enum Step {
    /// Bytes that were written in one charset were read in another.
    Misread {
        written: Codepage,
        read: Codepage,
    },
    Escaped {
        syntax: Syntax,
    },
    /// Hangul or kana syllables were split into their parts (NFD).
    Decomposed,
    /// Hangul syllables were spelled out in letters that stand alone.
    Loosened,
    /// The start of a URL's parameter was read as an HTML reference.
    Eaten,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Syntax {
    /// `%EA%B0%80`
    Percent,
    /// `\uAC00`
    Unicode,
    /// `\xEA\xB0\x80`
    Hex,
    /// `\352\260\200`
    Octal,
    /// `&#44032;`
    Html,
    /// `=?UTF-8?B?6rCA?=`
    EncodedWord,
    /// `filename*=UTF-8''%EA%B0%80`
    Filename,
    /// `<EA><B0><80>`
    Bracketed,
    /// `=EA=B0=80`
    QuotedPrintable,
    /// `&rAA-`
    Imap,
    /// `_xAC00_`
    Office,
}

/// The steps that were undone to get a character back. It has room for an escape, three wrong
/// charsets and a change to Hangul.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chain([Option<Step>; 5]);

impl Chain {
    /// The chain with a step that happened before all of its own.
    pub(super) fn after(mut self, earlier: Step) -> Self {
        self.0.rotate_right(1);
        self.0[0] = Some(earlier);
        self
    }

    /// The steps in the order in which they happened to the text.
    pub fn steps(self) -> impl DoubleEndedIterator<Item = Step> {
        self.0.into_iter().flatten()
    }

    pub fn is_empty(self) -> bool {
        self.0[0].is_none()
    }

    pub fn has_misreading(self) -> bool {
        self.first_reader().is_some()
    }

    /// The first wrong charset that the text was read in.
    pub(super) fn first_reader(self) -> Option<Codepage> {
        self.steps().find_map(|step| if let Step::Misread { read, .. } = step { Some(read) } else { None })
    }
}

impl Serialize for Chain {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.steps())
    }
}
