//! What the first bytes of an input tell: that it is UTF-16 or UTF-32, or that it is no text at all.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::noise;
use crate::charset::Charset;
use crate::charset::model::Bits;
use crate::run::{Missing, Tables};
use crate::text::scan::ByteSet;

/// So many bytes are looked at.
pub const SIZE: usize = 4096;

/// How common formats start whose first bytes may be mostly text: PDF, PNG, JPEG, old Office and
/// .hwp files, 7z, xz, Zstandard, ELF and SQLite.
const SIGNATURES: [&[u8]; 9] = [
    b"%PDF-1.",
    b"\x89PNG\r\n",
    b"\xFF\xD8\xFF\xE0",
    b"\xD0\xCF\x11\xE0",
    b"7z\xBC\xAF\x27\x1C",
    b"\xFD7zXZ\0",
    b"\x28\xB5\x2F\xFD",
    b"\x7FELF",
    b"SQLite format 3\0",
];

/// Whether these bytes tell all that more of them would. A slow pipe should get an answer to its first line.
pub fn is_enough(head: &[u8]) -> bool {
    const UNUSUAL: ByteSet = ByteSet::EMPTY.with_range(0x00, 0x08).with_range(0x0E, 0x1A).with_range(0x1C, 0x1F);
    let is_plain_line = head.contains(&b'\n') && UNUSUAL.find(head).is_none();
    // The mark of UTF-32LE starts with that of UTF-16LE.
    head.len() >= SIZE || is_plain_line || (head.len() >= 4 && mark(head).is_some())
}

/// The charset whose byte order mark an input starts with, and the length of the mark.
pub fn mark(head: &[u8]) -> Option<(Charset, usize)> {
    match head {
        [0xFF, 0xFE, 0, 0, ..] => Some((Charset::UTF_32LE, 4)),
        [0, 0, 0xFE, 0xFF, ..] => Some((Charset::UTF_32BE, 4)),
        _ => Encoding::for_bom(head).map(|(encoding, length)| (Charset::of(encoding), length)),
    }
}

/// The kind of UTF-16 or UTF-32 that an input is in, by its byte order mark or else by how well it reads.
pub fn wide_charset(head: &[u8], tables: Tables) -> Result<Option<Charset>, Missing> {
    if let Some((marked, _)) = mark(head) {
        return Ok((marked != Charset::UTF_8).then_some(marked));
    }
    utf32(head).map_or_else(|| utf16(head, tables), |charset| Ok(Some(charset)))
}

/// Few other bytes are valid UTF-32, but a table of small numbers is, and has controls all over.
fn utf32(head: &[u8]) -> Option<Charset> {
    const LEAST_BYTES: usize = 8;
    let units = &head[..head.len() - head.len() % 4];
    let is_text = |text: &str| text.chars().all(|c| c.is_whitespace() || c == '\x1B' || !c.is_control());
    let reads = |charset: &Charset| charset.decode(units).is_some_and(|text| is_text(&text));
    if units.len() < LEAST_BYTES || !units.contains(&0) {
        return None;
    }
    [Charset::UTF_32LE, Charset::UTF_32BE].into_iter().find(reads)
}

fn utf16(head: &[u8], tables: Tables) -> Result<Option<Charset>, Missing> {
    /// Other bytes, taken two at a time, are rare ideographs and syllables that cost far more.
    const MOST_FOR_A_BYTE: Bits = 6.5;
    /// Fewer bytes that are valid UTF-8, such as `a\0b\0`, are taken as they stand.
    const LEAST_AGAINST_UTF8: usize = 8;

    // In UTF-16 every space, digit and line end has a zero byte.
    if !head.contains(&0) || (is_utf8(head) && head.len() < LEAST_AGAINST_UTF8) {
        return Ok(None);
    }
    let cost = |encoding: &'static Encoding| {
        let text = encoding.decode_without_bom_handling(head).0;
        let is_possible = !text.contains('\0');
        Ok(if is_possible { tables.model()?.text_bits(&text) } else { Bits::INFINITY })
    };
    let (little, big) = (cost(UTF_16LE)?, cost(UTF_16BE)?);
    let (encoding, bits) = if little <= big { (UTF_16LE, little) } else { (UTF_16BE, big) };
    let reads_well = bits < MOST_FOR_A_BYTE * head.len() as Bits;
    // A list of names parted by NUL reads better as it stands.
    let beats_utf8 = || Ok(!is_utf8(head) || bits < tables.model()?.text_bits(&String::from_utf8_lossy(head)));
    Ok((reads_well && beats_utf8()?).then_some(Charset::of(encoding)))
}

/// A ZIP file starts with an entry, with its end if it is empty, or with the mark of a split archive.
pub fn is_zip(head: &[u8]) -> bool {
    matches!(head, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] | [b'P', b'K', 7, 8, ..])
}

/// Whether no charset makes text of an input that starts with these bytes.
pub fn is_binary(head: &[u8]) -> bool {
    SIGNATURES.iter().any(|signature| head.starts_with(signature)) || noise::is_noise(head)
}

/// The head may end in the middle of a character.
pub(super) fn is_utf8(head: &[u8]) -> bool {
    str::from_utf8(head).err().is_none_or(|error| error.error_len().is_none())
}
