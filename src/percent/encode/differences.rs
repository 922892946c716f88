//! The characters of an input that some modes write differently.

use super::{Encode, Segment};
use crate::percent::Mode;

/// Characters outside ASCII mostly differ alike, so only the first few are looked at.
const SAMPLES_OUTSIDE_ASCII: usize = 64;

impl Encode {
    /// The characters that any of `modes` writes in another way than this one. If only the first few
    /// are shown, they still have each kind of difference: those that merely repeat one come later.
    pub(crate) fn differing_characters(&self, input: &str, modes: &[Mode]) -> Vec<char> {
        let mut kinds: Vec<Vec<bool>> = Vec::new();
        let mut differing = Vec::new();
        for character in self.distinct(input) {
            let own = self.spelling(character);
            let kind: Vec<_> = modes.iter().map(|&mode| self.mode(mode).spelling(character) != own).collect();
            let repeats = kinds.iter().filter(|&seen| *seen == kind).count();
            // One character outside ASCII stands for all, as each takes much room.
            let is_wide_repeat = repeats > 0 && !character.is_ascii();
            if kind.contains(&true) && !is_wide_repeat {
                kinds.push(kind);
                differing.push((repeats, character));
            }
        }
        differing.sort_by_key(|&(repeats, _)| repeats);
        differing.into_iter().map(|(_, character)| character).collect()
    }

    /// How one character is written.
    pub(crate) fn spelling(&self, character: char) -> String {
        let mut writer = self.writer();
        let mut spelling = String::new();
        writer.write(character.encode_utf8(&mut [0; 4]), &mut spelling);
        writer.finish(&mut spelling);
        spelling
    }

    /// Each character that is encoded and not only copied, in the order of the input.
    fn distinct(&self, input: &str) -> Vec<char> {
        let mut distinct = Vec::new();
        let mut is_seen = [false; 128];
        let mut samples_left = SAMPLES_OUTSIDE_ASCII;
        self.segments(input, |segment| {
            let Segment::Encoded(text) = segment else { return };
            for character in text.chars() {
                let is_new = match is_seen.get_mut(character as usize) {
                    Some(is_seen) => !std::mem::replace(is_seen, true),
                    None => samples_left > 0,
                };
                if is_new {
                    samples_left -= usize::from(!character.is_ascii());
                    distinct.push(character);
                }
            }
        });
        distinct
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_encoded_differently_is_listed() {
        let differing = |encode: Encode, input| String::from_iter(encode.differing_characters(input, &Mode::MAIN));
        assert_eq!(differing(Encode::default(), "삼성 S24+ & 케이스 (50%)"), " +(&)");
        assert_eq!(differing(Encode::default().keep_escapes(true), "한글%28"), "");
        assert_eq!(Encode::default().differing_characters("한글a", &[Mode::JsEscape]), ['한']);
    }
}
