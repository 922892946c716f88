//! Rules mistakes out on the odd words of a text alone. Most lines that are searched are sound but for
//! one odd spot, and a mistake that does nothing for that is not worth a search of the whole line.

use super::Codepage::{self, Utf8};
use super::Mistake;
use super::lattice::{Lattice, Sparing};
use super::search::solve_as_utf8;
use super::stream::{self, Slot, View};
use crate::charset::model::{Bits, Model};
use crate::repair::glyph::Glyph;

/// A mistake has to save this much on the odd words.
const WORTHWHILE: Bits = 4.0;

pub(super) struct Probe<'a> {
    text: &'a [Glyph],
    cost: Bits,
    lattice: Lattice<'a>,
    /// The bytes for the reader that was last tried.
    slots: Option<(Codepage, Vec<Slot>)>,
}

impl<'a> Probe<'a> {
    /// `given` has the cost of each glyph as it stands.
    pub fn new(model: &'a Model, text: &'a [Glyph], given: &'a [Bits]) -> Self {
        Self { text, cost: given.iter().sum(), lattice: Lattice::new(model, text, given), slots: None }
    }

    pub fn is_promising(&mut self, mistake: Mistake) -> bool {
        let cost = if mistake.written == Utf8 {
            solve_as_utf8(&mut self.lattice, self.text, mistake, Sparing::Free).1
        } else {
            self.slots.take_if(|(read, _)| *read != mistake.read);
            let (_, slots) =
                self.slots.get_or_insert_with(|| (mistake.read, stream::slots(self.text, mistake.read, View::Legacy)));
            self.lattice.solve(slots, mistake, Sparing::Free)
        };
        cost + WORTHWHILE < self.cost
    }
}
