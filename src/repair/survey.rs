//! Learns which misreadings an input has, from the lines so far and from a look ahead.

use super::glyph::glyphs_of;
use super::line;
use super::mojibake::{self, Judge, Ruling};
use crate::charset::model::Model;
use crate::charset::{Misreadings, Mistake};

/// A look ahead ends after so many bytes, or so many lines that needed a search.
const BYTES: usize = 128 << 10;
const SEARCHES: usize = 160;

/// Counts a line on which a ruling was made. One that is in doubt says nothing either way.
pub(super) fn count(model: &Model, learned: &mut Misreadings, line: &str, undone: &[Mistake], is_in_doubt: bool) {
    learned.count(undone, |mistake| !is_in_doubt && mojibake::speaks_against(model, line, mistake));
}

/// Counts the first lines of `text`, and says how many bytes they have.
pub(super) fn look_ahead(model: &Model, learned: &mut Misreadings, text: &str) -> usize {
    let before = learned.clone();
    // Each line that was found sound, with how many mistakes were known at the time.
    let mut sound = Vec::new();
    let mut searches = 0;
    let mut done = 0;
    while done < text.len().min(BYTES) && searches < SEARCHES {
        let line = line::first(&text[done..]);
        done += line.len();
        if line.is_ascii() {
            continue;
        }
        let judge = Judge { model, learned };
        let is_suspect = judge.suspects(line.chars());
        let ruling = if is_suspect { judge.rule(&glyphs_of(line, 0, &[])) } else { Ruling::default() };
        searches += usize::from(is_suspect);
        if ruling.layers.is_empty() && ruling.rivals.is_empty() {
            sound.push((line, learned.all().count()));
        }
        count(model, learned, line, &ruling.mistakes, !ruling.rivals.is_empty());
    }

    // A line is no evidence for itself.
    if searches == 1 {
        *learned = before;
        return 0;
    }
    // A sound line speaks against a mistake that turned up after it, too.
    let mistakes: Vec<Mistake> = learned.all().map(|(mistake, _)| mistake).collect();
    for (line, known) in sound {
        learned.count(&[], |mistake| {
            mistakes[known..].contains(&mistake) && mojibake::speaks_against(model, line, mistake)
        });
    }
    done
}
