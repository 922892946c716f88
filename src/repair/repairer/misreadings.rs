//! Undoes the wrong charsets of a line, in the light of the other lines, or as the user has named them.

use super::{Layers, Repairer};
use crate::repair::glyph::{Glyph, span_of};
use crate::repair::mojibake::{self, Judge, Rival, Ruling};
use crate::repair::{Candidate, Issue, survey};
use crate::text::Span;

impl Repairer<'_> {
    /// Whether the user has said what the misreading was.
    pub(super) fn is_named(&self) -> bool {
        self.tool.written_in.is_some() || self.tool.read_as.is_some()
    }

    pub(super) fn judge(&self) -> Judge<'_> {
        Judge { model: self.model, learned: &self.run.evidence.misreadings }
    }

    /// Learns from the lines from the current one on, and says whether those were new.
    pub(super) fn look_ahead(&mut self) -> bool {
        if self.looks_left == 0 || self.offset < self.surveyed {
            return false;
        }
        self.looks_left -= 1;
        self.surveyed = self.offset + survey::look_ahead(self.model, &mut self.run.evidence.misreadings, self.rest);
        true
    }

    pub(super) fn learn(&mut self, line: &str, ruling: &Ruling) {
        if self.offset >= self.surveyed {
            survey::count(self.model, &mut self.run.evidence.misreadings, line, ruling);
        }
    }

    /// Says whether the text may still be misread.
    pub(super) fn undo_misreadings(&mut self, line: &str, layers: &mut Layers) -> bool {
        if self.is_named() {
            if let Some(glyphs) =
                mojibake::undo_named(self.model, &layers.text, self.tool.written_in, self.tool.read_as)
            {
                layers.advance(glyphs);
            }
            return false;
        }
        let mut ruling = self.judge().rule(&layers.text);
        if !ruling.rivals.is_empty() && self.look_ahead() {
            ruling = self.judge().rule(&layers.text);
        }
        self.learn(line, &ruling);

        let Ruling { layers: sure, mut rivals, .. } = ruling;
        sure.into_iter().for_each(|reading| layers.advance(reading.glyphs));
        if rivals.is_empty() {
            return false;
        }
        let span = disputed(&layers.text, &rivals);
        let readings = Candidate::of_rivals(&rivals, &span);
        self.report(span, Issue::NotSure { readings, guessed: self.takes_likeliest });
        if self.takes_likeliest {
            rivals.swap_remove(0).layers.into_iter().for_each(|reading| layers.advance(reading.glyphs));
        }
        !self.takes_likeliest
    }
}

/// The whole words of `text` that any of the rivals would change.
fn disputed(text: &[Glyph], rivals: &[Rival]) -> Span {
    let mut start = text.len();
    let mut end = 0;
    for rival in rivals {
        let same_before = text.iter().zip(rival.glyphs()).take_while(|(a, b)| a == b).count();
        let same_after = text.iter().rev().zip(rival.glyphs().iter().rev()).take_while(|(a, b)| a == b).count();
        start = start.min(same_before);
        end = end.max(text.len() - same_after);
    }
    let is_letter = |glyph: &&Glyph| glyph.character.is_alphabetic();
    start -= text[..start].iter().rev().take_while(is_letter).count();
    end += text[end..].iter().take_while(is_letter).count();
    span_of(&text[start..end.max(start)])
}
