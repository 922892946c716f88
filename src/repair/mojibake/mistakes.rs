//! The pairs of charsets that are tried.

use super::Codepage::{self, *};
use super::Mistake;

/// The charsets that most text is written in.
const COMMON: &[Codepage] = &[Utf8, Cp949, ShiftJis, Gbk, Windows1252, Windows1251, Big5, EucJp];
const RUSSIAN: &[Codepage] = &[Koi8R, Cp866];
/// Any charset ends up being read as windows-1252.
#[rustfmt::skip]
const RARE: &[Codepage] = &[
    Windows1250, Windows1254, Windows1257, Latin2, Windows1253, Windows1255, Windows1256, Windows874, Koi8R, Cp866,
    Cp850, Cp437, Cp852, Cp855, Johab, IsoCyrillic, IsoArabic, Koi8U, MacCyrillic,
];

/// Each reader with the charsets that it is tried on, commonest first.
pub(super) const READERS: [(Codepage, [&[Codepage]; 2]); 18] = [
    (Windows1252, [COMMON, RARE]),
    (Cp949, [COMMON, &[Johab]]),
    (Gbk, [COMMON, RUSSIAN]),
    (ShiftJis, [COMMON, RUSSIAN]),
    (Windows1251, [COMMON, &[Koi8R, Cp866, Cp855]]),
    (Cp437, [COMMON, RUSSIAN]),
    (Windows1250, [COMMON, &[Cp852, Latin2]]),
    (Cp850, [COMMON, &[Cp866]]),
    (Big5, [COMMON, &[]]),
    (EucJp, [COMMON, &[]]),
    (Cp866, [COMMON, &[]]),
    (Utf8, [COMMON, &[]]),
    (Koi8R, [COMMON, &[]]),
    (MacRoman, [COMMON, &[]]),
    (Windows1257, [COMMON, &[]]),
    (Latin2, [&[Utf8, Cp949, ShiftJis, Gbk, Windows1252], &[Windows1250]]),
    (Cp852, [&[Utf8], &[Windows1250]]),
    (Cp855, [&[Utf8], &[Windows1251]]),
];

/// The mistakes that turn letters into those of another language, which the pooled table finds sound.
pub(super) const QUIET: [Mistake; 4] = [
    Mistake { written: Windows1250, read: Windows1252 },
    Mistake { written: Windows1254, read: Windows1252 },
    Mistake { written: Windows1257, read: Windows1252 },
    Mistake { written: Latin2, read: Windows1252 },
];

/// Whether both charsets are for Latin letters, and have most of them in the same places.
pub(super) fn is_between_kin(Mistake { written, read }: Mistake) -> bool {
    let is_latin = |codepage| matches!(codepage, Windows1252 | Windows1250 | Windows1254 | Windows1257 | Latin2);
    written != read && is_latin(written) && is_latin(read)
}

/// Whether the mistake leaves text that could be rare words of an alphabet.
pub(super) fn passes_for_words(mistake: Mistake) -> bool {
    let is_dos = matches!(mistake.written, Cp437 | Cp850 | Cp852);
    mistake.read == Utf8 || is_dos || is_between_kin(mistake)
}

/// Whether undoing `mistake` would change `character`, or find it to be no character.
pub(in crate::repair) fn touches(Mistake { written, read }: Mistake, character: char) -> bool {
    if character.is_ascii() {
        return false;
    }
    match read.table().code(character).map(u16::to_be_bytes) {
        Some([0, byte]) if !written.is_double_byte() && written != Utf8 => {
            written.table().single(byte) != Some(character)
        }
        code => code.is_some(),
    }
}
