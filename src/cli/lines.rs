//! Cuts a stream into blocks of whole lines, in memory that only the longest line can make grow.

use std::io::{self, Read};

use crate::MAX_INPUT;

const READ_SIZE: usize = 128 << 10;

pub enum Block<'a> {
    /// Lines with their line ends; only the stream's last line may lack one.
    Lines(&'a [u8]),
    /// A line past the limit, which is skipped.
    TooLong,
}

pub fn for_each_block(mut source: impl Read, mut visit: impl FnMut(Block) -> io::Result<()>) -> io::Result<()> {
    let mut buffer = Vec::new();
    let (mut held, mut skipping) = (0, false);
    loop {
        buffer.resize(buffer.len().max(held + READ_SIZE), 0);
        let read = match source.read(&mut buffer[held..held + READ_SIZE]) {
            Ok(0) if held == 0 => return Ok(()),
            Ok(0) => return visit(Block::Lines(&buffer[..held])),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            read => read?,
        };
        let end = held + read;
        let mut line_ends = memchr::memchr_iter(b'\n', &buffer[held..end]).map(|at| held + at + 1);
        let first = if skipping { line_ends.next() } else { Some(0) };
        let last = line_ends.next_back().or(first).unwrap_or(end);
        skipping = first.is_none();
        if let Some(first) = first.filter(|&first| first < last) {
            visit(Block::Lines(&buffer[first..last]))?;
        }
        if last > 0 {
            buffer.copy_within(last..end, 0);
        }
        held = end - last;
        // A BOM and a CR do not count against the limit.
        if held > MAX_INPUT + 4 {
            visit(Block::TooLong)?;
            (held, skipping) = (0, true);
        }
    }
}

/// Where each line of a block is, without its LF or CRLF.
pub fn spans(block: &[u8]) -> impl Iterator<Item = std::ops::Range<usize>> {
    let unended = (!block.ends_with(b"\n")).then_some(block.len());
    let mut next = 0;
    memchr::memchr_iter(b'\n', block).chain(unended).map(move |end| {
        let start = std::mem::replace(&mut next, end + 1);
        start..end - usize::from(block[start..end].ends_with(b"\r"))
    })
}
