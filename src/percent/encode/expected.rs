//! Works backwards from the string that a server expected to the options that produce it.

use strum::VariantArray;

use super::{Encode, Newline};
use crate::charset::Charset;
use crate::percent::{CharsetChoice, Decode, Mode, Plus, escape_at, unescape};
use crate::run::{Missing, Run, Tables};
use crate::text::Findings;
use crate::tool::Tool;

/// Options that give the expected string.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Match {
    pub options: Encode,
    /// Whether they give it only with the hex digits in the other case.
    pub hex_case_differs: bool,
}

/// Why no options give the expected string.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mismatch {
    /// It decodes to the input, but no mode escapes just those characters.
    SameText,
    /// It is the input encoded more than once: twice in this mode, if any gives it.
    EncodedAgain(Option<Mode>),
    /// It decodes to this other text.
    OtherText(String),
}

impl Encode {
    /// The modes that turn `input` into `expected`. If none does with the other options as they
    /// are, it tries other line ends, kept escapes and other charsets, one change at a time.
    pub(crate) fn matching(&self, input: &str, expected: &str) -> Vec<Match> {
        // Rules out lengths that no options can give. At worst one byte of input becomes 15: the escaped
        // reference to a character that the charset lacks.
        if input.len() > 2 * expected.len() || expected.len() > 32 + 16 * input.len() {
            return Vec::new();
        }
        let bytes = unescape(expected, Plus::Keep);
        let other_charsets = Charset::for_urls()
            .filter(|charset| charset.decode(&bytes).is_some())
            .map(|charset| Self { charset, ..*self });
        let same_charset = [
            *self,
            Self { newline: Some(Newline::Crlf), ..*self },
            Self { newline: Some(Newline::Lf), ..*self },
            Self { keep_escapes: !self.keep_escapes, ..*self },
        ];
        for options in same_charset.into_iter().chain(other_charsets) {
            let matches = options.matching_modes(input, expected);
            if !matches.is_empty() {
                return matches;
            }
        }
        Vec::new()
    }

    /// Works out why nothing matches, from what the expected string decodes to.
    pub(crate) fn mismatch(&self, tables: Tables, input: &str, expected: &str) -> Result<Mismatch, Missing> {
        let decode = |plus, repeat| {
            let options = Decode { charset: CharsetChoice::Auto, plus, repeat, lenient: true };
            let mut text = String::new();
            options.convert(&mut Run::new(tables), expected, &mut text, &mut Findings::keeping(0))?;
            Ok(text)
        };
        let gives_input = |repeat| Ok(decode(Plus::Keep, repeat)? == input || decode(Plus::Space, repeat)? == input);
        if gives_input(false)? {
            return Ok(Mismatch::SameText);
        }
        if gives_input(true)? {
            let gives_it_twice = |&mode: &Mode| self.mode(mode).apply(&self.mode(mode).apply(input)) == expected;
            return Ok(Mismatch::EncodedAgain(Mode::VARIANTS.iter().copied().find(gives_it_twice)));
        }
        let plus = if input.contains('+') { Plus::Keep } else { Plus::Space };
        decode(plus, false).map(Mismatch::OtherText)
    }

    fn matching_modes(self, input: &str, expected: &str) -> Vec<Match> {
        let upper = with_upper_case_hex(expected);
        let mut exact = Vec::new();
        let mut inexact = Vec::new();
        for &mode in Mode::VARIANTS {
            let options = Self { mode, ..self };
            let output = options.apply(input);
            if output == expected {
                exact.push(Match { options, hex_case_differs: false });
            } else if with_upper_case_hex(&output) == upper {
                inexact.push(Match { options, hex_case_differs: true });
            }
        }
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
