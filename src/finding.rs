//! What a tool noticed in its input: where, and of what kind. [`crate::i18n`] has the words.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort_by_key;

use crate::{chars, domain, percent, repair, report, scan, url};

/// Byte offsets into a text.
pub type Span = Range<usize>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    /// Worth knowing; nothing is wrong.
    Note,
    /// There is an answer, but it may not be the one that was meant.
    Warning,
    /// The input, or this part of it, has no right answer.
    Error,
}

/// Each subject lists its own kinds of finding. A variant's name in kebab-case is its public code.
macro_rules! subjects {
    ($($subject:ident($issue:ty),)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Kind {
            $($subject($issue),)*
        }

        $(impl From<$issue> for Kind {
            fn from(issue: $issue) -> Self {
                Self::$subject(issue)
            }
        })*

        impl Kind {
            pub fn code(&self) -> &'static str {
                match self {
                    $(Self::$subject(issue) => issue.into(),)*
                }
            }

            pub fn severity(&self) -> Severity {
                match self {
                    $(Self::$subject(issue) => issue.severity(),)*
                }
            }
        }
    };
}

subjects! {
    Input(report::Issue),
    Percent(percent::Issue),
    Url(url::Issue),
    Domain(domain::Issue),
    Repair(repair::Issue),
    Chars(chars::Issue),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub span: Span,
    pub severity: Severity,
    pub kind: Kind,
}

/// A line and a column, counted from 1. Columns count code points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    const START: Self = Self { line: 1, column: 1 };

    fn after(self, text: &str) -> Self {
        let line = self.line + scan::count(b'\n', text.as_bytes());
        match memchr::memrchr(b'\n', text.as_bytes()) {
            Some(end) => Self { line, column: text[end..].chars().count() },
            None => Self { line, column: self.column + text.chars().count() },
        }
    }
}

/// The findings of one input. All are counted but only the first are kept, so that an input made
/// of nothing but faults needs no more memory than a sound one.
#[derive(Clone, Debug)]
pub struct Findings {
    kept: Vec<Finding>,
    limit: usize,
    total: usize,
    worst: Option<Severity>,
}

impl Findings {
    pub const DEFAULT_LIMIT: usize = 1000;

    pub fn keeping(limit: usize) -> Self {
        Self { kept: Vec::new(), limit, total: 0, worst: None }
    }

    /// Adds a finding with the severity that its kind normally has.
    pub fn add(&mut self, span: Span, kind: impl Into<Kind>) {
        let kind = kind.into();
        self.push(Finding { span, severity: kind.severity(), kind });
    }

    pub fn push(&mut self, finding: Finding) {
        // The worst finding decides the verdict, so it is kept even past the limit.
        if self.has_room() || self.worst < Some(finding.severity) {
            self.worst = self.worst.max(Some(finding.severity));
            self.kept.push(finding);
        }
        self.total += 1;
    }

    /// Whether another finding would be kept. If not, working out its details is wasted.
    pub fn has_room(&self) -> bool {
        self.kept.len() < self.limit
    }

    /// Takes over the findings of an inner text; `place` turns each into a finding of this one.
    pub fn absorb(&mut self, inner: Self, place: impl FnMut(Finding) -> Finding) {
        self.total += inner.total - inner.kept.len();
        inner.kept.into_iter().map(place).for_each(|finding| self.push(finding));
    }

    /// The start and the end of each kept finding, to move.
    pub fn offsets_mut(&mut self) -> impl Iterator<Item = &mut usize> {
        self.kept.iter_mut().flat_map(|finding| [&mut finding.span.start, &mut finding.span.end])
    }

    /// Drops the kept findings that `keep` rejects. It may change the others.
    pub fn retain(&mut self, keep: impl FnMut(&mut Finding) -> bool) {
        let unlisted = self.total - self.kept.len();
        self.kept.retain_mut(keep);
        self.total = unlisted + self.kept.len();
        self.worst = self.kept.iter().map(|finding| finding.severity).max();
    }

    /// An empty list for an inner text, to [`absorb`](Self::absorb) later.
    pub fn inner(&self) -> Self {
        Self::keeping(self.limit.saturating_sub(self.kept.len()))
    }

    /// Puts errors first, then warnings, then notes, each in the order of the input.
    pub fn sort(&mut self) {
        sort_by_key(&mut self.kept, |finding| (std::cmp::Reverse(finding.severity), finding.span.start));
    }

    /// Where each kept finding starts in `input`, found in one pass.
    pub fn places(&self, input: &str) -> Vec<Place> {
        let mut order: Vec<usize> = (0..self.kept.len()).collect();
        sort_by_key(&mut order, |&index| self.kept[index].span.start);
        let mut places = vec![Place::START; order.len()];
        let (mut place, mut done) = (Place::START, 0);
        for index in order {
            let start = input.floor_char_boundary(self.kept[index].span.start);
            place = place.after(&input[done..start]);
            (places[index], done) = (place, start);
        }
        places
    }

    pub fn clear(&mut self) {
        self.kept.clear();
        (self.total, self.worst) = (0, None);
    }

    pub fn kept(&self) -> &[Finding] {
        &self.kept
    }

    pub fn total(&self) -> usize {
        self.total
    }

    pub fn worst(&self) -> Option<Severity> {
        self.worst
    }

    pub fn has_error(&self) -> bool {
        self.worst == Some(Severity::Error)
    }
}

impl Default for Findings {
    fn default() -> Self {
        Self::keeping(Self::DEFAULT_LIMIT)
    }
}
