//! The layers under the outermost one. They come off value by value, so that a long input is never
//! held once for each layer.

use serde::{Serialize, Serializer};

use super::layer::{Decoder, Layer, Undone};
use crate::percent::Issue;
use crate::percent::syntax::{encoded_values, first_encoded_value};
use crate::run::Progress;
use crate::text::{Findings, Rewritten};
use crate::tool::MAX_DEPTH;

/// The text after each layer but the last. Only the first is kept, and the others are worked out from it.
#[derive(Clone)]
pub struct Layers {
    decoder: Decoder,
    first: String,
    count: usize,
}

impl Layers {
    pub(super) fn none(decoder: Decoder) -> Self {
        Self { decoder, first: String::new(), count: 0 }
    }

    /// Appends `first` with all its further layers undone. Each kind of finding is placed on the
    /// first value that has it.
    pub(super) fn peel(decoder: Decoder, first: String, output: &mut String, findings: &mut Findings<Issue>) -> Self {
        let mut count = 0;
        let mut copied = 0;
        for value in encoded_values(&first) {
            let mut found = Findings::default();
            let forms = forms_of(decoder, &first[value.clone()], MAX_DEPTH - 1, &mut found);
            output.push_str(&first[copied..value.start]);
            output.push_str(&forms[forms.len() - 1]);
            copied = value.end;
            count = count.max(forms.len() - 1);
            for kind in found.kinds() {
                if findings.kinds().all(|known| known != kind) {
                    findings.add(value.clone(), kind.clone());
                }
            }
        }
        output.push_str(&first[copied..]);
        Self { decoder, first, count }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub(super) fn first(&self) -> Option<&str> {
        (self.count > 0).then_some(&self.first)
    }

    /// The text after the outermost layer and `more` others.
    pub fn after(&self, more: usize) -> String {
        let peeled = encoded_values(&self.first).filter_map(|value| {
            let last = forms_of(self.decoder, &self.first[value.clone()], more, &mut Findings::keeping(0)).pop()?;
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
        for value in encoded_values(&self.first) {
            if offsets.is_empty() {
                return;
            }
            let forms = forms_of(self.decoder, &self.first[value.clone()], MAX_DEPTH - 1, &mut Findings::keeping(0));
            let result_start = result_end + (value.start - first_end);
            shift(take_before(&mut offsets, result_start), result_end, first_end);
            first_end = value.end;
            result_end = result_start + forms[forms.len() - 1].len();

            let inside = take_before(&mut offsets, result_end);
            if !inside.is_empty() {
                shift(inside, result_start, 0);
                for form in forms.iter().rev().skip(1) {
                    self.decoder.trace_back(Layer::Inner, Undone::Sound, form, inside);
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

/// A value as it is, and then after each of at most so many layers.
fn forms_of(decoder: Decoder, value: &str, most_layers: usize, findings: &mut Findings<Issue>) -> Vec<String> {
    let mut forms = vec![value.to_owned()];
    while forms.len() <= most_layers
        && let Some(last) = forms.last()
        && first_encoded_value(last).is_some()
    {
        let mut next = String::with_capacity(last.len());
        decoder.undo(Layer::Inner, last, &mut next, findings, &Progress::default());
        if next == *last {
            break;
        }
        forms.push(next);
    }
    forms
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
