//! The charsets that text is written in and misread in, as tables that go both ways.

use std::sync::OnceLock;

use encoding_rs::*;
use rustc_hash::FxHashMap;
use serde::{Serialize, Serializer};
use strum::EnumCount;

use crate::charset::Charset;

/// Unlike [`Charset`], this tells Latin-1 from windows-1252 and knows the code page of DOS and ZIP.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, EnumCount)]
pub enum Codepage {
    Utf8,
    Cp949,
    ShiftJis,
    EucJp,
    Gbk,
    Big5,
    Latin1,
    Latin2,
    Windows874,
    Windows1250,
    Windows1251,
    Windows1252,
    Windows1253,
    Windows1254,
    Windows1255,
    Windows1256,
    Windows1257,
    Koi8R,
    Cp437,
    Cp866,
    MacRoman,
}

impl Codepage {
    pub fn name(self) -> &'static str {
        match self {
            Self::Latin1 => "ISO-8859-1",
            Self::MacRoman => "Mac Roman",
            _ => self.encoding().map_or("CP437", Encoding::name),
        }
    }

    pub(super) fn encoding(self) -> Option<&'static Encoding> {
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
            Self::Cp437 => return None,
        })
    }

    pub(super) fn is_double_byte(self) -> bool {
        matches!(self, Self::Cp949 | Self::ShiftJis | Self::EucJp | Self::Gbk | Self::Big5)
    }

    /// The characters of one or two bytes. They are tabled on first use, since the search asks
    /// about each many times and `encoding_rs` encodes ideographs by a linear search.
    pub(super) fn table(self) -> &'static Table {
        static TABLES: [OnceLock<Table>; Codepage::COUNT] = [const { OnceLock::new() }; Codepage::COUNT];
        TABLES[self as usize].get_or_init(|| Table::of(self))
    }

    /// The bytes that this code page reads as `character`, in text that was `written` in another.
    pub(in crate::repair) fn bytes_of(self, character: char, written: Self) -> Option<impl Iterator<Item = u8>> {
        let table = self.table();
        let code = if written == Self::Utf8 { table.code_in_utf8(character) } else { table.code(character) }?;
        Some(code.to_be_bytes().into_iter().skip(usize::from(code <= 0xFF)))
    }

    /// Whether a strict decoder gives up at `byte` when `next` follows it.
    pub(super) fn rejects(self, byte: u8, next: u8) -> bool {
        let table = self.table();
        table.single(byte).is_none_or(char::is_control) && table.pair(byte, next).is_none()
    }

    fn decode(self, bytes: &[u8]) -> Option<char> {
        let Some(encoding) = self.encoding() else { return Some(yore::code_pages::CP437.decode_byte(bytes[0])) };
        let mut buffer = [0; 16];
        let mut decoder = encoding.new_decoder_without_bom_handling();
        let (result, _, written) = decoder.decode_to_utf8_without_replacement(bytes, &mut buffer, true);
        let mut characters = str::from_utf8(&buffer[..written]).ok()?.chars();
        characters.next().filter(|_| result == DecoderResult::InputEmpty && characters.next().is_none())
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
pub(super) struct Table {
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
            if characters[code >> 8].is_none() && code & 0xFF >= 0x40 {
                characters[code] = codepage.decode(&(code as u16).to_be_bytes());
            }
        }
        let highest = characters.iter().flatten().max().map_or(0, |&character| character as usize);
        let (mut codes, mut twins) = (vec![0; highest + 1], FxHashMap::default());
        for (code, &character) in (0..=u16::MAX).zip(&characters) {
            let Some(character) = character else { continue };
            let first = std::mem::replace(&mut codes[character as usize], code);
            if first != 0 {
                // Of two codes, the encoder's is the usual one.
                let text = character.to_string();
                let usual = codepage.encoding().and_then(|encoding| Charset(encoding).encode(&text));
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
            Codepage::Utf8 | Codepage::Gbk | Codepage::Big5 => {}
            Codepage::Koi8R | Codepage::Cp437 | Codepage::Cp866 | Codepage::MacRoman => {}
            Codepage::Cp949 => {
                // Windows passes this byte through.
                codes[0x80] = 0x80;
                twins.extend(NORMALISED_HANJA);
            }
            // Many decoders turn these bytes into the controls of the same number.
            _ => (0x80..0xA0).for_each(|byte| codes[usize::from(byte)] = byte),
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
