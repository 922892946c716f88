//! What an input has shown of its charsets. It learns from one unit at a time, a line of a file or
//! a value of a URL, and a [`Judge`] then reads each unit by it.
//!
//! Every number here has a bound, so the evidence stops changing once an input has shown what it has.

use super::candidates::{self, COUNT, FOR_URLS, Index, UNICODE};
use super::chance::may_be_chance;
use super::futility::Futility;
use super::judge::Ruling;
use super::legacy::{EXCEPTION, Legacy, MANY};
use super::model::{Bits, Model};
use super::weighing::{self, Costs};
use super::{Charset, Decoded, Familiar, Judge, Misreadings};
use crate::text::scan::ByteSet;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Evidence {
    origin: Origin,
    /// The units that were surely UTF-8. Among escapes they are counted only from the first legacy
    /// value on, so that sound input never changes the evidence.
    utf8_units: u8,
    /// Those of them that had characters of two bytes, as UTF-8 by chance has.
    two_byte_units: u8,
    legacy: Option<Box<Legacy>>,
    /// What Repair has found in the text.
    pub misreadings: Misreadings,
    pub familiar: Familiar,
    pub surroundings: Surroundings,
    /// Whether Repair has said that it leaves the escapes of this input.
    pub has_left_escapes: bool,
    pub futility: Futility,
}

/// What the lines so far have left open, which decides what an escape in the next one may become.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Surroundings {
    pub is_markup: bool,
    pub has_open_quote: bool,
}

/// Where the units come from, which tells what charsets to expect.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Origin {
    /// These come in fewer charsets than the others.
    #[default]
    Escapes,
    File,
    NamesInArchive,
}

impl Evidence {
    pub fn of_file() -> Self {
        Self { origin: Origin::File, ..Self::default() }
    }

    pub fn of_names() -> Self {
        Self { origin: Origin::NamesInArchive, ..Self::default() }
    }

    /// For some lines that were read from the evidence `assumed` on, though the lines before them had
    /// left `actual`. Says whether their results hold; if so, this is the evidence after all those lines.
    pub fn catch_up(&mut self, assumed: &Self, actual: &Self) -> bool {
        let is_same_otherwise = *assumed == Self { familiar: assumed.familiar.clone(), ..actual.clone() };
        is_same_otherwise && self.familiar.catch_up(&assumed.familiar, &actual.familiar)
    }

    /// Whether any unit so far was in a legacy charset.
    pub fn has_legacy(&self) -> bool {
        self.legacy.is_some()
    }

    /// Whether any unit that was counted was surely UTF-8.
    pub fn has_utf8(&self) -> bool {
        self.utf8_units > 0
    }

    /// Whether the usual legacy charset is known, so that looking further ahead would add little.
    pub fn is_settled(&self) -> bool {
        self.legacy.as_ref().is_some_and(|legacy| legacy.is_settled())
    }

    pub fn settled_charset(&self) -> Option<Charset> {
        self.usual().filter(|_| self.is_settled()).map(candidates::charset)
    }

    /// Whether the last legacy line that was weighed was in the usual charset.
    pub(super) fn runs_as_usual(&self) -> bool {
        self.legacy.as_ref().is_some_and(|legacy| legacy.runs_as_usual())
    }

    /// Whether more units of UTF-8 would change the evidence, whatever their characters.
    pub fn counts_utf8(&self) -> bool {
        self.utf8_units < MANY && (self.is_of_file() || self.has_legacy())
    }

    /// Whether a unit that is valid UTF-8 is compared with the legacy charsets that the input has shown.
    /// Among escapes, a stray value in Latin letters is no reason to slow down all the others.
    pub fn doubts_utf8(&self) -> bool {
        let is_suspect = |index| index != UNICODE && candidates::often_passes_for_utf8(index);
        self.has_legacy() && (self.is_of_file() || self.expected().any(is_suspect))
    }

    /// Learns from a unit that is valid UTF-8.
    pub fn learn_utf8(&mut self, text: &str) {
        const TWO_BYTE_LEADS: ByteSet = ByteSet::EMPTY.with_range(0xC2, 0xDF);
        if !(self.counts_utf8() || self.doubts_utf8()) || text.is_ascii() || may_be_chance(text) {
            return;
        }
        self.utf8_units = MANY.min(self.utf8_units + 1);
        if TWO_BYTE_LEADS.find(text.as_bytes()).is_some() {
            self.two_byte_units = MANY.min(self.two_byte_units + 1);
        }
    }

    /// Learns from one unit. Each is to be learned once, before it is judged.
    pub fn learn(&mut self, model: &Model, unit: &[u8]) {
        if let Ok(text) = str::from_utf8(unit) {
            let could_count = !text.is_ascii() && (self.utf8_units < MANY || self.two_byte_units < MANY);
            if could_count && (!self.has_legacy() || Judge::new(model, self).verdict(unit).charset == Charset::UTF_8) {
                self.learn_utf8(text);
            }
            return;
        }
        let judge = Judge::new(model, self);
        if judge.read_as_usual(unit, &mut Decoded::default()).is_some() {
            return;
        }
        let sample = weighing::sample(unit);
        let costs = judge.costs(&sample);
        let ruling = judge.rule(&sample, &costs, &self.priors(None));
        if ruling.best == UNICODE {
            return;
        }
        let mut legacy = self.legacy.take().unwrap_or_else(|| Box::new(Legacy::new(self.end(), &self.rarities())));
        legacy.learn(model, &sample, &costs, &ruling);
        self.legacy = Some(legacy);
    }

    /// Hears which legacy charset a line was surely in. Files that were joined have long runs of one.
    /// This changes the evidence with every line, so it is not for the evidence that the filter's threads share.
    pub fn follow(&mut self, charset: Charset) {
        if let Some(legacy) = &mut self.legacy {
            legacy.follow(charset);
        }
    }

    /// Whether a unit with this ruling could change evidence that is settled.
    pub(super) fn could_learn(&self, ruling: &Ruling) -> bool {
        self.legacy.as_ref().is_none_or(|legacy| legacy.could_learn(ruling))
    }

    /// The place after the last candidate for this kind of input.
    pub(super) fn end(&self) -> Index {
        if self.is_of_file() { COUNT } else { FOR_URLS }
    }

    pub(super) fn is_of_file(&self) -> bool {
        self.origin != Origin::Escapes
    }

    /// The cost of assuming each candidate before any unit has been seen.
    fn rarities(&self) -> Costs {
        let is_of_names = self.origin == Origin::NamesInArchive;
        std::array::from_fn(if is_of_names { candidates::rarity_of_names } else { candidates::rarity })
    }

    /// Whether the input has shown no more than one or two different legacy units.
    pub(super) fn is_scant(&self) -> bool {
        self.legacy.as_ref().is_none_or(|legacy| legacy.is_scant())
    }

    pub(super) fn usual(&self) -> Option<Index> {
        self.legacy.as_ref().map(|legacy| legacy.usual)
    }

    /// Whether a candidate could be the usual one, as opposed to a second one in a mixed input.
    pub(super) fn is_contender(&self, index: Index) -> bool {
        self.legacy.as_ref().is_none_or(|legacy| legacy.is_contender(index))
    }

    /// The candidate that a unit reads far better in than in the usual charset.
    pub(super) fn exception(&self, costs: &Costs) -> Option<Index> {
        self.legacy.as_ref()?.exception(costs)
    }

    pub(super) fn is_expected(&self, index: Index) -> bool {
        index == UNICODE || self.legacy.as_ref().is_some_and(|legacy| legacy.is_expected(index))
    }

    pub(super) fn expected(&self) -> impl Iterator<Item = Index> {
        (0..self.end()).filter(|&index| self.is_expected(index))
    }

    /// Whether the usual charset is settled, and no other that is expected would read a unit differently.
    pub(super) fn is_uncontested(&self, unit: &[u8]) -> bool {
        self.legacy.as_ref().is_some_and(|legacy| legacy.is_uncontested(unit))
    }

    pub(super) fn strain(&self) -> Bits {
        self.legacy.as_ref().map_or(0.0, |legacy| legacy.strain)
    }

    /// The cost of assuming each candidate for a unit that is not valid UTF-8. If its sample has
    /// been added up, its costs are taken out again, or they would count twice.
    pub(super) fn priors(&self, unit: Option<(&[u8], &Costs)>) -> Costs {
        /// For a legacy unit, in an input that has had only UTF-8.
        const FIRST_LEGACY: Bits = 6.0;
        /// For damaged UTF-8, for each other legacy unit. The sum halves with each sound UTF-8 unit.
        const DAMAGED_UTF8: Bits = 3.0;

        let Some(legacy) = &self.legacy else {
            let mut priors = self.rarities();
            priors[UNICODE] = if self.has_utf8() { -FIRST_LEGACY } else { 0.0 };
            return priors;
        };
        let learned = unit.filter(|(sample, _)| legacy.has_seen(sample)).map(|(_, costs)| costs);
        let mut priors = legacy.priors(learned);
        let other_units = legacy.units - u8::from(learned.is_some());
        let without_utf8 = (DAMAGED_UTF8 * Bits::from(other_units)).min(EXCEPTION);
        priors[UNICODE] = without_utf8 / Bits::from(self.utf8_units).exp2();
        priors
    }

    /// The cost of assuming UTF-8 for a unit that is valid in it and in a legacy charset of the input.
    /// It grows with the legacy units, and falls with the UTF-8 ones that look like chance.
    pub(super) fn utf8_bits(&self) -> Bits {
        const AT_EVEN_ODDS: Bits = 2.5;
        const FOR_EACH_DOUBLING: Bits = 1.25;
        let legacy_units =
            self.legacy.as_ref().map_or(0, |legacy| if legacy.is_settled() { MANY } else { legacy.units });
        let odds = Bits::from(legacy_units.min(MANY)) / Bits::from(1 + u16::from(self.two_byte_units).pow(2) * 8);
        AT_EVEN_ODDS + FOR_EACH_DOUBLING * odds.log2()
    }
}
