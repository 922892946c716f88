//! What one line or value costs in each charset, whatever the rest of its input says.

use super::candidates::{self, COUNT, Index};
use super::model::{BOUNDARY, Bits, Model, Region, foreign_bits};
use super::{Charset, Decoded, damage};
use crate::text::scan::ByteSet;

/// The cost in each candidate. It is infinite for those that were not weighed.
pub(super) type Costs = [Bits; COUNT];

/// Of equal costs, the first in the table of candidates.
pub(super) fn cheapest(costs: &Costs) -> Index {
    (0..COUNT).min_by(|&a, &b| costs[a].total_cmp(&costs[b])).expect("there are candidates")
}

/// No charset has such a byte as the second of a character.
pub(super) fn ends_word(byte: u8) -> bool {
    byte < b'0'
}

/// The first words that tell charsets apart, which are those with a byte outside ASCII.
pub(super) fn sample(bytes: &[u8]) -> Vec<u8> {
    /// The sample ends with the word that passes this size, and a word that passes twice as much is cut.
    const ENOUGH: usize = 512;
    /// How much of a word's ASCII is kept on each side of other bytes.
    const AROUND: usize = 12;

    let mut sample = Vec::new();
    for word in bytes.split(|&byte| ends_word(byte)).filter(|word| !word.is_ascii()) {
        if sample.len() >= ENOUGH {
            break;
        }
        if !sample.is_empty() {
            sample.push(b' ');
        }
        let is_near = |&at: &usize| !word[at.saturating_sub(AROUND)..word.len().min(at + AROUND + 1)].is_ascii();
        sample.extend((0..word.len()).filter(is_near).map(|at| word[at]).take(2 * ENOUGH));
    }
    sample
}

/// Weighs a sample in some candidates. Those that are `expected` get the benefit of every doubt: a
/// lost byte is looked for, and the quick table does not rule them out.
pub(super) fn weigh(
    model: &Model,
    sample: &[u8],
    among: impl Iterator<Item = Index>,
    is_expected: impl Fn(Index) -> bool,
) -> Costs {
    /// A reading is out if the quick table puts it this far, and a quarter, behind the best.
    const HOPELESS: Bits = 24.0;

    let mut decoded = Decoded::default();
    let mut hopeful: Vec<(Index, Bits, Bits, String)> = Vec::new();
    let mut limit = Bits::INFINITY;
    for index in among {
        let charset = candidates::charset(index);
        if is_expected(index) {
            damage::decode(model, charset, sample, &mut decoded);
        } else {
            decoded.clear();
            decoded.append(charset, sample);
        }
        let damage = damage::bits(charset, sample, &decoded);
        let own_limit = if is_expected(index) { Bits::INFINITY } else { limit };
        let rough = damage + pooled_bits_up_to(model, charset, &decoded.text, own_limit - damage);
        if rough < own_limit {
            limit = limit.min(1.25 * rough + HOPELESS);
            hopeful.push((index, rough, damage, decoded.text.clone()));
        }
    }

    let mut costs = [Bits::INFINITY; COUNT];
    for (index, rough, damage, text) in hopeful {
        if rough < limit || is_expected(index) {
            costs[index] = damage + text_bits(model, candidates::charset(index), &text);
        }
    }
    costs
}

/// The characters as they are scored. A fault has its own cost, and otherwise only parts words.
fn scored(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|character| if character == char::REPLACEMENT_CHARACTER { BOUNDARY } else { character })
}

fn text_bits(model: &Model, charset: Charset, text: &str) -> Bits {
    let foreign: Bits = text.chars().map(|character| foreign_bits(charset.kin(), character)).sum();
    let trimmed = text.trim_matches([BOUNDARY, char::REPLACEMENT_CHARACTER]);
    foreign + sign_pair_bits(text) + model.bits_in_region(scored(trimmed), Region::of(charset.kin()))
}

/// The table has seen too few signs to know that two different ones seldom touch, as in `§³`.
/// That is just what a double-byte sign such as `㎡` looks like in a single-byte charset.
fn sign_pair_bits(text: &str) -> Bits {
    const PAIR: Bits = 8.0;
    let is_sign = |character: char| matches!(character, '¡'..='¿');
    let pairs = text.chars().zip(text.chars().skip(1));
    PAIR * pairs.filter(|&(first, second)| is_sign(first) && is_sign(second) && first != second).count() as Bits
}

/// A quicker and rougher cost, which knows only pairs of characters.
pub(super) fn pooled_bits(model: &Model, charset: Charset, text: &str) -> Bits {
    pooled_bits_up_to(model, charset, text, Bits::INFINITY)
}

/// Gives up once the cost has passed `limit`.
fn pooled_bits_up_to(model: &Model, charset: Charset, text: &str, limit: Bits) -> Bits {
    let kin = charset.kin();
    let mut bits = 0.0;
    let mut previous = BOUNDARY;
    for next in scored(text).chain([BOUNDARY]) {
        if bits > limit {
            break;
        }
        bits += model.bits(previous, next) + foreign_bits(kin, next);
        previous = next;
    }
    bits
}

/// How much more the characters outside ASCII cost than real text of their kind does at its worst.
/// It is below zero for nearly all text, and above it for most nonsense.
pub(super) fn strain(model: &Model, text: &str) -> Bits {
    strain_down_to(model, text, Bits::NEG_INFINITY)
}

/// Stops once the strain has fallen below `floor`.
pub(super) fn strain_down_to(model: &Model, text: &str, floor: Bits) -> Bits {
    let Some(first) = ByteSet::NON_ASCII.find(text.as_bytes()) else { return 0.0 };
    let mut strain = 0.0;
    let mut previous = text[..first].chars().next_back().unwrap_or(BOUNDARY);
    for next in text[first..].chars() {
        if strain < floor {
            break;
        }
        if !next.is_ascii() {
            strain += match next {
                char::REPLACEMENT_CHARACTER => 0.0,
                // The alphabets from Greek to Thai, where every letter is outside ASCII.
                '\u{370}'..'\u{1000}' => model.bits(previous, next) - 7.0,
                // Signs, of which the table knows few.
                '\u{2000}'..'\u{2500}' | '\u{25A0}'..'\u{2800}' | '\u{3200}'..'\u{3400}' => {
                    model.bits(previous, next) - 18.0
                }
                '\u{3400}'..'\u{A000}' => model.bits(previous, next) - 14.0,
                _ => model.bits(previous, next) - 12.0,
            };
        }
        previous = if next == char::REPLACEMENT_CHARACTER { BOUNDARY } else { next };
    }
    strain
}
