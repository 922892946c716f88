//! What escaped bytes say in charsets other than the chosen one.

use super::Plus;
use crate::charset::{self, Charset, Reading};
use crate::finding::Span;
use crate::percent::OtherReading;
use crate::percent::syntax::{unescape, values_with};

/// How much input is looked at to rank charsets.
const SAMPLE: usize = 4096;

/// The charset that a value is most likely escaped in: UTF-8 unless its bytes speak against it.
pub fn charset_of(value: &str) -> Charset {
    let bytes = unescape(value, Plus::Space);
    match as_utf8(&bytes) {
        Some(text) if text.len() == bytes.len() && charset::is_utf8_by_chance(text) => Charset::EUC_KR,
        Some(_) => Charset::UTF_8,
        None => charset::likeliest(&bytes).unwrap_or(Charset::UTF_8),
    }
}

/// The text of bytes that are UTF-8, or are until they are cut off. Legacy text hardly ever gets
/// as far as three bytes of UTF-8.
fn as_utf8(bytes: &[u8]) -> Option<&str> {
    let error = match str::from_utf8(bytes) {
        Ok(text) => return Some(text),
        Err(error) => error,
    };
    let valid = str::from_utf8(&bytes[..error.valid_up_to()]).ok()?;
    (error.error_len().is_none() && valid.bytes().filter(|byte| !byte.is_ascii()).count() > 2).then_some(valid)
}

/// The bytes of the value around a fault, since a trail byte may be bare ASCII outside the fault.
pub(super) fn bytes_around(input: &str, fault: &Span, plus: Plus) -> (Span, Vec<u8>) {
    let start = input.floor_char_boundary(fault.start.saturating_sub(SAMPLE));
    let near = &input[start..input.floor_char_boundary(fault.start + SAMPLE)];
    let values = values_with(b'%', near).map(|value| start + value.start..start + value.end);
    let value = values.into_iter().find(|value| value.end > fault.start).filter(|value| value.len() < SAMPLE);
    // Six bytes of input are one double-byte character.
    let span = value.unwrap_or(fault.start..input.floor_char_boundary(fault.end.min(fault.start + SAMPLE / 6 * 6)));
    (span.clone(), unescape(&input[span], plus).into_owned())
}

/// The readings of some bytes in every charset but the one that `failed`, likeliest first.
fn other_readings(bytes: &[u8], failed: Charset) -> Vec<Reading> {
    match as_utf8(bytes) {
        Some(text) if failed != Charset::UTF_8 => {
            vec![Reading { charset: Charset::UTF_8, text: text.into(), likelihood: 1.0 }]
        }
        _ => charset::rank(bytes).into_iter().filter(|reading| reading.charset != failed).collect(),
    }
}

/// The first of [`other_readings`], without the work for the rest.
pub(super) fn other_reading(bytes: &[u8], failed: Charset) -> Option<OtherReading> {
    if let Some(text) = as_utf8(bytes).filter(|_| failed != Charset::UTF_8) {
        return Some(OtherReading { charset: Charset::UTF_8, text: text.into() });
    }
    let charset = charset::likeliest(bytes).filter(|&charset| charset != failed)?;
    Some(OtherReading { charset, text: charset.decode(bytes)?.into() })
}

/// The readings of the first faulty values together, or else of the very first.
pub(super) fn pooled_readings(input: &str, faults: &[(Span, Charset)], plus: Plus) -> Vec<Reading> {
    let Some((first, failed)) = faults.first() else { return Vec::new() };
    let (mut pool, mut end) = (Vec::new(), 0);
    for (fault, _) in faults {
        if fault.start >= end && pool.len() < SAMPLE {
            let (value, bytes) = bytes_around(input, fault, plus);
            pool.extend(bytes.into_iter().chain([b' ']));
            end = value.end;
        }
    }
    pool.pop();
    let alone = other_readings(&bytes_around(input, first, plus).1, *failed);
    let pooled = other_readings(&pool, *failed);
    if pooled.iter().any(|reading| Some(reading.charset) == alone.first().map(|best| best.charset)) {
        pooled
    } else {
        alone
    }
}
