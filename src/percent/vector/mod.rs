//! The two hot loops, sixteen bytes at a time. The tests hold them to the percent-encoding crate.
//!
//! Both write to a buffer on the stack, where a store may overshoot, and move what is finished from
//! there to the output string, which needs no `unsafe`. Neither branches on the text, since where
//! the next escape comes is more than a processor can predict.

mod escape;
mod unescape;

pub(super) use escape::Escaper;
pub(super) use unescape::unescape_utf8;

use crate::text::scan::LANES;

/// How much is gathered in the buffer before it moves to the output.
const BATCH: usize = 1024;

/// Splits a text into its whole blocks, one last block with the rest, and the number of zeros that pad
/// that one. There is always at least one zero.
#[inline(always)]
fn blocks(bytes: &[u8]) -> (&[[u8; LANES]], [[u8; LANES]; 1], usize) {
    let (whole, rest) = bytes.as_chunks();
    let mut last = [0; LANES];
    last[..rest.len()].copy_from_slice(rest);
    (whole, [last], LANES - rest.len())
}
