//! Clears ordinary names in one pass. A look-alike of a known name has a word that reads as the first
//! word of that name, so an ASCII name without such a word needs no search.

use std::num::NonZeroU8;
use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::originals::{known_names, merged};
use crate::domain::MAX_LABEL;
use crate::domain::letter::Letter;

/// Whether a name is surely valid, its own ASCII and Unicode form, and free of any finding, as long
/// as the user watches no names of their own.
pub fn is_plain_name(name: &str) -> bool {
    static SIEVE: LazyLock<Sieve> = LazyLock::new(Sieve::new);
    // No label of such a name can be too long.
    name.len() <= MAX_LABEL && SIEVE.clears(name)
}

struct Sieve {
    /// For each byte that a word may have.
    letters: [Option<Piece>; 256],
    first_words: FxHashSet<u64>,
    names: FxHashSet<&'static str>,
}

/// What a character adds to the key of a word. The key has the last letters of the word's skeleton in
/// five bits each, so words that look alike have the same one.
#[derive(Clone, Copy)]
struct Piece {
    bits: u32,
    width: NonZeroU8,
}

impl Piece {
    /// `None` for a mark, which has no skeleton.
    fn of(c: char) -> Option<Self> {
        let skeleton = &Letter::of(c).readings[0];
        let bits = skeleton.chars().fold(0, |bits, c| bits << 5 | u32::from(merged(c)) & 31);
        Some(Self { bits, width: NonZeroU8::new(5 * skeleton.chars().count() as u8)? })
    }

    fn after(self, key: u64) -> u64 {
        key << self.width.get() | u64::from(self.bits)
    }
}

impl Sieve {
    fn new() -> Self {
        let letter = |c: char| if c.is_ascii_lowercase() || c.is_ascii_digit() { Piece::of(c) } else { None };
        let key = |word: &str| word.chars().filter_map(Piece::of).fold(0, |key, piece| piece.after(key));
        Self {
            letters: std::array::from_fn(|byte| letter(char::from(byte as u8))),
            first_words: known_names().flat_map(|name| name.split(['.', '-']).next()).map(key).collect(),
            names: known_names().collect(),
        }
    }

    fn clears(&self, name: &str) -> bool {
        let bytes = name.as_bytes();
        let mut start = 0;
        loop {
            let mut key = 0;
            let mut end = start;
            while let Some(piece) = bytes.get(end).and_then(|&byte| self.letters[usize::from(byte)]) {
                key = piece.after(key);
                end += 1;
            }
            // A known name is no imitation of itself.
            let is_original = || (start == 0 || bytes[start - 1] == b'.') && self.names.contains(&name[start..]);
            if end == start || (self.first_words.contains(&key) && !is_original()) {
                return false;
            }
            match bytes.get(end) {
                Some(b'.' | b'-') => start = end + 1,
                Some(_) => return false,
                // A name whose last label is a number is an IP address.
                None => return bytes[start].is_ascii_lowercase(),
            }
        }
    }
}
