//! Passes over the lines of a file that are like its earlier sound ones, many at a time.

use super::{Repair, escapes, loss, mojibake, parameters, shifted};
use crate::charset::Evidence;
use crate::charset::model::Model;
use crate::text::scan::ByteSet;

/// So many bytes are looked at in one call, which bounds the work that a line with a fault wastes.
const WINDOW: usize = 4 << 10;

/// One of these is in each line with lost words, an eaten parameter or ISO-2022.
const MARKS: ByteSet = ByteSet::EMPTY.with(b"?$\x0E");

/// The length of some whole lines at the start of a text that Repair would neither change nor report nor learn from.
pub(super) fn sound_length(tool: &Repair, model: &Model, evidence: &Evidence, text: &str) -> usize {
    if tool.undoes_escapes() || tool.names_a_misreading() || !evidence.futility.is_zero() {
        return 0;
    }
    let mut lines = lines_before(text, WINDOW);
    if let Some(novelty) = evidence.familiar.novelty(lines) {
        lines = lines_before(lines, novelty.at);
    }
    for mistake in evidence.misreadings.open() {
        if let Some(at) = lines.find(|character| mojibake::touches(mistake, character)) {
            lines = lines_before(lines, at);
        }
    }
    let has_other_fault = |line: &str| {
        loss::question_marks(line).is_some()
            || (line.contains('=') && line.contains(parameters::may_be_eaten))
            || !shifted::find(model, line).is_empty()
    };
    lines = before_first(lines, &MARKS, has_other_fault);
    if !evidence.has_left_escapes {
        let has_escapes = |line: &str| !escapes::find(model, line, tool, evidence.surroundings).undone.is_empty();
        lines = before_first(lines, &escapes::MARKS, has_escapes);
    }
    lines.len()
}

/// The whole lines that end before `offset`.
fn lines_before(text: &str, offset: usize) -> &str {
    let start = &text.as_bytes()[..offset.min(text.len())];
    &text[..memchr::memrchr(b'\n', start).map_or(0, |end| end + 1)]
}

/// The lines before the first that has one of the marks and passes the test.
fn before_first<'a>(lines: &'a str, marks: &ByteSet, test: impl Fn(&str) -> bool) -> &'a str {
    let mut done = 0;
    while let Some(distance) = marks.find(&lines.as_bytes()[done..]) {
        let mark = done + distance;
        let before = lines_before(lines, mark);
        let end = memchr::memchr(b'\n', &lines.as_bytes()[mark..]).map_or(lines.len(), |length| mark + length);
        if test(lines[before.len()..end].trim_end_matches('\r')) {
            return before;
        }
        done = end;
    }
    lines
}
