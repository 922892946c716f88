//! The bytes of an input, unpacked if it is a `.gz` file.

use std::io::{self, Chain, Cursor, ErrorKind, Read};

use flate2::read::MultiGzDecoder;

use super::head;

const GZIP_SIGNATURE: &[u8] = b"\x1F\x8B\x08";

/// The bytes that were read to see the signature, and then the rest.
type Rejoined<R> = Chain<Cursor<Vec<u8>>, Fused<R>>;

pub enum Source<R> {
    Plain(Fused<R>),
    /// Every member is read, since a rotated log can have several. At damage the bytes simply end.
    Packed {
        decoder: Box<MultiGzDecoder<Rejoined<R>>>,
        is_damaged: bool,
    },
}

impl<R: Read> Source<R> {
    /// The first bytes, and the source of the rest.
    pub fn open(bytes: R) -> io::Result<(Vec<u8>, Self)> {
        let mut bytes = Fused { bytes, has_ended: false };
        let head = read_head(&mut bytes)?;
        if !head.starts_with(GZIP_SIGNATURE) {
            return Ok((head, Self::Plain(bytes)));
        }
        let decoder = Box::new(MultiGzDecoder::new(Cursor::new(head).chain(bytes)));
        let mut source = Self::Packed { decoder, is_damaged: false };
        Ok((read_head(&mut source)?, source))
    }

    /// What the bytes come from, before any unpacking.
    pub fn origin(&mut self) -> &mut R {
        match self {
            Self::Plain(fused) => &mut fused.bytes,
            Self::Packed { decoder, .. } => &mut decoder.get_mut().get_mut().1.bytes,
        }
    }

    pub fn is_packed(&self) -> bool {
        matches!(self, Self::Packed { .. })
    }

    pub fn is_damaged(&self) -> bool {
        matches!(self, Self::Packed { is_damaged: true, .. })
    }
}

impl<R: Read> Read for Source<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Plain(bytes) => bytes.read(buffer),
            Self::Packed { is_damaged: true, .. } => Ok(0),
            Self::Packed { decoder, is_damaged } => match decoder.read(buffer) {
                // These are the kinds that flate2 gives to a corrupt stream and to one that is cut off.
                Err(error) if matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::UnexpectedEof) => {
                    *is_damaged = true;
                    Ok(0)
                }
                result => result,
            },
        }
    }
}

/// Bytes that stay at their end. A terminal would wait for more input if it were asked again.
pub struct Fused<R> {
    bytes: R,
    has_ended: bool,
}

impl<R: Read> Read for Fused<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.has_ended || buffer.is_empty() {
            return Ok(0);
        }
        let count = self.bytes.read(buffer)?;
        self.has_ended = count == 0;
        Ok(count)
    }
}

fn read_head(bytes: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    while !head::is_enough(&head) {
        let wanted = head::SIZE - head.len();
        if read_more(bytes, &mut head, wanted)? == 0 {
            break;
        }
    }
    Ok(head)
}

/// Appends what has arrived, up to `wanted` bytes, and says how many. It waits only for the first.
pub fn read_more(bytes: &mut impl Read, buffer: &mut Vec<u8>, wanted: usize) -> io::Result<usize> {
    let start = buffer.len();
    buffer.resize(start + wanted, 0);
    let count = loop {
        match bytes.read(&mut buffer[start..]) {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            result => break result?,
        }
    };
    buffer.truncate(start + count);
    Ok(count)
}
