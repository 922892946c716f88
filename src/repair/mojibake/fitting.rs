//! What `cargo bench --bench accuracy -- --fit` needs to fit `weights.rs`. It is no part of the library's interface.

use super::weigh::Shape;
use super::{Judge, Misreadings};
use crate::charset::Codepage;
use crate::charset::model::Bits;
use crate::repair::glyph::{glyphs_of, text_of};
use crate::run::Tables;

/// Readings with lower odds than this have no say in the fit.
const LEAST_ODDS: Bits = -24.0;

/// One reading of a line.
pub struct Weighed {
    /// The line that it gives.
    pub text: String,
    /// The charset that it supposes the text was written in, and the one that it was read in.
    pub charsets: [Codepage; 2],
    /// Each factor as `weights.rs` names it, with how much of it there is.
    pub factors: Vec<(String, f32)>,
}

/// The readings of a line that compete with it as it stands.
pub fn readings(line: &str) -> Vec<Weighed> {
    let model = Tables::embedded().model().expect("the table is embedded");
    let judge = Judge { model, learned: &Misreadings::default() };
    if !judge.suspects(line.chars()) {
        return Vec::new();
    }
    let found = judge.readings(&glyphs_of(line, 0, &[]), LEAST_ODDS);
    let competing = found.into_iter().filter(|reading| reading.shape != Shape::Protected);
    competing
        .map(|reading| Weighed {
            text: text_of(&reading.glyphs),
            charsets: [reading.mistake.written, reading.mistake.read],
            factors: reading.factors.iter().map(|(factor, amount)| (format!("{factor:?}"), *amount)).collect(),
        })
        .collect()
}
