//! Tells the charset of one line or value, by its own bytes and by the evidence of its input.

use serde::Serialize;

use super::candidates::{self, Index, KOREAN, UNICODE};
use super::model::{Bits, Model, likelihoods};
use super::weighing::{self, Costs, cheapest};
use super::{Charset, Decoded, Evidence, Reading, chance, damage};

/// Another reading that is less than this behind the best one makes it doubtful.
const CLOSE: Bits = 6.0;
/// The same while a unit has hardly any other to back it. The model is too sure of itself on a word or two.
const CLOSE_WHEN_ALONE: Bits = 9.0;
/// A reading with less strain than this is not compared with unexpected charsets.
const FLUENT: Bits = 10.0;
/// A unit has one charset, so when its start gets down to this strain, the rest need not be scored.
const SURELY_FLUENT: Bits = -16.0;
/// The strain at which no charset is believed: of one unit, and of all that the evidence has learned.
const POOR_UNIT: Bits = 40.0;
const POOR_INPUT: Bits = 24.0;
/// How many readings a doubt lists, and how many characters of each.
const MOST_READINGS: usize = 4;
const MOST_CHARACTERS: usize = 60;

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub model: &'a Model,
    pub evidence: &'a Evidence,
}

pub struct Verdict {
    pub charset: Charset,
    pub doubt: Option<Doubt>,
    /// Whether the doubt is about the usual charset of the input, and so would come up again and again.
    pub is_doubt_general: bool,
    /// Whether evidence that is settled could still learn from a unit that is not valid UTF-8.
    pub is_news: bool,
}

/// Why a charset may be the wrong one.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Doubt {
    /// What the words outside ASCII say: in the charset that was taken, and then in its rivals.
    pub readings: Vec<Reading>,
    /// Whether even the best reading is unlike any language, as when the true charset is not supported.
    pub reads_poorly: bool,
}

/// The outcome of weighing one unit.
pub(super) struct Ruling {
    pub best: Index,
    /// The legacy charset that the unit speaks for against the usual one.
    pub exception: Option<Index>,
    /// The best reading and the close ones that differ from it, each with its cost.
    close: Vec<(Index, String, Bits)>,
}

impl From<Charset> for Verdict {
    fn from(charset: Charset) -> Self {
        Self { charset, doubt: None, is_doubt_general: false, is_news: false }
    }
}

impl<'a> Judge<'a> {
    pub fn new(model: &'a Model, evidence: &'a Evidence) -> Self {
        Self { model, evidence }
    }

    /// The charset of a unit that the evidence has learned.
    pub fn verdict(self, unit: &[u8]) -> Verdict {
        if let Ok(text) = str::from_utf8(unit) {
            return self.verdict_on_utf8(text);
        }
        if let Some(usual) = self.read_as_usual(unit, &mut Decoded::default()) {
            return usual.into();
        }
        let sample = weighing::sample(unit);
        let costs = self.costs(&sample);
        let mut ruling = self.rule(&sample, &costs, &self.evidence.priors(Some((&sample, &costs))));

        let is_usual = Some(ruling.best) == self.evidence.usual();
        let is_input_poor = is_usual && self.evidence.strain() > POOR_INPUT;
        let reads_poorly = is_input_poor || weighing::strain(self.model, &ruling.close[0].1) > POOR_UNIT;
        let are_contenders = ruling.close.iter().all(|&(index, ..)| self.evidence.is_contender(index));
        if reads_poorly {
            ruling.close = self.readings_within(Bits::INFINITY, &sample, &costs, ruling.best);
        }
        let is_news = self.evidence.could_learn(&ruling);
        Verdict { is_doubt_general: is_usual && are_contenders, is_news, ..verdict_of(ruling, reads_poorly) }
    }

    /// Decodes a unit that is not valid UTF-8, if it is plainly in the settled charset.
    pub fn read_as_usual(self, unit: &[u8], decoded: &mut Decoded) -> Option<Charset> {
        let usual = self.evidence.settled_charset()?;
        decoded.clear();
        decoded.append(usual, unit);
        (decoded.faults.is_empty() && self.is_plainly_usual(unit, &decoded.text)).then_some(usual)
    }

    /// Whether a unit is plainly in the settled charset, in which it says `text`. This is all the
    /// work that most units of a long input take.
    pub fn is_plainly_usual(self, unit: &[u8], text: &str) -> bool {
        let Self { model, evidence } = self;
        if starts_as_utf8(unit) && (evidence.has_utf8() || str::from_utf8(unit).is_ok()) {
            return false;
        }
        let is_fluent = || weighing::strain_down_to(model, text, SURELY_FLUENT) < FLUENT;
        (evidence.is_uncontested(unit) && is_fluent()) || (evidence.runs_as_usual() && evidence.familiar.knows(text))
    }

    /// The verdict on a unit of noise that is not weighed, and says `text` in the settled charset.
    pub fn verdict_on_noise(charset: Charset, text: &str) -> Verdict {
        let reading = Reading { charset, text: text.chars().take(MOST_CHARACTERS).collect(), likelihood: 1.0 };
        let doubt = Doubt { readings: vec![reading], reads_poorly: true };
        Verdict { doubt: Some(doubt), is_doubt_general: true, ..charset.into() }
    }

    /// Whether a text is less likely than real text of its kind at its worst.
    pub fn is_strained(self, text: &str) -> bool {
        weighing::strain(self.model, text) > 0.0
    }

    /// Decodes a unit so that a lost byte costs one character.
    pub fn read(self, charset: Charset, unit: &[u8], decoded: &mut Decoded) {
        damage::decode(self.model, charset, unit, decoded);
    }

    fn verdict_on_utf8(self, text: &str) -> Verdict {
        let Self { model, evidence } = self;
        if text.is_ascii() {
            return Charset::UTF_8.into();
        }
        if !evidence.has_legacy() {
            return self.verdict_without_legacy(text);
        }
        // Long words, and accents inside ASCII words, that read well as UTF-8 are never chance.
        if !evidence.doubts_utf8() || (!chance::may_be_chance(text) && weighing::strain(model, text) < 0.0) {
            return Charset::UTF_8.into();
        }
        let sample = weighing::sample(text.as_bytes());
        let is_possible = |&index: &Index| candidates::charset(index).decode(text.as_bytes()).is_some();
        let costs = weighing::weigh(model, &sample, evidence.expected().filter(is_possible), |_| true);
        let mut priors = evidence.priors(None);
        priors[UNICODE] = evidence.utf8_bits();
        verdict_of(self.rule(&sample, &costs, &priors), false)
    }

    /// In an input that is all valid UTF-8 so far, only EUC-KR is looked for, and it has to read far better.
    fn verdict_without_legacy(self, text: &str) -> Verdict {
        let Self { model, evidence } = self;
        let is_suspect = if evidence.is_of_file() {
            !evidence.has_utf8() && chance::is_odd_utf8(text)
        } else {
            chance::may_be_chance(text)
        };
        if !is_suspect || !chance::is_korean(model, text) {
            return Charset::UTF_8.into();
        }
        if !evidence.is_of_file() {
            return Charset::EUC_KR.into();
        }
        // Nobody has asked for a guess here, so overruling valid UTF-8 is always pointed out.
        let sample = weighing::sample(text.as_bytes());
        let costs = weighing::weigh(model, &sample, [UNICODE, KOREAN].into_iter(), |_| true);
        let close = self.readings_within(Bits::INFINITY, &sample, &costs, KOREAN);
        Verdict { is_doubt_general: true, ..verdict_of(Ruling { best: KOREAN, exception: None, close }, false) }
    }

    /// What a sample costs in every candidate that has a chance.
    pub(super) fn costs(self, sample: &[u8]) -> Costs {
        let Self { model, evidence } = self;
        let is_expected = |index| evidence.is_expected(index);
        if evidence.is_settled() {
            let costs = weighing::weigh(model, sample, evidence.expected(), is_expected);
            let best = Decoded::of(candidates::charset(cheapest(&costs)), sample);
            if best.faults.is_empty() && weighing::strain(model, &best.text) < FLUENT {
                return costs;
            }
        }
        weighing::weigh(model, sample, 0..evidence.end(), is_expected)
    }

    pub(super) fn rule(self, sample: &[u8], costs: &Costs, priors: &Costs) -> Ruling {
        let totals: Costs = std::array::from_fn(|index| costs[index] + priors[index]);
        let best = cheapest(&totals);
        let margin = if self.evidence.is_scant() { CLOSE_WHEN_ALONE } else { CLOSE };
        let close = self.readings_within(margin, sample, &totals, best);
        Ruling { best, exception: self.evidence.exception(costs), close }
    }

    /// The reading in `first`, and then the different ones that cost at most `margin` more.
    fn readings_within(self, margin: Bits, sample: &[u8], costs: &Costs, first: Index) -> Vec<(Index, String, Bits)> {
        let mut order: Vec<Index> = (0..costs.len()).filter(|&index| costs[index] < costs[first] + margin).collect();
        order.sort_by(|&a, &b| costs[a].total_cmp(&costs[b]));
        let mut readings: Vec<(Index, String, Bits)> = Vec::new();
        let mut decoded = Decoded::default();
        for index in [first].into_iter().chain(order.into_iter().filter(|&index| index != first)) {
            if readings.len() == MOST_READINGS {
                break;
            }
            self.read(candidates::charset(index), sample, &mut decoded);
            if readings.iter().all(|(_, text, _)| *text != decoded.text) {
                readings.push((index, decoded.text.clone(), costs[index]));
            }
        }
        readings
    }
}

/// Whether a unit could be UTF-8 that is cut off or damaged further on.
fn starts_as_utf8(unit: &[u8]) -> bool {
    let start = unit.iter().position(|byte| !byte.is_ascii()).unwrap_or(0);
    matches!(unit[start..], [0xC2..=0xF4, 0x80..=0xBF, ..] | [0xC2..=0xF4])
}

fn verdict_of(Ruling { best, close, .. }: Ruling, reads_poorly: bool) -> Verdict {
    let mut verdict = Verdict::from(candidates::charset(best));
    if close.len() > 1 || reads_poorly {
        let costs: Vec<Bits> = close.iter().map(|&(.., cost)| cost).collect();
        // The readings are shown from the word in which the first two differ.
        let same = close.get(1).map_or(0, |(_, rival, _)| {
            close[0].1.split(' ').zip(rival.split(' ')).take_while(|(ours, theirs)| ours == theirs).count()
        });
        let readings = close.iter().zip(likelihoods(&costs)).map(|((index, text, _), likelihood)| Reading {
            charset: candidates::charset(*index),
            text: text.splitn(same + 1, ' ').last().unwrap_or_default().chars().take(MOST_CHARACTERS).collect(),
            likelihood,
        });
        verdict.doubt = Some(Doubt { readings: readings.collect(), reads_poorly });
    }
    verdict
}
