//! The verdicts on a list of names. Only a verdict and an offset are kept for each line, so that a long
//! list takes little memory.

use serde::Serialize;

use super::Issue;
use super::pick::trimmed;
use super::uts46::is_dot;
use crate::text::{Findings, Severity};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Blank,
    /// Valid, and no look-alike was found. That does not make it safe.
    Unflagged,
    /// Browsers accept it, but something else may not.
    Questionable,
    Lookalike,
    Invalid,
}

impl Verdict {
    /// The verdict on a line with these findings.
    pub(super) fn of(line: &str, findings: &Findings<Issue>) -> Self {
        match findings.worst() {
            Some(Severity::Error) => Self::Invalid,
            _ if trimmed(line).is_empty() => Self::Blank,
            _ if findings.kinds().any(Issue::is_lookalike) => Self::Lookalike,
            Some(Severity::Warning) => Self::Questionable,
            _ => Self::Unflagged,
        }
    }

    pub fn is_flagged(self) -> bool {
        !matches!(self, Self::Blank | Self::Unflagged)
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct List {
    /// The lines that are not blank.
    pub names: usize,
    pub questionable: usize,
    pub lookalikes: usize,
    pub invalid: usize,
    /// One for each line, blank ones too.
    #[serde(skip)]
    pub verdicts: Vec<Verdict>,
    #[serde(skip)]
    starts: Vec<u32>,
}

impl List {
    pub(super) fn push(&mut self, input: &str, start: usize, findings: &Findings<Issue>) {
        self.starts.push(start as u32);
        let verdict = Verdict::of(self.line(input, self.verdicts.len()), findings);
        self.verdicts.push(verdict);
        self.names += usize::from(verdict != Verdict::Blank);
        self.questionable += usize::from(verdict == Verdict::Questionable);
        self.lookalikes += usize::from(verdict == Verdict::Lookalike);
        self.invalid += usize::from(verdict == Verdict::Invalid);
    }

    /// A line of the input that the list was made from, counted from 0.
    pub fn line<'a>(&self, input: &'a str, index: usize) -> &'a str {
        input[self.starts[index] as usize..].lines().next().unwrap_or_default()
    }
}

/// The names of a line that holds several, parted by commas, semicolons or spaces.
pub fn several_names(line: &str) -> Option<Vec<&str>> {
    let parts = || line.split(|c: char| matches!(c, ',' | ';') || c.is_whitespace()).filter(|part| !part.is_empty());
    // After the start of a path, a comma or a space is part of the URL.
    let first_without_scheme = parts().next()?.splitn(2, "://").last()?;
    if first_without_scheme.contains(['/', '?', '#']) {
        return None;
    }
    let has_inner_dot = |part: &str| part.trim_matches(is_dot).contains(is_dot);
    let has_several_parts = parts().nth(1).is_some();
    if has_several_parts && parts().all(has_inner_dot) { Some(parts().collect()) } else { None }
}

/// The text with each line of [`several_names`] broken up, and every other line as it is.
pub fn one_name_a_line(text: &str) -> String {
    let lines = text.split('\n').flat_map(|line| several_names(line).unwrap_or_else(|| vec![line]));
    lines.collect::<Vec<_>>().join("\n")
}
