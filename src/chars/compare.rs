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
    // Drops each cause that is not needed. The broad ones, which come last, are tried first, so that a
    // narrow one is kept where either would do.
    for index in (0..causes.len()).rev() {
        let cause = causes.remove(index);
        if !suffice(&causes) {
            causes.insert(index, cause);
        }
    }
    causes
}

type Characters<'a> = Box<dyn Iterator<Item = char> + 'a>;

/// The text with those kinds of difference removed. It is lazy, so comparing two unlike texts stops early.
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

/// The bytes of the whole graphemes that both texts start with.
fn shared_start_length(first: &str, second: &str) -> usize {
    let pairs = graphemes(first).zip(graphemes(second));
    let shared = pairs.take_while(|(one, other)| first[one.clone()] == second[other.clone()]);
    shared.last().map_or(0, |(span, _)| span.end)
}

/// The bytes of the characters that both texts end with.
fn shared_end_length(first: &str, second: &str) -> usize {
    let pairs = first.chars().rev().zip(second.chars().rev());
    let shared = pairs.take_while(|(one, other)| one == other);
    shared.map(|(c, _)| c.len_utf8()).sum()
}

/// Aligning takes quadratic time, so a longer stretch between the first and the last difference
/// is reported as one.
const MAX_ALIGNED_BYTES: usize = 2048;

fn differences(first: &str, second: &str) -> Vec<[Span; 2]> {
    let start = shared_start_length(first, second);
    let rests = [&first[start..], &second[start..]];
    let shared_end = shared_end_length(rests[0], rests[1]);
    if rests.iter().any(|rest| rest.len() - shared_end > MAX_ALIGNED_BYTES) {
        return vec![[first, second].map(|text| start..text.len() - shared_end)];
    }
    // A little of the shared end is kept, so that the last grapheme that differs stays whole.
    const KEPT_BYTES: usize = 64;
    let cut = rests[0].ceil_char_boundary(rests[0].len() - shared_end.saturating_sub(KEPT_BYTES));
    let left_out = rests[0].len() - cut;
    let [ones, others] = rests.map(|rest| {
        let middle = &rest[..rest.len() - left_out];
        graphemes(middle).map(|span| &middle[span]).collect::<Vec<_>>()
    });
    let mut differences: Vec<[Span; 2]> = Vec::new();
    // How far each of the two strings has been read.
    let mut ends = [start; 2];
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
            Some([one, other]) if [one.end, other.end] == starts => {
                one.end = ends[0];
                other.end = ends[1];
            }
            _ => differences.push([starts[0]..ends[0], starts[1]..ends[1]]),
        }
    }
    differences
}
