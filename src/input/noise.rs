//! Tells binary data from text, also where it follows text.

use super::head::{SIZE, is_utf8};
use crate::text::Span;
use crate::text::scan::ByteSet;

/// The controls that plain text has no use for, apart from NUL.
pub const CONTROLS: ByteSet = ByteSet::EMPTY.with_range(0x01, 0x08).with_range(0x0E, 0x1F);

/// Those of them that make a line worth a closer look. Colours use ESC.
const ALARMING: ByteSet = ByteSet::EMPTY.with_range(0x01, 0x08).with_range(0x0E, 0x1A).with_range(0x1C, 0x1F);

/// Text may use a few controls heavily, as separators or colours, but compressed data uses them all.
pub fn is_noise(bytes: &[u8]) -> bool {
    const LEAST_KINDS: u32 = 16;
    /// One byte in this many is a control. In random bytes it is one in ten.
    const LEAST_SHARE: usize = 32;

    // An odd step does not keep to one byte of wide units.
    let sample = bytes.iter().step_by((bytes.len() / SIZE) | 1);
    let size = sample.len();
    let mut count = 0;
    let mut kinds = 0_u32;
    for &byte in sample.filter(|&&byte| CONTROLS.contains(byte)) {
        count += 1;
        kinds |= 1 << byte;
    }
    kinds.count_ones() >= LEAST_KINDS && count * LEAST_SHARE >= size && !is_utf8(bytes)
}

/// How many bytes after these lines it takes to tell whether the last of them are noise.
pub fn wants_ahead(lines: &[u8]) -> usize {
    let tail = lines.len().saturating_sub(SIZE);
    let last_lines = &lines[memchr::memrchr2(b'\n', b'\r', &lines[..tail]).unwrap_or(0)..];
    if ALARMING.find(last_lines).is_some() { SIZE } else { 0 }
}

/// What was last found out about a stretch of the input.
#[derive(Clone, Copy, Default)]
pub struct Noise {
    /// Where the stretch ends, counted from the start of the current lines.
    end: usize,
    is_noise: bool,
}

impl Noise {
    /// Whether a line of `bytes` is part of some noise. Lines are to be asked about in their order.
    pub fn covers(&mut self, bytes: &[u8], span: Span) -> bool {
        let line = &bytes[span.clone()];
        if CONTROLS.find(line).is_none() || is_utf8(line) {
            return false;
        }
        if span.start >= self.end {
            if ALARMING.find(line).is_none() {
                return false;
            }
            self.end = span.end.max(span.start + SIZE);
            self.is_noise = is_noise(&bytes[span.start..self.end.min(bytes.len())]);
        }
        if self.is_noise {
            self.end = span.end + SIZE;
        }
        self.is_noise
    }

    /// Moves on to the lines that start after so many bytes.
    pub fn pass(&mut self, length: usize) {
        self.end = self.end.saturating_sub(length);
    }
}
