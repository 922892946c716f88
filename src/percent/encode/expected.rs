//! Works backwards from the string that a server expected to the options that produce it.

use strum::VariantArray;

use super::{Encode, Newline};
use crate::charset::Charset;
use crate::percent::{Mode, Plus, escape_at, unescape};

/// Options that give the expected string.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    pub options: Encode,
    /// Whether they give it only with the hex digits in the other case.
    pub hex_case_differs: bool,
}

impl Encode {
    /// The modes that turn `input` into `expected`. If none does with the other options as they
    /// are, it tries other line ends, kept escapes and other charsets, one change at a time.
    pub fn matching(&self, input: &str, expected: &str) -> Vec<Match> {
        // The longest result, a reference to a character that the charset lacks, is 15 bytes for 1.
        if input.len() > 2 * expected.len() || expected.len() > 32 + 16 * input.len() {
            return Vec::new();
        }
        let bytes = unescape(expected, Plus::Keep);
        let charsets = Charset::NAMES.iter().filter_map(|name| name.parse::<Charset>().ok());
        let charsets =
            charsets.filter(|charset| charset.decode(&bytes).is_some()).map(|charset| Self { charset, ..*self });
        let others = [
            *self,
            Self { newline: Some(Newline::Crlf), ..*self },
            Self { newline: Some(Newline::Lf), ..*self },
            Self { keep_escapes: !self.keep_escapes, ..*self },
        ];
        let mut matches = others.into_iter().chain(charsets).map(|options| options.matching_modes(input, expected));
        matches.find(|matches| !matches.is_empty()).unwrap_or_default()
    }

    fn matching_modes(self, input: &str, expected: &str) -> Vec<Match> {
        let upper = with_upper_case_hex(expected);
        let matches = Mode::VARIANTS.iter().filter_map(|&mode| {
            let options = Self { mode, ..self };
            let output = options.apply(input);
            (with_upper_case_hex(&output) == upper).then_some(Match { options, hex_case_differs: output != expected })
        });
        let (inexact, exact): (Vec<_>, Vec<_>) = matches.partition(|found| found.hex_case_differs);
        if exact.is_empty() { inexact } else { exact }
    }
}

fn with_upper_case_hex(text: &str) -> String {
    let mut upper = text.to_owned();
    for (at, _) in text.match_indices('%').filter(|&(at, _)| escape_at(text, at).is_some()) {
        upper[at..at + 3].make_ascii_uppercase();
    }
    upper
}
