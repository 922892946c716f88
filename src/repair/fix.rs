use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use super::chunks::{self, Cut, Cuts};
use super::{Issue, Repair, RepairOption, Repairer};
use crate::run::{Missing, Run};
use crate::text::{Finding, Findings, Splice};
use crate::tool::{Fix, Fixable, Found, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rewrite {
    /// The text as its stream had it, with one U+FFFD for each character that was cut.
    AsStreamed,
    /// One of the readings of a text that Repair is not sure of, by its place in the list.
    Reading(usize),
}

impl Repair {
    /// The repaired text with a guess for each lost character. Close calls stay as they are.
    pub(crate) fn with_guesses(self, run: &mut Run, input: &str) -> Result<String, Missing> {
        let mut text = String::new();
        let tool = self.guess(true).to(None);
        let mut findings = Findings::keeping(0);
        let mut repairer = Repairer::new(&tool, run, &mut text, &mut findings, None)?;
        repairer.takes_likeliest = false;
        repairer.repair_text(input);
        Ok(text)
    }
}

impl Fixable for Repair {
    type Rewrite = Rewrite;

    fn fixes(&self, Found { details, .. }: Found<Self>, finding: &Finding<Issue>) -> Vec<Fix<Self>> {
        let show_chunks = |size| Some(Fix::Send(Target::Chunks(NonZeroUsize::new(size)?), Rewrite::AsStreamed));
        let fix = match finding.kind {
            Issue::EscapesLeft => Some(Fix::Set(RepairOption::Escapes(true))),
            // The readings of a short input are listed as its candidates.
            Issue::NotSure { ref readings, .. } if details.candidates.is_empty() => {
                return (0..readings.len()).map(|index| Fix::Mend(Rewrite::Reading(index))).collect();
            }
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
        _: &mut Run,
        found: Found<Self>,
        rewrite: Rewrite,
        at: Option<usize>,
    ) -> Result<Option<Splice>, Missing> {
        Ok(match rewrite {
            Rewrite::AsStreamed => Some(Splice::whole(found.input, as_streamed(&found))),
            Rewrite::Reading(index) => found.findings.kept().iter().find_map(|finding| match &finding.kind {
                Issue::NotSure { readings, .. } if Some(finding.span.start) == at => {
                    Some(Splice { span: finding.span.clone(), text: readings.get(index)?.text.clone() })
                }
                _ => None,
            }),
        })
    }
}

fn as_streamed(found: &Found<Repair>) -> String {
    let cut = |finding: &Finding<Issue>| match finding.kind {
        Issue::ChunkSplit { bytes_before } => Some(Cut { span: finding.span.clone(), bytes_before }),
        _ => None,
    };
    let all: Vec<Cut> = found.findings.kept().iter().filter_map(cut).collect();
    let mut first = Cuts::default();
    all.iter().cloned().for_each(|cut| first.add(cut));
    chunks::as_streamed(found.input, &all, first.chunks(found.input))
}
