//! What an input has shown of its charsets. It learns from one unit at a time, a line of a file or
//! a value of a URL, and a [`Judge`] then reads each unit by it.
//!
//! An input is supposed to have one usual legacy charset, any number of UTF-8 units, and perhaps
//! exceptions. So each candidate adds up what the units cost in it, but no unit counts for more than
//! an exception would cost. That is why damage, or a line in another language, cannot turn the verdict.
//!
//! Every number here has a bound, so the evidence stops changing once an input has shown what it has.

use std::hash::Hasher;

use rustc_hash::FxHasher;

use super::candidates::{self, COUNT, FOR_URLS, Index, UNICODE};
use super::chance::may_be_chance;
use super::judge::Ruling;
use super::model::{Bits, Model};
use super::weighing::{self, Costs, cheapest};
use super::{Charset, Decoded, Judge, Misreadings};
use crate::text::scan::ByteSet;

/// The cost of supposing that a unit is in a charset that the input has not shown, on top of its rarity.
const EXCEPTION: Bits = 20.0;
/// A candidate that costs less than this to assume is weighed for every unit.
const EXPECTED: Bits = 16.0;
/// The usual charset is settled after so many legacy units, or so many of their bytes outside ASCII.
const ENOUGH_UNITS: u8 = 128;
const ENOUGH_BYTES: usize = 2048;
/// After so many different units, not even a close rival gains or loses any more.
const MOST_SEEN: usize = 256;
/// Counts of UTF-8 units and of exceptions stop here.
const MANY: u8 = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Evidence {
    /// Files come in more charsets than escapes do.
    is_of_file: bool,
    /// The units that were surely UTF-8. Among escapes they are counted only from the first legacy
    /// value on, so that sound input never changes the evidence.
    utf8_units: u8,
    /// Those of them that had characters of two bytes, as UTF-8 by chance has.
    two_byte_units: u8,
    legacy: Option<Box<Legacy>>,
    /// What Repair has found in the text.
    pub misreadings: Misreadings,
}

/// What the units that are not UTF-8 have shown.
#[derive(Clone, Debug, PartialEq)]
struct Legacy {
    units: u8,
    bytes: usize,
    usual: Index,
    /// How many bits each candidate is behind the usual one.
    deficits: Costs,
    /// How many units were surely in each candidate, though it was not the usual one.
    exceptions: [u8; COUNT],
    /// How badly the usual charset reads, as the sum of each unit's strain.
    strain: Bits,
    /// Bit `n` is set if another expected candidate reads byte `0x80 + n` differently.
    contested: u128,
    /// The charset of the last legacy lines, and how many in a row have had it.
    run: (Charset, u16),
    /// The fingerprints of the units that have been added up. A word that a log repeats is evidence only once.
    seen: Vec<u64>,
}

impl Evidence {
    pub fn of_file() -> Self {
        Self { is_of_file: true, ..Self::default() }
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

    /// Whether more units of UTF-8 would change the evidence, whatever their characters.
    pub fn counts_utf8(&self) -> bool {
        self.utf8_units < MANY && (self.is_of_file || self.has_legacy())
    }

    /// Whether a unit that is valid UTF-8 is compared with the legacy charsets that the input has shown.
    /// Among escapes, a stray value in Latin letters is no reason to slow down all the others.
    pub fn doubts_utf8(&self) -> bool {
        let is_suspect = |index| index != UNICODE && candidates::often_passes_for_utf8(index);
        self.has_legacy() && (self.is_of_file || self.expected().any(is_suspect))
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
        let end = self.end();
        self.legacy.get_or_insert_with(|| Box::new(Legacy::new(end))).learn(model, &sample, &costs, &ruling);
    }

    /// Hears which legacy charset a line was surely in. Files that were joined have long runs of one.
    /// This changes the evidence with every line, so it is not for the evidence that the filter's threads share.
    pub fn follow(&mut self, charset: Charset) {
        const LONGEST: u16 = 1024;
        let Some(legacy) = &mut self.legacy else { return };
        let (last, length) = legacy.run;
        legacy.run = (charset, if charset == last { LONGEST.min(length + 1) } else { 1 });
    }

    /// Whether a unit with this ruling could change evidence that is settled.
    pub(super) fn could_learn(&self, ruling: &Ruling) -> bool {
        self.legacy.as_ref().is_none_or(|legacy| match ruling.exception {
            Some(index) => legacy.exceptions[index] < MANY,
            None => legacy.has_open_rivals(),
        })
    }

    /// The place after the last candidate for this kind of input.
    pub(super) fn end(&self) -> Index {
        if self.is_of_file { COUNT } else { FOR_URLS }
    }

    pub(super) fn is_of_file(&self) -> bool {
        self.is_of_file
    }

    pub(super) fn usual(&self) -> Option<Index> {
        self.legacy.as_ref().map(|legacy| legacy.usual)
    }

    /// Whether a candidate could be the usual one, as opposed to a second one in a mixed input.
    pub(super) fn is_contender(&self, index: Index) -> bool {
        self.legacy.as_ref().is_none_or(|legacy| {
            index == legacy.usual || (legacy.exceptions[index] == 0 && legacy.deficits[index] < EXCEPTION)
        })
    }

    /// The candidate that a unit reads far better in than in the usual charset. A long input has some
    /// units that do so by chance, so more is asked once it is past its first ones.
    pub(super) fn exception(&self, costs: &Costs) -> Option<Index> {
        const AT_FIRST: Bits = 12.0;
        const LATER: Bits = 6.0;
        let legacy = self.legacy.as_ref()?;
        let best = cheapest(&std::array::from_fn(|index| costs[index] + candidates::rarity(index)));
        let later = legacy.exception_bits(best) + LATER;
        let needed = if legacy.is_settled() { later } else { later.min(AT_FIRST + candidates::rarity(best)) };
        (best != UNICODE && costs[legacy.usual] - costs[best] >= needed).then_some(best)
    }

    pub(super) fn is_expected(&self, index: Index) -> bool {
        index == UNICODE || self.legacy.as_ref().is_some_and(|legacy| legacy.is_expected(index))
    }

    pub(super) fn expected(&self) -> impl Iterator<Item = Index> {
        (0..self.end()).filter(|&index| self.is_expected(index))
    }

    /// Whether the usual charset is settled, and no other that is expected would read a unit differently.
    pub(super) fn is_uncontested(&self, unit: &[u8]) -> bool {
        let Some(legacy) = self.legacy.as_ref().filter(|legacy| legacy.is_settled()) else { return false };
        let is_contested = |byte: &u8| !byte.is_ascii() && legacy.contested >> (byte - 0x80) & 1 == 1;
        legacy.contested == 0 || !unit.iter().any(is_contested)
    }

    pub(super) fn strain(&self) -> Bits {
        self.legacy.as_ref().map_or(0.0, |legacy| legacy.strain)
    }

    /// The cost of assuming each candidate for a unit that is not valid UTF-8. If the unit has been
    /// learned, its own costs are taken out again, or they would count twice.
    pub(super) fn priors(&self, learned: Option<&Costs>) -> Costs {
        /// For a legacy unit, in an input that has had only UTF-8.
        const FIRST_LEGACY: Bits = 6.0;
        /// For damaged UTF-8, for each other legacy unit. It is at most an exception, and halves with each sound UTF-8 unit.
        const DAMAGED_UTF8: Bits = 3.0;

        let Some(legacy) = &self.legacy else {
            let mut priors: Costs = std::array::from_fn(candidates::rarity);
            priors[UNICODE] = if self.has_utf8() { -FIRST_LEGACY } else { 0.0 };
            return priors;
        };
        let mut deficits = legacy.deficits;
        let mut other_units = legacy.units;
        if let Some(costs) = learned.filter(|_| !legacy.is_settled()) {
            deficits.iter_mut().zip(capped(costs)).for_each(|(deficit, own)| *deficit -= own);
            other_units -= 1;
        }
        let least = deficits.into_iter().fold(Bits::INFINITY, Bits::min);
        let mut priors: Costs = std::array::from_fn(|index| legacy.exception_bits(index).min(deficits[index] - least));
        let (last, length) = legacy.run;
        for index in (0..COUNT).filter(|&index| legacy.exceptions[index] > 0 || index == legacy.usual) {
            if candidates::charset(index) != last {
                priors[index] = (EXCEPTION + candidates::rarity(index)).min(priors[index] + Bits::from(length).log2());
            }
        }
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

impl Legacy {
    fn new(end: Index) -> Self {
        let deficit =
            |index| if (UNICODE + 1..end).contains(&index) { candidates::rarity(index) } else { Bits::INFINITY };
        let deficits = std::array::from_fn(deficit);
        Self {
            units: 0,
            bytes: 0,
            usual: UNICODE,
            deficits,
            exceptions: [0; COUNT],
            strain: 0.0,
            contested: 0,
            run: (Charset::UTF_8, 1),
            seen: Vec::new(),
        }
    }

    fn is_settled(&self) -> bool {
        self.units >= ENOUGH_UNITS || self.bytes >= ENOUGH_BYTES
    }

    fn learn(&mut self, model: &Model, sample: &[u8], costs: &Costs, ruling: &Ruling) {
        let was_settled = self.is_settled();
        let new_exception = ruling.exception.filter(|&index| self.exceptions[index] < MANY);
        if let Some(index) = new_exception {
            self.exceptions[index] += 1;
        }

        let is_added = self.has_open_rivals() && !(was_settled && ruling.exception.is_some()) && self.remember(sample);
        if is_added {
            self.add(costs, |deficit| !was_settled || deficit < EXPECTED);
        }
        if !was_settled {
            self.units += 1;
            self.bytes += sample.iter().filter(|byte| !byte.is_ascii()).count();
            if is_added && ruling.exception.is_none() {
                self.strain += weighing::strain(model, &Decoded::of(candidates::charset(ruling.best), sample).text);
            }
        }
        if self.is_settled() && (!was_settled || is_added || new_exception.is_some()) {
            self.contested = self.contested();
        }
    }

    /// Once the usual charset is settled, only those that have read nearly everything alike are still told from it.
    fn has_open_rivals(&self) -> bool {
        let close = self.deficits.iter().filter(|&&deficit| deficit < EXPECTED);
        !self.is_settled() || (self.seen.len() < MOST_SEEN && close.count() > 1)
    }

    /// Remembers a sample whatever its digits, and says whether it is new.
    fn remember(&mut self, sample: &[u8]) -> bool {
        let mut hasher = FxHasher::default();
        sample.iter().filter(|byte| !byte.is_ascii_digit()).for_each(|&byte| hasher.write_u8(byte));
        let fingerprint = hasher.finish();
        let is_new = !self.seen.contains(&fingerprint);
        if is_new {
            self.seen.push(fingerprint);
        }
        is_new
    }

    /// Adds a unit's costs to the deficits that are still open.
    fn add(&mut self, costs: &Costs, is_open: impl Fn(Bits) -> bool) {
        let costs = capped(costs);
        let usual_cost = if self.usual == UNICODE { 0.0 } else { costs[self.usual] };
        for (deficit, cost) in self.deficits.iter_mut().zip(costs) {
            if is_open(*deficit) {
                *deficit += cost - usual_cost;
            }
        }
        let leader = cheapest(&self.deficits);
        if leader != self.usual && self.usual != UNICODE {
            // The units that gave the old one its lead are exceptions now. They are about as many as it took to catch up.
            self.exceptions[self.usual] = self.exceptions[self.usual].max(self.exceptions[leader].saturating_sub(1));
        }
        self.usual = leader;
        let least = self.deficits[self.usual];
        self.deficits.iter_mut().for_each(|deficit| *deficit -= least);
    }

    /// Each exception that a charset has had makes the next one cheaper.
    fn exception_bits(&self, index: Index) -> Bits {
        match self.exceptions[index] {
            0 => EXCEPTION + candidates::rarity(index),
            count => EXPECTED * (1.0 - Bits::from(count).log2() / Bits::from(MANY).log2()) + 1.0,
        }
    }

    fn is_expected(&self, index: Index) -> bool {
        self.deficits[index] < EXPECTED || self.exceptions[index] > 1
    }

    fn contested(&self) -> u128 {
        let high: Vec<u8> = (0x80..=0xFF).collect();
        let usual = candidates::charset(self.usual);
        let mut contested = 0;
        for rival in (0..COUNT).filter(|&index| index != self.usual && self.is_expected(index)).map(candidates::charset)
        {
            if !usual.kin().is_single_byte() || !rival.kin().is_single_byte() {
                return u128::MAX;
            }
            let [ours, theirs] = [usual, rival].map(|charset| Decoded::of(charset, &high).text);
            for (bit, (our, their)) in ours.chars().zip(theirs.chars()).enumerate() {
                contested |= u128::from(our != their) << bit;
            }
        }
        contested
    }
}

/// What a unit adds to each legacy candidate: its cost, or that of an exception if that is less.
fn capped(costs: &Costs) -> Costs {
    let best =
        (UNICODE + 1..COUNT).map(|index| costs[index] + candidates::rarity(index)).fold(Bits::INFINITY, Bits::min);
    costs.map(|cost| if best.is_finite() { (cost - best).min(EXCEPTION) } else { 0.0 })
}
