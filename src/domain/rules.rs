//! The rules beyond UTS #46: the limits of DNS, host name syntax, IDNA2008 and IDNA2003.

use icu_properties::CodePointSetData;
use icu_properties::props::{Dash, Script};

use super::host::{Label, split_labels, without_root};
use super::letter::{Letter, is_joiner};
use super::uts46::{self, Forms};
use super::{HostNameFault, Issue, MAX_LABEL, MAX_NAME};
use crate::text::Findings;

/// Reports each rule that the name breaks, and returns whether it can be used all the same.
pub(super) fn check(typed: &str, forms: &Forms, findings: &mut Findings<Issue>) -> bool {
    // A fast path: nearly every name keeps all the rules, and that can be seen without splitting it into labels.
    let is_plain = |c: char| if c.is_ascii() { c != '-' } else { Letter::of(c).idna2008 && !is_deviation(c) };
    if is_host_name(without_root(&forms.ascii)) && (forms.unicode.is_ascii() || forms.unicode.chars().all(is_plain)) {
        return true;
    }
    let mut usable = true;
    for (label, ascii) in Label::all(typed, &forms.unicode).zip(split_labels(&forms.ascii)) {
        if check_length(typed, &label, ascii, findings) && check_prefix(&label, findings) {
            check_host_name(&label, findings);
            if !label.unicode.is_ascii() {
                check_idna2008(&label, findings);
            }
        } else {
            usable = false;
        }
    }
    let length = without_root(&forms.ascii).len();
    if length > MAX_NAME {
        findings.add(0..typed.len(), Issue::NameTooLong { length });
        return false;
    }
    check_idna2003(typed, &forms.unicode, findings);
    usable
}

fn is_host_name(name: &str) -> bool {
    let is_label = |label: &[u8]| (1..=MAX_LABEL).contains(&label.len()) && !matches!(label, [b'-', ..] | [.., b'-']);
    name.len() <= MAX_NAME
        && name.bytes().all(|byte| byte == b'.' || is_host_character(byte.into()))
        && name.as_bytes().split(|&byte| byte == b'.').all(is_label)
}

fn is_host_character(c: char) -> bool {
    matches!(c, 'a'..='z' | '0'..='9' | '-')
}

fn check_length(typed: &str, label: &Label, ascii: &str, findings: &mut Findings<Issue>) -> bool {
    match ascii.len() {
        0 => {
            // An empty span cannot be shown, so the finding takes in the dot after the label.
            let dot_length = typed[label.span().end..].chars().next().map_or(0, char::len_utf8);
            findings.add(label.start..label.span().end + dot_length, Issue::EmptyLabel);
        }
        1..=MAX_LABEL => return true,
        length => findings.add(label.span(), Issue::LabelTooLong { label: label.unicode.to_owned(), length }),
    }
    false
}

/// Whether the label is free of an `xn--` whose hyphens a word processor has turned into a dash.
pub(super) fn check_prefix(label: &Label, findings: &mut Findings<Issue>) -> bool {
    let [b'x' | b'X', b'n' | b'N', ..] = label.typed.as_bytes() else { return true };
    let rest = &label.typed[2..];
    let after_dashes = rest.trim_start_matches(|c| CodePointSetData::new::<Dash>().contains(c));
    let dashes = &rest[..rest.len() - after_dashes.len()];
    // Mapping turns the full-width and the small hyphen into real ones.
    let Some(dash) = dashes.chars().find(|c| !matches!(c, '-' | '－' | '﹣')) else { return true };
    let start = label.start + 2;
    findings.add(start..start + dashes.len(), Issue::DashInPrefix { label: label.typed.to_owned(), dash });
    false
}

fn check_host_name(label: &Label, findings: &mut Findings<Issue>) {
    let text = label.unicode;
    if text == "*" && label.start == 0 {
        findings.add(label.span(), Issue::WildcardLabel);
        return;
    }
    // A service label, such as `_dmarc`, may have an underscore at its start.
    let is_service = text.starts_with('_');
    let mut bytes = text.bytes().map(char::from).enumerate().skip(usize::from(is_service));
    let stray = bytes.find(|&(_, c)| c.is_ascii() && !is_host_character(c));
    let (span, fault) = match stray {
        Some((offset, c)) => (label.place_of((offset, c)), HostNameFault::Character(c)),
        None if is_service => {
            findings.add(label.span(), Issue::ServiceLabel { label: text.to_owned() });
            return;
        }
        None if text.starts_with('-') => (label.place_of((0, '-')), HostNameFault::HyphenAtEdge),
        None if text.ends_with('-') => (label.place_of((text.len() - 1, '-')), HostNameFault::HyphenAtEdge),
        None => return,
    };
    findings.add(span, Issue::NotHostName { label: text.to_owned(), fault });
}

fn check_idna2008(label: &Label, findings: &mut Findings<Issue>) {
    let text = label.unicode;
    // Hyphens in the third and fourth places are reserved for prefixes such as `xn--`.
    let reserved_hyphens = || text.char_indices().nth(2).filter(|&(offset, _)| text[offset..].starts_with("--"));
    let refused = text
        .char_indices()
        .find(|&(offset, c)| !c.is_ascii() && !Letter::of(c).idna2008 && !fits_context(text, offset, c));
    if let Some((offset, character)) = refused.or_else(reserved_hyphens) {
        findings.add(label.place_of((offset, character)), Issue::Idna2008Invalid { label: text.to_owned(), character });
    }
}

/// The characters that RFC 5892 allows only in certain company. UTS #46 has checked the joiners, and
/// the bidi rule or the check for mixed digits sees to the two sets of Arabic digits.
fn fits_context(label: &str, offset: usize, c: char) -> bool {
    let before = &label[..offset];
    let after = &label[offset + c.len_utf8()..];
    let in_script = |script| move |c| Letter::of(c).script == script;
    match c {
        '\u{B7}' => before.ends_with('l') && after.starts_with('l'),
        '\u{375}' => after.starts_with(in_script(Script::Greek)),
        '\u{5F3}' | '\u{5F4}' => before.ends_with(in_script(Script::Hebrew)),
        '\u{30FB}' => label.contains(|c| Letter::of(c).is_japanese()),
        _ => is_joiner(c),
    }
}

/// The four characters that IDNA2003 replaces or drops, and IDNA2008 keeps.
fn is_deviation(c: char) -> bool {
    matches!(c, 'ß' | 'ς') || is_joiner(c)
}

/// The ASCII name that IDNA2003 makes of a Unicode form, if that is another one.
pub(super) fn idna2003(unicode: &str) -> Option<String> {
    if !unicode.contains(is_deviation) {
        return None;
    }
    let mapped = unicode.replace('ß', "ss").replace('ς', "σ").replace(is_joiner, "");
    Some(uts46::convert(&mapped)?.ascii.into_owned())
}

fn check_idna2003(typed: &str, unicode: &str, findings: &mut Findings<Issue>) {
    let Some(name) = idna2003(unicode) else { return };
    for label in Label::all(typed, unicode) {
        if let Some((offset, character)) = label.unicode.char_indices().find(|&(_, c)| is_deviation(c)) {
            findings.add(label.place_of((offset, character)), Issue::Idna2003Differs { character, name });
            return;
        }
    }
}
