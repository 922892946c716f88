//! The URL Standard's "percent-encode after encoding":
//! <https://url.spec.whatwg.org/#string-percent-encode-after-encoding>.

use std::fmt::Write;

use encoding_rs::{Encoder, EncoderResult};

use crate::charset::Charset;
use crate::percent::vector::Escaper;

/// What the escapes spell.
pub(super) enum Units {
    Utf8,
    /// One encoder serves the whole text, since ISO-2022-JP has state.
    Legacy(Encoder),
    /// Latin-1 bytes and `%uXXXX`, as JavaScript's `escape` writes.
    Utf16,
}

impl Units {
    pub fn of(charset: Charset) -> Self {
        let encoding = charset.encoding().output_encoding();
        if encoding == encoding_rs::UTF_8 { Self::Utf8 } else { Self::Legacy(encoding.new_encoder()) }
    }
}

pub(super) struct Writer<'a> {
    pub escaper: &'a Escaper,
    pub units: Units,
}

impl Writer<'_> {
    pub fn write(&mut self, text: &str, output: &mut String) {
        match &mut self.units {
            Units::Utf8 => self.escaper.escape(text.as_bytes(), output),
            Units::Legacy(encoder) => write_legacy(encoder, text, false, self.escaper, output),
            Units::Utf16 => {
                for unit in text.encode_utf16() {
                    match u8::try_from(unit) {
                        Ok(byte) => self.escaper.escape(&[byte], output),
                        Err(_) => _ = write!(output, "%u{unit:04X}"),
                    }
                }
            }
        }
    }

    /// Ends a stretch of text. ISO-2022-JP has to shift back to ASCII there; other charsets write nothing.
    pub fn finish(&mut self, output: &mut String) {
        if let Units::Legacy(encoder) = &mut self.units {
            write_legacy(encoder, "", true, self.escaper, output);
            *encoder = encoder.encoding().new_encoder();
        }
    }
}

fn write_legacy(encoder: &mut Encoder, mut text: &str, last: bool, escaper: &Escaper, output: &mut String) {
    let mut bytes = [0; 512];
    loop {
        let (result, read, written) = encoder.encode_from_utf8_without_replacement(text, &mut bytes, last);
        escaper.escape(&bytes[..written], output);
        text = &text[read..];
        match result {
            EncoderResult::InputEmpty => return,
            EncoderResult::OutputFull => {}
            // The standard writes the reference `&#N;`, with its punctuation escaped in every mode.
            EncoderResult::Unmappable(character) => _ = write!(output, "%26%23{}%3B", u32::from(character)),
        }
    }
}
