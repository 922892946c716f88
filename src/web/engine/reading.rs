//! Turns a source into the text that a tool runs on.

use super::Source;
use crate::text::{Findings, Kind};
use crate::tool::{self, Answer, Issue, Tool};
use crate::web::protocol::Job;
use crate::web::tabs::Tab;
use crate::{MAX_INPUT, chars};

/// How much of the input its text is. Unless that is all, a finding says why not.
#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    Whole,
    /// U+FFFD stands for the bytes that are not UTF-8.
    Damaged,
    /// Only as much as places the finding.
    Refused,
}

impl Reading {
    /// Lets a report, and so its tab, know how the input was read.
    pub fn amend(self, answer: &mut Answer, findings: &mut Findings, of_reading: &Findings, limit: usize) {
        let mut found = std::mem::replace(findings, Findings::keeping(limit));
        findings.absorb(of_reading.clone(), |finding| finding);
        if self == Self::Damaged {
            *answer = Answer::None;
            found.retain(|finding| !matches!(finding.kind, Kind::Chars(chars::Issue::ReplacementCharacter(_))));
        }
        findings.absorb(found, |finding| finding);
        findings.sort();
    }
}

pub fn read(job: &Job, source: Source, tool: &impl Tool, findings: &mut Findings) -> (String, Reading) {
    match source {
        Source::Text { text, had_cr, .. } if text.len() <= MAX_INPUT => {
            if had_cr || job.had_cr {
                findings.add(0..0, Issue::LineEndsConverted);
            }
            (text, Reading::Whole)
        }
        Source::File(bytes) => {
            let unmarked =
                bytes.strip_prefix("\u{FEFF}".as_bytes()).filter(|_| !job.tab.takes_bom_as_text(&job.settings));
            let bytes = unmarked.unwrap_or(&bytes);
            let valid = match report::read(tool, bytes, bytes, findings) {
                Ok(text) => return (text.into(), Reading::Whole),
                Err(valid) => valid,
            };
            // As in the CLI, Decode shows what it can read of a log that has some raw bytes.
            let is_legacy = findings.kept().iter().any(|finding| finding.kind == Issue::NotUtf8 { utf16: None }.into());
            let damaged = (job.tab == Tab::Decode && is_legacy).then(|| String::from_utf8_lossy(bytes));
            let damaged = damaged.filter(|text| text.len() <= MAX_INPUT);
            damaged.map_or_else(|| (valid.into(), Reading::Refused), |text| (text.into(), Reading::Damaged))
        }
        Source::Text { .. } | Source::TooLarge => {
            findings.add(0..0, Issue::TooLarge);
            (String::new(), Reading::Refused)
        }
    }
}
