//! What Repair can tell beyond its answer.

use serde::Serialize;

use super::glyph::{Glyph, span_of, text_of};
use super::mojibake::{self, Guesses, Judge, Rival};
use super::{Chain, Step, Verdict};
use crate::charset::model::{Bits, Model, likelihoods};
use crate::text::Span;

/// How many repairs are listed.
const LISTED: usize = 1000;
const HISTORIES: usize = 4;
const ALTERNATIVES: usize = 6;
const CANDIDATES: usize = 4;
/// How many characters of a stretch its history shows.
const SAMPLE: usize = 48;
/// A reading is listed when it is at most this much less likely than the one that was chosen.
const CANDIDATE_RANGE: Bits = 8.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Details {
    pub verdict: Verdict,
    /// The first stretches that were changed.
    pub repairs: Vec<Stretch>,
    /// An example of each chain of steps.
    pub histories: Vec<History>,
    /// Other readings of a short input.
    pub candidates: Vec<Candidate>,
    /// The first lost characters that there is a guess for.
    pub guesses: Vec<Guess>,
    /// How many characters are lost, counting those that there is a guess for.
    pub lost: usize,
    pub chunk_size: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Stretch {
    pub input: Span,
    pub output: Span,
    pub steps: Chain,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct History {
    pub original: String,
    /// In the order in which they happened.
    pub stages: Vec<Stage>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Stage {
    #[serde(flatten)]
    pub step: Step,
    /// The bytes that were misread, with `None` for each placeholder of lost ones.
    pub bytes: Vec<Option<u8>>,
    /// The text after the step.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Candidate {
    pub text: String,
    #[serde(flatten)]
    pub step: Step,
    pub likelihood: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Guess {
    /// Where it belongs in the output.
    pub output: Span,
    /// Likeliest first.
    pub options: Vec<char>,
}

impl Guess {
    /// How many are listed.
    pub const LISTED: usize = 1000;
}

impl Details {
    pub(super) fn add_stretch<'a>(
        &mut self,
        stretch: Stretch,
        glyphs: &[Glyph],
        layers: impl DoubleEndedIterator<Item = &'a [Glyph]>,
    ) {
        let is_known = |history: &History| history.stages.iter().map(|stage| stage.step).eq(stretch.steps.steps());
        if self.histories.len() < HISTORIES && !self.histories.iter().any(is_known) {
            self.histories.push(History::of(&glyphs[..glyphs.len().min(SAMPLE)], layers));
        }
        if self.repairs.len() < LISTED {
            self.repairs.push(stretch);
        }
    }

    pub(super) fn room_for_guesses(&self) -> usize {
        Guess::LISTED - self.guesses.len()
    }

    pub(super) fn add_guess(
        &mut self,
        model: &Model,
        memory: &mut Guesses,
        filled: &[Glyph],
        index: usize,
        output: Span,
    ) {
        if self.room_for_guesses() > 0 {
            self.guesses
                .push(Guess { output, options: mojibake::alternatives(model, memory, filled, index, ALTERNATIVES) });
        }
    }

    /// Lists the readings of `text` that were not taken.
    pub(super) fn add_candidates(&mut self, judge: &Judge, text: &[Glyph]) {
        if text.iter().all(|glyph| glyph.character.is_ascii()) {
            return;
        }
        let ruling = judge.rule(text);
        if !ruling.rivals.is_empty() {
            self.candidates = Candidate::of_rivals(&ruling.rivals, &span_of(text));
            return;
        }
        // Of several mistakes, the innermost is the one in doubt.
        let taken = ruling.layers;
        let doubted = taken.iter().rev().nth(1).map_or(text, |layer| &layer.glyphs);
        let found = judge.readings(doubted, -CANDIDATE_RANGE);
        // A text that was left may be forged or no language, so no reading is likelier than it, whatever that gains.
        let as_it_stands = match found.first() {
            Some(best) if taken.is_empty() => best.odds.max(0.0),
            _ => 0.0,
        };
        let costs: Vec<Bits> = found.iter().map(|reading| -reading.odds).chain([-as_it_stands]).collect();
        let mut seen = Vec::from_iter(taken.last().map(|layer| text_of(&layer.glyphs)));
        for (reading, likelihood) in found.iter().zip(likelihoods(&costs)) {
            let text = text_of(&reading.glyphs);
            if likelihood > (-CANDIDATE_RANGE).exp2() && self.candidates.len() < CANDIDATES && !seen.contains(&text) {
                seen.push(text.clone());
                self.candidates.push(Candidate { text, step: reading.step, likelihood });
            }
        }
    }
}

impl Candidate {
    /// What the likeliest rivals make of the part `span` of a line.
    pub(super) fn of_rivals(rivals: &[Rival], span: &Span) -> Vec<Self> {
        let least = rivals.first().map_or(0.0, |first| first.likelihood * (-CANDIDATE_RANGE).exp2());
        let of_rival = |rival: &Rival| {
            let inside = rival.glyphs().iter().filter(|glyph| span.contains(&glyph.span().start));
            Self {
                text: inside.map(|glyph| glyph.character).collect(),
                step: rival.step(),
                likelihood: rival.likelihood,
            }
        };
        rivals.iter().take(CANDIDATES).filter(|rival| rival.likelihood >= least).map(of_rival).collect()
    }
}

impl History {
    /// How `restored` looked in each of the `layers` that it was recovered through.
    fn of<'a>(restored: &[Glyph], layers: impl DoubleEndedIterator<Item = &'a [Glyph]>) -> Self {
        let span = span_of(restored);
        let is_inside = |glyph: &&Glyph| glyph.span().start < span.end && span.start < glyph.span().end;
        let text_in =
            |layer: &[Glyph]| layer.iter().filter(is_inside).take(16 * SAMPLE).map(|glyph| glyph.character).collect();
        let mut texts: Vec<String> = layers.rev().map(text_in).collect();
        texts.dedup();
        let has_gaps = restored.iter().any(|glyph| glyph.gap.is_some());
        let placeholders: &[char] = if has_gaps { &['?'] } else { &[] };
        let stage =
            |(step, text): (Step, String)| Stage { step, bytes: misread_bytes(step, &text, placeholders), text };
        Self {
            original: text_of(restored),
            stages: restored[0].chain.steps().zip(texts.into_iter().skip(1)).map(stage).collect(),
        }
    }
}

fn misread_bytes(step: Step, text: &str, placeholders: &[char]) -> Vec<Option<u8>> {
    let Step::Misread { written, read } = step else { return Vec::new() };
    let bytes_of = |character| match read.bytes_of(character, written) {
        Some(bytes) if !placeholders.contains(&character) => bytes.into_iter().map(Some).collect(),
        _ => vec![None],
    };
    text.chars().flat_map(bytes_of).collect()
}
