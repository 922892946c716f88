//! Finds the next interesting byte sixteen at a time, so that ordinary text is skipped quickly.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x16, u8x16, u16x8};

/// Bytes in a vector.
pub const LANES: usize = 16;

/// A set of byte values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByteSet {
    /// Byte `0xHL` is a member if `high[H]` and `low[L]` share a bit, which takes two shuffles to test.
    ///
    /// Think of the bytes as a table with a row for each `H` and a column for each `L`. Rows with the
    /// same members are of one kind, and each kind gets a bit: `high[H]` is the bit of row `H`, and
    /// `low[L]` has the bits of the kinds that include column `L`. So a set can have eight kinds at most.
    high: [u8; LANES],
    low: [u8; LANES],
}

impl ByteSet {
    pub const EMPTY: Self = Self { high: [0; LANES], low: [0; LANES] };
    pub const NON_ASCII: Self = Self::EMPTY.with_range(0x80, 0xFF);

    pub const fn with(self, bytes: &[u8]) -> Self {
        let mut rows = self.rows();
        let mut index = 0;
        while index < bytes.len() {
            rows[bytes[index] as usize >> 4] |= 1 << (bytes[index] & 15);
            index += 1;
        }
        Self::of_rows(rows)
    }

    /// Adds `first..=last`.
    pub const fn with_range(self, first: u8, last: u8) -> Self {
        let mut rows = self.rows();
        let mut byte = first as usize;
        while byte <= last as usize {
            rows[byte >> 4] |= 1 << (byte & 15);
            byte += 1;
        }
        Self::of_rows(rows)
    }

    /// The set as a plain table: bit `L` of `rows[H]` is set if `0xHL` is a member.
    const fn rows(&self) -> [u16; LANES] {
        let mut rows = [0; LANES];
        let mut byte = 0;
        while byte < 256 {
            rows[byte >> 4] |= (self.contains(byte as u8) as u16) << (byte & 15);
            byte += 1;
        }
        rows
    }

    const fn of_rows(rows: [u16; LANES]) -> Self {
        let mut set = Self::EMPTY;
        // The different rows seen so far; 0 is a free place.
        let mut kinds = [0; 8];
        let mut byte = 0;
        while byte < 256 {
            let row = rows[byte >> 4];
            if row >> (byte & 15) & 1 == 1 {
                let mut kind = 0;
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

    /// The first answer that `visit` gives for the place of a byte in this set. Where members and other
    /// bytes keep alternating, this is quicker than a loop that has to branch on each byte.
    #[inline]
    pub fn find_map<T>(&self, bytes: &[u8], mut visit: impl FnMut(usize) -> Option<T>) -> Option<T> {
        const GROUP: usize = u64::BITS as usize;
        dispatch!(Level::new(), simd => {
            let matcher = self.matcher(simd);
            let nibble = constant(simd, 15);
            let (groups, rest) = bytes.as_chunks::<GROUP>();
            let mut last = [0; GROUP];
            last[..rest.len()].copy_from_slice(rest);
            for (index, group) in groups.iter().chain([&last]).enumerate() {
                let mut missed = 0;
                for (index, block) in group.as_chunks().0.iter().enumerate() {
                    let block = u8x16::load_array_ref(simd, block);
                    missed |= matcher.misses(high_nibbles(block, nibble), block & nibble).to_bitmask() << (LANES * index);
                }
                let mut members = if index < groups.len() { !missed } else { !missed & ((1 << rest.len()) - 1) };
                while members != 0 {
                    if let found @ Some(_) = visit(GROUP * index + members.trailing_zeros() as usize) {
                        return found;
                    }
                    members &= members - 1;
                }
            }
            None
        })
    }

    #[inline(always)]
    pub fn matcher<S: Simd>(&self, simd: S) -> Matcher<S> {
        let load = |lanes| u8x16::load_array_ref(simd, opaque(lanes));
        Matcher { high: load(&self.high), low: load(&self.low) }
    }
}

/// The same as `bytes.iter().filter(|&&byte| byte == needle).count()`. Over a few lines, `memchr`
/// spends most of its time on the bytes that fill no vector.
pub fn count(needle: u8, bytes: &[u8]) -> usize {
    let Some(last) = bytes.last_chunk() else { return bytes.iter().filter(|&&byte| byte == needle).count() };
    dispatch!(Level::new(), simd => {
        let needle = constant(simd, needle);
        let (blocks, rest) = bytes.as_chunks();
        // The last sixteen bytes overlap the whole blocks. The shift drops the lanes that those will count.
        let last_matches = u8x16::load_array_ref(simd, last).simd_eq(needle).to_bitmask();
        let mut count = (last_matches >> (LANES - rest.len())).count_ones() as usize;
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

/// Hides from the optimizer that a value is a constant. V8 would otherwise build the vector anew in
/// each turn of a loop.
#[inline(always)]
fn opaque<T>(value: T) -> T {
    if cfg!(target_arch = "wasm32") { std::hint::black_box(value) } else { value }
}

/// `byte` in every lane, to set up before a loop.
#[inline(always)]
pub fn constant<S: Simd>(simd: S, byte: u8) -> u8x16<S> {
    u8x16::splat(simd, opaque(byte))
}

/// `block >> 4` in each lane. Processors can only shift pairs of bytes, so `fifteen`, which has 15 in
/// every lane, masks off the bits that come in from the neighbour.
#[inline(always)]
pub fn high_nibbles<S: Simd>(block: u8x16<S>, fifteen: u8x16<S>) -> u8x16<S> {
    (block.bitcast::<u16x8<S>>() >> 4).bitcast::<u8x16<S>>() & fifteen
}

/// Where the first run of `N` bytes starts whose first byte is in `sets[0]`, its second in `sets[1]`, and so on.
#[inline(always)]
fn find_run<S: Simd, const N: usize>(simd: S, sets: [&ByteSet; N], bytes: &[u8]) -> Option<usize> {
    let Some(last) = bytes.len().checked_sub(LANES + N - 1) else {
        return bytes.windows(N).position(|run| run.iter().zip(sets).all(|(&byte, set)| set.contains(byte)));
    };
    let sets = sets.map(|set| set.matcher(simd));
    let nibble = constant(simd, 15);
    let mut start = 0;
    while start < last {
        if let Some(lane) = find_in_block(&sets, nibble, &bytes[start..]) {
            return Some(start + lane);
        }
        start += LANES;
    }
    // The last block overlaps the one before it, which saves a scalar tail.
    let lane = find_in_block(&sets, nibble, &bytes[last..])?;
    Some(last + lane)
}

#[inline(always)]
fn find_in_block<S: Simd, const N: usize>(sets: &[Matcher<S>; N], nibble: u8x16<S>, bytes: &[u8]) -> Option<usize> {
    // A bit for each lane where no run starts.
    let mut missed = 0;
    for shift in 0..N {
        let block = u8x16::from_slice(nibble.simd, &bytes[shift..shift + LANES]);
        missed |= sets[shift].misses(high_nibbles(block, nibble), block & nibble).to_bitmask() as u16;
    }
    (missed != u16::MAX).then(|| missed.trailing_ones() as usize)
}
