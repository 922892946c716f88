//! Undoes the wrong charsets of a line, in the light of the other lines, or as the user has named them.

use super::{Layers, Repairer};
use crate::charset::Mistake;
use crate::repair::glyph::{Glyph, span_of, text_of};
use crate::repair::mojibake::{self, Expectation, Judge, Rival, Ruling};
use crate::repair::{Candidate, Issue, line, survey};
use crate::text::Span;

impl Repairer<'_> {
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

    fn count(&mut self, line: &str, mistakes: &[Mistake], is_in_doubt: bool) {
        if self.offset >= self.surveyed {
            survey::count(self.model, &mut self.run.evidence.misreadings, line, mistakes, is_in_doubt);
        }
    }

    /// Says whether a text without escapes plainly has nothing to repair or report, and if so learns from it.
    pub(super) fn dismisses(&mut self, text: &str) -> bool {
        if line::needs_a_look(text) || self.judge().may_have_widespread(text.chars()) {
            return false;
        }
        if !self.run.evidence.familiar.knows(text) {
            if self.judge().suspects(text.chars()) {
                return false;
            }
            self.run.evidence.familiar.learn(text);
        }
        self.run.evidence.futility.count_sound();
        self.count(text, &[], false);
        true
    }

    /// Says whether the text may still be misread.
    pub(super) fn undo_misreadings(&mut self, line: &str, layers: &mut Layers) -> bool {
        if self.tool.names_a_misreading() {
            if let Some(glyphs) =
                mojibake::undo_named(self.model, &layers.text, self.tool.written_in, self.tool.read_as)
            {
                layers.advance(glyphs);
            }
            return false;
        }
        let Some(expectation) = self.judge().expectation(&layers.text) else {
            return self.search(line, layers).is_none_or(|ruling| self.carry_out(ruling, layers));
        };
        let expected = text_of(match &expectation {
            Expectation::Sound => &layers.text,
            Expectation::Misread(_, glyphs) => glyphs,
        });
        let Some(novelty) = self.run.evidence.familiar.novelty(&expected) else {
            self.take(expectation, line, layers);
            return false;
        };

        let ruling = self.search(line, layers);
        let is_met = ruling.as_ref().is_some_and(|ruling| expectation.is_met_by(ruling));
        if !is_met || mojibake::is_jumble(self.model, &expected) {
            self.run.evidence.familiar.mark_decisive(novelty);
        } else if !expected.contains(line::is_fault) {
            self.run.evidence.familiar.learn(&expected);
        }
        ruling.is_none_or(|ruling| self.carry_out(ruling, layers))
    }

    /// Does what a search that met the expectation would.
    fn take(&mut self, expectation: Expectation, line: &str, layers: &mut Layers) {
        match expectation {
            Expectation::Sound => {
                self.run.evidence.futility.count_sound();
                self.count(line, &[], false);
            }
            Expectation::Misread(mistake, glyphs) => {
                self.run.evidence.futility.count_success();
                self.count(line, &[mistake], false);
                layers.advance(glyphs);
            }
        }
    }

    /// Rules on a line and learns from that, unless the line is given up as noise.
    fn search(&mut self, line: &str, layers: &Layers) -> Option<Ruling> {
        let text = &layers.text;
        let is_jumble = || mojibake::is_jumble(self.model, &text_of(text));
        if (!self.run.evidence.futility.allows(line.as_bytes()) && is_jumble()) || self.starts_as_noise(text) {
            self.report(span_of(text), Issue::NotSearched);
            self.is_noise = true;
            return None;
        }
        let mut ruling = self.judge().rule(text);
        if !ruling.rivals.is_empty() && self.look_ahead() {
            ruling = self.judge().rule(text);
        }
        self.count(line, &ruling.mistakes, !ruling.rivals.is_empty());

        let futility = &mut self.run.evidence.futility;
        if !ruling.layers.is_empty() {
            futility.count_success();
        } else if mojibake::is_jumble(self.model, &text_of(text)) {
            futility.count_failure(line.as_bytes());
        } else {
            futility.count_sound();
        }
        Some(ruling)
    }

    /// Whether a very long line starts with a jumble that no mistake explains.
    fn starts_as_noise(&self, text: &[Glyph]) -> bool {
        const VERY_LONG: usize = 32 << 10;
        const START: usize = 1 << 10;
        text.len() > VERY_LONG
            && mojibake::is_jumble(self.model, &text_of(&text[..START]))
            && self.judge().rule(&text[..START]).layers.is_empty()
    }

    /// Says whether the text may still be misread.
    fn carry_out(&mut self, ruling: Ruling, layers: &mut Layers) -> bool {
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
