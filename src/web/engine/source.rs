//! Brings the input out of JavaScript without losing what a Rust string cannot hold.

use js_sys::{JsString, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, FileReaderSync};

use crate::input::MAX_INPUT;
use crate::tool::LoneSurrogate;

pub enum Source {
    Text { text: String, lone_surrogates: Vec<LoneSurrogate>, had_cr: bool },
    File(Vec<u8>),
    TooLarge,
}

impl Source {
    pub(super) fn read(input: &JsValue, keeps_cr: bool) -> Result<Self, JsValue> {
        if let Some(string) = input.dyn_ref::<JsString>() {
            return Ok(if string.length() as usize > MAX_INPUT {
                Self::TooLarge
            } else {
                Self::of_string(string, keeps_cr)
            });
        }
        let file: &Blob = input.unchecked_ref();
        if file.size() > MAX_INPUT as f64 {
            return Ok(Self::TooLarge);
        }
        Ok(Self::File(Uint8Array::new(&FileReaderSync::new()?.read_as_array_buffer(file)?.into()).to_vec()))
    }

    /// Pasted text gets the line ends that a textarea would give it, whatever its size.
    fn of_string(string: &JsString, keeps_cr: bool) -> Self {
        let had_cr = !keeps_cr && string.includes("\r", 0);
        let string = if had_cr { &string.replace_all("\r\n", "\n").replace_all("\r", "\n") } else { string };
        // This conversion turns each lone surrogate into U+FFFD.
        let text = String::from(string);
        let (mut lone_surrogates, mut done, mut index) = (Vec::new(), 0, 0);
        for offset in memchr::memmem::find_iter(text.as_bytes(), "\u{FFFD}") {
            index += text[done..offset].encode_utf16().count();
            done = offset;
            match string.char_code_at(index as u32) as u16 {
                0xFFFD => {}
                unit => lone_surrogates.push(LoneSurrogate { offset, unit }),
            }
        }
        Self::Text { text, lone_surrogates, had_cr }
    }
}
