//! Works out why a text holds U+FFFD that no wrong charset of its own explains.

use super::glyph::{Glyph, LOST, span_of};
use super::hangul::is_syllable;
use super::mojibake::Gap;
use super::{Issue, Loss};
use crate::text::Span;

/// The bytes of a character that is cut, and of each U+FFFD.
const WIDTH: usize = 3;

/// Reports each U+FFFD that was there before Repair. A cut syllable becomes a gap, of one glyph.
pub(super) fn diagnose(text: &[Glyph], mut report: impl FnMut(Span, Issue)) -> Vec<Glyph> {
    let is_lost = |glyph: &Glyph| glyph.character == LOST && glyph.gap.is_none();
    // Legacy bytes that happen to be valid UTF-8 give stray letters of small alphabets.
    let is_stray = |glyph: &Glyph| matches!(glyph.character, '\u{100}'..'\u{800}');
    let mut marked = Vec::with_capacity(text.len());
    let mut pending: Option<(Span, Loss, usize)> = None;
    let mut start = 0;
    for run in text.chunk_by(|a, b| is_lost(a) == is_lost(b)) {
        let (before, after) = (&text[..start], &text[start + run.len()..]);
        start += run.len();
        if !is_lost(&run[0]) {
            marked.extend_from_slice(run);
            continue;
        }
        let neighbours = [nearest(before.iter().rev()), nearest(after.iter())];
        let touching = [before.last(), after.first()];
        let is_wide = |glyph: &Option<&Glyph>| glyph.is_some_and(|glyph| is_wide(glyph.character));
        let is_among_wide = touching.iter().any(is_wide) || neighbours.iter().all(is_wide);
        let has_stray = touching.into_iter().flatten().any(is_stray);
        let was_misread = run.iter().any(|glyph| glyph.chain.has_misreading());
        let is_of_one_piece = run.iter().all(|glyph| glyph.chain == run[0].chain);
        if matches!(run.len(), 2 | 3) && is_among_wide && is_of_one_piece && !has_stray && !was_misread {
            // The bytes before the cut give one U+FFFD together, and those after it one each.
            report(span_of(run), Issue::ChunkSplit { bytes_before: WIDTH + 1 - run.len() });
            let is_hangul = neighbours.into_iter().flatten().any(|glyph| is_syllable(glyph.character));
            let mut gap = Glyph::given(LOST, span_of(run));
            (gap.chain, gap.gap) = (run[0].chain, Some(Gap::Cut { pieces: run.len() as u8, is_hangul }));
            marked.push(gap);
            continue;
        }
        marked.extend_from_slice(run);
        let is_dense = run.len() > 1 || (has_stray && after.get(1).is_some_and(is_lost));
        let loss = match (was_misread, is_dense) {
            (true, _) => Loss::ReplacedThenMisread,
            (false, true) => Loss::ReadAsUtf8,
            (false, false) => Loss::Replaced,
        };
        let (span, cause, count) = pending.get_or_insert((span_of(run), loss, 0));
        (span.end, *cause, *count) = (span_of(run).end, loss.max(*cause), *count + run.len());
    }
    if let Some((span, cause, count)) = pending {
        report(span, Issue::BytesLost { cause, count });
    }
    marked
}

/// The first glyph past a space or two of punctuation.
fn nearest<'a>(glyphs: impl Iterator<Item = &'a Glyph>) -> Option<&'a Glyph> {
    glyphs.take(3).find(|glyph| !glyph.character.is_ascii())
}

fn is_wide(character: char) -> bool {
    character.len_utf8() == WIDTH && character.is_alphabetic()
}

/// Words that are nothing but question marks, as `?? ???`.
pub(super) fn question_marks(line: &str) -> Option<(Span, Issue)> {
    let middle = memchr::memchr_iter(b'?', line.as_bytes()).find(|&at| line[at..].starts_with("?? ??"))?;
    let start = line[..middle].trim_end_matches('?').len();
    let marks = &line[start..line.len() - line[start..].trim_start_matches(['?', ' ']).len()];
    let issue = Issue::BytesLost { cause: Loss::QuestionMarks, count: marks.matches('?').count() };
    (!line[..start].ends_with(char::is_alphanumeric)).then(|| (start..start + marks.trim_end().len(), issue))
}

/// Where a stream was cut, summed up so that the size of its chunks can be worked out.
#[derive(Default)]
pub(super) struct Cuts {
    count: u32,
    /// How many more bytes the U+FFFD so far have than the characters that they stand for.
    growth: usize,
    first: usize,
    /// The greatest common divisor of the distances between cuts.
    period: usize,
    span: Span,
}

impl Cuts {
    pub fn add(&mut self, span: Span, bytes_before: usize) {
        let offset = span.start - self.growth + bytes_before;
        self.growth += span.len().saturating_sub(WIDTH);
        if self.count == 0 {
            (self.first, self.span) = (offset, span);
        }
        self.period = gcd(self.period, offset - self.first);
        self.count += 1;
    }

    /// The size of a chunk and the first cut, if the cuts are too regular for chance.
    pub fn chunk_size(&self) -> Option<(Span, usize)> {
        // A text that starts where its stream did has a cut at 0 too.
        let sizes =
            [(gcd(self.period, self.first), self.count.checked_sub(1)?), (self.period, self.count.saturating_sub(2))];
        let is_regular = |&(size, agreeing): &(usize, u32)| size > WIDTH && size.saturating_pow(agreeing) >= 32;
        sizes.into_iter().filter(is_regular).map(|(size, _)| size).max().map(|size| (self.span.clone(), size))
    }
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
