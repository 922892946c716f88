//! Signs that sound input was meant to be read in another way.

use super::Plus;
use crate::percent::Issue;
use crate::percent::scope::Scope;
use crate::percent::syntax::{first_encoded_value, queries, values_with};
use crate::percent::vector::unescape_utf8;
use crate::text::lines::line_at;
use crate::text::scan::ByteSet;
use crate::text::{Findings, Span, shifted};

/// Offers the other reading of `+` for the first value where that is the likelier one.
pub(super) fn check_plus(input: &str, plus: Plus, scope: Scope, findings: &mut Findings<Issue>) {
    let doubtful_in = |text: &str| {
        values_with(b'+', text).find(|span| match plus {
            Plus::Keep => is_form_value(text, span),
            Plus::Space | Plus::Query => has_literal_plus(&text[span.clone()]),
        })
    };
    let doubtful = |text: &str| match plus {
        Plus::Query => queries(text).find_map(|query| Some(shifted(doubtful_in(&text[query.clone()])?, query.start))),
        _ => doubtful_in(text),
    };
    for span in scope.firsts(input, doubtful) {
        let at = span.start + input[span].find('+').unwrap_or_default();
        findings.add(at..at + 1, if plus == Plus::Keep { Issue::PlusMayBeSpace } else { Issue::PlusMayBeLiteral });
    }
}

fn is_form_value(input: &str, span: &Span) -> bool {
    let value = &input[span.clone()];
    let in_path = input[..span.start].ends_with('/') || input[span.end..].starts_with('/');
    // A form encoder would have escaped any other mark.
    let as_forms_write = value.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"%+-._*~!'()".contains(&byte));
    !in_path && as_forms_write && !value.split('+').any(str::is_empty) && !has_literal_plus(value)
}

/// Whether spaces are written another way in the value, or it looks like Base64.
fn has_literal_plus(value: &str) -> bool {
    let has = |class: fn(&u8) -> bool| value.as_bytes().iter().any(class);
    let is_random = value.len() >= 16 && !value.contains('%') && value.matches('+').count() * 12 <= value.len();
    value.contains("%20")
        || (is_random && has(u8::is_ascii_digit) && has(u8::is_ascii_uppercase) && has(u8::is_ascii_lowercase))
}

/// Points at the first value without a fault that is encoded more than once.
pub(super) fn check_sound_values_for_layers(input: &str, findings: &mut Findings<Issue>) {
    let has_more = |value: &str| {
        let mut decoded = String::new();
        value.contains("%25")
            && unescape_utf8(value, Plus::Keep, &mut decoded)
            && first_encoded_value(&decoded).is_some()
    };
    if let Some(span) = values_with(b'%', input).find(|span| has_more(&input[span.clone()])) {
        findings.add(span, Issue::EncodedAgain);
    }
}

/// Where there is no percent escape, points at an encoding that another tool undoes.
pub(super) fn check_other_encodings(input: &str, scope: Scope, findings: &mut Findings<Issue>) {
    if scope == Scope::Text && input.contains('%') {
        return;
    }
    for span in scope.firsts(input, other_encoding).filter(|span| !line_at(input, span.start).contains('%')) {
        let issue = if input[span.clone()].ends_with("--") { Issue::Punycode } else { Issue::OtherEscapes };
        findings.add(span, issue);
    }
}

/// The first `xn--`, or the start of the first escape that is no percent escape.
pub fn other_encoding(input: &str) -> Option<Span> {
    const FIRST: ByteSet = ByteSet::EMPTY.with(b"-\\&=");
    const SECOND: ByteSet = ByteSet::EMPTY.with(b"-ux#?");
    let bytes = input.as_bytes();
    let mut at = 0;
    while let Some(skipped) = FIRST.find_before(&SECOND, &bytes[at..]) {
        at += skipped;
        let found = match (&bytes[..at], &bytes[at..]) {
            ([.., b'x' | b'X', b'n' | b'N'], [b'-', b'-', ..]) => Some(at - 2..at + 2),
            (_, [b'\\', b'u', digits @ ..]) if starts_with_hex(digits, 4) => Some(at..at + 6),
            (_, [b'\\', b'x', digits @ ..]) if starts_with_hex(digits, 2) => Some(at..at + 4),
            (_, [b'&', b'#', b'0'..=b'9' | b'x', ..]) => Some(at..at + 2),
            (_, [b'=', b'?', word @ ..]) if starts_encoded_word(word) => Some(at..at + 2),
            _ => None,
        };
        if found.is_some() {
            return found;
        }
        at += 1;
    }
    None
}

fn starts_with_hex(bytes: &[u8], count: usize) -> bool {
    bytes.get(..count).is_some_and(|digits| digits.iter().all(u8::is_ascii_hexdigit))
}

/// Whether `charset?B?` or `charset?Q?` follows, as in a mail header.
fn starts_encoded_word(bytes: &[u8]) -> bool {
    let charset = bytes.iter().take(40).take_while(|byte| !b"?\n".contains(byte)).count();
    matches!(bytes[charset..], [b'?', b'B' | b'b' | b'Q' | b'q', b'?', ..])
}
