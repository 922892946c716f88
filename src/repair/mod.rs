//! Gets broken text back, and names what broke it.

mod chunks;
mod decomposed;
mod details;
mod escapes;
mod fix;
mod glyph;
mod hangul;
mod issue;
mod lacking;
mod line;
mod loss;
mod mojibake;
mod parameters;
mod passing;
mod repairer;
mod shifted;
mod step;
mod survey;
mod verdict;

pub use decomposed::composed;
pub use details::{Candidate, Details, Guess, History, Stage, Stretch};
pub use fix::Rewrite;
pub use hangul::spelled_out;
pub use issue::{Issue, Loss};
pub use mojibake::fitting;
use repairer::Repairer;
pub use step::{Chain, Step, Syntax};
pub use verdict::Verdict;

use crate::chars::StorageCharset;
pub use crate::charset::Codepage;
use crate::run::{Missing, Run};
use crate::text::Findings;
use crate::text::lines::Folding;
use crate::tool::{Answer, OnLoss, Tool, options, stored_as_text};

stored_as_text!(Codepage);

options! {
    /// The options for undoing wrong charsets and escapes, and for composing Hangul. Sound text stays
    /// byte for byte, and U+FFFD stands for each character that is lost.
    #[derive(Copy)]
    pub struct Repair;
    pub enum RepairOption {
        /// Write the likeliest character for each lost one, and take the likeliest reading in a close call.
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
        /// The charset that the text was written in, in place of the detected one.
        #[arg(long, value_name = "CHARSET")]
        WrittenIn(written_in: Option<Codepage>),
        /// The charset that it was wrongly read in, in place of the detected one.
        #[arg(long, value_name = "CHARSET")]
        ReadAs(read_as: Option<Codepage>),
        /// The charset to write, for an old system. A character that it lacks is an error.
        #[arg(long, value_name = "CHARSET")]
        To(to: Option<StorageCharset>),
        /// Start the output with a byte order mark, which Excel needs to read UTF-8.
        #[arg(long)]
        Bom(bom: bool),
    }
}

impl Repair {
    fn undoes_escapes(self) -> bool {
        self.escapes || self.all_escapes || !self.no_escapes
    }

    /// Whether the user has said what the misreading was.
    fn names_a_misreading(self) -> bool {
        self.written_in.is_some() || self.read_as.is_some()
    }

    /// There is no answer if the charset to write lacks some character of the output.
    fn answer(self, input: &str, output: &str, findings: &mut Findings<Issue>) -> Answer {
        self.to.map_or(Answer::Right, |charset| lacking::check(charset, input, output, findings))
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

    fn folding(&self) -> Option<Folding> {
        self.undoes_escapes().then_some(escapes::FOLDING)
    }

    fn unchanged_length(&self, run: &Run, lines: &str) -> usize {
        match run.tables.model() {
            Ok(model) if self.to.is_none() => passing::sound_length(self, model, &run.evidence, lines),
            _ => 0,
        }
    }

    fn convert(
        &self,
        run: &mut Run,
        input: &str,
        output: &mut String,
        findings: &mut Findings<Issue>,
    ) -> Result<Answer, Missing> {
        let start = output.len();
        Repairer::new(self, run, output, findings, None)?.repair_text(input);
        let answer = self.answer(input, &output[start..], findings);
        if answer == Answer::None {
            output.truncate(start);
        }
        Ok(answer)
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
        Ok((self.answer(input, output, findings), details))
    }
}
