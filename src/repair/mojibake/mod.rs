//! Undoes wrong charsets. Each pair of charsets is a hypothesis with a cost of its own, and one is
//! believed when the text that it gives back is cheaper than the text as it stands by more than that.

mod codepage;
mod evidence;
mod guess;
mod lattice;
mod memory;
mod moves;
mod search;
mod stream;
mod suspicion;

use std::ops::ControlFlow;

pub use codepage::Codepage;
use evidence::Rereading;
pub(super) use guess::{Gap, alternatives, fill_gaps};
pub(super) use memory::Guesses;
use search::search;
pub(super) use suspicion::is_suspicious;
use suspicion::odd_parts;

use super::Step;
use super::glyph::Glyph;
use crate::charset::model::{Bits, Model};

const MAX_LAYERS: usize = 3;
const LONG_TEXT: usize = 500;

/// The text after each layer of mistakes is undone, outermost first; none if the text is sound.
pub(super) fn undo(model: &Model, text: &[Glyph]) -> Vec<Rereading> {
    // A long text nearly always has some odd spot. If those together hide no mistake, nor does the rest.
    if text.len() > LONG_TEXT {
        let odd = odd_parts(model, text);
        if odd.len() < text.len() / 2 && best_layers(model, &odd, MAX_LAYERS).is_empty() {
            return Vec::new();
        }
    }
    best_layers(model, text, MAX_LAYERS)
}

fn best_layers(model: &Model, text: &[Glyph], depth: usize) -> Vec<Rereading> {
    if depth == 0 || !is_suspicious(model, text.iter().map(|glyph| glyph.character)) {
        return Vec::new();
    }
    // Valid UTF-8 is seldom chance, so it is followed up even when what it gives is mojibake too.
    let (mut best_utf8, mut best_legacy) = (None::<Rereading>, None::<Rereading>);
    search(model, text, 0.0, |found| {
        let is_utf8 = matches!(found.step, Step::Misread { written: Codepage::Utf8, .. });
        let is_settled = found.is_convincing && (is_utf8 || found.stands_alone());
        let best = if is_utf8 { &mut best_utf8 } else { &mut best_legacy };
        if (found.hope > 0.0 || found.stands_alone())
            && best.as_ref().is_none_or(|best| found.gain + found.hope > best.gain + best.hope)
        {
            *best = Some(found);
        }
        if is_settled { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let gain = |layers: &[Rereading]| layers.iter().map(|layer| layer.gain).sum::<Bits>();
    let with_deeper = |first: Rereading| {
        let mut layers = best_layers(model, &first.glyphs, depth - 1);
        (first.stands_alone() || (!layers.is_empty() && first.gain + gain(&layers) > 0.0)).then(|| {
            layers.insert(0, first);
            layers
        })
    };

    let plans = [best_legacy, best_utf8].into_iter().flatten().filter_map(with_deeper);
    plans.max_by(|a, b| gain(a).total_cmp(&gain(b))).unwrap_or_default()
}

/// Every single mistake whose undoing gains more than `least` bits, best first.
pub(super) fn candidates(model: &Model, text: &[Glyph], least: Bits) -> Vec<Rereading> {
    let mut all = Vec::new();
    search(model, text, least, |found| {
        all.extend((found.gain > least).then_some(found));
        ControlFlow::Continue(())
    });
    all.sort_by(|a, b| b.gain.total_cmp(&a.gain));
    all
}
