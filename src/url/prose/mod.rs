//! Finds the links in a line of text: a sentence, an item of a list or a row of a table.

mod end;
mod host;

use crate::text::Span;
use crate::text::address::is_scheme_byte;

/// What is known of the text that a line comes from.
#[derive(Clone, Copy, Debug, Default)]
pub struct Prose {
    /// What parts the cells, if the text is a table.
    pub delimiter: Option<char>,
    /// Whether the line has more in it than is given, so that nothing in it stands alone.
    pub is_fragment: bool,
    /// Whether `example.com` counts inside a sentence. Elsewhere that is as often a name as a link.
    pub takes_names: bool,
}

impl Prose {
    pub const FRAGMENT: Self = Self { delimiter: None, is_fragment: true, takes_names: false };

    /// Where each link is, defanged or not. A URL inside another is part of that one.
    pub fn links(self, line: &str) -> impl Iterator<Item = Span> {
        // No link starts before `done`, and no sign of one is left before `at`.
        let (mut done, mut at) = (0, 0);
        std::iter::from_fn(move || {
            loop {
                let sign = at + memchr::memchr3(b':', b'.', b'[', &line.as_bytes()[at..])?;
                let outcome = match scheme_around(line, done, sign) {
                    Some(scheme) => self.with_scheme(line, scheme),
                    None => self.without_scheme(line, at, sign),
                };
                match outcome {
                    Ok(link) => {
                        (done, at) = (link.end, link.end);
                        return Some(link);
                    }
                    Err(searched) => at = searched.max(sign + 1),
                }
            }
        })
    }

    /// The link or, if there is none, how far the line has been searched.
    fn with_scheme(self, line: &str, scheme: Span) -> Result<Span, usize> {
        let end = end::of_link(self, line, scheme.start, scheme.end);
        if end > scheme.end { Ok(scheme.start..end) } else { Err(scheme.end) }
    }

    /// The same for a host that has its first dot at `dot`, and starts no earlier than `floor`.
    fn without_scheme(self, line: &str, floor: usize, dot: usize) -> Result<Span, usize> {
        let span = host::around(line, floor, dot).ok_or(dot)?;
        let (before, name, after) = (&line[..span.start], &line[span.clone()], &line[span.end..]);
        let is_part_of_something = before.ends_with(['@', '/', '\\', '%', '$'])
            || ["[@]", "[at]", "(at)"].iter().any(|at| before.ends_with(at) || after.starts_with(at))
            || after.starts_with('@')
            || after.starts_with("://");
        if is_part_of_something {
            return Err(span.end);
        }
        let has_path = host::after_port(after).starts_with('/');
        let is_defanged = name.contains(['[', '(', '{']);
        let is_web = name.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("www."));
        let is_item = !self.is_fragment && is_list_marker(before) && !after.trim_end().contains(char::is_whitespace);
        let is_link = if host::is_ipv4(name) {
            // `10.0.0.0/8` is a network.
            let has_page = has_path && after.contains(|c: char| c.is_ascii_alphabetic());
            is_defanged || (is_item && has_page)
        } else if is_defanged || is_web {
            host::has_known_ending(name)
        } else {
            let rest = host::after_port(after).trim_end();
            let stands_alone = is_item && (rest.is_empty() || (rest.starts_with('?') && rest.contains('=')));
            let is_meant = has_path || ((stands_alone || self.takes_names) && !host::is_file_name(name));
            // `ASP.NET/C#` is no link.
            let is_written_so = is_item || self.takes_names || !name.ends_with(|c: char| c.is_ascii_uppercase());
            is_meant && is_written_so && host::has_known_ending(name)
        };
        if is_link { Ok(span.start..end::of_link(self, line, span.start, span.start)) } else { Err(span.end) }
    }
}

/// The ways to write `://`: as it is, defanged, in JSON, and mistyped.
const SEPARATORS: [&str; 8] = ["://", "[://]", "[:]//", ":[//]", "[:][/][/]", r":\/\/", MISTYPED[0], MISTYPED[1]];

/// Browsers take these after the web's schemes. After any other word they start a file's path.
const MISTYPED: [&str; 2] = [":/", r":\\"];

/// The web's schemes, as they are and defanged.
const WEB_SCHEMES: [&str; 10] =
    ["https", "http", "hxxps", "hxxp", "hxxp[s]", "http[s]", "h**ps", "h**p", "hxtps", "hxtp"];

/// The scheme with its separator, if one starts at `at`. It starts no earlier than `floor`.
fn scheme_around(line: &str, floor: usize, at: usize) -> Option<Span> {
    let separator = SEPARATORS.iter().find(|separator| line[at..].starts_with(**separator))?;
    let before = &line.as_bytes()[floor..at];
    let word = before.iter().rev().take_while(|&&byte| is_scheme_byte(byte)).count();
    let word = &line[at - word..at];
    let ends_with = |scheme: &&&str| {
        before.len().checked_sub(scheme.len()).is_some_and(|at| before[at..].eq_ignore_ascii_case(scheme.as_bytes()))
    };
    // In `here.https://` a space is missing, but `git+https://` is one scheme.
    let length = match WEB_SCHEMES.iter().find(ends_with) {
        Some(scheme) if !word.trim_start_matches('+').contains('+') => scheme.len(),
        _ if MISTYPED.contains(separator) => 0,
        _ => word.trim_start_matches(|c: char| !c.is_ascii_alphabetic()).len(),
    };
    (length > 1).then_some(at - length..at + separator.len())
}

/// Whether the text starts with `http://` or `https://`, defanged or not.
pub fn starts_with_web_scheme(text: &str) -> bool {
    WEB_SCHEMES.iter().any(|scheme| {
        text.split_at_checked(scheme.len()).is_some_and(|(start, rest)| {
            start.eq_ignore_ascii_case(scheme) && SEPARATORS.iter().any(|separator| rest.starts_with(separator))
        })
    })
}

/// Whether the text is an address without its scheme, such as `example.com/a`.
pub fn starts_with_host(text: &str) -> bool {
    let (name, rest) = text.split_at(host::length(text));
    let rest = host::after_port(rest);
    let is_host = host::is_ipv4(name) || (name.contains('.') && host::has_known_ending(name));
    is_host && (rest.is_empty() || rest.starts_with(['/', '?', '#']))
}

/// Whether the start of a line is blank, or only a bullet or a number such as `12.`.
fn is_list_marker(start: &str) -> bool {
    const LONGEST: usize = 32;
    let is_marker = |marker: &str| !marker.contains(char::is_alphabetic) && !marker.contains([' ', '"', '\'']);
    start.len() <= LONGEST && is_marker(start.trim())
}
