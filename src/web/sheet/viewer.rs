//! A file or a long text as numbered lines, and the places of findings in it.

use serde::{Deserialize, Serialize};

use super::{Listing, Rich};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Viewer {
    pub input: Pane,
    /// `None` if the result is no text.
    pub result: Option<Pane>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pane {
    pub all: Listing,
    /// The lines with findings, if there are any and they can be told from the others.
    pub flagged: Option<Listing>,
    /// Whether the text is only a few lines, which may be far too long to read without wrapping.
    pub must_wrap: bool,
}

/// A row of a pane: one line, or a part of a very long one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// Padded to the width of the last number, and blank for the later parts of a line.
    pub number: String,
    pub text: Rich,
}

/// Where a finding is in the viewer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    pub input: Position,
    /// `None` if no one row of the result belongs to the finding.
    pub result: Option<Position>,
    /// How far along its row it is, from 0 to 1.
    pub along: f32,
}

/// The index of one row in both listings of a [`Pane`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub all: usize,
    pub flagged: usize,
}
