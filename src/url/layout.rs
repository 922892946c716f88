//! Where the parts of a URL lie in its text. The parser gives the verdict, but keeps no offsets.

use crate::text::Span;
use crate::text::address::{Authority, Family, scheme_of};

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
        // `http:page` is relative on an `http` page. Anywhere else, `page` is its host.
        let is_relative = scheme.is_none_or(|scheme| base_scheme.is_some_and(|base| base.eq_ignore_ascii_case(scheme)));
        match family {
            Family::Web if slashes >= 2 || !is_relative => layout.split_authority(text, start + slashes),
            Family::File | Family::Other if slashes >= 2 => layout.split_authority(text, start + 2),
            _ => {}
        }
        layout
    }

    /// The layout of a text that has only a path, a query and a fragment from `start` on.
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
        let Authority { user, password, host, port, end } = Authority::at(text, start, self.family);
        if self.family == Family::File {
            // A file URL has no user or port, and a drive letter is the start of its path.
            let end = if is_drive(&text[start..end]) { start } else { end };
            self.host = Some(start..end);
            self.path.start = end;
        } else {
            self.user = user;
            self.password = password;
            self.host = Some(host);
            self.port = port;
            self.path.start = end;
        }
    }

    /// The stretches that hold parameters: the query, and the one in the fragment.
    pub fn queries(&self, text: &str) -> impl Iterator<Item = Span> + use<> {
        self.query.clone().into_iter().chain(self.fragment_query(text))
    }

    /// The parameters in the fragment: after the `?` of a route, as in `#/list?a=1`, or all of it, as
    /// in OAuth's `#state=1`. The `=` that pads `#YWI=` and the one in `#:~:text=a` make none.
    pub fn fragment_query(&self, text: &str) -> Option<Span> {
        let Span { start, end } = self.fragment.clone()?;
        let fragment = &text[start..end];
        let rest = fragment.trim_start_matches(|c: char| c.is_alphanumeric() || "_-.[]%".contains(c));
        let is_base64 = rest.bytes().all(|byte| byte == b'=')
            && fragment.len().is_multiple_of(4)
            && fragment.contains(|c: char| c.is_ascii_uppercase());
        if rest.starts_with('=') && !is_base64 {
            return Some(start..end);
        }
        let (route, query) = fragment.split_once('?')?;
        let is_query = query.contains('=') || route.starts_with(['/', '!']);
        (is_query && !route.contains(":~:")).then_some(end - query.len()..end)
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

/// A Windows drive letter: `C:` or `C|`.
pub(super) fn is_drive(segment: &str) -> bool {
    matches!(segment.as_bytes(), [letter, b':' | b'|'] if letter.is_ascii_alphabetic())
}

/// `.` or `..`, escaped or not.
pub(super) fn is_dots(segment: &str) -> bool {
    [".", "..", "%2e", "%2e.", ".%2e", "%2e%2e"].iter().any(|dots| segment.eq_ignore_ascii_case(dots))
}
