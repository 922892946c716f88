//! Counts the characters that are replaced, one row for each.

use rustc_hash::FxHashMap;

use super::{Encode, Segment};
use crate::percent::{Reason, Replacement};
use crate::run::Progress;

impl Encode {
    pub(super) fn mapping(&self, input: &str, progress: &Progress) -> Vec<Replacement> {
        // Low code points are counted in a plain table, which is faster than hashing, and the others in a
        // map. The table grows with the text, so that a short text does not pay for a large one.
        let mut table = vec![0; (input.len() / 4).clamp(0x80, 0x1_0000)];
        let mut others = FxHashMap::default();
        // Each character once, in the order of its first appearance.
        let mut order = Vec::new();
        let mut done = 0;
        // Writing the output was the first half of the progress, and this is the second.
        let share = |done: usize| 0.5 + 0.5 * done as f32 / input.len() as f32;
        self.segments(input, |segment| {
            let Segment::Encoded(text) = segment else { return };
            for stretch in progress.stretches(text, share(done)..share(done + text.len())) {
                for character in stretch.chars() {
                    let count =
                        table.get_mut(character as usize).unwrap_or_else(|| others.entry(character).or_default());
                    if *count == 0 {
                        order.push(character);
                    }
                    *count += 1;
                }
            }
            done += text.len();
        });
        let count = |character| table.get(character as usize).copied().unwrap_or_else(|| others[&character]);
        order.into_iter().filter_map(|character| self.replacement(character, count(character))).collect()
    }

    /// `None` if the character is written as it is.
    fn replacement(&self, character: char, count: usize) -> Option<Replacement> {
        let text = character.to_string();
        let mut escape = String::new();
        let mut writer = self.writer();
        writer.write(&text, &mut escape);
        writer.finish(&mut escape);
        if escape == text {
            return None;
        }
        let (bytes, reason) = match self.output_charset() {
            Some(charset) => match charset.encode(&text) {
                Some(bytes) => (bytes.into_owned(), Reason::of(character)),
                None => (Vec::new(), Reason::Unmappable),
            },
            None => (Vec::new(), Reason::of(character)),
        };
        Some(Replacement { character, bytes, escape, count, reason })
    }
}
