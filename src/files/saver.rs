//! Turns repaired text into the bytes of a file.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::declaration;
use crate::chars::StorageCharset;
use crate::text::Rewritten;

const BOM: &str = "\u{FEFF}";

/// The most of a text that is held back to see whether its declaration matters.
const LONGEST_HEAD: usize = 4 << 20;

/// The form in which a text is saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saving {
    pub charset: StorageCharset,
    /// Whether a byte order mark is added. One that the text starts with stays, if the charset has it.
    pub bom: bool,
}

impl Saving {
    pub fn bytes_of(self, text: &str) -> Vec<u8> {
        let mut saver = Saver::new(self);
        let mut bytes = saver.push(text).into_owned();
        bytes.extend(saver.finish());
        bytes
    }
}

/// Takes a text piece by piece. The charset must have all of its characters, as Repair checks for `--to`.
pub struct Saver {
    pub saving: Saving,
    /// The start of the text, until it is known what becomes of its mark and its declaration.
    head: Option<String>,
    /// The charset that the file declared, if that had to be corrected.
    pub corrected: Option<String>,
}

impl Saver {
    pub fn new(saving: Saving) -> Self {
        Self { saving, head: Some(String::new()), corrected: None }
    }

    /// The bytes that can be written so far.
    pub fn push<'a>(&mut self, text: &'a str) -> Cow<'a, [u8]> {
        let Some(head) = &mut self.head else { return self.encode(text) };
        head.push_str(text);
        let body = head.trim_start_matches(BOM);
        let waits = if declaration::may_declare(body) {
            body.len() < declaration::REACH || (body.is_ascii() && body.len() < LONGEST_HEAD)
        } else {
            body.trim_start().is_empty() && body.len() < declaration::REACH
        };
        if waits { Cow::default() } else { self.release(true).into() }
    }

    /// The bytes that were held back.
    pub fn finish(&mut self) -> Vec<u8> {
        self.release(false)
    }

    fn release(&mut self, goes_on: bool) -> Vec<u8> {
        let Some(mut head) = self.head.take() else { return Vec::new() };
        let Saving { charset, bom } = self.saving;
        let had_bom = head.starts_with(BOM);
        if had_bom {
            head.drain(..BOM.len());
        }

        let wrong = declaration::wrong_labels(&head, charset, goes_on);
        if let Some(first) = wrong.first() {
            self.corrected = Some(head[first.clone()].to_owned());
            // XML knows UTF-16 under that one name, and takes the byte order from the mark.
            let name = if charset.is_utf16() { "UTF-16" } else { charset.name() };
            head = Rewritten::new(&head, wrong.into_iter().map(|label| (label, name))).text;
        }
        if (bom || had_bom) && !charset.is_legacy() {
            head.insert_str(0, BOM);
        }
        self.encode(&head).into_owned()
    }

    fn encode<'a>(&self, text: &'a str) -> Cow<'a, [u8]> {
        self.saving.charset.encode(text).expect("the text was checked against the charset")
    }
}
