//! The one scorer: how surprising a text is. `generate.py` builds its table, and `LICENSE` credits the sources.
//!
//! The table has two parts. The pooled part gives the cost of a character after the one before it
//! over some forty languages at once, which is quick enough to search with. The other part has a
//! model of each language, and judges whole texts.

mod families;
mod spelling;
mod table;

use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use encoding_rs::{EUC_JP, EUC_KR, Encoding, SHIFT_JIS, UTF_8};
pub(crate) use spelling::Region;
use spelling::Speller;
use table::{SLOTS, Table};

/// Surprise, as the negative binary logarithm of a probability. Likelier text costs fewer bits.
pub(crate) type Bits = f32;

/// What stands before and after a text.
pub(crate) const BOUNDARY: char = ' ';

/// ASCII punctuation is scored as a space and this much more, since in logs, paths and tables any
/// of it may stand between two words.
const PUNCTUATION: Bits = 5.0;

/// The most that a sign or a loose jamo costs after itself, as in `ㅋㅋㅋ` or `───`.
const REPETITION: Bits = 6.0;

/// How many pairs of characters the cache has room for.
const CACHED: usize = 1 << 16;

pub struct Model {
    file: &'static [u8],
    /// Most runs of the command line never score anything, so the file is read on first use.
    loaded: OnceLock<Loaded>,
}

struct Loaded {
    table: Table,
    /// Texts repeat their pairs, and a look-up searches among thousands. Each entry packs the two
    /// characters into the high bits and their cost into the low 16.
    recent: Box<[AtomicU64]>,
}

impl Model {
    pub const fn new(file: &'static [u8]) -> Self {
        Self { file, loaded: OnceLock::new() }
    }

    #[inline]
    fn loaded(&self) -> &Loaded {
        self.loaded.get_or_init(|| Loaded {
            table: Table::read(self.file).expect("the table is of the same build as the code"),
            recent: (0..CACHED).map(|_| AtomicU64::new(0)).collect(),
        })
    }

    fn table(&self) -> &Table {
        &self.loaded().table
    }

    /// The cost of `next` after `previous`.
    #[inline]
    pub fn bits(&self, previous: char, next: char) -> Bits {
        let pair = 1 << 42 | u64::from(previous) << 21 | u64::from(next);
        let recent = &self.loaded().recent[(pair.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 48) as usize];
        let mut entry = recent.load(Relaxed);
        if entry >> 16 != pair {
            entry = pair << 16 | (4.0 * self.look_up(previous, next)) as u64;
            recent.store(entry, Relaxed);
        }
        Bits::from(entry as u16) / 4.0
    }

    fn look_up(&self, previous: char, next: char) -> Bits {
        let unlisted = || {
            let backoff = self.table().backoff[usize::from(self.rank(slot(previous)))];
            Bits::from(backoff) / 4.0 + self.bits_by_group(previous, next)
        };
        let bits = self.listed_bits(previous, next).unwrap_or_else(unlisted);
        let is_repeated_sign = next == previous && (!next.is_alphabetic() || matches!(next, 'ㄱ'..='ㅣ'));
        if is_repeated_sign && surcharge(next) == 0.0 { bits.min(REPETITION) } else { bits + surcharge(next) }
    }

    /// The cost of a pair that is common enough to have an entry of its own.
    fn listed_bits(&self, previous: char, next: char) -> Option<Bits> {
        let pair = self.table().pairs.position(self.rank(slot(previous)).into(), self.rank(slot(next)))?;
        Some(Bits::from(self.table().pair_costs[pair]) / 4.0)
    }

    /// The cost of each character after two others, which in Korean is more telling than one.
    pub fn bits_after(&self, first: char, second: char) -> impl Fn(char) -> Bits {
        let context = self.table().contexts.position(self.rank(slot(first)).into(), self.rank(slot(second)));
        let correction = move |third: usize| {
            let triple = self.table().triples.position(context?, self.rank(third))?;
            Some(Bits::from(self.table().corrections[triple].cast_signed()) / 4.0)
        };
        // No character has slot 0, which stands for all that are not listed.
        let unlisted = correction(0).unwrap_or(0.0);
        move |next| self.bits(second, next) + correction(slot(next)).unwrap_or(unlisted)
    }

    fn rank(&self, slot: usize) -> u16 {
        self.table().ranks[slot]
    }

    /// A rough and quick [`bits`](Self::bits) that knows only what kind of character came before.
    pub fn bits_by_group(&self, previous: char, next: char) -> Bits {
        let first = slot(previous);
        let second = slot(next);
        let Table { group_count, groups, in_group, transitions, .. } = self.table();
        let transition = usize::from(groups[first]) * group_count + usize::from(groups[second]);
        (Bits::from(transitions[transition]) + Bits::from(in_group[second])) / 4.0
    }

    /// The cost of a whole text in the languages that suit it best, from boundary to boundary.
    pub fn text_bits(&self, text: &str) -> Bits {
        self.bits_in_region(text.chars(), Region::ANY)
    }

    /// [`text_bits`](Self::text_bits) for a text that is supposed to come from a charset of `region`.
    pub fn bits_in_region(&self, text: impl Iterator<Item = char>, region: Region) -> Bits {
        let mut speller = Speller::new(self, region);
        text.chain([BOUNDARY]).for_each(|character| speller.push(character));
        speller.bits()
    }

    /// The cost of a whole text by the pooled table alone.
    pub fn pooled_bits(&self, text: impl Iterator<Item = char>) -> Bits {
        let mut previous = BOUNDARY;
        text.chain([BOUNDARY]).map(|next| self.bits(std::mem::replace(&mut previous, next), next)).sum()
    }
}

/// What a character costs beyond the space that it is scored as.
fn surcharge(character: char) -> Bits {
    match character {
        _ if character.is_ascii_punctuation() => PUNCTUATION,
        '\0'..='\x08' | '\x0E'..='\x1F' | '\x7F' => 2.0 * PUNCTUATION,
        _ => 0.0,
    }
}

fn slot(character: char) -> usize {
    match character {
        '\u{1_0000}'.. => 0xD800 + ((character as usize - SLOTS) >> 9),
        '\u{80}'.. | 'A'..='Z' | 'a'..='z' => character as usize,
        '0'..='9' => '0' as usize,
        _ => BOUNDARY as usize,
    }
}

/// What `character` costs beyond its own cost when it is written in `encoding`. The East Asian
/// charsets have room for each other's scripts and for Cyrillic, but are seldom used for them.
pub(crate) fn foreign_bits(encoding: &'static Encoding, character: char) -> Bits {
    let is_japanese = encoding == SHIFT_JIS || encoding == EUC_JP;
    match character {
        _ if encoding.is_single_byte() || encoding == UTF_8 => 0.0,
        'À'..='ʯ' if !matches!(character, '×' | '÷') => 10.0,
        'Α'..='ӿ' => 10.0,
        'ぁ'..='ヺ' if !is_japanese => 6.0,
        '㐀'..='鿿' if encoding == EUC_KR => 3.0,
        '\u{2_0000}'.. => 6.0,
        _ => 0.0,
    }
}

/// Turns the costs of rival readings into likelihoods that add up to 1.
pub(crate) fn likelihoods(costs: &[Bits]) -> impl Iterator<Item = f32> {
    let least = costs.iter().copied().fold(Bits::INFINITY, Bits::min);
    let odds = costs.iter().map(move |cost| (least - cost).exp2());
    let total: f32 = odds.clone().sum();
    odds.map(move |odds| odds / total)
}
