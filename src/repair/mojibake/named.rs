//! Undoes a misreading that the user has named, however unlikely it looks.

use super::Codepage::{self, Latin1, Utf8, Utf16Be, Utf16Le, Windows1252};
use super::mistakes::READERS;
use super::weights::weight;
use super::{Mistake, search, weigh, wide};
use crate::charset::model::{Bits, Model};
use crate::repair::glyph::Glyph;

/// The text with the misreading undone in every word that can have had it, or `None` if none can.
/// Where only one of the two charsets is named, the other is the one that gives the likeliest text.
pub(in crate::repair) fn undo_named(
    model: &Model,
    text: &[Glyph],
    written: Option<Codepage>,
    read: Option<Codepage>,
) -> Option<Vec<Glyph>> {
    // The table of windows-1252 has the controls of Latin-1 too.
    let [written, read] = [written, read].map(|named| if named == Some(Latin1) { Some(Windows1252) } else { named });
    let mistakes: Vec<Mistake> = match (written, read) {
        (Some(written), Some(read)) => return undo(model, text, Mistake { written, read }),
        (Some(written), None) => READERS.iter().map(|&(read, _)| Mistake { written, read }).collect(),
        (None, Some(read)) => READERS[0].1.concat().into_iter().map(|written| Mistake { written, read }).collect(),
        (None, None) => Vec::new(),
    };
    let with_cost = |mistake: Mistake| {
        let glyphs = undo(model, text, mistake)?;
        let bits = model.bits_in_region(glyphs.iter().map(|glyph| glyph.character), mistake.written.region());
        let is_chosen = |factor: &weigh::Factor| match factor {
            weigh::Factor::Reader(_) => read.is_none(),
            weigh::Factor::Writer(_) => written.is_none(),
            _ => false,
        };
        let prior: Bits = weigh::rarity(mistake).filter(is_chosen).map(weight).sum();
        Some((bits - weigh::SAVING_FOR_A_BIT * prior, glyphs))
    };
    let readings = mistakes.into_iter().filter(|mistake| mistake.written != mistake.read).filter_map(with_cost);
    readings.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, glyphs)| glyphs)
}

fn undo(model: &Model, text: &[Glyph], mistake: Mistake) -> Option<Vec<Glyph>> {
    match mistake {
        Mistake { written: Utf8 | Codepage::Ascii, read: Utf16Le | Utf16Be } => wide::undo(text, mistake.read, 1),
        _ => search::force(model, text, mistake),
    }
}
