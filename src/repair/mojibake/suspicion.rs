//! Tells quickly whether a text is odd enough to be worth a search.

use crate::charset::model::{BOUNDARY, Bits, Model};
use crate::repair::glyph::{Glyph, LOST};

/// Below this, no mistake is looked for.
pub(super) const SUSPICIOUS: Bits = 4.0;

/// Sound text has stray signs that the model has never seen. This bounds what one of them proves.
const STRAY_SIGN: Bits = 17.0;

/// The most that U+FFFD costs.
pub(super) const LOSS: Bits = 3.0;

/// What a character costs as it stands. ASCII after ASCII is the same in every reading, unless it
/// may be a placeholder.
#[inline]
pub(super) fn bits_in_context(model: &Model, previous: char, next: char) -> Bits {
    match next {
        '?' if previous == next => 1.0,
        '_' if previous == next => 3.0,
        '?' | '_' => model.bits(previous, next),
        // Text in any script can lose characters, and what follows the loss is no odder for it.
        LOST => model.bits(previous, next).min(LOSS),
        _ if previous == LOST => model.bits(previous, next).min(model.bits_by_group(next, next) + 1.0),
        _ if previous.is_ascii() && next.is_ascii() => 0.0,
        _ if is_closing(next) && (is_closing(previous) || matches!(previous, 'ß'..='ÿ')) => {
            model.bits(previous, next).min(7.0)
        }
        // Chinese, Japanese and Korean put no space around a Latin word.
        'ぁ'..='힣' if previous.is_ascii_uppercase() => {
            model.bits(previous, next).min(model.bits(BOUNDARY, next) + 8.0)
        }
        '\0'..='\x7F' if matches!(previous, 'ぁ'..='힣') => model.bits(previous, next).min(13.0),
        // A variable in a formula.
        'α'..='ω' if previous.is_ascii() => model.bits(previous, next).min(14.0),
        // A list of the alphabet.
        '\u{A1}'..'\u{2E80}' if next as u32 == previous as u32 + 1 => 4.0,
        _ => {
            let bits = model.bits(previous, next);
            let is_in_word = || previous.is_ascii_lowercase() || (is_letter(previous) && is_letter(next));
            if bits > STRAY_SIGN && next < '\u{2E80}' && !next.is_control() && !is_in_word() {
                STRAY_SIGN
            } else {
                bits
            }
        }
    }
}

/// A rough `char::is_alphabetic` that is many times quicker.
pub(super) fn is_letter(character: char) -> bool {
    matches!(character, 'A'..='Z' | 'a'..='z' | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ʯ' | 'Ά'..='ῼ' | 'ぁ'..='ㆎ' | '㐀'..='힣' | 'ｦ'..='ﾟ')
}

/// Such as `©`, `±` and `½`. The letters among them, the cedilla and the soft hyphen are in no list of signs.
pub(super) fn is_latin1_sign(character: char) -> bool {
    matches!(character, '¡'..='¿' | '×' | '÷') && !matches!(character, 'ª' | 'µ' | 'º' | '¸' | '\u{AD}')
}

/// ASCII, or a Cyrillic letter that forgers put in place of a Latin one.
pub(super) fn passes_for_ascii(character: char) -> bool {
    character.is_ascii() || "аеорсухіѕјһԁӏАВЕКМНОРСТУХІЅЈ".contains(character)
}

/// Marks that pile up at the end of a word, as in `“café…”`, where they are valid UTF-8 by chance.
fn is_closing(character: char) -> bool {
    matches!(character, '…' | '”' | '’' | '»' | '\u{A0}')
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
            '\0'..='\x7F' => bits.min(10.0),
            // Alphabets have fewer letters to choose from than syllabaries and ideographs.
            '\u{80}'..'\u{2E80}' | '\u{FF61}'..='\u{FF9F}' => 7.0,
            // Mojibake made of nothing but common syllables is rare, and Korean is the commonest input.
            '가'..='힣' => 13.5,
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
    suspicions(model, text).any(|is_suspicious| is_suspicious)
}

/// The glyphs in and around the suspicious stretches of a text.
pub(super) fn odd_parts(model: &Model, text: &[Glyph]) -> Vec<Glyph> {
    const AROUND: usize = 16;
    let (mut parts, mut done) = (Vec::new(), 0);
    let suspicions = suspicions(model, text.iter().map(|glyph| glyph.character));
    for (index, _) in suspicions.enumerate().filter(|&(_, is_suspicious)| is_suspicious) {
        let end = text.len().min(index + AROUND);
        parts.extend(&text[done.max(index.saturating_sub(AROUND))..end]);
        done = end;
    }
    parts
}

/// For each character, and for the text's end, whether the stretch up to it is odd enough.
fn suspicions(model: &Model, text: impl Iterator<Item = char>) -> impl Iterator<Item = bool> {
    let (mut previous, mut oddness) = (BOUNDARY, Oddness::default());
    text.chain([BOUNDARY]).map(move |character| {
        if !(previous.is_ascii() && character.is_ascii()) {
            oddness.add(character, model.bits(previous, character));
        }
        previous = character;
        oddness.current >= SUSPICIOUS
    })
}
