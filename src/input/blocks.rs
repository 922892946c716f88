//! Cuts a stream into blocks of whole lines, in memory that only the longest line can make grow.

use std::io::Read;

use super::reader::HasMore;
use super::source::read_more;
use super::{Input, Issue, MAX_INPUT, Reader, Remark, Stop};
use crate::charset::Charset;
use crate::text::lines::Folding;
use crate::text::scan;

const BLOCK_SIZE: usize = 128 << 10;

/// The most that is kept for the next block so that a folded line stays in one piece.
const LONGEST_FOLD: usize = 16 << 10;

/// Some lines, each of which ends in LF or CRLF unless it is the input's last.
pub struct Block<'a> {
    pub input: Input<'a>,
    /// The number of its first line, counted from 1.
    pub first_line: usize,
    /// Whether each LF was a lone CR in the input.
    pub had_cr_ends: bool,
}

pub struct Blocks<R> {
    reader: Reader<R>,
    has_more: HasMore<R>,
    units: Units,
    folding: Option<Folding>,
    /// LF or, as on old Macs, CR. `None` until the first line has shown which.
    line_end: Option<u8>,
    /// The start of a line that has not ended yet.
    rest: Vec<u8>,
    lines_read: usize,
    has_ended: bool,
}

impl<R: Read> Blocks<R> {
    /// `has_more` is asked before each read that only looks ahead.
    pub fn new(reader: Reader<R>, has_more: HasMore<R>, folding: Option<Folding>) -> Self {
        let units = Units::of(reader.charset);
        let folding = folding.filter(|_| units.width == 1);
        Self { reader, has_more, units, folding, line_end: None, rest: Vec::new(), lines_read: 0, has_ended: false }
    }

    /// The next line and all whole ones that have arrived with it. The text may borrow from `buffer`.
    /// A line past the limit comes as an empty one with a remark.
    pub fn next<'a>(&mut self, buffer: &'a mut Vec<u8>) -> Result<Option<Block<'a>>, Stop> {
        if self.has_ended {
            return Ok(None);
        }
        let is_too_long = self.fill(buffer)?;
        let mut input = self.reader.text_of(buffer, &mut self.rest, self.has_ended, self.has_more)?;
        if self.line_end == Some(b'\r') {
            input.text = input.text.replace('\r', "\n").into();
        }
        if is_too_long {
            input.remarks.insert(0, Remark::new(0..0, Issue::TooLarge));
        }
        let first_line = self.lines_read + 1;
        self.lines_read += scan::count(b'\n', input.text.as_bytes());
        Ok(Some(Block { input, first_line, had_cr_ends: self.line_end == Some(b'\r') }))
    }

    /// Fills the buffer with whole lines, and says whether the first was left out for its length.
    fn fill(&mut self, buffer: &mut Vec<u8>) -> Result<bool, Stop> {
        buffer.clear();
        buffer.append(&mut self.rest);
        let mut is_too_long = false;
        loop {
            let searched = self.units.floor(buffer.len());
            self.has_ended = read_more(self.reader.stream(), buffer, BLOCK_SIZE)? == 0;
            let unsearched = if self.line_end.is_some() { searched } else { 0 };
            self.line_end = self.line_end.or_else(|| self.line_end_of(buffer));
            let Some(line_end) = self.line_end else { continue };

            if is_too_long {
                let end = self.units.first(line_end, buffer).unwrap_or(self.units.floor(buffer.len()));
                buffer.drain(..end);
            }
            if self.has_ended {
                return Ok(is_too_long);
            }
            let from = if is_too_long { 0 } else { unsearched };
            if let Some(last) = self.units.last(line_end, &buffer[from..]) {
                let end = self.before_open_fold(&buffer[..from + last + self.units.width]);
                if end == 0 {
                    continue;
                }
                self.rest.extend(buffer.drain(end..));
                return Ok(is_too_long);
            }
            // The slack is for a CR before the LF.
            if buffer.len() > MAX_INPUT + self.units.width {
                is_too_long = true;
                buffer.drain(..self.units.floor(buffer.len()));
            }
        }
    }

    /// The length of some lines without the last ones, if the line after them may continue those.
    fn before_open_fold(&self, lines: &[u8]) -> usize {
        let Some(folding) = self.folding else { return lines.len() };
        let open = lines.split_inclusive(|&byte| byte == b'\n').rev().take_while(|line| (folding.may_go_on)(line));
        let held: usize = open.map(<[u8]>::len).sum();
        if held <= LONGEST_FOLD { lines.len() - held } else { lines.len() }
    }

    /// A lone CR ends lines only in an input that has no LF for a long way.
    fn line_end_of(&self, start: &[u8]) -> Option<u8> {
        let near = &start[..start.len().min(BLOCK_SIZE)];
        if self.units.first(b'\n', near).is_some() {
            return Some(b'\n');
        }
        if start.len() <= BLOCK_SIZE && !self.has_ended {
            return None;
        }
        // A CR at the very end may have its LF just beyond.
        let has_lone_cr = self.units.first(b'\r', near).is_some_and(|at| at + self.units.width < BLOCK_SIZE);
        Some(if has_lone_cr { b'\r' } else { b'\n' })
    }
}

/// How an ASCII character is written in the input's bytes.
#[derive(Clone, Copy)]
struct Units {
    width: usize,
    /// Which byte of a unit holds the character. The others are zero.
    place: usize,
}

impl Units {
    fn of(charset: Option<Charset>) -> Self {
        match charset.unwrap_or_default() {
            charset if charset == Charset::UTF_16LE => Self { width: 2, place: 0 },
            charset if charset == Charset::UTF_16BE => Self { width: 2, place: 1 },
            charset if charset == Charset::UTF_32LE => Self { width: 4, place: 0 },
            charset if charset == Charset::UTF_32BE => Self { width: 4, place: 3 },
            _ => Self { width: 1, place: 0 },
        }
    }

    /// How many of so many bytes are in whole units.
    fn floor(self, length: usize) -> usize {
        length - length % self.width
    }

    fn first(self, ascii: u8, bytes: &[u8]) -> Option<usize> {
        memchr::memchr_iter(ascii, bytes).find_map(|at| self.unit_at(at, bytes))
    }

    fn last(self, ascii: u8, bytes: &[u8]) -> Option<usize> {
        memchr::memrchr_iter(ascii, bytes).find_map(|at| self.unit_at(at, bytes))
    }

    /// The start of the unit around a byte, if that byte is its character.
    fn unit_at(self, at: usize, bytes: &[u8]) -> Option<usize> {
        let start = self.floor(at);
        let unit = bytes.get(start..start + self.width)?;
        let is_alone = unit.iter().filter(|&&byte| byte != 0).count() == 1;
        (is_alone && at == start + self.place).then_some(start)
    }
}
