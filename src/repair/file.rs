//! Reads a file that is not UTF-8, or only partly.

use std::cell::LazyCell;

use encoding_rs::Encoding;

use super::Issue;
use crate::charset::model::{Bits, Model};
use crate::charset::{Charset, rank};
use crate::finding::Findings;
use crate::progress;

/// How many bytes of a file's lines decide its charset.
const SAMPLE: usize = 2048;
/// A line is read in another charset than its file when that saves this much.
const EXCEPTION: Bits = 30.0;
/// A line that costs less than this much a byte is sound, so that no other charset is tried.
const FLUENT: Bits = 6.0;

/// The text of `bytes`, which are some or all of `around`. Line ends are kept, and a BOM is not.
pub(super) fn read(bytes: &[u8], around: &[u8], findings: &mut Findings) -> String {
    let (marked, bom) = Encoding::for_bom(bytes).unwrap_or((encoding_rs::UTF_8, 0));
    if marked != encoding_rs::UTF_8 {
        findings.add(0..0, Issue::ReadAs { charset: Charset(marked) });
        return marked.decode_without_bom_handling(&bytes[bom..]).0.into();
    }
    let Some(model) = Model::get() else { return String::new() };
    let usual = LazyCell::new(|| usual_charset(around));
    let mut text = String::with_capacity(bytes.len() * 3 / 2);
    let mut charsets = Vec::new();
    let mut done = 0;
    for line in lines(&bytes[bom..]) {
        progress::report(done, bytes.len());
        done += line.len();
        let charset = charset_of(&model, line, || *usual);
        if charset != Charset::UTF_8 && !charsets.contains(&charset) {
            charsets.push(charset);
            findings.add(text.len()..text.len(), Issue::ReadAs { charset });
        }
        text.push_str(&charset.0.decode_without_bom_handling(line).0);
    }
    text
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n')
}

/// Whether a line is UTF-8, though perhaps with a character cut or a byte damaged.
fn is_utf8(line: &[u8]) -> bool {
    let (mut sound, mut damaged) = (0, 0);
    for chunk in line.utf8_chunks() {
        // Pairs of legacy bytes are often valid as two-byte sequences, and seldom as longer ones.
        sound += chunk.valid().chars().map(|character| [0, 1, 3, 3][character.len_utf8() - 1]).sum::<usize>();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    sound >= 4 * damaged
}

/// The likeliest charset of the lines that are not UTF-8.
fn usual_charset(file: &[u8]) -> Option<Charset> {
    let mut sample = Vec::new();
    for line in lines(file).filter(|line| !line.is_ascii() && !is_utf8(line)) {
        sample.extend_from_slice(line);
        if sample.len() >= SAMPLE {
            break;
        }
    }
    rank(&sample).first().filter(|_| !sample.is_empty()).map(|reading| reading.charset)
}

fn charset_of(model: &Model, line: &[u8], usual: impl FnOnce() -> Option<Charset>) -> Charset {
    if line.is_ascii() {
        return Charset::UTF_8;
    }
    let bits = |charset: Charset| model.text_bits(&charset.0.decode_without_bom_handling(line).0);
    let usual = usual();
    if is_utf8(line) {
        // A short legacy line can be valid UTF-8 by chance, as `치킨` in EUC-KR is.
        let is_chance =
            |&usual: &Charset| !line.iter().any(|&byte| byte >= 0xE0) && bits(usual) + 8.0 < bits(Charset::UTF_8);
        return usual.filter(is_chance).unwrap_or(Charset::UTF_8);
    }
    let usual = usual.map(|charset| (charset, bits(charset)));
    match usual {
        Some((usual, cost))
            if cost < FLUENT * line.len() as Bits && usual.decode(line).is_some() && !usual.0.is_single_byte() =>
        {
            usual
        }
        _ => match (usual, rank(line).first()) {
            (Some((usual, cost)), Some(own))
                if cost < model.text_bits(&own.text) + EXCEPTION && usual.decode(line).is_some() =>
            {
                usual
            }
            (Some((usual, cost)), Some(own)) if cost < model.text_bits(&own.text) => usual,
            (_, own) => own.map_or(Charset::UTF_8, |reading| reading.charset),
        },
    }
}
