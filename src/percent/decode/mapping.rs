//! Counts the escapes of the outermost layer, one row for each way that a character is written.

use rustc_hash::FxHashMap;

use super::{Decoder, PieceKind, Plus};
use crate::percent::syntax::unescape;
use crate::percent::{Reason, Replacement};
use crate::run::Progress;

impl Decoder<'_> {
    pub(super) fn mapping(&self, input: &str) -> Vec<Replacement> {
        let mut tally = Tally::new(input, self.plus);
        self.pieces(input, |piece| {
            if let (PieceKind::Decoded(_) | PieceKind::PercentU, Some(character)) =
                (piece.kind, piece.text.chars().next())
            {
                tally.add(character, &input[piece.span]);
            }
        });
        tally.rows
    }

    /// The same, several times as fast, for an input that gave `decoded` byte by byte.
    pub(super) fn bytewise_mapping(&self, input: &str, decoded: &str, progress: &Progress) -> Vec<Replacement> {
        let (mut tally, mut at) = (Tally::new(input, self.plus), 0);
        for stretch in progress.stretches(decoded, 0.2..1.0) {
            for character in stretch.chars() {
                let first = input.as_bytes()[at];
                let end = at + character.len_utf8() * if first == b'%' { 3 } else { 1 };
                if first == b'%' || (first, character) == (b'+', ' ') {
                    tally.add(character, &input[at..end]);
                }
                at = end;
            }
        }
        tally.rows
    }
}

struct Tally<'a> {
    rows: Vec<Replacement>,
    index: FxHashMap<(char, &'a str), usize>,
    /// By the low bits of a character, the row that it probably has. This spares most of the hashing.
    hints: Vec<usize>,
    plus: Plus,
}

impl<'a> Tally<'a> {
    fn new(input: &str, plus: Plus) -> Self {
        let hints = vec![0; (input.len() / 8).next_power_of_two().min(1 << 16)];
        Self { rows: Vec::new(), index: FxHashMap::default(), hints, plus }
    }

    #[inline(always)]
    fn add(&mut self, character: char, escape: &'a str) {
        let hint = character as usize & (self.hints.len() - 1);
        match self.rows.get_mut(self.hints[hint]) {
            Some(row) if row.character == character && row.escape == escape => row.count += 1,
            _ => self.hints[hint] = self.look_up_and_add(character, escape),
        }
    }

    fn look_up_and_add(&mut self, character: char, escape: &'a str) -> usize {
        let row = *self.index.entry((character, escape)).or_insert_with(|| {
            let bytes = if escape.starts_with("%u") { Vec::new() } else { unescape(escape, self.plus).into() };
            self.rows.push(Replacement {
                character,
                bytes,
                escape: escape.into(),
                count: 0,
                reason: Reason::of(character),
            });
            self.rows.len() - 1
        });
        self.rows[row].count += 1;
        row
    }
}
