//! The verdicts on a list of names. Only a few bytes are kept for each line, so that a long list takes
//! little memory.

use std::hash::{DefaultHasher, Hasher};
use std::num::NonZeroU32;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::host::without_root;
use super::pick::trimmed;
use super::uts46::is_dot;
use super::{Converter, Issue};
use crate::text::{Findings, Severity};
use crate::tool::Answer;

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
    /// The lines that repeat the name of an earlier one, in any form.
    pub duplicates: usize,
    /// Blank ones too.
    #[serde(skip)]
    pub lines: Vec<Line>,
}

#[derive(Clone, Copy, Debug)]
pub struct Line {
    start: u32,
    pub verdict: Verdict,
    /// The number of the first line with the same name, unless this is that line.
    pub repeats: Option<NonZeroU32>,
}

impl Line {
    /// Its text, in the input that the list was made from.
    pub fn text(self, input: &str) -> &str {
        input[self.start as usize..].lines().next().unwrap_or_default()
    }
}

#[derive(Default)]
pub(super) struct Builder {
    list: List,
    /// The number of the line on which each name came first, by the name's [`fingerprint`].
    first_lines: FxHashMap<u64, NonZeroU32>,
}

impl Builder {
    /// Converts the next line, which begins at `start` of the input.
    pub fn add_line(
        &mut self,
        converter: &Converter,
        text: &str,
        start: usize,
        output: &mut String,
        findings: &mut Findings<Issue>,
    ) -> Answer {
        let number = NonZeroU32::MIN.saturating_add(self.list.lines.len() as u32);
        let mut first = number;
        let mut own_findings = Findings::default();
        let answer = converter.line(text, output, &mut own_findings, |picked, host| {
            if let Some(ascii) = host.ascii() {
                first = *self.first_lines.entry(fingerprint(picked.mailbox(), ascii)).or_insert(number);
            }
        });
        let verdict = Verdict::of(text, &own_findings);
        self.list.push(Line { start: start as u32, verdict, repeats: (first != number).then_some(first) });
        findings.absorb_at(own_findings, start);
        answer
    }

    pub fn finish(self) -> List {
        self.list
    }
}

/// Stands for a name, so that millions of them need not be kept. At 64 bits, a clash is too rare to matter.
fn fingerprint(mailbox: &str, ascii: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(mailbox.as_bytes());
    hasher.write(without_root(ascii).as_bytes());
    hasher.finish()
}

impl List {
    fn push(&mut self, line: Line) {
        self.names += usize::from(line.verdict != Verdict::Blank);
        self.questionable += usize::from(line.verdict == Verdict::Questionable);
        self.lookalikes += usize::from(line.verdict == Verdict::Lookalike);
        self.invalid += usize::from(line.verdict == Verdict::Invalid);
        self.duplicates += usize::from(line.repeats.is_some());
        self.lines.push(line);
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
