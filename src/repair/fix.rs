use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use super::{Issue, Repair, RepairOption};
use crate::run::{Missing, Run};
use crate::text::{Finding, Findings, Splice};
use crate::tool::{Fix, Fixable, Found, Target, Tool};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rewrite {
    /// The repaired text, with the likeliest character for each lost one.
    WithGuesses,
}

impl Repair {
    pub(crate) fn with_guesses(self, run: &mut Run, input: &str) -> Result<String, Missing> {
        let mut text = String::new();
        self.guess(true).convert(run, input, &mut text, &mut Findings::keeping(0))?;
        Ok(text)
    }
}

impl Fixable for Repair {
    type Rewrite = Rewrite;

    fn fixes(&self, Found { details, .. }: Found<Self>, finding: &Finding<Issue>) -> Vec<Fix<Self>> {
        let show_chunks = |size| Some(Fix::Send(Target::Chunks(NonZeroUsize::new(size)?), Rewrite::WithGuesses));
        let fix = match finding.kind {
            Issue::EscapesLeft => Some(Fix::Set(RepairOption::Escapes(true))),
            Issue::EscapesKept { .. } => Some(Fix::Set(RepairOption::AllEscapes(true))),
            Issue::LooseJamo { .. } => Some(Fix::Set(RepairOption::JoinJamo(true))),
            Issue::EntityAteParameter { .. } => Some(Fix::Set(RepairOption::RestoreParameters(true))),
            Issue::ChunkSize { size } => show_chunks(size),
            // The only cut shows where the first chunk ended.
            Issue::ChunkSplit { bytes_before } if details.lost == 1 && details.chunk_size.is_none() => {
                show_chunks(finding.span.start + bytes_before)
            }
            _ => None,
        };
        Vec::from_iter(fix)
    }

    fn rewrite(
        &self,
        run: &mut Run,
        found: Found<Self>,
        Rewrite::WithGuesses: Rewrite,
        _: Option<usize>,
    ) -> Result<Option<Splice>, Missing> {
        Ok(Some(Splice::whole(found.input, self.with_guesses(run, found.input)?)))
    }
}
