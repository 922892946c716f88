//! The layers under the outermost one. They come off value by value, so that a long input is never
//! held once for each layer.

use serde::{Serialize, Serializer};

use super::layer::{Decoder, Layer, Undone};
use super::{Decode, PieceKind};
use crate::charset::{Charset, Evidence};
use crate::percent::Issue;
use crate::percent::syntax::{encoded_values, first_encoded_value};
use crate::run::{Progress, Run, Tables};
use crate::text::{Finding, Findings, Rewritten, Severity, Span, shifted};
use crate::tool::MAX_DEPTH;

/// The text after each layer but the last. Only the first is kept, and the others are worked out from it.
#[derive(Clone, Default)]
pub struct Layers {
    options: Decode,
    tables: Tables,
    evidence: Evidence,
    first: String,
    /// The faults of the outermost layer. They stand in `first` as typed, and are not decoded again.
    faults: Vec<Span>,
    count: usize,
    /// Whether an inner layer has a fault.
    is_faulty: bool,
}

impl Layers {
    /// Appends `first` with all its further layers undone. A finding is placed on its whole value,
    /// and each kind of note only on the first value that has it.
    pub(super) fn peel(
        options: Decode,
        run: &Run,
        first: String,
        faults: Vec<Span>,
        output: &mut String,
        findings: &mut Findings<Issue>,
    ) -> Self {
        let layers =
            Self { options, tables: run.tables, evidence: run.evidence.clone(), first, faults, ..Self::default() };
        let mut count = 0;
        let mut is_faulty = false;
        let mut noted = Vec::new();
        let mut copied = 0;
        for value in layers.values() {
            let mut found = Findings::default();
            let (forms, undone) = forms_of(layers.decoder(), &layers.first[value.clone()], MAX_DEPTH - 1, &mut found);
            output.push_str(&layers.first[copied..value.start]);
            output.push_str(&forms[forms.len() - 1]);
            copied = value.end;
            count = count.max(forms.len() - 1);
            is_faulty |= undone == Undone::Faulty;
            for finding in found.kept() {
                if finding.severity == Severity::Note {
                    if noted.contains(&finding.kind) {
                        continue;
                    }
                    noted.push(finding.kind.clone());
                }
                findings.push(Finding { span: value.clone(), ..finding.clone() });
            }
        }
        output.push_str(&layers.first[copied..]);
        Self { count, is_faulty, ..layers }
    }

    fn decoder(&self) -> Decoder<'_> {
        self.options.decoder(self.tables, &self.evidence).expect("the outermost layer has had the same tables")
    }

    /// The values of the first text that are encoded again.
    pub(super) fn values(&self) -> impl Iterator<Item = Span> {
        let starts = [0].into_iter().chain(self.faults.iter().map(|fault| fault.end));
        let ends = self.faults.iter().map(|fault| fault.start).chain([self.first.len()]);
        starts
            .zip(ends)
            .flat_map(|(start, end)| encoded_values(&self.first[start..end]).map(move |value| shifted(value, start)))
    }

    /// A value of the first text as it is, and then after each of at most so many layers.
    fn forms(&self, value: &Span, most_layers: usize) -> Vec<String> {
        forms_of(self.decoder(), &self.first[value.clone()], most_layers, &mut Findings::keeping(0)).0
    }

    /// Visits what the last layer of one of the [`values`](Self::values) gave, and tells how long the result is.
    pub(super) fn traces(&self, value: &Span, visit: &mut dyn FnMut(Span, PieceKind)) -> usize {
        let forms = self.forms(value, MAX_DEPTH - 1);
        let [.., last_encoded, _] = forms.as_slice() else { return value.len() };
        let mut end = 0;
        self.decoder().read_lines(Layer::Inner, last_encoded, &mut |piece| {
            let span = end..end + piece.text.len();
            end = span.end;
            match piece.kind {
                // A value has no line end of its own, so an earlier layer gave this one.
                PieceKind::Literal if piece.text.ends_with('\n') => visit(span, PieceKind::Decoded(Charset::UTF_8)),
                PieceKind::Literal => {}
                kind => visit(span, kind),
            }
        });
        end
    }

    pub(super) fn is_faulty(&self) -> bool {
        self.is_faulty
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub(super) fn first(&self) -> Option<&str> {
        (self.count > 0).then_some(&self.first)
    }

    /// The text after the outermost layer and `more` others.
    pub fn after(&self, more: usize) -> String {
        let peeled = self.values().filter_map(|value| {
            let last = self.forms(&value, more).pop()?;
            Some((value, last))
        });
        Rewritten::new(&self.first, peeled).text
    }

    /// Moves ascending offsets from the final result to their places after the outermost layer.
    pub(super) fn trace_back(&self, mut offsets: Vec<&mut usize>) {
        let mut offsets = offsets.as_mut_slice();
        // Where the last value ended, in the first text and in the result.
        let mut first_end = 0;
        let mut result_end = 0;
        for value in self.values() {
            if offsets.is_empty() {
                return;
            }
            let forms = self.forms(&value, MAX_DEPTH - 1);
            let result_start = result_end + (value.start - first_end);
            shift(take_before(&mut offsets, result_start), result_end, first_end);
            first_end = value.end;
            result_end = result_start + forms[forms.len() - 1].len();

            let inside = take_before(&mut offsets, result_end);
            if !inside.is_empty() {
                shift(inside, result_start, 0);
                for form in forms.iter().rev().skip(1) {
                    self.decoder().trace_back(Layer::Inner, Undone::Sound, form, inside);
                }
                shift(inside, 0, value.start);
            }
        }
        shift(offsets, result_end, first_end);
    }
}

impl Serialize for Layers {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.count).map(|more| self.after(more)))
    }
}

/// A value as it is, and then after each of at most so many layers. A layer with a fault is the last.
fn forms_of(
    decoder: Decoder,
    value: &str,
    most_layers: usize,
    findings: &mut Findings<Issue>,
) -> (Vec<String>, Undone) {
    let mut forms = vec![value.to_owned()];
    let mut undone = Undone::Sound;
    while forms.len() <= most_layers
        && undone != Undone::Faulty
        && let Some(last) = forms.last()
        && first_encoded_value(last).is_some()
    {
        let mut next = String::with_capacity(last.len());
        undone = decoder.undo(Layer::Inner, last, &mut next, findings, &Progress::default());
        if next == *last {
            break;
        }
        forms.push(next);
    }
    (forms, undone)
}

/// Splits off the offsets that are less than `limit`.
fn take_before<'a, 'b>(offsets: &mut &'a mut [&'b mut usize], limit: usize) -> &'a mut [&'b mut usize] {
    let count = offsets.partition_point(|offset| **offset < limit);
    offsets.split_off_mut(..count).unwrap_or_default()
}

/// Moves offsets by as much as takes `from` to `to`.
fn shift(offsets: &mut [&mut usize], from: usize, to: usize) {
    for offset in offsets {
        **offset = **offset - from + to;
    }
}
