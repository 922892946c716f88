//! Works out why a text holds U+FFFD that no wrong charset of its own explains.

use super::chunks::WIDTH;
use super::glyph::{Glyph, LOST, span_of};
use super::hangul::is_syllable;
use super::mojibake::Gap;
use super::{Codepage, Issue, Loss};
use crate::text::Span;

/// U+FFFD in a row, and the text on each side.
struct Hole<'a> {
    before: &'a [Glyph],
    marks: &'a [Glyph],
    after: &'a [Glyph],
}

impl Hole<'_> {
    fn touching(&self) -> impl Iterator<Item = char> {
        [self.before.last(), self.after.first()].into_iter().flatten().map(|glyph| glyph.character)
    }

    fn neighbours(&self) -> [Option<char>; 2] {
        [nearest(self.before.iter().rev()), nearest(self.after.iter())]
    }

    /// Legacy bytes that happen to be valid UTF-8 give stray letters of small alphabets.
    fn has_stray(&self) -> bool {
        self.touching().any(|character| matches!(character, '\u{100}'..'\u{800}'))
    }

    /// UTF-8 read as CP949 gives syllables that hardly any word has: those that EUC-KR lacks.
    fn has_odd_syllable(&self) -> bool {
        let is_in_euc_kr = |code: u16| code.to_be_bytes().iter().all(|&byte| byte > 0xA0);
        self.touching().any(|next| is_syllable(next) && !Codepage::Cp949.table().code(next).is_some_and(is_in_euc_kr))
    }

    fn was_misread(&self) -> bool {
        self.marks.iter().any(|glyph| glyph.chain.has_misreading())
    }

    fn is_cut(&self) -> bool {
        let is_among_wide =
            self.touching().any(is_wide) || self.neighbours().iter().all(|next| next.is_some_and(is_wide));
        let is_of_one_piece = self.marks.iter().all(|glyph| glyph.chain == self.marks[0].chain);
        let has_other_cause = self.has_stray() || self.was_misread() || self.has_odd_syllable();
        matches!(self.marks.len(), 2 | 3) && is_among_wide && is_of_one_piece && !has_other_cause
    }

    fn cause(&self) -> Loss {
        if self.was_misread() {
            Loss::ReplacedThenMisread
        } else if self.has_odd_syllable() {
            Loss::Rejected(Codepage::Cp949)
        } else if self.marks.len() > 1 || (self.has_stray() && self.after.get(1).is_some_and(is_unexplained)) {
            Loss::ReadAsUtf8
        } else {
            Loss::Replaced
        }
    }
}

fn is_unexplained(glyph: &Glyph) -> bool {
    glyph.character == LOST && glyph.gap.is_none()
}

/// Reports each U+FFFD that was there before Repair. A cut syllable becomes a gap, of one glyph.
/// Nothing is taken for a cut in a text that `may_be_misread`.
pub(super) fn diagnose(text: &[Glyph], may_be_misread: bool, mut report: impl FnMut(Span, Issue)) -> Vec<Glyph> {
    let mut marked = Vec::with_capacity(text.len());
    // The losses that are no cuts are one finding.
    let mut pending: Option<(Span, Loss, usize)> = None;
    let mut start = 0;
    for run in text.chunk_by(|a, b| is_unexplained(a) == is_unexplained(b)) {
        let hole = Hole { before: &text[..start], marks: run, after: &text[start + run.len()..] };
        start += run.len();
        if !is_unexplained(&run[0]) {
            marked.extend_from_slice(run);
        } else if hole.is_cut() && !may_be_misread {
            // The bytes before the cut give one U+FFFD together, and those after it one each.
            report(span_of(run), Issue::ChunkSplit { bytes_before: WIDTH + 1 - run.len() });
            let is_hangul = hole.neighbours().into_iter().flatten().any(is_syllable);
            let mut gap =
                Glyph::given(LOST, span_of(run)).with_gap(Some(Gap::Cut { pieces: run.len() as u8, is_hangul }));
            gap.chain = run[0].chain;
            marked.push(gap);
        } else {
            marked.extend_from_slice(run);
            let (span, cause, count) = pending.get_or_insert((span_of(run), hole.cause(), 0));
            span.end = span_of(run).end;
            *cause = hole.cause().max(*cause);
            *count += run.len();
        }
    }
    if let Some((span, cause, count)) = pending {
        report(span, Issue::BytesLost { cause, count });
    }
    marked
}

/// The first character past a space or two of punctuation.
fn nearest<'a>(glyphs: impl Iterator<Item = &'a Glyph>) -> Option<char> {
    glyphs.take(3).map(|glyph| glyph.character).find(|character| !character.is_ascii())
}

fn is_wide(character: char) -> bool {
    character.len_utf8() == WIDTH && character.is_alphabetic()
}

/// Words that are nothing but question marks, as `?? ???`.
pub(super) fn question_marks(line: &str) -> Option<(Span, Issue)> {
    let middle = memchr::memchr_iter(b'?', line.as_bytes()).find(|&at| line[at..].starts_with("?? ??"))?;
    let start = line[..middle].trim_end_matches('?').len();
    let marks = &line[start..line.len() - line[start..].trim_start_matches(['?', ' ']).len()];
    // Whatever lost these characters would have lost the words beside them too.
    let beside = [line[..start].trim_end().chars().next_back(), line[start + marks.len()..].chars().next()];
    let is_among_words = beside.into_iter().flatten().any(|next| next.is_alphabetic() && !next.is_ascii());
    if is_among_words || line[..start].ends_with(char::is_alphanumeric) {
        return None;
    }
    let issue = Issue::BytesLost { cause: Loss::QuestionMarks, count: marks.matches('?').count() };
    Some((start..start + marks.trim_end().len(), issue))
}
