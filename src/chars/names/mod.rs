//! Character names, searched in place in `names.txt`, which `generate.py` writes.
//!
//! The file is a series of blocks in order of code point. A block that starts with `@FIRST` has a
//! line for each code point from there on: empty if it has no name, or else a digit that says how
//! many words the name shares with the one before, and the rest of it. A block `@FIRST LAST PREFIX`
//! is a range whose names end in their own code point.

use super::hangul;
use crate::run::{Missing, Tables};

#[derive(Clone, Copy)]
pub struct Names(&'static [u8]);

impl Names {
    pub fn of(tables: Tables) -> Result<Self, Missing> {
        tables.names().map(Self)
    }

    /// The Unicode name; for a control, its formal alias.
    pub fn get(self, c: char) -> Option<String> {
        if let Some(name) = hangul::syllable_name(c) {
            return Some(name);
        }
        let block = last_block_before(self.0, c as u32)?;
        name_in_block(block, c as u32)
    }
}

/// The last block that starts at or before `value`, without its `@`.
fn last_block_before(table: &[u8], value: u32) -> Option<&str> {
    // A binary search over bytes: each probe moves on to the start of the next block.
    let mut low = 0;
    let mut high = table.len();
    let mut found = None;
    while low < high {
        let middle = low.midpoint(high);
        let next_block = memchr::memchr(b'@', &table[middle..]).map(|at| &table[middle + at + 1..]);
        match next_block {
            Some(block) if leading_hex(block) <= value => {
                found = Some(block);
                low = table.len() - block.len();
            }
            _ => high = middle,
        }
    }
    let block = found?;
    let end = memchr::memchr(b'@', block).unwrap_or(block.len());
    str::from_utf8(&block[..end]).ok()
}

fn name_in_block(block: &str, value: u32) -> Option<String> {
    let (header, names) = block.split_once('\n')?;
    if let Some((last, prefix)) = header.split_once(' ').and_then(|(_, rest)| rest.split_once(' ')) {
        return (value <= leading_hex(last.as_bytes())).then(|| format!("{prefix}{value:04X}"));
    }
    let mut name = String::new();
    for (code, line) in (leading_hex(header.as_bytes())..=value).zip(names.lines()) {
        let Some((shared, rest)) = line.split_at_checked(1) else { continue };
        let shared_words = name.split_inclusive([' ', '-']).take(shared.parse().ok()?);
        let shared_length = shared_words.map(str::len).sum();
        name.truncate(shared_length);
        name.push_str(rest);
        if code == value {
            return Some(name);
        }
    }
    None
}

fn leading_hex(bytes: &[u8]) -> u32 {
    let digits = bytes.iter().map_while(|&byte| char::from(byte).to_digit(16));
    digits.fold(0, |value, digit| value << 4 | digit)
}
