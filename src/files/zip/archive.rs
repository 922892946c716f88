//! Reads an archive's directory.

use std::io::{self, Read};
use std::ops::Range;
use std::rc::Rc;

use rawzip::extra_fields::ExtraFieldId;
use rawzip::{ErrorKind, MAX_CENTRAL_DIRECTORY_RECORD_SIZE, ReaderAt, ZipFileHeaderRecord, ZipLocator};

use crate::input::{Issue, MAX_INPUT, MAX_ZIP_BYTES, MAX_ZIP_ENTRIES, Package, Stop};

/// The entries by which an office document is known. Renaming anything in one would break it.
const DOCUMENTS: [(&str, Package); 7] = [
    ("xl/workbook.xml", Package::Spreadsheet),
    ("xl/workbook.bin", Package::Spreadsheet),
    ("word/document.xml", Package::Word),
    ("ppt/presentation.xml", Package::Slides),
    ("Contents/content.hpf", Package::Hwpx),
    ("META-INF/manifest.xml", Package::OpenDocument),
    ("META-INF/container.xml", Package::Book),
];

/// Each kind of document has one of these, which tells it from a folder that has a file of the same name.
const DOCUMENT_MARKS: [&str; 2] = ["[Content_Types].xml", "mimetype"];

pub struct Archive {
    pub(super) bytes: Rc<dyn ReaderAt>,
    /// In the order of the directory.
    pub(super) entries: Vec<Entry>,
    pub(super) directory_start: u64,
    pub(super) comment: Vec<u8>,
}

pub(super) struct Entry {
    pub name: Vec<u8>,
    /// The name in UTF-8, which some archivers add to a legacy one.
    pub unicode_name: Option<String>,
    pub comment: Vec<u8>,
    pub has_utf8_flag: bool,
    pub header_start: u64,
    pub record_start: u64,
    /// That of the content as it is stored.
    pub size: u64,
}

impl Archive {
    /// Refuses a damaged archive, one past a limit, and a document that only happens to be an archive.
    pub fn open(bytes: Rc<dyn ReaderAt>, size: u64) -> Result<Self, Stop> {
        if size > MAX_ZIP_BYTES {
            return Err(Stop::Refused(Issue::ZipTooLarge));
        }
        let mut buffer = vec![0; MAX_CENTRAL_DIRECTORY_RECORD_SIZE];
        let located = ZipLocator::new().locate_in_reader(bytes.clone(), &mut buffer, size);
        let located = located.map_err(|(_, error)| stop_for(error))?;
        let directory_size = located.eocd_offset().saturating_sub(located.directory_offset());
        if located.entries_hint() > MAX_ZIP_ENTRIES as u64 || directory_size > MAX_INPUT as u64 {
            return Err(Stop::Refused(Issue::ZipTooLarge));
        }

        let mut entries = Vec::new();
        let mut records = located.entries(&mut buffer);
        while let Some(record) = records.next_entry().map_err(stop_for)? {
            if entries.len() == MAX_ZIP_ENTRIES {
                return Err(Stop::Refused(Issue::ZipTooLarge));
            }
            entries.push(Entry::of(&record));
        }
        // An archiver without ZIP64 lets the count run over.
        if entries.len() as u16 != located.entries_hint() as u16 {
            return Err(damaged());
        }

        let mut comment = Vec::new();
        located.comment().read_to_end(&mut comment)?;
        let archive = Self { bytes, entries, directory_start: located.directory_offset(), comment };
        match archive.document() {
            Some(kind) => Err(Stop::Refused(Issue::Packaged { kind })),
            None => Ok(archive),
        }
    }

    fn document(&self) -> Option<Package> {
        let has = |name: &str| self.entries.iter().any(|entry| entry.name == name.as_bytes());
        let kind = DOCUMENTS.iter().find(|(name, _)| has(name)).map(|&(_, kind)| kind);
        kind.filter(|_| DOCUMENT_MARKS.into_iter().any(has))
    }

    pub(super) fn read(&self, range: Range<u64>) -> Result<Vec<u8>, Stop> {
        let mut bytes = vec![0; (range.end - range.start) as usize];
        self.bytes.read_exact_at(&mut bytes, range.start).map_err(stop_for_io)?;
        Ok(bytes)
    }
}

impl Entry {
    fn of(record: &ZipFileHeaderRecord) -> Self {
        let name = record.file_path().as_ref().to_vec();
        let field = record.extra_fields().find(|(id, _)| *id == ExtraFieldId::INFO_ZIP_UNICODE_PATH);
        Self {
            unicode_name: field.and_then(|(_, field)| unicode_name(field, &name)),
            name,
            comment: record.comment().as_bytes().to_vec(),
            has_utf8_flag: record.flags().is_utf8(),
            header_start: record.local_header_offset(),
            record_start: record.central_directory_offset(),
            size: record.compressed_size_hint(),
        }
    }
}

/// The field is out of date if a program that does not know it has renamed the entry. Its checksum shows that.
fn unicode_name(field: &[u8], name: &[u8]) -> Option<String> {
    let (checksum, text) = field.strip_prefix(&[1])?.split_first_chunk()?;
    let is_current = u32::from_le_bytes(*checksum) == rawzip::crc32(name) && !text.is_empty();
    is_current.then(|| String::from_utf8(text.to_vec()).ok())?
}

pub(super) fn damaged() -> Stop {
    Stop::Refused(Issue::DamagedZip)
}

fn stop_for(error: rawzip::Error) -> Stop {
    match error.into_kind() {
        ErrorKind::IO(error) => stop_for_io(error),
        _ => damaged(),
    }
}

fn stop_for_io(error: io::Error) -> Stop {
    if error.kind() == io::ErrorKind::UnexpectedEof { damaged() } else { Stop::Io(error) }
}
