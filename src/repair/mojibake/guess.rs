//! Guesses lost characters from the bytes that survive and from their neighbours.

use std::sync::OnceLock;

use super::Codepage;
use super::stream::Byte;
use crate::charset::model::{BOUNDARY, Bits, Model};
use crate::repair::glyph::{Glyph, LOST};
use crate::repair::hangul::is_syllable;

/// How many of the characters that fit a gap are tried, commonest first.
const TRIED: usize = 500;
/// How many ways to fill a run of gaps are followed at once.
const BEAM: usize = 16;
/// For a guess whose bytes a decoder would not have lost. Some accept less than the standard does.
const NEEDLESS_LOSS: Bits = 12.0;

/// What is left of a lost character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::repair) enum Gap {
    /// Its UTF-8, padded with [`Byte::Foreign`], and the charset that made the holes.
    Holed { bytes: [Byte; 4], read: Codepage },
    /// The first of its three bytes, and one of the others.
    Shortened { lead: u8, other: u8 },
    /// It was ASCII.
    Ascii,
    /// It was cut in two, and so many U+FFFD stand for it.
    Cut { pieces: u8, is_hangul: bool },
    /// Nothing that helps.
    Blank,
}

/// A character with its UTF-8, padded with zeros.
type Spelled = (char, [u8; 4]);

fn spell(character: char) -> Spelled {
    let mut bytes = [0; 4];
    character.encode_utf8(&mut bytes);
    (character, bytes)
}

/// The characters worth guessing, commonest first.
fn repertoire(model: &Model) -> &'static [Spelled] {
    static REPERTOIRE: OnceLock<Vec<Spelled>> = OnceLock::new();
    REPERTOIRE.get_or_init(|| {
        let costs = ('\u{A0}'..LOST).map(|character| (model.bits_by_group(BOUNDARY, character), character));
        let mut common: Vec<_> = costs.filter(|&(bits, _)| bits < 23.0).collect();
        common.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        common.into_iter().map(|(_, character)| spell(character)).collect()
    })
}

impl Gap {
    fn fits(self, &(character, actual): &Spelled) -> bool {
        match self {
            Self::Holed { bytes, read } => {
                let is_foreign_script = read == Codepage::Cp949 && matches!(character, '\u{3040}'..'\u{AC00}');
                let agrees = |(byte, actual): (Byte, u8)| match byte {
                    Byte::Known(known) => known == actual,
                    Byte::Rejected | Byte::Swallowed => actual != 0,
                    Byte::Foreign => actual == 0,
                };
                bytes.into_iter().zip(actual).all(agrees) && (!is_foreign_script || matches!(character, 'ㄱ'..='ㅣ'))
            }
            Self::Shortened { lead, other } => {
                let is_dropped = |byte| byte == 0xAD || Codepage::Windows1252.rejects(byte, 0);
                let [first, second, third, _] = actual;
                first == lead && ((second == other && is_dropped(third)) || (third == other && is_dropped(second)))
            }
            Self::Cut { is_hangul, .. } => is_hangul && is_syllable(character),
            Self::Ascii | Self::Blank => false,
        }
    }

    fn options(self, model: &Model) -> Vec<char> {
        match self {
            Self::Ascii => vec![' ', '.', ',', '"', '<'],
            Self::Blank => Vec::new(),
            _ => repertoire(model).iter().filter(|spelled| self.fits(spelled)).map(|&(c, _)| c).take(TRIED).collect(),
        }
    }

    /// The cost of supposing that this gap was `character` when `next` followed it.
    fn penalty(self, character: char, next: char) -> Bits {
        let Self::Holed { bytes, read } = self else { return 0.0 };
        let mut actual = [0; 8];
        let length = character.encode_utf8(&mut actual).len();
        next.encode_utf8(&mut actual[length..]);
        let is_needless =
            |&index: &usize| bytes[index] == Byte::Rejected && !read.rejects(actual[index], actual[index + 1]);
        NEEDLESS_LOSS * (0..length).filter(is_needless).count() as Bits
    }
}

/// The cost of `next` after `previous`, which may be a guess for `gap`.
fn bits(model: &Model, (previous, gap): (char, Option<Gap>), next: char) -> Bits {
    model.bits(previous, next) + gap.map_or(0.0, |gap| gap.penalty(previous, next))
}

/// The text with the likeliest character in each gap that any fits. The glyphs keep their `gap`.
pub(in crate::repair) fn fill_gaps(model: &Model, given: &[Glyph]) -> Vec<Glyph> {
    let mut text = given.to_vec();
    let mut start = 0;
    while start < text.len() {
        let length = text[start..].iter().take_while(|glyph| glyph.gap.is_some()).count();
        if length > 0 {
            let (before, after) =
                (character_at(given, start.checked_sub(1)), character_at(given, Some(start + length)));
            fill_run(model, before, &mut text[start..start + length], after);
        }
        start += length + 1;
    }
    text
}

fn character_at(text: &[Glyph], index: Option<usize>) -> char {
    index.and_then(|index| text.get(index)).map_or(BOUNDARY, |glyph| glyph.character)
}

/// A beam search through gaps that touch.
fn fill_run(model: &Model, before: char, run: &mut [Glyph], after: char) {
    struct Way {
        cost: Bits,
        character: char,
        /// Its place in the beam before this one.
        parent: usize,
    }
    let mut beams = vec![vec![Way { cost: 0.0, character: before, parent: 0 }]];
    let mut last_gap = None;
    for gap in run.iter().map(|glyph| glyph.gap).chain([None]) {
        let mut options = gap.map_or_else(|| vec![after], |gap| gap.options(model));
        if options.is_empty() {
            options.push(LOST);
        }
        let cheapest_way_to = |character| {
            let ways = beams[beams.len() - 1].iter().enumerate().map(|(parent, way)| Way {
                cost: way.cost + bits(model, (way.character, last_gap), character),
                character,
                parent,
            });
            ways.min_by(|a, b| a.cost.total_cmp(&b.cost))
        };
        let mut beam: Vec<Way> = options.into_iter().filter_map(cheapest_way_to).collect();
        beam.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        // The certain character that ends the run can rescue a way that was far behind.
        if beams.len() < run.len() {
            beam.truncate(BEAM);
            beam.shrink_to_fit();
        }
        beams.push(beam);
        last_gap = gap;
    }
    let mut index = beams[run.len() + 1][0].parent;
    for (glyph, beam) in run.iter_mut().zip(&beams[1..]).rev() {
        glyph.character = beam[index].character;
        index = beam[index].parent;
    }
}

/// Up to `count` characters for the gap at `index` of a filled text, the chosen one first.
pub(in crate::repair) fn alternatives(model: &Model, text: &[Glyph], index: usize, count: usize) -> Vec<char> {
    let Glyph { character: chosen, gap, .. } = text[index];
    let before = (character_at(text, index.checked_sub(1)), text[..index].last().and_then(|glyph| glyph.gap));
    let after = character_at(text, Some(index + 1));
    let cost = |option| bits(model, before, option) + bits(model, (option, gap), after);
    let mut options: Vec<_> =
        gap.iter().flat_map(|gap| gap.options(model)).map(|option| (cost(option), option)).collect();
    options.sort_by(|(a, first), (b, second)| (*first != chosen).cmp(&(*second != chosen)).then(a.total_cmp(b)));
    options.into_iter().map(|(_, option)| option).take(count).collect()
}
