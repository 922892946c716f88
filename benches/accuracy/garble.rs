//! Breaks text as real programs do. It shares no code with the repair that it measures.

use encoding_rs::*;
use yore::code_pages::{CP437, CP850, CP852, CP855};

/// A charset to write or read in.
#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Web(&'static Encoding),
    Latin1,
    Cp437,
    Cp850,
    Cp852,
    Cp855,
    /// Only written, and only its syllables.
    Johab,
}

/// Text is written in the first charset and read in the second.
pub type Mistake = (Page, Page);

impl Page {
    pub fn name(self) -> &'static str {
        match self {
            Self::Web(encoding) => encoding.name(),
            Self::Latin1 => "Latin-1",
            Self::Cp437 => "CP437",
            Self::Cp850 => "CP850",
            Self::Cp852 => "CP852",
            Self::Cp855 => "CP855",
            Self::Johab => "Johab",
        }
    }

    fn dos(self) -> Option<&'static dyn yore::CodePage> {
        match self {
            Self::Cp437 => Some(&CP437),
            Self::Cp850 => Some(&CP850),
            Self::Cp852 => Some(&CP852),
            Self::Cp855 => Some(&CP855),
            _ => None,
        }
    }

    /// The text, if it gives the same bytes back.
    fn read(self, bytes: &[u8]) -> Option<String> {
        match self {
            Self::Web(encoding) => {
                let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
                (encode(encoding, &text)? == bytes).then(|| text.into())
            }
            Self::Latin1 => Some(bytes.iter().copied().map(char::from).collect()),
            _ => Some(self.dos()?.decode(bytes).ok()?.into()),
        }
    }

    fn write(self, text: &str) -> Option<Vec<u8>> {
        match self {
            Self::Web(encoding) => encode(encoding, text),
            Self::Johab => Some(text.chars().map(johab).collect::<Option<Vec<_>>>()?.concat()),
            _ => Some(self.dos()?.encode(text).ok()?.into()),
        }
    }
}

fn johab(character: char) -> Option<Vec<u8>> {
    if character.is_ascii() {
        return Some(vec![character as u8]);
    }
    let index = ('가'..='힣').contains(&character).then(|| character as u16 - '가' as u16)?;
    let first = index / 588 + 2;
    let vowel = index / 28 % 21;
    let vowel = vowel + 3 + 2 * ((vowel + 1) / 6);
    let last = index % 28 + 1 + u16::from(index % 28 > 16);
    Some((0x8000 | first << 10 | vowel << 5 | last).to_be_bytes().into())
}

/// The bytes, if they give the same text back.
pub fn encode(encoding: &'static Encoding, text: &str) -> Option<Vec<u8>> {
    let bytes = encoding.encode(text).0;
    (encoding.decode_without_bom_handling(&bytes).0 == text).then(|| bytes.into())
}

/// The text after the mistakes, unless they lose bytes or change nothing.
pub fn losslessly(text: &str, mistakes: &[Mistake]) -> Option<String> {
    let make =
        |text: String, &(written, reader): &Mistake| reader.read(&written.write(&text)?).filter(|new| *new != text);
    mistakes.iter().try_fold(text.to_owned(), make)
}

/// What a decoder does with a pair of bytes that CP949 lacks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decoder {
    /// One U+FFFD for both, unless the second is ASCII.
    Browser,
    /// U+FFFD for the first; the second is read again.
    Python,
    /// One `?` for both, whatever the second is.
    Windows,
}

pub fn utf8_as_cp949(text: &str, decoder: Decoder) -> String {
    let mut rest = text.as_bytes();
    let mut garbled = String::new();
    while let [first, after @ ..] = rest {
        let read =
            |length| Some((EUC_KR.decode_without_bom_handling_and_without_replacement(rest.get(..length)?)?, length));
        let (text, length) = read(1).or_else(|| read(2)).unwrap_or_else(|| match (decoder, first, after) {
            (Decoder::Windows, 0x80, _) => ("\u{80}".into(), 1),
            (Decoder::Windows, ..) => ("?".into(), rest.len().min(2)),
            (Decoder::Browser, 0x81.., [0x80..=0xFF, ..]) => ("\u{FFFD}".into(), 2),
            _ => ("\u{FFFD}".into(), 1),
        });
        garbled.push_str(&text);
        rest = &rest[length..];
    }
    garbled
}
