//! Notices that an input is noise, on which every search fails, and then searches only a sample of it.

use std::hash::Hasher;

use rustc_hash::FxHasher;

/// Searching is given up when the failures are this far ahead.
const LIMIT: u16 = 512;
/// One success makes up for so many failures: garbled lines among hopeless ones are worth the time.
const SUCCESS: u16 = 4;
/// From then on one line in so many is searched, and counts for all of them.
const SAMPLE: u16 = 32;

/// How far the searches that failed are ahead of the lines that made sense.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Futility(u16);

impl Futility {
    /// Whether another line that makes sense would change nothing.
    pub fn is_zero(self) -> bool {
        self.0 == 0
    }

    /// Whether a line is to be searched. The sample depends on nothing but the line.
    pub fn allows(self, line: &[u8]) -> bool {
        let mut hasher = FxHasher::default();
        self.0 < LIMIT || {
            hasher.write(line);
            hasher.finish().is_multiple_of(SAMPLE.into())
        }
    }

    pub fn count_failure(&mut self, line: &[u8]) {
        /// A longer line takes longer, and counts as several.
        const USUAL_LENGTH: usize = 128;
        let lines = line.len().div_ceil(USUAL_LENGTH).min(LIMIT.into()) as u16;
        self.0 = (self.0 + lines * self.weight()).min(LIMIT + 8 * SAMPLE);
    }

    pub fn count_success(&mut self) {
        self.0 = self.0.saturating_sub(SUCCESS * self.weight());
    }

    /// Counts a line that was searched, and did not fail.
    pub fn count_passable(&mut self) {
        self.0 = self.0.saturating_sub(self.weight());
    }

    /// Counts a line that made sense as it stood, and so is no sample.
    pub fn count_sound(&mut self) {
        self.0 = self.0.saturating_sub(1);
    }

    fn weight(self) -> u16 {
        if self.0 < LIMIT { 1 } else { SAMPLE }
    }
}
