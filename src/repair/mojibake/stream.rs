//! Turns broken text back into the bytes that a decoder was given, with holes where it lost some.

use super::Codepage;
use crate::repair::glyph::{Glyph, LOST};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::repair) enum Byte {
    Known(u8),
    /// The decoder rejected this byte and wrote a placeholder.
    Rejected,
    /// The byte after a rejected one, which the same placeholder may stand for.
    Swallowed,
    /// The decoder cannot have written this character.
    Foreign,
}

/// How much one placeholder stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hole {
    /// Python replaces one byte and reads the next again.
    Byte,
    /// Browsers and Windows replace a bad pair as a whole.
    Pair,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub byte: Byte,
    /// The index of the glyph that the byte was read as, and whether it is that glyph's first.
    pub glyph: usize,
    pub is_first: bool,
}

/// Whether `reader` may have written `character` for bytes that it could not read. Programs that
/// clean up file names write `_`.
pub(super) fn is_placeholder(character: char, reader: Codepage) -> bool {
    match character {
        LOST | '?' => reader != Codepage::Utf8,
        '_' => reader == Codepage::Windows1252,
        _ => false,
    }
}

pub(super) fn slots(text: &[Glyph], reader: Codepage, hole: Hole) -> Vec<Slot> {
    let table = reader.table();
    let mut slots = Vec::with_capacity(2 * text.len());
    for (glyph, &Glyph { character, .. }) in text.iter().enumerate() {
        let (first, second) = match table.code(character).map(u16::to_be_bytes) {
            _ if is_placeholder(character, reader) => (Byte::Rejected, (hole == Hole::Pair).then_some(Byte::Swallowed)),
            Some([0, byte]) => (Byte::Known(byte), None),
            Some([lead, trail]) => (Byte::Known(lead), Some(Byte::Known(trail))),
            None => (Byte::Foreign, None),
        };
        slots.push(Slot { byte: first, glyph, is_first: true });
        slots.extend(second.map(|byte| Slot { byte, glyph, is_first: false }));
    }
    slots
}
