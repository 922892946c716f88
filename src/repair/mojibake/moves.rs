//! The ways to read one character from a stream of bytes that may have holes.

use super::stream::{Byte, Slot};
use super::{Codepage, Gap};
use crate::charset::model::{Bits, Model, Region};
use crate::repair::glyph::{Glyph, LOST};

/// On top of the cost of U+FFFD: a lost character had a cost too, of which each surviving byte
/// accounts for some.
const LOST_CHARACTER: Bits = 1.5;
const SURVIVING_LEAD: Bits = 2.0;
const SURVIVING_TRAIL: Bits = 4.5;
/// For a lost character whose length is unusual and that no surviving first byte vouches for.
const UNUSUAL_LENGTH: Bits = 8.0;
/// For a `?` or `_` taken as a lost byte of a single-byte charset, which loses few.
const ASCII_HOLE: Bits = 1.5;
/// For a space taken as byte A0: copying from a web page turns no-break spaces into spaces.
const FLATTENED_SPACE: Bits = 5.0;
/// For supposing that it then merged with a space after it.
const MERGED_SPACES: Bits = 3.0;
/// For a byte that left no trace: copying drops control characters.
const DROPPED_BYTE: Bits = 15.0;
/// For a pair's placeholder that stands for a single byte though text outside ASCII follows.
const LONE_BYTE: Bits = 6.0;
/// For an ASCII character that Windows replaced along with the byte before it.
const SWALLOWED_ASCII: Bits = 1.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    /// How many slots it uses.
    pub length: usize,
    /// `None` when the slots turn out to stand for nothing.
    pub character: Option<char>,
    pub gap: Option<Gap>,
    /// What its assumptions cost, beyond the character itself.
    pub penalty: Bits,
}

impl Move {
    fn certain(character: char, length: usize) -> Self {
        Self { length, character: Some(character), gap: None, penalty: 0.0 }
    }

    fn lost(gap: Gap, length: usize, penalty: Bits) -> Self {
        Self { length, character: Some(LOST), gap: Some(gap), penalty }
    }
}

pub(super) struct Moves<'a> {
    pub model: &'a Model,
    pub text: &'a [Glyph],
    pub written: Codepage,
    pub read: Codepage,
}

impl Moves<'_> {
    /// Adds each move that starts at the first of `slots`.
    pub fn list(&self, slots: &[Slot], moves: &mut Vec<Move>) {
        match slots[0].byte {
            Byte::Foreign => return,
            Byte::Known(byte @ ..0x80) => return moves.push(Move::certain(byte.into(), 1)),
            Byte::Swallowed => self.after_rejected(slots, moves),
            Byte::Known(_) | Byte::Rejected => {}
        }
        if self.written == Codepage::Utf8 { self.utf8(slots, moves) } else { moves.extend(self.legacy(slots)) }
    }

    fn is_ascii(&self, slot: &Slot) -> bool {
        self.text[slot.glyph].character.is_ascii()
    }

    /// The rejected byte may have been the last, or stood before ASCII.
    fn after_rejected(&self, slots: &[Slot], moves: &mut Vec<Move>) {
        let is_at_ascii = slots.get(1).is_none_or(|next| matches!(next.byte, Byte::Known(..0x80)));
        let penalty = if is_at_ascii { 0.0 } else { LONE_BYTE };
        moves.push(Move { length: 1, character: None, gap: None, penalty });
        if !is_at_ascii && self.is_ascii(&slots[0]) {
            moves.push(Move::lost(Gap::Ascii, 1, SWALLOWED_ASCII));
        }
    }

    fn legacy(&self, slots: &[Slot]) -> Option<Move> {
        let table = self.written.table();
        let pairs_up = self.written.is_double_byte() && !self.read.is_double_byte();
        match (slots[0].byte, slots.get(1).map(|slot| slot.byte)) {
            (Byte::Known(byte), _) if let Some(character) = table.single(byte) => Some(Move::certain(character, 1)),
            (Byte::Known(lead), Some(Byte::Known(trail))) => Some(Move::certain(table.pair(lead, trail)?, 2)),
            (Byte::Known(_), Some(Byte::Rejected)) if pairs_up => Some(Move::lost(Gap::Blank, 2, DROPPED_BYTE)),
            (Byte::Rejected, _) if self.is_ascii(&slots[0]) => None,
            (Byte::Rejected, Some(Byte::Known(0x40..))) if pairs_up => Some(Move::lost(Gap::Blank, 2, SURVIVING_TRAIL)),
            (Byte::Rejected, _) => Some(Move::lost(Gap::Blank, 1, 0.0)),
            _ => None,
        }
    }

    fn utf8(&self, slots: &[Slot], moves: &mut Vec<Move>) {
        match slots[0].byte {
            Byte::Known(lead @ 0xC2..=0xF4) => {
                let length = lead.leading_ones() as usize;
                let Some(sequence) = self.sequence(slots, length) else {
                    let damaged = || self.shortened(lead, slots).or_else(|| self.cut_off(lead, slots));
                    return moves.extend(surrogate_pair(slots).or_else(damaged));
                };
                let is_space_kept = sequence.character == Some('à') && self.ends_word(&slots[1]);
                moves.push(if is_space_kept { Move { length: 1, ..sequence } } else { sequence });
            }
            // Single-byte charsets have a character for every byte that starts a sequence.
            Byte::Rejected | Byte::Swallowed if self.read.is_double_byte() => {
                for (length, penalty) in [(3, 0.0), (2, UNUSUAL_LENGTH), (4, UNUSUAL_LENGTH)] {
                    let sequence = self.sequence(slots, length);
                    moves.extend(sequence.map(|found| Move { penalty: found.penalty + penalty, ..found }));
                }
            }
            _ => {}
        }
    }

    /// In `Ã la`, one space is all that is left of a no-break space and a space. Portuguese `Ã s` and
    /// Vietnamese `hÃ ng` had only the first. The words around it tell which it is.
    fn ends_word(&self, space: &Slot) -> bool {
        const AROUND: usize = 24;
        if space.byte != Byte::Known(b' ') {
            return false;
        }
        let before = &self.text[..space.glyph - 1];
        let after = &self.text[space.glyph + 1..];
        let is_ascii = |glyph: &&Glyph| glyph.character.is_ascii();
        let before = &before[before.len() - before.iter().rev().take(AROUND).take_while(is_ascii).count()..];
        let after = &after[..after.iter().take(AROUND).take_while(is_ascii).count()];
        let bits = |middle: &str| {
            let [before, after] = [before, after].map(|side| side.iter().map(|glyph| glyph.character));
            self.model.bits_in_region(before.chain(middle.chars()).chain(after), Region::ANY)
        };
        // A word that an apostrophe cuts short, as in `à s'en aller`, stands alone.
        let is_elided = after.iter().map(|glyph| glyph.character).find(|next| !next.is_alphabetic()) == Some('\'');
        match after.first().map(|glyph| glyph.character) {
            Some(' ') => false,
            _ if is_elided => true,
            Some('a'..='z') => bits("à ") + MERGED_SPACES < bits("à"),
            _ => space.glyph + 1 < self.text.len(),
        }
    }

    /// A first byte with which a value was cut off, after a whole character of the same length.
    fn cut_off(&self, lead: u8, slots: &[Slot]) -> Option<Move> {
        let length = lead.leading_ones();
        let earlier = self.text.get(slots[0].glyph.checked_sub(length as usize)?)?;
        let is_alike = u8::try_from(self.read.table().code(earlier.character)?).ok()?.leading_ones() == length;
        let is_last = slots.get(1).is_none_or(|next| matches!(next.byte, Byte::Known(..b'0')));
        (is_alike && is_last && !self.read.is_double_byte()).then(|| Move::lost(Gap::Blank, 1, DROPPED_BYTE))
    }

    fn sequence(&self, slots: &[Slot], length: usize) -> Option<Move> {
        if let Some(character) = whole_sequence(slots.get(..length)?) {
            return Some(Move::certain(character, length));
        }
        let is_single_byte = !self.read.is_double_byte();
        let mut bytes = [Byte::Foreign; 4];
        let mut penalty = 0.0;
        for (index, slot) in slots.get(..length)?.iter().enumerate() {
            bytes[index] = slot.byte;
            match slot.byte {
                Byte::Known(b' ') if is_single_byte && self.read.table().single(0xA0) == Some('\u{A0}') => {
                    bytes[index] = Byte::Known(0xA0);
                    penalty += FLATTENED_SPACE;
                }
                Byte::Known(byte) if index == 0 || is_continuation(byte) => {}
                Byte::Rejected if is_single_byte && self.is_ascii(slot) => penalty += ASCII_HOLE,
                Byte::Rejected | Byte::Swallowed => {}
                Byte::Known(_) | Byte::Foreign => return None,
            }
        }
        if bytes[..length].iter().all(|byte| matches!(byte, Byte::Known(_))) {
            let slots = bytes.map(|byte| Slot { byte, ..slots[0] });
            return Some(Move { penalty, ..Move::certain(whole_sequence(&slots[..length])?, length) });
        }
        let survivor = |byte| match byte {
            Byte::Known(byte) if is_continuation(byte) => SURVIVING_TRAIL,
            Byte::Known(_) => SURVIVING_LEAD,
            _ => 0.0,
        };
        penalty += LOST_CHARACTER + bytes.into_iter().map(survivor).sum::<Bits>();
        Some(Move::lost(Gap::Holed { bytes, read: self.read }, length, penalty))
    }

    /// Two bytes of a sequence of three.
    fn shortened(&self, lead: u8, slots: &[Slot]) -> Option<Move> {
        let Byte::Known(other) = slots.get(1)?.byte else { return None };
        let fits = self.read == Codepage::Windows1252 && lead.leading_ones() == 3 && is_continuation(other);
        fits.then(|| Move::lost(Gap::Shortened { lead, other }, 2, LOST_CHARACTER + DROPPED_BYTE))
    }
}

/// The character that all of `slots` spell in UTF-8.
fn whole_sequence(slots: &[Slot]) -> Option<char> {
    let mut code = 0;
    for (index, slot) in slots.iter().enumerate() {
        code = match slot.byte {
            Byte::Known(lead) if index == 0 => u32::from(lead & 0x7F >> slots.len()),
            Byte::Known(byte) if is_continuation(byte) => code << 6 | u32::from(byte & 0x3F),
            _ => return None,
        };
    }
    char::from_u32(code).filter(|character| character.len_utf8() == slots.len())
}

fn is_continuation(byte: u8) -> bool {
    byte.leading_ones() == 1
}

/// CESU-8, as Java and MySQL write it: each half of a UTF-16 pair in three bytes.
fn surrogate_pair(slots: &[Slot]) -> Option<Move> {
    let unit = |slots: &[Slot]| match [slots[0].byte, slots[1].byte, slots[2].byte] {
        [Byte::Known(0xED), Byte::Known(high @ 0xA0..=0xBF), Byte::Known(low @ 0x80..=0xBF)] => {
            Some(0xD000 | u16::from(high & 0x3F) << 6 | u16::from(low & 0x3F))
        }
        _ => None,
    };
    let units = [unit(slots.get(..3)?)?, unit(slots.get(3..6)?)?];
    Some(Move::certain(char::decode_utf16(units).next()?.ok()?, 6))
}
