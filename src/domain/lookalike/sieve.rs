//! Clears ordinary names in one pass. A look-alike of a known name has a word that reads as the first
//! word of that name, so an ASCII name without such a word needs no search.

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
    /// The key of each byte that a word may have.
    letters: [Option<Key>; 256],
    first_words: FxHashSet<u64>,
    names: FxHashSet<&'static str>,
}

/// The last letters of a skeleton, in five bits each. Words that look alike have the same one.
#[derive(Clone, Copy, Default)]
struct Key {
    bits: u64,
    width: u32,
}

impl Key {
    fn of(word: &str) -> Self {
        let skeleton = word.chars().flat_map(|c| Letter::of(c).readings[0].chars());
        skeleton.map(|c| Self { bits: u64::from(merged(c)) & 31, width: 5 }).fold(Self::default(), Self::then)
    }

    fn then(self, next: Self) -> Self {
        Self { bits: self.bits << next.width | next.bits, width: self.width + next.width }
    }
}

impl Sieve {
    fn new() -> Self {
        let letter = |byte: u8| {
            (byte.is_ascii_lowercase() || byte.is_ascii_digit()).then(|| Key::of(&char::from(byte).to_string()))
        };
        Self {
            letters: std::array::from_fn(|byte| letter(byte as u8)),
            first_words: known_names()
                .flat_map(|name| name.split(['.', '-']).next())
                .map(|word| Key::of(word).bits)
                .collect(),
            names: known_names().collect(),
        }
    }

    fn clears(&self, name: &str) -> bool {
        // A known name is no imitation of itself.
        let is_clear = |word: Key, start: usize| {
            let is_original = || (start == 0 || name[..start].ends_with('.')) && self.names.contains(&name[start..]);
            word.width > 0 && (!self.first_words.contains(&word.bits) || is_original())
        };
        let mut word = Key::default();
        let mut start = 0;
        for (at, byte) in name.bytes().enumerate() {
            if let Some(letter) = self.letters[usize::from(byte)] {
                word = word.then(letter);
            } else if matches!(byte, b'.' | b'-') && is_clear(word, start) {
                word = Key::default();
                start = at + 1;
            } else {
                return false;
            }
        }
        // A name whose last label is a number is an IP address.
        is_clear(word, start) && name.as_bytes()[start].is_ascii_lowercase()
    }
}
