//! Copies stdin to stdout, with each long stretch that came before replaced by a reference to it. The engines
//! share much code and many tables, but gzip looks back only 32 KB. files-packed.js undoes this.
//!
//! The output is a series of records. Each has three little-endian 32-bit numbers and then some bytes: how many
//! those bytes are, and the start and length of the stretch of the input that follows them once more.

use std::collections::HashMap;
use std::io::{self, BufWriter, Read, Write};
use std::ops::Range;

/// The shortest stretch that is worth a record.
const BLOCK: usize = 64;

/// What is nearer than this is left to gzip.
const GZIP_WINDOW: usize = 32 << 10;

fn main() -> io::Result<()> {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;
    let mut output = BufWriter::new(io::stdout().lock());

    let mut earlier_blocks: HashMap<&[u8], usize> = HashMap::new();
    let mut indexed = 0;
    let mut written = 0;
    let mut at = 0;
    while let Some(block) = input.get(at..at + BLOCK) {
        while indexed + GZIP_WINDOW < at {
            earlier_blocks.insert(&input[indexed..indexed + BLOCK], indexed);
            indexed += BLOCK;
        }
        let Some(&earlier) = earlier_blocks.get(block) else {
            at += 1;
            continue;
        };
        // The stretch grows in both directions, but only over bytes that the reader will have by then.
        let before = common_length(input[..earlier].iter().rev(), input[written..at].iter().rev());
        let start = at - before;
        let source = earlier - before;
        let length = common_length(input[source..start].iter(), input[start..].iter());
        write_record(&mut output, &input[written..start], source..source + length)?;
        written = start + length;
        at = written;
    }
    write_record(&mut output, &input[written..], 0..0)?;
    output.flush()
}

fn common_length<'a>(first: impl Iterator<Item = &'a u8>, second: impl Iterator<Item = &'a u8>) -> usize {
    first.zip(second).take_while(|(first, second)| first == second).count()
}

fn write_record(output: &mut impl Write, bytes: &[u8], repeated: Range<usize>) -> io::Result<()> {
    for number in [bytes.len(), repeated.start, repeated.len()] {
        output.write_all(&u32::try_from(number).map_err(io::Error::other)?.to_le_bytes())?;
    }
    output.write_all(bytes)
}
