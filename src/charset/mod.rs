//! The WHATWG charsets, and which of them some bytes are most likely written in.

pub(crate) mod model;
mod rank;

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use encoding_rs::Encoding;
pub(crate) use rank::{CHANCE_LEAD_BYTES, is_binary, is_utf8_by_chance, utf16_of};
pub use rank::{Reading, likeliest, rank};
use serde::{Serialize, Serializer};

/// An encoding of the [Encoding Standard](https://encoding.spec.whatwg.org/), where `euc-kr` means
/// all of CP949 and `latin1` means windows-1252.
///
/// ```
/// use urlens::charset::Charset;
///
/// let charset: Charset = " CP949 ".parse().unwrap();
/// assert_eq!(charset.decode(b"\xBE\xC8\xB3\xE7").as_deref(), Some("안녕"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Charset(pub &'static Encoding);

impl Charset {
    pub const UTF_8: Self = Self(encoding_rs::UTF_8);
    pub const EUC_KR: Self = Self(encoding_rs::EUC_KR);

    /// The charsets that a URL can be written in, in the order of a menu. Only their names stand
    /// here, so that showing the menu does not link their tables.
    #[rustfmt::skip]
    pub const NAMES: [&str; 36] = [
        "UTF-8", "EUC-KR", "Shift_JIS", "EUC-JP", "ISO-2022-JP", "GBK", "gb18030", "Big5",
        "windows-1252", "windows-1250", "windows-1251", "windows-1253", "windows-1254",
        "windows-1255", "windows-1256", "windows-1257", "windows-1258", "windows-874",
        "ISO-8859-2", "ISO-8859-3", "ISO-8859-4", "ISO-8859-5", "ISO-8859-6", "ISO-8859-7",
        "ISO-8859-8", "ISO-8859-8-I", "ISO-8859-10", "ISO-8859-13", "ISO-8859-14", "ISO-8859-15",
        "ISO-8859-16", "KOI8-R", "KOI8-U", "IBM866", "macintosh", "x-mac-cyrillic",
    ];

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownCharset;

impl fmt::Display for UnknownCharset {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "expected one of {}, or another WHATWG label", Charset::NAMES.join(", "))
    }
}

impl std::error::Error for UnknownCharset {}
