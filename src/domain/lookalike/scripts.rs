//! The scripts of a label: which may stand together, and when one passes for Latin.

use icu_properties::CodePointMapData;
use icu_properties::props::{GeneralCategory, Script};

use crate::domain::letter::Letter;
use crate::text::Span;

/// The mixtures that UTS #39 calls highly restrictive: Japanese, Korean and Chinese, each with Latin.
const FAMILIES: [&[Script]; 3] = [
    &[Script::Latin, Script::Han, Script::Hiragana, Script::Katakana],
    &[Script::Latin, Script::Han, Script::Hangul],
    &[Script::Latin, Script::Han, Script::Bopomofo],
];

/// Where a script is at home, so that a word in it is no surprise.
const HOMES: [(Script, &[&str]); 10] = [
    (Script::Cyrillic, &["ba", "bg", "by", "kg", "kz", "me", "mk", "mn", "rs", "ru", "su", "tj", "ua", "uz"]),
    (Script::Greek, &["cy", "gr"]),
    (Script::Armenian, &["am"]),
    (Script::Georgian, &["ge"]),
    (Script::Hebrew, &["il"]),
    (Script::Thai, &["th"]),
    (Script::Lao, &["la"]),
    (Script::Myanmar, &["mm"]),
    (Script::Ethiopic, &["er", "et"]),
    (Script::Malayalam, &["in"]),
];

/// In the order in which they first appear.
pub fn scripts(label: &str) -> Vec<Script> {
    let mut scripts = Vec::new();
    for script in own_scripts(label) {
        if !scripts.contains(&script) {
            scripts.push(script);
        }
    }
    scripts
}

fn own_scripts(label: &str) -> impl Iterator<Item = Script> {
    label.chars().filter_map(|c| Letter::of(c).own_script())
}

/// The one script of a label that has just one.
pub fn single_script(label: &str) -> Option<Script> {
    let mut scripts = own_scripts(label);
    let first = scripts.next()?;
    if scripts.all(|script| script == first) { Some(first) } else { None }
}

fn go_together(scripts: &[Script]) -> bool {
    scripts.len() <= 1 || FAMILIES.iter().any(|family| scripts.iter().all(|script| family.contains(script)))
}

/// Scripts that no language writes together.
pub struct Mixture {
    pub main: Script,
    /// The characters that do not go with it, with their offsets.
    foreign: Vec<(usize, char)>,
}

pub fn mixture(label: &str) -> Option<Mixture> {
    if single_script(label).is_some() {
        return None;
    }
    let all = scripts(label);
    if go_together(&all) {
        return None;
    }
    let is_latin_or_like =
        |letter: &Letter| letter.own_script().is_none_or(|script| script == Script::Latin) || letter.twin.is_some();
    let main = if all.contains(&Script::Latin) && label.chars().map(Letter::of).all(is_latin_or_like) {
        Script::Latin
    } else {
        // The commonest script. `max_by_key` takes the last of equals, so `rev` gives a tie to the first.
        let letter_count = |script: Script| own_scripts(label).filter(|&own| own == script).count();
        all.iter().copied().rev().max_by_key(|&script| letter_count(script))?
    };
    let mut accepted = vec![main];
    for script in all.into_iter().filter(|&script| script != main) {
        accepted.push(script);
        if !go_together(&accepted) {
            accepted.pop();
        }
    }
    let is_foreign = |c| Letter::of(c).own_script().is_some_and(|script| !accepted.contains(&script));
    Some(Mixture { main, foreign: label.char_indices().filter(|&(_, c)| is_foreign(c)).collect() })
}

impl Mixture {
    /// From the first foreign character to the last.
    pub fn span(&self) -> Span {
        let spans = self.foreign.iter().map(|&(offset, c)| offset..offset + c.len_utf8());
        spans.reduce(|first, last| first.start..last.end).unwrap_or_default()
    }

    /// Each foreign character once.
    pub fn foreign_text(&self) -> String {
        let mut seen = rustc_hash::FxHashSet::default();
        self.foreign.iter().map(|&(_, c)| c).filter(|&c| seen.insert(c)).collect()
    }
}

/// The script of a label whose letters all pass for Latin ones, away from that script's home.
pub fn passing_for_latin(label: &str, top_level: &str) -> Option<Script> {
    if !label.chars().all(|c| c.is_ascii() || is_latin_twin(c)) {
        return None;
    }
    let script = single_script(label)?;
    // Arabic letters join up and lose the likeness, and those of East Asia are twice as wide.
    if script == Script::Arabic || FAMILIES.concat().contains(&script) || is_at_home(script, top_level) {
        return None;
    }
    Some(script)
}

pub fn is_at_home(script: Script, top_level: &str) -> bool {
    has_script(top_level, script) || HOMES.iter().any(|(own, homes)| *own == script && homes.contains(&top_level))
}

/// Twins such as Cyrillic в and н pass in a name that one knows, but a word made of them does not look Latin.
fn is_latin_twin(c: char) -> bool {
    Letter::of(c).twin.is_some_and(|twin| twin.is_ascii_alphanumeric()) && !"бвзмншщєεβμ".contains(c)
}

pub fn has_script(text: &str, script: Script) -> bool {
    own_scripts(text).any(|own| own == script)
}

/// The first digit, and the first of another numbering system with its offset.
pub fn mixed_digits(label: &str) -> Option<(char, (usize, char))> {
    let mut digits = label.char_indices().filter(|&(_, c)| Letter::of(c).is_digit());
    let (_, first) = digits.next()?;
    let other = digits.find(|&(_, digit)| zero(digit) != zero(first))?;
    Some((first, other))
}

/// The zero of a digit's system. Unicode keeps the digits of each in a run of ten, from zero up.
fn zero(digit: char) -> u32 {
    let is_digit =
        |&value: &u32| CodePointMapData::<GeneralCategory>::new().get32(value) == GeneralCategory::DecimalNumber;
    // Some systems follow each other with no gap, hence the remainder.
    let digits_before = (0..digit as u32).rev().take_while(is_digit).count() as u32;
    digit as u32 - digits_before % 10
}
