//! The small grammar that encoding and decoding share: escapes, and the values that hold them.

use std::borrow::Cow;

use super::Plus;
use crate::text::Span;
use crate::text::scan::ByteSet;

/// What ends a value. None of the ASCII here is a trail byte in any charset that is guessed.
const DELIMITERS: ByteSet = ByteSet::NON_ASCII.with_range(0, b' ').with(b"\"#&/;<=>?");

pub(super) fn is_delimiter(byte: u8) -> bool {
    DELIMITERS.contains(byte)
}

/// A table, since whether the next hex digit is a letter is a branch that no processor can predict.
static HEX_VALUES: [Option<u8>; 256] = {
    let mut table = [None; 256];
    let mut byte = 0;
    while byte < 256 {
        if let Some(value) = (byte as u8 as char).to_digit(16) {
            table[byte] = Some(value as u8);
        }
        byte += 1;
    }
    table
};

/// The byte of the `%XX` at `offset`, if there is one.
#[inline(always)]
pub fn escape_at(text: &str, offset: usize) -> Option<u8> {
    let [b'%', high, low] = *text.as_bytes().get(offset..offset + 3)? else { return None };
    let (high, low) = (HEX_VALUES[usize::from(high)], HEX_VALUES[usize::from(low)]);
    Some(high? << 4 | low?)
}

/// The UTF-16 unit of the `%uXXXX` at `offset`, if there is one.
pub(super) fn unit_at(text: &str, offset: usize) -> Option<u16> {
    let digits = text.as_bytes().get(offset..offset + 6)?.strip_prefix(b"%u")?;
    digits.iter().try_fold(0, |unit, &digit| Some(unit << 4 | u16::from(HEX_VALUES[usize::from(digit)]?)))
}

/// The bytes that a value stands for. A `%` that starts no escape stays.
pub fn unescape(value: &str, plus: Plus) -> Cow<'_, [u8]> {
    match plus {
        Plus::Space | Plus::Query if value.contains('+') => {
            unescape(&value.replace('+', " "), Plus::Keep).into_owned().into()
        }
        _ => percent_encoding::percent_decode_str(value).into(),
    }
}

/// A value without the `%` or `%X` that a cut has left at its end.
pub(super) fn without_cut_escape(value: &str) -> &str {
    match value.as_bytes() {
        [.., b'%'] => &value[..value.len() - 1],
        [.., b'%', digit] if digit.is_ascii_hexdigit() => &value[..value.len() - 2],
        _ => value,
    }
}

/// The queries of a text: each from a `?` to the next space, quote, angle bracket or `#`.
pub(super) fn queries(text: &str) -> impl Iterator<Item = Span> {
    const ENDS: ByteSet = ByteSet::EMPTY.with_range(0, b' ').with(b"\"#<>");
    let bytes = text.as_bytes();
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + memchr::memchr(b'?', &bytes[end..])?;
        end = ENDS.find(&bytes[start..]).map_or(bytes.len(), |length| start + length);
        Some(start..end)
    })
}

/// The values that hold the ASCII byte `needle`: the stretches between URL delimiters, spaces and
/// characters that are not ASCII.
pub(super) fn values_with(needle: u8, text: &str) -> impl Iterator<Item = Span> {
    let bytes = text.as_bytes();
    let mut end = 0;
    std::iter::from_fn(move || {
        let found = end + memchr::memchr(needle, &bytes[end..])?;
        let start = bytes[..found].iter().rposition(|&byte| DELIMITERS.contains(byte)).map_or(0, |at| at + 1);
        end = DELIMITERS.find(&bytes[found..]).map_or(bytes.len(), |length| found + length);
        Some(start..end)
    })
}

/// The first value that is percent-encoded on purpose, unlike `50%` or `top10%best`.
pub fn first_encoded_value(text: &str) -> Option<Span> {
    encoded_values(text).next()
}

pub(super) fn encoded_values(text: &str) -> impl Iterator<Item = Span> {
    values_with(b'%', text).filter(|span| is_encoded(&text[span.clone()]))
}

/// Whether each `%` starts an escape, and one of them is unlikely to be there by chance. After
/// escapes of bytes outside ASCII, the last one may be cut off.
fn is_encoded(value: &str) -> bool {
    let whole = without_cut_escape(value);
    let mut has_ascii = false;
    let mut has_other = false;
    for (at, _) in whole.match_indices('%') {
        match escape_at(whole, at) {
            Some(b'\t' | b'\n' | b'\r' | b' '..=b'~') => has_ascii = true,
            Some(_) => has_other |= escape_at(whole, at + 3).is_some(),
            None if unit_at(whole, at).is_some() => has_ascii = true,
            None => return false,
        }
    }
    has_other || (has_ascii && whole.len() == value.len())
}

/// Each line's start, its text and its line end: LF, CRLF, a lone CR or, last, nothing.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str, &str)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let (start, rest) = (next, text.get(next..).filter(|rest| !rest.is_empty())?);
        let (line, rest) = rest.split_at(memchr::memchr2(b'\r', b'\n', rest.as_bytes()).unwrap_or(rest.len()));
        let end = &rest[..if rest.starts_with("\r\n") { 2 } else { rest.len().min(1) }];
        next += line.len() + end.len();
        Some((start, line, end))
    })
}
