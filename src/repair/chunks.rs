//! Works out the size of a stream's chunks from the characters that their ends cut.
//!
//! A size explains the stretch between two cuts if it divides its length, and if each chunk's end
//! inside it falls between two characters, since it would otherwise have cut one. Each stretch is
//! judged alone, so a misjudged cut or a log's prefix spoils only those beside it.

use std::borrow::Cow;

use super::glyph::LOST;
use crate::charset::model::Bits;
use crate::text::Span;

/// The bytes of a character that is cut.
pub(super) const WIDTH: usize = 3;
/// So many cuts are enough to tell.
const CUTS: usize = 32;
const LONGEST_STRETCH: usize = 1 << 20;
/// The odds, in bits, at which cuts are too regular for chance.
const REGULAR: Bits = 3.0;
/// The cost of supposing one of the few dozen sizes that programmers choose.
const ROUND_SIZE: Bits = 6.0;
/// For a size that would have cut a character after the last cut. The stream may have ended before it.
const MISSING_CUT: Bits = 2.0;

/// Where a character was cut: its U+FFFD in the input, and how many of its bytes came before the cut.
#[derive(Clone)]
pub(super) struct Cut {
    pub span: Span,
    pub bytes_before: usize,
}

/// The line ends that the stream had. Pasting changes them.
#[derive(Clone, Copy)]
enum LineEnds {
    AsGiven,
    Lf,
    CrLf,
}

impl LineEnds {
    fn apply(self, text: &str) -> Cow<'_, str> {
        match self {
            Self::AsGiven => text.into(),
            Self::Lf => text.replace("\r\n", "\n").into(),
            Self::CrLf => text.replace("\r\n", "\n").replace('\n', "\r\n").into(),
        }
    }
}

/// Sound text that starts `lead` bytes after the end of a chunk, and ends `trail` bytes before that of another.
struct Stretch<'a> {
    lead: usize,
    text: Cow<'a, str>,
    trail: usize,
}

impl Stretch<'_> {
    fn length(&self) -> usize {
        self.lead + self.text.len() + self.trail
    }

    fn stays_whole(&self, size: usize) -> bool {
        (size - self.lead..self.text.len()).step_by(size).all(|end| self.text.is_char_boundary(end))
    }

    /// In how many places a cut would have shown, as bits: how unlikely it is that a size explains this by chance.
    fn weight(&self) -> Bits {
        let places = self.text.bytes().filter(|byte| byte.leading_ones() == 1).count() + WIDTH - 1;
        (places as Bits).log2()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Chunks {
    pub size: usize,
    line_ends: LineEnds,
    odds: Bits,
}

#[derive(Default)]
pub(super) struct Cuts(Vec<Cut>);

impl Cuts {
    pub fn add(&mut self, cut: Cut) {
        if self.0.len() < CUTS {
            self.0.push(cut);
        }
    }

    pub fn first(&self) -> Option<&Cut> {
        self.0.first()
    }

    /// The likeliest chunks, if the cuts are too regular for chance.
    pub fn chunks(&self, input: &str) -> Option<Chunks> {
        if self.0.len() < 2 {
            return None;
        }
        let mut best: Option<Chunks> = None;
        for line_ends in [LineEnds::AsGiven, LineEnds::Lf, LineEnds::CrLf] {
            for chunks in self.candidates(input, line_ends) {
                if chunks.odds > best.map_or(REGULAR, |best| best.odds) {
                    best = Some(chunks);
                }
            }
        }
        best
    }

    /// Each size that explains at least half of the stretches between cuts, smallest first.
    fn candidates(&self, input: &str, line_ends: LineEnds) -> Vec<Chunks> {
        let stretch = |before: Option<&Cut>, after: Option<&Cut>| {
            let start = before.map_or(0, |cut| cut.span.end);
            let text = &input[start..after.map_or(input.len(), |cut| cut.span.start).max(start)];
            Stretch {
                lead: before.map_or(0, |cut| WIDTH - cut.bytes_before),
                text: line_ends.apply(&text[..text.floor_char_boundary(LONGEST_STRETCH)]),
                trail: after.map_or(0, |cut| cut.bytes_before),
            }
        };
        // A text that starts where its stream did has a chunk's end at 0 too.
        let starts = [None].into_iter().chain(self.0.iter().map(Some));
        let stretches: Vec<_> = starts.zip(&self.0).map(|(before, after)| stretch(before, Some(after))).collect();
        let weights: Vec<_> = stretches.iter().map(Stretch::weight).collect();
        let rest = (self.0.len() < CUTS).then(|| stretch(self.0.last(), None));

        let mut sizes: Vec<usize> = stretches[1..].iter().flat_map(|stretch| divisors(stretch.length())).collect();
        sizes.sort_unstable();
        sizes.dedup();
        let judge = |size: usize| {
            let is_explained =
                |&index: &usize| stretches[index].length().is_multiple_of(size) && stretches[index].stays_whole(size);
            let explained: Vec<usize> = (0..stretches.len()).filter(is_explained).collect();
            let between_cuts = explained.iter().filter(|&&index| index > 0).count();
            let missing = if rest.as_ref().is_some_and(|rest| !rest.stays_whole(size)) { MISSING_CUT } else { 0.0 };
            let odds = explained.iter().map(|&index| weights[index]).sum::<Bits>() - rarity(size) - missing;
            (2 * between_cuts >= stretches.len() - 1).then_some(Chunks { size, line_ends, odds })
        };
        sizes.into_iter().filter_map(judge).collect()
    }
}

fn divisors(number: usize) -> impl Iterator<Item = usize> {
    let small = (1..=number.isqrt()).filter(move |&divisor| number.is_multiple_of(divisor));
    small.flat_map(move |divisor| [divisor, number / divisor]).filter(|&divisor| divisor > WIDTH)
}

/// The cost of supposing that chunks have this size.
fn rarity(size: usize) -> Bits {
    let is_round = size.is_power_of_two() || size.to_string().trim_end_matches('0').len() == 1;
    if is_round { ROUND_SIZE } else { ROUND_SIZE.max((size as Bits).log2()) + 2.0 }
}

/// The stream as it was cut, from the start of a chunk on, with one U+FFFD for each cut character.
/// That has three bytes as the character had, so chunks of the right size end in just those.
pub(super) fn as_streamed(input: &str, cuts: &[Cut], chunks: Option<Chunks>) -> String {
    let line_ends = chunks.map_or(LineEnds::AsGiven, |chunks| chunks.line_ends);
    let mut stream = String::new();
    let mut ends = Vec::new();
    let mut done = 0;
    for cut in cuts {
        stream += &line_ends.apply(&input[done..cut.span.start.max(done)]);
        ends.push(stream.len() + cut.bytes_before);
        stream.push(LOST);
        done = cut.span.end;
    }
    stream += &line_ends.apply(&input[done..]);
    let Some(Chunks { size, .. }) = chunks else { return stream };
    let agreeing = |offset: &usize| ends.iter().filter(|&end| end % size == *offset).count();
    let offset = ends.iter().take(CUTS).rev().map(|end| end % size).max_by_key(agreeing).unwrap_or(0);
    // An excerpt's first chunk is partial. Spaces stand for the part of a character that it ends in.
    let start = stream.ceil_char_boundary(offset);
    " ".repeat(start - offset.min(start)) + &stream[start..]
}
