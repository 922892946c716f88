//! The charsets, and which of them some bytes are most likely written in.

mod candidates;
mod chance;
mod codepage;
mod damage;
mod decoding;
mod evidence;
mod familiar;
mod futility;
mod johab;
mod judge;
mod legacy;
mod misreadings;
pub mod model;
mod rank;
mod unlisted;
mod weighing;

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

pub use chance::{is_odd_utf8, may_be_chance};
pub use codepage::{Codepage, UnknownCodepage};
pub use decoding::Decoded;
use encoding_rs::Encoding;
pub use evidence::{Evidence, Surroundings};
pub use familiar::Familiar;
pub use judge::{Doubt, Judge, Verdict};
pub use misreadings::{Misreadings, Mistake};
pub(crate) use rank::CHANCE_LEAD_BYTES;
pub use rank::{Reading, likeliest, rank};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use unlisted::Unlisted;

/// An encoding of the [Encoding Standard](https://encoding.spec.whatwg.org/), where `euc-kr` means
/// all of CP949 and `latin1` means windows-1252.
///
/// ```
/// use urlens::Charset;
///
/// let charset: Charset = " CP949 ".parse()?;
/// assert_eq!(charset.decode(b"\xBE\xC8\xB3\xE7").as_deref(), Some("안녕"));
/// # Ok::<(), urlens::UnknownCharset>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Charset(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Standard(&'static Encoding),
    /// Only for reading files.
    Unlisted(Unlisted),
}

impl Charset {
    /// The default.
    pub const UTF_8: Self = Self::of(encoding_rs::UTF_8);
    /// The legacy charset of Korean, with all of CP949.
    pub const EUC_KR: Self = Self::of(encoding_rs::EUC_KR);

    pub(crate) const UTF_16LE: Self = Self::of(encoding_rs::UTF_16LE);
    pub(crate) const UTF_16BE: Self = Self::of(encoding_rs::UTF_16BE);
    pub(crate) const UTF_32LE: Self = Self(Kind::Unlisted(Unlisted::Utf32Le));
    pub(crate) const UTF_32BE: Self = Self(Kind::Unlisted(Unlisted::Utf32Be));
    pub(crate) const ISO_2022_JP: Self = Self::of(encoding_rs::ISO_2022_JP);
    pub(crate) const ISO_2022_KR: Self = Self(Kind::Unlisted(Unlisted::Iso2022Kr));

    /// The charsets that a URL can be written in, in the order of a menu.
    #[rustfmt::skip]
    pub(crate) const NAMES: [&str; 36] = [
        "UTF-8", "EUC-KR", "Shift_JIS", "EUC-JP", "ISO-2022-JP", "GBK", "gb18030", "Big5",
        "windows-1252", "windows-1250", "windows-1251", "windows-1253", "windows-1254",
        "windows-1255", "windows-1256", "windows-1257", "windows-1258", "windows-874",
        "ISO-8859-2", "ISO-8859-3", "ISO-8859-4", "ISO-8859-5", "ISO-8859-6", "ISO-8859-7",
        "ISO-8859-8", "ISO-8859-8-I", "ISO-8859-10", "ISO-8859-13", "ISO-8859-14", "ISO-8859-15",
        "ISO-8859-16", "KOI8-R", "KOI8-U", "IBM866", "macintosh", "x-mac-cyrillic",
    ];

    /// The charsets of [`NAMES`](Self::NAMES).
    pub(crate) fn for_urls() -> impl Iterator<Item = Self> {
        Self::NAMES.into_iter().filter_map(|name| name.parse().ok())
    }

    /// The charsets that a file can be read in, in the order of a menu.
    pub(crate) fn for_files() -> impl Iterator<Item = Self> {
        let common = [Self::UTF_8, Self::EUC_KR, Self::UTF_16LE, Self::UTF_16BE];
        let others = Self::for_urls().filter(move |charset| !common.contains(charset));
        common.into_iter().chain(others).chain(Unlisted::ALL.map(|unlisted| Self(Kind::Unlisted(unlisted))))
    }

    /// Like `parse`, but also knows the charsets that only a file can be in, such as `cp850` and `utf-32`.
    pub(crate) fn of_file(label: &str) -> Result<Self, UnknownCharset> {
        Unlisted::named(label).map_or_else(|| label.parse(), |unlisted| Ok(Self(Kind::Unlisted(unlisted))))
    }

    /// ISO-2022-JP or ISO-2022-KR, if these bytes have the escape sequence with which it turns to double bytes.
    pub(crate) fn announced_in(bytes: &[u8]) -> Option<Self> {
        memchr::memchr_iter(0x1B, bytes).find_map(|at| match bytes[at + 1..] {
            [b'$', b'B' | b'@', ..] => Some(Self::ISO_2022_JP),
            [b'$', b')', b'C', ..] => Some(Self::ISO_2022_KR),
            _ => None,
        })
    }

    pub(crate) const fn of(encoding: &'static Encoding) -> Self {
        Self(Kind::Standard(encoding))
    }

    /// The standard's encoding. For a charset that it does not list, that is its "replacement", which reads nothing.
    pub(crate) fn encoding(self) -> &'static Encoding {
        match self.0 {
            Kind::Standard(encoding) => encoding,
            Kind::Unlisted(_) => encoding_rs::REPLACEMENT,
        }
    }

    /// The standard's encoding that has the same kind of bytes and serves the same languages.
    fn kin(self) -> &'static Encoding {
        match self.0 {
            Kind::Standard(encoding) => encoding,
            Kind::Unlisted(unlisted) => unlisted.kin(),
        }
    }

    /// The charset that text is written in when this one is asked for: UTF-8 in place of UTF-16.
    pub(crate) fn for_output(self) -> Self {
        Self::of(self.encoding().output_encoding())
    }

    /// Its usual name, such as `EUC-KR` or `Shift_JIS`.
    pub fn name(self) -> &'static str {
        match self.0 {
            Kind::Standard(encoding) => encoding.name(),
            Kind::Unlisted(unlisted) => unlisted.labels()[0],
        }
    }

    /// The text, if every byte is valid. A byte order mark is a character like any other.
    pub fn decode(self, bytes: &[u8]) -> Option<Cow<'_, str>> {
        if let Kind::Standard(encoding) = self.0 {
            return encoding.decode_without_bom_handling_and_without_replacement(bytes);
        }
        let decoded = Decoded::of(self, bytes);
        decoded.faults.is_empty().then_some(decoded.text.into())
    }

    /// The bytes, if the charset has every character.
    pub fn encode(self, text: &str) -> Option<Cow<'_, [u8]>> {
        let Kind::Standard(encoding) = self.0 else { return None };
        let (bytes, _, unmappable) = encoding.encode(text);
        (!unmappable).then_some(bytes)
    }
}

impl Default for Charset {
    fn default() -> Self {
        Self::UTF_8
    }
}

impl FromStr for Charset {
    type Err = UnknownCharset;

    fn from_str(label: &str) -> Result<Self, Self::Err> {
        let encoding = match label.trim().to_ascii_lowercase().as_str() {
            "cp949" | "ms949" | "uhc" | "euckr" | "euc_kr" => Some(encoding_rs::EUC_KR),
            "cp932" => Some(encoding_rs::SHIFT_JIS),
            "cp936" => Some(encoding_rs::GBK),
            "cp950" => Some(encoding_rs::BIG5),
            "latin-1" => Some(encoding_rs::WINDOWS_1252),
            label => Encoding::for_label_no_replacement(label.as_bytes()),
        };
        encoding.map(Self::of).ok_or(UnknownCharset)
    }
}

impl fmt::Display for Charset {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl Serialize for Charset {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Charset {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::of_file(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// A label that names no [`Charset`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownCharset;

impl fmt::Display for UnknownCharset {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "expected one of {}, or another WHATWG label", Charset::NAMES.join(", "))
    }
}

impl std::error::Error for UnknownCharset {}
