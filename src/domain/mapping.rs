//! What the mapping of UTS #46 does to a label, piece by piece.

use icu_normalizer::ComposingNormalizerBorrowed;
use icu_normalizer::uts46::Uts46MapperBorrowed;
use serde::Serialize;

use crate::text::Span;

/// The most characters that are tried as one piece, which keeps the time linear. Only a run of marks
/// that mapping reorders is longer, and then the rest of the label becomes one piece.
const LONGEST_PIECE: usize = 8;

/// The text mapped and composed, with U+FFFD for each disallowed character.
pub(super) fn map(text: &str) -> String {
    Uts46MapperBorrowed::new().map_normalize(text.chars()).collect()
}

/// Cuts a label into the shortest pieces that map on their own: where each is in `typed` and in `mapped`.
pub(super) fn pieces<'a>(typed: &'a str, mapped: &'a str) -> impl Iterator<Item = (Span, Span)> + 'a {
    let mut typed_start = 0;
    let mut mapped_start = 0;
    std::iter::from_fn(move || {
        if typed_start >= typed.len() {
            return None;
        }
        let (typed_len, mapped_len) = first_piece(&typed[typed_start..], &mapped[mapped_start..]);
        let piece = (typed_start..typed_start + typed_len, mapped_start..mapped_start + mapped_len);
        typed_start += typed_len;
        mapped_start += mapped_len;
        Some(piece)
    })
}

/// The length of the shortest start of `typed` that maps to a start of `mapped`, and the length of that.
fn first_piece(typed: &str, mapped: &str) -> (usize, usize) {
    for (offset, c) in typed.char_indices().take(LONGEST_PIECE) {
        let end = offset + c.len_utf8();
        let piece = map(&typed[..end]);
        if mapped.starts_with(&piece) {
            return (end, piece.len());
        }
    }
    (typed.len(), mapped.len())
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Change {
    pub from: String,
    pub to: String,
    pub why: Why,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Why {
    Case,
    Width,
    Compatibility,
    Ignored,
    Composed,
    Disallowed,
}

/// What mapping changes in a label. Neighbours that change for the same reason are one change.
pub(super) fn changes(typed: &str) -> Vec<Change> {
    let mapped = map(typed);
    let mut changes: Vec<Change> = Vec::new();
    let mut previous_end = None;
    for (span, mapped_span) in pieces(typed, &mapped) {
        let from = &typed[span.clone()];
        let to = &mapped[mapped_span];
        let Some(why) = why(from, to) else { continue };
        match changes.last_mut() {
            Some(last) if last.why == why && previous_end == Some(span.start) => {
                last.from.push_str(from);
                last.to.push_str(to);
            }
            _ => changes.push(Change { from: from.to_owned(), to: to.to_owned(), why }),
        }
        previous_end = Some(span.end);
    }
    changes
}

fn why(from: &str, to: &str) -> Option<Why> {
    let composed = ComposingNormalizerBorrowed::new_nfc().normalize(from);
    if to.contains(char::REPLACEMENT_CHARACTER) {
        Some(Why::Disallowed)
    } else if to == from {
        None
    } else if to.is_empty() {
        Some(Why::Ignored)
    } else if from.starts_with(|c| matches!(c, '\u{FF01}'..='\u{FFEE}')) {
        Some(Why::Width)
    } else if from.chars().nth(1).is_some() && composed.to_lowercase() == to {
        Some(Why::Composed)
    } else if from.to_lowercase() == to || to.to_lowercase() == from {
        Some(Why::Case)
    } else {
        Some(Why::Compatibility)
    }
}
