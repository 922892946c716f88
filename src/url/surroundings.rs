//! Finds a URL inside a log line, quotes, markup or a sentence.

use super::prose::{self, Prose};
use crate::text::address::{is_absolute, scheme_of};
use crate::text::{Span, shifted};

const PAIRS: [(char, char); 9] =
    [('"', '"'), ('\'', '\''), ('`', '`'), ('<', '>'), ('(', ')'), ('[', ']'), ('“', '”'), ('‘', '’'), ('「', '」')];

const PUNCTUATION: [char; 4] = ['.', ',', ';', '!'];

/// The target of an HTTP request line, alone or in a line of an access log.
pub fn request_target(text: &str) -> Option<Span> {
    const METHODS: [&str; 8] = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS", "TRACE"];
    if starts_with_url(text) {
        return None;
    }
    let start = memchr::memchr_iter(b' ', text.as_bytes()).find_map(|space| {
        let before = text[..space].trim_end_matches(|c: char| c.is_ascii_uppercase());
        let starts_word = before.is_empty() || before.ends_with([' ', '\t', '"']);
        if !starts_word || !METHODS.contains(&&text[before.len()..space]) {
            return None;
        }
        let rest = text[space..].trim_start_matches([' ', '"']);
        let is_target = rest.starts_with('/') || is_absolute(rest);
        is_target.then_some(text.len() - rest.len())
    })?;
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

/// The first link of a text that has more than that link in it, and the second link if there is one.
pub(super) fn embedded(text: &str) -> Option<(Span, Option<Span>)> {
    // The visible text of a Markdown link may be another URL.
    let from = if text.starts_with('[') { text.find("](").unwrap_or(0) } else { 0 };
    let mut links = Prose::default().links(&text[from..]).map(|link| shifted(link, from));
    let mut first = links.next()?;
    let second = links.next();
    if first.start == 0 {
        // A space or a comma alone does not end a URL that was pasted as it is.
        let second = second.filter(|link| prose::starts_with_web_scheme(&text[link.start..]));
        let is_in_text = (second.is_some() || runs_into_words(text, first.end)) && !hides_a_host(text, first.end);
        return is_in_text.then_some((first, second));
    }
    let before = &text[..first.start];
    let is_parameter = before.ends_with('=') && !before.contains(char::is_whitespace);
    if starts_with_url(text) || is_parameter {
        return None;
    }
    // In quotes, a URL may hold spaces and line breaks.
    if let Some(quote) = before.chars().next_back().filter(|c| matches!(c, '"' | '\''))
        && text[first.end..].starts_with(char::is_whitespace)
        && second.is_none()
    {
        first.end += text[first.end..].find(quote).unwrap_or(0);
    }
    Some((first, second))
}

/// Whether a sentence runs straight on from the host of the link that ends at `end`, as in
/// `https://example.com입니다`.
fn runs_into_words(text: &str, end: usize) -> bool {
    text[end..].starts_with(|c: char| !c.is_ascii()) && ends_with_host(&text[..end])
}

/// Whether a browser would take what follows the link for its host, as in `https://bank.example @evil.example`.
fn hides_a_host(text: &str, end: usize) -> bool {
    ends_with_host(&text[..end]) && text[end..].split(['/', '?', '#']).next().is_some_and(|rest| rest.contains('@'))
}

fn ends_with_host(link: &str) -> bool {
    !link.split_once("//").map_or(link, |(_, address)| address).contains(['/', '?', '#'])
}

/// Whether the first word is itself a URL or part of one, so that what follows belongs to it.
fn starts_with_url(text: &str) -> bool {
    let ends_word = |c: char| c.is_whitespace() || ",;|".contains(c) || PAIRS.iter().any(|pair| pair.0 == c);
    let word = text.split(ends_word).next().unwrap_or(text);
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
