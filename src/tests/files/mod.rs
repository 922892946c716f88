//! Handing a file back.

mod bundle;
mod saving;
mod zip;

use rawzip::{CompressionMethod, ZipArchive};

/// An entry of an archive that a test makes.
#[derive(Clone, Default)]
struct Entry {
    name: Vec<u8>,
    has_utf8_flag: bool,
    extra_fields: Vec<u8>,
    comment: Vec<u8>,
}

fn unmarked(name: impl Into<Vec<u8>>) -> Entry {
    Entry { name: name.into(), ..Entry::default() }
}

fn marked(name: &str) -> Entry {
    Entry { has_utf8_flag: true, ..unmarked(name) }
}

const DOS_TIME_AND_DATE: u32 = 0x5A21_6C2F;
const MODE: u32 = 0o100_750;

/// A stored archive in which the content of each entry is its index.
fn zip_of(entries: &[Entry]) -> Vec<u8> {
    let numbers = |fields: &[(usize, usize)]| -> Vec<u8> {
        fields.iter().flat_map(|&(value, width)| (value as u64).to_le_bytes().into_iter().take(width)).collect()
    };
    let mut bytes = Vec::new();
    let mut directory = Vec::new();
    for (index, Entry { name, has_utf8_flag, extra_fields, comment }) in entries.iter().enumerate() {
        let content = index.to_string().into_bytes();
        let flags = usize::from(*has_utf8_flag) << 11;
        let checksum = rawzip::crc32(&content) as usize;
        let common = [
            numbers(&[(20, 2), (flags, 2), (0, 2), (DOS_TIME_AND_DATE as usize, 4), (checksum, 4)]),
            numbers(&[(content.len(), 4), (content.len(), 4), (name.len(), 2), (extra_fields.len(), 2)]),
        ]
        .concat();
        let own = numbers(&[(comment.len(), 2), (0, 4), ((MODE << 16) as usize, 4), (bytes.len(), 4)]);
        directory.extend([b"PK\x01\x02\x14\x03", &common[..], &own, name, extra_fields, comment].concat());
        bytes.extend([b"PK\x03\x04", &common[..], name, extra_fields, &content].concat());
    }
    let end =
        numbers(&[(0, 4), (entries.len(), 2), (entries.len(), 2), (directory.len(), 4), (bytes.len(), 4), (2, 2)]);
    [&bytes[..], &directory, b"PK\x05\x06", &end, b"hi"].concat()
}

/// The name and the content of each entry, as another reader finds them. It checks both headers and the checksum.
fn unpacked(zip: &[u8]) -> Vec<(String, Vec<u8>)> {
    let archive = ZipArchive::from_slice(zip).unwrap();
    let unpack = |record: Result<rawzip::ZipFileHeaderRecord, _>| {
        let record = record.unwrap();
        let entry = archive.get_entry(record.wayfinder()).unwrap();
        let name = String::from_utf8(record.file_path().as_ref().to_vec()).unwrap();
        assert_eq!(entry.local_header().file_path().as_ref(), name.as_bytes());
        assert!(name.is_ascii() || (record.flags().is_utf8() && entry.local_header().flags().is_utf8()));
        let mut content = Vec::new();
        let stored: Box<dyn std::io::Read> = match record.compression_method() {
            CompressionMethod::DEFLATE => Box::new(flate2::read::DeflateDecoder::new(entry.data())),
            _ => Box::new(entry.data()),
        };
        std::io::copy(&mut entry.verifying_reader(stored), &mut content).unwrap();
        (name, content)
    };
    archive.entries().map(unpack).collect()
}

fn bytes_in(label: &str, text: &str) -> Vec<u8> {
    label.parse::<crate::Charset>().unwrap().encode(text).unwrap().into_owned()
}
