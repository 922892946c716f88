//! Cuts a stream into blocks of whole lines, in memory that only the longest line can make grow.

use std::io::{self, BufRead, BufReader, Read};
use std::ops::Range;

use crate::{MAX_INPUT, scan};

const BLOCK_SIZE: usize = 128 << 10;
const BOM: &[u8] = "\u{FEFF}".as_bytes();

pub struct Blocks<R> {
    source: BufReader<R>,
    lines_read: usize,
    /// A terminal would wait for more input if it were asked again after the end.
    ended: bool,
}

impl<R: Read> Blocks<R> {
    pub fn new(source: R) -> Self {
        Self { source: BufReader::with_capacity(BLOCK_SIZE, source), lines_read: 0, ended: false }
    }

    /// Fills `block` with the next line and all whole ones that have arrived with it, and tells how
    /// many lines came before. Of a line past the limit it holds just enough to show that it is.
    pub fn read(&mut self, block: &mut Vec<u8>) -> io::Result<Option<usize>> {
        if self.ended {
            return Ok(None);
        }
        let enough = MAX_INPUT + BOM.len() + "\r\n".len();
        block.clear();
        let length = self.source.by_ref().take(enough as u64).read_until(b'\n', block)?;
        if length == enough && !block.ends_with(b"\n") {
            self.source.skip_until(b'\n')?;
            block.push(b'\n');
        }
        self.ended = !block.ends_with(b"\n");
        let arrived = self.source.buffer();
        let whole = memchr::memrchr(b'\n', arrived).map_or(0, |at| at + 1);
        block.extend_from_slice(&arrived[..whole]);
        self.source.consume(whole);

        let before = self.lines_read;
        if before == 0 && block.starts_with(BOM) {
            block.drain(..BOM.len());
        }
        // Only in an input without any LF does a lone CR end a line, as it did on old Macs.
        if before == 0 && self.ended {
            block.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
        }
        self.lines_read += scan::count(b'\n', block);
        Ok((!block.is_empty()).then_some(before))
    }
}

/// Cuts a block into runs of whole lines, each of at most `size` bytes or else of one line.
pub fn runs(mut block: &str, size: usize) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let bytes = Some(block.as_bytes()).filter(|bytes| !bytes.is_empty())?;
        let last_end = memchr::memrchr(b'\n', &bytes[..size.min(bytes.len())]).or_else(|| memchr::memchr(b'\n', bytes));
        let run;
        (run, block) = block.split_at(last_end.map_or(bytes.len(), |at| at + 1));
        Some(run)
    })
}

/// Where each line of a block is, without its LF or CRLF.
pub fn spans(block: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let unended = (!block.ends_with(b"\n")).then_some(block.len());
    let mut next = 0;
    memchr::memchr_iter(b'\n', block).chain(unended).map(move |end| {
        let start = std::mem::replace(&mut next, end + 1);
        start..end - usize::from(block[start..end].ends_with(b"\r"))
    })
}
