//! Finds a URL inside a log line, quotes, markup or a sentence.

use crate::text::Span;
use crate::text::address::{is_absolute, is_scheme_byte, scheme_of};

const PAIRS: [(char, char); 9] =
    [('"', '"'), ('\'', '\''), ('`', '`'), ('<', '>'), ('(', ')'), ('[', ']'), ('“', '”'), ('‘', '’'), ('「', '」')];

const PUNCTUATION: [char; 4] = ['.', ',', ';', '!'];

/// The target of an HTTP request line, alone or in a line of an access log.
pub(super) fn request_target(text: &str) -> Option<Span> {
    const METHODS: [&str; 8] = ["GET ", "POST ", "PUT ", "PATCH ", "DELETE ", "HEAD ", "OPTIONS ", "TRACE "];
    if starts_with_url(text) {
        return None;
    }
    let starts = METHODS.iter().filter_map(|method| {
        let at = text.find(method)?;
        let starts_word = at == 0 || text[..at].ends_with([' ', '\t', '"']);
        if !starts_word {
            return None;
        }
        let rest = text[at + method.len()..].trim_start_matches([' ', '"']);
        let is_target = rest.starts_with('/') || is_absolute(rest);
        is_target.then_some(text.len() - rest.len())
    });
    let start = starts.min()?;
    let line = text[start..].lines().next()?;
    let length = line.find(" HTTP/").or_else(|| line.find([' ', '\t', '"'])).unwrap_or(line.len());
    Some(start..start + length)
}

/// What is inside quotes or brackets that enclose the whole text.
pub(super) fn enclosed(text: &str) -> Option<Span> {
    let (open, close) = PAIRS.into_iter().find(|&(open, _)| text.starts_with(open))?;
    let inside = text[open.len_utf8()..].trim_end_matches(PUNCTUATION).strip_suffix(close)?;
    let closes_early = length_before_close(inside, open, close).is_some();
    let is_ipv6 = inside.parse::<std::net::Ipv6Addr>().is_ok();
    if closes_early || is_ipv6 {
        return None;
    }
    // Older mail and RFCs write `<URL:https://example.com/>`.
    let label_length = if inside.starts_with("URL:") { "URL:".len() } else { 0 };
    Some(open.len_utf8() + label_length..open.len_utf8() + inside.len())
}

/// The first absolute URL, defanged or not, in a text that starts with something else.
pub(super) fn embedded(text: &str) -> Option<Span> {
    if starts_with_url(text) {
        return None;
    }
    // The visible text of a Markdown link may be another URL.
    let from = if text.starts_with('[') { text.find("](").unwrap_or(0) } else { 0 };
    let separators = ["://", "[://]", "[:]//"].into_iter().filter_map(|separator| text[from..].find(separator));
    let colon = from + separators.min()?;
    let start = text[..colon].trim_end_matches(|c: char| c.is_ascii() && is_scheme_byte(c as u8)).len();
    let has_scheme = start < colon;
    if !has_scheme {
        return None;
    }
    let before = text[..start].chars().next_back()?;
    let rest = &text[start..];
    let word = rest.split(char::is_whitespace).next()?.trim_end_matches(PUNCTUATION);
    let length = match PAIRS.into_iter().find(|&(open, _)| open == before) {
        Some((open, close)) => length_before_close(rest, open, close).unwrap_or(word.len()),
        None if before.is_whitespace() || !before.is_ascii() => word.len(),
        None => return None,
    };
    Some(start..start + length)
}

/// Whether the first word is itself a URL or part of one, so that what follows belongs to it.
fn starts_with_url(text: &str) -> bool {
    let word = text.split(|c: char| c.is_whitespace() || PAIRS.iter().any(|pair| pair.0 == c)).next().unwrap_or(text);
    let is_date = word.starts_with(|c: char| c.is_ascii_digit()) && !word.contains(['.', '?']);
    // A log line may start with the client's IPv6 address, or with a host and port.
    let is_client =
        word.contains(':') && word.rsplit(':').next().is_some_and(|last| u16::from_str_radix(last, 16).is_ok());
    let has_scheme = scheme_of(word).is_some_and(|scheme| word.len() > scheme.len() + 1) && !is_client;
    has_scheme || (word.is_ascii() && word.contains(['/', '?']) && !is_date)
}

/// Where a bracket that was opened before the text is closed. Pairs inside the text are passed over.
fn length_before_close(text: &str, open: char, close: char) -> Option<usize> {
    let mut depth = 1_usize;
    text.find(|c| {
        if c == close {
            depth -= 1;
        } else if c == open {
            depth += 1;
        }
        depth == 0
    })
}
