//! What an input has shown of its charsets, which settles a line that is too short to tell.

use super::model::{BOUNDARY, Bits, Model};
use super::{Charset, Misreadings, likeliest};

/// How many bytes of legacy lines decide the usual charset.
const SAMPLE: usize = 2048;
/// A line is read in another charset than the usual one when that saves this much.
const EXCEPTION: Bits = 30.0;
/// The bounds of [`Usual::lead`].
const LEAST_LEAD: Bits = -8.0;
const MOST_LEAD: Bits = 16.0;
/// The cost of each place where UTF-8 is supposed to be damaged.
const DAMAGE: Bits = 10.0;
/// Text that costs less than this for each byte outside ASCII is not tried in other charsets.
const FLUENT: Bits = 6.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Evidence {
    usual: Option<Usual>,
    /// What Repair has found in the text.
    pub misreadings: Misreadings,
}

/// The likeliest charset of the lines that are not UTF-8.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Usual {
    charset: Charset,
    /// Its head start on a line that is valid UTF-8 too. The fewer lines are UTF-8, the greater it is.
    lead: Bits,
}

impl Evidence {
    /// Whether any line so far was not UTF-8.
    pub fn has_legacy(&self) -> bool {
        self.usual.is_some()
    }

    /// Learns the usual charset from the first of these lines that are not UTF-8, if any is.
    pub fn survey<'a>(&mut self, model: &Model, lines: impl Iterator<Item = &'a [u8]>) {
        let mut sample = Vec::new();
        let mut legacy_lines = 0.0;
        let mut utf8_lines = 1.0;
        for line in lines.filter(|line| !line.is_ascii()) {
            if sample.len() >= SAMPLE {
                break;
            } else if is_utf8(model, line) {
                utf8_lines += 1.0;
            } else {
                sample.extend_from_slice(line);
                legacy_lines += 1.0;
            }
        }
        if !sample.is_empty()
            && let Some(charset) = likeliest(model, &sample)
        {
            let lead = 6.0 * Bits::log2(legacy_lines / utf8_lines);
            self.usual = Some(Usual { charset, lead: lead.clamp(LEAST_LEAD, MOST_LEAD) });
        }
    }

    /// The charset of one line.
    pub fn judge(&self, model: &Model, line: &[u8]) -> Charset {
        let Some(Usual { charset: usual, lead }) = self.usual else { return Charset::UTF_8 };
        if line.is_ascii() {
            return Charset::UTF_8;
        }
        let bits = |charset| bits_in(model, charset, line);
        if is_utf8(model, line) {
            // A short legacy line can be valid UTF-8 by chance, as `치킨` in EUC-KR is.
            let is_chance =
                !usual.0.is_single_byte() && usual.decode(line).is_some() && bits(usual) - lead < bits(Charset::UTF_8);
            return if is_chance { usual } else { Charset::UTF_8 };
        }
        if is_fluent(model, usual, line) {
            return usual;
        }
        match likeliest(model, line) {
            Some(own) if bits(own) + EXCEPTION < bits(usual) => own,
            _ => usual,
        }
    }
}

/// Whether a line is UTF-8, though perhaps with a character cut or a byte damaged.
fn is_utf8(model: &Model, line: &[u8]) -> bool {
    let mut sound = 0;
    let mut damaged = 0;
    for chunk in line.utf8_chunks() {
        sound += chunk.valid().chars().filter(|character| !character.is_ascii()).count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    // Legacy bytes are partly valid by chance, and then the characters are nonsense.
    let beats_legacy = || {
        let bits = model.text_bits(&String::from_utf8_lossy(line)) + DAMAGE * damaged as Bits;
        likeliest(model, line).is_none_or(|legacy| bits < bits_in(model, legacy, line))
    };
    damaged == 0 || (sound >= damaged && beats_legacy())
}

fn is_fluent(model: &Model, charset: Charset, line: &[u8]) -> bool {
    let Some(text) = charset.decode(line) else { return false };
    let pairs = [BOUNDARY].into_iter().chain(text.chars()).zip(text.chars());
    let bits: Bits = pairs.filter(|(_, next)| !next.is_ascii()).map(|(last, next)| model.bits(last, next)).sum();
    bits < FLUENT * line.iter().filter(|byte| !byte.is_ascii()).count() as Bits
}

fn bits_in(model: &Model, charset: Charset, line: &[u8]) -> Bits {
    model.text_bits(&charset.0.decode_without_bom_handling(line).0)
}
