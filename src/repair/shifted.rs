//! Finds ISO-2022-JP and ISO-2022-KR, which spell two-byte characters in ASCII between two marks.

use super::glyph::Glyph;
use super::{Codepage, Step};
use crate::charset::model::{Bits, Model};
use crate::text::Span;

/// Without its ESC, `$B` could start a shell variable, so the text has to save this much.
const WITHOUT_ESCAPE: Bits = 24.0;
/// A stretch ends with its line, and no mail has longer lines. Giving up here keeps the search linear.
const LONGEST: usize = 2048;
/// What ISO-2022-KR starts with, once in a text.
const KOREAN_HEADER: &str = "\x1B$)C";

/// The characters of a line's shifted stretches, in order. The first and the last of each take in its marks.
pub(super) fn find(model: &Model, line: &str) -> Vec<Glyph> {
    let mut glyphs = Vec::new();
    let mut done = 0;
    for at in memchr::memchr2_iter(b'$', b'\x0E', line.as_bytes()) {
        if at < done {
            continue;
        }
        let found = if line[at..].starts_with('$') { japanese(model, line, done, at) } else { korean(model, line, at) };
        glyphs.extend(found.unwrap_or_default());
        done = glyphs.last().map_or(0, |glyph: &Glyph| glyph.span().end);
    }
    absorb_header(line, &mut glyphs);
    glyphs
}

/// `ESC $ B`, pairs of bytes, and `ESC ( B`. Copying often drops each ESC.
fn japanese(model: &Model, line: &str, done: usize, at: usize) -> Option<Vec<Glyph>> {
    if !line[at + 1..].starts_with(['B', '@']) {
        return None;
    }
    let has_escape = line[done..at].ends_with('\x1B');
    let ends: [&[u8]; 2] = if has_escape { [b"\x1B(B", b"\x1B(J"] } else { [b"(B", b"(J"] };
    let (text, body) = pairs(line, at + 2, Codepage::EucJp, &ends)?;
    let whole = at - usize::from(has_escape)..body.end + ends[0].len();
    let is_words = || {
        let bits = model.text_bits(&text);
        body.len() > 2 && reads_as_words(bits, &body) && bits + WITHOUT_ESCAPE < model.text_bits(&line[whole.clone()])
    };
    let is_text = has_escape || is_words();
    is_text.then(|| glyphs(&text, body, whole, Codepage::Iso2022Jp))
}

/// SO, pairs of bytes, and SI. Terminals draw boxes between the same two.
fn korean(model: &Model, line: &str, at: usize) -> Option<Vec<Glyph>> {
    let (text, body) = pairs(line, at + 1, Codepage::Cp949, &[b"\x0F"])?;
    let whole = at..body.end + 1;
    let has_hangul = text.contains(super::hangul::is_syllable);
    let is_text = has_hangul && reads_as_words(model.text_bits(&text), &body);
    (is_text || line.contains(KOREAN_HEADER)).then(|| glyphs(&text, body, whole, Codepage::Iso2022Kr))
}

/// Whether the pairs of `body` are words, if their characters cost `bits`. Random pairs cost some 20 bits each.
fn reads_as_words(bits: Bits, body: &Span) -> bool {
    bits < 14.0 * (1 + body.len() / 2) as Bits
}

/// Reads from `start` up to one of `ends`. The pairs are those of `euc` without their top bits.
fn pairs(line: &str, start: usize, euc: Codepage, ends: &[&[u8]]) -> Option<(String, Span)> {
    let bytes = line.as_bytes();
    let is_end = |at: usize| ends.iter().any(|end| bytes[at..].starts_with(end));
    let mut text = String::new();
    let mut at = start;
    while !is_end(at) {
        let &[lead @ b'!'..=b'~', trail @ b'!'..=b'~', ..] = &bytes[at..] else { return None };
        if at - start > LONGEST {
            return None;
        }
        text.push(euc.table().pair(lead | 0x80, trail | 0x80)?);
        at += 2;
    }
    (at > start).then_some((text, start..at))
}

fn glyphs(text: &str, body: Span, whole: Span, written: Codepage) -> Vec<Glyph> {
    let step = Step::Misread { written, read: Codepage::Ascii };
    let glyph = |(start, character): (usize, char)| {
        let end = if start + 2 == body.end { whole.end } else { start + 2 };
        let start = if start == body.start { whole.start } else { start };
        Glyph::restored(character, &[Glyph::given(character, start..end)], step)
    };
    body.clone().step_by(2).zip(text.chars()).map(glyph).collect()
}

/// Makes the header of ISO-2022-KR a part of the character after it.
fn absorb_header(line: &str, glyphs: &mut Vec<Glyph>) {
    let Some(next) = line.strip_prefix(KOREAN_HEADER).and_then(|rest| rest.chars().next()) else { return };
    let is_shifted = glyphs.first().is_some_and(|first| first.span().start == KOREAN_HEADER.len());
    let first =
        if is_shifted { glyphs.remove(0) } else { Glyph::given(next, 0..KOREAN_HEADER.len() + next.len_utf8()) };
    let step = Step::Misread { written: Codepage::Iso2022Kr, read: Codepage::Ascii };
    glyphs.insert(0, Glyph::restored(first.character, &[Glyph::given(first.character, 0..first.span().end)], step));
}
