//! Legacy text that is valid UTF-8 by chance, as `치킨` in EUC-KR is `ġŲ`. These tests need no model,
//! so that sound UTF-8 never does.

use super::model::Model;
use super::rank::is_utf8_by_chance;

/// Whether a text has the shape that a few double-byte characters take in UTF-8: each has two bytes,
/// the second from 0xA1 up, and none is part of an ASCII word.
pub fn may_be_chance(text: &str) -> bool {
    const MOST_BYTES: usize = 16;
    let bytes = text.as_bytes();
    let mut high = bytes.iter().filter(|byte| !byte.is_ascii());
    let is_in_word = |pair: &[u8]| !pair.is_ascii() && pair.iter().any(u8::is_ascii_alphabetic);
    high.clone().all(|byte| matches!(byte, 0xA1..=0xDF))
        && high.nth(MOST_BYTES).is_none()
        && !bytes.windows(2).any(is_in_word)
}

/// Whether a text is strange enough to be doubted even in an input that has nothing but valid UTF-8.
pub fn is_odd_utf8(text: &str) -> bool {
    let others = || text.chars().filter(|character| !character.is_ascii());
    may_be_chance(text)
        && others().count() > 1
        && others().all(|character| character < '\u{240}')
        && others().any(|character| character >= '\u{100}')
}

/// Whether a text that [`may_be_chance`] is far likelier to be EUC-KR, with no other evidence.
pub(super) fn is_korean(model: &Model, text: &str) -> bool {
    let words: Vec<_> = text.split(|character: char| character.is_ascii()).filter(|word| !word.is_empty()).collect();
    is_utf8_by_chance(model, &words.join(" "))
}
