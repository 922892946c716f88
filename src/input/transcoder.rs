//! Converts whole lines to UTF-8, each from its own charset.

use encoding_rs::DecoderResult;

use super::{Input, Issue, Remark, head};
use crate::charset::{Charset, Evidence};
use crate::run::{Missing, Tables};

pub struct Transcoder {
    tables: Tables,
    /// The charset of the whole input, if the user or its first bytes have named it.
    fixed: Option<Charset>,
    evidence: Evidence,
    /// The detected charsets that a remark has named already.
    named: Vec<Charset>,
}

impl Transcoder {
    pub fn new(fixed: Option<Charset>, tables: Tables) -> Self {
        Self { tables, fixed, evidence: Evidence::default(), named: Vec::new() }
    }

    /// The text of the next lines. It borrows them if they are UTF-8 already.
    pub fn text_of<'a>(&mut self, bytes: &'a [u8]) -> Result<Input<'a>, Missing> {
        let is_surely_utf8 = match self.fixed {
            Some(charset) => charset == Charset::UTF_8,
            // After legacy lines, a short one can be valid UTF-8 by chance.
            None => !self.evidence.has_legacy() || bytes.is_ascii(),
        };
        if is_surely_utf8 && let Ok(text) = simdutf8::basic::from_utf8(bytes) {
            return Ok(Input { text: text.into(), remarks: Vec::new() });
        }
        let mut input = Input { text: String::with_capacity(bytes.len() * 3 / 2).into(), remarks: Vec::new() };
        match self.fixed {
            Some(charset) => append(bytes, charset, &mut input),
            None => self.append_detecting(bytes, &mut input)?,
        }
        Ok(input)
    }

    fn append_detecting(&mut self, bytes: &[u8], input: &mut Input) -> Result<(), Missing> {
        let model = self.tables.model()?;
        let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
        // Binary data can follow text, as in a log that a crash overwrote. Only its own lines are left out.
        let has_noise = head::is_noise(bytes);
        let is_noise = |line: &[u8]| has_noise && head::is_part_of_noise(line);
        self.evidence.survey(model, lines().filter(|line| !is_noise(line)));
        for line in lines() {
            let start = input.text.len();
            if is_noise(line) {
                input.remarks.push(Remark::new(start..start, Issue::NotText));
                input.text.to_mut().push_str(if line.ends_with(b"\n") { "\n" } else { "" });
                continue;
            }
            let charset = self.evidence.judge(model, line);
            if charset != Charset::UTF_8 && !self.named.contains(&charset) {
                self.named.push(charset);
                input.remarks.push(Remark::new(start..start, Issue::ReadAs { charset }));
            }
            append(line, charset, input);
        }
        Ok(())
    }
}

/// Appends the text of some bytes, with U+FFFD for those that are invalid.
fn append(mut bytes: &[u8], charset: Charset, input: &mut Input) {
    let mut decoder = charset.0.new_decoder_without_bom_handling();
    let mut buffer = [0; 1024];
    loop {
        let (result, read, written) = decoder.decode_to_utf8_without_replacement(bytes, &mut buffer, true);
        let text = simdutf8::basic::from_utf8(&buffer[..written]).expect("a decoder writes UTF-8");
        input.text.to_mut().push_str(text);
        bytes = &bytes[read..];
        match result {
            DecoderResult::InputEmpty => return,
            DecoderResult::OutputFull => {}
            DecoderResult::Malformed(..) => append_loss(charset, input),
        }
    }
}

/// Appends U+FFFD. One remark covers all of those on a line.
fn append_loss(charset: Charset, Input { text, remarks }: &mut Input) {
    let start = text.len();
    text.to_mut().push(char::REPLACEMENT_CHARACTER);
    match remarks.last_mut() {
        Some(last) if last.kind.is_invalid_bytes() && !text[last.span.end..start].contains(['\n', '\r']) => {
            last.span.end = text.len();
        }
        _ => remarks.push(Remark::new(start..text.len(), Issue::invalid_in(charset))),
    }
}
