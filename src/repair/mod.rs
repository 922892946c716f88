//! Gets broken text back, and names what broke it.

mod details;
mod escapes;
mod fix;
mod glyph;
mod hangul;
mod issue;
mod line;
mod loss;
mod mojibake;
mod parameters;
mod repairer;
mod step;
mod verdict;

pub use details::{Candidate, Details, Guess, History, Stage, Stretch};
pub use fix::Rewrite;
pub use issue::{Issue, Loss};
pub use mojibake::Codepage;
use repairer::Repairer;
pub use step::{Chain, Step, Syntax};
pub use verdict::Verdict;

use crate::run::{Missing, Run};
use crate::text::Findings;
use crate::tool::{Answer, OnLoss, Tool, options};

options! {
    /// The options for undoing wrong charsets and escapes, and for composing Hangul. Sound text stays
    /// byte for byte, and U+FFFD stands for each character that is lost.
    #[derive(Copy)]
    pub struct Repair;
    pub enum RepairOption {
        /// Write the likeliest character for each lost one, instead of U+FFFD.
        #[arg(long)]
        Guess(guess: bool),
        /// Undo escapes in a file or stdin too, where they stay by default.
        #[arg(long)]
        Escapes(escapes: bool),
        /// Leave every escape as it is.
        #[arg(long, conflicts_with_all = ["escapes", "all_escapes"])]
        NoEscapes(no_escapes: bool),
        /// Also undo escapes of ASCII, such as `%26`, `\u0022` and `&lt;`.
        #[arg(long)]
        AllEscapes(all_escapes: bool),
        /// Join loose Hangul letters into syllables.
        #[arg(long)]
        JoinJamo(join_jamo: bool),
        /// Put back URL parameters that HTML read as signs, such as `®ion=`.
        #[arg(long)]
        RestoreParameters(restore_parameters: bool),
    }
}

impl Repair {
    fn undoes_escapes(self) -> bool {
        self.escapes || self.all_escapes || !self.no_escapes
    }
}

impl Tool for Repair {
    type Issue = Issue;
    type Details = Details;

    const ON_LOSS: OnLoss = OnLoss::Reports;

    const KEEPS_LINE_ENDS: bool = true;

    /// The escapes in a file are there for the program that reads it.
    fn for_a_file(self) -> Self {
        self.no_escapes(true)
    }

    fn convert(
        &self,
        run: &mut Run,
        input: &str,
        output: &mut String,
        findings: &mut Findings<Issue>,
    ) -> Result<Answer, Missing> {
        Repairer::new(self, run, output, findings, None)?.repair_text(input);
        Ok(Answer::Right)
    }

    fn inspect(
        &self,
        run: &mut Run,
        input: &str,
        output: &mut String,
        findings: &mut Findings<Issue>,
    ) -> Result<(Answer, Details), Missing> {
        let mut details = Details::default();
        Repairer::new(self, run, output, findings, Some(&mut details))?.repair_text(input);
        details.verdict = Verdict::of(output, &details, findings);
        Ok((Answer::Right, details))
    }
}
