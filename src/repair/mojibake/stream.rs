//! Turns broken text back into the bytes that a decoder was given, with holes where it lost some.

use super::Codepage;
use crate::repair::glyph::{Glyph, LOST};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::repair) enum Byte {
    Known(u8),
    /// The decoder rejected this byte and wrote a placeholder.
    Rejected,
    /// The byte after a rejected one, which the same placeholder may stand for.
    Swallowed,
    /// The decoder cannot have written this character.
    Foreign,
}

/// What the bytes are taken to be, which decides how to see placeholders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum View {
    /// UTF-8, with a placeholder for each bad byte. Python reads the byte after it again.
    LostBytes,
    /// UTF-8, with a placeholder for each bad pair, as browsers and Windows write them.
    LostPairs,
    /// A legacy charset, in which `_` can be a second byte.
    Legacy,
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

pub(super) fn slots(text: &[Glyph], reader: Codepage, view: View) -> Vec<Slot> {
    let table = reader.table();
    let mut slots = Vec::with_capacity(2 * text.len());
    for (glyph, &Glyph { character, gap, .. }) in text.iter().enumerate() {
        let code = if view == View::Legacy { table.code(character) } else { table.code_in_utf8(character) };
        let (first, second) = match code.map(u16::to_be_bytes) {
            // A gap from an outer layer stands for a whole character, of who knows how many bytes.
            _ if gap.is_some() && reader.is_double_byte() => (Byte::Foreign, None),
            _ if is_placeholder(character, reader) && (view != View::Legacy || character != '_') => {
                (Byte::Rejected, (view == View::LostPairs).then_some(Byte::Swallowed))
            }
            Some([0, byte]) => (Byte::Known(byte), None),
            Some([lead, trail]) => (Byte::Known(lead), Some(Byte::Known(trail))),
            None => (Byte::Foreign, None),
        };
        slots.push(Slot { byte: first, glyph, is_first: true });
        slots.extend(second.map(|byte| Slot { byte, glyph, is_first: false }));
    }
    slots
}
