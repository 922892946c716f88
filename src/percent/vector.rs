//! The two hot loops, sixteen bytes at a time. The tests hold them to the percent-encoding crate.
//!
//! Both write to a buffer on the stack, where a store may overshoot, and move what is finished from
//! there to the output string, which needs no `unsafe`. Each turn does its loads before its stores,
//! because a load may have to wait until the address of every earlier store is known.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u16x8};
use percent_encoding::{AsciiSet, percent_encode};

use super::Plus;
use super::mode::{Hex, Space};
use crate::scan::{ByteSet, LANES, constant, high_nibbles};

/// How much is gathered in the buffer before it moves to the output.
const BATCH: usize = 1024;

/// The first `N` bytes, padded with zeros.
#[inline(always)]
fn padded<const N: usize>(bytes: &[u8]) -> [u8; N] {
    bytes.first_chunk().copied().unwrap_or_else(|| {
        let mut block = [0; N];
        block[..bytes.len()].copy_from_slice(bytes);
        block
    })
}

/// Which lanes to move to the front, and how many they are.
type Shuffle = ([u8; LANES], usize);

/// A block's first lanes, and how many they are.
type Packed<S> = (u8x16<S>, usize);

#[inline(always)]
fn pack<S: Simd>(block: u8x16<S>, (lanes, count): &Shuffle) -> Packed<S> {
    // The mask changes no count. It shows the compiler that the stores stay in bounds.
    (block.swizzle_dyn(u8x16::load_array_ref(block.simd, lanes)), count & 15)
}

#[inline(always)]
fn append<S: Simd>(buffer: &mut [u8], end: usize, (block, count): Packed<S>) -> usize {
    block.store_slice(&mut buffer[end..end + LANES]);
    end + count
}

/// For each choice of which of four bytes are escaped: the shuffle that turns their four
/// `[byte or %, high digit, low digit, unused]` into the output.
static SQUEEZE: [Shuffle; 16] = {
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
        let (set, digits) = (self.escaped.matcher(simd), u8x16::load_array(simd, self.digits));
        let [nibble, percent, space, bare_space] = [15, b'%', b' ', self.space].map(|byte| constant(simd, byte));
        let mut buffer = [0; BATCH + 4 * LANES];
        let mut next = u8x16::load_array(simd, padded(bytes));
        while !bytes.is_empty() {
            let mut end = 0;
            while end < BATCH && !bytes.is_empty() {
                let taken = bytes.len().min(LANES);
                let block = next;
                bytes = &bytes[taken..];

                let (high, low) = (high_nibbles(block, nibble), block & nibble);
                let is_escaped = set.matches(block, high, low);
                let escaped = is_escaped.to_bitmask() as usize & ((1 << taken) - 1);
                let kept = block.simd_eq(space).select(bare_space, block);
                let (high, low) = (digits.swizzle_dyn(high), digits.swizzle_dyn(low));
                let (even, odd) = (is_escaped.select(percent, kept).interleave(low), high.interleave(block));
                let (front, back) = (even.0.interleave(odd.0), even.1.interleave(odd.1));
                let first = pack(front.0, &SQUEEZE[escaped & 15]);
                let second = pack(front.1, &SQUEEZE[escaped >> 4 & 15]);
                let third = pack(back.0, &SQUEEZE[escaped >> 8 & 15]);
                let fourth = pack(back.1, &SQUEEZE[escaped >> 12 & 15]);
                next = u8x16::load_array(simd, padded(bytes));
                end = append(&mut buffer, end, first);
                end = append(&mut buffer, end, second);
                end = append(&mut buffer, end, third);
                end = append(&mut buffer, end, fourth);
                end -= LANES - taken;
            }
            output.push_str(simdutf8::basic::from_utf8(&buffer[..end]).expect("every other byte is escaped"));
        }
    }
}

/// For each half of a block, and each choice among its eight lanes: the shuffle that gathers them.
static GATHER: [[Shuffle; 256]; 2] = {
    let mut table = [[([0; LANES], 0); 256]; 2];
    let mut index = 0;
    while index < 256 * LANES {
        let (chosen, lane) = (index / LANES, index % LANES);
        if chosen >> (lane % 8) & 1 == 1 {
            let (lanes, count) = &mut table[lane / 8][chosen];
            lanes[*count] = lane as u8;
            *count += 1;
        }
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
    let hex = HexDigits::new(simd);
    let [percent, plus_sign, plus] = [b'%', b'+', plus].map(|byte| constant(simd, byte));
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
            let kept = block.simd_eq(plus_sign).select(plus, block);
            let is_percent = block.simd_eq(percent);
            let percents = is_percent.to_bitmask();
            digits = digits >> LANES | percents << 1 | percents << 2;
            if digits == 0 {
                kept.store_slice(&mut buffer[end..end + LANES]);
                end += taken;
                continue;
            }
            let high = hex.values(u8x16::from_slice(simd, &window[1..=LANES]));
            let low = hex.values(u8x16::from_slice(simd, &window[2..]));
            if percents & !high.max(low).simd_le(hex.fifteen).to_bitmask() != 0 {
                return false;
            }
            let stays = (!digits & ((1 << taken) - 1)) as usize;
            // A shift of pairs of bytes, in which nothing crosses over as the top bits are zero.
            let high: u8x16<S> = (high.min(hex.fifteen).bitcast::<u16x8<S>>() << 4).bitcast();
            let decoded = is_percent.select(high | low, kept);
            let (first, second) = (pack(decoded, &GATHER[0][stays & 255]), pack(decoded, &GATHER[1][stays >> 8 & 255]));
            end = append(&mut buffer, end, first);
            end = append(&mut buffer, end, second);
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

struct HexDigits<S: Simd> {
    zero: u8x16<S>,
    nine: u8x16<S>,
    lower_case: u8x16<S>,
    a: u8x16<S>,
    ten: u8x16<S>,
    fifteen: u8x16<S>,
}

impl<S: Simd> HexDigits<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let [zero, nine, lower_case, a, ten, fifteen] = [b'0', 9, 0x20, b'a', 10, 15].map(|byte| constant(simd, byte));
        Self { zero, nine, lower_case, a, ten, fifteen }
    }

    /// Each lane's value as a hex digit, or more than 15 if it is none.
    #[inline(always)]
    fn values(&self, block: u8x16<S>) -> u8x16<S> {
        let (digit, letter) = (block - self.zero, (block | self.lower_case) - self.a);
        digit.simd_le(self.nine).select(digit, letter.saturating_add(self.ten))
    }
}
