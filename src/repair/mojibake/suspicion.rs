//! Tells quickly whether a text is odd enough to be worth a search.

use super::stream::is_placeholder;
use super::{Codepage, Mistake};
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
        // Ukrainian and Kazakh are often typed with a Latin i.
        'i' if matches!(previous, 'А'..='я') => model.bits(previous, 'і') + 6.0,
        'а'..='я' if previous == 'i' => model.bits('і', next) + 6.0,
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

/// A Latin letter beyond ASCII.
pub(super) fn is_latin_letter(character: char) -> bool {
    matches!(character, 'À'..='ɏ' | 'Ḁ'..='ỿ') && is_letter(character)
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

/// What a character of sound text may cost without being odd, if it does cost `bits`.
fn usual_bits(character: char, bits: Bits) -> Bits {
    match character {
        '\0'..='\x7F' => bits.min(10.0),
        // Alphabets have fewer letters to choose from than syllabaries and ideographs.
        '\u{80}'..'\u{2E80}' | '\u{FF61}'..='\u{FF9F}' => 7.0,
        // Mojibake made of nothing but common syllables is rare, and Korean is the commonest input.
        '가'..='힣' => 13.5,
        _ => 11.0,
    }
}

/// Whether a text is no language as it stands: most of it is outside ASCII, and that is odd throughout.
pub(in crate::repair) fn is_jumble(model: &Model, text: &str) -> bool {
    /// How much more than usual its characters cost on average.
    const EXCESS: Bits = 5.0;
    let pairs = [BOUNDARY].into_iter().chain(text.chars()).zip(text.chars());
    let (mut count, mut excess) = (0, 0.0);
    for (previous, next) in pairs.filter(|&(_, next)| !next.is_ascii() && next != LOST) {
        let bits = model.bits(previous, next);
        count += 1;
        excess += bits - usual_bits(next, bits);
    }
    2 * count > text.chars().filter(|&character| character != LOST).count() && excess > EXCESS * count as Bits
}

/// How much more the oddest stretch of a text costs than sound text of its length does.
#[derive(Clone, Copy, Default)]
struct Oddness {
    current: Bits,
    peak: Bits,
}

impl Oddness {
    fn add(&mut self, character: char, bits: Bits) {
        self.current = (self.current + bits - usual_bits(character, bits)).max(0.0);
        self.peak = self.peak.max(self.current);
    }

    /// Starts a new stretch.
    fn interrupt(&mut self) {
        self.current = 0.0;
    }
}

/// The oddness of the stretches that `reader` can have written, where `given` has the cost of each glyph.
pub(super) fn oddness(text: &[Glyph], given: &[Bits], reader: Codepage) -> Bits {
    let table = reader.table();
    let mut oddness = Oddness::default();
    let mut is_inside = false;
    for (character, &bits) in text.iter().map(|glyph| glyph.character).chain([BOUNDARY]).zip(given) {
        if !character.is_ascii() {
            is_inside = table.code(character).is_some() || (is_inside && is_placeholder(character, reader));
        }
        if is_inside { oddness.add(character, bits) } else { oddness.interrupt() }
    }
    oddness.peak
}

/// Whether any of some mistakes, which all read one Latin charset as windows-1252, changes the text
/// and leaves it about as likely in the pooled table. `très` is not `trčs`, but `Nìmec` may be `Němec`.
pub(super) fn may_be_quietly_wrong(
    model: &Model,
    text: impl Iterator<Item = char> + Clone,
    mistakes: &[Mistake],
) -> bool {
    /// How much likelier the text may be as it stands.
    const LEAD: Bits = 3.0;
    let is_latin1 = |character: &char| matches!(character, '\u{80}'..='ÿ' | 'Œ' | 'œ' | 'Ÿ');
    let Some(first) = text.clone().position(|character| is_latin1(&character)) else { return false };
    let read = Codepage::Windows1252.table();
    if text.clone().any(|character| is_latin_letter(character) && read.code(character).is_none()) {
        return false;
    }
    mistakes.iter().any(|mistake| {
        let written = mistake.written.table();
        let mut gain = None;
        let mut last = [BOUNDARY; 2];
        for old in text.clone().skip(first.saturating_sub(1)).chain([BOUNDARY]) {
            let new = if old.is_ascii() {
                old
            } else {
                read.code(old).and_then(|byte| written.single(byte as u8)).unwrap_or(old)
            };
            if old != new || last[0] != last[1] {
                *gain.get_or_insert(0.0) += model.bits(last[0], old) - model.bits(last[1], new);
            }
            last = [old, new];
        }
        gain.is_some_and(|gain: Bits| gain > -LEAD)
    })
}

pub(super) fn is_suspicious(model: &Model, text: impl Iterator<Item = char>) -> bool {
    suspicions(model, text).any(|is_suspicious| is_suspicious)
}

/// The suspicious stretches of a text, each widened to the spaces or plain letters around it, or by a few ideographs.
pub(super) fn odd_parts(model: &Model, text: &[Glyph]) -> Vec<Glyph> {
    const LONGEST_WORD: usize = 64;
    const AROUND_WIDE: usize = 3;
    const AROUND_PLAIN: usize = 1;
    let reach = |side: &mut dyn Iterator<Item = &Glyph>| {
        let mut wide = 0;
        let mut plain_in_a_row = 0;
        let is_in_word = |glyph: &&Glyph| {
            wide += usize::from(matches!(glyph.character, '\u{2E80}'..LOST));
            plain_in_a_row = if glyph.character.is_ascii_alphanumeric() { plain_in_a_row + 1 } else { 0 };
            glyph.character != ' ' && wide <= AROUND_WIDE && plain_in_a_row <= AROUND_PLAIN
        };
        side.take(LONGEST_WORD).take_while(is_in_word).count()
    };
    let mut parts = Vec::new();
    let mut done = 0;
    for (index, is_suspicious) in suspicions(model, text.iter().map(|glyph| glyph.character)).enumerate() {
        if is_suspicious && index >= done {
            // The oddness may lie in what the glyph follows.
            let before = index.saturating_sub(1).max(done);
            let start = before - reach(&mut text[done..before].iter().rev());
            let end = text.len().min(index + reach(&mut text[index..].iter()) + 1);
            parts.extend(&text[start..end]);
            done = end;
        }
    }
    parts
}

/// For each character, and for the text's end, whether the stretch up to it is odd enough.
fn suspicions(model: &Model, text: impl Iterator<Item = char>) -> impl Iterator<Item = bool> {
    let mut previous = BOUNDARY;
    let mut oddness = Oddness::default();
    text.chain([BOUNDARY]).map(move |character| {
        if !(previous.is_ascii() && character.is_ascii()) {
            oddness.add(character, model.bits(previous, character));
        }
        previous = character;
        oddness.current >= SUSPICIOUS
    })
}
