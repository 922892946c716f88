//! The charsets that files come in and the Encoding Standard leaves out. They can only be read.

use encoding_rs::*;
use yore::code_pages::{CP437, CP737, CP850, CP852, CP855, CP857, CP862};

use super::{Decoded, johab};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Unlisted {
    Utf32Le,
    Utf32Be,
    Iso2022Kr,
    Johab,
    Cp437,
    Cp737,
    Cp850,
    Cp852,
    Cp855,
    Cp857,
    Cp862,
}

use Unlisted::*;

impl Unlisted {
    pub const ALL: [Self; 11] = [Utf32Le, Utf32Be, Iso2022Kr, Johab, Cp437, Cp737, Cp850, Cp852, Cp855, Cp857, Cp862];

    /// The first is its name.
    pub fn labels(self) -> &'static [&'static str] {
        match self {
            Utf32Le => &["UTF-32LE", "utf-32"],
            Utf32Be => &["UTF-32BE"],
            Iso2022Kr => &["ISO-2022-KR", "csiso2022kr"],
            Johab => &["Johab", "cp1361"],
            Cp437 => &["CP437", "ibm437"],
            Cp737 => &["CP737", "ibm737"],
            Cp850 => &["CP850", "ibm850"],
            Cp852 => &["CP852", "ibm852"],
            Cp855 => &["CP855", "ibm855"],
            Cp857 => &["CP857", "ibm857"],
            Cp862 => &["CP862", "ibm862"],
        }
    }

    pub fn named(label: &str) -> Option<Self> {
        let is_label = |known: &&str| known.eq_ignore_ascii_case(label.trim());
        Self::ALL.into_iter().find(|unlisted| unlisted.labels().iter().any(is_label))
    }

    pub fn kin(self) -> &'static Encoding {
        match self {
            Utf32Le | Utf32Be => UTF_8,
            Iso2022Kr | Johab => EUC_KR,
            Cp437 | Cp850 => WINDOWS_1252,
            Cp737 => WINDOWS_1253,
            Cp852 => WINDOWS_1250,
            Cp855 => WINDOWS_1251,
            Cp857 => WINDOWS_1254,
            Cp862 => WINDOWS_1255,
        }
    }

    pub fn decode(self, bytes: &[u8], decoded: &mut Decoded) {
        let mut is_shifted = false;
        let mut at = 0;
        while let Some(&byte) = bytes.get(at) {
            let rest = &bytes[at..];
            if self == Iso2022Kr
                && let Some(length) = shift(rest, &mut is_shifted)
            {
                at += length;
                continue;
            }
            let (character, length) = match self {
                Utf32Le => utf32(rest, u32::from_le_bytes),
                Utf32Be => utf32(rest, u32::from_be_bytes),
                Iso2022Kr if is_shifted && byte.is_ascii_graphic() => shifted_pair(rest),
                _ if byte.is_ascii() => (Some(byte.into()), 1),
                Iso2022Kr => (None, 1),
                Johab => johab_pair(rest),
                Cp437 => (Some(CP437.decode_byte(byte)), 1),
                Cp737 => (Some(CP737.decode_byte(byte)), 1),
                Cp850 => (Some(CP850.decode_byte(byte)), 1),
                Cp852 => (Some(CP852.decode_byte(byte)), 1),
                Cp855 => (Some(CP855.decode_byte(byte)), 1),
                Cp857 => (CP857.decode_byte(byte), 1),
                Cp862 => (Some(CP862.decode_byte(byte)), 1),
            };
            match character {
                Some(character) => decoded.text.push(character),
                None => decoded.push_fault(at..at + length),
            }
            at += length;
        }
    }
}

/// The first character of some bytes, or `None` if they are invalid, and how many bytes that takes.
type Step = (Option<char>, usize);

fn utf32(bytes: &[u8], number: fn([u8; 4]) -> u32) -> Step {
    bytes.first_chunk().map_or((None, bytes.len()), |&unit| (char::from_u32(number(unit)), 4))
}

/// Follows a control of ISO-2022-KR, and gives its length if it stands for no character. Each line starts in ASCII.
fn shift(bytes: &[u8], is_shifted: &mut bool) -> Option<usize> {
    const SHIFT_OUT: u8 = 0x0E;
    const SHIFT_IN: u8 = 0x0F;
    match bytes {
        [0x1B, b'$', b')', b'C', ..] => Some(4),
        [control @ (SHIFT_OUT | SHIFT_IN), ..] => {
            *is_shifted = *control == SHIFT_OUT;
            Some(1)
        }
        [b'\n' | b'\r', ..] => {
            *is_shifted = false;
            None
        }
        _ => None,
    }
}

fn shifted_pair(bytes: &[u8]) -> Step {
    match *bytes {
        [row, cell, ..] if cell.is_ascii_graphic() => (ks_x_1001(row, cell), 2),
        _ => (None, 1),
    }
}

/// A character of the Korean standard, whose rows and cells both run from 0x21 to 0x7E.
fn ks_x_1001(row: u8, cell: u8) -> Option<char> {
    EUC_KR.decode_without_bom_handling_and_without_replacement(&[row | 0x80, cell | 0x80])?.chars().next()
}

fn johab_pair(bytes: &[u8]) -> Step {
    let [lead, trail, ..] = *bytes else { return (None, 1) };
    match johab::decode(lead, trail) {
        // An ASCII byte after a stray lead is a character of its own.
        None if trail.is_ascii() => (None, 1),
        character => (character, 2),
    }
}
