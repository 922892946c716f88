//! A line of code that encodes as a mode does, in each of several languages.
//!
//! A line calls the language's function that is nearest to the mode, and then replaces the few
//! characters that the function writes differently.

mod languages;

pub use languages::Language;
use languages::{Function, Source};

use super::{Encode, Mode};
use crate::charset::Charset;

/// Why no language has a line for an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoCode {
    /// Kept escapes, converted line ends or separate lines change the result.
    Options,
    /// The charset lacks this character, or the languages' tables disagree on it.
    Character(char),
    /// The charset has state, or too few languages know it.
    Charset,
}

/// How to get one result in code.
#[derive(Clone, Copy, Debug)]
pub struct Code {
    mode: Mode,
    source: Source,
}

/// Text that a function writes, and what the mode writes in its place.
type Substitution = (String, String);

impl Code {
    pub fn new(encode: &Encode, input: &str) -> Result<Self, NoCode> {
        let plain = Encode::default().mode(encode.mode).charset(encode.charset);
        if plain != *encode && plain.apply(input) != encode.apply(input) {
            return Err(NoCode::Options);
        }
        let charset = encode.output_charset().unwrap_or_default();
        let mut source = Source { charset, has_ascii_trail_byte: false };
        if charset == Charset::UTF_8 {
            return Ok(Self { mode: encode.mode, source });
        }
        if !is_widely_known(charset) {
            return Err(NoCode::Charset);
        }
        let mut seen = rustc_hash::FxHashSet::default();
        for c in input.chars().filter(|&c| !c.is_ascii() && seen.insert(c)) {
            let bytes = undisputed_bytes(charset, c).ok_or(NoCode::Character(c))?;
            source.has_ascii_trail_byte |= bytes.iter().any(u8::is_ascii);
        }
        Ok(Self { mode: encode.mode, source })
    }

    /// Code that encodes the variable `text`, if the language's own library can.
    pub fn line(self, language: Language) -> Option<String> {
        let functions = language.functions(self.source).into_iter();
        let usable = functions.filter_map(|function| Some((substitutions(function.mode, self.mode)?, function)));
        let (substitutions, Function { call, .. }) = usable.min_by_key(|(substitutions, _)| substitutions.len())?;
        let mut expression = language.substituting(call, substitutions);
        if self.mode == Mode::Header {
            expression = language.prefixing(&format!("{}''", self.source.charset), &expression);
        }
        Some(language.line(self.source, expression))
    }
}

/// What turns the result of one mode into that of another, in the order to do it in. `None` if they
/// differ in more than punctuation and spaces.
fn substitutions(from: Mode, to: Mode) -> Option<Vec<Substitution>> {
    let written = |mode: Mode, c: char| {
        let pieces = Encode::default().mode(mode).pieces(&c.to_string());
        pieces.into_iter().find_map(|(encoded, piece)| encoded.and(Some(piece))).unwrap_or_default()
    };
    if ['a', 'é'].into_iter().any(|c| written(from, c) != written(to, c)) {
        return None;
    }
    let mut substitutions: Vec<_> =
        (' '..='~').map(|c| (written(from, c), written(to, c))).filter(|(old, new)| old != new).collect();
    // A `+` is replaced before any escape is turned into one.
    substitutions.sort_by_key(|(old, _)| old.starts_with('%'));
    Some(substitutions)
}

fn is_widely_known(charset: Charset) -> bool {
    const OTHERS: [&str; 7] =
        ["ISO-2022-JP", "ISO-8859-8-I", "ISO-8859-10", "ISO-8859-14", "ISO-8859-16", "macintosh", "x-mac-cyrillic"];
    !OTHERS.contains(&charset.name())
}

/// The bytes of a character, if the charset's table in every language gives the same as a browser's.
/// The tables differ in what vendors added and in later revisions.
fn undisputed_bytes(charset: Charset, c: char) -> Option<Vec<u8>> {
    let bytes = charset.encode(c.encode_utf8(&mut [0; 4]))?.into_owned();
    let is_disputed = match (charset.name(), &bytes[..]) {
        _ if matches!(c, '\u{80}'..='\u{9F}' | '\u{E000}'..='\u{F8FF}') => true,
        ("Shift_JIS", bytes) => "¥‾−".contains(c) || bytes[0] >= 0xFA,
        ("EUC-JP", bytes) => "¥‾−―∥～－￠￡￢".contains(c) || matches!(bytes[0], 0xAD | 0xF9..),
        ("GBK" | "gb18030", [0x80] | [0xA6, 0xD9..=0xFF] | [0xA8, 0xBC | 0xBF] | [0xA9, 0x89..=0x95] | [0xFE, _]) => {
            true
        }
        ("gb18030", _) => matches!(c, '\u{20000}'..='\u{2FFFF}'),
        ("Big5", [0xA3, 0xC0..=0xFF] | [0xC6, 0xA1..=0xFF] | [0xC7 | 0xC8 | 0xF9..=0xFF, _]) => true,
        ("ISO-8859-7", _) => "ͺ‘’€₯".contains(c),
        ("ISO-8859-8", _) => "¯\u{200E}\u{200F}".contains(c),
        ("KOI8-U", _) => "ўЎ".contains(c),
        ("windows-1255", _) => c == '\u{5BA}',
        _ => false,
    };
    (!is_disputed).then_some(bytes)
}
