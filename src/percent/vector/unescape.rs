use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i8x16, u8x16, u16x8};

use super::{BATCH, blocks};
use crate::percent::Plus;
use crate::text::scan::{LANES, constant};

/// `GATHER[half][mask]` is the shuffle that takes the lanes chosen by `mask` from that half of a block,
/// and packs them together at the start of a vector.
static GATHER: [[[u8; LANES]; 256]; 2] = {
    let mut table = [[[0; LANES]; 256]; 2];
    let mut index = 0;
    while index < 256 * LANES {
        let chosen = index / LANES;
        let lane = index % LANES;
        if chosen >> (lane % 8) & 1 == 1 {
            let before = chosen & ((1 << (lane % 8)) - 1);
            table[lane / 8][chosen][before.count_ones() as usize] = lane as u8;
        }
        index += 1;
    }
    table
};

/// Appends `percent_decode_str(text).decode_utf8()` if every `%` starts an escape and the bytes are
/// UTF-8. Otherwise returns false and leaves `output` as it was.
pub fn unescape_utf8(text: &str, plus: Plus, output: &mut String) -> bool {
    let start = output.len();
    output.reserve(text.len());
    let sound = dispatch!(Level::new(), simd => unescape_blocks(simd, text.as_bytes(), plus, output));
    if !sound {
        output.truncate(start);
    }
    sound
}

/// Each escape is decoded in the lane of its last digit, and the lanes of its `%` and first digit are
/// dropped. So an escape that spans two blocks needs only a look back, never one ahead.
#[inline(always)]
fn unescape_blocks<S: Simd>(simd: S, bytes: &[u8], plus: Plus, output: &mut String) -> bool {
    let hex = HexDigits::new(simd);
    let percent = constant(simd, b'%');
    let nibble = constant(simd, 15);
    let (whole, last, padding) = blocks(bytes);
    let mut buffer = [0; BATCH + 2 * LANES];
    let mut previous_block = u8x16::splat(simd, 0);
    let mut previous_values = u8x16::splat(simd, 0);
    let mut end = 0;
    // Bit `n + 2` is set if lane `n` holds a `%`. Bits 0 and 1 are the last two lanes of the previous block.
    let mut percents = 0;
    // Not zero once a `%` has been followed by anything but two hex digits.
    let mut faults = 0;
    for part in [whole, &last] {
        for block in part {
            if end >= BATCH {
                let Some(left) = flush_characters(&mut buffer[..end], output) else { return false };
                if faults != 0 {
                    return false;
                }
                // `left` is never above 4. The `min` only makes that bound visible to the compiler.
                end = left.min(4);
            }
            let mut block = u8x16::load_array_ref(simd, block);
            percents = percents >> LANES | (block.simd_eq(percent).to_bitmask() as u32) << 2;
            let values = hex.values(block);
            let non_digits = values.simd_le(nibble).to_bitmask() as u32 ^ 0xFFFF;
            faults |= (percents | percents >> 1) & non_digits;

            let is_last_digit = previous_block.slide::<14>(block).simd_eq(percent);
            let first_digits = previous_values.slide::<15>(values) & nibble;
            // This shifts pairs of bytes, but nothing crosses into a neighbour, since the top four bits are zero.
            let high = (first_digits.bitcast::<u16x8<S>>() << 4).bitcast::<u8x16<S>>();
            previous_block = block;
            previous_values = values;
            if plus == Plus::Space {
                block = block.simd_eq(b'+').select(u8x16::splat(simd, b' '), block);
            }
            let decoded = is_last_digit.select(high | values, block);

            // Every lane is kept but those of a `%` and of the digit right after it.
            let [front_kept, back_kept] = (!(percents >> 2 | percents >> 1) as u16).to_le_bytes();
            let front = decoded.swizzle_dyn(u8x16::load_array_ref(simd, &GATHER[0][usize::from(front_kept)]));
            let back = decoded.swizzle_dyn(u8x16::load_array_ref(simd, &GATHER[1][usize::from(back_kept)]));
            let middle = end + front_kept.count_ones() as usize;
            front.store_slice(&mut buffer[end..end + LANES]);
            back.store_slice(&mut buffer[middle..middle + LANES]);
            end = middle + back_kept.count_ones() as usize;
        }
    }
    // An escape that the end of the text cuts off is a fault too: it runs into the padding, which is no digit.
    if faults != 0 {
        return false;
    }
    let Ok(text) = simdutf8::basic::from_utf8(&buffer[..end - padding]) else { return false };
    output.push_str(text);
    true
}

/// Moves the buffer to the output, except for its last character, which may be incomplete and goes to the
/// front of the buffer. Returns the length of that, or `None` if the bytes are not UTF-8.
#[inline(never)]
fn flush_characters(buffer: &mut [u8], output: &mut String) -> Option<usize> {
    let end = buffer.len();
    let whole = (end - 4..end).rfind(|&index| buffer[index] & 0xC0 != 0x80)?;
    output.push_str(simdutf8::basic::from_utf8(&buffer[..whole]).ok()?);
    buffer.copy_within(whole.., 0);
    Some(end - whole)
}

struct HexDigits<S: Simd> {
    zero: u8x16<S>,
    nine: u8x16<S>,
    lower_case: u8x16<S>,
    a: u8x16<S>,
    ten: u8x16<S>,
}

impl<S: Simd> HexDigits<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let [zero, nine, lower_case, a, ten] = [b'0', 9, 0x20, b'a', 10].map(|byte| constant(simd, byte));
        Self { zero, nine, lower_case, a, ten }
    }

    /// Each lane's value as a hex digit, or more than 15 if it is none.
    #[inline(always)]
    fn values(&self, block: u8x16<S>) -> u8x16<S> {
        let digit = block - self.zero;
        let letter = (block | self.lower_case) - self.a;
        // Each lane is read both as a digit and as a letter, and the smaller value wins. A digit above nine is
        // set to 255. The signed comparison misses those from 128 up, but they are large enough as they are.
        let is_past_nine = digit.bitcast::<i8x16<S>>().simd_gt(self.nine.bitcast::<i8x16<S>>());
        is_past_nine.select(u8x16::splat(block.simd, u8::MAX), digit).min(letter.saturating_add(self.ten))
    }
}
