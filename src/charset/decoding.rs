//! Decodes bytes that may be damaged, and keeps the place of each fault.

use encoding_rs::{DecoderResult, Encoding};

use super::{Charset, Kind};
use crate::text::Span;

/// A text in which U+FFFD stands for the bytes that were invalid.
#[derive(Clone, Debug, Default)]
pub struct Decoded {
    pub text: String,
    pub faults: Vec<Fault>,
}

#[derive(Clone, Debug)]
pub struct Fault {
    /// Among the bytes that were appended with it.
    pub bytes: Span,
    /// Where its U+FFFD starts in the text.
    pub at: usize,
    /// Whether the fault before it is on the same line.
    pub shares_line: bool,
}

impl Decoded {
    pub fn of(charset: Charset, bytes: &[u8]) -> Self {
        let mut decoded = Self::default();
        decoded.append(charset, bytes);
        decoded
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.faults.clear();
    }

    pub fn append(&mut self, charset: Charset, bytes: &[u8]) {
        /// From this length on, making a table pays off.
        const LONG: usize = 4 << 10;
        match charset.0 {
            Kind::Standard(encoding)
                if encoding.is_single_byte() && bytes.len() >= LONG && self.append_by_table(encoding, bytes) => {}
            Kind::Standard(encoding) => self.append_standard(encoding, bytes),
            Kind::Unlisted(unlisted) => unlisted.decode(bytes, self),
        }
    }

    /// Appends nothing if any byte is invalid. The library's decoder branches at each edge of a word, and
    /// takes three times as long on Cyrillic or Greek.
    fn append_by_table(&mut self, encoding: &'static Encoding, bytes: &[u8]) -> bool {
        let all: [u8; 256] = std::array::from_fn(|byte| byte as u8);
        // The UTF-8 of each byte's character, and its length. An invalid byte gets one that is no UTF-8.
        let mut table = [([0xFF; 4], 1_u8); 256];
        for (entry, character) in table.iter_mut().zip(encoding.decode_without_bom_handling(&all).0.chars()) {
            if character != char::REPLACEMENT_CHARACTER {
                entry.1 = character.encode_utf8(&mut entry.0).len() as u8;
            }
        }
        let start = self.text.len();
        let mut buffer = [0; 4 << 10];
        for chunk in bytes.chunks(buffer.len() / 4) {
            let mut written = 0;
            for &byte in chunk {
                let (utf8, length) = table[usize::from(byte)];
                buffer[written..written + 4].copy_from_slice(&utf8);
                written += usize::from(length);
            }
            let Ok(text) = simdutf8::basic::from_utf8(&buffer[..written]) else {
                self.text.truncate(start);
                return false;
            };
            self.text.push_str(text);
        }
        true
    }

    fn append_standard(&mut self, encoding: &'static Encoding, bytes: &[u8]) {
        let mut decoder = encoding.new_decoder_without_bom_handling();
        // Decoding straight into a string takes time for all of its spare room, on every call.
        let mut buffer = [0; 1024];
        let mut done = 0;
        loop {
            let (result, read, written) = decoder.decode_to_utf8_without_replacement(&bytes[done..], &mut buffer, true);
            self.text.push_str(simdutf8::basic::from_utf8(&buffer[..written]).expect("a decoder writes UTF-8"));
            done += read;
            match result {
                DecoderResult::InputEmpty => return,
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(length, read_after) => {
                    let end = done.saturating_sub(read_after.into());
                    self.push_fault(end.saturating_sub(length.into())..end);
                }
            }
        }
    }

    pub(super) fn push_fault(&mut self, bytes: Span) {
        /// Past so many faults, only the first and the last of each line are kept, to bound the memory.
        const MANY: usize = 2048;
        let shares_line = self.faults.last().is_some_and(|last| !self.text[last.at..].contains(['\n', '\r']));
        if shares_line && self.faults.len() > MANY {
            self.faults.pop_if(|last| last.shares_line);
        }
        self.faults.push(Fault { bytes, at: self.text.len(), shares_line });
        self.text.push(char::REPLACEMENT_CHARACTER);
    }
}
