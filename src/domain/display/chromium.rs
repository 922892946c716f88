//! Chromium's own rules, which are in its `idn_spoof_checker.cc`. Its versions differ over м and 川;
//! those two follow what Chromium 156 shows.

use icu_properties::props::Script;

use super::{
    CYRILLIC_HOMES, LATIN_LOOKALIKES, Lookalikes, Rule, SLASH_LOOKALIKES, THAI_LOOKALIKES, first_broken,
    has_letter_abroad, is_accent, passes_for_latin, takes_accents, with_neighbours,
};
use crate::domain::letter::Letter;
use crate::domain::lookalike::scripts;

const WHOLE_SCRIPTS: [Lookalikes; 17] = [
    (Script::Armenian, "ագզէլհյոսւօՙց", &["am"]),
    (Script::Cyrillic, "аысԁеԍһіюкјӏморԗԛѕтԝхуъьҽпгѵѡ", CYRILLIC_HOMES),
    (Script::Ethiopic, "ሀሠሰስበነተከዐዕዘጠፐꬅ", &["er", "et"]),
    (Script::Georgian, "იოყძხჽჿ", &["ge"]),
    (Script::Greek, "αικνρυωηοτ", &["gr"]),
    (Script::Hebrew, "דוחיןסװײ׳ﬦ", &["il"]),
    (Script::Myanmar, "ခဂငထပဝ၀၂ၔၜ႐႑႕႖႗", &["mm"]),
    (Script::Thai, THAI_LOOKALIKES, &["th"]),
    (Script::Bengali, "০৭", &[]),
    (Script::Devanagari, "ऽ०ॱ", &[]),
    (Script::Gujarati, "ડટ૦૧", &[]),
    (Script::Gurmukhi, "੦੧", &[]),
    (Script::Kannada, "ಽ೦೧", &[]),
    (Script::Malayalam, "ടഠധനറ൦", &[]),
    (Script::Oriya, "ଠ୦୮", &[]),
    (Script::Tamil, "டப௦", &[]),
    (Script::Telugu, "౦౧", &[]),
];

/// Everyday words that are let through, although all their letters look Latin.
const COMMON_WORDS: [&str; 12] =
    ["астро", "как", "коса", "курс", "парк", "покраска", "пхукет", "сахарок", "секс", "такий", "театр", "укроп"];

pub fn broken_rule(label: &str, top_level: &str) -> Option<Rule> {
    let scripts = scripts(label);
    let mixes_latin = scripts.len() > 1 && scripts.contains(&Script::Latin);
    let has_accented_latin = label.contains(|c: char| !c.is_ascii() && Letter::of(c).script == Script::Latin);
    // Patterns are sought only beside Latin letters, or where one of these characters is.
    let seeks_patterns = mixes_latin || label.contains(|c| is_accent(c) || "へべぺヘベペ・ーヽヾ".contains(c));
    let is_whole_script = !COMMON_WORDS.contains(&label) && passes_for_latin(label, top_level, &WHOLE_SCRIPTS);
    first_broken([
        (Rule::RestrictedCharacter, label.contains(is_rare)),
        (Rule::WrongTopLevel, label.chars().count() > 1 && has_letter_abroad(label, top_level)),
        (Rule::WholeScript, !seeks_patterns && is_whole_script),
        (Rule::DigitLookalikes, label.chars().all(|c| c.is_ascii_digit() || c == '೭')),
        (Rule::MixedScript, mixes_latin && has_accented_latin),
        (Rule::DangerousPattern, seeks_patterns && (has_misplaced_character(label) || has_swapped_kana(label))),
    ])
}

fn is_rare(c: char) -> bool {
    matches!(
        c as u32,
        0x138 | 0x2EC | 0x1CD..=0x1DC | 0x1C80..=0x1C8F | 0x1E00..=0x1E9B | 0x1F00..=0x1FFF | 0xA640..=0xA69F | 0xA720..=0xA7FF
    )
}

fn has_misplaced_character(label: &str) -> bool {
    let is_not_japanese = |c: char| !is_used_with(Script::Katakana, c) && !Letter::of(c).is_japanese() && c != '〆';
    let is_not_cjk = |c: char| is_not_japanese(c) && Letter::of(c).script != Script::Bopomofo;
    with_neighbours(label).any(|(before, c, after)| {
        let is_slash = SLASH_LOOKALIKES.contains(c) && [before, after].iter().all(|c| c.is_some_and(is_not_japanese));
        let is_latin = (LATIN_LOOKALIKES.contains(c) || "丶亅二亠冖宀".contains(c))
            && [before, after].iter().any(|c| c.is_some_and(is_not_cjk));
        let follows = |script| before.is_some_and(|before| is_used_with(script, before));
        match c {
            'ヽ' | 'ヾ' => !follows(Script::Katakana),
            'ー' => !follows(Script::Katakana) && !follows(Script::Hiragana),
            '・' => before.is_some_and(is_not_japanese) || after.is_none_or(is_not_japanese),
            '\u{3099}' | '\u{309A}' => true,
            _ if is_accent(c) => {
                before.is_some_and(|before| !is_accent(before) && !takes_accents(Letter::of(before).script))
            }
            _ => is_slash || is_latin,
        }
    })
}

/// Hiragana へ and katakana ヘ look the same, so each is refused inside a word of the other kind.
fn has_swapped_kana(label: &str) -> bool {
    label.char_indices().any(|(offset, c)| {
        let other_kana = match c {
            'へ' | 'べ' | 'ぺ' => Script::Katakana,
            'ヘ' | 'ベ' | 'ペ' => Script::Hiragana,
            _ => return false,
        };
        let sides = [&label[..offset], &label[offset + c.len_utf8()..]];
        sides.iter().all(|side| !side.is_empty() && side.chars().all(|c| is_used_with(other_kana, c)))
    })
}

/// Whether a character is of one kind of kana, or is a sign that both kinds use.
fn is_used_with(kana: Script, c: char) -> bool {
    Letter::of(c).script == kana || matches!(c, 'ー' | '・')
}
