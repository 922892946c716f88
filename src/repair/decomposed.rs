//! Puts letters back together that were taken apart (NFD), as macOS does with file names.
//!
//! This is less than NFC, which would also replace compatibility Hanja: characters of their own in CP949.

use icu_normalizer::properties::CanonicalCompositionBorrowed;

use super::Step;
use super::glyph::Glyph;

/// Whether it is a conjoining jamo or a kana's voicing mark. Other systems show these apart from their
/// syllable. A Latin letter with a separate accent looks right, and stays.
pub(super) fn is_part(character: char) -> bool {
    matches!(character, '\u{1100}'..='\u{11FF}' | '\u{3099}' | '\u{309A}')
}

/// Composes Hangul and kana syllables.
pub(super) fn compose(text: &[Glyph]) -> Vec<Glyph> {
    let composition = CanonicalCompositionBorrowed::new();
    let mut composed = Vec::with_capacity(text.len());
    let mut rest = text;
    while let [first, after @ ..] = rest {
        let mut character = first.character;
        let mut length = 1;
        for glyph in after.iter().take_while(|glyph| is_part(glyph.character)) {
            let Some(syllable) = composition.compose(character, glyph.character) else { break };
            character = syllable;
            length += 1;
        }
        composed.push(if length == 1 { *first } else { Glyph::restored(character, &rest[..length], Step::Decomposed) });
        rest = &rest[length..];
    }
    composed
}

/// A file name with every letter composed, Latin and Cyrillic ones too, so that it matches the same name typed.
pub fn composed(name: &str) -> String {
    let composition = CanonicalCompositionBorrowed::new();
    let mut composed = String::with_capacity(name.len());
    for character in name.chars() {
        let joined = composed.chars().next_back().and_then(|last| composition.compose(last, character));
        if joined.is_some() {
            composed.pop();
        }
        composed.push(joined.unwrap_or(character));
    }
    composed
}
