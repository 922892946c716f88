//! Undoes the two transfer encodings of mail. Damage costs only the bytes that it touches.

use base64::Engine;
use base64::engine::DecodePaddingMode;
use base64::engine::general_purpose::{GeneralPurpose, GeneralPurposeConfig};
use encoding_rs::{Encoding, UTF_8};

use crate::charset::Charset;
use crate::text::{Rewritten, lines};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Transfer {
    QuotedPrintable,
    Base64,
}

impl Transfer {
    /// The text of a body, which leads back to the lines that each piece of it was on.
    pub fn decode(self, body: &str, charset: &str) -> Rewritten {
        let mut bytes = Vec::with_capacity(body.len());
        let mut digits = Vec::new();
        // Each line, with where its bytes end.
        let mut pieces = Vec::new();
        for line in lines::spans(body) {
            match self {
                Self::QuotedPrintable => {
                    let text = body[line.clone()].trim_end_matches([' ', '\t']);
                    let unbroken = text.strip_suffix('=');
                    unquote(unbroken.unwrap_or(text), &mut bytes);
                    bytes.extend(unbroken.is_none().then_some(b'\n'));
                }
                Self::Base64 => {
                    digits.extend(body[line.clone()].bytes().filter(is_base64_digit));
                    let is_last = body[line.clone()].contains('=') || line.end + 2 >= body.len();
                    let whole = if is_last { digits.len() } else { digits.len() / 4 * 4 };
                    from_base64(&digits[..whole], &mut bytes);
                    digits.drain(..whole);
                }
            }
            pieces.push((line.start..line.end + lines::end_at(body, line.end).len(), bytes.len()));
        }

        let mut decoder = encoding_of(charset, &bytes).new_decoder();
        let mut done = 0;
        let edits = pieces.into_iter().map(|(line, end)| {
            let mut text = String::with_capacity(decoder.max_utf8_buffer_length(end - done).unwrap_or_default());
            _ = decoder.decode_to_string(&bytes[done..end], &mut text, false);
            done = end;
            (line, text)
        });
        Rewritten::new(body, edits)
    }
}

/// The charset that the mail names, unless the bytes are plainly UTF-8.
fn encoding_of(label: &str, bytes: &[u8]) -> &'static Encoding {
    let is_utf8 = !bytes.is_ascii() && str::from_utf8(bytes).is_ok();
    label.parse().ok().filter(|_| !is_utf8).map_or(UTF_8, Charset::encoding)
}

/// A `=` that starts no escape stays, since some mailers leave those of a URL as they are.
fn unquote(text: &str, bytes: &mut Vec<u8>) {
    let mut pieces = text.as_bytes().split(|&byte| byte == b'=');
    bytes.extend(pieces.next().unwrap_or_default());
    for piece in pieces {
        let digit = |at: usize| char::from(*piece.get(at)?).to_digit(16);
        match digit(0).zip(digit(1)) {
            Some((high, low)) => bytes.extend([(high * 16 + low) as u8].iter().chain(&piece[2..])),
            None => bytes.extend(b"=".iter().chain(piece)),
        }
    }
}

fn is_base64_digit(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/')
}

/// The digits have no padding, and may be cut off.
fn from_base64(digits: &[u8], bytes: &mut Vec<u8>) {
    const LENIENT: GeneralPurposeConfig = GeneralPurposeConfig::new()
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent);
    const ENGINE: GeneralPurpose = GeneralPurpose::new(&base64::alphabet::STANDARD, LENIENT);
    let usable = digits.len() - usize::from(digits.len() % 4 == 1);
    _ = ENGINE.decode_vec(&digits[..usable], bytes);
}

/// A header's value on one line, with its encoded-words (`=?UTF-8?B?…?=`) decoded.
pub(super) fn header_text(value: &str) -> String {
    let mut bytes = Vec::new();
    let mut charset = "";
    let mut follows_encoded = false;
    for word in value.split_ascii_whitespace() {
        let fields = word.strip_prefix("=?").and_then(|word| word.strip_suffix("?="));
        let fields: Vec<_> = fields.iter().flat_map(|fields| fields.split('?')).collect();
        let is_encoded = fields.len() == 3;
        if !(bytes.is_empty() || (follows_encoded && is_encoded)) {
            bytes.push(b' ');
        }
        match fields[..] {
            [_, "B" | "b", digits] => from_base64(digits.trim_end_matches('=').as_bytes(), &mut bytes),
            [_, _, quoted] => unquote(&quoted.replace('_', " "), &mut bytes),
            _ => bytes.extend(word.bytes()),
        }
        charset = if is_encoded { fields[0] } else { charset };
        follows_encoded = is_encoded;
    }
    encoding_of(charset, &bytes).decode(&bytes).0.into()
}
