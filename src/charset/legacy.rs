//! What the units of an input that are not UTF-8 have shown.
//!
//! An input is supposed to have one usual legacy charset, and perhaps exceptions. So each candidate
//! adds up what the units cost in it, but no unit counts for more than an exception would cost.
//! That is why damage, or a line in another language, cannot turn the verdict.

use std::hash::Hasher;

use rustc_hash::FxHasher;

use super::candidates::{self, COUNT, Index, UNICODE};
use super::judge::Ruling;
use super::model::{Bits, Model};
use super::weighing::{self, Costs, cheapest};
use super::{Charset, Decoded};

/// The cost of supposing that a unit is in a charset that the input has not shown, on top of its rarity.
pub const EXCEPTION: Bits = 20.0;
/// A candidate that costs less than this to assume is weighed for every unit.
const EXPECTED: Bits = 16.0;
/// The usual charset is settled after so many legacy units, or so many of their bytes outside ASCII.
const ENOUGH_UNITS: u8 = 128;
const ENOUGH_BYTES: usize = 2048;
/// After so many different units, not even a close rival gains or loses any more.
const MOST_SEEN: usize = 256;
/// Counts of UTF-8 units and of exceptions stop here.
pub const MANY: u8 = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct Legacy {
    /// How many units were learned before the usual charset was settled, and their bytes outside ASCII.
    pub units: u8,
    bytes: usize,
    pub usual: Index,
    /// How many bits each candidate is behind the usual one.
    deficits: Costs,
    /// How many units read far better in each candidate than in the usual one.
    exceptions: [u8; COUNT],
    /// How badly the usual charset reads, as the sum of each unit's strain.
    pub strain: Bits,
    /// Bit `n` is set if another expected candidate reads byte `0x80 + n` differently.
    contested: u128,
    /// The charset of the last legacy lines, and how many in a row have had it.
    run: (Charset, u16),
    /// The fingerprints of the units that have been added up. A word that a log repeats is evidence only once.
    seen: Vec<u64>,
}

impl Legacy {
    /// Only the candidates before `end` take part.
    pub fn new(end: Index, rarities: &Costs) -> Self {
        let deficit = |index| if (UNICODE + 1..end).contains(&index) { rarities[index] } else { Bits::INFINITY };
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

    pub fn is_settled(&self) -> bool {
        self.units >= ENOUGH_UNITS || self.bytes >= ENOUGH_BYTES
    }

    pub fn learn(&mut self, model: &Model, sample: &[u8], costs: &Costs, ruling: &Ruling) {
        let was_settled = self.is_settled();
        let counts = was_settled || !self.has_seen(sample);
        let new_exception = ruling.exception.filter(|&index| counts && self.exceptions[index] < MANY);
        if let Some(index) = new_exception {
            self.exceptions[index] += 1;
        }

        let is_added = self.has_open_rivals() && !(was_settled && ruling.exception.is_some()) && !self.has_seen(sample);
        if is_added {
            self.seen.push(fingerprint(sample));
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

    pub fn has_seen(&self, sample: &[u8]) -> bool {
        self.seen.contains(&fingerprint(sample))
    }

    pub fn is_scant(&self) -> bool {
        self.seen.len() <= 2 && self.bytes < ENOUGH_BYTES
    }

    pub fn could_learn(&self, ruling: &Ruling) -> bool {
        match ruling.exception {
            Some(index) => self.exceptions[index] < MANY,
            None => self.has_open_rivals(),
        }
    }

    pub fn follow(&mut self, charset: Charset) {
        const LONGEST: u16 = 1024;
        let (last, length) = self.run;
        self.run = (charset, if charset == last { LONGEST.min(length + 1) } else { 1 });
    }

    pub fn runs_as_usual(&self) -> bool {
        self.run.0 == candidates::charset(self.usual)
    }

    pub fn is_contender(&self, index: Index) -> bool {
        index == self.usual || (self.exceptions[index] == 0 && self.deficits[index] < EXCEPTION)
    }

    pub fn is_uncontested(&self, unit: &[u8]) -> bool {
        let is_contested = |byte: &u8| !byte.is_ascii() && self.contested >> (byte - 0x80) & 1 == 1;
        self.is_settled() && (self.contested == 0 || !unit.iter().any(is_contested))
    }

    /// A long input has some units that read better in another charset by chance, so it takes more
    /// to be an exception once the usual one is settled.
    pub fn exception(&self, costs: &Costs) -> Option<Index> {
        const AT_FIRST: Bits = 12.0;
        const LATER: Bits = 6.0;
        let best = cheapest(&std::array::from_fn(|index| costs[index] + candidates::rarity(index)));
        let later = self.exception_bits(best) + LATER;
        let needed = if self.is_settled() { later } else { later.min(AT_FIRST + candidates::rarity(best)) };
        (best != UNICODE && costs[self.usual] - costs[best] >= needed).then_some(best)
    }

    /// The cost of assuming each legacy candidate, as if the unit with the costs `without` had not been added.
    pub fn priors(&self, without: Option<&Costs>) -> Costs {
        let mut deficits = self.deficits;
        if let Some(costs) = without {
            deficits.iter_mut().zip(capped(costs)).for_each(|(deficit, own)| *deficit -= own);
        }
        let least = deficits[cheapest(&deficits)];
        let (last, length) = self.run;
        std::array::from_fn(|index| {
            let bits = self.exception_bits(index).min(deficits[index] - least);
            let has_had_lines = index == self.usual || self.exceptions[index] > 0;
            if has_had_lines && candidates::charset(index) != last {
                // The longer the run of another charset, the less likely that it ends here.
                (bits + Bits::from(length).log2()).min(EXCEPTION + candidates::rarity(index))
            } else {
                bits
            }
        })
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
            // The units that gave the old one its lead are exceptions now: about as many as it took to catch up.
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

    pub fn is_expected(&self, index: Index) -> bool {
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

/// The same for samples that differ only in their digits.
fn fingerprint(sample: &[u8]) -> u64 {
    let mut hasher = FxHasher::default();
    sample.iter().filter(|byte| !byte.is_ascii_digit()).for_each(|&byte| hasher.write_u8(byte));
    hasher.finish()
}

/// What a unit adds to each legacy candidate: its cost, or that of an exception if that is less.
fn capped(costs: &Costs) -> Costs {
    let best =
        (UNICODE + 1..COUNT).map(|index| costs[index] + candidates::rarity(index)).fold(Bits::INFINITY, Bits::min);
    costs.map(|cost| if best.is_finite() { (cost - best).min(EXCEPTION) } else { 0.0 })
}
