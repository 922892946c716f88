//! The charsets that text is written in and misread in, as tables that go both ways.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use encoding_rs::*;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use strum::{EnumCount, VariantArray};
use yore::code_pages::{CP437, CP850, CP852, CP855};

use super::model::Region;
use super::{Charset, johab};

/// A charset that text is written in or misread in. Unlike [`Charset`], it tells Latin-1 from
/// windows-1252, and knows the code pages of DOS. Each variant is named for its charset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, EnumCount, VariantArray)]
#[non_exhaustive]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Codepage {
    Utf8, Cp949, ShiftJis, EucJp, Gbk, Big5,
    Windows1252, Latin1, Windows1250, Windows1251, Windows1253, Windows1254, Windows1255, Windows1256, Windows1257,
    Windows1258, Windows874, Latin2, IsoCyrillic, IsoArabic, IsoGreek,
    Latin9, Koi8R, Koi8U, MacRoman, MacCyrillic,
    Cp437, Cp850, Cp852, Cp855, Cp866, Johab, Iso2022Jp, Iso2022Kr, Ascii, Utf16Le, Utf16Be,
}

impl Codepage {
    /// The usual name for it, such as `EUC-KR` or `CP437`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Latin1 => "ISO-8859-1",
            Self::MacRoman => "Mac Roman",
            Self::Cp437 => "CP437",
            Self::Cp850 => "CP850",
            Self::Cp852 => "CP852",
            Self::Cp855 => "CP855",
            Self::Johab => "Johab",
            Self::Iso2022Kr => "ISO-2022-KR",
            _ => self.encoding().map_or("US-ASCII", Encoding::name),
        }
    }

    pub(crate) fn region(self) -> Region {
        let alike = match self {
            Self::Cp437 | Self::Cp850 => WINDOWS_1252,
            Self::Cp852 => WINDOWS_1250,
            Self::Johab | Self::Iso2022Kr => EUC_KR,
            _ => self.encoding().unwrap_or(UTF_8),
        };
        Region::of(alike)
    }

    pub(crate) fn encoding(self) -> Option<&'static Encoding> {
        Some(match self {
            Self::Utf8 => UTF_8,
            Self::Cp949 => EUC_KR,
            Self::ShiftJis => SHIFT_JIS,
            Self::EucJp => EUC_JP,
            Self::Gbk => GBK,
            Self::Big5 => BIG5,
            Self::Latin1 | Self::Windows1252 => WINDOWS_1252,
            Self::Latin2 => ISO_8859_2,
            Self::Windows874 => WINDOWS_874,
            Self::Windows1250 => WINDOWS_1250,
            Self::Windows1251 => WINDOWS_1251,
            Self::Windows1253 => WINDOWS_1253,
            Self::Windows1254 => WINDOWS_1254,
            Self::Windows1255 => WINDOWS_1255,
            Self::Windows1256 => WINDOWS_1256,
            Self::Windows1257 => WINDOWS_1257,
            Self::Koi8R => KOI8_R,
            Self::Cp866 => IBM866,
            Self::MacRoman => MACINTOSH,
            Self::Windows1258 => WINDOWS_1258,
            Self::IsoCyrillic => ISO_8859_5,
            Self::IsoArabic => ISO_8859_6,
            Self::IsoGreek => ISO_8859_7,
            Self::Latin9 => ISO_8859_15,
            Self::Koi8U => KOI8_U,
            Self::MacCyrillic => X_MAC_CYRILLIC,
            Self::Iso2022Jp => ISO_2022_JP,
            Self::Utf16Le => UTF_16LE,
            Self::Utf16Be => UTF_16BE,
            Self::Cp437 | Self::Cp850 | Self::Cp852 | Self::Cp855 | Self::Johab | Self::Iso2022Kr | Self::Ascii => {
                return None;
            }
        })
    }

    pub(crate) fn is_double_byte(self) -> bool {
        matches!(self, Self::Cp949 | Self::ShiftJis | Self::EucJp | Self::Gbk | Self::Big5 | Self::Johab)
    }

    /// The characters of one or two bytes. They are tabled on first use, since the search asks
    /// about each many times and `encoding_rs` encodes ideographs by a linear search.
    pub(crate) fn table(self) -> &'static Table {
        static TABLES: [OnceLock<Table>; Codepage::COUNT] = [const { OnceLock::new() }; Codepage::COUNT];
        TABLES[self as usize].get_or_init(|| Table::of(self))
    }

    /// The bytes that this code page reads as `character`, in text that was `written` in another.
    pub(crate) fn bytes_of(self, character: char, written: Self) -> Option<Vec<u8>> {
        if matches!(self, Self::Utf16Le | Self::Utf16Be) {
            return (character != char::REPLACEMENT_CHARACTER).then(|| self.utf16_bytes(character));
        }
        let table = self.table();
        let code = if written == Self::Utf8 { table.code_in_utf8(character) } else { table.code(character) }?;
        Some(code.to_be_bytes()[usize::from(code <= 0xFF)..].to_vec())
    }

    /// The bytes of `character` in this kind of UTF-16.
    pub(crate) fn utf16_bytes(self, character: char) -> Vec<u8> {
        let order = if self == Self::Utf16Be { u16::to_be_bytes } else { u16::to_le_bytes };
        character.encode_utf16(&mut [0; 2]).iter().copied().flat_map(order).collect()
    }

    /// Whether a strict decoder gives up at `byte` when `next` follows it.
    pub(crate) fn rejects(self, byte: u8, next: u8) -> bool {
        let table = self.table();
        table.single(byte).is_none_or(char::is_control) && table.pair(byte, next).is_none()
    }

    fn decode(self, bytes: &[u8]) -> Option<char> {
        let encoding = match (self, bytes) {
            (_, &[byte @ ..0x80]) => return Some(byte.into()),
            (Self::Cp437, &[byte]) => return Some(CP437.decode_byte(byte)),
            (Self::Cp850, &[byte]) => return Some(CP850.decode_byte(byte)),
            (Self::Cp852, &[byte]) => return Some(CP852.decode_byte(byte)),
            (Self::Cp855, &[byte]) => return Some(CP855.decode_byte(byte)),
            (Self::Johab, &[lead, trail]) => return johab::decode(lead, trail),
            _ => self.encoding()?,
        };
        let mut buffer = [0; 16];
        let mut decoder = encoding.new_decoder_without_bom_handling();
        let (result, _, written) = decoder.decode_to_utf8_without_replacement(bytes, &mut buffer, true);
        let mut characters = str::from_utf8(&buffer[..written]).ok()?.chars();
        characters.next().filter(|_| result == DecoderResult::InputEmpty && characters.next().is_none())
    }
}

impl FromStr for Codepage {
    type Err = UnknownCodepage;

    fn from_str(label: &str) -> Result<Self, Self::Err> {
        let plain = |name: &str| name.replace([' ', '-', '_'], "").to_ascii_lowercase().replace("ibm", "cp");
        let mut all = Self::VARIANTS.iter().copied();
        let named = match plain(label).as_str() {
            "cp1361" => Some(Self::Johab),
            "gb18030" => Some(Self::Gbk),
            label => all.clone().find(|codepage| plain(codepage.name()) == label),
        };
        let standard = label.parse::<Charset>().ok();
        named
            .or_else(|| all.find(|codepage| standard.is_some() && codepage.encoding().map(Charset::of) == standard))
            .ok_or(UnknownCodepage)
    }
}

impl fmt::Display for Codepage {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

/// A label that names no [`Codepage`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownCodepage;

impl fmt::Display for UnknownCodepage {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let names: Vec<_> = Codepage::VARIANTS.iter().map(|codepage| codepage.name()).collect();
        write!(formatter, "expected one of {}", names.join(", "))
    }
}

impl std::error::Error for UnknownCodepage {}

impl<'de> Deserialize<'de> for Codepage {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl Serialize for Codepage {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// Decoders disagree on six JIS characters: each pair is Unix's choice and that of Windows.
const JIS_VARIANTS: [(char, char); 6] = [('〜', '～'), ('‖', '∥'), ('−', '－'), ('¢', '￠'), ('£', '￡'), ('¬', '￢')];

/// CP949 has some ideographs twice, and normalising a text turns the second into the first. Each of
/// these has a second code that starts Hangul in UTF-8, and a first that UTF-8 never or hardly has.
#[rustfmt::skip]
const NORMALISED_HANJA: [(char, u16); 16] = [
    ('琉', 0xEBA4), ('留', 0xEBA7), ('硫', 0xEBA9), ('紐', 0xEBAA), ('類', 0xEBBA), ('六', 0xEBBB), ('戮', 0xEBBD),
    ('利', 0xECA6), ('吏', 0xECA7), ('履', 0xECAA), ('李', 0xECB0), ('梨', 0xECB1), ('泥', 0xECB2), ('理', 0xECB5),
    ('痢', 0xECB8), ('罹', 0xECBA),
];

/// No byte of UTF-8 is above F4.
const BEYOND_UTF8: u16 = 0xF500;

/// A code is a byte, or two bytes with the first on top.
pub(crate) struct Table {
    characters: Vec<Option<char>>,
    /// By code point, with 0 for none.
    codes: Vec<u16>,
    /// The other code of each character whose usual one does not suit UTF-8.
    twins: FxHashMap<char, u16>,
}

impl Table {
    fn of(codepage: Codepage) -> Self {
        let has_pairs = codepage.is_double_byte() || codepage == Codepage::Utf8;
        let mut characters: Vec<_> = (0..=0xFF).map(|byte| codepage.decode(&[byte])).collect();
        characters.resize(if has_pairs { 0x1_0000 } else { 0x100 }, None);
        for code in 0x8100..characters.len() {
            if characters[code >> 8].is_none() && code & 0xFF > 0x30 {
                characters[code] = codepage.decode(&(code as u16).to_be_bytes());
            }
        }
        let highest = characters.iter().flatten().max().map_or(0, |&character| character as usize);
        let mut codes = vec![0; highest + 1];
        let mut twins = FxHashMap::default();
        for (code, &character) in (0..=u16::MAX).zip(&characters) {
            let Some(character) = character else { continue };
            let first = std::mem::replace(&mut codes[character as usize], code);
            if first != 0 {
                // Of two codes, the encoder's is the usual one.
                let text = character.to_string();
                let usual = codepage.encoding().and_then(|encoding| Charset::of(encoding).encode(&text));
                let is_usual = usual.is_some_and(|bytes| *bytes == code.to_be_bytes());
                codes[character as usize] = if is_usual { code } else { first };
                twins.insert(character, first);
            }
        }
        twins.retain(|&character, _| codes[character as usize] >= BEYOND_UTF8);
        match codepage {
            Codepage::ShiftJis | Codepage::EucJp => {
                JIS_VARIANTS.into_iter().for_each(|(unix, windows)| codes[unix as usize] = codes[windows as usize]);
            }
            Codepage::Cp949 => {
                // Windows passes this byte through.
                codes[0x80] = 0x80;
                twins.extend(NORMALISED_HANJA);
            }
            // Many decoders turn these bytes into the controls of the same number.
            _ if ["windows-", "ISO-8859-"].iter().any(|family| codepage.name().starts_with(family)) => {
                (0x80..0xA0).for_each(|byte| codes[usize::from(byte)] = byte);
            }
            _ => {}
        }
        Self { characters, codes, twins }
    }

    pub fn single(&self, byte: u8) -> Option<char> {
        self.characters[usize::from(byte)]
    }

    pub fn pair(&self, lead: u8, trail: u8) -> Option<char> {
        *self.characters.get(usize::from(u16::from_be_bytes([lead, trail])))?
    }

    /// The code that `character` was read from, if the bytes were UTF-8.
    pub fn code_in_utf8(&self, character: char) -> Option<u16> {
        let code = self.code(character)?;
        let twin = if code > 0xFF { self.twins.get(&character).copied() } else { None };
        twin.or((code < BEYOND_UTF8).then_some(code))
    }

    pub fn code(&self, character: char) -> Option<u16> {
        self.codes.get(character as usize).copied().filter(|&code| code != 0 || character == '\0')
    }
}
