//! Cuts a text into the pieces that are repaired one at a time.

use super::escapes::FOLDING;
use super::glyph::LOST;
use super::{decomposed, hangul, parameters};

/// A longer line is cut after a word, or failing that anywhere, to bound the memory of a search.
const LONG_LINE: usize = 16 << 10;
const LONGEST_LINE: usize = 256 << 10;

/// The first line with its line end, and the lines that continue it if a mail program folded it.
pub(super) fn first(text: &str) -> &str {
    let text = &text[..text.floor_char_boundary(LONGEST_LINE)];
    let is_folded = |end: usize| FOLDING.joins(&text[..end], &text[end..]);
    let (near, far) = text.as_bytes().split_at(text.len().min(LONG_LINE));
    let line_end = memchr::memchr_iter(b'\n', near).map(|index| index + 1).find(|&end| !is_folded(end));
    let word_end = || memchr::memchr3(b' ', b'\n', b',', far).map(|index| near.len() + index + 1);
    &text[..line_end.or_else(word_end).unwrap_or(text.len())]
}

/// How much of the ASCII at the start of a line is whole words that no repair needs as context.
pub(super) fn plain_length(ascii: &str) -> usize {
    /// The last words help to tell the language.
    const CONTEXT: usize = 12;
    ascii.as_bytes()[..ascii.len().saturating_sub(CONTEXT)]
        .windows(2)
        .rposition(|pair| !matches!(pair[0], b'?' | b'_' | b' ') && pair[1] == b' ')
        .map_or(0, |last| last + 1)
}

/// Whether a character is reported or changed even in a text that had no wrong charset.
pub(super) fn is_fault(character: char) -> bool {
    character == LOST || decomposed::is_part(character) || hangul::is_loose_vowel(character)
}

/// Whether a text has something for the steps after the wrong charsets.
pub(super) fn needs_a_look(text: &str) -> bool {
    text.contains(|character: char| {
        !character.is_ascii() && (is_fault(character) || parameters::may_be_eaten(character))
    })
}
