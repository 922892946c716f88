//! Which misreadings the lines of one input have had, which settles a line that is too short to tell.

use super::Codepage;
use super::model::Bits;

/// How many mistakes are remembered.
const REMEMBERED: usize = 8;
/// Counts stop here, so that the evidence of a long input stops changing.
const MOST_UNDONE: u16 = 128;
const MOST_ABSENT: u16 = 1024;
/// A mistake that one line had may be that line's alone. This doubt is divided by the number of lines.
const FIRST_SIGHT: Bits = 4.0;

/// Text that was written in one charset was read in another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub written: Codepage,
    pub read: Codepage,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Misreadings(Vec<Tally>);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Tally {
    mistake: Mistake,
    /// How many lines had the mistake for sure.
    undone: u16,
    /// How many lines since the first of those could have had it, and did not.
    absent: u16,
}

impl Tally {
    fn odds(&self) -> Bits {
        let undone = Bits::from(self.undone);
        (undone / Bits::from(self.absent + 1)).log2() - FIRST_SIGHT / undone
    }
}

impl Misreadings {
    /// Each mistake that was seen, with the odds in bits that the next line has it too.
    pub fn all(&self) -> impl Iterator<Item = (Mistake, Bits)> {
        self.0.iter().map(|tally| (tally.mistake, tally.odds()))
    }

    /// The mistakes that a sound line could still count against. None of the others is widespread.
    pub fn open(&self) -> impl Iterator<Item = Mistake> {
        self.0.iter().filter(|tally| tally.absent < MOST_ABSENT).map(|tally| tally.mistake)
    }

    pub fn odds(&self, mistake: Mistake) -> Option<Bits> {
        self.0.iter().find(|tally| tally.mistake == mistake).map(Tally::odds)
    }

    /// Counts one line. It had the mistakes of `undone`, and `speaks_against` says which others would have shown in it.
    pub fn count(&mut self, undone: &[Mistake], speaks_against: impl Fn(Mistake) -> bool) {
        for &mistake in undone {
            if self.odds(mistake).is_none() && self.0.len() < REMEMBERED {
                self.0.push(Tally { mistake, undone: 0, absent: 0 });
            }
        }
        for tally in &mut self.0 {
            if undone.contains(&tally.mistake) {
                tally.undone = MOST_UNDONE.min(tally.undone + 1);
            } else if tally.absent < MOST_ABSENT && speaks_against(tally.mistake) {
                tally.absent += 1;
            }
        }
    }
}
