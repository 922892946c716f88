//! The syntax of URLs that several subjects need: the scheme, and the `user:password@host:port` after it.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC};

use super::Span;

/// What is escaped in one value of a URL.
pub const COMPONENT: &AsciiSet = &all_but(b"-._~!'()*");

/// Everything but letters, digits and `marks`.
pub const fn all_but(marks: &[u8]) -> AsciiSet {
    match marks {
        [] => NON_ALPHANUMERIC.union(AsciiSet::EMPTY),
        [mark, rest @ ..] => all_but(rest).remove(*mark),
    }
}

/// The three kinds of scheme that the URL Standard reads differently.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Family {
    /// http, https, ws, wss and ftp.
    #[default]
    Web,
    File,
    Other,
}

impl Family {
    pub fn of(scheme: &str) -> Self {
        let is = |name: &str| scheme.eq_ignore_ascii_case(name);
        if ["https", "http", "ws", "wss", "ftp"].into_iter().any(is) {
            Self::Web
        } else if is("file") {
            Self::File
        } else {
            Self::Other
        }
    }

    /// Browsers take a backslash for a slash in the schemes that they know.
    pub fn is_slash(self, byte: u8) -> bool {
        byte == b'/' || (byte == b'\\' && self != Self::Other)
    }
}

pub fn is_scheme_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'-' | b'.')
}

/// The scheme that the text starts with, without its colon.
pub fn scheme_of(text: &str) -> Option<&str> {
    let length = text.bytes().position(|byte| !is_scheme_byte(byte))?;
    let (scheme, rest) = text.split_at(length);
    (rest.starts_with(':') && scheme.starts_with(|c: char| c.is_ascii_alphabetic())).then_some(scheme)
}

/// Whether the text starts with a scheme and `://`.
pub fn is_absolute(text: &str) -> bool {
    scheme_of(text).is_some_and(|scheme| text[scheme.len()..].starts_with("://"))
}

/// Where the parts of `user:password@host:port` are. No span includes its delimiter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Authority {
    pub user: Option<Span>,
    pub password: Option<Span>,
    pub host: Span,
    pub port: Option<Span>,
    /// Where the path, query or fragment begins.
    pub end: usize,
}

impl Authority {
    /// Splits the authority that begins at `start`, as a browser does.
    pub fn at(text: &str, start: usize, family: Family) -> Self {
        let bytes = text.as_bytes();
        let ends_authority = |&at: &usize| family.is_slash(bytes[at]) || matches!(bytes[at], b'?' | b'#');
        let end = (start..bytes.len()).find(ends_authority).unwrap_or(bytes.len());

        // The last `@` counts, so a user name can hold what looks like a host.
        let at_sign = memchr::memrchr(b'@', &bytes[start..end]).map(|length| start + length);
        let (user, password) = at_sign.map(|at_sign| split_at_colon(bytes, start..at_sign, false)).unzip();
        let host_start = at_sign.map_or(start, |at_sign| at_sign + 1);
        let (host, port) = split_at_colon(bytes, host_start..end, true);
        Self { user, password: password.flatten(), host, port, end }
    }

    /// The user and the password together.
    pub fn userinfo(&self) -> Option<Span> {
        let user = self.user.as_ref()?;
        Some(user.start..self.password.as_ref().unwrap_or(user).end)
    }
}

/// What stands before and after the first colon. In a host, the colons of `[::1]` do not count.
fn split_at_colon(bytes: &[u8], span: Span, is_host: bool) -> (Span, Option<Span>) {
    let mut in_brackets = false;
    for at in span.clone() {
        match bytes[at] {
            b'[' => in_brackets = is_host,
            b']' => in_brackets = false,
            b':' if !in_brackets => return (span.start..at, Some(at + 1..span.end)),
            _ => {}
        }
    }
    (span, None)
}
