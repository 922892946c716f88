//! Firefox's own rules, which are in its `nsIDNService.cpp`.

use icu_properties::props::Script;

use super::{
    CYRILLIC_HOMES, LATIN_LOOKALIKES, Lookalikes, Rule, SLASH_LOOKALIKES, THAI_LOOKALIKES, first_broken,
    has_letter_abroad, is_accent, passes_for_latin, takes_accents, with_neighbours,
};
use crate::domain::letter::Letter;

const WHOLE_SCRIPTS: [Lookalikes; 2] =
    [(Script::Cyrillic, "аысԁеԍһіюкјӏорԗԛѕмԝхуъьҽпгѵѡ", CYRILLIC_HOMES), (Script::Thai, THAI_LOOKALIKES, &["th"])];

pub fn broken_rule(label: &str, top_level: &str) -> Option<Rule> {
    first_broken([
        (Rule::WrongTopLevel, has_letter_abroad(label, top_level)),
        (Rule::WholeScript, passes_for_latin(label, top_level, &WHOLE_SCRIPTS)),
        (Rule::DangerousPattern, has_misplaced_character(label)),
    ])
}

fn has_misplaced_character(label: &str) -> bool {
    // Looking back, Firefox skips characters without a script of their own. Looking ahead, it does not.
    let mut last_script = Script::Unknown;
    with_neighbours(label).any(|(before, c, after)| {
        let next_script = after.map_or(Script::Unknown, |after| Letter::of(after).script);
        let sides = [(before, last_script), (after, next_script)];
        let is_beside = |script| last_script == script || next_script == script;
        let is_misplaced = match c {
            'ー' => !matches!(last_script, Script::Hiragana | Script::Katakana),
            'へ' | 'べ' | 'ぺ' => is_beside(Script::Katakana),
            'ヘ' | 'ベ' | 'ペ' => is_beside(Script::Hiragana),
            'ヽ' | 'ヾ' => last_script != Script::Katakana,
            '・' => is_beside(Script::Latin),
            _ if is_accent(c) => !takes_accents(last_script),
            _ if SLASH_LOOKALIKES.contains(c) => {
                before.or(after).is_some() && !is_japanese(last_script) && !is_japanese(next_script)
            }
            _ if LATIN_LOOKALIKES.contains(c) => sides.into_iter().any(|(neighbour, script)| {
                neighbour.is_some_and(|c| !c.is_ascii_digit()) && !is_japanese(script) && script != Script::Bopomofo
            }),
            _ => false,
        };
        last_script = Letter::of(c).own_script().unwrap_or(last_script);
        is_misplaced
    })
}

fn is_japanese(script: Script) -> bool {
    matches!(script, Script::Han | Script::Hiragana | Script::Katakana)
}
