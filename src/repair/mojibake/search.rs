//! Tries each pair of charsets on a text, and weighs the evidence for it.

use std::ops::{ControlFlow, Range};

use super::Codepage::{self, *};
use super::lattice::{Lattice, Path};
use super::stream::{self, Slot, View, is_placeholder};
use super::suspicion::{Oddness, SUSPICIOUS, bits_in_context, is_letter};
use crate::charset::model::{BOUNDARY, Bits, Model};
use crate::repair::Step;
use crate::repair::glyph::Glyph;

/// The cost of supposing that text was read in a charset, and that it was written in one.
#[rustfmt::skip]
const READERS: [(Codepage, Bits); 15] = [
    (Windows1252, 7.0), (Cp949, 10.0), (Gbk, 11.0), (ShiftJis, 11.0), (Windows1251, 11.0), (Cp437, 11.0),
    (Windows1250, 12.0), (Big5, 12.0), (EucJp, 14.0), (Cp866, 14.0), (Utf8, 15.0), (Koi8R, 15.0), (MacRoman, 17.0),
    (Latin2, 16.0), (Windows1257, 16.0),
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
/// For a reading that gives back no character for certain.
const NOTHING_CERTAIN: Bits = 3.0;
/// For changing a single letter of a line with sound signs, which the same mistake would have broken.
const LONE_AMONG_SIGNS: Bits = 32.0;
/// For turning a pair of signs, which may be a face or a formula, into another sign.
const LONE_SIGN: Bits = 6.0;
/// For changing a single ideograph or syllable, which may be a rare word.
const LONE_IDEOGRAPH: Bits = 10.0;
/// For ideographs that give two-byte UTF-8, as many do by chance.
const PAIRS_FOR_PAIRS: Bits = 6.0;
/// For a legacy charset, or mostly lost UTF-8, that explains only a part of what the decoder could have written.
const PARTIAL: Bits = 10.0;
/// Changing sound text is worse than leaving broken text, so a close call changes nothing.
const MARGIN: Bits = 2.0;
/// The cost of supposing that a text is no language at all, as a list of letters or a key is.
const NOISE: Bits = 22.0;

/// Text that costs less than this much a byte is hardly ever a wrong reading.
const FLUENT: Bits = 4.6;

/// A text with one mistake undone.
pub(in crate::repair) struct Rereading {
    pub glyphs: Vec<Glyph>,
    pub step: Step,
    /// How many bits likelier this is than the text as it stood.
    pub gain: Bits,
    /// What it would gain beyond that, if what it gives turned out to be mojibake too.
    pub hope: Bits,
    /// The gain when a character that recurs is counted once, as it is no new evidence.
    pub confidence: Bits,
    /// How many bits likelier this is than noise.
    pub fluency: Bits,
    /// Whether it explains so much so well that no other mistake need be tried.
    pub is_convincing: bool,
}

impl Rereading {
    /// Whether it is to be believed, with no further mistake under it.
    pub fn stands_alone(&self) -> bool {
        self.confidence > MARGIN && self.fluency > 0.0
    }
}

/// Tries the mistakes, commonest first, and hands `found` each that gains more than `least` bits.
pub(super) fn search(model: &Model, whole: &[Glyph], least: Bits, mut found: impl FnMut(Rereading) -> ControlFlow<()>) {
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
        let legacy_slots = std::cell::LazyCell::new(|| stream::slots(text, read, View::Legacy));
        for (written, written_cost) in WRITERS {
            let prior = match written == read {
                false => read_cost + written_cost,
                true if exact_reader(read, text) == Latin1 => CONTROLS_FOR_PUNCTUATION,
                true => continue,
            };
            if prior > RAREST.min(oddness + SLACK - least) {
                continue;
            }
            let utf8_slots = (written == Utf8).then(|| utf8_slots(&mut lattice, text, read));
            let slots = utf8_slots.as_ref().unwrap_or_else(|| &legacy_slots);
            let saving = given_cost - lattice.solve(slots, written, read);
            if saving - prior <= least {
                continue;
            }
            let step = Step::Misread { written, read: exact_reader(read, text) };
            let Some(mut reading) = weigh(lattice.path(slots, written, step), (written, read), step, saving, prior)
            else {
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

/// The bytes of `text`, with placeholders seen in the way that makes the better UTF-8.
fn utf8_slots(lattice: &mut Lattice, text: &[Glyph], read: Codepage) -> Vec<Slot> {
    let bytes = stream::slots(text, read, View::LostBytes);
    let placeholder =
        text.iter().map(|glyph| glyph.character).filter(|&character| is_placeholder(character, read)).max();
    if placeholder.is_none() || !read.is_double_byte() {
        return bytes;
    }
    let pairs = stream::slots(text, read, View::LostPairs);
    let doubt = if placeholder == Some('?') { QUESTION_MARK_A_BYTE } else { 0.0 };
    if lattice.solve(&bytes, Utf8, read) + doubt < lattice.solve(&pairs, Utf8, read) { bytes } else { pairs }
}

/// Judges a path that is `saving` bits cheaper than the text as it stands.
fn weigh(
    path: Path,
    (written, read): (Codepage, Codepage),
    step: Step,
    saving: Bits,
    prior: Bits,
) -> Option<Rereading> {
    let Path { glyphs, mut certain, certain_bits, certain_bytes, lost, spared, hope } = path;
    let changed = certain.len() + lost;
    // The East Asian charsets all have the same signs, in different orders.
    let swaps_signs =
        written != Utf8 && read.is_double_byte() && !certain.iter().any(|&character| is_letter(character));
    if changed == 0 || swaps_signs {
        return None;
    }
    let is_sign = |character: &char| !character.is_alphabetic();
    let doubt = match certain[..] {
        _ if written == read => 0.0,
        // Only of CP949 is it common to find UTF-8 with so little left.
_ if lost > certain.len() && read.is_double_byte() && read != Cp949 => PARTIAL,
[] if spared.is_empty() => NOTHING_CERTAIN,
        ['À'..='\u{7FF}'] if !spared.is_empty() && spared.iter().all(is_sign) => LONE_AMONG_SIGNS,
        ['\u{250}'..=char::MAX] if read.is_double_byte() && lost == 0 => LONE_IDEOGRAPH,
        [only] if is_sign(&only) && !only.is_whitespace() && read != Windows1252 => LONE_SIGN,
        _ if (written != Utf8 || lost > certain.len()) && !spared.is_empty() => PARTIAL,
        _ if read.is_double_byte() && written == Utf8 && certain.iter().all(|c| matches!(c, '\u{250}'..='\u{7FF}')) => {
            PAIRS_FOR_PAIRS
        }
        _ => 0.0,
    };
    certain.sort_unstable();
    certain.dedup();
    let distinct_share = (certain.len() + lost) as Bits / changed as Bits;
    let noise_per_byte = match written {
        Utf8 | Windows1252 => 10.0,
        _ if written.is_double_byte() => 9.0,
        _ => 7.0,
    };
    let is_convincing = spared.is_empty()
        && match written {
            // Bytes lost in one charset may have been lost in another.
            Utf8 if lost > 0 => certain_bytes >= 6 && certain_bits < FLUENT * certain_bytes as Bits,
            Utf8 => certain_bytes >= 6 || (read == Windows1252 && saving - prior > 16.0),
            _ => certain_bytes >= 6 && certain_bits < FLUENT * certain_bytes as Bits,
        };
    Some(Rereading {
        is_convincing,
        glyphs,
        step,
        gain: saving - hope - prior - doubt,
        hope,
        confidence: (saving - hope) * distinct_share - prior - doubt,
        fluency: NOISE + noise_per_byte * certain_bytes as Bits - certain_bits - prior,
    })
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
