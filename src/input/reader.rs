//! Opens a stream of bytes, and reads all of it as one text.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::time::Duration;

use super::source::{Source, read_more};
use super::transcoder::{Transcoder, Window};
use super::{Input, Issue, MAX_INPUT, Package, Remark, Stop, check_size, head, noise};
use crate::charset::{Charset, Evidence};
use crate::run::Tables;

/// How long a slow pipe is waited for in all, to see what follows a line whose charset is not settled.
const PATIENCE: Duration = Duration::from_millis(200);

/// Says whether more bytes, or the end, can be read. It waits at most the given time, and takes off what it waited.
pub type HasMore<R> = fn(&mut R, &mut Duration) -> bool;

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
    stream: Stream<R>,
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
        if head::is_zip(&head) {
            return Err(Stop::Refused(Issue::Packaged { kind: Package::Zip }));
        }
        let mut remarks = Vec::new();
        if source.is_packed() {
            remarks.push(Remark::new(0..0, Issue::Unpacked));
        }

        let mut charset = from;
        if from.is_none() {
            charset = head::wide_charset(&head, tables)?;
            match charset {
                Some(charset) => remarks.push(Remark::new(0..0, Issue::ReadAs { charset })),
                None if head::is_binary(&head) => return Err(Stop::Refused(Issue::NotText)),
                None => {}
            }
        }

        let mut has_utf8_bom = false;
        if let Some((marked, length)) = head::mark(&head)
            && charset.is_none_or(|charset| charset == marked)
        {
            has_utf8_bom = marked == Charset::UTF_8;
            head.drain(..length);
        }
        let stream = Stream { held: head.into(), source };
        Ok(Self {
            stream,
            charset,
            has_utf8_bom,
            transcoder: Transcoder::new(charset, Evidence::of_file(), tables),
            remarks,
        })
    }

    /// All of the input as one text, which may borrow from `buffer`.
    pub fn whole<'a>(mut self, framing: Framing, buffer: &'a mut Vec<u8>) -> Result<Input<'a>, Stop> {
        if self.has_utf8_bom && framing == Framing::Exact {
            buffer.extend_from_slice("\u{FEFF}".as_bytes());
        }
        self.stream.by_ref().take(MAX_INPUT as u64 + 1).read_to_end(buffer)?;
        check_size(buffer.len() as u64)?;
        if self.charset.is_none() && noise::is_noise(buffer) {
            return Err(Stop::Refused(Issue::NotText));
        }
        let mut input = self.transcoder.whole(buffer)?;
        self.add_remarks(&mut input, true);
        check_size(input.text.len() as u64)?;
        if framing == Framing::List && !input.text.contains('\n') && input.text.contains('\r') {
            input.text = input.text.replace('\r', "\n").into();
        }
        Ok(input)
    }

    pub(super) fn stream(&mut self) -> &mut impl Read {
        &mut self.stream
    }

    /// The text of the next whole lines, with the remarks that are due. `rest` has been read after them.
    pub(super) fn text_of<'a>(
        &mut self,
        lines: &'a [u8],
        rest: &mut Vec<u8>,
        is_last: bool,
        has_more: HasMore<R>,
    ) -> Result<Input<'a>, Stop> {
        let mut input = match self.transcoder.as_it_stands(lines, is_last) {
            Some(text) => Input { text: text.into(), remarks: Vec::new() },
            None => match self.transcoder.wants_ahead(lines) {
                wanted if wanted > 0 && !is_last => self.convert_looking_ahead(lines, rest, wanted, has_more)?,
                _ => self.transcoder.convert(Window { bytes: lines, length: lines.len(), is_last })?,
            },
        };
        self.add_remarks(&mut input, is_last);
        Ok(input)
    }

    /// Reads up to `wanted` bytes past the lines, and puts them back for the next lines to be taken from.
    fn convert_looking_ahead(
        &mut self,
        lines: &[u8],
        rest: &mut Vec<u8>,
        wanted: usize,
        has_more: HasMore<R>,
    ) -> Result<Input<'static>, Stop> {
        const STEP: usize = 64 << 10;
        let Stream { held, source } = &mut self.stream;
        let mut bytes = [lines, &std::mem::take(rest)].concat();
        bytes.extend(held.drain(..));
        let mut patience = PATIENCE;
        let mut is_last = false;
        while !is_last && bytes.len() < lines.len() + wanted && has_more(source.origin(), &mut patience) {
            is_last = read_more(source, &mut bytes, STEP)? == 0;
        }
        held.extend(&bytes[lines.len()..]);
        Ok(self.transcoder.convert(Window { bytes: &bytes, length: lines.len(), is_last })?)
    }

    fn add_remarks(&mut self, input: &mut Input, is_last: bool) {
        input.remarks.splice(..0, self.remarks.drain(..));
        if is_last && self.stream.source.is_damaged() {
            let end = input.text.len();
            input.remarks.push(Remark::new(end..end, Issue::DamagedArchive));
        }
    }
}

struct Stream<R> {
    /// Bytes that have been looked at, but not taken yet.
    held: VecDeque<u8>,
    source: Source<R>,
}

impl<R: Read> Read for Stream<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.held.is_empty() { self.source.read(buffer) } else { self.held.read(buffer) }
    }
}
