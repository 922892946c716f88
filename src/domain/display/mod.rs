//! Predicts whether an address bar shows a name in Unicode or as `xn--`. Both browsers judge each label on its
//! own; the rules that they share are here.

mod chromium;
mod firefox;

use icu_properties::props::Script;
use serde::Serialize;

use super::host::{split_labels, top_level, without_root};
use super::letter::Letter;
use super::lookalike::{Originals, has_script, mixed_digits, mixture};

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
        let own_rules = match self {
            Self::Chromium => chromium::broken_rule,
            Self::Firefox => firefox::broken_rule,
        };
        for label in split_labels(name).filter(|label| !label.is_ascii()) {
            if let Some(rule) = broken_shared_rule(label, top_level(name)).or_else(|| own_rules(label, top_level(name)))
            {
                return Some(rule);
            }
        }
        if self == Self::Chromium && Originals::known().has_lookalike_of(name) {
            return Some(Rule::PopularSite);
        }
        None
    }
}

fn broken_shared_rule(label: &str, top_level: &str) -> Option<Rule> {
    let has_stray_middle_dot = label.contains('·') && (top_level != "cat" || label.replace("l·l", "").contains('·'));
    first_broken([
        (Rule::RestrictedCharacter, label.contains(is_restricted)),
        (Rule::MixedScript, mixture(label).is_some()),
        (Rule::MixedDigits, mixed_digits(label).is_some()),
        (Rule::WrongTopLevel, has_stray_middle_dot),
        (Rule::DigitLookalikes, label.chars().all(|c| c.is_ascii_digit() || DIGIT_LOOKALIKES.contains(c))),
        (Rule::DangerousPattern, with_neighbours(label).any(|(before, c, _)| is_hidden_mark(before, c))),
    ])
}

fn first_broken<const N: usize>(rules: [(Rule, bool); N]) -> Option<Rule> {
    rules.into_iter().find_map(|(rule, is_broken)| is_broken.then_some(rule))
}

/// Browsers allow the characters that UTS #39 recommends, less a few that pass for punctuation.
fn is_restricted(c: char) -> bool {
    !Letter::of(c).recommended || matches!(c as u32, 0x2BB | 0x2BC | 0x338 | 0x58A | 0x2010 | 0x2019 | 0x2027 | 0x30A0)
}

const DIGIT_LOOKALIKES: &str = "θ२২੨૨೩շзҙӡउওਤ੩૩౩ဒვპੜკ੫丩ㄐճ৪੪୫૭୨౨";

/// CJK characters that pass for a slash.
const SLASH_LOOKALIKES: &str = "ノソゾン丶乀乁丿";

/// CJK characters that pass for a Latin letter or a hyphen.
const LATIN_LOOKALIKES: &str = "一ㄧ丨乛七丅十〇ㄒㄚㄟㄨㄩㄈㆺㆳ工ㆲ讠丁";

/// The Thai letters that pass for Latin ones on Linux. With the fonts of other systems, browsers count fewer.
const THAI_LOOKALIKES: &str = "ทนบพรหเแ๐ดลปฟม";

const CYRILLIC_HOMES: &[&str] = &["bg", "by", "kz", "pyc", "ru", "su", "ua", "uz"];

/// A script, its letters that look Latin, and the top-level domains where it is expected.
type Lookalikes = (Script, &'static str, &'static [&'static str]);

/// Whether all the label's letters of one script look Latin, away from that script's home.
fn passes_for_latin(label: &str, top_level: &str, table: &[Lookalikes]) -> bool {
    table.iter().any(|&(script, lookalikes, homes)| {
        has_script(label, script)
            && label.chars().all(|c| Letter::of(c).script != script || lookalikes.contains(c))
            && !homes.contains(&top_level)
            && !has_script(top_level, script)
    })
}

/// Whether the label has an Icelandic or Azerbaijani letter under another country's top-level domain.
fn has_letter_abroad(label: &str, top_level: &str) -> bool {
    (label.contains(['þ', 'ð']) && !matches!(top_level, "is" | "fo")) || (label.contains('ə') && top_level != "az")
}

/// Whether a mark is drawn over its like, or makes a dotless i pass for another letter.
fn is_hidden_mark(before: Option<char>, c: char) -> bool {
    match (before, c) {
        (Some('i' | 'j' | 'l'), '\u{307}') => true,
        (Some('ı'), c) => is_accent(c),
        _ => before == Some(c) && Letter::of(c).is_mark(),
    }
}

fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{339}')
}

fn takes_accents(script: Script) -> bool {
    matches!(script, Script::Latin | Script::Greek | Script::Cyrillic)
}

/// Each character, between the one before it and the one after it.
fn with_neighbours(label: &str) -> impl Iterator<Item = (Option<char>, char, Option<char>)> {
    label.char_indices().map(|(offset, c)| (label[..offset].chars().next_back(), c, label[offset..].chars().nth(1)))
}
