//! Brings the input out of JavaScript without losing what a Rust string cannot hold.

use std::io::Cursor;

use js_sys::{JsString, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, FileReaderSync};

use crate::charset::Charset;
use crate::input::{self, Framing, Input, Issue, Reader, Remark, Stop};
use crate::run::Tables;
use crate::web::protocol::Job;

pub enum Source {
    Text(Input<'static>),
    File(Vec<u8>),
    /// It is past the limit, and was not copied.
    TooLarge,
}

impl From<&str> for Source {
    fn from(text: &str) -> Self {
        Self::Text(Input { text: text.to_owned().into(), remarks: Vec::new() })
    }
}

impl Source {
    /// `input` is a string or a file.
    pub(super) fn of(input: &JsValue, job: &Job) -> Result<Self, JsValue> {
        let string = input.dyn_ref::<JsString>();
        let file: &Blob = input.unchecked_ref();
        let size = string.map_or_else(|| file.size() as u64, |string| string.length().into());
        if input::check_size(size).is_err() {
            return Ok(Self::TooLarge);
        }
        Ok(match string {
            Some(string) => Self::Text(text_of(string, job)),
            None => Self::File(Uint8Array::new(&FileReaderSync::new()?.read_as_array_buffer(file)?.into()).to_vec()),
        })
    }

    pub(super) fn file_size(&self) -> Option<usize> {
        if let Self::File(bytes) = self { Some(bytes.len()) } else { None }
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
            Self::TooLarge => Err(Stop::Refused(Issue::TooLarge)),
        }
    }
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
