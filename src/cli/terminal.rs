//! Keeps a user's text from steering the terminal that it is printed on.

use std::borrow::Cow;
use std::fmt::Write;

use icu_properties::props::{BidiControl, BinaryProperty};

use crate::text::scan::ByteSet;

/// For a result, whose tabs and line ends stay.
pub fn escape_text(text: &str) -> Cow<'_, str> {
    escape(text, |rest| rest.starts_with(['\n', '\t']) || rest.starts_with("\r\n"))
}

/// For a message, which must stay on one line.
pub fn escape_line(text: &str) -> Cow<'_, str> {
    escape(text, |_| false)
}

/// Writes controls as `\uXXXX`, which also leaves JSON valid. `is_layout` is given the text from a
/// control on, and may let that one through.
fn escape(text: &str, is_layout: fn(&str) -> bool) -> Cow<'_, str> {
    const LEAD_BYTES: ByteSet = ByteSet::EMPTY.with_range(0, 0x1F).with(&[0x7F, 0xC2, 0xD8, 0xE2]);
    if LEAD_BYTES.find(text.as_bytes()).is_none() {
        return text.into();
    }
    let mut escaped = String::new();
    for (offset, character) in text.char_indices() {
        if (character.is_control() || BidiControl::for_char(character)) && !is_layout(&text[offset..]) {
            _ = write!(escaped, "\\u{:04X}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped.into()
}
