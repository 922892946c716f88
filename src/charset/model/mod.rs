//! The one scorer: how surprising each character is after the one before it, over some forty
//! languages at once. `generate.py` builds the table, and `LICENSE` credits its sources.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use encoding_rs::{EUC_JP, EUC_KR, Encoding, SHIFT_JIS, UTF_8};

use crate::data::LANGUAGES;

/// Surprise, as the negative binary logarithm of a probability. Likelier text costs fewer bits.
pub(crate) type Bits = f32;

/// What stands before and after a text.
pub(crate) const BOUNDARY: char = ' ';

/// One for each character up to U+FFFF. Beyond it, 512 characters share a surrogate's slot.
const SLOTS: usize = 0x1_0000;

/// ASCII punctuation is scored as a space and this much more, since in logs, paths and tables any
/// of it may stand between two words.
const PUNCTUATION: Bits = 5.0;

/// The most that a sign or a loose jamo costs after itself, as in `ㅋㅋㅋ` or `───`.
const REPETITION: Bits = 6.0;

/// A view of the table, whose costs are in quarters of a bit.
#[derive(Clone, Copy)]
pub(crate) struct Model {
    group_count: usize,
    /// Each slot's script and letter case, or kind of symbol.
    groups: &'static [u8],
    /// Each slot's cost, given its group.
    in_group: &'static [u8],
    /// The cost of following a slot with one that is not among its followers.
    backoff: &'static [u8],
    /// Each group's cost after each group.
    transitions: &'static [u8],
    /// Where each slot's followers start.
    starts: &'static [[u8; 4]],
    /// Sorted within each slot.
    followers: &'static [[u8; 2]],
    follower_costs: &'static [u8],
    /// Three slots of Korean, big-endian and sorted, and a signed correction to the last one's cost.
    triples: &'static [[u8; 7]],
}

impl Model {
    /// `None` while the page has yet to fetch the table.
    pub fn get() -> Option<Self> {
        let mut rest = LANGUAGES.get()?;
        let mut take = |length| rest.split_off(..length);
        let mut count = || Some(u32::from_le_bytes(take(4)?.try_into().ok()?) as usize);
        let (group_count, pair_count, triple_count) = (count()?, count()?, count()?);
        Some(Self {
            group_count,
            groups: take(SLOTS)?,
            in_group: take(SLOTS)?,
            backoff: take(SLOTS)?,
            transitions: take(group_count * group_count)?,
            starts: take(4 * (SLOTS + 1))?.as_chunks().0,
            followers: take(2 * pair_count)?.as_chunks().0,
            follower_costs: take(pair_count)?,
            triples: take(7 * triple_count)?.as_chunks().0,
        })
    }

    /// The cost of `next` after `previous`.
    #[inline]
    pub fn bits(&self, previous: char, next: char) -> Bits {
        // Texts repeat their pairs, and a look-up searches among thousands. An entry is a pair above its cost.
        static RECENT: [AtomicU64; 1 << 16] = [const { AtomicU64::new(0) }; 1 << 16];
        let pair = 1 << 42 | u64::from(previous) << 21 | u64::from(next);
        let recent = &RECENT[(pair.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 48) as usize];
        let mut entry = recent.load(Relaxed);
        if entry >> 16 != pair {
            entry = pair << 16 | (4.0 * self.look_up(previous, next)) as u64;
            recent.store(entry, Relaxed);
        }
        Bits::from(entry as u16) / 4.0
    }

    fn look_up(&self, previous: char, next: char) -> Bits {
        let (first, second) = (slot(previous), slot(next));
        let start_of = |slot: usize| u32::from_le_bytes(self.starts[slot]) as usize;
        let (start, end) = (start_of(first), start_of(first + 1));
        let listed =
            self.followers[start..end].binary_search_by_key(&(second as u16), |&slot| u16::from_le_bytes(slot));
        let bits = match listed {
            Ok(index) => Bits::from(self.follower_costs[start + index]) / 4.0,
            Err(_) => Bits::from(self.backoff[first]) / 4.0 + self.bits_by_group(previous, next),
        };
        match next {
            _ if next.is_ascii_punctuation() => bits + PUNCTUATION,
            '\0'..='\x08' | '\x0E'..='\x1F' | '\x7F' => bits + 2.0 * PUNCTUATION,
            _ if next == previous && (!next.is_alphabetic() || matches!(next, 'ㄱ'..='ㅣ')) => bits.min(REPETITION),
            _ => bits,
        }
    }

    /// The cost of each character after two others, which in Korean is more telling than one.
    pub fn bits_after(&self, first: char, second: char) -> impl Fn(char) -> Bits {
        let key = |character| (slot(character) as u16).to_be_bytes();
        let context = [key(first), key(second)];
        let from = &self.triples[self.triples.partition_point(|triple| triple[..4] < *context.as_flattened())..];
        let listed = &from[..from.partition_point(|triple| triple[..4] == *context.as_flattened())];
        let correction = move |third: [u8; 2]| {
            let index = listed.binary_search_by_key(&third, |triple| [triple[4], triple[5]]).ok()?;
            Some(Bits::from(listed[index][6].cast_signed()) / 4.0)
        };
        let unlisted = correction([0, 0]).unwrap_or(0.0);
        move |next| self.bits(second, next) + correction(key(next)).unwrap_or(unlisted)
    }

    /// A rough and quick [`bits`](Self::bits) that knows only what kind of character came before.
    pub fn bits_by_group(&self, previous: char, next: char) -> Bits {
        let (first, second) = (slot(previous), slot(next));
        let transition = usize::from(self.groups[first]) * self.group_count + usize::from(self.groups[second]);
        (Bits::from(self.transitions[transition]) + Bits::from(self.in_group[second])) / 4.0
    }

    /// The cost of a whole text, from boundary to boundary.
    pub fn text_bits(&self, text: &str) -> Bits {
        let previous = [BOUNDARY].into_iter().chain(text.chars());
        previous.zip(text.chars().chain([BOUNDARY])).map(|(previous, next)| self.bits(previous, next)).sum()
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
