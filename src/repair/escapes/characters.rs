//! Escapes that stand for characters: `\uD55C`, `_xD55C_` and `&#54620;`.

use super::{Escape, number};
use crate::repair::Syntax;

/// The length of `&CounterClockwiseContourIntegral;`.
const LONGEST_REFERENCE: usize = 33;

/// `\uD55C`, `\u{D55C}`, `\U0000D55C`, `%uD55C`, R's `<U+D55C>` or Office's `_xD55C_`; two of them when they are a
/// surrogate pair.
pub(super) fn code_point(line: &str, start: usize) -> Option<Escape<String>> {
    let (first, mut end) = unit(line.as_bytes(), start)?;
    let character = char::from_u32(first).or_else(|| {
        let (second, after) = unit(line.as_bytes(), end)?;
        end = after;
        char::decode_utf16([u16::try_from(first).ok()?, u16::try_from(second).ok()?]).next()?.ok()
    })?;
    let syntax = if line[start..].starts_with('_') { Syntax::Office } else { Syntax::Unicode };
    Some(Escape { span: start..end, text: character.into(), syntax })
}

/// Whether `_x1920_` at `start` is rather the size in a picture's name: a number with no escape beside it.
pub(super) fn is_a_size(line: &str, start: usize) -> bool {
    const LENGTH: usize = "_x1920_".len();
    let text = line.as_bytes();
    let is_escape = |at: usize| text.get(at) == Some(&b'_') && unit(text, at).is_some();
    let is_number = matches!(text[start..], [_, _, b'1'..=b'9', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..]);
    is_number && !is_escape(start + LENGTH) && !start.checked_sub(LENGTH).is_some_and(is_escape)
}

/// The number in the escape at `start`, and the escape's end.
pub(super) fn unit(text: &[u8], start: usize) -> Option<(u32, usize)> {
    let (digits, closer) = match &text[start..] {
        [b'\\', b'u', b'{', rest @ ..] => (3..3 + rest.iter().take(7).position(|&byte| byte == b'}')?, 1),
        [b'\\' | b'%', b'u', ..] => (2..6, 0),
        [b'\\', b'U', ..] => (2..10, 0),
        [b'<', b'U', b'+', rest @ ..] => (3..3 + rest.iter().take(9).position(|&byte| byte == b'>')?, 1),
        [b'_', b'x', _, _, _, _, b'_', ..] => (2..6, 1),
        _ => return None,
    };
    Some((number(text[start..].get(digits.clone())?, 16)?, start + digits.end + closer))
}

/// A reference that ends in a semicolon, whose `&` may itself be escaped any number of times.
pub(super) fn html_reference(line: &str, start: usize) -> Option<Escape<String>> {
    let name = line.len() - line[start + 1..].trim_start_matches("amp;").len();
    let is_nested = name > start + 1;
    let (text, end) = match reference(&line[name..]) {
        Some((text, length)) if !is_nested || !text.is_ascii() => (text, name + length),
        _ if is_nested => ("&".to_owned(), name),
        _ => return None,
    };
    Some(Escape { span: start..end, text, syntax: Syntax::Html })
}

/// The text of the reference whose `&` stands just before `rest`, and how much of `rest` it takes.
fn reference(rest: &str) -> Option<(String, usize)> {
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'#';
    let length = rest.bytes().take(LONGEST_REFERENCE).take_while(is_in_name).count();
    let name = rest.get(..=length).filter(|name| name.ends_with(';'))?;
    if let Some(pair) = surrogate_pair(rest) {
        return Some(pair);
    }
    let text = htmlize::unescape(format!("&{name}")).into_owned();
    // A semicolon that is left over means that only the start of the name matched, as in `&region;`.
    let is_whole = text == ";" || !text.ends_with(';');
    (is_whole && !text.contains(char::REPLACEMENT_CHARACTER) || name == "#65533;").then_some((text, name.len()))
}

/// `&#55357;&#56832;` or `&#xD83D;&#xDE00;`, which programs write when they escape UTF-16 unit by unit.
fn surrogate_pair(rest: &str) -> Option<(String, usize)> {
    /// Of either form, without its `&`.
    const LENGTH: usize = "#55357;".len();
    let unit = |text: &[u8]| match *text {
        [b'#', b'x' | b'X', ref digits @ .., b';'] => u16::try_from(number(digits, 16)?).ok(),
        [b'#', ref digits @ .., b';'] => u16::try_from(number(digits, 10)?).ok(),
        _ => None,
    };
    let (high, low) = rest.as_bytes().get(..2 * LENGTH + 1)?.split_at(LENGTH);
    let character = char::decode_utf16([unit(high)?, unit(low.strip_prefix(b"&")?)?]).next()?.ok()?;
    (character.len_utf16() == 2).then(|| (character.into(), 2 * LENGTH + 1))
}
