//! What a line most likely is, judging by the other lines alone. It takes no search.

use super::moves::{Move, Moves};
use super::search::exact_reader;
use super::stream::{self, Byte, View};
use super::{Codepage, Judge, Mistake, Ruling, WIDESPREAD, mistakes};
use crate::repair::Step;
use crate::repair::glyph::Glyph;

pub(in crate::repair) enum Expectation {
    Sound,
    /// All of it has the input's usual mistake, and this is the text without it.
    Misread(Mistake, Vec<Glyph>),
}

impl Expectation {
    /// Whether a search came to the same.
    pub fn is_met_by(&self, ruling: &Ruling) -> bool {
        ruling.rivals.is_empty()
            && match (self, &ruling.layers[..]) {
                (Self::Sound, []) => true,
                (Self::Misread(mistake, glyphs), [only]) => ruling.mistakes == [*mistake] && only.glyphs == *glyphs,
                _ => false,
            }
    }
}

impl Judge<'_> {
    /// `None` if a widespread mistake fits the text, but is not the usual one or not the only one.
    pub fn expectation(&self, text: &[Glyph]) -> Option<Expectation> {
        let widespread = self.learned.all().filter(|&(_, odds)| odds > WIDESPREAD);
        let mut fitting = widespread.filter_map(|(mistake, odds)| Some((mistake, odds, self.undo_all(text, mistake)?)));
        match (fitting.next(), fitting.next()) {
            (None, _) => Some(Expectation::Sound),
            (Some((mistake, odds, glyphs)), None) if odds > 0.0 => Some(Expectation::Misread(mistake, glyphs)),
            _ => None,
        }
    }

    /// The text with a mistake undone throughout, if that changes it and no byte is missing or invalid.
    fn undo_all(&self, text: &[Glyph], mistake: Mistake) -> Option<Vec<Glyph>> {
        let Mistake { written, read } = mistake;
        if !text.iter().any(|glyph| mistakes::touches(mistake, glyph.character)) {
            return None;
        }
        let step = Step::Misread { written, read: exact_reader(read, text) };
        let slots = stream::slots(text, read, if written == Codepage::Utf8 { View::LostBytes } else { View::Legacy });
        let reader = Moves { model: self.model, text, written, read };
        let mut moves = Vec::new();
        let mut glyphs = Vec::with_capacity(text.len());
        let mut rest = &slots[..];
        while let [slot, after @ ..] = rest {
            // Among double-byte characters, a question mark may be one that was lost.
            let may_be_lost = slot.byte == Byte::Rejected && read.is_double_byte();
            if text[slot.glyph].character.is_ascii() && !may_be_lost {
                glyphs.push(text[slot.glyph]);
                rest = after;
                continue;
            }
            moves.clear();
            reader.list(rest, &mut moves);
            let [Move { length, character: Some(character), gap: None, penalty: 0.0 }] = moves[..] else { return None };
            glyphs.push(match &text[slot.glyph..=rest[length - 1].glyph] {
                [same] if same.character == character => *same,
                sources => Glyph::restored(character, sources, step),
            });
            rest = &rest[length..];
        }
        Some(glyphs)
    }
}
