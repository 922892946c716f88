//! What the first bytes of an input tell: that it is UTF-16, or that it is no text at all.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::charset::Charset;
use crate::charset::model::Bits;
use crate::run::{Missing, Tables};
use crate::text::scan::ByteSet;

/// So many bytes are looked at.
pub const SIZE: usize = 4096;

/// The controls that plain text has no use for, apart from NUL.
const CONTROLS: ByteSet = ByteSet::EMPTY.with_range(0x01, 0x08).with_range(0x0E, 0x1F);

/// How common formats start whose first bytes may be mostly text: ZIP (also .xlsx and .hwpx), PDF,
/// PNG, JPEG, old Office and .hwp files, 7z, xz, Zstandard, ELF and SQLite.
const SIGNATURES: [&[u8]; 10] = [
    b"PK\x03\x04",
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
    head.len() >= SIZE || is_plain_line || Encoding::for_bom(head).is_some()
}

/// The kind of UTF-16 that an input is in, by its byte order mark or else by how well it reads.
pub fn utf16(head: &[u8], tables: Tables) -> Result<Option<Charset>, Missing> {
    /// Other bytes, taken two at a time, are rare ideographs and syllables that cost far more.
    const MOST_FOR_A_BYTE: Bits = 6.5;
    /// Fewer bytes that are valid UTF-8, such as `a\0b\0`, are taken as they stand.
    const LEAST_AGAINST_UTF8: usize = 8;

    if let Some((marked, _)) = Encoding::for_bom(head) {
        return Ok((marked != UTF_8).then_some(Charset(marked)));
    }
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
    Ok((reads_well && beats_utf8()?).then_some(Charset(encoding)))
}

/// Whether no charset makes text of an input that starts with these bytes.
pub fn is_binary(head: &[u8]) -> bool {
    SIGNATURES.iter().any(|signature| head.starts_with(signature)) || is_noise(head)
}

/// Text may use a few controls heavily, as separators or colours, but compressed data uses them all.
pub fn is_noise(bytes: &[u8]) -> bool {
    const LEAST_KINDS: u32 = 16;
    /// One byte in this many is a control. In random bytes it is one in ten.
    const LEAST_SHARE: usize = 32;

    // An odd step does not keep to one byte of wide units.
    let sample = bytes.iter().step_by((bytes.len() / SIZE) | 1);
    let size = sample.len();
    let mut count = 0;
    let mut kinds = 0_u32;
    for &byte in sample.filter(|&&byte| CONTROLS.contains(byte)) {
        count += 1;
        kinds |= 1 << byte;
    }
    kinds.count_ones() >= LEAST_KINDS && count * LEAST_SHARE >= size && !is_utf8(bytes)
}

/// Whether a line that stands among noise is part of it.
pub fn is_part_of_noise(line: &[u8]) -> bool {
    CONTROLS.find(line).is_some() && !is_utf8(line)
}

/// The head may end in the middle of a character.
fn is_utf8(head: &[u8]) -> bool {
    str::from_utf8(head).err().is_none_or(|error| error.error_len().is_none())
}
