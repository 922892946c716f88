//! Opens a stream of bytes, and reads all of it as one text.

use std::io::{Chain, Cursor, Read};

use encoding_rs::Encoding;

use super::source::Source;
use super::transcoder::Transcoder;
use super::{Input, Issue, MAX_INPUT, Remark, Stop, check_size, head};
use crate::charset::Charset;
use crate::run::Tables;

/// Which bytes of a whole text are only packaging.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    /// None: even the byte order mark of UTF-8 is a character.
    Exact,
    /// A byte order mark.
    Bom,
    /// A byte order mark and the kind of line end: in a text without any LF, each CR becomes one.
    List,
}

pub struct Reader<R> {
    /// The bytes that were looked at, and then the rest.
    stream: Chain<Cursor<Vec<u8>>, Source<R>>,
    /// The charset of the whole input, if it is known.
    pub(super) charset: Option<Charset>,
    /// Whether the input starts with the byte order mark of UTF-8, which is left out of the stream.
    has_utf8_bom: bool,
    transcoder: Transcoder,
    /// What holds for the whole input, until the first text has taken it along.
    remarks: Vec<Remark>,
}

impl<R: Read> Reader<R> {
    /// Reads the first bytes, and refuses a binary file. `from` overrules the detection of the charset.
    pub fn open(bytes: R, from: Option<Charset>, tables: Tables) -> Result<Self, Stop> {
        let (mut head, source) = Source::open(bytes)?;
        let mut remarks = Vec::new();
        if source.is_packed() {
            remarks.push(Remark::new(0..0, Issue::Unpacked));
        }

        let mut charset = from;
        if from.is_none() {
            charset = head::utf16(&head, tables)?;
            match charset {
                Some(charset) => remarks.push(Remark::new(0..0, Issue::ReadAs { charset })),
                None if head::is_binary(&head) => return Err(Stop::Refused(Issue::NotText)),
                None => {}
            }
        }

        let mut has_utf8_bom = false;
        if let Some((marked, length)) = Encoding::for_bom(&head)
            && charset.is_none_or(|charset| charset.0 == marked)
        {
            has_utf8_bom = Charset(marked) == Charset::UTF_8;
            head.drain(..length);
        }
        let stream = Cursor::new(head).chain(source);
        Ok(Self { stream, charset, has_utf8_bom, transcoder: Transcoder::new(charset, tables), remarks })
    }

    /// All of the input as one text, which may borrow from `buffer`.
    pub fn whole<'a>(mut self, framing: Framing, buffer: &'a mut Vec<u8>) -> Result<Input<'a>, Stop> {
        if self.has_utf8_bom && framing == Framing::Exact {
            buffer.extend_from_slice("\u{FEFF}".as_bytes());
        }
        self.stream.by_ref().take(MAX_INPUT as u64 + 1).read_to_end(buffer)?;
        check_size(buffer.len() as u64)?;
        if self.charset.is_none() && head::is_noise(buffer) {
            return Err(Stop::Refused(Issue::NotText));
        }
        let mut input = self.text_of(buffer, true)?;
        check_size(input.text.len() as u64)?;
        if framing == Framing::List && !input.text.contains('\n') && input.text.contains('\r') {
            input.text = input.text.replace('\r', "\n").into();
        }
        Ok(input)
    }

    pub(super) fn stream(&mut self) -> &mut impl Read {
        &mut self.stream
    }

    /// The text of the next whole lines, with the remarks that are due.
    pub(super) fn text_of<'a>(&mut self, bytes: &'a [u8], is_last: bool) -> Result<Input<'a>, Stop> {
        let mut input = self.transcoder.text_of(bytes)?;
        input.remarks.splice(..0, self.remarks.drain(..));
        if is_last && self.stream.get_ref().1.is_damaged() {
            let end = input.text.len();
            input.remarks.push(Remark::new(end..end, Issue::DamagedArchive));
        }
        Ok(input)
    }
}
