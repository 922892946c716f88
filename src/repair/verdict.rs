//! How much of a text came back, in a word.

use serde::Serialize;

use super::{Codepage, Details, Issue, Loss, Stretch};
use crate::input;
use crate::text::Findings;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    #[default]
    Unchanged,
    /// Only the charset of the file has changed.
    Converted,
    Repaired,
    /// Some of the text has several readings.
    NotSure,
    PartlyLost,
    /// No character of the broken stretches is certain.
    AllLost,
}

impl Verdict {
    pub(super) fn of(output: &str, details: &Details, findings: &Findings<Issue>) -> Self {
        if findings.kinds().any(|issue| matches!(issue, Issue::NotSure { .. } | Issue::NotSearched))
            && details.lost == 0
            && !findings.has_error()
        {
            Self::NotSure
        } else if details.lost > 0 && is_all_lost(output, details, findings) {
            Self::AllLost
        } else if details.lost > 0 || findings.has_error() {
            Self::PartlyLost
        } else if !details.repairs.is_empty() {
            Self::Repaired
        } else if findings.kinds().any(|issue| matches!(issue, Issue::Input(input::Issue::ReadAs { .. }))) {
            Self::Converted
        } else {
            Self::Unchanged
        }
    }
}

fn is_all_lost(output: &str, details: &Details, findings: &Findings<Issue>) -> bool {
    // Legacy bytes that were read as UTF-8 leave letters of two bytes by chance, which were never in the text.
    let has_debris = findings
        .kinds()
        .any(|issue| matches!(issue, Issue::BytesLost { cause: Loss::ReadAsUtf8 | Loss::ReplacedThenMisread, .. }));
    let is_certain = |character| match character {
        // ASCII comes through any charset, so it does not count.
        '\0'..='\x7F' | char::REPLACEMENT_CHARACTER => false,
        '\u{80}'..'\u{800}' => !has_debris,
        _ => true,
    };
    // One character missing from a sound word is a partial loss.
    let is_small_loss =
        |issue: &Issue| matches!(issue, Issue::ChunkSplit { .. } | Issue::BytesLost { cause: Loss::Replaced, .. });
    // Read as UTF-16, even ASCII is garbled, so that which comes back counts.
    let is_read_as_utf_16 =
        |stretch: &Stretch| matches!(stretch.steps.first_reader(), Some(Codepage::Utf16Le | Codepage::Utf16Be));
    findings.kept().len() == findings.total()
        && !details.repairs.iter().any(is_read_as_utf_16)
        && !findings.kinds().any(is_small_loss)
        && !details.repairs.iter().any(|stretch| output[stretch.output.clone()].contains(is_certain))
}
