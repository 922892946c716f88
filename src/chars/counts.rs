//! The several lengths of one text.

use icu_segmenter::GraphemeClusterSegmenter;
use serde::Serialize;

use super::StorageCharset;
use crate::run::Progress;
use crate::text::Span;

/// The length of a text, in each of the ways that programs count it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Counts {
    /// Characters as a reader sees them.
    pub graphemes: usize,
    /// Python's `len`, and Rust's `chars().count()`.
    pub code_points: usize,
    /// JavaScript's `length`.
    pub utf16: usize,
    /// Bytes in UTF-8.
    pub utf8: usize,
}

impl Counts {
    pub(crate) fn of(text: &str, progress: &Progress) -> Self {
        let code_points = text.chars().count();
        // The characters that take four bytes in UTF-8 are those that take two units in UTF-16.
        let surrogate_pairs = text.bytes().filter(|&byte| byte >= 0xF0).count();
        let mut count = 0;
        for grapheme in graphemes(text) {
            count += 1;
            if count % (1 << 16) == 0 {
                progress.report(grapheme.end, text.len());
            }
        }
        Self { graphemes: count, code_points, utf16: code_points + surrogate_pairs, utf8: text.len() }
    }
}

/// The length of a text in a legacy charset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct LegacyLength {
    pub charset: StorageCharset,
    /// The bytes taken by the characters that the charset has.
    pub bytes: usize,
    /// How many characters it lacks.
    pub unmappable: usize,
}

impl LegacyLength {
    pub fn of(text: &str, charset: StorageCharset) -> Self {
        let mut unmappable = 0;
        let bytes = charset.measure(text, |_, _| unmappable += 1);
        Self { charset, bytes, unmappable }
    }
}

/// The extended grapheme clusters of UAX #29.
pub fn graphemes(text: &str) -> impl Iterator<Item = Span> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let span = start..start + first_grapheme_length(&text[start..])?;
        start = span.end;
        Some(span)
    })
}

pub(super) fn first_grapheme_length(text: &str) -> Option<usize> {
    // Two of these never form one grapheme, so most text does without the slower segmenter.
    let stands_alone = |c| matches!(c, '\n' | ' '..='\u{2FF}' | 'Ѐ'..='ҁ' | 'ぁ'..='ゖ' | '゛'..='鿿' | '가'..='힣');
    let mut chars = text.chars();
    let first = chars.next()?;
    if stands_alone(first) && chars.next().is_none_or(stands_alone) {
        return Some(first.len_utf8());
    }
    GraphemeClusterSegmenter::new().segment_str(text).nth(1)
}
