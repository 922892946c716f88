//! Guesses lost characters from the bytes that survive and from their neighbours.

use std::rc::Rc;

use super::Codepage;
use super::memory::{Guesses, Question};
use super::stream::Byte;
use crate::charset::model::{BOUNDARY, Bits, Model};
use crate::repair::glyph::{Glyph, LOST};
use crate::repair::hangul::is_syllable;

/// How many of the characters that fit a gap are tried, commonest first.
const TRIED: usize = 400;
/// A run that has tried so many is mostly gaps. Guesses there are poor anyway, so fewer are tried for each further gap.
const TRIED_IN_RUN: usize = 12 * TRIED;
const TRIED_LATER: usize = 48;
/// How many ways to fill a run of gaps are followed at once.
const BEAM: usize = 8;
const HOPELESS: Bits = 14.0;
/// After this many characters in a row of which no byte is left, guessing is inventing.
const MAX_BLIND: usize = 6;
/// For a guess whose bytes a decoder would not have lost. Some accept less than the standard does.
const NEEDLESS_LOSS: Bits = 12.0;

/// What is left of a lost character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
pub(super) type Spelled = (char, [u8; 4]);

fn spell(character: char) -> Spelled {
    let mut bytes = [0; 4];
    character.encode_utf8(&mut bytes);
    (character, bytes)
}

/// The characters worth guessing, commonest first.
fn repertoire(model: &Model) -> Vec<Spelled> {
    let costs = ('\u{A0}'..LOST).map(|character| (model.bits_by_group(BOUNDARY, character), character));
    let mut common: Vec<_> = costs.filter(|&(bits, _)| bits < 23.0).collect();
    common.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    common.into_iter().map(|(_, character)| spell(character)).collect()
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

    /// The characters that fit, commonest first.
    fn options(self, model: &Model, memory: &mut Guesses) -> Rc<[char]> {
        if self == Self::Ascii {
            return [' ', '.', ',', '"', '<'].into();
        }
        if memory.repertoire.is_empty() {
            memory.repertoire = repertoire(model);
        }
        let fitting = memory.repertoire.iter().filter(|spelled| self.fits(spelled)).map(|&(character, _)| character);
        memory.options.entry(self).or_insert_with(|| fitting.take(TRIED).collect()).clone()
    }

    fn has_known_byte(self) -> bool {
        match self {
            Self::Holed { bytes, .. } => bytes.iter().any(|byte| matches!(byte, Byte::Known(_))),
            _ => matches!(self, Self::Shortened { .. }),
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

/// One way to read a text up to some glyph.
#[derive(Clone, Copy)]
struct Way {
    cost: Bits,
    /// The last two characters.
    end: [char; 2],
    /// The place, among the ways to the glyph before, of the one that this continues.
    parent: usize,
}

impl Way {
    const START: Self = Self { cost: 0.0, end: [BOUNDARY; 2], parent: 0 };

    /// What continues this way, whose last character stands for `gap` if there is one.
    fn continued(self, model: &Model, gap: Option<Gap>, parent: usize) -> impl Fn(char) -> Self {
        let [before, last] = self.end;
        let bits = model.bits_after(before, last);
        move |next| {
            let cost = self.cost + bits(next) + gap.map_or(0.0, |gap| gap.penalty(last, next));
            Self { cost, end: [last, next], parent }
        }
    }
}

/// The text with the likeliest character in each gap that any fits, or at least in the first `wanted`
/// of them. The glyphs keep their `gap`.
pub(in crate::repair) fn fill_gaps(
    model: &Model,
    memory: &mut Guesses,
    given: &[Glyph],
    mut wanted: usize,
) -> Vec<Glyph> {
    let mut text = given.to_vec();
    let mut done = 0;
    // Two certain characters in a row end what a guess can affect.
    while wanted > 0
        && let Some(distance) = given[done..].iter().position(|glyph| glyph.gap.is_some())
    {
        let first = done + distance;
        let is_certain = |pair: &[Glyph]| pair.iter().all(|glyph| glyph.gap.is_none());
        done = given[first..].windows(2).position(is_certain).map_or(given.len(), |length| first + length + 2);
        let run = &text[first.saturating_sub(2)..done];
        let context = first.min(2);
        let filled = memory.remembered(run, Question::Run { context }, |memory| fill_run(model, memory, run, context));
        text[first..done].iter_mut().zip(filled).for_each(|(glyph, character)| glyph.character = character);
        wanted = wanted
            .saturating_sub(text[first..done].iter().zip(&given[first..]).filter(|(new, old)| new != old).count());
    }
    text
}

/// A beam search through `run`, whose first `context` glyphs are settled. Gives the others.
fn fill_run(model: &Model, memory: &mut Guesses, run: &[Glyph], context: usize) -> Vec<char> {
    let start = run[..context].iter().fold(Way::START, |way, glyph| way.continued(model, None, 0)(glyph.character));
    let run = &run[context..];
    let mut beams = vec![vec![start]];
    let mut last_gap = None;
    let mut blind = 0;
    let mut tried = 0;
    for (character, gap) in run.iter().map(|glyph| (glyph.character, glyph.gap)).chain([(BOUNDARY, None)]) {
        blind = if gap.is_none_or(Gap::has_known_byte) { 0 } else { blind + 1 };
        let options = gap.filter(|_| blind <= MAX_BLIND).map_or_else(Rc::default, |gap| gap.options(model, memory));
        let options = &options[..options.len().min(if tried < TRIED_IN_RUN { TRIED } else { TRIED_LATER })];
        tried += options.len();
        let Some(ways) = beams.last_mut() else { break };
        // A certain character can rescue a way that is far behind, so it meets them all.
        if options.is_empty() {
            let extend = |(parent, way): (usize, &Way)| way.continued(model, last_gap, parent)(character);
            let mut beam: Vec<Way> = ways.iter().enumerate().map(extend).collect();
            keep_best(&mut beam);
            // Only the ways that were continued are needed again.
            *ways = beam.iter().map(|way| ways[way.parent]).collect();
            beam.iter_mut().enumerate().for_each(|(index, way)| way.parent = index);
            beams.push(beam);
        } else {
            keep_best(ways);
            let parents: Vec<_> =
                ways.iter().enumerate().map(|(parent, way)| way.continued(model, last_gap, parent)).collect();
            let cheapest =
                |option| parents.iter().map(|parent| parent(option)).min_by(|a, b| a.cost.total_cmp(&b.cost));
            let beam = options.iter().copied().filter_map(cheapest).collect();
            beams.push(beam);
        }
        last_gap = gap;
    }
    let mut index = beams[run.len() + 1][0].parent;
    let mut filled = vec![LOST; run.len()];
    for (character, beam) in filled.iter_mut().zip(&beams[1..]).rev() {
        *character = beam[index].end[1];
        index = beam[index].parent;
    }
    filled
}

/// Keeps the best few ways, cheapest first, and none that is hopelessly behind.
fn keep_best(ways: &mut Vec<Way>) {
    let least = ways.iter().map(|way| way.cost).fold(Bits::INFINITY, Bits::min);
    ways.retain(|way| way.cost < least + HOPELESS);
    ways.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    ways.truncate(BEAM);
    ways.shrink_to_fit();
}

/// Up to `count` characters, at least two, for the gap at `index` of a filled text, the chosen one first.
pub(in crate::repair) fn alternatives(
    model: &Model,
    memory: &mut Guesses,
    text: &[Glyph],
    index: usize,
    count: usize,
) -> Vec<char> {
    let around = &text[index.saturating_sub(2)..text.len().min(index + 3)];
    let index = index.min(2);
    memory.remembered(around, Question::Alternatives { index, count }, |memory| {
        rank_alternatives(model, memory, around, index, count)
    })
}

fn rank_alternatives(model: &Model, memory: &mut Guesses, text: &[Glyph], index: usize, count: usize) -> Vec<char> {
    let chosen = text[index];
    let step = |(way, last_gap): (Way, _), (character, gap)| (way.continued(model, last_gap, 0)(character), gap);
    let read = |glyph: &Glyph| (glyph.character, glyph.gap);
    let (before, last_gap) = text[..index].iter().map(read).fold((Way::START, None), step);
    let after = text[index + 1..].iter().map(read).chain([(BOUNDARY, None)]);

    let options = chosen.gap.map_or_else(Rc::default, |gap| gap.options(model, memory));
    let others = options.iter().copied().filter(|&option| option != chosen.character);
    let mut best: Vec<(Bits, char)> = Vec::new();
    for way in others.map(before.continued(model, last_gap, 0)) {
        // Costs only grow, so most options are out before their last step.
        let limit = best.get(count - 2).map_or(Bits::INFINITY, |&(cost, _)| cost);
        let go_on = |state: (Way, _), next| (state.0.cost < limit).then(|| step(state, next));
        if let Some((Way { cost, .. }, _)) = after.clone().try_fold((way, chosen.gap), go_on) {
            best.insert(best.partition_point(|&(other, _)| other <= cost), (cost, way.end[1]));
            best.truncate(count - 1);
        }
    }
    [chosen.character].into_iter().chain(best.into_iter().map(|(_, option)| option)).collect()
}
