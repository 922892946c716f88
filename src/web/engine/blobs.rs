//! Reads and builds files in the browser, without holding a large one in the engine's memory.

use std::cell::RefCell;
use std::io;
use std::ops::Range;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsValue;
use web_sys::{Blob, FileReaderSync};

use crate::files::zip::{Piece, ReaderAt};

/// Each read and each part of a blob is a message to another process, so small ones are gathered up to this size.
const BLOCK: u64 = 256 << 10;

pub fn read(blob: &Blob) -> Result<Vec<u8>, JsValue> {
    Ok(Uint8Array::new(&FileReaderSync::new()?.read_as_array_buffer(blob)?.into()).to_vec())
}

pub fn slice(blob: &Blob, range: Range<u64>) -> Result<Blob, JsValue> {
    blob.slice_with_f64_and_f64(range.start as f64, range.end as f64)
}

/// Reads a file at any place, and keeps the last block.
pub struct BlobReader {
    blob: Blob,
    /// Where the block starts, and its bytes.
    block: RefCell<(u64, Vec<u8>)>,
}

impl BlobReader {
    pub fn new(blob: Blob) -> Self {
        Self { blob, block: RefCell::default() }
    }
}

impl ReaderAt for BlobReader {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        let (start, bytes) = &mut *self.block.borrow_mut();
        if !(*start..*start + bytes.len() as u64).contains(&offset) {
            let block = slice(&self.blob, offset..offset.saturating_add(BLOCK)).and_then(|block| read(&block));
            *bytes = block.map_err(|_| io::ErrorKind::NotFound)?;
            *start = offset;
        }
        bytes.read_at(buffer, offset - *start)
    }
}

/// A file of these pieces. Large stretches of the `original` are only referred to, and not read.
pub fn build(pieces: &[Piece], original: &Blob) -> Result<Blob, JsValue> {
    let reader = BlobReader::new(original.clone());
    let parts = Array::new();
    let mut gathered = Vec::new();
    let flush = |gathered: &mut Vec<u8>| {
        let bytes = Array::of1(&Uint8Array::from(std::mem::take(gathered).as_slice()));
        Blob::new_with_u8_array_sequence(&bytes).map(|part| parts.push(&part))
    };
    for piece in pieces {
        match piece {
            Piece::New(bytes) => gathered.extend(bytes),
            Piece::Copied(range) if range.end - range.start < BLOCK / 4 => {
                let mut bytes = vec![0; (range.end - range.start) as usize];
                reader.read_exact_at(&mut bytes, range.start).map_err(|_| JsValue::NULL)?;
                gathered.extend(bytes);
            }
            Piece::Copied(range) => {
                flush(&mut gathered)?;
                parts.push(&slice(original, range.clone())?.into());
            }
        }
        if gathered.len() as u64 > 16 * BLOCK {
            flush(&mut gathered)?;
        }
    }
    flush(&mut gathered)?;
    Blob::new_with_blob_sequence(&parts)
}
