//! Predicts whether an address bar shows a name in Unicode or as `xn--`. The rules follow Chromium's
//! `idn_spoof_checker.cc` and Firefox's `nsIDNService.cpp`, which judge each label on its own.

use icu_properties::props::Script;
use serde::Serialize;

use super::scripts::{has_script, mixed_digits, mixture, scripts};
use super::{Originals, top_level};
use crate::domain::host::{split_labels, without_root};
use crate::domain::letter::Letter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Browser {
    Chromium,
    Firefox,
}

/// Why a browser falls back to `xn--`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    RestrictedCharacter,
    MixedScript,
    MixedDigits,
    /// þ, ð, ə or a middle dot, outside the country that uses it.
    WrongTopLevel,
    WholeScript,
    DigitLookalikes,
    /// A mark or a CJK character in company that makes it look like something else.
    DangerousPattern,
    /// Chromium has its own list of popular sites; the well-known names stand in for it.
    PopularSite,
}

impl Browser {
    /// The first rule that a name in its Unicode form breaks.
    pub fn shows_ascii(self, name: &str) -> Option<Rule> {
        let name = without_root(name);
        if name.is_ascii() {
            return None;
        }
        for label in split_labels(name).filter(|label| !label.is_ascii()) {
            if let Some(rule) = self.broken_rule(label, top_level(name)) {
                return Some(rule);
            }
        }
        if self == Self::Chromium && Originals::known().has_lookalike_of(name) {
            return Some(Rule::PopularSite);
        }
        None
    }

    fn broken_rule(self, label: &str, top_level: &str) -> Option<Rule> {
        let rules = [
            (Rule::RestrictedCharacter, label.contains(|c| self.restricts(c))),
            (Rule::MixedScript, self.refuses_mixture(label)),
            (Rule::MixedDigits, mixed_digits(label).is_some()),
            (Rule::WrongTopLevel, is_abroad(label, top_level)),
            (Rule::WholeScript, self.takes_for_latin(label, top_level)),
            (Rule::DigitLookalikes, label.chars().all(|c| c.is_ascii_digit() || DIGIT_LOOKALIKES.contains(c))),
            (Rule::DangerousPattern, self.sees_pattern(label)),
        ];
        rules.into_iter().find_map(|(rule, broken)| broken.then_some(rule))
    }

    /// Browsers allow the characters that UTS #39 recommends, less a few that each has removed.
    fn restricts(self, c: char) -> bool {
        let removed = match c as u32 {
            0x2BB | 0x2BC | 0x338 | 0x58A | 0x2010 | 0x2019 | 0x2027 | 0x30A0 => true,
            0x138 | 0x2EC | 0x1CD..=0x1DC | 0x1C80..=0x1C8F | 0x1E00..=0x1E9B | 0x1F00..=0x1FFF => {
                self == Self::Chromium
            }
            0xA640..=0xA69F | 0xA720..=0xA7FF => self == Self::Chromium,
            _ => false,
        };
        removed || !Letter::of(c).recommended
    }

    fn refuses_mixture(self, label: &str) -> bool {
        let accented_latin = || label.contains(|c: char| !c.is_ascii() && Letter::of(c).script == Script::Latin);
        mixture(label).is_some() || (self == Self::Chromium && scripts(label).len() > 1 && accented_latin())
    }

    fn takes_for_latin(self, label: &str, top_level: &str) -> bool {
        const CYRILLIC_HOMES: &[&str] = &["bg", "by", "kz", "pyc", "ru", "su", "ua", "uz"];
        // Each row is a script, its letters that look Latin, and the top-level domains where it is expected.
        let lists: &[(Script, &str, &[&str])] = match self {
            Self::Chromium if ["как", "курс", "парк"].contains(&label) => &[],
            Self::Chromium => &[
                (Script::Cyrillic, "аысԁеԍһіюкјӏорԗԛѕтԝхуъьҽпгѵѡ", CYRILLIC_HOMES),
                (Script::Greek, "αικνρυωηοτ", &["gr"]),
                (Script::Armenian, "ագզէլհյոսւօՙց", &["am"]),
                (Script::Georgian, "იოყძხჽჿ", &["ge"]),
                (Script::Thai, "บพเแ๐", &["th"]),
            ],
            Self::Firefox => {
                &[(Script::Cyrillic, "аысԁеԍһіюкјӏорԗԛѕмԝхуъьҽпгѵѡ", CYRILLIC_HOMES), (Script::Thai, "บพเแ๐", &["th"])]
            }
        };
        lists.iter().any(|&(script, lookalikes, homes)| {
            has_script(label, script)
                && label.chars().all(|c| Letter::of(c).script != script || lookalikes.contains(c))
                && !homes.contains(&top_level)
                && !has_script(top_level, script)
        })
    }

    fn sees_pattern(self, label: &str) -> bool {
        let characters: Vec<char> = label.chars().collect();
        let mixed = scripts(label).len() > 1;
        characters.iter().enumerate().any(|(index, &c)| {
            let before = characters[..index].last().copied();
            let after = characters.get(index + 1).copied();
            is_misplaced_mark(before, c) || self.is_misplaced_cjk(before, c, after, mixed) || is_swapped_kana(label, c)
        })
    }

    fn is_misplaced_cjk(self, before: Option<char>, c: char, after: Option<char>, mixed: bool) -> bool {
        let is_foreign =
            |c: char| !Letter::of(c).is_japanese() && Letter::of(c).script != Script::Bopomofo && c != 'ー';
        let neighbours = || before.into_iter().chain(after);
        match c {
            'ノ' | 'ン' | 'ソ' | 'ゾ' | '丶' | '乀' | '乁' | '丿' => match self {
                Self::Chromium => before.is_some_and(is_foreign) && after.is_some_and(is_foreign),
                Self::Firefox => neighbours().count() > 0 && neighbours().all(is_foreign),
            },
            'ー' => !before.is_some_and(|c| Letter::of(c).is_kana() || c == 'ー'),
            'ヽ' | 'ヾ' => before.is_none_or(|c| Letter::of(c).script != Script::Katakana),
            '・' => {
                neighbours().any(|c| Letter::of(c).script == Script::Latin)
                    || (self == Self::Chromium && after.is_none())
            }
            '一' | '丨' | '十' | '〇' | '工' | '丁' | '七' | '二' => match self {
                Self::Chromium => mixed && neighbours().any(is_foreign),
                Self::Firefox => neighbours().any(|c| is_foreign(c) && !c.is_ascii_digit()),
            },
            _ => false,
        }
    }
}

const DIGIT_LOOKALIKES: &str = "θзҙӡбვპ੨੩੫২৪৭୨౩";

/// Whether the label has a letter that is allowed only under the top-level domain of its own language.
fn is_abroad(label: &str, top_level: &str) -> bool {
    let has_several_letters = label.chars().nth(1).is_some();
    let misplaced_icelandic = has_several_letters && label.contains(['þ', 'ð']) && !matches!(top_level, "is" | "fo");
    let misplaced_azerbaijani = has_several_letters && label.contains('ə') && top_level != "az";
    let misplaced_catalan = label.contains('·') && (top_level != "cat" || label.replace("l·l", "").contains('·'));
    misplaced_icelandic || misplaced_azerbaijani || misplaced_catalan
}

fn is_misplaced_mark(before: Option<char>, c: char) -> bool {
    let Some(before) = before else { return false };
    if !Letter::of(c).is_mark() {
        return false;
    }
    let takes_accents =
        matches!(Letter::of(before).script, Script::Latin | Script::Greek | Script::Cyrillic | Script::Inherited);
    match c {
        _ if before == c => true,
        '\u{307}' if matches!(before, 'i' | 'j' | 'l') => true,
        '\u{300}'..='\u{339}' => !takes_accents || before == 'ı',
        '\u{3099}' | '\u{309A}' => true,
        _ => false,
    }
}

/// Hiragana へ and katakana ヘ look the same, so each is suspect in a word of the other kind.
fn is_swapped_kana(label: &str, c: char) -> bool {
    const SAME: &str = "へべぺヘベペ";
    if !SAME.contains(c) {
        return false;
    }
    let mut others =
        label.chars().filter(|&other| !SAME.contains(other)).filter_map(|other| Letter::of(other).own_script());
    let other_kana = if Letter::of(c).script == Script::Hiragana { Script::Katakana } else { Script::Hiragana };
    others.next() == Some(other_kana) && others.all(|script| script == other_kana)
}
