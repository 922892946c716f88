//! Where two strings differ, and whether a reader could tell.

use icu_normalizer::DecomposingNormalizerBorrowed as Decomposer;

use super::graphemes;
use super::invisible::is_invisible;
use crate::text::Span;

/// A way for two strings to differ and still be taken for the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Equal in NFC.
    Normalization,
    Invisible,
    /// Spaces, tabs or line ends.
    Spacing,
    /// Equal in NFKC: full-width letters, ligatures, circled digits.
    Compatibility,
    Case,
    /// Confusable under UTS #39.
    LookAlike,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The parts that differ, as a span of each string. Either may be empty.
    pub differences: Vec<[Span; 2]>,
    /// What accounts for all of the differences; empty if nothing does, or if there are none.
    pub causes: Vec<Cause>,
}

pub fn compare(first: &str, second: &str) -> Comparison {
    Comparison { differences: differences(first, second), causes: causes(first, second) }
}

fn causes(first: &str, second: &str) -> Vec<Cause> {
    use Cause::{Case, Compatibility, Invisible, LookAlike, Normalization, Spacing};
    let suffice = |causes: &[Cause]| ignoring(causes, first).eq(ignoring(causes, second));
    // Ignoring case hides that capital I looks like l, so it is tried both ways.
    let all = vec![Normalization, Invisible, Spacing, Compatibility, Case, LookAlike];
    let all_but_case = all.iter().copied().filter(|&cause| cause != Case).collect();
    let Some(mut causes) = [all, all_but_case].into_iter().find(|causes| suffice(causes)) else { return Vec::new() };
    // The broad causes come last and cover the narrow ones, so they are the first to be dropped.
    for index in (0..causes.len()).rev() {
        let cause = causes.remove(index);
        if !suffice(&causes) {
            causes.insert(index, cause);
        }
    }
    causes
}

type Characters<'a> = Box<dyn Iterator<Item = char> + 'a>;

/// The text with those differences levelled. It is lazy, so that unlike texts part early.
fn ignoring<'a>(causes: &[Cause], text: &'a str) -> Characters<'a> {
    let skeleton = |c: char| unicode_security::skeleton(c.encode_utf8(&mut [0; 4])).collect::<Vec<_>>();
    let plain_space = |c: char| if c.is_whitespace() && !c.is_control() { ' ' } else { c };
    let is_seen = |c: &char| !is_invisible(*c) || c.is_whitespace();
    causes.iter().fold(Box::new(text.chars()), |chars, cause| match cause {
        Cause::Normalization => Box::new(Decomposer::new_nfd().normalize_iter(chars)),
        Cause::Invisible => Box::new(chars.map(plain_space).filter(is_seen)),
        Cause::Spacing => Box::new(chars.filter(|c| !c.is_whitespace())),
        Cause::Compatibility => Box::new(Decomposer::new_nfkd().normalize_iter(chars)),
        Cause::Case => {
            Box::new(chars.flat_map(char::to_lowercase).flat_map(char::to_uppercase).flat_map(char::to_lowercase))
        }
        Cause::LookAlike => Box::new(chars.flat_map(skeleton)),
    })
}

/// Aligning takes quadratic time, so a longer stretch between the first and the last difference
/// is reported as one.
const MAX_ALIGNED_BYTES: usize = 2048;

fn differences(first: &str, second: &str) -> Vec<[Span; 2]> {
    let is_shared = |(one, other): &(Span, Span)| first[one.clone()] == second[other.clone()];
    let start = graphemes(first).zip(graphemes(second)).take_while(is_shared).last().map_or(0, |(span, _)| span.end);
    let rests = [&first[start..], &second[start..]];
    let shared_end = rests[0].chars().rev().zip(rests[1].chars().rev()).take_while(|(one, other)| one == other);
    let shared_end: usize = shared_end.map(|(c, _)| c.len_utf8()).sum();
    if rests.iter().any(|rest| rest.len() - shared_end > MAX_ALIGNED_BYTES) {
        return vec![[first, second].map(|text| start..text.len() - shared_end)];
    }
    // A little of the shared end is kept, so that the last grapheme that differs stays whole.
    let left_out = rests[0].len() - rests[0].ceil_char_boundary(rests[0].len() - shared_end.saturating_sub(64));
    let [ones, others] = rests.map(|rest| {
        let middle = &rest[..rest.len() - left_out];
        graphemes(middle).map(|span| &middle[span]).collect::<Vec<_>>()
    });
    let (mut differences, mut ends) = (Vec::<[Span; 2]>::new(), [start; 2]);
    for step in diff::slice(&ones, &others) {
        let starts = ends;
        match step {
            diff::Result::Left(one) => ends[0] += one.len(),
            diff::Result::Right(other) => ends[1] += other.len(),
            diff::Result::Both(shared, _) => {
                ends = ends.map(|end| end + shared.len());
                continue;
            }
        }
        match differences.last_mut() {
            Some([one, other]) if [one.end, other.end] == starts => [one.end, other.end] = ends,
            _ => differences.push([starts[0]..ends[0], starts[1]..ends[1]]),
        }
    }
    differences
}
