//! What the mapping of UTS #46 does to a label, piece by piece.

use icu_normalizer::ComposingNormalizerBorrowed;
use icu_normalizer::uts46::Uts46MapperBorrowed;
use serde::Serialize;

use crate::text::Span;

/// Marks that are reordered are not split up further than this, which keeps the time linear.
const LONGEST_PIECE: usize = 8;

/// The text mapped and composed, with U+FFFD for each disallowed character.
pub(super) fn map(text: &str) -> String {
    Uts46MapperBorrowed::new().map_normalize(text.chars()).collect()
}

/// Cuts a label into the shortest pieces that map on their own: where each is in `typed` and in `mapped`.
pub(super) fn pieces<'a>(typed: &'a str, mapped: &'a str) -> impl Iterator<Item = (Span, Span)> + 'a {
    let (mut from, mut to) = (0, 0);
    std::iter::from_fn(move || {
        let rest = typed.get(from..).filter(|rest| !rest.is_empty())?;
        let (typed_len, mapped_len) = (rest.char_indices().take(LONGEST_PIECE))
            .map(|(offset, c)| (offset + c.len_utf8(), map(&rest[..offset + c.len_utf8()])))
            .find(|(_, piece)| mapped[to..].starts_with(piece))
            .map_or((rest.len(), mapped.len() - to), |(length, piece)| (length, piece.len()));
        (from, to) = (from + typed_len, to + mapped_len);
        Some((from - typed_len..from, to - mapped_len..to))
    })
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
        let (from, to) = (&typed[span.clone()], &mapped[mapped_span]);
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
    Some(match to {
        _ if to.contains(char::REPLACEMENT_CHARACTER) => Why::Disallowed,
        _ if to == from => return None,
        "" => Why::Ignored,
        _ if from.starts_with(|c| matches!(c, '\u{FF01}'..='\u{FFEE}')) => Why::Width,
        _ if from.chars().nth(1).is_some() && composed.to_lowercase() == to => Why::Composed,
        _ if from.to_lowercase() == to || to.to_lowercase() == from => Why::Case,
        _ => Why::Compatibility,
    })
}
