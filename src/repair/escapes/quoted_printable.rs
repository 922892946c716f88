//! What tells the quoted-printable of a mail's body from `key=A1`. Its `=EA` is read like any escaped byte.

/// The length of the soft line break that `text` starts with: a `=` at the end of a line, which stands for nothing.
pub(super) fn soft_break(text: &[u8]) -> Option<usize> {
    match text {
        [b'=', b'\n', ..] => Some(2),
        [b'=', b'\r', b'\n', ..] => Some(3),
        _ => None,
    }
}

/// Whether `text` starts with a `=` and two hex digits, which must be in upper case.
pub(super) fn starts_with_escape(text: &[u8]) -> bool {
    matches!(text, [b'=', b'0'..=b'9' | b'A'..=b'F', b'0'..=b'9' | b'A'..=b'F', ..])
}

/// Whether a text has two escapes in a row, of which the first is of a byte outside ASCII.
pub(in crate::repair) fn has_escaped_text(text: &[u8]) -> bool {
    memchr::memchr_iter(b'=', text).any(|at| {
        let rest = &text[at..];
        starts_with_escape(rest) && rest[1] >= b'8' && starts_with_escape(&rest[3..])
    })
}

/// Whether all of a text is quoted-printable: each `=` in it starts an escape or a soft line break.
pub(super) fn is_throughout(text: &str) -> bool {
    let text = text.as_bytes();
    let is_escape = |at| starts_with_escape(&text[at..]) || soft_break(&text[at..]).is_some() || at + 1 == text.len();
    has_escaped_text(text) && memchr::memchr_iter(b'=', text).all(is_escape)
}
