//! The WHATWG charsets, and which of them some bytes are most likely written in.

mod codepage;
mod evidence;
mod johab;
mod misreadings;
pub mod model;
mod rank;

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

pub use codepage::{Codepage, UnknownCodepage};
use encoding_rs::Encoding;
pub use evidence::Evidence;
pub use misreadings::{Misreadings, Mistake};
pub(crate) use rank::{CHANCE_LEAD_BYTES, is_utf8_by_chance};
pub use rank::{Reading, likeliest, rank};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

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
pub struct Charset(pub(crate) &'static Encoding);

impl Charset {
    /// The default.
    pub const UTF_8: Self = Self(encoding_rs::UTF_8);
    /// The legacy charset of Korean, with all of CP949.
    pub const EUC_KR: Self = Self(encoding_rs::EUC_KR);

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
        let common = [Self::UTF_8, Self::EUC_KR, Self(encoding_rs::UTF_16LE), Self(encoding_rs::UTF_16BE)];
        common.into_iter().chain(Self::for_urls().filter(move |charset| !common.contains(charset)))
    }

    /// The charset that text is written in when this one is asked for: UTF-8 in place of UTF-16.
    pub(crate) fn for_output(self) -> Self {
        Self(self.0.output_encoding())
    }

    /// The standard's name for it, such as `EUC-KR` or `Shift_JIS`.
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    /// The text, if every byte is valid. A byte order mark is a character like any other.
    pub fn decode(self, bytes: &[u8]) -> Option<Cow<'_, str>> {
        self.0.decode_without_bom_handling_and_without_replacement(bytes)
    }

    /// The bytes, if the charset has every character.
    pub fn encode(self, text: &str) -> Option<Cow<'_, [u8]>> {
        let (bytes, _, unmappable) = self.0.encode(text);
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
        encoding.map(Self).ok_or(UnknownCharset)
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
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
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
