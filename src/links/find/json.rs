//! The strings of JSON that hide their links behind escapes, as in a HAR file or a structured log.

use crate::text::{Rewritten, Span, shifted};

/// Each string that has an escape and may hold a link, with its quotes.
pub(super) fn escaped_strings(text: &str) -> impl Iterator<Item = Span> {
    let bytes = text.as_bytes();
    let mut searched = 0;
    let lines = std::iter::from_fn(move || {
        let backslash = searched + memchr::memchr(b'\\', &bytes[searched..])?;
        let start = memchr::memrchr(b'\n', &bytes[..backslash]).map_or(0, |end| end + 1);
        searched = memchr::memchr(b'\n', &bytes[backslash..]).map_or(bytes.len(), |length| backslash + length);
        Some(start..searched)
    });
    let in_line = move |line: Span| strings(&bytes[line.clone()]).map(move |string| shifted(string, line.start));
    let is_wanted = |string: &Span| text[string.clone()].contains('\\') && text[string.clone()].contains(['.', '/']);
    lines.filter(|line| is_json(&text[line.clone()])).flat_map(in_line).filter(is_wanted)
}

fn is_json(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with('"') || line.starts_with("[\"") || (line.contains("\":") && !line.starts_with('<'))
}

/// The strings of a line. The last one may be cut off.
fn strings(line: &[u8]) -> impl Iterator<Item = Span> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + memchr::memchr(b'"', &line[end..])?;
        end = start + 1;
        while let Some(length) = memchr::memchr2(b'"', b'\\', &line[end..]) {
            let is_escape = line[end + length] == b'\\';
            end = line.len().min(end + length + 1 + usize::from(is_escape));
            if !is_escape {
                return Some(start..end);
            }
        }
        end = line.len();
        Some(start..end)
    })
}

pub(super) fn unescaped(string: &str) -> Rewritten {
    let mut end = 0;
    let edits = memchr::memchr_iter(b'\\', string.as_bytes()).filter_map(|start| {
        if start < end {
            return None;
        }
        let (length, character) = escape(&string[start..])?;
        end = start + length;
        Some((start..end, character.to_string()))
    });
    Rewritten::new(string, edits)
}

/// The length and the meaning of the escape that the text starts with.
fn escape(text: &str) -> Option<(usize, char)> {
    let unit_at = |at: usize| u16::from_str_radix(text.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
    match text.as_bytes().get(1)? {
        &mark @ (b'"' | b'\\' | b'/') => Some((2, mark.into())),
        b'n' | b'r' => Some((2, '\n')),
        b't' | b'b' | b'f' => Some((2, '\t')),
        _ => {
            let character = char::decode_utf16([unit_at(0)?].into_iter().chain(unit_at(6))).next()?.ok()?;
            Some((6 * character.len_utf16(), character))
        }
    }
}
