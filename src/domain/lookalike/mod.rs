//! Whether a name may be taken for another (UTS #39).

mod browser;
mod originals;
pub(super) mod readings;
mod scripts;

pub use browser::{Browser, Rule};
pub(super) use originals::Originals;
#[cfg(test)]
pub use originals::known_names;
pub(super) use scripts::{mixture, scripts};

use icu_properties::props::Script;

use super::host::{Label, without_root};
use super::letter::{Letter, is_joiner};
use super::uts46::Forms;
use super::{Issue, mapping};
use crate::chars::stand_in;
use crate::text::{Findings, ScriptName, Span};
use originals::Imitation;

pub(super) fn check(typed: &str, forms: &Forms, compared: Option<&Originals>, findings: &mut Findings<Issue>) {
    let name = without_root(&forms.unicode);
    let is_changed_by_conversion = typed != forms.unicode;
    if let Some(imitation) = imitation(name, name, compared) {
        findings.add(place(typed, name, imitation.span.clone()), imitation.into_issue(name));
    } else if is_changed_by_conversion && reads_otherwise(typed) {
        check_as_typed(typed, name, compared, findings);
    }
    if let Some(span) = original_as_subdomain(name, compared) {
        let original = name[span.clone()].to_owned();
        let owner = name[span.end + 1..].to_owned();
        findings.add(place(typed, name, span), Issue::NameAsSubdomain { original, owner });
    }
    if is_changed_by_conversion && !typed.is_ascii() {
        check_ignored(typed, findings);
    }
    if !name.is_ascii() {
        let top_level = top_level(name);
        for label in Label::all(typed, name).filter(|label| !label.unicode.is_ascii()) {
            check_label(&label, top_level, findings);
        }
    }
}

/// Checks a name that cannot be converted, since it may still show which name it was meant to imitate.
pub(super) fn check_rejected(typed: &str, compared: Option<&Originals>, findings: &mut Findings<Issue>) {
    let mapped = mapping::map(typed).replace(is_joiner, "");
    check_as_typed(typed, without_root(&mapped), compared, findings);
}

fn imitation(text: &str, name: &str, compared: Option<&Originals>) -> Option<Imitation> {
    let of_compared = compared.and_then(|compared| compared.imitated_by(text, name));
    of_compared.or_else(|| Originals::known().imitated_by(text, name))
}

fn original_as_subdomain(name: &str, compared: Option<&Originals>) -> Option<Span> {
    // A short word and a country, as in `mail.ru.example.com`, is how companies name their regional hosts.
    let may_be_regional = |original: &str| original.len() <= "mail.ru".len() && top_level(original).len() == 2;
    if let Some(span) = compared.and_then(|compared| compared.as_subdomain_of(name)) {
        return Some(span);
    }
    let span = Originals::known().as_subdomain_of(name)?;
    if may_be_regional(&name[span.clone()]) { None } else { Some(span) }
}

/// Mapping can change the looks: `paypaI.com` is `paypai.com`. In a name that is all capitals, though,
/// `I` is just an I.
fn reads_otherwise(typed: &str) -> bool {
    !typed.is_ascii() || (typed.contains('I') && typed.bytes().any(|byte| byte.is_ascii_lowercase()))
}

fn check_as_typed(typed: &str, name: &str, compared: Option<&Originals>, findings: &mut Findings<Issue>) {
    if let Some(imitation) = imitation(without_root(typed), name, compared) {
        findings.add(imitation.span.clone(), imitation.into_issue(typed));
    }
}

/// Where a span of the Unicode form was typed.
fn place(typed: &str, unicode: &str, span: Span) -> Span {
    let mut end = 0;
    let parts = Label::all(typed, unicode).filter_map(|label| {
        let start = end;
        end += label.unicode.len() + 1;
        let part = span.start.saturating_sub(start)..span.end.saturating_sub(start).min(label.unicode.len());
        (!part.is_empty()).then(|| label.place(part))
    });
    parts.reduce(|first, last| first.start..last.end).unwrap_or(0..typed.len())
}

fn top_level(name: &str) -> &str {
    &name[name.bytes().rposition(|byte| byte == b'.').map_or(0, |dot| dot + 1)..]
}

/// Reports the first of each run of invisible characters that mapping drops.
fn check_ignored(typed: &str, findings: &mut Findings<Issue>) {
    let mut run_end = None;
    for (offset, character) in typed.char_indices() {
        if !is_joiner(character) && stand_in(character).is_some() {
            if run_end != Some(offset) {
                findings.add(offset..offset + character.len_utf8(), Issue::InvisibleCharacter { character });
            }
            run_end = Some(offset + character.len_utf8());
        }
    }
}

fn check_label(label: &Label, top_level: &str, findings: &mut Findings<Issue>) {
    let text = label.unicode;
    if let Some(mixture) = mixture(text) {
        let script = ScriptName(mixture.main);
        let foreign = mixture.foreign_text();
        findings.add(label.place(mixture.span()), Issue::MixedScript { label: text.to_owned(), script, foreign });
    } else if let Some(script) = scripts::passing_for_latin(text, top_level) {
        let passes_for = text.chars().map(|c| Letter::of(c).twin.unwrap_or(c)).collect();
        findings.add(
            label.span(),
            Issue::WholeScriptLookalike { label: text.to_owned(), script: ScriptName(script), passes_for },
        );
    }
    if let Some((first, (offset, second))) = scripts::mixed_digits(text) {
        findings.add(label.place_of((offset, second)), Issue::MixedDigits { label: text.to_owned(), first, second });
    }
    for (offset, c) in text.char_indices().filter(|(_, c)| !c.is_ascii()) {
        if let Some(issue) = deception(text, offset, c) {
            findings.add(label.place_of((offset, c)), issue);
            break;
        }
    }
}

/// How one character deceives, whatever the scripts around it.
fn deception(label: &str, offset: usize, character: char) -> Option<Issue> {
    if is_joiner(character) {
        return Some(Issue::InvisibleJoiner { character });
    }
    let letter = Letter::of(character);
    let passes_for = letter.twin?;
    if passes_for.is_ascii_alphanumeric() {
        let rare = !letter.recommended && matches!(letter.script, Script::Latin | Script::Common);
        return rare.then_some(Issue::RareLookalike { character, passes_for });
    }
    // A dash that stands for the hyphens of `xn--` is an error with a finding of its own.
    if matches!(&label[..offset], "xn" | "xn-") && !letter.idna2008 && passes_for == '-' {
        return None;
    }
    // ノ and 一 are ordinary in Japanese words, but between Latin letters they read as a slash and a hyphen.
    let is_latin = |c: char| c.is_ascii_alphabetic();
    let between_latin =
        label[..offset].ends_with(is_latin) && label[offset + character.len_utf8()..].starts_with(is_latin);
    let delimits = matches!(passes_for, '/' | '\\' | '.' | ':' | '?' | '#' | '@' | '-');
    (delimits && (between_latin || !letter.idna2008)).then_some(Issue::PunctuationLookalike { character, passes_for })
}
