//! The characters, and the pairs of them, that the sound lines of an input have had.
//!
//! The model finds something odd in up to half of all sound lines, since it pools forty languages.
//! But a text soon stops showing new pairs, while garbled text nearly always has one that sound
//! text lacks. So only a line with something new in it is worth a search.

use std::sync::Arc;

use crate::text::scan::ByteSet;

/// Stands for an East Asian character or, from [`WIDE`] on, for another character with one of its neighbours.
#[derive(Clone, Copy, Debug)]
struct Key(usize);

const WIDE: usize = 2 << 16;
/// The others are hashed. A language has a few thousand, so about one new pair in 200 passes for a known one.
const PAIRS: usize = (1 << 19) + 512;
const WORDS: usize = (WIDE + PAIRS) / 64;

/// The first thing in a text that is not familiar.
#[derive(Clone, Copy, Debug)]
pub struct Novelty {
    /// Where the character that shows it starts.
    pub at: usize,
    key: Key,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Familiar {
    known: KeySet,
    /// What led to a search whose outcome was not the expected one. Had it been known, the result would differ.
    decisive: KeySet,
}

impl Familiar {
    pub fn knows(&self, text: &str) -> bool {
        self.novelty(text).is_none()
    }

    pub fn novelty(&self, text: &str) -> Option<Novelty> {
        let words = self.known.words();
        find_key(text, move |Key(key)| words[key / 64] >> (key % 64) & 1 == 0)
    }

    /// Learns a text that is surely sound.
    pub fn learn(&mut self, text: &str) {
        find_key(text, |key| {
            self.known.insert(key);
            false
        });
    }

    pub fn mark_decisive(&mut self, novelty: Novelty) {
        self.decisive.insert(novelty.key);
    }

    /// For lines that were read knowing only `assumed`, though the lines before them had shown `actual`.
    /// Adds what was missed, and says whether the lines would have had the same results with it.
    pub(super) fn catch_up(&mut self, assumed: &Self, actual: &Self) -> bool {
        if assumed.known == actual.known {
            return true;
        }
        let missed = actual.known.words().iter().zip(assumed.known.words()).map(|(actual, assumed)| actual & !assumed);
        let overlap = missed.zip(self.decisive.words()).fold(0, |any, (missed, decisive)| any | missed & decisive);
        if self.known == assumed.known {
            self.known = actual.known.clone();
        } else {
            self.known.words_mut().iter_mut().zip(actual.known.words()).for_each(|(own, actual)| *own |= actual);
        }
        overlap == 0
    }
}

/// A bit for each key. It is shared until it changes, since the filter's threads pass it on after each block.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct KeySet(Option<Arc<[u64; WORDS]>>);

impl KeySet {
    fn words(&self) -> &[u64; WORDS] {
        static EMPTY: [u64; WORDS] = [0; WORDS];
        self.0.as_deref().unwrap_or(&EMPTY)
    }

    fn words_mut(&mut self) -> &mut [u64; WORDS] {
        Arc::make_mut(self.0.get_or_insert_with(|| Arc::new([0; WORDS])))
    }

    fn insert(&mut self, Key(key): Key) {
        let bit = 1 << (key % 64);
        if self.words()[key / 64] & bit == 0 {
            self.words_mut()[key / 64] |= bit;
        }
    }
}

/// Goes through the keys of each character outside ASCII, until one passes the test.
#[inline]
fn find_key(text: &str, mut test: impl FnMut(Key) -> bool) -> Option<Novelty> {
    const LEAD_BYTES: ByteSet = ByteSet::EMPTY.with_range(0xC2, 0xF4);
    let bytes = text.as_bytes();
    LEAD_BYTES.find_map(
        bytes,
        #[inline(always)]
        move |at| {
            let around = match bytes.get(at.wrapping_sub(1)..).and_then(<[u8]>::first_chunk) {
                Some(&around) => around,
                None => padded(bytes, at),
            };
            keys(around).into_iter().find(|&key| test(key)).map(|key| Novelty { at, key })
        },
    )
}

/// The byte before `at` and the four from there on, with spaces beyond the ends.
#[cold]
fn padded(bytes: &[u8], at: usize) -> [u8; 5] {
    std::array::from_fn(|index| bytes.get((at + index).wrapping_sub(1)).copied().unwrap_or(b' '))
}

/// The keys of the character that starts at the second of these bytes. One byte of each neighbour
/// tells enough of it, so nothing has to be decoded.
#[inline(always)]
fn keys([before, lead, second, third, fourth]: [u8; 5]) -> [Key; 2] {
    let with_neighbours = |character: [u8; 4], after: u8| {
        // The pairs of one character lie together, which keeps those of a language in the processor's cache.
        let row = u32::from_le_bytes(character).wrapping_mul(0x9E37_79B9) as usize >> 13;
        let pair = |side: usize, neighbour: u8| Key(WIDE + row + side + usize::from(CLASSES[usize::from(neighbour)]));
        [pair(0, before), pair(256, after)]
    };
    match lead {
        ..0xE0 => with_neighbours([lead, second, 0, 0], third),
        // East Asian scripts have too many pairs for those to become familiar. Only one beside a Latin
        // letter is told apart, since `très` becomes `tr猫s` in GBK.
        0xE3..0xF0 => {
            let alone =
                Key(usize::from(lead & 0x0F) << 12 | usize::from(second & 0x3F) << 6 | usize::from(third & 0x3F));
            let is_in_word = before.is_ascii_alphabetic() | fourth.is_ascii_alphabetic();
            [alone, Key(alone.0 + usize::from(is_in_word) * WIDE / 2)]
        }
        _ => with_neighbours([lead, second, third, 0], fourth),
    }
}

/// What each byte counts as beside a character. As in the model, all ASCII but letters is a space.
static CLASSES: [u8; 256] = {
    let mut classes = [b' '; 256];
    let mut byte = u8::MAX;
    while byte > 0 {
        if byte.is_ascii_alphabetic() || !byte.is_ascii() {
            classes[byte as usize] = byte;
        }
        byte -= 1;
    }
    classes
};
