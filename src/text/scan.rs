//! Finds the next interesting byte sixteen at a time, so that ordinary text is skipped quickly.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x16, u8x16, u16x8};

/// Bytes in a vector.
pub const LANES: usize = 16;

/// A set of byte values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByteSet {
    /// Byte `0xHL` is a member if `high[H]` and `low[L]` share a bit, which two shuffles can tell.
    /// Each bit stands for one kind of row, so in the 16 by 16 table of bytes, rows may be of eight kinds.
    high: [u8; LANES],
    low: [u8; LANES],
}

impl ByteSet {
    pub const EMPTY: Self = Self { high: [0; LANES], low: [0; LANES] };
    pub const NON_ASCII: Self = Self::EMPTY.with_range(0x80, 0xFF);

    pub const fn with(self, bytes: &[u8]) -> Self {
        let (mut rows, mut index) = (self.rows(), 0);
        while index < bytes.len() {
            rows[bytes[index] as usize >> 4] |= 1 << (bytes[index] & 15);
            index += 1;
        }
        Self::of_rows(rows)
    }

    /// Adds `first..=last`.
    pub const fn with_range(self, first: u8, last: u8) -> Self {
        let (mut rows, mut byte) = (self.rows(), first as usize);
        while byte <= last as usize {
            rows[byte >> 4] |= 1 << (byte & 15);
            byte += 1;
        }
        Self::of_rows(rows)
    }

    const fn rows(&self) -> [u16; LANES] {
        let (mut rows, mut byte) = ([0; LANES], 0);
        while byte < 256 {
            rows[byte >> 4] |= (self.contains(byte as u8) as u16) << (byte & 15);
            byte += 1;
        }
        rows
    }

    const fn of_rows(rows: [u16; LANES]) -> Self {
        let (mut set, mut kinds, mut byte) = (Self::EMPTY, [0; 8], 0);
        while byte < 256 {
            let (row, mut kind) = (rows[byte >> 4], 0);
            if row >> (byte & 15) & 1 == 1 {
                while kinds[kind] != 0 && kinds[kind] != row {
                    kind += 1;
                    assert!(kind < 8, "the set has more than eight kinds of row");
                }
                kinds[kind] = row;
                set.high[byte >> 4] = 1 << kind;
                set.low[byte & 15] |= 1 << kind;
            }
            byte += 1;
        }
        set
    }

    pub const fn contains(&self, byte: u8) -> bool {
        self.high[byte as usize >> 4] & self.low[byte as usize & 15] != 0
    }

    /// The same as `bytes.iter().position(|&byte| self.contains(byte))`.
    pub fn find(&self, bytes: &[u8]) -> Option<usize> {
        dispatch!(Level::new(), simd => find_run(simd, [self], bytes))
    }

    /// The first byte in this set that is followed by one in `next`.
    pub fn find_before(&self, next: &Self, bytes: &[u8]) -> Option<usize> {
        dispatch!(Level::new(), simd => find_run(simd, [self, next], bytes))
    }

    #[inline(always)]
    pub fn matcher<S: Simd>(&self, simd: S) -> Matcher<S> {
        let load = |lanes| u8x16::load_array_ref(simd, hidden(lanes));
        Matcher { high: load(&self.high), low: load(&self.low) }
    }
}

/// The same as `bytes.iter().filter(|&&byte| byte == needle).count()`. Over a few lines, `memchr`
/// spends most of its time on the bytes that fill no vector.
pub fn count(needle: u8, bytes: &[u8]) -> usize {
    let Some(last) = bytes.last_chunk() else { return bytes.iter().filter(|&&byte| byte == needle).count() };
    dispatch!(Level::new(), simd => {
        let (needle, (blocks, rest)) = (constant(simd, needle), bytes.as_chunks());
        // The last block overlaps the one before it.
        let mut count = (u8x16::load_array_ref(simd, last).simd_eq(needle).to_bitmask() >> (LANES - rest.len())).count_ones() as usize;
        for block in blocks {
            count += u8x16::load_array_ref(simd, block).simd_eq(needle).to_bitmask().count_ones() as usize;
        }
        count
    })
}

/// A [`ByteSet`] in vector registers.
pub struct Matcher<S: Simd> {
    high: u8x16<S>,
    low: u8x16<S>,
}

impl<S: Simd> Matcher<S> {
    /// The lanes that are not in the set, given their nibbles.
    #[inline(always)]
    pub fn misses(&self, high: u8x16<S>, low: u8x16<S>) -> mask8x16<S> {
        (self.high.swizzle_dyn(high) & self.low.swizzle_dyn(low)).simd_eq(0)
    }
}

/// V8 builds a vector constant anew in each turn of a loop, unless it cannot see that it is one.
#[inline(always)]
fn hidden<T>(value: T) -> T {
    if cfg!(target_arch = "wasm32") { std::hint::black_box(value) } else { value }
}

/// `byte` in every lane, to set up before a loop.
#[inline(always)]
pub fn constant<S: Simd>(simd: S, byte: u8) -> u8x16<S> {
    u8x16::splat(simd, hidden(byte))
}

/// `block >> 4`, given 15 in every lane. Processors shift pairs of bytes, not bytes.
#[inline(always)]
pub fn high_nibbles<S: Simd>(block: u8x16<S>, fifteen: u8x16<S>) -> u8x16<S> {
    (block.bitcast::<u16x8<S>>() >> 4).bitcast::<u8x16<S>>() & fifteen
}

/// The first of `N` adjacent bytes that are each in their set.
#[inline(always)]
fn find_run<S: Simd, const N: usize>(simd: S, sets: [&ByteSet; N], bytes: &[u8]) -> Option<usize> {
    let Some(last) = bytes.len().checked_sub(LANES + N - 1) else {
        return bytes.windows(N).position(|run| run.iter().zip(sets).all(|(&byte, set)| set.contains(byte)));
    };
    let (sets, nibble) = (sets.map(|set| set.matcher(simd)), constant(simd, 15));
    let mut start = 0;
    while start < last {
        if let Some(lane) = find_in_block(&sets, nibble, &bytes[start..]) {
            return Some(start + lane);
        }
        start += LANES;
    }
    // The last block overlaps the one before it, which saves a scalar tail.
    Some(last + find_in_block(&sets, nibble, &bytes[last..])?)
}

#[inline(always)]
fn find_in_block<S: Simd, const N: usize>(sets: &[Matcher<S>; N], nibble: u8x16<S>, bytes: &[u8]) -> Option<usize> {
    let mut missed = 0;
    for shift in 0..N {
        let block = u8x16::from_slice(nibble.simd, &bytes[shift..shift + LANES]);
        missed |= sets[shift].misses(high_nibbles(block, nibble), block & nibble).to_bitmask() as u16;
    }
    (missed != u16::MAX).then(|| missed.trailing_ones() as usize)
}
