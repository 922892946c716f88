//! Ranks the legacy charsets that some bytes could be written in.

use encoding_rs::*;

use super::Charset;
use super::model::{Bits, Model, Region, foreign_bits, likelihoods};
use crate::text::scan::ByteSet;

/// Each charset with the cost of assuming it, which settles what a short text leaves open.
const CANDIDATES: [(&Encoding, Bits); 19] = [
    (EUC_KR, 0.0),
    (WINDOWS_1252, 1.0),
    (SHIFT_JIS, 2.0),
    (GBK, 2.0),
    (WINDOWS_1251, 3.0),
    (BIG5, 3.0),
    (EUC_JP, 3.0),
    (WINDOWS_1250, 6.0),
    (WINDOWS_1254, 7.0),
    (WINDOWS_1253, 8.0),
    (WINDOWS_1255, 8.0),
    (WINDOWS_1256, 8.0),
    (WINDOWS_874, 8.0),
    (KOI8_R, 8.0),
    (WINDOWS_1257, 9.0),
    (ISO_8859_2, 9.0),
    (IBM866, 9.0),
    (ISO_8859_7, 11.0),
    (ISO_8859_5, 12.0),
];

/// The cost of reading ASCII as itself, where ISO-2022-JP may be the alternative.
const UNSHIFTED: Bits = 20.0;

/// A text hardly ever costs less in its own language than this share of what it costs in the pooled table.
const POOLED_SHARE: Bits = 0.6;

/// How many bytes are scored. Of a longer text, only the best [`LONG_READINGS`] are written out.
const SAMPLE: usize = 1024;
const LONG_READINGS: usize = 3;

/// What some bytes say in one charset.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Reading {
    /// The charset that they are read in.
    pub charset: Charset,
    /// What they say in it.
    pub text: String,
    /// From 0 to 1; the readings of the same bytes add up to 1.
    pub likelihood: f32,
}

/// The legacy charsets in which all of `bytes` are valid, likeliest first. Of charsets that give
/// the same text, only the commonest is listed.
pub fn rank(model: &Model, bytes: &[u8]) -> Vec<Reading> {
    let mut scored = Vec::new();
    score(model, bytes, |charset, cost| {
        scored.push((charset, cost));
        Bits::INFINITY
    });
    scored.sort_by(|(_, a), (_, b)| a.total_cmp(b));
    let limit = if bytes.len() > SAMPLE { LONG_READINGS } else { CANDIDATES.len() };
    let (mut readings, mut costs) = (Vec::<Reading>::new(), Vec::new());
    for (charset, cost) in scored {
        if readings.len() < limit
            && let Some(text) = charset.decode(bytes)
            && readings.iter().all(|reading| reading.text != text)
        {
            readings.push(Reading { charset, text: text.into(), likelihood: 0.0 });
            costs.push(cost);
        }
    }
    readings.iter_mut().zip(likelihoods(&costs)).for_each(|(reading, likelihood)| reading.likelihood = likelihood);
    readings
}

/// The first charset of [`rank`], without the work for the others.
pub fn likeliest(model: &Model, bytes: &[u8]) -> Option<Charset> {
    let (mut best, mut least) = (None, Bits::INFINITY);
    score(model, bytes, |charset, cost| {
        if charset.decode(bytes).is_some() {
            (best, least) = (Some(charset), cost);
        }
        least
    });
    best
}

/// The first bytes of the characters that pairs of EUC-KR bytes spell in UTF-8.
pub(crate) const CHANCE_LEAD_BYTES: ByteSet = ByteSet::EMPTY.with_range(0xC2, 0xC8);

/// Whether a text that is valid UTF-8 is far likelier to be EUC-KR, as `ġŲ` is `치킨`.
pub(crate) fn is_utf8_by_chance(model: &Model, text: &str) -> bool {
    const UTF_8_IS_LIKELIER: Bits = 12.0;
    let others = || text.chars().filter(|character| !character.is_ascii());
    // Accented letters in a word, and a common one alone, are meant.
    let is_odd = others().all(|character| character < '\u{240}')
        && !text.contains(|character: char| character.is_ascii_alphabetic())
        && (others().count() > 1 || others().any(|character| character >= '\u{180}'));
    let Some(korean) = is_odd.then(|| Charset::EUC_KR.decode(text.as_bytes())).flatten() else { return false };
    model.text_bits(&korean) + UTF_8_IS_LIKELIER < model.text_bits(text)
}

/// Gives `visit` each charset that a sample of `bytes` is valid in, with the sample's cost in it.
/// It answers with a limit, and hears no more of charsets that cost as much.
fn score(model: &Model, bytes: &[u8], mut visit: impl FnMut(Charset, Bits) -> Bits) {
    if bytes.is_ascii() {
        let is_shifted = bytes.windows(2).any(|pair| pair == b"\x1B$");
        if !is_shifted || visit(Charset::of(ISO_2022_JP), 0.0) > UNSHIFTED {
            visit(Charset::of(WINDOWS_1252), UNSHIFTED);
        }
        return;
    }
    let sample = sample(bytes);
    let (mut text, mut limit) = (String::with_capacity(3 * sample.len() + 16), Bits::INFINITY);
    for (encoding, prior) in CANDIDATES {
        text.clear();
        // The sample may end inside a character, so the decoder is not told that it ends.
        let mut decoder = encoding.new_decoder_without_bom_handling();
        if decoder.decode_to_string_without_replacement(&sample, &mut text, false).0 != DecoderResult::InputEmpty {
            continue;
        }
        let foreign: Bits = text.chars().map(|character| foreign_bits(encoding, character)).sum();
        // The pooled table is quicker, and rules most charsets out.
        if prior + foreign + POOLED_SHARE * model.pooled_bits(text.chars()) > limit {
            continue;
        }
        let cost = prior + foreign + model.bits_in_region(text.chars(), Region::of(encoding));
        if cost < limit {
            limit = visit(Charset::of(encoding), cost);
        }
    }
}

/// The first words that tell charsets apart, which are those with a byte outside ASCII.
fn sample(bytes: &[u8]) -> Vec<u8> {
    /// How much of a word's ASCII is kept on each side of such a byte.
    const AROUND: usize = 12;
    // No charset has a byte below `0` as the second of a pair.
    let words = bytes.split(|&byte| byte < b'0').filter(|word| !word.is_ascii());
    let mut sample = Vec::new();
    for word in words {
        let is_near = |&at: &usize| !word[at.saturating_sub(AROUND)..word.len().min(at + AROUND + 1)].is_ascii();
        sample.extend((0..word.len()).filter(is_near).map(|at| word[at]).take(SAMPLE - sample.len()));
        if sample.len() + 1 >= SAMPLE {
            break;
        }
        sample.push(b' ');
    }
    sample.pop_if(|last| *last == b' ');
    sample
}
