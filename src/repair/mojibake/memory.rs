//! Remembers recent guesses. They take ten times as long as the repair, and from one keystroke or
//! one line of a log to the next, most are the same.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::Gap;
use crate::repair::glyph::Glyph;

/// Everything is forgotten when the questions come to more glyphs than this.
const CAPACITY: usize = 1 << 15;

/// What is asked about some glyphs.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum Question {
    Run { context: usize },
    Alternatives { index: usize, count: usize },
}

type Key = (Question, Vec<(char, Option<Gap>)>);

#[derive(Default)]
struct Memory {
    answers: FxHashMap<Key, Vec<char>>,
    glyphs: usize,
}

pub(super) fn remembered(glyphs: &[Glyph], question: Question, answer: impl FnOnce() -> Vec<char>) -> Vec<char> {
    thread_local!(static MEMORY: RefCell<Memory> = RefCell::default());
    MEMORY.with_borrow_mut(|memory| {
        if memory.glyphs > CAPACITY {
            *memory = Memory::default();
        }
        let key = (question, glyphs.iter().map(|glyph| (glyph.character, glyph.gap)).collect());
        let work_out = || {
            memory.glyphs += glyphs.len();
            answer()
        };
        memory.answers.entry(key).or_insert_with(work_out).clone()
    })
}
