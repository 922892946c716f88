//! Reads a file that is not UTF-8, or only partly.

use std::cell::Cell;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::Issue;
use super::mojibake::is_suspicious;
use crate::charset::model::{Bits, Model};
use crate::charset::{Charset, likeliest, utf16_of};
use crate::finding::Findings;
use crate::progress;

/// How many bytes of a file's lines decide its charset.
const SAMPLE: usize = 2048;
/// A line is read in another charset than its file when that saves this much.
const EXCEPTION: Bits = 30.0;
/// The bounds of [`Usual::lead`].
const LEAD: (Bits, Bits) = (-8.0, 16.0);
/// For each place where UTF-8 is supposed to be damaged.
const DAMAGE: Bits = 10.0;

/// The likeliest charset of a file's lines that are not UTF-8.
#[derive(Clone, Copy)]
struct Usual {
    charset: Charset,
    /// Its head start on a line that is valid UTF-8 too. The fewer such lines, the greater.
    lead: Bits,
}

/// The text of `bytes`, which are some or all of `around`. Line ends are kept, and a BOM is not.
pub(super) fn read(bytes: &[u8], around: &[u8], findings: &mut Findings) -> String {
    if let Some(charset) = utf16_of(bytes) {
        findings.add(0..0, Issue::ReadAs { charset });
        return charset.0.decode_with_bom_removal(bytes).0.into();
    }
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    let Some(model) = Model::get() else { return String::new() };
    let usual = usual_charset(&model, around);
    let mut text = String::with_capacity(bytes.len() * 3 / 2);
    let mut charsets = Vec::new();
    let mut done = 0;
    for line in lines(bytes) {
        progress::report(done, bytes.len());
        done += line.len();
        let charset = charset_of(&model, line, usual);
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
fn is_utf8(model: &Model, line: &[u8]) -> bool {
    let (mut sound, mut damaged) = (0, 0);
    for chunk in line.utf8_chunks() {
        sound += chunk.valid().chars().filter(|character| !character.is_ascii()).count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    // Legacy bytes are partly valid by chance, and then the characters are nonsense.
    let beats_legacy = || {
        let bits = model.text_bits(&String::from_utf8_lossy(line)) + DAMAGE * damaged as Bits;
        likeliest(line).is_none_or(|legacy| bits < bits_in(model, legacy, line))
    };
    damaged == 0 || (sound >= damaged && beats_legacy())
}

fn usual_charset(model: &Model, file: &[u8]) -> Option<Usual> {
    // A filter asks again for each line of the same block.
    thread_local!(static LAST: Cell<Option<(u64, Option<Usual>)>> = const { Cell::new(None) });
    let (head, tail) = (&file[..file.len().min(SAMPLE)], &file[file.len().saturating_sub(SAMPLE)..]);
    let key = FxBuildHasher.hash_one((file.len(), head, tail));
    if let Some((_, usual)) = LAST.get().filter(|&(last, _)| last == key) {
        return usual;
    }
    let (mut sample, mut legacy_lines, mut utf8_lines) = (Vec::new(), 0.0, 1.0);
    for line in lines(file).filter(|line| !line.is_ascii()) {
        if sample.len() >= SAMPLE {
            break;
        } else if is_utf8(model, line) {
            utf8_lines += 1.0;
        } else {
            sample.extend_from_slice(line);
            legacy_lines += 1.0;
        }
    }
    let lead = (6.0 * Bits::log2(legacy_lines / utf8_lines)).clamp(LEAD.0, LEAD.1);
    let usual = likeliest(&sample).filter(|_| !sample.is_empty()).map(|charset| Usual { charset, lead });
    LAST.set(Some((key, usual)));
    usual
}

/// The charset of one line of a file whose legacy lines are mostly in `usual`.
fn charset_of(model: &Model, line: &[u8], usual: Option<Usual>) -> Charset {
    let Some(Usual { charset: usual, lead }) = usual.filter(|_| !line.is_ascii()) else { return Charset::UTF_8 };
    let bits = |charset| bits_in(model, charset, line);
    if is_utf8(model, line) {
        // A short legacy line can be valid UTF-8 by chance, as `치킨` in EUC-KR is.
        let is_chance =
            !usual.0.is_single_byte() && usual.decode(line).is_some() && bits(usual) - lead < bits(Charset::UTF_8);
        return if is_chance { usual } else { Charset::UTF_8 };
    }
    if usual.decode(line).is_some_and(|text| !is_suspicious(model, text.chars())) {
        return usual;
    }
    likeliest(line).filter(|&own| bits(own) + EXCEPTION < bits(usual)).unwrap_or(usual)
}

fn bits_in(model: &Model, charset: Charset, line: &[u8]) -> Bits {
    model.text_bits(&charset.0.decode_without_bom_handling(line).0)
}
