//! Tells quickly whether a text is odd enough to be worth a search.

use crate::charset::model::{BOUNDARY, Bits, Model};

/// Below this, no mistake is looked for.
pub(super) const SUSPICIOUS: Bits = 4.0;

/// What a character costs where it matters. ASCII after ASCII is the same in every reading, unless
/// it may be a placeholder.
pub(super) fn bits_in_context(model: &Model, previous: char, next: char) -> Bits {
    if previous.is_ascii() && next.is_ascii() && !matches!(next, '?' | '_') { 0.0 } else { model.bits(previous, next) }
}

/// How much more the oddest stretch of a text costs than sound text of its length does.
#[derive(Clone, Copy, Default)]
pub(super) struct Oddness {
    current: Bits,
    pub peak: Bits,
}

impl Oddness {
    pub fn add(&mut self, character: char, bits: Bits) {
        let usual = match character {
            '\0'..='\x7F' => bits.min(6.0),
            // Alphabets have fewer letters to choose from than syllabaries and ideographs.
            '\u{80}'..'\u{2E80}' | '\u{FF61}'..='\u{FF9F}' => 7.0,
            _ => 11.0,
        };
        self.current = (self.current + bits - usual).max(0.0);
        self.peak = self.peak.max(self.current);
    }

    /// Starts a new stretch.
    pub fn interrupt(&mut self) {
        self.current = 0.0;
    }
}

pub(in crate::repair) fn is_suspicious(model: &Model, text: impl Iterator<Item = char>) -> bool {
    let (mut previous, mut oddness) = (BOUNDARY, Oddness::default());
    text.chain([BOUNDARY]).any(|character| {
        if !(previous.is_ascii() && character.is_ascii()) {
            oddness.add(character, model.bits(previous, character));
        }
        previous = character;
        oddness.peak >= SUSPICIOUS
    })
}
