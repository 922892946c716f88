//! What the six tools have in common: how they are run, and the shape of their options and fixes.

mod fix;
mod list;
mod options;
mod report;

pub use fix::{Fix, Fixable, Found, Target};
pub use list::convert_each_line;
pub use options::{Options, Stored};
pub(crate) use options::{options, stored_as_text};
pub use report::{Report, Request};
use serde::Serialize;

use crate::input;
use crate::run::{Missing, Run};
use crate::text::lines::Folding;
use crate::text::{Findings, Kind};

/// How many layers of encoding, or URLs inside URLs, are followed.
pub const MAX_DEPTH: usize = 16;

/// A tool is the struct of its options. The fronts run one through a [`Request`].
pub trait Tool: Options {
    /// Its kinds of finding, with those of the subjects that it builds on.
    type Issue: Kind + From<input::Issue> + 'static;

    /// What it can tell beyond its answer. In JSON the fields stand beside `output`.
    type Details: Serialize + 'static;

    /// Whether each line of a text is an item of its own, as in a list of names.
    const TAKES_LISTS: bool = false;

    const ON_LOSS: OnLoss = OnLoss::GivesNothing;

    /// Whether the line filter ends each result as its line ended, and not with LF.
    const KEEPS_LINE_ENDS: bool = false;

    /// The options for a file or stdin, where these differ from those for a text that was typed or pasted.
    fn for_a_file(self) -> Self {
        self
    }

    /// How the tool's input may fold a line, which the line filter then gives it in one piece.
    fn folding(&self) -> Option<Folding> {
        None
    }

    /// Appends the answer to `output`, and does no work for details. When there is no right
    /// answer, it appends as much as can be read, which may be nothing.
    fn convert(
        &self,
        run: &mut Run,
        input: &str,
        output: &mut String,
        findings: &mut Findings<Self::Issue>,
    ) -> Result<Answer, Missing>;

    /// Does what [`convert`](Self::convert) does, and gives the details too.
    fn inspect(
        &self,
        run: &mut Run,
        input: &str,
        output: &mut String,
        findings: &mut Findings<Self::Issue>,
    ) -> Result<(Answer, Self::Details), Missing>;

    /// The length of some whole lines at the start that are their own results and have no findings, if
    /// the tool can tell that quickly. The line filter copies them.
    fn unchanged_length(&self, _run: &Run, _lines: &str) -> usize {
        0
    }

    /// Does for many lines at once what [`convert`](Self::convert) does for each, if the tool has
    /// a quicker way for these. Each line ends in LF, as does its result, and none holds a CR.
    /// After [`Answer::None`] the caller drops what was appended, and takes the lines one by one.
    fn convert_lines(
        &self,
        _run: &Run,
        _lines: &str,
        _output: &mut String,
        _findings: &mut Findings<Self::Issue>,
    ) -> Answer {
        Answer::None
    }
}

/// Whether what a tool wrote is the right answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Right,
    /// The input has none; the findings say why.
    None,
}

/// What a tool makes of a line in which U+FFFD stands for bytes that could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnLoss {
    /// No answer, and no text that could be taken for one.
    GivesNothing,
    /// No answer, but the rest of the line.
    ShowsTheRest,
    /// Lost characters are its subject: it answers, and reports them itself.
    Reports,
}
