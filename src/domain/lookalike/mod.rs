//! Whether a name may be taken for another (UTS #39).

mod originals;
pub(super) mod readings;
mod scripts;
mod sieve;
mod spelling;
mod watchlist;

pub(super) use originals::Originals;
#[cfg(test)]
pub use originals::known_names;
pub(super) use scripts::{has_script, mixed_digits, mixture, scripts};
pub use sieve::is_plain_name;
pub use watchlist::Likeness;
pub(super) use watchlist::Watchlist;

use icu_properties::props::Script;

use super::host::{Label, top_level, without_root};
use super::letter::{Letter, is_joiner};
use super::uts46::Forms;
use super::{Issue, mapping};
use crate::chars::stand_in;
use crate::text::{Findings, ScriptName, Span};
use originals::Imitation;

/// An issue, and where it is in the host as typed.
type Found = (Span, Issue);

pub(super) fn check(typed: &str, forms: &Forms, watchlist: Option<&Watchlist>, findings: &mut Findings<Issue>) {
    let name = without_root(&forms.unicode);
    let is_changed_by_conversion = typed != forms.unicode;
    let is_own = watchlist.is_some_and(|watchlist| watchlist.owns(name));
    let likeness = if is_own { None } else { likeness(typed, name, watchlist) };
    let explained = likeness.as_ref().map(|(span, _)| span.clone());
    if let Some((span, issue)) = likeness {
        findings.add(span, issue);
    }
    if is_changed_by_conversion && !typed.is_ascii() {
        check_ignored(typed, findings);
    }
    if name.is_ascii() {
        return;
    }
    for label in Label::all(typed, name).filter(|label| !label.unicode.is_ascii()) {
        // One look-alike is one finding. The one that names the original says the most.
        let mut told = explained.clone();
        for (span, issue) in oddities(&label, top_level(name)) {
            if told.as_ref().is_some_and(|told| told.start < span.end && span.start < told.end) {
                findings.add_implied(span, issue);
            } else {
                told = Some(span.clone());
                findings.add(span, issue);
            }
        }
    }
}

/// Checks a name that cannot be converted, since it may still show which name it was meant to imitate.
pub(super) fn check_rejected(typed: &str, watchlist: Option<&Watchlist>, findings: &mut Findings<Issue>) {
    let mapped = mapping::map(typed).replace(is_joiner, "");
    if let Some((span, issue)) = imitation_as_typed(typed, without_root(&mapped), watchlist) {
        findings.add(span, issue);
    }
}

/// The strongest likeness to a well-known name or one of the user's.
fn likeness(typed: &str, name: &str, watchlist: Option<&Watchlist>) -> Option<Found> {
    // Mapping can change the looks: `paypaI.com` is `paypai.com`. In a name that is all capitals, though,
    // `I` is just an I.
    let has_capital_i = typed.contains('I') && typed.bytes().any(|byte| byte.is_ascii_lowercase());
    if has_capital_i && let Some(found) = imitation_as_typed(typed, name, watchlist) {
        return Some(found);
    }
    if let Some(imitation) = imitation(name, name, watchlist) {
        return Some((place(typed, name, imitation.span.clone()), imitation.into_issue(name)));
    }
    if !typed.is_ascii()
        && typed != name
        && let Some(found) = imitation_as_typed(typed, name, watchlist)
    {
        return Some(found);
    }
    if let Some(span) = original_as_subdomain(name, watchlist) {
        let original = name[span.clone()].to_owned();
        let owner = name[span.end + 1..].to_owned();
        return Some((place(typed, name, span), Issue::NameAsSubdomain { original, owner }));
    }
    let (span, issue) = watchlist?.near_miss(name)?;
    Some((place(typed, name, span), issue))
}

fn imitation(text: &str, name: &str, watchlist: Option<&Watchlist>) -> Option<Imitation> {
    let of_own = watchlist.and_then(|watchlist| watchlist.originals.imitated_by(text, name));
    of_own.or_else(|| Originals::known().imitated_by(text, name))
}

fn imitation_as_typed(typed: &str, name: &str, watchlist: Option<&Watchlist>) -> Option<Found> {
    let imitation = imitation(without_root(typed), name, watchlist)?;
    Some((imitation.span.clone(), imitation.into_issue(typed)))
}

fn original_as_subdomain(name: &str, watchlist: Option<&Watchlist>) -> Option<Span> {
    // A short word and a country, as in `mail.ru.example.com`, is how companies name their regional hosts.
    let may_be_regional = |original: &str| original.len() <= "mail.ru".len() && top_level(original).len() == 2;
    if let Some(span) = watchlist.and_then(|watchlist| watchlist.originals.as_subdomain_of(name)) {
        return Some(span);
    }
    let span = Originals::known().as_subdomain_of(name)?;
    if may_be_regional(&name[span.clone()]) { None } else { Some(span) }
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

fn label_starts(name: &str) -> impl Iterator<Item = usize> {
    let dots = name.bytes().enumerate().filter(|&(_, byte)| byte == b'.');
    std::iter::once(0).chain(dots.map(|(dot, _)| dot + 1))
}

/// The name, and each domain that it is under.
fn domains_of(name: &str) -> impl Iterator<Item = &str> {
    label_starts(name).map(|start| &name[start..])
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

/// What is misleading in a label, whichever name it may be taken for.
fn oddities(label: &Label, top_level: &str) -> impl Iterator<Item = Found> {
    let text = label.unicode;
    let digits = mixed_digits(text).map(|(first, (offset, second))| {
        (label.place_of((offset, second)), Issue::MixedDigits { label: text.to_owned(), first, second })
    });
    let mut foreign = text.char_indices().filter(|(_, c)| !c.is_ascii());
    let character =
        foreign.find_map(|(offset, c)| deception(text, offset, c).map(|issue| (label.place_of((offset, c)), issue)));
    [odd_script(label, top_level), digits, character].into_iter().flatten()
}

fn odd_script(label: &Label, top_level: &str) -> Option<Found> {
    let text = label.unicode;
    if let Some(mixture) = mixture(text) {
        let script = ScriptName(mixture.main);
        let foreign = mixture.foreign_text();
        return Some((label.place(mixture.span()), Issue::MixedScript { label: text.to_owned(), script, foreign }));
    }
    let script = ScriptName(scripts::passing_for_latin(text, top_level)?);
    let passes_for = text.chars().map(|c| Letter::of(c).twin.unwrap_or(c)).collect();
    Some((label.span(), Issue::WholeScriptLookalike { label: text.to_owned(), script, passes_for }))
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
