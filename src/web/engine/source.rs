//! Brings the input out of JavaScript without losing what a Rust string cannot hold.

use std::io::Cursor;
use std::rc::Rc;

use js_sys::{Array, JsString};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, File};

use super::blobs::{self, BlobReader};
use crate::charset::Charset;
use crate::files::zip::ReaderAt;
use crate::files::{Opened, Provenance};
use crate::input::{self, Framing, Input, Issue, Package, Reader, Remark, Stop};
use crate::run::Tables;
use crate::web::protocol::Job;

pub enum Source {
    Text(Input<'static>),
    File(Vec<u8>),
    /// It is read only where that is needed, so it may be far larger than a text.
    Zip {
        bytes: Rc<dyn ReaderAt>,
        size: u64,
    },
    Files(Vec<Opened>),
    /// It is past the limit, and was not copied.
    TooLarge,
}

impl From<&str> for Source {
    fn from(text: &str) -> Self {
        Self::Text(Input { text: text.to_owned().into(), remarks: Vec::new() })
    }
}

impl Source {
    /// `input` is a string, a file or an array of files.
    pub(super) fn of(input: &JsValue, job: &Job) -> Result<Self, JsValue> {
        if let Some(string) = input.dyn_ref::<JsString>() {
            return Self::if_within_limit(string.length().into(), || Ok(Self::Text(text_of(string, job))));
        }
        if let Some(files) = input.dyn_ref::<Array>() {
            let files: Vec<File> = files.iter().map(JsCast::unchecked_into).collect();
            let size = files.iter().map(|file| file.size() as u64).sum();
            return Self::if_within_limit(size, || files.iter().map(open).collect::<Result<_, _>>().map(Self::Files));
        }
        let file: &Blob = input.unchecked_ref();
        let size = file.size() as u64;
        if input::is_zip(&blobs::read(&blobs::slice(file, 0..4)?)?) {
            return Ok(Self::Zip { bytes: Rc::new(BlobReader::new(file.clone())), size });
        }
        Self::if_within_limit(size, || blobs::read(file).map(Self::File))
    }

    fn if_within_limit(size: u64, copy: impl FnOnce() -> Result<Self, JsValue>) -> Result<Self, JsValue> {
        if input::check_size(size).is_ok() { copy() } else { Ok(Self::TooLarge) }
    }

    pub(super) fn file_size(&self) -> Option<usize> {
        match self {
            Self::File(bytes) => Some(bytes.len()),
            Self::Zip { size, .. } => usize::try_from(*size).ok(),
            Self::Files(files) => Some(files.iter().map(|file| file.bytes.len()).sum()),
            Self::Text(_) | Self::TooLarge => None,
        }
    }

    pub(super) fn provenance(&self, job: &Job) -> Option<Provenance> {
        let Self::File(bytes) = self else { return None };
        Some(Provenance::of(&job.file_name, bytes, job.settings.view.from))
    }

    /// The text for a tool. `from` and `framing` are for a file.
    pub(super) fn read(self, from: Option<Charset>, framing: Framing, tables: Tables) -> Result<Input<'static>, Stop> {
        match self {
            Self::Text(input) => input::check_size(input.text.len() as u64).map(|()| input),
            Self::File(bytes) => {
                let mut buffer = Vec::with_capacity(bytes.len());
                let Input { text, remarks } =
                    Reader::open(Cursor::new(bytes), from, tables)?.whole(framing, &mut buffer)?;
                Ok(Input { text: text.into_owned().into(), remarks })
            }
            Self::Zip { .. } => Err(Stop::Refused(Issue::Packaged { kind: Package::Zip })),
            Self::Files(_) => Err(Stop::Refused(Issue::SeveralFiles)),
            Self::TooLarge => Err(Stop::Refused(Issue::TooLarge)),
        }
    }
}

fn open(file: &File) -> Result<Opened, JsValue> {
    Ok(Opened { name: file.name(), modified: (file.last_modified() / 1000.0) as i64, bytes: blobs::read(file)? })
}

/// Pasted text gets the line ends that a textarea would give it, whatever its size.
fn text_of(string: &JsString, job: &Job) -> Input<'static> {
    let has_cr = !job.keeps_cr && string.includes("\r", 0);
    let string = if has_cr { &string.replace_all("\r\n", "\n").replace_all("\r", "\n") } else { string };
    let mut remarks = Vec::new();
    if has_cr || job.had_cr {
        remarks.push(Remark::new(0..0, Issue::LineEndsConverted));
    }

    // This conversion turns each lone surrogate into U+FFFD, so each of those is looked up in the original.
    let text = String::from(string);
    let mut bytes_passed = 0;
    let mut units_passed = 0;
    for offset in memchr::memmem::find_iter(text.as_bytes(), "\u{FFFD}") {
        units_passed += text[bytes_passed..offset].encode_utf16().count();
        bytes_passed = offset;
        let unit = string.char_code_at(units_passed as u32) as u16;
        if unit != 0xFFFD {
            remarks.push(Remark::new(offset..offset + '\u{FFFD}'.len_utf8(), Issue::LoneSurrogate { unit }));
        }
    }
    Input { text: text.into(), remarks }
}
