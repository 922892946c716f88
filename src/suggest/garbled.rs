//! Spots text that may have been read in a wrong charset, without the language statistics. A false
//! alarm only costs a question to Repair, which has them.

use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, IBM866, KOI8_R, MACINTOSH, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
};

/// The charsets that UTF-8 is most often mistaken for.
const WRONG_CHARSETS: [&Encoding; 10] =
    [WINDOWS_1252, WINDOWS_1250, WINDOWS_1251, MACINTOSH, KOI8_R, IBM866, EUC_KR, SHIFT_JIS, GBK, BIG5];

/// Encoding is slow, so it is tried on only so many runs of an input, and so many characters of each.
const MAX_TRIALS: usize = 64;
const TRIED_CHARACTERS: usize = 6;

/// Real words hardly ever have this many accented letters or half-width kana in a row.
const LONG_RUN: usize = 4;

#[derive(Default)]
pub(super) struct Suspicion {
    trials: usize,
}

impl Suspicion {
    /// Where the first suspicious run of characters outside ASCII starts.
    pub fn first_in(&mut self, line: &str) -> Option<usize> {
        if line.is_ascii() {
            return None;
        }
        let mut runs = line.split(|character: char| character.is_ascii()).filter(|run| !run.is_empty());
        let run = runs.find(|run| looks_odd(run) || self.is_misread_utf8(run))?;
        line.find(run)
    }

    fn is_misread_utf8(&mut self, run: &str) -> bool {
        let characters = run.chars().take(TRIED_CHARACTERS);
        if self.trials == MAX_TRIALS || characters.clone().count() < 2 {
            return false;
        }
        self.trials += 1;
        let start = String::from_iter(characters);
        WRONG_CHARSETS.iter().any(|charset| spells_utf8(&start, charset))
    }
}

/// Whether a text's bytes in a charset are UTF-8, as in `Ã©` and `縺薙ｓ`, or are a syllable that
/// Korean does not use, as in `덈뀞`.
fn spells_utf8(text: &str, charset: &'static Encoding) -> bool {
    let mut bytes = [0; 4 * TRIED_CHARACTERS];
    let (_, read, written) = charset.new_encoder().encode_from_utf8_without_replacement(text, &mut bytes, true);
    let bytes = &bytes[..written];
    let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let is_valid = !str::from_utf8(bytes).is_err_and(|error| error.error_len().is_some());
    if charset.is_single_byte() {
        return !valid.is_empty() && is_valid && read == text.len();
    }
    // Two bytes are often UTF-8 by chance, and so are several such pairs.
    let has_three_bytes = valid.chars().any(|character| character.len_utf8() >= 3);
    (is_valid && has_three_bytes) || (charset == EUC_KR && bytes.iter().any(|&byte| byte < 0xA1))
}

/// Whether a run has what only a wrong charset makes, such as `¾È³ç`, `╚╕└╟` or `Ïðèâåò`.
fn looks_odd(run: &str) -> bool {
    let is_debris = |character| matches!(character, '\u{80}'..='\u{9F}' | 'ƒ' | char::REPLACEMENT_CHARACTER);
    let is_sign = |character| matches!(character, '¡'..='¿' | '×' | '÷' | '─'..='▟') && !matches!(character, '«' | '»');
    let is_of_one_byte = |character| is_sign(character) || matches!(character, 'À'..='ÿ' | '｡'..='ﾟ');
    let mut pairs = run.chars().zip(run.chars().skip(1));
    run.contains(is_debris)
        || run.split(|character| !is_of_one_byte(character)).any(|part| part.chars().count() >= LONG_RUN)
        || pairs.any(|(one, next)| {
            one != next && is_of_one_byte(one) && is_of_one_byte(next) && (is_sign(one) || is_sign(next))
        })
}
