//! One code point, and the ways to write it.

use icu_properties::props::{GeneralCategory, GeneralCategoryGroup, Script};
use icu_properties::{CodePointMapData, PropertyNamesShort};
use percent_encoding::utf8_percent_encode;

use super::{Names, StorageCharset, stand_in};
use crate::charset::Charset;
use crate::text::ScriptName;
use crate::text::address::COMPONENT;

/// A character, or half of a UTF-16 pair, which JavaScript and Java strings can hold too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodePoint {
    Scalar(char),
    LoneSurrogate(u16),
}

/// A byte or UTF-16 unit in binary: the bits that the encoding fixes, then those of the code point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bits {
    pub value: u16,
    pub marker: String,
    pub payload: String,
}

impl CodePoint {
    pub fn value(self) -> u32 {
        match self {
            Self::Scalar(c) => c.into(),
            Self::LoneSurrogate(unit) => unit.into(),
        }
    }

    pub fn scalar(self) -> Option<char> {
        char::from_u32(self.value())
    }

    /// How to draw it alone: its stand-in if it is invisible, and a mark on a dotted circle.
    pub fn glyph(self) -> String {
        let c = self.scalar().unwrap_or(char::REPLACEMENT_CHARACTER);
        match stand_in(c) {
            Some(label) => label.into_owned(),
            None if c == ' ' => "SP".into(),
            None if GeneralCategoryGroup::Mark.contains(self.category()) => format!("◌{c}"),
            None => c.into(),
        }
    }

    pub fn name(self, names: Names) -> Option<String> {
        names.get(self.scalar()?)
    }

    pub fn category(self) -> GeneralCategory {
        CodePointMapData::new().get32(self.value())
    }

    /// The category in two letters, such as `Lu`.
    pub fn category_code(self) -> &'static str {
        PropertyNamesShort::new().get(self.category()).unwrap_or_default()
    }

    pub fn script(self) -> ScriptName {
        ScriptName(CodePointMapData::<Script>::new().get32(self.value()))
    }

    /// `None` if the charset lacks it. No charset has a lone surrogate.
    pub fn bytes(self, charset: impl Into<StorageCharset>) -> Option<Vec<u8>> {
        charset.into().bytes_of(self.scalar()?)
    }

    pub fn utf16(self) -> Vec<u16> {
        match self {
            Self::Scalar(c) => c.encode_utf16(&mut [0; 2]).to_vec(),
            Self::LoneSurrogate(unit) => vec![unit],
        }
    }

    pub fn in_url(self) -> Option<String> {
        let mut buffer = [0; 4];
        let text = self.scalar()?.encode_utf8(&mut buffer);
        Some(utf8_percent_encode(text, COMPONENT).to_string())
    }

    pub fn in_javascript(self) -> String {
        match self.value() {
            value @ ..=0xFFFF => format!("\\u{value:04X}"),
            value => format!("\\u{{{value:X}}}"),
        }
    }

    /// `None` where HTML reads the reference as another character: NUL, a surrogate, and the C1
    /// controls that it takes for windows-1252.
    pub fn in_html(self) -> Option<String> {
        let reference = format!("&#x{:X};", self.value());
        let is_misread = match self.scalar()? {
            '\0' => true,
            c @ '\u{80}'..='\u{9F}' => Self::Scalar(c).bytes(Charset::of(encoding_rs::WINDOWS_1252)).is_none(),
            _ => false,
        };
        (!is_misread).then_some(reference)
    }

    pub fn utf8_bits(self) -> Vec<Bits> {
        let bytes = self.bytes(Charset::UTF_8).unwrap_or_default();
        // The marker is the leading ones and the zero after them: `0`, `10`, `110` and so on.
        let marker_length = |byte: u8| byte.leading_ones() as usize + 1;
        bytes.into_iter().map(|byte| Bits::new(byte.into(), 8, marker_length(byte))).collect()
    }

    /// In a surrogate pair the payload is the code point less 0x10000.
    pub fn utf16_bits(self) -> Vec<Bits> {
        let marker_length = |unit| if (0xD800..=0xDFFF).contains(&unit) { 6 } else { 0 };
        self.utf16().into_iter().map(|unit| Bits::new(unit, 16, marker_length(unit))).collect()
    }
}

impl Bits {
    fn new(value: u16, width: usize, marker_length: usize) -> Self {
        let mut marker = format!("{value:0width$b}");
        let payload = marker.split_off(marker_length);
        Self { value, marker, payload }
    }
}
