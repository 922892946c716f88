//! Undoes wrong charsets. Each pair of charsets is a hypothesis with a cost of its own, and one is
//! believed when the text that it gives back is cheaper than the text as it stands by more than that.

mod codepage;
mod guess;
mod lattice;
mod moves;
mod stream;
mod suspicion;

use Codepage::*;
pub use codepage::Codepage;
pub(super) use guess::{Gap, alternatives, fill_gaps};
use lattice::{Lattice, Path};
use stream::{Hole, is_placeholder};
pub(super) use suspicion::is_suspicious;
use suspicion::{Oddness, SUSPICIOUS, bits_in_context};

use super::Step;
use super::glyph::Glyph;
use crate::charset::model::{BOUNDARY, Bits, Model};

/// The cost of supposing that text was read in a charset, and that it was written in one.
#[rustfmt::skip]
const READERS: [(Codepage, Bits); 15] = [
    (Windows1252, 7.0), (Cp949, 10.0), (Gbk, 11.0), (ShiftJis, 11.0), (Windows1251, 11.0), (Cp437, 11.0),
    (Windows1250, 12.0), (Big5, 12.0), (EucJp, 12.0), (MacRoman, 14.0), (Cp866, 14.0), (Utf8, 15.0), (Koi8R, 15.0),
    (Latin2, 16.0), (Windows1257, 16.0),
];
#[rustfmt::skip]
const WRITERS: [(Codepage, Bits); 17] = [
    (Utf8, 0.0), (Cp949, 5.0), (Gbk, 7.0), (ShiftJis, 7.0), (Windows1251, 7.0), (Big5, 8.0), (EucJp, 8.0),
    (Windows1252, 8.0), (Koi8R, 13.0), (Cp866, 13.0), (Windows1250, 16.0), (Windows1253, 16.0), (Windows1254, 16.0),
    (Windows1255, 16.0), (Windows1256, 16.0), (Windows874, 16.0), (Cp437, 17.0),
];
/// Pairs that cost more than this are not tried.
const RAREST: Bits = 24.0;
/// A mistake is tried on a text whose oddness falls short of the mistake's cost by at most this.
const SLACK: Bits = 11.0;
/// For a reading that gives back no character for certain.
const NOTHING_CERTAIN: Bits = 3.0;
/// The cost of supposing that a text is no language at all, as a list of symbols or a key is.
const NOISE: Bits = 22.0;
/// A reading that beats noise by this much, and leaves nothing odd, ends the search.
const CONVINCING: Bits = 30.0;
const MAX_LAYERS: usize = 3;

/// A text with one mistake undone.
pub(super) struct Rereading {
    pub glyphs: Vec<Glyph>,
    pub step: Step,
    /// How many bits likelier this is than the text as it stood.
    pub gain: Bits,
    /// How many bits likelier this is than noise.
    fluency: Bits,
}

/// The text after each layer of mistakes is undone, outermost first; none if the text is sound.
pub(super) fn undo(model: &Model, text: &[Glyph]) -> Vec<Rereading> {
    best_layers(model, text, MAX_LAYERS)
}

fn best_layers(model: &Model, text: &[Glyph], depth: usize) -> Vec<Rereading> {
    let characters = |glyphs| <[Glyph]>::iter(glyphs).map(|glyph: &Glyph| glyph.character);
    if depth == 0 || !is_suspicious(model, characters(text)) {
        return Vec::new();
    }
    // Valid UTF-8 is seldom chance, so it is followed up even when what it gives is no better yet.
    let (mut best_utf8, mut best_legacy) = (None::<Rereading>, None::<Rereading>);
    let mut is_settled = false;
    search(model, text, 0.0, |found| {
        let is_utf8 = matches!(found.step, Step::Misread { written: Utf8, .. });
        is_settled =
            found.fluency > CONVINCING && !is_suspicious(model, found.glyphs.iter().map(|glyph| glyph.character));
        let best = if is_utf8 { &mut best_utf8 } else { &mut best_legacy };
        if found.fluency > 0.0 && best.as_ref().is_none_or(|best| found.gain > best.gain) {
            *best = Some(found);
        }
        is_settled
    });
    let with_deeper = |first: Rereading| {
        let mut layers = best_layers(model, &first.glyphs, depth - 1);
        layers.insert(0, first);
        layers
    };
    let gain = |layers: &[Rereading]| layers.iter().map(|layer| layer.gain).sum::<Bits>();
    let plans = [best_legacy, best_utf8].into_iter().flatten().map(with_deeper);
    plans.max_by(|a, b| gain(a).total_cmp(&gain(b))).unwrap_or_default()
}

/// Every single mistake whose undoing gains more than `least` bits, best first.
pub(super) fn candidates(model: &Model, text: &[Glyph], least: Bits) -> Vec<Rereading> {
    let mut all = Vec::new();
    search(model, text, least, |found| {
        all.push(found);
        false
    });
    all.sort_by(|a, b| b.gain.total_cmp(&a.gain));
    all
}

/// Tries the mistakes, commonest first, and hands `found` each that gains more than `least` bits,
/// until it returns true.
fn search(model: &Model, whole: &[Glyph], least: Bits, mut found: impl FnMut(Rereading) -> bool) {
    let Some(range) = beyond_ascii(whole) else { return };
    let text = &whole[range.clone()];
    let characters = || text.iter().map(|glyph| glyph.character);
    let pairs = [BOUNDARY].into_iter().chain(characters()).zip(characters().chain([BOUNDARY]));
    let given: Vec<Bits> = pairs.map(|(previous, next)| bits_in_context(model, previous, next)).collect();
    let given_cost: Bits = given.iter().sum();
    let mut lattice = Lattice::new(model, text, &given);
    for (read, read_cost) in READERS {
        let oddness = oddness(text, &given, read);
        if oddness < SUSPICIOUS {
            continue;
        }
        let has_holes = read.is_double_byte() && characters().any(|character| is_placeholder(character, read));
        for &hole in if has_holes { &[Hole::Pair, Hole::Byte][..] } else { &[Hole::Byte] } {
            let slots = stream::slots(text, read, hole);
            for (written, written_cost) in WRITERS {
                let prior = read_cost + written_cost;
                // The table of windows-1252 serves Latin-1 too, which is a mistake of its own.
                let is_mistake = written != read || (read == Windows1252 && characters().any(char::is_control));
                if !is_mistake || prior > RAREST.min(oddness + SLACK - least) {
                    continue;
                }
                let gain = given_cost - lattice.solve(&slots, written, read) - prior;
                if gain <= least {
                    continue;
                }
                let step = Step::Misread { written, read: exact_reader(read, text) };
                let Path { mut glyphs, new_bits, known_bytes } = lattice.path(&slots, step);
                let gain = if known_bytes == 0 { gain - NOTHING_CERTAIN } else { gain };
                if gain <= least || glyphs == text {
                    continue;
                }
                let noise_per_byte = if written == Utf8 { 11.0 } else { 9.0 };
                let fluency = NOISE + noise_per_byte * known_bytes as Bits - new_bits - prior;
                glyphs = [&whole[..range.start], &glyphs, &whole[range.end..]].concat();
                if found(Rereading { glyphs, step, gain, fluency }) {
                    return;
                }
            }
        }
    }
}

/// The part of a text that a wrong charset can have touched, with its neighbours.
fn beyond_ascii(text: &[Glyph]) -> Option<std::ops::Range<usize>> {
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
