//! A text under repair, in which each character remembers where it came from.

use super::mojibake::Gap;
use super::{Chain, Step};
use crate::text::Span;

pub(super) const LOST: char = char::REPLACEMENT_CHARACTER;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Glyph {
    pub character: char,
    /// Its bytes in the line as given. Neighbours overlap when they share a broken character.
    start: u32,
    end: u32,
    pub chain: Chain,
    /// What is left of the character, if this is a U+FFFD that Repair wrote.
    pub gap: Option<Gap>,
}

impl Glyph {
    pub fn given(character: char, span: Span) -> Self {
        Self { character, start: span.start as u32, end: span.end as u32, chain: Chain::default(), gap: None }
    }

    /// The character that `step` had turned into the glyphs of `sources`.
    pub fn restored(character: char, sources: &[Self], step: Step) -> Self {
        let chain = sources.iter().map(|source| source.chain).find(|chain| !chain.is_empty()).unwrap_or_default();
        Self { chain: chain.after(step), ..Self::given(character, span_of(sources)) }
    }

    pub fn with_gap(self, gap: Option<Gap>) -> Self {
        Self { gap, ..self }
    }

    pub fn span(&self) -> Span {
        self.start as usize..self.end as usize
    }
}

/// The glyphs of `line` from `start` on, with `replacements` (sorted) for the parts that they span.
pub(super) fn glyphs_of(line: &str, mut start: usize, replacements: &[Glyph]) -> Vec<Glyph> {
    let mut glyphs = Vec::with_capacity(line.len() - start);
    for replacement in replacements.iter().map(Some).chain([None]) {
        let replaced = replacement.map_or(line.len()..line.len(), Glyph::span);
        for character in line.get(start..replaced.start).unwrap_or_default().chars() {
            glyphs.push(Glyph::given(character, start..start + character.len_utf8()));
            start += character.len_utf8();
        }
        glyphs.extend(replacement);
        start = replaced.end;
    }
    glyphs
}

/// The part of the line that some glyphs came from.
pub(super) fn span_of(glyphs: &[Glyph]) -> Span {
    glyphs.first().zip(glyphs.last()).map_or(0..0, |(first, last)| first.span().start..last.span().end)
}

pub(super) fn text_of(glyphs: &[Glyph]) -> String {
    glyphs.iter().map(|glyph| glyph.character).collect()
}
