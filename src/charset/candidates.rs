//! The charsets that are detected, each with the cost of assuming it. The costs are not fitted,
//! from how common each is, and settle only what a short text leaves open.

use encoding_rs::*;

use super::model::Bits;
use super::unlisted::Unlisted;
use super::{Charset, Kind};

/// A place in [`CANDIDATES`].
pub(super) type Index = usize;

/// UTF-8 is a candidate for bytes that are not valid in it too, since they may be damaged.
pub(super) const UNICODE: Index = 0;
pub(super) const KOREAN: Index = 1;

/// The candidates before this place are those for escapes. Web servers never used the others much.
pub(super) const FOR_URLS: Index = 20;

pub(super) const COUNT: usize = 41;

/// `GBK` reads all of gb18030, and `ISO-8859-8` the same characters as `ISO-8859-8-I`.
pub(super) static CANDIDATES: [(Charset, Bits); COUNT] = [
    (Charset::UTF_8, 0.0),
    (Charset::EUC_KR, 0.0),
    (Charset::of(WINDOWS_1252), 1.0),
    (Charset::of(SHIFT_JIS), 3.0),
    (Charset::of(GBK), 3.0),
    (Charset::of(WINDOWS_1251), 4.0),
    (Charset::of(BIG5), 4.0),
    (Charset::of(EUC_JP), 5.0),
    (Charset::of(WINDOWS_1250), 6.0),
    (Charset::of(WINDOWS_1254), 7.0),
    (Charset::of(WINDOWS_1253), 8.0),
    (Charset::of(WINDOWS_1255), 8.0),
    (Charset::of(WINDOWS_1256), 8.0),
    (Charset::of(WINDOWS_874), 8.0),
    (Charset::of(KOI8_R), 9.0),
    (Charset::of(WINDOWS_1257), 9.0),
    (Charset::of(ISO_8859_2), 9.0),
    (Charset::of(IBM866), 10.0),
    (Charset::of(ISO_8859_7), 11.0),
    (Charset::of(ISO_8859_5), 12.0),
    (Charset::of(ISO_8859_15), 9.0),
    (unlisted(Unlisted::Cp850), 10.0),
    (Charset::of(MACINTOSH), 11.0),
    (Charset::of(KOI8_U), 12.0),
    (Charset::of(WINDOWS_1258), 12.0),
    (unlisted(Unlisted::Cp437), 12.0),
    (unlisted(Unlisted::Cp852), 12.0),
    (unlisted(Unlisted::Johab), 13.0),
    (Charset::of(ISO_8859_13), 14.0),
    (Charset::of(ISO_8859_6), 14.0),
    (Charset::of(ISO_8859_8), 16.0),
    (Charset::of(X_MAC_CYRILLIC), 14.0),
    (unlisted(Unlisted::Cp855), 15.0),
    (unlisted(Unlisted::Cp857), 15.0),
    (unlisted(Unlisted::Cp737), 15.0),
    (unlisted(Unlisted::Cp862), 15.0),
    (Charset::of(ISO_8859_4), 15.0),
    (Charset::of(ISO_8859_3), 16.0),
    (Charset::of(ISO_8859_16), 16.0),
    (Charset::of(ISO_8859_10), 18.0),
    (Charset::of(ISO_8859_14), 18.0),
];

const fn unlisted(unlisted: Unlisted) -> Charset {
    Charset(Kind::Unlisted(unlisted))
}

pub(super) fn charset(index: Index) -> Charset {
    CANDIDATES[index].0
}

pub(super) fn rarity(index: Index) -> Bits {
    CANDIDATES[index].1
}

/// The same for the names in an archive. Windows writes those in its DOS code page, which for Chinese, Japanese,
/// Korean, Thai and Vietnamese is the one that it uses for files too.
pub(super) fn rarity_of_names(index: Index) -> Bits {
    const FROM_ANOTHER_SYSTEM: Bits = 8.0;
    match charset(index).0 {
        Kind::Unlisted(Unlisted::Cp850) => 1.0,
        Kind::Unlisted(Unlisted::Cp437) => 2.0,
        Kind::Standard(encoding) if encoding == IBM866 => 3.0,
        Kind::Unlisted(Unlisted::Cp852) => 6.0,
        Kind::Unlisted(Unlisted::Cp857 | Unlisted::Cp737 | Unlisted::Cp862) => 8.0,
        Kind::Standard(encoding) if encoding.is_single_byte() && ![WINDOWS_874, WINDOWS_1258].contains(&encoding) => {
            rarity(index) + FROM_ANOTHER_SYSTEM
        }
        _ => rarity(index),
    }
}

/// Whether text in a charset is often valid UTF-8. With Latin letters it would have to be like `Ã©`.
pub(super) fn often_passes_for_utf8(index: Index) -> bool {
    let kin = charset(index).kin();
    !kin.is_single_byte() || [WINDOWS_874, IBM866, WINDOWS_1251, KOI8_R, ISO_8859_5].contains(&kin)
}
