//! The charset that a text is to be stored in, and how much of the text it can hold.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use encoding_rs::EncoderResult;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::graphemes;
use crate::charset::{Charset, UnknownCharset};
use crate::text::Span;
use crate::tool::stored_as_text;

/// A charset as a database or a file format means it. To a browser, and so to [`Charset`], `ascii`
/// and `latin1` are names for windows-1252. Here each holds only its own characters.
///
/// ```
/// use urlens::{Chars, StorageCharset};
///
/// let latin1: StorageCharset = "latin1".parse()?;
/// let report = Chars::default().charset(latin1).report("5 €");
/// assert_eq!(report.findings()[0].code(), "unmappable");
/// # Ok::<(), urlens::UnknownCharset>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StorageCharset {
    whole: Charset,
    subset: Option<Subset>,
}

/// The charsets that the Encoding Standard replaces with a larger one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Subset {
    Ascii,
    Latin1,
    Latin5,
    LatinThai,
    Tis620,
    Gb2312,
}

impl Subset {
    const ALL: [Self; 6] = [Self::Ascii, Self::Latin1, Self::Latin5, Self::LatinThai, Self::Tis620, Self::Gb2312];

    /// The first is its name.
    #[rustfmt::skip]
    fn labels(self) -> &'static [&'static str] {
        match self {
            Self::Ascii => &["US-ASCII", "ascii", "ansi_x3.4-1968"],
            Self::Latin1 => &["ISO-8859-1", "iso_8859-1:1987", "latin1", "l1", "csisolatin1", "iso-ir-100", "cp819", "ibm819"],
            Self::Latin5 => &["ISO-8859-9", "iso_8859-9:1989", "latin5", "l5", "csisolatin5", "iso-ir-148"],
            Self::LatinThai => &["ISO-8859-11"],
            Self::Tis620 => &["TIS-620"],
            Self::Gb2312 => &["GB2312", "gb_2312-80", "csgb2312", "chinese", "csiso58gb231280", "iso-ir-58"],
        }
    }

    fn named(label: &str) -> Option<Self> {
        let plain = |label: &str| label.trim().replace(['-', '_'], "").to_ascii_lowercase();
        Self::ALL.into_iter().find(|subset| subset.labels().iter().any(|known| plain(known) == plain(label)))
    }

    /// Whether it has the character that the larger charset writes as these bytes.
    fn has(self, bytes: &[u8]) -> bool {
        match (self, bytes) {
            (Self::Latin1 | Self::Latin5 | Self::LatinThai, [0xA0..=0xFF]) | (Self::Tis620, [0xA1..=0xFF]) => true,
            // GBK put a few symbols and its private use area into the empty cells of GB2312.
            (Self::Gb2312, &[row, cell @ 0xA1..=0xFF]) => match row {
                0xA2 => matches!(cell, 0xB1..=0xE2 | 0xE5..=0xEE | 0xF1..=0xFC),
                0xA4 => cell <= 0xF3,
                0xA5 => cell <= 0xF6,
                0xA6 => matches!(cell, 0xA1..=0xB8 | 0xC1..=0xD8),
                0xA7 => matches!(cell, 0xA1..=0xC1 | 0xD1..=0xF1),
                0xA8 => matches!(cell, 0xA1..=0xBA | 0xC5..=0xE9),
                0xA9 => matches!(cell, 0xA4..=0xEF),
                0xD7 => cell <= 0xF9,
                _ => matches!(row, 0xA1 | 0xA3 | 0xB0..=0xF7),
            },
            _ => false,
        }
    }

    /// The controls are written as their own number. The ISO charsets have those above ASCII too.
    fn has_as_itself(self, c: char) -> bool {
        c.is_ascii() || (c.is_control() && matches!(self, Self::Latin1 | Self::Latin5 | Self::LatinThai))
    }
}

/// The start of a text that fits in some number of bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prefix<'a> {
    pub text: &'a str,
    pub bytes: usize,
    pub end: PrefixEnd,
}

/// Why a [`Prefix`] goes no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrefixEnd {
    WholeText,
    Limit,
    /// The next grapheme holds this character, which the charset lacks.
    Unmappable(char),
}

impl StorageCharset {
    /// The charsets in the order of a menu.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        const COMMON: [&str; 4] = ["UTF-8", "EUC-KR", "US-ASCII", "ISO-8859-1"];
        let subsets = Subset::ALL.map(|subset| subset.labels()[0]);
        let others = Charset::NAMES.into_iter().chain(subsets).filter(|name| !COMMON.contains(name));
        COMMON.into_iter().chain(others).filter_map(|name| name.parse().ok())
    }

    /// Its usual name, such as `EUC-KR` or `US-ASCII`.
    pub fn name(self) -> &'static str {
        self.subset.map_or(self.whole.name(), |subset| subset.labels()[0])
    }

    /// Whether it lacks some characters, unlike UTF-8 and UTF-16.
    pub(crate) fn is_legacy(self) -> bool {
        self.whole.for_output() != Charset::UTF_8
    }

    /// `None` if the charset lacks the character.
    pub(crate) fn bytes_of(self, c: char) -> Option<Vec<u8>> {
        if self.subset.is_some_and(|subset| subset.has_as_itself(c)) {
            return Some(vec![c as u8]);
        }
        let bytes = self.whole.encode(c.encode_utf8(&mut [0; 4]))?.into_owned();
        self.subset.is_none_or(|subset| subset.has(&bytes)).then_some(bytes)
    }

    pub(crate) fn is_utf16(self) -> bool {
        [Charset::UTF_16LE, Charset::UTF_16BE].contains(&self.whole)
    }

    /// Whether the character is read back as itself. Shift_JIS writes `¥` as a backslash.
    pub(crate) fn stores(self, c: char) -> bool {
        let reads_back = |bytes: Vec<u8>| self.whole.decode(&bytes).is_some_and(|text| text.chars().eq([c]));
        !self.is_legacy()
            || self.subset.is_some_and(|subset| subset.has_as_itself(c))
            || self.bytes_of(c).is_some_and(reads_back)
    }

    /// The bytes of a file with this text, if the charset has every character.
    pub(crate) fn encode(self, text: &str) -> Option<Cow<'_, [u8]>> {
        if self.is_utf16() {
            let order = if self.whole == Charset::UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
            return Some(text.encode_utf16().flat_map(order).collect());
        }
        if self.subset.is_none() {
            return self.whole.encode(text);
        }
        let mut bytes = Vec::with_capacity(text.len());
        for c in text.chars() {
            if c.is_ascii() { bytes.push(c as u8) } else { bytes.extend(self.bytes_of(c)?) }
        }
        Some(bytes.into())
    }

    /// Counts the bytes of a text without storing them, and reports each character that the charset lacks.
    pub(super) fn measure(self, text: &str, mut lacks: impl FnMut(Span, char)) -> usize {
        if self.subset.is_none() {
            return measure_with_encoder(self.whole, text, lacks);
        }
        let mut bytes = 0;
        for (start, c) in text.char_indices() {
            let length = if c.is_ascii() { Some(1) } else { self.bytes_of(c).map(|bytes| bytes.len()) };
            match length {
                Some(length) => bytes += length,
                None => lacks(start..start + c.len_utf8(), c),
            }
        }
        bytes
    }

    /// The longest start of a text that can be stored in `limit` bytes and ends with a whole grapheme.
    pub(crate) fn longest_prefix(self, text: &str, limit: usize) -> Prefix<'_> {
        let fits = |end: usize| {
            let mut has_all = true;
            self.measure(&text[..end], |_, _| has_all = false) <= limit && has_all
        };
        // A binary search. Every character takes at least one byte in any charset and at most four in
        // UTF-8, so no more than `4 * limit` bytes of the text can fit.
        let mut fitting = 0;
        let mut too_long = text.len().min(limit.saturating_mul(4)) + 1;
        while too_long - fitting > 1 {
            let middle = fitting.midpoint(too_long);
            if fits(text.floor_char_boundary(middle)) {
                fitting = middle;
            } else {
                too_long = middle;
            }
        }
        let (text, end) = match graphemes(text).find(|grapheme| grapheme.end > fitting) {
            Some(next) => {
                let lacking = text[next.clone()].chars().find(|&c| self.bytes_of(c).is_none());
                (&text[..next.start], lacking.map_or(PrefixEnd::Limit, PrefixEnd::Unmappable))
            }
            None => (text, PrefixEnd::WholeText),
        };
        Prefix { text, bytes: self.measure(text, |_, _| {}), end }
    }
}

/// One encoder serves the whole text, since ISO-2022-JP has state.
fn measure_with_encoder(charset: Charset, text: &str, mut lacks: impl FnMut(Span, char)) -> usize {
    let mut encoder = charset.encoding().new_encoder();
    let mut discarded = [0; 256];
    let mut offset = 0;
    let mut bytes = 0;
    loop {
        let (result, read, written) =
            encoder.encode_from_utf8_without_replacement(&text[offset..], &mut discarded, true);
        offset += read;
        bytes += written;
        // The character is read from the text, because ISO-2022-JP reports some as U+FFFD.
        match (result, text[..offset].char_indices().next_back()) {
            (EncoderResult::InputEmpty, _) => return bytes,
            (EncoderResult::Unmappable(_), Some((start, c))) => lacks(start..offset, c),
            _ => {}
        }
    }
}

impl From<Charset> for StorageCharset {
    fn from(whole: Charset) -> Self {
        Self { whole, subset: None }
    }
}

/// Lets [`Chars::charset`](super::Chars::charset) take a plain [`Charset`].
impl From<Charset> for Option<StorageCharset> {
    fn from(charset: Charset) -> Self {
        Some(charset.into())
    }
}

impl FromStr for StorageCharset {
    type Err = UnknownCharset;

    fn from_str(label: &str) -> Result<Self, Self::Err> {
        let subset = Subset::named(label);
        let whole = subset.map_or(label, |subset| subset.labels()[0]).parse()?;
        Ok(Self { whole, subset })
    }
}

impl fmt::Display for StorageCharset {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

stored_as_text!(StorageCharset);

impl Serialize for StorageCharset {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for StorageCharset {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
