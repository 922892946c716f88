use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i8x16, u8x16, u16x8};

use super::{BATCH, blocks};
use crate::percent::Plus;
use crate::text::scan::{LANES, constant};

/// For each half of a block, and each choice among its eight lanes: the shuffle that gathers them.
static GATHER: [[[u8; LANES]; 256]; 2] = {
    let mut table = [[[0; LANES]; 256]; 2];
    let mut index = 0;
    while index < 256 * LANES {
        let (chosen, lane) = (index / LANES, index % LANES);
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

/// An escape's byte takes the lane of its last digit, so each block looks only at the one before.
#[inline(always)]
fn unescape_blocks<S: Simd>(simd: S, bytes: &[u8], plus: Plus, output: &mut String) -> bool {
    let (hex, percent, nibble) = (HexDigits::new(simd), constant(simd, b'%'), constant(simd, 15));
    let ((whole, last, padding), mut buffer) = (blocks(bytes), [0; BATCH + 2 * LANES]);
    let (mut last_block, mut last_values) = (u8x16::splat(simd, 0), u8x16::splat(simd, 0));
    // `percents` has a bit for each `%` in this block, above two for the last lanes of the one before.
    let (mut end, mut percents, mut faults) = (0, 0, 0);
    for part in [whole, &last] {
        for block in part {
            if end >= BATCH {
                let Some(left) = flush_characters(&mut buffer[..end], output).filter(|_| faults == 0) else {
                    return false;
                };
                end = left.min(4);
            }
            let mut block = u8x16::load_array_ref(simd, block);
            percents = percents >> LANES | (block.simd_eq(percent).to_bitmask() as u32) << 2;
            let values = hex.values(block);
            let non_digits = values.simd_le(nibble).to_bitmask() as u32 ^ 0xFFFF;
            faults |= (percents | percents >> 1) & non_digits;

            let is_last_digit = last_block.slide::<14>(block).simd_eq(percent);
            // A shift of pairs of bytes, in which nothing crosses over as the top bits are zero.
            let high = ((last_values.slide::<15>(values) & nibble).bitcast::<u16x8<S>>() << 4).bitcast::<u8x16<S>>();
            (last_block, last_values) = (block, values);
            if plus == Plus::Space {
                block = block.simd_eq(b'+').select(u8x16::splat(simd, b' '), block);
            }
            let decoded = is_last_digit.select(high | values, block);

            let [in_front, in_back] = (!(percents >> 2 | percents >> 1) as u16).to_le_bytes();
            let front = decoded.swizzle_dyn(u8x16::load_array_ref(simd, &GATHER[0][usize::from(in_front)]));
            let back = decoded.swizzle_dyn(u8x16::load_array_ref(simd, &GATHER[1][usize::from(in_back)]));
            let middle = end + in_front.count_ones() as usize;
            front.store_slice(&mut buffer[end..end + LANES]);
            back.store_slice(&mut buffer[middle..middle + LANES]);
            end = middle + in_back.count_ones() as usize;
        }
    }
    // An escape that is cut off meets the padding, of which there is always some.
    faults == 0 && simdutf8::basic::from_utf8(&buffer[..end - padding]).map(|text| output.push_str(text)).is_ok()
}

/// Moves all but the last character, which may be incomplete, and tells how many bytes are left.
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
        let (digit, letter) = (block - self.zero, (block | self.lower_case) - self.a);
        // Past nine a digit becomes all ones or stays negative, and so loses to a letter.
        let is_past_nine = digit.bitcast::<i8x16<S>>().simd_gt(self.nine.bitcast::<i8x16<S>>());
        is_past_nine.select(u8x16::splat(block.simd, u8::MAX), digit).min(letter.saturating_add(self.ten))
    }
}
