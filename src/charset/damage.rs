//! What it costs to suppose that bytes are damaged, and where a double-byte text lost a byte.

use super::decoding::Fault;
use super::model::{Bits, Model};
use super::weighing::{ends_word, pooled_bits};
use super::{Charset, Decoded};

/// For a character that a length limit cut off, and for each of its bytes that are left.
const CUT: Bits = 7.0;
const BYTE: Bits = 3.5;
/// For any other fault.
const CORRUPTION: Bits = 30.0;
/// For a cut character that touches an ASCII letter, where one byte is likelier to be an accented letter.
const IN_WORD: Bits = 10.0;

/// The cost of all the faults of `decoded`, which is what `bytes` say in `charset`.
pub(super) fn bits(charset: Charset, bytes: &[u8], decoded: &Decoded) -> Bits {
    decoded.faults.iter().map(|fault| fault_bits(charset, bytes, fault)).sum()
}

fn fault_bits(charset: Charset, bytes: &[u8], fault: &Fault) -> Bits {
    let left = &bytes[fault.bytes.clone()];
    let before = bytes[..fault.bytes.start].last();
    let after = bytes.get(fault.bytes.end);
    let is_utf8 = charset == Charset::UTF_8;
    let starts_character = match left {
        _ if is_utf8 => matches!(left, [0xC2..=0xF4, ..]),
        [0x81..=0xFE] => !charset.kin().is_single_byte(),
        _ => false,
    };
    let for_bytes = BYTE * left.len() as Bits;
    if !starts_character || after.is_some_and(|byte| !byte.is_ascii()) {
        return CORRUPTION + for_bytes;
    }
    let is_latin = is_utf8 && matches!(left, [0xC2..=0xC5]);
    // A letter before it may also be the second byte of a character.
    let is_after_word = before.is_some_and(u8::is_ascii_alphabetic)
        && bytes[..fault.bytes.start].last_chunk::<2>().is_none_or(|pair| pair.is_ascii());
    let is_in_word = (is_after_word && !is_latin) || after.is_some_and(u8::is_ascii_alphabetic);
    CUT + for_bytes + if is_in_word { IN_WORD } else { 0.0 }
}

/// Decodes a line. Where a double-byte text has lost a byte, the rest of the word would pair up
/// wrongly, so the byte that is left over is looked for and costs only itself.
pub(super) fn decode(model: &Model, charset: Charset, bytes: &[u8], decoded: &mut Decoded) {
    decoded.clear();
    decoded.append(charset, bytes);
    if decoded.faults.is_empty() || charset.kin().is_single_byte() || charset == Charset::UTF_8 || bytes.is_ascii() {
        return;
    }
    decoded.clear();
    let mut start = 0;
    for word in bytes.split_inclusive(|&byte| ends_word(byte)) {
        let known = decoded.faults.len();
        append_without(charset, word, left_over(model, charset, word), decoded);
        for fault in &mut decoded.faults[known..] {
            fault.bytes = start + fault.bytes.start..start + fault.bytes.end;
        }
        start += word.len();
    }
}

/// The byte without which a faulty word has no other fault and reads clearly better.
fn left_over(model: &Model, charset: Charset, word: &[u8]) -> Option<usize> {
    /// Each place is tried with the whole word, so the time grows with the square of this.
    const LONGEST: usize = 256;
    /// Most cuts are at the end of a word, where the decoder has put the fault.
    const AGAINST_MOVING: Bits = 8.0;

    if word.len() > LONGEST || word.is_ascii() {
        return None;
    }
    let mut decoded = Decoded::of(charset, word);
    let first_fault = decoded.faults.first()?.bytes.end;
    let more_faults = CORRUPTION * (decoded.faults.len() - 1) as Bits;
    let mut least = pooled_bits(model, charset, &decoded.text) + more_faults - AGAINST_MOVING;
    let mut best = None;
    for at in (0..first_fault).filter(|&at| !word[at].is_ascii()) {
        decoded.clear();
        append_without(charset, word, Some(at), &mut decoded);
        if decoded.faults.len() == 1 {
            let bits = pooled_bits(model, charset, &decoded.text);
            if bits < least {
                least = bits;
                best = Some(at);
            }
        }
    }
    best
}

fn append_without(charset: Charset, word: &[u8], left_over: Option<usize>, decoded: &mut Decoded) {
    let Some(at) = left_over else { return decoded.append(charset, word) };
    decoded.append(charset, &word[..at]);
    decoded.push_fault(at..at + 1);
    decoded.append(charset, &word[at + 1..]);
}
