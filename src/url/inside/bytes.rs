//! Text in Base64 or hex, compressed or not. Any id is valid in these, so it is the result that has
//! to look like text, and the shorter it is the more so.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::bufread::{DeflateDecoder, GzDecoder, ZlibDecoder};

use super::Encoding;

/// Bytes in either Base64 alphabet, padded or not, and broken into lines or not.
pub fn from_base64(encoded: &str) -> Option<Vec<u8>> {
    let digits = encoded.trim_end_matches(['=', '\r', '\n']).replace(['\r', '\n'], "");
    URL_SAFE_NO_PAD.decode(digits.replace('+', "-").replace('/', "_")).ok()
}

fn from_hex(encoded: &str) -> Option<Vec<u8>> {
    let digit = |byte: u8| char::from(byte).to_digit(16);
    encoded.as_bytes().chunks(2).map(|pair| Some((digit(pair[0])? << 4 | digit(*pair.get(1)?)?) as u8)).collect()
}

/// The layers of a value and the printable text under them, which is `None` if it inflates to more than
/// there is `room` for.
pub(super) fn text_in(value: &str, room: &mut usize) -> Option<(&'static [Encoding], Option<String>)> {
    let has = |kind: fn(&u8) -> bool| value.as_bytes().iter().any(kind);
    if let Some(bytes) = from_hex(value) {
        // A number of ten digits is printable hex too often.
        let shortest = if has(u8::is_ascii_alphabetic) { 10 } else { 24 };
        return (value.len() >= shortest).then_some((&[Encoding::Hex], Some(printable(bytes)?)));
    }
    // Base64 of any text soon has both cases, and a word or an id often has one.
    let is_mixed = has(u8::is_ascii_lowercase) && has(u8::is_ascii_uppercase);
    if value.len() < 8 || !(is_mixed || value.ends_with('=')) {
        return None;
    }
    let bytes = from_base64(value)?;
    if let Some(text) = printable(bytes.clone()) {
        return Some((&[Encoding::Base64], Some(text)));
    }
    let inflated = inflate(&bytes, *room)?;
    let is_too_large = inflated.len() > *room;
    *room = room.saturating_sub(inflated.len());
    Some((&[Encoding::Base64, Encoding::Deflate], if is_too_large { None } else { Some(printable(inflated)?) }))
}

/// What the bytes inflate to, if all of them are one stream. It stops one byte past the limit.
fn inflate(bytes: &[u8], limit: usize) -> Option<Vec<u8>> {
    const SHORTEST: usize = 16;
    if bytes.len() < SHORTEST {
        return None;
    }
    let mut unread = bytes;
    let decoder: Box<dyn Read> = match bytes {
        [0x1F, 0x8B, ..] => Box::new(GzDecoder::new(&mut unread)),
        [0x78, 0x01 | 0x5E | 0x9C | 0xDA, ..] => Box::new(ZlibDecoder::new(&mut unread)),
        _ => Box::new(DeflateDecoder::new(&mut unread)),
    };
    let mut inflated = Vec::new();
    decoder.take(limit as u64 + 1).read_to_end(&mut inflated).ok()?;
    // With no room left, the first byte that any id happens to give would be too many.
    let is_too_large = inflated.len() > limit.max(bytes.len());
    (is_too_large || (unread.is_empty() && inflated.len() <= limit)).then_some(inflated)
}

fn printable(bytes: Vec<u8>) -> Option<String> {
    String::from_utf8(bytes).ok().filter(|text| text.chars().all(|c| !c.is_control() || "\t\r\n".contains(c)))
}

/// Whether a printable text is more than chance.
pub(super) fn reads_as_text(text: &str) -> bool {
    /// So many random bytes are hardly ever all printable.
    const BEYOND_CHANCE: usize = 20;
    let odd_pairs = text.chars().zip(text.chars().skip(1)).filter(|&(one, next)| is_odd(one, next)).count();
    let is_plausible = text.len() >= BEYOND_CHANCE || odd_pairs <= text.len().saturating_sub(6) / 3;
    is_plausible && text.contains(char::is_alphanumeric) && has_variety(text)
}

/// Whether two characters seldom follow each other in words, numbers and addresses.
fn is_odd(one: char, next: char) -> bool {
    let is_usual = |c: char| c.is_alphanumeric() || " \n.,:/@_-=&?!|".contains(c);
    let is_accented = |c: char| matches!(c, 'À'..='ž');
    let is_wide = |c: char| c >= '\u{3040}';
    match (one, next) {
        _ if !is_usual(one) || !is_usual(next) => true,
        _ if one.is_lowercase() && next.is_uppercase() => true,
        _ if one.is_ascii_digit() && next.is_ascii_alphabetic() => true,
        _ if one.is_ascii() && next.is_ascii() => one.is_ascii_punctuation() && next.is_ascii_punctuation(),
        _ if one == ' ' || next == ' ' || (is_wide(one) && is_wide(next)) => false,
        _ if one.is_ascii() || next.is_ascii() => !is_accented(one) && !is_accented(next),
        // The letters of one alphabet lie close together.
        _ => u32::from(one).abs_diff(u32::from(next)) > 0x50,
    }
}

/// `aaaaaaaa` and `3333333333` decode to a few characters again and again, and mean nothing.
fn has_variety(text: &str) -> bool {
    let bytes = text.as_bytes();
    bytes.len() <= 3 || bytes[3..] != bytes[..bytes.len() - 3]
}
