//! Weighs a reading that the lattice found against the ways in which it could be chance.

use super::Codepage::{self, Cp949, Utf8, Windows1252};
use super::lattice::Path;
use super::suspicion::is_letter;
use crate::charset::model::Bits;
use crate::repair::Step;
use crate::repair::glyph::Glyph;

/// For a reading that gives back no character for certain.
const NOTHING_CERTAIN: Bits = 3.0;
/// For changing a single letter of a line with sound signs, which the same mistake would have broken.
const LONE_AMONG_SIGNS: Bits = 32.0;
/// For making one character of two, which may be a face or a formula, by a rare mistake.
const LONE_CHARACTER: Bits = 6.0;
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
/// The same for a row of signs such as `¼½¾` or `×÷±¬`, and the cost of each sign.
const LIST_OF_SIGNS: (Bits, Bits) = (6.0, 7.0);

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

/// Judges a path that is `saving` bits cheaper than the text as it stands.
pub(super) fn weigh(
    path: Path,
    (written, read): (Codepage, Codepage),
    step: Step,
    saving: Bits,
    prior: Bits,
) -> Option<Rereading> {
    let Path { glyphs, mut certain, certain_bits, certain_bytes, lost, has_more_than_signs, spared, hope, .. } = path;
    let changed = certain.len() + lost;
    // The East Asian charsets all have the same signs, in different orders.
    let swaps_signs =
        written != Utf8 && read.is_double_byte() && !certain.iter().any(|&character| is_letter(character));
    if changed == 0 || swaps_signs {
        return None;
    }

    let doubt = if written == read { 0.0 } else { doubt(written, read, &certain, lost, &spared) };
    certain.sort();
    certain.dedup();
    let distinct_share = (certain.len() + lost) as Bits / changed as Bits;
    let (noise, noise_per_byte) = match written {
        // Making `pàypal.com` of a forged name would hide the very letter that matters.
        _ if !path.has_more_than_lookalikes => (0.0, 0.0),
        // Two signs, as in `3×£5`, are too few to tell.
        _ if !has_more_than_signs && certain.len() < 2 => (0.0, 0.0),
        _ if !has_more_than_signs => LIST_OF_SIGNS,
        Utf8 | Windows1252 => (NOISE, 10.0),
        _ if written.is_double_byte() => (NOISE, 9.0),
        _ => (NOISE, 7.0),
    };
    let is_convincing = spared.is_empty()
        && match written {
            Utf8 if lost == 0 => certain_bytes >= 6 || (read == Windows1252 && saving - prior > 16.0),
            _ => certain_bytes >= 6 && certain_bits < FLUENT * certain_bytes as Bits,
        };
    Some(Rereading {
        is_convincing,
        glyphs,
        step,
        gain: saving - hope - prior - doubt,
        hope: if spared.len() > changed { 0.0 } else { hope },
        confidence: (saving - hope) * distinct_share - prior - doubt,
        fluency: noise + noise_per_byte * certain_bytes as Bits - certain_bits - prior,
    })
}

/// What it costs to believe a reading of a shape that sound text often gives by chance.
fn doubt(written: Codepage, read: Codepage, certain: &[char], lost: usize, spared: &[char]) -> Bits {
    let is_sign = |character: &char| !character.is_alphabetic() && !character.is_whitespace();
    let is_two_bytes = |character: &char| matches!(character, '\u{250}'..='\u{7FF}');
    let is_mostly_lost = lost > certain.len();
    match certain {
        ['À'..='\u{7FF}'] if !spared.is_empty() && spared.iter().all(is_sign) => LONE_AMONG_SIGNS,
        ['\u{250}'..=char::MAX] if read.is_double_byte() && lost == 0 => LONE_IDEOGRAPH,
        _ if (written != Utf8 || is_mostly_lost) && !spared.is_empty() => PARTIAL,
        // Only of CP949 is it common to find UTF-8 with so little left.
        _ if is_mostly_lost && read.is_double_byte() && read != Cp949 => PARTIAL,
        [] => NOTHING_CERTAIN,
        [only] if read != Windows1252 && (is_sign(only) || written.is_double_byte()) => LONE_CHARACTER,
        _ if read.is_double_byte() && written == Utf8 && certain.iter().all(is_two_bytes) => PAIRS_FOR_PAIRS,
        _ => 0.0,
    }
}
