//! Reads the bytes of a header, which names their charset. The name may be wrong, or a vendor's own.

use crate::charset::model::Model;
use crate::charset::{Charset, rank};

/// Java and some mailers put `x-` before the name, as in `x-windows-949`.
fn charset_of(label: &str) -> Option<Charset> {
    let without_prefix = || Charset::of_file(label.to_ascii_lowercase().strip_prefix("x-")?).ok();
    Charset::of_file(label).ok().or_else(without_prefix)
}

/// The text, if the bytes are valid in the charset that `label` names or in UTF-8.
pub(super) fn as_labelled(label: &str, bytes: &[u8]) -> Option<String> {
    let text = match charset_of(label) {
        Some(charset) => charset.decode(bytes).or_else(|| Charset::UTF_8.decode(bytes)),
        // In a charset that is not known, such as UTF-7, ASCII may stand for anything.
        None if bytes.is_ascii() => None,
        None => Charset::UTF_8.decode(bytes),
    };
    text.map(String::from)
}

/// The text in the likeliest charset, unless the bytes are only cut off: the rest may be on another line.
pub(super) fn as_detected(model: &Model, label: &str, bytes: &[u8]) -> Option<String> {
    let charset = charset_of(label).unwrap_or_default();
    let is_cut_off = (1..4).any(|cut| {
        let start = &bytes[..bytes.len().saturating_sub(cut)];
        start.len() > 2 && !start.is_ascii() && charset.decode(start).is_some()
    });
    let stray_bytes = bytes.iter().take(3).take_while(|byte| byte.leading_ones() == 1).count();
    let starts_inside = charset == Charset::UTF_8
        && str::from_utf8(&bytes[stray_bytes..]).err().is_none_or(|error| error.error_len().is_none());
    if is_cut_off || starts_inside || bytes.is_ascii() {
        return None;
    }
    rank(model, bytes).into_iter().next().filter(|reading| reading.likelihood > 0.9).map(|reading| reading.text)
}
