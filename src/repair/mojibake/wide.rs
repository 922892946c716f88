//! Undoes ASCII or UTF-8 that was read as UTF-16, which makes an ideograph of every two bytes.

use super::Codepage::{self, Utf8, Utf16Be, Utf16Le};
use super::search::spelling;
use super::weigh::{self, Factor, Rereading, Shape};
use super::{Gap, Mistake, SURE};
use crate::charset::model::{Model, Region};
use crate::repair::Step;
use crate::repair::glyph::{Glyph, LOST};

/// Fewer ideographs than this spell ASCII by chance: `整数` is `tepe`.
const SHORTEST: usize = 4;

pub(super) fn rereadings(model: &Model, text: &[Glyph]) -> impl Iterator<Item = Rereading> {
    [Utf16Le, Utf16Be].into_iter().filter_map(move |read| {
        let glyphs = undo(text, read, SHORTEST)?;
        let pooled = |text: &[Glyph]| model.pooled_bits(text.iter().map(|glyph| glyph.character));
        let factors = vec![
            (Factor::Saving, pooled(text) - pooled(&glyphs)),
            (Factor::Spelling, spelling(model, &glyphs, Region::ANY) - spelling(model, text, Region::ANY)),
            (Factor::Reader(read), 1.0),
        ];
        Some(Rereading {
            glyphs,
            step: Step::Misread { written: Utf8, read },
            mistake: Mistake { written: Utf8, read },
            odds: weigh::total(&factors),
            factors,
            hope: 0.0,
            repeated: 0.0,
            bar: SURE,
            shape: Shape::Language,
            leftover: String::new(),
            skips_foreign: false,
        })
    })
}

/// The text with each run of at least `shortest` glyphs read again, if any gives UTF-8.
pub(super) fn undo(text: &[Glyph], read: Codepage, shortest: usize) -> Option<Vec<Glyph>> {
    // A unit that is ASCII has a zero byte, which text does not.
    let runs = text.chunk_by(|a, b| a.character.is_ascii() == b.character.is_ascii());
    let mut undone = Vec::new();
    let mut done = 0;
    let mut start = 0;
    for run in runs {
        if let Some(glyphs) = (run.len() >= shortest).then(|| reread(run, read)).flatten() {
            undone.extend_from_slice(&text[done..start]);
            undone.extend(glyphs);
            done = start + run.len();
        }
        start += run.len();
    }
    (done > 0).then(|| [&undone, &text[done..]].concat())
}

fn reread(run: &[Glyph], read: Codepage) -> Option<Vec<Glyph>> {
    let is_text = |byte: &u8| !byte.is_ascii_control() || byte.is_ascii_whitespace();
    let mut bytes = Vec::new();
    // For each byte, the index of the glyph that it was read as.
    let mut owners = Vec::new();
    for (index, glyph) in run.iter().enumerate() {
        // U+FFFD, which stands for half a surrogate pair or an odd last byte, gives bytes that UTF-8 lacks.
        let unit = read.utf16_bytes(glyph.character);
        if !unit.iter().all(is_text) {
            return None;
        }
        bytes.extend(unit);
        owners.resize(bytes.len(), index);
    }

    let step = Step::Misread { written: Utf8, read };
    let mut glyphs: Vec<Glyph> = Vec::new();
    let mut at = 0;
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            let end = at + character.len_utf8();
            glyphs.push(Glyph::restored(character, &run[owners[at]..=owners[end - 1]], step));
            at = end;
        }
        if !chunk.invalid().is_empty() {
            let owner = owners[at];
            let near = &run[owner.saturating_sub(2)..run.len().min(owner + 3)];
            if near.iter().all(|glyph| glyph.character != LOST) {
                return None;
            }
            // Bad bytes in a row are one gap, which spans them all.
            let first =
                glyphs.pop_if(|last| last.gap.is_some()).map_or(run[owner], |gap| Glyph::given(LOST, gap.span()));
            glyphs.push(Glyph::restored(LOST, &[first, run[owner]], step).with_gap(Some(Gap::Blank)));
            at += chunk.invalid().len();
        }
    }
    let lost = glyphs.iter().filter(|glyph| glyph.gap.is_some()).count();
    (4 * lost < glyphs.len()).then_some(glyphs)
}
