//! Decodes one part of a URL, in the charset that its bytes suggest.

use super::Issue;
use crate::charset::Charset;
use crate::percent::{self, LazyJudge, Plus, decode_value};
use crate::text::Findings;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decoded {
    /// A damaged escape stays as typed.
    pub text: String,
    /// The legacy charset that it was read in, which is a guess.
    pub legacy_charset: Option<Charset>,
}

impl Decoded {
    pub(super) fn new(judge: LazyJudge, raw: &str, plus: Plus) -> Self {
        let (text, findings) = decode_value(judge, raw, plus);
        Self { text, legacy_charset: legacy_charset(&findings) }
    }
}

fn legacy_charset(findings: &Findings<percent::Issue>) -> Option<Charset> {
    findings.kinds().find_map(|issue| match *issue {
        percent::Issue::CharsetGuessed { charset } => Some(charset),
        _ => None,
    })
}

/// The first `&#N;` in a decoded value that a form would send for a character that its charset lacks.
pub(super) fn character_reference(text: &str, findings: &Findings<percent::Issue>) -> Option<Issue> {
    let first = memchr::memchr(b'&', text.as_bytes())?;
    let charset = legacy_charset(findings);
    if charset.is_none() && !text.is_ascii() {
        return None;
    }
    text[first..].split("&#").skip(1).find_map(|rest| {
        let character = char::from_u32(rest.split_once(';')?.0.parse().ok()?)?;
        // References to Latin-1 are everyday HTML escaping.
        let is_lacking =
            charset.map_or(character > '\u{FF}', |charset| charset.encode(&character.to_string()).is_none());
        is_lacking.then_some(Issue::CharacterReference { character, charset })
    })
}
