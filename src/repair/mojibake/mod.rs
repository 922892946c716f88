//! Undoes wrong charsets.
//!
//! Each pair of charsets is a possible [`Mistake`]. Undoing one gives a reading, and a reading has odds,
//! in bits, against the text as it stands. This is what becomes of `¾È³ç` and of `ºÎ¿¡`:
//!
//! 1. `suspicion` finds that both cost far more in the pooled table than sound text of their length.
//! 2. `search` goes through `mistakes`. For EUC-KR read as windows-1252, `stream` turns the first
//!    back into the bytes BE C8 B3 E7, and `lattice` finds the cheapest way to read or keep each
//!    stretch of them, in the steps that `moves` lists: `안녕`. As GBK the same bytes are `救崇`.
//! 3. `weigh` adds up what speaks for each reading and against it: the bits that it saves, how rare
//!    its charsets are, and whether sound text gives such readings by chance. The weights, in
//!    `weights`, are fitted. If other lines have had the mistake, their count stands in for its rarity.
//! 4. `ruling` looks for a further mistake under the best readings, and then decides. `안녕` is far
//!    ahead of both the text and `救崇`, and is taken. `ºÎ¿¡` is surely garbled too, but `부에` has
//!    only four times the odds of `何俊`, so it stays, with both as its rivals.
//!
//! A line needs none of this if `expectation` gives a text that is familiar from the lines before it.
//!
//! `guess` then fills in characters that lost bytes, on request.

mod expectation;
pub mod fitting;
mod guess;
mod lattice;
mod memory;
mod mistakes;
mod moves;
mod named;
mod path;
mod probe;
mod ruling;
mod search;
mod stream;
mod suspicion;
mod weigh;
mod weights;
mod wide;

pub(super) use expectation::Expectation;
pub(super) use guess::{Gap, alternatives, fill_gaps};
pub(super) use memory::Guesses;
pub(super) use mistakes::touches;
pub(super) use named::undo_named;
pub(super) use ruling::{Rival, Ruling};
pub(super) use suspicion::is_jumble;

use crate::charset::model::{Bits, Model};
use crate::charset::{Codepage, Misreadings, Mistake};

/// A text is changed when a reading has these odds against it. The odds are fitted with ten sound
/// lines for each garbled one, and `--fit` lists the sound lines that come closest.
const SURE: Bits = 3.0;
/// The reading must also have this share of the odds of all readings.
const CLEAR_SHARE: f32 = 0.85;
/// Below these odds the text is taken to be sound. Between the two, it is left with a warning.
const DOUBTFUL: Bits = -3.0;
/// A mistake that the input has with these odds is tried on every line, however sound it looks.
const WIDESPREAD: Bits = -2.0;

/// Judges texts in the light of what their input has shown so far.
pub(super) struct Judge<'a> {
    pub model: &'a Model,
    pub learned: &'a Misreadings,
}

impl Judge<'_> {
    /// Whether a text is worth a search. Nearly all sound text is not.
    pub fn suspects(&self, text: impl Iterator<Item = char> + Clone) -> bool {
        suspicion::is_suspicious(self.model, text.clone())
            || self.may_have_widespread(text.clone())
            || suspicion::may_be_quietly_wrong(self.model, text, &mistakes::QUIET[..3])
    }

    /// Whether a mistake that many other lines have would change a text.
    pub fn may_have_widespread(&self, text: impl Iterator<Item = char> + Clone) -> bool {
        let changes = |mistake| text.clone().any(|character| mistakes::touches(mistake, character));
        self.learned.all().any(|(mistake, odds)| odds > WIDESPREAD && changes(mistake))
    }
}

/// Whether a text that was found not to have `mistake` is evidence against it. One that it would not
/// have changed is not, nor one that reads as well either way.
pub(super) fn speaks_against(model: &Model, text: &str, mistake: Mistake) -> bool {
    text.chars().any(|character| mistakes::touches(mistake, character))
        && !(mistakes::QUIET.contains(&mistake) && suspicion::may_be_quietly_wrong(model, text.chars(), &[mistake]))
}
