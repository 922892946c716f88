//! Puts Hangul syllables back together from their letters.

use super::Step;
use super::glyph::Glyph;

/// The letters that stand alone, in the order of their conjoining twins.
const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const FINALS: &str = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
/// Two keystrokes, and the letter that they make.
#[rustfmt::skip]
const CLUSTERS: [[char; 3]; 18] = [
    ['ㅗ', 'ㅏ', 'ㅘ'], ['ㅗ', 'ㅐ', 'ㅙ'], ['ㅗ', 'ㅣ', 'ㅚ'], ['ㅜ', 'ㅓ', 'ㅝ'], ['ㅜ', 'ㅔ', 'ㅞ'], ['ㅜ', 'ㅣ', 'ㅟ'],
    ['ㅡ', 'ㅣ', 'ㅢ'], ['ㄱ', 'ㅅ', 'ㄳ'], ['ㄴ', 'ㅈ', 'ㄵ'], ['ㄴ', 'ㅎ', 'ㄶ'], ['ㄹ', 'ㄱ', 'ㄺ'], ['ㄹ', 'ㅁ', 'ㄻ'],
    ['ㄹ', 'ㅂ', 'ㄼ'], ['ㄹ', 'ㅅ', 'ㄽ'], ['ㄹ', 'ㅌ', 'ㄾ'], ['ㄹ', 'ㅍ', 'ㄿ'], ['ㄹ', 'ㅎ', 'ㅀ'], ['ㅂ', 'ㅅ', 'ㅄ'],
];

pub(super) fn is_syllable(character: char) -> bool {
    matches!(character, '가'..='힣')
}

pub(super) fn is_loose_vowel(character: char) -> bool {
    matches!(character, 'ㅏ'..='ㅣ')
}

/// A name with its conjoining jamo as letters that stand alone. Windows shows them so, and a browser would join them.
pub fn spelled_out(name: &str) -> String {
    let nth = |list: &str, first: char, jamo: char| list.chars().nth(jamo as usize - first as usize);
    let letter = |jamo: char| match jamo {
        '\u{1100}'..='\u{1112}' => nth(INITIALS, '\u{1100}', jamo),
        '\u{1161}'..='\u{1175}' => ('ㅏ'..='ㅣ').nth(jamo as usize - 0x1161),
        '\u{11A8}'..='\u{11C2}' => nth(FINALS, '\u{11A8}', jamo),
        _ => None,
    };
    name.chars().map(|character| letter(character).unwrap_or(character)).collect()
}

/// The text with each word of loose jamo joined, if it has one. Chat such as `ㅋㅋㅠㅠ` leaves letters
/// over, and is not a word.
pub(super) fn join_loose(text: &[Glyph]) -> Option<Vec<Glyph>> {
    text.iter().find(|glyph| is_loose_vowel(glyph.character))?;
    let is_loose = |glyph: &Glyph| matches!(glyph.character, 'ㄱ'..='ㅣ');
    let mut joined = Vec::with_capacity(text.len());
    let mut is_spelled_out = false;
    for run in text.chunk_by(|a, b| is_loose(a) == is_loose(b)) {
        let word = if is_loose(&run[0]) { join_word(run) } else { None };
        // Two letters alone are as likely to be a face or a slip.
        is_spelled_out |= word.is_some() && run.len() > 2;
        joined.extend_from_slice(word.as_deref().unwrap_or(run));
    }
    is_spelled_out.then_some(joined)
}

fn join_word(mut letters: &[Glyph]) -> Option<Vec<Glyph>> {
    let place = |list: &str, letter| list.chars().position(|listed| listed == letter).map(|place| place as u32);
    let mut word = Vec::new();
    while let [initial, rest @ ..] = letters {
        let is_vowel = |glyph: &&Glyph| is_loose_vowel(glyph.character);
        let (vowels, rest) = rest.split_at(rest.iter().take_while(is_vowel).count());
        // The consonant before the next vowel starts the next syllable.
        let finals = &rest[..rest.iter().position(|glyph| is_vowel(&glyph)).map_or(rest.len(), |vowel| vowel - 1)];
        let last = if finals.is_empty() { 0 } else { 1 + place(FINALS, one_letter(finals)?)? };
        let vowel = one_letter(vowels)? as u32 - 'ㅏ' as u32;
        let syllable = char::from_u32('가' as u32 + (place(INITIALS, initial.character)? * 21 + vowel) * 28 + last)?;
        let sources = letters.split_off(..1 + vowels.len() + finals.len())?;
        word.push(Glyph::restored(syllable, sources, Step::Loosened));
    }
    Some(word)
}

fn one_letter(keystrokes: &[Glyph]) -> Option<char> {
    match keystrokes {
        [only] => Some(only.character),
        [a, b] => CLUSTERS.iter().find(|cluster| cluster[..2] == [a.character, b.character]).map(|cluster| cluster[2]),
        _ => None,
    }
}
