//! Decodes one part of a URL, in the charset that its bytes suggest.

use crate::charset::Charset;
use crate::finding::{Findings, Kind};
use crate::percent::{self, CharsetChoice, Decode, Plus};
use crate::report::Tool;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decoded {
    /// A damaged escape stays as typed.
    pub text: String,
    /// The legacy charset that it was read in, which is a guess.
    pub legacy_charset: Option<Charset>,
}

impl Decoded {
    pub(super) fn new(raw: &str, plus: Plus) -> Self {
        let (text, findings) = decode(raw, plus);
        let legacy_charset = findings.kept().iter().find_map(|finding| match finding.kind {
            Kind::Percent(percent::Issue::CharsetGuessed(charset)) => Some(charset),
            _ => None,
        });
        Self { text, legacy_charset }
    }
}

/// Damage is a warning here, since a browser sends such a URL all the same.
pub(super) fn decode(raw: &str, plus: Plus) -> (String, Findings) {
    let (mut text, mut findings) = (String::new(), Findings::default());
    Decode { charset: CharsetChoice::Auto, plus, repeat: false, lenient: true }.convert(raw, &mut text, &mut findings);
    (text, findings)
}
