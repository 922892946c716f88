//! Why a name cannot be converted. idna gives the verdict and marks the place; this names the rule.

use icu_properties::CodePointMapData;
use icu_properties::props::BidiClass;

use super::host::{Label, split_labels, typed_labels};
use super::letter::{Letter, is_joiner};
use super::uts46::{self, PREFIX, is_forbidden};
use super::{BidiFault, Issue, MAX_LABEL, PunycodeFault, mapping, rules};
use crate::text::Findings;

/// How many different disallowed characters are reported for one label. With more, it is hardly a name.
const MOST_LISTED: usize = 8;

pub(super) fn explain(typed: &str, findings: &mut Findings<Issue>) {
    let marked = uts46::marked(typed);
    for ((start, typed), marked) in typed_labels(typed).zip(split_labels(&marked)) {
        let mapped = mapping::map(typed);
        let label = Label { start, typed, unicode: &mapped };
        if rules::check_prefix(&label, findings) && check_characters(&label, findings) {
            match mapped.strip_prefix(PREFIX).map(decode) {
                Some(Ok(decoded)) => name_rule(&Label { unicode: &decoded, ..label }, marked, findings),
                Some(Err(fault)) => findings.add(label.span(), Issue::BadPunycode { label: typed.to_owned(), fault }),
                None => name_rule(&label, marked, findings),
            }
        }
    }
    if typed.is_ascii() && !typed.contains(is_forbidden) {
        findings.add(0..typed.len(), Issue::AcceptedInUrls);
    }
}

/// Whether all characters are allowed. Of those that are not, each is reported where it first stands.
fn check_characters(label: &Label, findings: &mut Findings<Issue>) -> bool {
    let is_refused = |c| c == char::REPLACEMENT_CHARACTER || is_forbidden(c);
    if !label.unicode.contains(is_refused) {
        return true;
    }
    // Mapping may compose a forbidden character into an allowed one: `<` and U+0338 make `≮`.
    // So a typed character is blamed only if what it maps to is still there in the mapped label.
    let is_cause = |typed: char| {
        let mapped = mapping::map(typed.encode_utf8(&mut [0; 4]));
        mapped.contains(|c| is_refused(c) && label.unicode.contains(c))
    };
    let mut seen = rustc_hash::FxHashSet::default();
    let causes = label.typed.char_indices().filter(|&(_, c)| seen.insert(c) && is_cause(c));
    for (offset, character) in causes.take(MOST_LISTED) {
        let start = label.start + offset;
        let issue = Issue::DisallowedCharacter { label: label.typed.to_owned(), character };
        findings.add(start..start + character.len_utf8(), issue);
    }
    false
}

fn decode(punycode: &str) -> Result<String, PunycodeFault> {
    if let Some(c) = punycode.chars().find(|c| !c.is_ascii()) {
        return Err(PunycodeFault::NotAscii(c));
    }
    let decoded = idna::punycode::decode_to_string(punycode).ok_or(PunycodeFault::Undecodable)?;
    if decoded.is_ascii() {
        return Err(PunycodeFault::NothingEncoded);
    }
    if decoded.starts_with(PREFIX) {
        return Err(PunycodeFault::PrefixAgain);
    }
    let mapped = mapping::map(&decoded);
    let mut mapped_chars = mapped.chars();
    for c in decoded.chars() {
        if mapped_chars.next() != Some(c) || c == char::REPLACEMENT_CHARACTER {
            return Err(PunycodeFault::NotMapped(c));
        }
    }
    Ok(decoded)
}

/// For a label whose characters are all allowed, reports its length or else the first character that idna marked.
fn name_rule(label: &Label, marked: &str, findings: &mut Findings<Issue>) {
    let text = label.unicode.to_owned();
    let encoded_length = || PREFIX.len() + idna::punycode::encode_str(&text).map_or(0, |encoded| encoded.len());
    let length = if text.is_ascii() { text.len() } else { encoded_length() };
    if length > MAX_LABEL {
        findings.add(label.span(), Issue::LabelTooLong { label: text, length });
        return;
    }
    let mut places = label.unicode.char_indices().zip(marked.chars());
    let Some(((offset, character), _)) = places.find(|&(_, mark)| mark == char::REPLACEMENT_CHARACTER) else { return };
    let issue = if is_joiner(character) {
        Issue::MisplacedJoiner { label: text, character }
    } else if offset == 0 && Letter::of(character).is_mark() {
        Issue::LeadingMark { label: text, character }
    } else {
        Issue::BidiRule { fault: bidi_fault(&text, offset, character), label: text, character }
    };
    findings.add(label.place_of((offset, character)), issue);
}

fn bidi_fault(label: &str, offset: usize, character: char) -> BidiFault {
    let class = |c| CodePointMapData::<BidiClass>::new().get(c);
    let left_to_right = label.starts_with(|c| class(c) == BidiClass::LeftToRight);
    match class(character) {
        _ if offset == 0 => BidiFault::Start,
        BidiClass::ArabicNumber | BidiClass::EuropeanNumber if !left_to_right => BidiFault::Digits,
        BidiClass::LeftToRight | BidiClass::RightToLeft | BidiClass::ArabicLetter | BidiClass::ArabicNumber => {
            BidiFault::Direction
        }
        _ => BidiFault::End,
    }
}
