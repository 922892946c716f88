//! The escapes of mail and HTTP headers, which name their own charset.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use percent_encoding::percent_decode_str;

use super::{Escape, number};
use crate::charset::model::Model;
use crate::charset::{Charset, rank};
use crate::repair::Syntax;

/// Encoded-words ([RFC 2047](https://www.rfc-editor.org/rfc/rfc2047)) with only white space between
/// them. Their bytes are joined before they are read, since mailers split characters between words.
pub(super) fn encoded_words(model: &Model, line: &str, start: usize) -> Option<Escape<String>> {
    let mut parts: Vec<(&str, Vec<u8>)> = Vec::new();
    let mut rest = &line[start..];
    while let Some((label, bytes, after)) = encoded_word(rest.trim_ascii_start()) {
        match parts.last_mut() {
            // Each word of ISO-2022-JP ends in ASCII, and two shifts in a row are an error.
            Some((last, joined)) if last.eq_ignore_ascii_case(label) && !bytes.starts_with(b"\x1B") => {
                joined.extend(bytes)
            }
            _ => parts.push((label, bytes)),
        }
        rest = after;
    }
    let text =
        parts.iter().map(|(label, bytes)| read(model, label, bytes)).collect::<Option<String>>().unwrap_or_default();
    (!parts.is_empty()).then_some(Escape { span: start..line.len() - rest.len(), text, syntax: Syntax::EncodedWord })
}

/// The charset and bytes of the word that `text` starts with, and what follows it.
fn encoded_word(text: &str) -> Option<(&str, Vec<u8>, &str)> {
    let (label, rest) = text.strip_prefix("=?")?.split_once('?')?;
    let (encoding, rest) = rest.split_once('?')?;
    let (payload, rest) = rest.split_once('?')?;
    let bytes = match encoding {
        "B" | "b" => STANDARD_NO_PAD.decode(payload.trim_end_matches('=')).ok()?,
        "Q" | "q" => quoted_printable(payload)?,
        _ => return None,
    };
    // A language may follow the charset: `UTF-8*ko`.
    Some((label.split('*').next()?, bytes, rest.strip_prefix('=')?))
}

fn quoted_printable(payload: &str) -> Option<Vec<u8>> {
    let payload = payload.replace('_', " ");
    let mut parts = payload.as_bytes().split(|&byte| byte == b'=');
    let mut bytes = parts.next()?.to_vec();
    for part in parts {
        let (digits, plain) = part.split_at_checked(2)?;
        bytes.push(number(digits, 16)? as u8);
        bytes.extend(plain);
    }
    Some(bytes)
}

/// `filename*=UTF-8''…` ([RFC 8187](https://www.rfc-editor.org/rfc/rfc8187)) or its parts `filename*0*=`,
/// `filename*1*=` (RFC 2231) as a plain parameter. `star` is the first `*`; the name is after `done`.
pub(super) fn extended_filename(model: &Model, line: &str, done: usize, star: usize) -> Option<Escape<String>> {
    const NAME: &str = "filename";
    let name = line[done..star]
        .get((star - done).checked_sub(NAME.len())?..)
        .filter(|name| name.eq_ignore_ascii_case(NAME))?;
    let rest = line[star..].strip_prefix("*=").or_else(|| line[star..].strip_prefix("*0*="))?;
    let (value, mut rest) = parameter_value(rest);
    let (label, value) = value.split_once('\'')?;
    let mut value = value.split_once('\'')?.1.to_owned();
    for index in 1.. {
        let next =
            rest.strip_prefix(';').and_then(|next| next.trim_ascii_start().strip_prefix(&format!("{name}*{index}*=")));
        let Some((part, after)) = next.map(parameter_value) else { break };
        value.push_str(part);
        rest = after;
    }
    let text = read(model, label, &Vec::from_iter(percent_decode_str(&value)))?;
    let text = format!("=\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""));
    Some(Escape { span: star..line.len() - rest.len(), text, syntax: Syntax::Filename })
}

/// Splits off a value, which some servers quote though the standard does not.
fn parameter_value(text: &str) -> (&str, &str) {
    let quoted = text.strip_prefix('"').and_then(|inner| inner.split_once('"'));
    quoted.unwrap_or_else(|| text.split_at(text.find([';', ' ', '\t', '\r', '\n', '"', '*']).unwrap_or(text.len())))
}

/// The text in the charset that `label` names or, where the label is wrong, in the likeliest.
fn read(model: &Model, label: &str, bytes: &[u8]) -> Option<String> {
    let charset: Charset = label.parse().ok()?;
    if let Some(text) = charset.decode(bytes).or_else(|| Charset::UTF_8.decode(bytes)) {
        return Some(text.into());
    }
    // Part of a character may be in a word on another line.
    let is_cut_off = (1..4).any(|cut| bytes.len() > cut + 2 && charset.decode(&bytes[..bytes.len() - cut]).is_some());
    let stray_bytes = bytes.iter().take(3).take_while(|byte| byte.leading_ones() == 1).count();
    let starts_inside = charset == Charset::UTF_8
        && str::from_utf8(&bytes[stray_bytes..]).err().is_none_or(|error| error.error_len().is_none());
    if is_cut_off || starts_inside {
        return None;
    }
    rank(model, bytes).into_iter().next().filter(|reading| reading.likelihood > 0.9).map(|reading| reading.text)
}
