//! Writes the archive again with new names. Every other byte of a header stays, and with it dates, modes
//! and what an encrypted entry needs to be opened.

use std::ops::Range;

use rawzip::extra_fields::{ExtraFieldId, ExtraFields};

use super::archive::damaged;
use super::{Archive, Name, Names};
use crate::input::Stop;

const UTF8_FLAG: u16 = 1 << 11;

/// A field of 32 bits holds this when its value is in the ZIP64 extra field.
const IN_ZIP64: [u8; 4] = [0xFF; 4];

/// The extra fields that speak of the old name or of its charset. 0xE57A is ALZip's code page.
const OUTDATED_FIELDS: [ExtraFieldId; 4] = [
    ExtraFieldId::INFO_ZIP_UNICODE_PATH,
    ExtraFieldId::INFO_ZIP_UNICODE_COMMENT,
    ExtraFieldId::EXTENDED_LANGUAGE_ENCODING,
    ExtraFieldId::new(0xE57A),
];

/// Where the fields are in one of the two kinds of header. The name and the extra fields follow the fixed part.
struct Layout {
    signature: &'static [u8],
    flags: usize,
    /// The length of the extra fields comes next, and in a record that of the comment.
    name_length: usize,
    fixed_size: usize,
}

const LOCAL_HEADER: Layout = Layout { signature: b"PK\x03\x04", flags: 6, name_length: 26, fixed_size: 30 };
const RECORD: Layout = Layout { signature: b"PK\x01\x02", flags: 8, name_length: 28, fixed_size: 46 };
const RECORD_SIZES: Range<usize> = 20..28;
const RECORD_COMMENT_LENGTH: usize = 32;
const RECORD_OFFSET: Range<usize> = 42..46;

/// A stretch of a new file.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    New(Vec<u8>),
    /// These bytes of the file that was opened.
    Copied(Range<u64>),
}

impl Piece {
    /// The new file, if the original is in memory.
    pub fn join(pieces: &[Self], original: &[u8]) -> Vec<u8> {
        let mut bytes = Vec::new();
        for piece in pieces {
            match piece {
                Self::New(new) => bytes.extend(new),
                Self::Copied(range) => bytes.extend(&original[range.start as usize..range.end as usize]),
            }
        }
        bytes
    }

    fn len(&self) -> u64 {
        match self {
            Self::New(bytes) => bytes.len() as u64,
            Self::Copied(range) => range.end - range.start,
        }
    }
}

impl Archive {
    pub fn renamed(&self, names: &Names) -> Result<Vec<Piece>, Stop> {
        let mut order: Vec<usize> = (0..self.entries.len()).collect();
        order.sort_by_key(|&index| self.entries[index].header_start);
        // An entry reaches up to the next, which takes in the checksum that may follow its content.
        let starts = order.iter().map(|&index| self.entries[index].header_start);
        let ends = starts.skip(1).chain([self.directory_start]);

        let mut pieces = Vec::new();
        let mut new_starts = vec![0; order.len()];
        let mut position = 0;
        for (&index, end) in order.iter().zip(ends) {
            let entry = &self.entries[index];
            let header = Header::read(self, &LOCAL_HEADER, entry.header_start)?;
            if header.end.saturating_add(entry.size) > end {
                return Err(damaged());
            }
            new_starts[index] = position;
            let content = Piece::Copied(header.end..end);
            for piece in [Piece::New(header.with_name(&names.all[index].new)?), content] {
                position += piece.len();
                pieces.push(piece);
            }
        }

        let mut directory = Vec::new();
        for ((entry, name), start) in self.entries.iter().zip(&names.all).zip(new_starts) {
            directory.extend(Header::read(self, &RECORD, entry.record_start)?.into_record(name, start)?);
        }
        let end = end_records(order.len() as u64, position..position + directory.len() as u64, &self.comment);
        pieces.extend([Piece::New(directory), Piece::New(end)]);
        Ok(pieces)
    }
}

/// A header without its name and its outdated fields.
struct Header {
    layout: &'static Layout,
    fixed: Vec<u8>,
    extra_fields: Vec<u8>,
    /// Where its extra fields ended in the old file.
    end: u64,
}

impl Header {
    fn read(archive: &Archive, layout: &'static Layout, start: u64) -> Result<Self, Stop> {
        let name_start = start.checked_add(layout.fixed_size as u64).ok_or_else(damaged)?;
        let fixed = archive.read(start..name_start)?;
        if !fixed.starts_with(layout.signature) {
            return Err(damaged());
        }
        let fields_start = name_start + u64::from(u16_at(&fixed, layout.name_length));
        let end = fields_start + u64::from(u16_at(&fixed, layout.name_length + 2));

        let old_fields = archive.read(fields_start..end)?;
        let mut fields = ExtraFields::new(&old_fields);
        let mut extra_fields = Vec::new();
        for (id, value) in fields.by_ref().filter(|(id, _)| !OUTDATED_FIELDS.contains(id)) {
            extra_fields.extend([&id.as_u16().to_le_bytes(), &(value.len() as u16).to_le_bytes(), value].concat());
        }
        extra_fields.extend(fields.remaining_bytes());
        Ok(Self { layout, fixed, extra_fields, end })
    }

    fn with_name(mut self, name: &str) -> Result<Vec<u8>, Stop> {
        let Layout { flags, name_length, .. } = *self.layout;
        let marked = u16_at(&self.fixed, flags) | UTF8_FLAG;
        self.set(flags, marked.into())?;
        self.set(name_length, name.len())?;
        self.set(name_length + 2, self.extra_fields.len())?;
        Ok([&self.fixed, name.as_bytes(), &self.extra_fields].concat())
    }

    /// The record of an entry whose local header now starts at `start`, which the size limit keeps below 4 GiB.
    fn into_record(mut self, name: &Name, start: u64) -> Result<Vec<u8>, Stop> {
        if self.fixed[RECORD_OFFSET] == IN_ZIP64 {
            self.zip64_offset().ok_or_else(damaged)?.copy_from_slice(&start.to_le_bytes());
        } else {
            self.fixed[RECORD_OFFSET].copy_from_slice(&(start as u32).to_le_bytes());
        }
        self.set(RECORD_COMMENT_LENGTH, name.comment.len())?;
        Ok([self.with_name(&name.new)?.as_slice(), name.comment.as_bytes()].concat())
    }

    /// In the ZIP64 field, the offset follows those of the two sizes that are there too.
    fn zip64_offset(&mut self) -> Option<&mut [u8]> {
        let sizes = self.fixed[RECORD_SIZES].chunks(4).filter(|size| *size == IN_ZIP64).count();
        let mut fields = ExtraFields::new(&self.extra_fields);
        let (_, value) = fields.find(|(id, _)| *id == ExtraFieldId::ZIP64)?;
        let end = self.extra_fields.len() - fields.remaining_bytes().len();
        let start = end - value.len();
        self.extra_fields[start..end].chunks_exact_mut(8).nth(sizes)
    }

    /// Sets a field of 16 bits.
    fn set(&mut self, at: usize, value: usize) -> Result<(), Stop> {
        let value = u16::try_from(value).map_err(|_| damaged())?;
        self.fixed[at..at + 2].copy_from_slice(&value.to_le_bytes());
        Ok(())
    }
}

fn u16_at(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

/// What follows the directory, and says where it is. More entries than 16 bits can count need ZIP64's records too.
fn end_records(entries: u64, directory: Range<u64>, comment: &[u8]) -> Vec<u8> {
    const ZIP64_RECORD_REST: u64 = 44;
    const ZIP64_VERSION: u64 = 45;
    const MOST_ENTRIES: u64 = u16::MAX as u64;

    let mut bytes = Vec::new();
    // Each field is a value and its width in bytes. The zeros are disk numbers.
    let mut write = |signature: &[u8], fields: &[(u64, usize)]| {
        bytes.extend(signature);
        fields.iter().for_each(|&(value, width)| bytes.extend(&value.to_le_bytes()[..width]));
    };
    let Range { start, end } = directory;
    if entries >= MOST_ENTRIES {
        let head = [(ZIP64_RECORD_REST, 8), (ZIP64_VERSION, 2), (ZIP64_VERSION, 2), (0, 4), (0, 4)];
        write(b"PK\x06\x06", &[&head[..], &[(entries, 8), (entries, 8), (end - start, 8), (start, 8)]].concat());
        write(b"PK\x06\x07", &[(0, 4), (end, 8), (1, 4)]);
    }
    let count = (entries.min(MOST_ENTRIES), 2);
    write(b"PK\x05\x06", &[(0, 2), (0, 2), count, count, (end - start, 4), (start, 4), (comment.len() as u64, 2)]);
    bytes.extend(comment);
    bytes
}
