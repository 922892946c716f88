//! The two hot loops, sixteen bytes at a time. The tests hold them to the percent-encoding crate.
//!
//! Both write to a buffer on the stack, where a store may overshoot, and move what is finished from
//! there to the output string, which needs no `unsafe`. Neither branches on the text, since where
//! the next escape comes is more than a processor can predict.

mod escape;
mod unescape;

pub(super) use escape::Escaper;
use fearless_simd::prelude::*;
use fearless_simd::u8x16;
pub(super) use unescape::unescape_utf8;

use crate::scan::LANES;

/// How much is gathered in the buffer before it moves to the output.
const BATCH: usize = 1024;

/// The blocks of a text, the last of which is padded with zeros and may be all padding.
struct Blocks<'a> {
    whole: std::slice::Iter<'a, [u8; LANES]>,
    last: Option<&'a [u8]>,
    /// The number of zeros in the last block, once it has been given out.
    padding: usize,
}

impl<'a> Blocks<'a> {
    #[inline(always)]
    fn new(bytes: &'a [u8]) -> Self {
        let (whole, last) = bytes.as_chunks();
        Self { whole: whole.iter(), last: Some(last), padding: 0 }
    }

    #[inline(always)]
    fn next<S: Simd>(&mut self, simd: S) -> Option<u8x16<S>> {
        if let Some(block) = self.whole.next() {
            return Some(u8x16::load_array_ref(simd, block));
        }
        let (last, mut block) = (self.last.take()?, [0; LANES]);
        block[..last.len()].copy_from_slice(last);
        self.padding = LANES - last.len();
        Some(u8x16::load_array(simd, block))
    }

    #[inline(always)]
    fn has_ended(&self) -> bool {
        self.last.is_none()
    }
}
