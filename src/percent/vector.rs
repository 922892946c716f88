//! The two hot loops, sixteen bytes at a time. The tests hold them to the percent-encoding crate.
//!
//! Both write to a buffer on the stack, where a store may overshoot, and move what is finished from
//! there to the output string, which needs no `unsafe`.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x16, u8x16};
use percent_encoding::{AsciiSet, percent_encode};

use super::Plus;
use super::mode::{Hex, Space};
use crate::scan::{ByteSet, LANES};

/// How much is gathered in the buffer before it moves to the output.
const BATCH: usize = 768;

/// The first `N` bytes, padded with zeros.
#[inline(always)]
fn padded<const N: usize>(bytes: &[u8]) -> [u8; N] {
    bytes.first_chunk().copied().unwrap_or_else(|| {
        let mut block = [0; N];
        block[..bytes.len()].copy_from_slice(bytes);
        block
    })
}

/// For each choice of which of four bytes are escaped: the shuffle that turns their four
/// `[byte or %, high digit, low digit, unused]` into the output, and the length of that.
static SQUEEZE: [([u8; LANES], usize); 16] = {
    let mut table = [([0; LANES], 0); 16];
    let mut index = 0;
    while index < 16 * LANES {
        let (escaped, lane) = (index / LANES, index % LANES);
        let width = if escaped >> (lane / 4) & 1 == 1 { 3 } else { 1 };
        if lane % 4 < width {
            let (shuffle, length) = &mut table[escaped];
            shuffle[*length] = lane as u8;
            *length += 1;
        }
        index += 1;
    }
    table
};

pub(super) struct Escaper {
    escaped: ByteSet,
    /// What a space becomes if it is not escaped.
    space: u8,
    digits: [u8; LANES],
}

impl Escaper {
    pub fn new(set: &'static AsciiSet, space: Space, hex: Hex) -> Self {
        let is_escaped = |&byte: &u8| match (byte, space) {
            (b' ', Space::Plus) => false,
            _ => percent_encode(&[byte], set).next().is_some_and(|written| written.len() > 1),
        };
        Self {
            escaped: (0..0x80).filter(is_escaped).fold(ByteSet::NON_ASCII, |set, byte| set.with(&[byte])),
            space: if space == Space::Plus { b'+' } else { b' ' },
            digits: if hex == Hex::Upper { *b"0123456789ABCDEF" } else { *b"0123456789abcdef" },
        }
    }

    /// For each byte: `if escaped.contains(byte) { write!(output, "%{byte:02X}") } else { output.push(byte) }`.
    pub fn escape(&self, bytes: &[u8], output: &mut String) {
        output.reserve(3 * bytes.len());
        dispatch!(Level::new(), simd => self.escape_blocks(simd, bytes, output));
    }

    #[inline(always)]
    fn escape_blocks<S: Simd>(&self, simd: S, mut bytes: &[u8], output: &mut String) {
        let digits = u8x16::load_array(simd, self.digits);
        let mut buffer = [0; BATCH + 4 * LANES];
        while !bytes.is_empty() {
            let mut end = 0;
            while end < BATCH && !bytes.is_empty() {
                let taken = bytes.len().min(LANES);
                let block = u8x16::load_array(simd, padded(bytes));
                bytes = &bytes[taken..];

                let is_escaped = self.escaped.matches(simd, block);
                let mut escaped = is_escaped.to_bitmask() as usize & ((1 << taken) - 1);
                let kept = block.simd_eq(b' ').select(u8x16::splat(simd, self.space), block);
                if escaped == 0 {
                    kept.store_slice(&mut buffer[end..end + LANES]);
                    end += taken;
                    continue;
                }
                let first = is_escaped.select(u8x16::splat(simd, b'%'), kept);
                let (high, low) = (digits.swizzle_dyn(block >> 4), digits.swizzle_dyn(block & 15));
                let (even, odd) = (first.interleave(low), high.interleave(high));
                let (front, back) = (even.0.interleave(odd.0), even.1.interleave(odd.1));
                for quarter in [front.0, front.1, back.0, back.1] {
                    let (shuffle, length) = &SQUEEZE[escaped & 15];
                    quarter
                        .swizzle_dyn(u8x16::load_array_ref(simd, shuffle))
                        .store_slice(&mut buffer[end..end + LANES]);
                    end += length;
                    escaped >>= 4;
                }
                end -= LANES - taken;
            }
            output.push_str(simdutf8::basic::from_utf8(&buffer[..end]).expect("every other byte is escaped"));
        }
    }
}

/// For each choice among eight lanes, the shuffle that moves the chosen ones to the front.
static GATHER: [[u8; LANES]; 256] = {
    let mut table = [[0; LANES]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (chosen, lane) = (index / 8, index % 8);
        table[chosen][(chosen & ((1 << lane) - 1)).count_ones() as usize] = lane as u8;
        index += 1;
    }
    table
};

/// Appends `percent_decode_str(text).decode_utf8()` if every `%` starts an escape and the bytes are
/// UTF-8. Otherwise returns false and leaves `output` as it was.
pub(super) fn unescape_utf8(text: &str, plus: Plus, output: &mut String) -> bool {
    let start = output.len();
    output.reserve(text.len());
    let sound = dispatch!(Level::new(), simd => unescape_blocks(simd, text.as_bytes(), plus.byte(), output));
    if !sound {
        output.truncate(start);
    }
    sound
}

#[inline(always)]
fn unescape_blocks<S: Simd>(simd: S, mut bytes: &[u8], plus: u8, output: &mut String) -> bool {
    let mut buffer = [0; BATCH + 2 * LANES];
    // `digits` has a bit for each lane that holds a hex digit of an escape; it spills into the next block.
    let (mut end, mut digits) = (0, 0);
    while !bytes.is_empty() {
        while end < BATCH && !bytes.is_empty() {
            let taken = bytes.len().min(LANES);
            let tail;
            let window: &[u8; LANES + 2] = if let Some(window) = bytes.first_chunk() {
                window
            } else {
                tail = padded(bytes);
                &tail
            };
            bytes = &bytes[taken..];

            let block = u8x16::from_slice(simd, &window[..LANES]);
            let kept = block.simd_eq(b'+').select(u8x16::splat(simd, plus), block);
            let is_percent = block.simd_eq(b'%');
            let percents = is_percent.to_bitmask();
            digits = digits >> LANES | percents << 1 | percents << 2;
            if digits == 0 {
                kept.store_slice(&mut buffer[end..end + LANES]);
                end += taken;
                continue;
            }
            let (high, is_high) = hex_value(u8x16::from_slice(simd, &window[1..=LANES]));
            let (low, is_low) = hex_value(u8x16::from_slice(simd, &window[2..]));
            if (is_percent & !(is_high & is_low)).any_true() {
                return false;
            }
            let stays = !digits & ((1 << taken) - 1);
            let decoded = is_percent.select(high << 4 | low, kept);
            for (half, first_lane) in [(stays as u8, 0), ((stays >> 8) as u8, 8)] {
                let shuffle = u8x16::load_array_ref(simd, &GATHER[usize::from(half)]) + first_lane;
                decoded.swizzle_dyn(shuffle).store_slice(&mut buffer[end..end + LANES]);
                end += half.count_ones() as usize;
            }
        }
        // The last character may be incomplete, so it waits for the next batch.
        let is_start = |&index: &usize| buffer[index] & 0xC0 != 0x80;
        let whole = if bytes.is_empty() { end } else { (end - 4..end).rfind(is_start).unwrap_or(end) };
        let Ok(text) = simdutf8::basic::from_utf8(&buffer[..whole]) else { return false };
        output.push_str(text);
        buffer.copy_within(whole..end, 0);
        end -= whole;
    }
    true
}

/// Each lane's value as a hex digit, and whether it is one.
#[inline(always)]
fn hex_value<S: Simd>(block: u8x16<S>) -> (u8x16<S>, mask8x16<S>) {
    let (digit, letter) = (block - b'0', (block | 0x20) - b'a');
    let is_digit = digit.simd_le(9);
    (is_digit.select(digit, letter + 10), is_digit | letter.simd_le(5))
}
