//! Tries each pair of charsets on a text.

use std::ops::{ControlFlow, Range};

use super::Codepage::{self, *};
use super::evidence::{Rereading, weigh};
use super::lattice::Lattice;
use super::stream::{self, Slot, View, is_placeholder};
use super::suspicion::{Oddness, SUSPICIOUS, bits_in_context};
use crate::charset::model::{BOUNDARY, Bits, Model};
use crate::repair::Step;
use crate::repair::glyph::{Glyph, LOST};
use crate::repair::hangul::is_syllable;

/// The cost of supposing that text was read in a charset, and that it was written in one.
#[rustfmt::skip]
const READERS: [(Codepage, Bits); 15] = [
    (Windows1252, 7.0), (Cp949, 10.0), (Gbk, 11.0), (ShiftJis, 11.0), (Windows1251, 11.0), (Cp437, 11.0),
    (Windows1250, 12.0), (Big5, 12.0), (EucJp, 13.5), (Cp866, 14.0), (Utf8, 15.0), (Koi8R, 15.0), (MacRoman, 17.0),
    (Latin2, 18.0), (Windows1257, 16.0),
];
#[rustfmt::skip]
const WRITERS: [(Codepage, Bits); 17] = [
    (Utf8, 0.0), (Cp949, 3.0), (ShiftJis, 6.0), (Windows1251, 7.0), (Gbk, 6.0), (Big5, 7.0), (EucJp, 7.0),
    (Windows1252, 6.0), (Koi8R, 13.0), (Cp866, 13.0), (Windows1250, 16.0), (Windows1253, 16.0), (Windows1254, 16.0),
    (Windows1255, 16.0), (Windows1256, 16.0), (Windows874, 16.0), (Cp437, 17.0),
];
/// Pairs that cost more than this are not tried.
const RAREST: Bits = 24.0;
/// The cost of supposing that windows-1252 was read as Latin-1, whose controls no sound text has.
const CONTROLS_FOR_PUNCTUATION: Bits = 4.0;
/// A mistake is tried on a text whose oddness falls short of the mistake's cost by at most this.
const SLACK: Bits = 12.0;
/// For a decoder that writes `?` for each byte, which is rare.
const QUESTION_MARK_A_BYTE: Bits = 8.0;

/// U+FFFD shows that a decoder did fail, so UTF-8 read as CP949 costs this much less if it gives a
/// syllable back. A name has too few syllables to pay the whole cost.
const PROVEN_FAILURE: Bits = 8.0;

/// Tries the mistakes, commonest first, and hands `found` each that gains more than `least` bits.
pub(super) fn search(model: &Model, whole: &[Glyph], least: Bits, mut found: impl FnMut(Rereading) -> ControlFlow<()>) {
    let Some(range) = beyond_ascii(whole) else { return };
    let text = &whole[range.clone()];
    let characters = || text.iter().map(|glyph| glyph.character);
    let pairs = [BOUNDARY].into_iter().chain(characters()).zip(characters().chain([BOUNDARY]));
    let given: Vec<Bits> = pairs.map(|(previous, next)| bits_in_context(model, previous, next)).collect();
    let given_cost: Bits = given.iter().sum();
    let has_loss = characters().any(|character| character == LOST);
    let mut lattice = Lattice::new(model, text, &given);
    for (read, read_cost) in READERS {
        let oddness = oddness(text, &given, read);
        if oddness < SUSPICIOUS {
            continue;
        }
        let legacy_slots = std::cell::LazyCell::new(|| stream::slots(text, read, View::Legacy));
        for (written, written_cost) in WRITERS {
            let prior = match written == read {
                false => read_cost + written_cost,
                true if exact_reader(read, text) == Latin1 => CONTROLS_FOR_PUNCTUATION,
                true => continue,
            };
            let rebate = if has_loss && (written, read) == (Utf8, Cp949) { PROVEN_FAILURE } else { 0.0 };
            if prior - rebate > RAREST.min(oddness + SLACK - least) {
                continue;
            }
            let utf8 = (written == Utf8).then(|| solve_as_utf8(&mut lattice, text, read));
            let (slots, cost) = match &utf8 {
                Some((slots, cost)) => (slots, *cost),
                None => (&*legacy_slots, lattice.solve(&legacy_slots, written, read)),
            };
            let saving = given_cost - cost;
            if saving - prior + rebate <= least {
                continue;
            }
            let step = Step::Misread { written, read: exact_reader(read, text) };
            let path = lattice.path(slots, written, step);
            let prior = if path.certain.iter().copied().any(is_syllable) { prior - rebate } else { prior };
            let Some(mut reading) = weigh(path, (written, read), step, saving, prior) else {
                continue;
            };
            if reading.confidence + reading.hope > least {
                reading.glyphs = [&whole[..range.start], &reading.glyphs, &whole[range.end..]].concat();
                if found(reading).is_break() {
                    return;
                }
            }
        }
    }
}

/// Solves for UTF-8 with placeholders seen in the cheaper way, and gives those bytes and their cost.
fn solve_as_utf8(lattice: &mut Lattice, text: &[Glyph], read: Codepage) -> (Vec<Slot>, Bits) {
    let mut solve = |view| {
        let slots = stream::slots(text, read, view);
        let cost = lattice.solve(&slots, Utf8, read);
        (slots, cost)
    };
    let bytes = solve(View::LostBytes);
    let placeholders = text.iter().map(|glyph| glyph.character).filter(|&character| is_placeholder(character, read));
    let doubt = match placeholders.max() {
        Some('?') if read.is_double_byte() => QUESTION_MARK_A_BYTE,
        Some(_) if read.is_double_byte() => 0.0,
        _ => return bytes,
    };
    let pairs = solve(View::LostPairs);
    // The lattice must be left holding the path that won.
    if bytes.1 + doubt < pairs.1 { solve(View::LostBytes) } else { pairs }
}

/// The part of a text that a wrong charset can have touched, with its neighbours.
fn beyond_ascii(text: &[Glyph]) -> Option<Range<usize>> {
    let is_beyond = |glyph: &Glyph| !glyph.character.is_ascii();
    let (first, last) = (text.iter().position(is_beyond)?, text.iter().rposition(is_beyond)?);
    let is_plain = |glyph: &Glyph| !matches!(glyph.character, '?' | '_' | ' ');
    let start = text[..first].iter().rposition(is_plain).unwrap_or(0);
    let end = text[last + 1..].iter().position(is_plain).map_or(text.len(), |plain| last + plain + 3);
    Some(start..end.min(text.len()))
}

/// The oddness of the stretches that `reader` can have written.
fn oddness(text: &[Glyph], given: &[Bits], reader: Codepage) -> Bits {
    let (table, mut oddness) = (reader.table(), Oddness::default());
    let mut is_inside = false;
    for (character, &bits) in text.iter().map(|glyph| glyph.character).chain([BOUNDARY]).zip(given) {
        if !character.is_ascii() {
            is_inside = table.code(character).is_some() || (is_inside && is_placeholder(character, reader));
        }
        if is_inside { oddness.add(character, bits) } else { oddness.interrupt() }
    }
    oddness.peak
}

/// Latin-1 has controls where windows-1252 has punctuation.
fn exact_reader(read: Codepage, text: &[Glyph]) -> Codepage {
    let is_latin1 = |glyph: &Glyph| {
        u8::try_from(glyph.character).is_ok_and(|byte| read.table().single(byte) != Some(glyph.character))
    };
    if read == Windows1252 && text.iter().any(is_latin1) { Latin1 } else { read }
}
