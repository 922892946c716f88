//! Where the parts of a URL lie in its text. The parser gives the verdict, but keeps no offsets.

use crate::finding::Span;

/// The three kinds of scheme that the URL Standard reads differently.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Family {
    /// http, https, ws, wss and ftp.
    #[default]
    Web,
    File,
    Other,
}

impl Family {
    pub fn of(scheme: &str) -> Self {
        let is = |name: &str| scheme.eq_ignore_ascii_case(name);
        match () {
            () if ["https", "http", "ws", "wss", "ftp"].into_iter().any(is) => Self::Web,
            () if is("file") => Self::File,
            () => Self::Other,
        }
    }

    pub fn is_slash(self, byte: u8) -> bool {
        byte == b'/' || (byte == b'\\' && self != Self::Other)
    }
}

/// No span includes its delimiter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Layout {
    pub family: Family,
    pub scheme: Option<Span>,
    pub user: Option<Span>,
    pub password: Option<Span>,
    pub host: Option<Span>,
    pub port: Option<Span>,
    pub path: Span,
    pub query: Option<Span>,
    pub fragment: Option<Span>,
}

impl Layout {
    /// `text` has no tabs or line ends, and no space around it.
    pub fn of(text: &str, base_scheme: Option<&str>) -> Self {
        let scheme = scheme_of(text);
        let family = scheme.or(base_scheme).map(Family::of).unwrap_or_default();
        let start = scheme.map_or(0, |scheme| scheme.len() + 1);
        let mut layout = Self { family, scheme: scheme.map(|scheme| 0..scheme.len()), ..Self::of_path(text, start) };

        let rest = &text.as_bytes()[layout.path.clone()];
        let slashes = rest.iter().take_while(|&&byte| family.is_slash(byte)).count();
        let is_relative = scheme.is_none_or(|scheme| base_scheme.is_some_and(|base| base.eq_ignore_ascii_case(scheme)));
        match family {
            Family::Web if slashes >= 2 || !is_relative => layout.split_authority(text, start + slashes),
            Family::File | Family::Other if slashes >= 2 => layout.split_authority(text, start + 2),
            _ => {}
        }
        layout
    }

    /// Of a text that is a path, a query and a fragment from `start` on.
    pub fn of_path(text: &str, start: usize) -> Self {
        let find = |byte, end| memchr::memchr(byte, &text.as_bytes()[start..end]).map(|at| start + at);
        let hash = find(b'#', text.len());
        let query_end = hash.unwrap_or(text.len());
        let question_mark = find(b'?', query_end);
        Self {
            path: start..question_mark.unwrap_or(query_end),
            query: question_mark.map(|at| at + 1..query_end),
            fragment: hash.map(|at| at + 1..text.len()),
            ..Self::default()
        }
    }

    /// Takes the user, host and port off the front of the path.
    fn split_authority(&mut self, text: &str, start: usize) {
        let bytes = text.as_bytes();
        let end = (start..self.path.end).find(|&at| self.family.is_slash(bytes[at])).unwrap_or(self.path.end);
        if self.family == Family::File {
            let end = if is_drive(&text[start..end]) { start } else { end };
            (self.host, self.path.start) = (Some(start..end), end);
            return;
        }
        let at_sign = memchr::memrchr(b'@', &bytes[start..end]).map(|at| start + at);
        if let Some(at_sign) = at_sign {
            let colon = (start..at_sign).find(|&at| bytes[at] == b':');
            self.user = Some(start..colon.unwrap_or(at_sign));
            self.password = colon.map(|colon| colon + 1..at_sign);
        }
        let start = at_sign.map_or(start, |at| at + 1);
        let mut in_brackets = false;
        let colon = (start..end).find(|&at| {
            in_brackets = bytes[at] == b'[' || (in_brackets && bytes[at] != b']');
            bytes[at] == b':' && !in_brackets
        });
        self.host = Some(start..colon.unwrap_or(end));
        self.port = colon.map(|colon| colon + 1..end);
        self.path.start = end;
    }

    /// The stretches between the slashes of the path, with the one before the first slash.
    pub fn segments<'a>(&self, text: &'a str) -> impl Iterator<Item = Span> + use<'a> {
        let family = self.family;
        split(text, self.path.clone(), move |byte| family.is_slash(byte))
    }
}

/// Splits `text[span]` at ASCII delimiters.
pub(super) fn split(text: &str, span: Span, is_delimiter: impl Fn(u8) -> bool) -> impl Iterator<Item = Span> {
    let mut next = span.start;
    text.as_bytes()[span].split(move |&byte| is_delimiter(byte)).map(move |piece| {
        let start = next;
        next += piece.len() + 1;
        start..start + piece.len()
    })
}

pub(super) fn is_scheme_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'-' | b'.')
}

pub(super) fn scheme_of(text: &str) -> Option<&str> {
    let (scheme, rest) = text.split_at(text.bytes().position(|byte| !is_scheme_byte(byte))?);
    (rest.starts_with(':') && scheme.starts_with(|c: char| c.is_ascii_alphabetic())).then_some(scheme)
}

/// Whether the text starts with a scheme and `://`.
pub(super) fn is_absolute(text: &str) -> bool {
    scheme_of(text).is_some_and(|scheme| text[scheme.len()..].starts_with("://"))
}

/// A Windows drive letter: `C:` or `C|`.
pub(super) fn is_drive(segment: &str) -> bool {
    matches!(segment.as_bytes(), [letter, b':' | b'|'] if letter.is_ascii_alphabetic())
}

/// `.` or `..`, escaped or not.
pub(super) fn is_dots(segment: &str) -> bool {
    [".", "..", "%2e", "%2e.", ".%2e", "%2e%2e"].iter().any(|dots| segment.eq_ignore_ascii_case(dots))
}
