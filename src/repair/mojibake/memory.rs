//! Remembers recent guesses. They take ten times as long as the repair, and from one keystroke or
//! one line of a log to the next, most are the same.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Gap;
use super::guess::Spelled;
use crate::repair::glyph::Glyph;

/// All answers are forgotten when their questions come to more glyphs than this.
const CAPACITY: usize = 1 << 15;

/// What is asked about some glyphs.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum Question {
    Run { context: usize },
    Alternatives { index: usize, count: usize },
}

type Key = (Question, Vec<(char, Option<Gap>)>);

#[derive(Default)]
pub(in crate::repair) struct Guesses {
    /// The characters worth guessing, commonest first. Empty until the first guess.
    pub(super) repertoire: Vec<Spelled>,
    /// The characters that fit each gap.
    pub(super) options: FxHashMap<Gap, Rc<[char]>>,
    answers: FxHashMap<Key, Vec<char>>,
    glyphs_asked: usize,
}

impl Guesses {
    pub(super) fn remembered(
        &mut self,
        glyphs: &[Glyph],
        question: Question,
        work_out: impl FnOnce(&mut Self) -> Vec<char>,
    ) -> Vec<char> {
        let key = (question, glyphs.iter().map(|glyph| (glyph.character, glyph.gap)).collect());
        if let Some(answer) = self.answers.get(&key) {
            return answer.clone();
        }
        if self.glyphs_asked > CAPACITY {
            self.answers.clear();
            self.glyphs_asked = 0;
        }
        let answer = work_out(self);
        self.glyphs_asked += glyphs.len();
        self.answers.insert(key, answer.clone());
        answer
    }
}
