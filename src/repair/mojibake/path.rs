//! A way through the lattice: a text with some stretches read again.

use std::ops::Range;

use super::Codepage;
use crate::charset::model::Bits;
use crate::repair::glyph::Glyph;

#[derive(Default)]
pub(super) struct Path {
    pub glyphs: Vec<Glyph>,
    /// The characters that were got back for certain, what they cost, and how many bytes they have.
    pub certain: Vec<char>,
    pub certain_bits: Bits,
    pub certain_bytes: usize,
    /// For each of those characters, a number that those of one word share.
    pub words: Vec<u32>,
    pub lost: usize,
    /// Whether any character that was read again is other than a sign of Latin-1.
    pub has_more_than_signs: bool,
    /// Whether any is other than such a sign or ASCII.
    pub has_more_than_units: bool,
    /// Whether any is no letter.
    pub has_signs: bool,
    /// Whether any is other than a look-alike of an ASCII letter.
    pub has_more_than_lookalikes: bool,
    /// Whether any touches an ASCII letter.
    pub has_changes_in_words: bool,
    /// The characters that stay as they are, though the same decoder could have written them.
    pub spared: Vec<char>,
    /// The words that have those.
    pub leftover: String,
    /// How much less the search charged than the characters cost.
    pub hope: Bits,
    /// What became of each glyph of the given text.
    pub fates: Vec<Fate>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fate {
    Changed,
    /// It is ASCII, or the same in both charsets.
    Same,
    Spared,
    /// The decoder cannot have written it.
    Foreign,
}

impl Path {
    /// The words of the given `text` that are only partly read again. UTF-8 vouches for itself, so
    /// a word counts only if much of it is left.
    pub fn half_done_words(&self, text: &[Glyph], is_utf8: bool) -> Vec<Range<usize>> {
        let is_spared_mark =
            |index: usize| self.fates[index] == Fate::Spared && stands_beside_words(text[index].character);
        let mut words = self.runs(text, |fate, character| fate == Fate::Spared && is_wide_punctuation(character));
        for word in &mut words {
            word.start += word.clone().take_while(|&index| is_spared_mark(index)).count();
            word.end -= word.clone().rev().take_while(|&index| is_spared_mark(index)).count();
        }
        words.retain(|word| {
            let changed = word.clone().filter(|&index| self.fates[index] == Fate::Changed).count();
            // An apostrophe or a dash between ASCII letters is sound too.
            let is_joint = |index: usize| is_spared_mark(index) && text[index - 1].character.is_ascii();
            let spared = word.clone().filter(|&index| self.fates[index] == Fate::Spared && !is_joint(index)).count();
            changed > 0 && spared > 0 && (!is_utf8 || 3 * spared >= changed)
        });
        words
    }

    /// Fills in [`leftover`](Self::leftover).
    pub fn collect_leftover(&mut self, text: &[Glyph]) {
        for word in self.runs(text, |fate, _| fate == Fate::Changed) {
            let spared = self.fates[word.clone()].iter().filter(|&&fate| fate == Fate::Spared).count();
            // One sign or letter is too little to be called garbled, unless it is all of a double-byte character.
            if spared > 1 || (spared == 1 && is_one_shift_jis_character(text, word.start)) {
                self.leftover.extend(text[word].iter().map(|glyph| glyph.character).chain([' ']));
            }
        }
    }

    /// Splits the given text at foreign glyphs, at ASCII other than letters, and where `also_ends` says so.
    fn runs(&self, text: &[Glyph], also_ends: impl Fn(Fate, char) -> bool) -> Vec<Range<usize>> {
        let mut runs = Vec::new();
        let mut start = 0;
        for (index, (&fate, glyph)) in self.fates.iter().zip(text).enumerate() {
            let is_separator =
                fate == Fate::Same && glyph.character.is_ascii() && !glyph.character.is_ascii_alphabetic();
            if is_separator || fate == Fate::Foreign || also_ends(fate, glyph.character) {
                runs.push(start..index);
                start = index + 1;
            }
        }
        runs.push(start..text.len());
        runs
    }
}

/// Whether the word at `start` is one such as `Œb` or `—z`: a first byte of Shift_JIS, which windows-1252
/// shows as a rare letter or a mark, and one ASCII character.
fn is_one_shift_jis_character(text: &[Glyph], start: usize) -> bool {
    let [first, second, rest @ ..] = &text[start..] else { return false };
    let is_edge = |neighbour: Option<&Glyph>| neighbour.is_none_or(|glyph| !glyph.character.is_alphanumeric());
    matches!(Codepage::Windows1252.table().code(first.character), Some(0x81..=0x9F))
        && matches!(second.character, '@'..='~')
        && is_edge(text[..start].last())
        && is_edge(rest.first())
}

/// Whether one part of a text could be garbled and another sound.
pub(super) fn has_parts(text: &[Glyph]) -> bool {
    let characters = || text.iter().map(|glyph| glyph.character);
    let is_separator = |character: &char| character.is_ascii() && !character.is_ascii_alphabetic();
    let mut after_first_word = characters().skip_while(char::is_ascii).skip_while(|next| !is_separator(next));
    after_first_word.any(|character| !character.is_ascii()) || characters().any(stands_beside_words)
}

/// Quotes, dashes and the like, which sound text puts against a garbled word.
fn stands_beside_words(character: char) -> bool {
    matches!(character, '“' | '”' | '„' | '‘' | '’' | '«' | '»' | '–' | '—' | '…' | '•' | '\u{A0}' | '\u{FEFF}')
        || is_wide_punctuation(character)
}

fn is_wide_punctuation(character: char) -> bool {
    matches!(character, '\u{3000}'..='\u{3011}' | '（' | '）' | '，' | '：' | '；' | '！' | '？')
}
