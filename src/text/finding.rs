//! What a tool noticed in its input: where, and of what kind. The words are in `i18n`.

use std::cmp::Reverse;
use std::fmt::Debug;

use serde::{Deserialize, Serialize};

use super::{Place, Span, shifted};

/// How much a finding matters.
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

/// The kinds of finding of one subject: its `Issue` enum. A variant's name in kebab-case is its
/// public code, and its fields are the `facts` of the JSON report.
pub trait Kind: Clone + Debug + PartialEq + Serialize + Send {
    fn code(&self) -> &'static str;

    /// The severity that it has unless the tool decides otherwise.
    fn severity(&self) -> Severity;

    /// Whether one sentence with a count can stand for both.
    fn has_same_cause(&self, other: &Self) -> bool {
        self.code() == other.code()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding<K> {
    pub span: Span,
    pub severity: Severity,
    pub kind: K,
}

impl<K: Kind> Finding<K> {
    pub fn new(span: Span, kind: K) -> Self {
        Self { span, severity: kind.severity(), kind }
    }

    pub fn code(&self) -> &'static str {
        self.kind.code()
    }
}

/// The findings of one input. All are counted but only so many are kept, so that an input made
/// of nothing but faults needs no more memory than a sound one.
#[derive(Clone, Debug)]
pub struct Findings<K> {
    kept: Vec<Finding<K>>,
    /// See [`add_implied`](Self::add_implied).
    implied: Vec<Finding<K>>,
    /// How many of the kept findings are notes.
    notes: usize,
    limit: usize,
    total: usize,
    worst: Option<Severity>,
}

impl<K: Kind> Findings<K> {
    pub const DEFAULT_LIMIT: usize = 1000;

    pub fn keeping(limit: usize) -> Self {
        Self { kept: Vec::new(), implied: Vec::new(), notes: 0, limit, total: 0, worst: None }
    }

    /// Adds a finding with the severity that its kind normally has.
    pub fn add(&mut self, span: Span, kind: impl Into<K>) {
        self.push(Finding::new(span, kind.into()));
    }

    /// Records a fact that another finding already tells. People are told once, so it is neither kept nor
    /// counted, but a program that looks for its code gets it from [`with_implied`](Self::with_implied).
    pub fn add_implied(&mut self, span: Span, kind: impl Into<K>) {
        if self.implied.len() < self.limit {
            self.implied.push(Finding { span, severity: Severity::Note, kind: kind.into() });
        }
    }

    /// These findings, followed by the implied ones as notes.
    pub fn with_implied(&self) -> Self {
        let mut all = self.clone();
        for finding in std::mem::take(&mut all.implied) {
            all.push(finding);
        }
        all
    }

    pub fn push(&mut self, finding: Finding<K>) {
        self.total += 1;
        if !self.has_room() && finding.severity > Severity::Note {
            self.drop_notes();
        }
        // The worst finding decides the verdict, so it is kept even past the limit.
        if self.has_room() || self.worst < Some(finding.severity) {
            self.worst = self.worst.max(Some(finding.severity));
            self.notes += usize::from(finding.severity == Severity::Note);
            self.kept.push(finding);
        }
    }

    /// Makes room, so that a log full of notes cannot hide a warning near its end. The last notes go
    /// first. Under a high limit many go at once, since each call passes over all findings.
    fn drop_notes(&mut self) {
        if self.notes == 0 {
            return;
        }
        self.notes = self.notes.saturating_sub(self.limit.div_ceil(Self::DEFAULT_LIMIT).max(1));
        let mut seen = 0;
        self.kept.retain(|finding| {
            seen += usize::from(finding.severity == Severity::Note);
            finding.severity > Severity::Note || seen <= self.notes
        });
    }

    /// Whether the limit is yet to be reached.
    pub fn has_room(&self) -> bool {
        self.kept.len() < self.limit
    }

    /// An empty list for a part of the input, to [`absorb`](Self::absorb) later.
    pub fn inner<Inner: Kind>(&self) -> Findings<Inner> {
        Findings::keeping(self.limit.saturating_sub(self.kept.len() - self.notes))
    }

    /// Takes over the findings of a part. `place` says where a span of the part is in the whole.
    pub fn absorb<Inner: Kind + Into<K>>(&mut self, inner: Findings<Inner>, place: impl Fn(Span) -> Span) {
        self.total += inner.total - inner.kept.len();
        for Finding { span, severity, kind } in inner.kept {
            self.push(Finding { span: place(span), severity, kind: kind.into() });
        }
        for Finding { span, kind, .. } in inner.implied {
            self.add_implied(place(span), kind);
        }
    }

    /// Takes over the findings of a part that begins at `start`.
    pub fn absorb_at<Inner: Kind + Into<K>>(&mut self, inner: Findings<Inner>, start: usize) {
        self.absorb(inner, |span| shifted(span, start));
    }

    /// The start and the end of each kept finding, in ascending order, so that they can be moved.
    pub fn offsets_mut(&mut self) -> Vec<&mut usize> {
        let spans = self.kept.iter_mut().chain(&mut self.implied).map(|finding| &mut finding.span);
        let mut offsets: Vec<_> = spans.flat_map(|span| [&mut span.start, &mut span.end]).collect();
        offsets.sort();
        offsets
    }

    /// Drops the kept findings that `keep` rejects.
    pub fn retain(&mut self, keep: impl FnMut(&Finding<K>) -> bool) {
        let unlisted = self.total - self.kept.len();
        self.kept.retain(keep);
        self.total = unlisted + self.kept.len();
        self.recount();
    }

    /// Changes each kept finding.
    pub fn amend(&mut self, change: impl FnMut(&mut Finding<K>)) {
        self.kept.iter_mut().for_each(change);
        self.recount();
    }

    /// Makes whatever is worse than `worst` that severe.
    pub fn cap(&mut self, worst: Severity) {
        self.amend(|finding| finding.severity = finding.severity.min(worst));
    }

    fn recount(&mut self) {
        self.notes = self.kept.iter().filter(|finding| finding.severity == Severity::Note).count();
        self.worst = self.kept.iter().map(|finding| finding.severity).max();
    }

    /// Puts errors first, then warnings, then notes, each in the order of the input.
    pub fn sort(&mut self) {
        self.kept.sort_by_key(|finding| (Reverse(finding.severity), finding.span.start));
    }

    /// Where each kept finding starts in `input`, found in one pass.
    pub fn places(&self, input: &str) -> Vec<Place> {
        let mut order: Vec<usize> = (0..self.kept.len()).collect();
        order.sort_by_key(|&index| self.kept[index].span.start);
        let mut places = vec![Place::START; order.len()];
        let mut place = Place::START;
        let mut passed = 0;
        for index in order {
            let start = input.floor_char_boundary(self.kept[index].span.start);
            place = place.after(&input[passed..start]);
            places[index] = place;
            passed = start;
        }
        places
    }

    pub fn clear(&mut self) {
        self.kept.clear();
        self.implied.clear();
        self.notes = 0;
        self.total = 0;
        self.worst = None;
    }

    pub fn kept(&self) -> &[Finding<K>] {
        &self.kept
    }

    /// The indices of the kept findings, gathered by cause. Both are in the order of the findings.
    pub fn causes(&self) -> Vec<Vec<usize>> {
        let mut causes: Vec<Vec<usize>> = Vec::new();
        for (index, finding) in self.kept.iter().enumerate() {
            let is_alike =
                |other: &Finding<K>| other.severity == finding.severity && other.kind.has_same_cause(&finding.kind);
            match causes.iter_mut().find(|cause| is_alike(&self.kept[cause[0]])) {
                Some(cause) => cause.push(index),
                None => causes.push(vec![index]),
            }
        }
        causes
    }

    pub fn kinds(&self) -> impl Iterator<Item = &K> {
        self.kept.iter().map(|finding| &finding.kind)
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

impl<K: Kind> Default for Findings<K> {
    fn default() -> Self {
        Self::keeping(Self::DEFAULT_LIMIT)
    }
}
