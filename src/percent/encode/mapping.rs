//! Counts the characters that are replaced, one row for each.

use rustc_hash::FxHashMap;

use super::{Encode, Segment};
use crate::percent::{Reason, Replacement};
use crate::run::Progress;

impl Encode {
    pub(super) fn mapping(&self, input: &str, progress: &Progress) -> Vec<Replacement> {
        // The longer the text, the more characters get a place in a plain table, which spares hashing.
        let mut table = vec![0; (input.len() / 4).clamp(0x80, 0x1_0000)];
        let (mut order, mut others, mut done) = (Vec::new(), FxHashMap::default(), 0);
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

    fn replacement(&self, character: char, count: usize) -> Option<Replacement> {
        let (text, mut escape, mut writer) = (character.to_string(), String::new(), self.writer());
        writer.write(&text, &mut escape);
        writer.finish(&mut escape);
        let (bytes, reason) = match self.output_charset().map(|charset| charset.encode(&text)) {
            Some(None) => (Vec::new(), Reason::Unmappable),
            bytes => (bytes.flatten().unwrap_or_default().into(), Reason::of(character)),
        };
        (escape != text).then_some(Replacement { character, bytes, escape, count, reason })
    }
}
