//! How a name or value is written, so that new characters are written like the old ones.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use crate::charset::Charset;
use crate::percent::escape_at;
use crate::url::Param;

/// The marks that stay unescaped where they were so before. Quotes and round brackets are not among
/// them, since those could end a URL that stands inside a pair.
const HARMLESS_MARKS: &str = "!$*,/:;=?@[]{|}";

/// The page keeps a field's style while it is typed in, so it outlasts a value that was emptied.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Style {
    /// `None` for a parameter that is all ASCII, and so shows no charset.
    pub(super) charset: Option<Charset>,
    pub(super) is_bare_key: bool,
    writes_space_as_plus: bool,
    has_lower_case_hex: bool,
    has_unescaped_letters: bool,
    unescaped_marks: String,
}

impl Style {
    pub fn of_name(param: &Param) -> Self {
        Self { charset: param.shown_charset(), is_bare_key: param.raw_value.is_none(), ..Self::of(param.raw_name) }
    }

    pub fn of_value(param: &Param) -> Self {
        Self { charset: param.shown_charset(), ..Self::of(param.raw_value.unwrap_or_default()) }
    }

    pub(super) fn of(raw: &str) -> Self {
        let escapes = raw.match_indices('%').filter(|&(at, _)| escape_at(raw, at).is_some());
        let first_hex_letter = escapes.flat_map(|(at, _)| raw[at + 1..at + 3].chars()).find(char::is_ascii_alphabetic);
        Self {
            writes_space_as_plus: raw.contains('+'),
            has_lower_case_hex: first_hex_letter.is_some_and(|letter| letter.is_ascii_lowercase()),
            has_unescaped_letters: !raw.is_ascii(),
            unescaped_marks: HARMLESS_MARKS.chars().filter(|&mark| raw.contains(mark)).collect(),
            ..Self::default()
        }
    }

    /// Escapes a text. A character that the charset lacks becomes `&#N;`, as in a browser's form.
    pub(super) fn spell(&self, text: &str, charset: Charset) -> String {
        // A browser sends an unescaped letter as UTF-8.
        let keeps_letters = self.has_unescaped_letters && charset == Charset::UTF_8;
        let is_kept = |c: char| keeps_letters && !c.is_ascii() && c.is_alphanumeric();
        let mut written = String::new();
        for piece in text.split_inclusive(is_kept) {
            let escaped = piece.trim_end_matches(is_kept);
            for &byte in charset.encoding().encode(escaped).0.iter() {
                self.push(byte, &mut written);
            }
            written += &piece[escaped.len()..];
        }
        written
    }

    fn push(&self, byte: u8, written: &mut String) {
        match char::from(byte) {
            c if c.is_ascii_alphanumeric() || "-._~".contains(c) || self.unescaped_marks.contains(c) => written.push(c),
            ' ' if self.writes_space_as_plus => written.push('+'),
            _ if self.has_lower_case_hex => _ = write!(written, "%{byte:02x}"),
            _ => _ = write!(written, "%{byte:02X}"),
        }
    }
}
