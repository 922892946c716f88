//! Undoes two disguises of an address: defanging and percent-encoding.

use percent_encoding::percent_decode_str;

use crate::text::address::{Authority, Family};
use crate::text::{Rewritten, Span};

/// The text with its escapes decoded, if it has any and they are UTF-8.
pub(super) fn unescape(text: &str) -> Option<Rewritten> {
    // Most hosts have no escape at all.
    memchr::memchr(b'%', text.as_bytes())?;
    let decoded = percent_decode_str(text).decode_utf8().ok()?;
    if decoded == text {
        return None;
    }
    // Walks both texts in step, to learn which span of `text` each decoded character comes from.
    let mut offset = 0;
    let edits = decoded.char_indices().filter_map(|(index, c)| {
        let start = offset;
        if !starts_with_escape(&text.as_bytes()[start..]) {
            offset += c.len_utf8();
            return None;
        }
        offset += 3 * c.len_utf8();
        Some((start..offset, &decoded[index..index + c.len_utf8()]))
    });
    Some(Rewritten::new(text, edits))
}

fn starts_with_escape(bytes: &[u8]) -> bool {
    matches!(bytes, [b'%', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit())
}

/// Each defanged scheme, and the real one.
const SCHEMES: [(&str, &str); 9] = [
    ("hxxp[s]", "https"),
    ("http[s]", "https"),
    ("hxxps", "https"),
    ("hxxp", "http"),
    ("h**ps", "https"),
    ("h**p", "http"),
    ("hxtps", "https"),
    ("hxtp", "http"),
    ("fxp", "ftp"),
];

/// What may stand in brackets, and what it means.
const MARKS: [(&str, &str); 8] =
    [(".", "."), ("dot", "."), (":", ":"), ("://", "://"), ("/", "/"), ("//", "//"), ("@", "@"), ("at", "@")];

/// Makes an address whole again that a security report broke up so that nobody clicks it. `None` if
/// neither its scheme nor its host is broken up: `?filter[at]=1` is an ordinary query.
pub fn refang(text: &str) -> Option<Rewritten> {
    let start = text.len() - text.trim_start().len();
    let scheme = defanged_scheme(text, start);
    let mut marks = marks(text).peekable();
    if scheme.is_none() {
        let (first_mark, _) = marks.peek()?;
        if first_mark.start >= authority_end(text) {
            return None;
        }
    }
    Some(Rewritten::new(text, scheme.into_iter().chain(marks)))
}

fn defanged_scheme(text: &str, start: usize) -> Option<(Span, &'static str)> {
    SCHEMES.into_iter().find_map(|(defanged, scheme)| {
        let (head, rest) = text[start..].split_at_checked(defanged.len())?;
        let is_scheme = || {
            rest.starts_with(":/")
                || rest.starts_with(":[/")
                || mark(rest).is_some_and(|(_, meaning)| meaning.starts_with(':'))
        };
        (head.eq_ignore_ascii_case(defanged) && is_scheme()).then_some((start..start + head.len(), scheme))
    })
}

/// Where the path, query or fragment starts if the text is taken as it stands.
fn authority_end(text: &str) -> usize {
    let end_from = |start: usize| Authority::at(text, start, Family::Web).end;
    let first_end = end_from(0);
    if !text[..first_end].ends_with(':') {
        return first_end;
    }
    // That was only the scheme. The authority comes after the slashes.
    let after_slashes = text[first_end..].trim_start_matches(['/', '\\']);
    end_from(text.len() - after_slashes.len())
}

/// Each bracketed mark with the spaces around it.
fn marks(text: &str) -> impl Iterator<Item = (Span, &'static str)> {
    let mut previous_end = 0;
    memchr::memchr3_iter(b'[', b'(', b'{', text.as_bytes()).filter_map(move |open| {
        let (length, meaning) = mark(&text[open..])?;
        let start = previous_end + text[previous_end..open].trim_end_matches(' ').len();
        previous_end = text.len() - text[open + length..].trim_start_matches(' ').len();
        Some((start..previous_end, meaning))
    })
}

/// The length and meaning of the mark that the text starts with.
fn mark(text: &str) -> Option<(usize, &'static str)> {
    let (close, inside) = match text.as_bytes() {
        [b'[', inside @ ..] => (b']', inside),
        [b'(', inside @ ..] => (b')', inside),
        [b'{', inside @ ..] => (b'}', inside),
        _ => return None,
    };
    MARKS.into_iter().find_map(|(mark, meaning)| {
        let closed = inside.get(mark.len()) == Some(&close);
        (closed && inside[..mark.len()].eq_ignore_ascii_case(mark.as_bytes())).then_some((mark.len() + 2, meaning))
    })
}
