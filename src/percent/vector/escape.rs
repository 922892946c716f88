use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};
use percent_encoding::{AsciiSet, percent_encode};

use super::{BATCH, blocks};
use crate::percent::mode::{Hex, Space};
use crate::text::scan::{ByteSet, LANES, constant, high_nibbles};

/// Shuffles that lay out the output for eight bytes, indexed by a mask of the ones that are escaped.
///
/// What is shuffled has two lanes for each byte: its two hex digits if it is escaped, or else the byte
/// and a lane that is dropped. The output is up to 24 bytes long, so it takes two shuffles. The place of
/// each `%` keeps the index `u8::MAX`, which is out of range and so gives a zero.
static SPREAD: [[[u8; LANES]; 2]; 256] = {
    let mut table = [[[u8::MAX; LANES]; 2]; 256];
    let mut escaped = 0;
    while escaped < 256 {
        let lanes = table[escaped].as_flattened_mut();
        let mut byte = 0;
        let mut end = 0;
        while byte < 8 {
            if escaped >> byte & 1 == 1 {
                lanes[end + 1] = 2 * byte;
                lanes[end + 2] = 2 * byte + 1;
                end += 3;
            } else {
                lanes[end] = 2 * byte;
                end += 1;
            }
            byte += 1;
        }
        escaped += 1;
    }
    table
};

#[derive(Clone, Copy)]
pub struct Escaper {
    /// What is not escaped, all of it ASCII.
    bare: ByteSet,
    space: Space,
    digits: [u8; LANES],
}

impl Escaper {
    pub(in crate::percent) fn new(set: &'static AsciiSet, space: Space, hex: Hex) -> Self {
        let is_bare = |&byte: &u8| match (byte, space) {
            (b' ', Space::Plus) => true,
            _ => percent_encode(&[byte], set).next().is_some_and(|written| written.len() == 1),
        };
        Self {
            bare: ByteSet::EMPTY.with(&(0..0x80).filter(is_bare).collect::<Vec<_>>()),
            space,
            digits: if hex == Hex::Upper { *b"0123456789ABCDEF" } else { *b"0123456789abcdef" },
        }
    }

    pub fn sparing_line_ends(self) -> Self {
        Self { bare: self.bare.with(b"\r\n"), ..self }
    }

    /// For each byte: `if bare.contains(byte) { output.push(byte) } else { write!(output, "%{byte:02X}") }`.
    pub fn escape(&self, bytes: &[u8], output: &mut String) {
        output.reserve(3 * bytes.len());
        dispatch!(Level::new(), simd => self.escape_blocks(simd, bytes, output));
    }

    #[inline(always)]
    fn escape_blocks<S: Simd>(&self, simd: S, bytes: &[u8], output: &mut String) {
        let nibble = constant(simd, 15);
        let percent = constant(simd, b'%');
        let bare = self.bare.matcher(simd);
        // Everything is XORed with `%` before the shuffle in `spread`, and again after it. That restores the
        // text, and turns the zeros that the shuffle leaves into `%`.
        let digits = u8x16::load_array(simd, self.digits) ^ percent;
        let (whole, last, padding) = blocks(bytes);
        let mut buffer = [0; BATCH + 4 * LANES];
        let mut end = 0;
        for part in [whole, &last] {
            for block in part {
                if end >= BATCH {
                    flush(&buffer[..end], output);
                    end = 0;
                }
                let mut block = u8x16::load_array_ref(simd, block);
                let high = high_nibbles(block, nibble);
                let low = block & nibble;
                let is_escaped = bare.misses(high, low);
                if self.space == Space::Plus {
                    block = block.simd_eq(b' ').select(u8x16::splat(simd, b'+'), block);
                }
                let first = is_escaped.select(digits.swizzle_dyn(high), block ^ percent);
                let (front, back) = first.interleave(digits.swizzle_dyn(low));
                let [front_escapes, back_escapes] = (is_escaped.to_bitmask() as u16).to_le_bytes();
                let front = spread(front, front_escapes, percent);
                let back = spread(back, back_escapes, percent);
                // Each half gives its eight bytes, and two more for each escape.
                let middle = end + 8 + 2 * front_escapes.count_ones() as usize;
                store(&mut buffer[end..], front);
                store(&mut buffer[middle..], back);
                end = middle + 8 + 2 * back_escapes.count_ones() as usize;
            }
        }
        // The zeros that pad the last block were written too, bare or as `%00`, and are cut off again.
        let written_padding = padding * if self.bare.contains(0) { 1 } else { 3 };
        flush(&buffer[..end - written_padding], output);
    }
}

#[cold]
#[inline(never)]
fn flush(ascii: &[u8], output: &mut String) {
    output.push_str(simdutf8::basic::from_utf8(ascii).expect("every other byte is escaped"));
}

#[inline(always)]
fn spread<S: Simd>(pairs: u8x16<S>, escaped: u8, percent: u8x16<S>) -> [u8x16<S>; 2] {
    let [first, second] = &SPREAD[usize::from(escaped)];
    let first = pairs.swizzle_dyn_precise(u8x16::load_array_ref(pairs.simd, first));
    let second = pairs.swizzle_dyn_precise(u8x16::load_array_ref(pairs.simd, second));
    [first ^ percent, second ^ percent]
}

#[inline(always)]
fn store<S: Simd>(buffer: &mut [u8], [first, second]: [u8x16<S>; 2]) {
    first.store_slice(&mut buffer[..LANES]);
    second.store_slice(&mut buffer[LANES..2 * LANES]);
}
