//! Tells when an input plainly belongs to another tool. That takes two steps: a cheap look for a
//! [`Sign`], which needs no table, and then a [`preview`] by the other tool, which may still say no.

mod garbled;
mod signs;

use serde::{Deserialize, Serialize};
pub use signs::hunch;

use crate::input::{Issue, Package};
use crate::run::{Missing, Run};
use crate::text::Findings;
use crate::tool::{Answer, Request, Target, Tool};

/// So many characters are shown before the first one that the other tool changes.
const LEAD_IN: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sign {
    /// Text that was read in a wrong charset.
    Garbled,
    /// A mail header's encoded words, or escapes such as `\uD55C`.
    Escaped,
    /// A file that is not in UTF-8.
    LegacyFile,
    PercentEncoded,
    Punycode,
    /// A text or mail with several links, or a defanged one.
    Links,
}

impl Sign {
    pub fn target(self) -> Target {
        match self {
            Self::Garbled | Self::Escaped | Self::LegacyFile => Target::Repair,
            Self::PercentEncoded => Target::Decode,
            Self::Punycode => Target::Domain,
            Self::Links => Target::Url,
        }
    }

    /// Whether the other tool must be asked. If not, the sample is its own preview.
    pub fn needs_preview(self) -> bool {
        !matches!(self, Self::LegacyFile | Self::Links)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hunch {
    pub sign: Sign,
    /// A few short lines of the input that have the sign.
    pub sample: String,
}

/// What the hunch's target, `T`, makes of the first line that it changes. `None` if the hunch was wrong.
pub fn preview<T: Tool>(Hunch { sign, sample }: &Hunch, run: &mut Run) -> Result<Option<String>, Missing> {
    let mut output = String::new();
    let mut findings = Findings::default();
    let answer = Request::new(&T::default(), sample).convert(run, &mut output, &mut findings)?;
    // Repair also undoes escapes and joins jamo, which does not make a text a garbled one.
    let is_borne_out = *sign != Sign::Garbled || findings.kept().iter().any(|finding| finding.code() == "mojibake");
    if answer != Answer::Right || !is_borne_out {
        return Ok(None);
    }
    let changed = sample.lines().zip(output.lines()).find(|(before, after)| before != after);
    Ok(changed.map(|(before, after)| from_the_change(before, after)))
}

fn from_the_change(before: &str, after: &str) -> String {
    let same = before.chars().zip(after.chars()).take_while(|(old, new)| old == new).count();
    match same.checked_sub(LEAD_IN) {
        None | Some(0) => after.trim().to_owned(),
        Some(skipped) => std::iter::once('…').chain(after.trim_end().chars().skip(skipped)).collect(),
    }
}

/// The tool that takes a file which the others refuse. A document such as `.xlsx` is a ZIP file that none takes.
pub fn taker_of(refusal: &Issue, file_name: &str) -> Option<Target> {
    let is_archive =
        matches!(refusal, Issue::Packaged { kind: Package::Zip }) && file_name.to_ascii_lowercase().ends_with(".zip");
    (is_archive || *refusal == Issue::SeveralFiles).then_some(Target::Repair)
}
