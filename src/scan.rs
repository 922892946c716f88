//! Finds the next interesting byte sixteen at a time, so that ordinary text is skipped quickly.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i8x16, mask8x16, u8x16, u16x8};

/// Bytes in a vector.
pub(crate) const LANES: usize = 16;

/// A set of byte values.
///
/// ```
/// use urlens::scan::ByteSet;
///
/// const DIGITS: ByteSet = ByteSet::EMPTY.with_range(b'0', b'9');
/// assert_eq!(DIGITS.find(b"port 8080"), Some(5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByteSet {
    /// Byte `0xHL` is bit `H % 8` of `rows[H / 8][L]`: a layout that a vector shuffle can look up.
    rows: [[u8; LANES]; 2],
}

impl ByteSet {
    pub const EMPTY: Self = Self { rows: [[0; LANES]; 2] };
    pub const NON_ASCII: Self = Self::EMPTY.with_range(0x80, 0xFF);

    pub const fn with(mut self, bytes: &[u8]) -> Self {
        let mut index = 0;
        while index < bytes.len() {
            self = self.with_range(bytes[index], bytes[index]);
            index += 1;
        }
        self
    }

    /// Adds `first..=last`.
    pub const fn with_range(mut self, first: u8, last: u8) -> Self {
        let mut byte = first as usize;
        while byte <= last as usize {
            self.rows[byte >> 7][byte & 15] |= 1 << (byte >> 4 & 7);
            byte += 1;
        }
        self
    }

    pub const fn contains(&self, byte: u8) -> bool {
        self.rows[byte as usize >> 7][byte as usize & 15] & 1 << (byte >> 4 & 7) != 0
    }

    /// The same as `bytes.iter().position(|&byte| self.contains(byte))`.
    pub fn find(&self, bytes: &[u8]) -> Option<usize> {
        dispatch!(Level::new(), simd => find_run(simd, [self], bytes))
    }

    /// The first byte in this set that is followed by one in `next`.
    pub fn find_before(&self, next: &Self, bytes: &[u8]) -> Option<usize> {
        dispatch!(Level::new(), simd => find_run(simd, [self, next], bytes))
    }

    /// A quicker matcher for a set that holds only ASCII.
    #[inline(always)]
    pub(crate) fn ascii_matcher<S: Simd>(&self, simd: S) -> AsciiMatcher<S> {
        const BITS: [u8; LANES] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
        let load = |lanes| u8x16::load_array_ref(simd, hidden(lanes));
        AsciiMatcher { row: load(&self.rows[0]), bits: load(&BITS) }
    }

    #[inline(always)]
    fn matcher<S: Simd>(&self, simd: S) -> Matcher<S> {
        const BITS: [u8; LANES] = [1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128];
        let load = |lanes| u8x16::load_array_ref(simd, hidden(lanes));
        Matcher { ascii: load(&self.rows[0]), other: load(&self.rows[1]), bits: load(&BITS) }
    }
}

/// The same as `bytes.iter().filter(|&&byte| byte == needle).count()`. Over a few lines, `memchr`
/// spends most of its time on the bytes that fill no vector.
///
/// ```
/// assert_eq!(urlens::scan::count(b'%', b"%ED%95%9C%EA%B8%80 100%"), 7);
/// ```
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
struct Matcher<S: Simd> {
    ascii: u8x16<S>,
    other: u8x16<S>,
    bits: u8x16<S>,
}

impl<S: Simd> Matcher<S> {
    /// [`ByteSet::contains`] for each lane of a block, whose nibbles are `high` and `low`.
    #[inline(always)]
    fn matches(&self, block: u8x16<S>, high: u8x16<S>, low: u8x16<S>) -> mask8x16<S> {
        let is_other = block.bitcast::<i8x16<S>>().simd_lt(0);
        let bit = self.bits.swizzle_dyn(high);
        (is_other.select(self.other.swizzle_dyn(low), self.ascii.swizzle_dyn(low)) & bit).simd_eq(bit)
    }
}

pub(crate) struct AsciiMatcher<S: Simd> {
    row: u8x16<S>,
    bits: u8x16<S>,
}

impl<S: Simd> AsciiMatcher<S> {
    /// The lanes that are not in the set, given their nibbles.
    #[inline(always)]
    pub fn misses(&self, high: u8x16<S>, low: u8x16<S>) -> mask8x16<S> {
        (self.row.swizzle_dyn(low) & self.bits.swizzle_dyn(high)).simd_eq(0)
    }
}

/// V8 builds a vector constant anew in each turn of a loop, unless it cannot see that it is one.
#[inline(always)]
fn hidden<T>(value: T) -> T {
    if cfg!(target_arch = "wasm32") { std::hint::black_box(value) } else { value }
}

/// `byte` in every lane, to set up before a loop.
#[inline(always)]
pub(crate) fn constant<S: Simd>(simd: S, byte: u8) -> u8x16<S> {
    u8x16::splat(simd, hidden(byte))
}

/// `block >> 4`, given 15 in every lane. Processors shift pairs of bytes, not bytes.
#[inline(always)]
pub(crate) fn high_nibbles<S: Simd>(block: u8x16<S>, fifteen: u8x16<S>) -> u8x16<S> {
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
    loop {
        let (window, mut found) = (&bytes[start..start + LANES + N - 1], u64::MAX);
        for shift in 0..N {
            let block = u8x16::from_slice(simd, &window[shift..shift + LANES]);
            found &= sets[shift].matches(block, high_nibbles(block, nibble), block & nibble).to_bitmask();
        }
        if found != 0 {
            return Some(start + found.trailing_zeros() as usize);
        }
        if start == last {
            return None;
        }
        // The last block overlaps the one before it, which saves a scalar tail.
        start = last.min(start + LANES);
    }
}
