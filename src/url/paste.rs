//! Turns what people paste into the text that is parsed, and says what was assumed.

use std::net::IpAddr;

use super::browser::{IGNORED, is_padding};
use super::layout::Layout;
use super::prose::Prose;
use super::request::Target;
use super::{Analyze, Issue, surroundings};
use crate::chars::{find_oddities, stand_in};
use crate::domain;
use crate::text::Rewritten;
use crate::text::address::{is_absolute, scheme_of};
use crate::text::scan::ByteSet;
use crate::text::{Findings, Span, shifted};

/// How the text that is parsed comes from the input.
#[derive(Clone, Debug, Default)]
pub(super) struct Pasted {
    /// The part of the input that holds the URL.
    window: Span,
    /// Each is applied to the result of the one before.
    rewrites: Vec<Rewritten>,
    /// A path or query with no base to resolve it against.
    pub is_partial: bool,
}

impl Pasted {
    pub fn read(tool: &Analyze, input: &str, window: Span, findings: &mut Findings<Issue>) -> Self {
        /// A URL or a path without any of these bytes can be taken as it is.
        const SUSPECT: ByteSet = ByteSet::EMPTY.with_range(0, b' ').with_range(0x80, 0xFF).with(b"[({\\;,");
        let mut pasted = Self { window, ..Self::default() };
        let text = pasted.text(input);
        let is_plain = SUSPECT.find(text.as_bytes()).is_none();
        if is_plain && (text.starts_with("https://") || text.starts_with("http://")) {
            return pasted;
        }
        let is_path = text.starts_with('/') && !text.starts_with("//");
        if is_plain && is_path && !tool.strict && tool.base_url().is_none() {
            findings.add(pasted.place(0..0), Issue::PartialUrl);
            return Self { is_partial: true, ..pasted };
        }
        pasted.trim(input, is_padding);
        let is_from_log = !tool.strict && pasted.cut_out(input, findings);
        pasted.replace(input, &IGNORED.map(|ignored| (ignored, "")), Issue::LinesJoined, findings);
        if tool.strict {
            return pasted;
        }
        if is_from_log {
            pasted.replace(input, &[(r"\x", "%")], Issue::LogEscaped, findings);
        }
        pasted.unescape(input, findings);
        if tool.base_url().is_none() {
            if is_from_log && pasted.text(input).starts_with('/') {
                pasted.is_partial = true;
            } else {
                pasted.complete(input, findings);
            }
        }
        pasted
    }

    /// The URL of a request is sent as it stands, so nothing in it is unescaped.
    pub fn of_request(input: &str, target: Target, findings: &mut Findings<Issue>) -> Self {
        let mut pasted = Self { window: target.window, rewrites: target.rewrites, is_partial: false };
        if let Some(scheme) = target.assumed_scheme {
            findings.add(pasted.place(0..0), Issue::SchemeAssumed { scheme });
        }
        pasted.replace(input, &IGNORED.map(|ignored| (ignored, "")), Issue::LinesJoined, findings);
        pasted.complete(input, findings);
        pasted
    }

    pub fn text<'a>(&'a self, input: &'a str) -> &'a str {
        self.rewrites.last().map_or_else(|| &input[self.window.clone()], |rewritten| &rewritten.text)
    }

    /// Where a span of the [`text`](Self::text) is in the input.
    pub fn place(&self, span: Span) -> Span {
        let span = self.rewrites.iter().rev().fold(span, |span, rewritten| rewritten.source(span));
        shifted(span, self.window.start)
    }

    /// Narrows the window: by what `is_leading` accepts at the start, and by the standard's padding at the end.
    fn trim(&mut self, input: &str, is_leading: fn(char) -> bool) {
        let rest = self.text(input).trim_start_matches(is_leading);
        let start = self.window.end - rest.len();
        self.window = start..start + rest.trim_end_matches(is_padding).len();
    }

    /// Narrows the window to the URL, and returns whether it stood in a request line.
    fn cut_out(&mut self, input: &str, findings: &mut Findings<Issue>) -> bool {
        let start = self.window.start;
        self.trim(input, |c| c == ' ' || stand_in(c).is_some());
        let mut skipped: Findings<Issue> = findings.inner();
        find_oddities(&input[start..self.window.start], &mut skipped);
        findings.absorb_at(skipped, start);

        let text = self.text(input);
        let (outer, issue) = match surroundings::request_target(text) {
            Some(target) => (target, Issue::FromLogLine),
            None => (surroundings::enclosed(text).unwrap_or(0..text.len()), Issue::TextAround),
        };
        let (inner, next) = surroundings::embedded(&text[outer.clone()]).unwrap_or((0..outer.len(), None));
        if let Some(next) = next {
            findings.add(self.place(shifted(next, outer.start)), Issue::MoreLinks);
        }
        if inner.len() == text.len() {
            return false;
        }
        self.window = self.place(shifted(inner, outer.start));
        self.trim(input, is_padding);
        findings.add(self.window.clone(), issue.clone());
        issue == Issue::FromLogLine
    }

    /// Undoes what a security report, JSON or HTML did to the URL.
    fn unescape(&mut self, input: &str, findings: &mut Findings<Issue>) {
        if let Some(refanged) = domain::refang(self.text(input)) {
            self.push(refanged, domain::Issue::Defanged, findings);
        }
        let text = self.text(input);
        let has_escaped_slashes = scheme_of(text).is_some_and(|scheme| text[scheme.len()..].starts_with(r":\/\/"));
        if has_escaped_slashes || text.contains(r"\u0026") {
            self.replace(input, &[(r"\/", "/"), (r"\u0026", "&"), (r"\u003d", "=")], Issue::JsonEscaped, findings);
        }
        let ampersands = ["&amp;amp;", "&amp;", "&#38;", "&#038;", "&#x26;"].map(|entity| (entity, "&"));
        if Layout::of_path(self.text(input), 0).query.is_some() || scheme_of(self.text(input)).is_none() {
            self.replace(input, &ampersands, Issue::HtmlEscaped, findings);
        }
    }

    /// Adds the scheme, or the delimiter that a bare path or query starts with.
    fn complete(&mut self, input: &str, findings: &mut Findings<Issue>) {
        let text = self.text(input);
        let first_piece = text.split(['/', '\\', '?', '#']).next().unwrap_or_default();
        if is_encoded_url(text) || ["http", "https"].contains(&first_piece) {
            return;
        }
        let (prefix, issue) = if let Some(scheme) = guess_scheme(first_piece)
            && !is_absolute(text)
        {
            (format!("{scheme}://"), Issue::SchemeAssumed { scheme })
        } else if scheme_of(text).is_some() {
            return;
        } else if text.starts_with("//") {
            ("https:".into(), Issue::SchemeAssumed { scheme: "https" })
        } else if text.starts_with(['/', '?', '#']) {
            (String::new(), Issue::PartialUrl)
        } else if first_piece.contains('=') {
            ("?".into(), Issue::PartialUrl)
        } else if !first_piece.contains(' ') && (text.contains(['/', '?']) || is_page(first_piece)) {
            ("/".into(), Issue::PartialUrl)
        } else {
            return;
        };
        let completed = Rewritten::new(text, [(0..0, prefix)]);
        self.is_partial = issue == Issue::PartialUrl;
        self.push(completed, issue, findings);
    }

    /// Replaces each ASCII pattern, the earlier in the list first, with one finding for them all.
    fn replace(&mut self, input: &str, patterns: &[(&str, &str)], issue: Issue, findings: &mut Findings<Issue>) {
        let text = self.text(input);
        // A bit for each ASCII byte that a pattern starts with, to skip all other bytes quickly.
        let first_bytes = patterns.iter().fold(0_u128, |bits, (old, _)| bits | 1 << old.as_bytes()[0]);
        let is_start = |&byte: &u8| byte.is_ascii() && first_bytes >> byte & 1 == 1;
        let mut at = 0;
        let edits = std::iter::from_fn(|| {
            loop {
                let start = at + text.as_bytes()[at..].iter().position(is_start)?;
                let found = patterns.iter().find(|(old, _)| text[start..].starts_with(old));
                at = start + found.map_or(1, |(old, _)| old.len());
                if let Some((_, new)) = found {
                    return Some((start..at, new));
                }
            }
        });
        let mut edits = edits.peekable();
        if edits.peek().is_some() {
            self.push(Rewritten::new(text, edits), issue, findings);
        }
    }

    fn push(&mut self, rewritten: Rewritten, why: impl Into<Issue>, findings: &mut Findings<Issue>) {
        findings.add(self.place(rewritten.first_change()), why);
        self.rewrites.push(rewritten);
    }
}

/// Tells a list of URLs from one URL that a mail program broke into lines.
pub fn is_list(input: &str) -> bool {
    /// Mail programs break no line that is shorter.
    const NARROWEST: usize = 40;
    if memchr::memchr(b'\n', input.as_bytes()).is_none() {
        return false;
    }
    let mut lines = input.lines().map(str::trim).filter(|line| !line.is_empty());
    let Some(first) = lines.next() else { return false };
    let goes_on = |line: &str| {
        let is_a_word = first.len() < NARROWEST && !line.contains(['/', '?', '&', '=', '%']);
        let has_link = Prose::default().links(line).next().is_some_and(|link| !line[..link.start].ends_with('='));
        let is_new = is_a_word || has_link || line.contains(char::is_whitespace);
        line.starts_with(['?', '&']) || (first.contains("://") && !is_new)
    };
    !lines.all(goes_on)
}

/// Whether a whole URL was percent-encoded, as it is inside a parameter.
pub(super) fn is_encoded_url(text: &str) -> bool {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let starts_with = |start: &str| rest.get(..start.len()).is_some_and(|found| found.eq_ignore_ascii_case(start));
    rest.len() < text.len() && ["%3A%2F", "%3A//", "%253A"].into_iter().any(starts_with)
}

/// The scheme to assume, if `authority` looks like a host with or without a port: `http` for a local
/// machine or an IP address, and `https` for a domain name.
fn guess_scheme(authority: &str) -> Option<&'static str> {
    let is_port = |port: &str| port.parse::<u16>().is_ok();
    let host = match authority.rsplit_once(':') {
        Some((host, port)) if is_port(port) => host,
        _ => authority,
    };
    let has_port = host.len() < authority.len();
    // `tel:112` has the same shape as `devbox:8080`.
    let is_phone_number = ["tel", "sms", "fax", "callto"].iter().any(|scheme| host.eq_ignore_ascii_case(scheme));
    let is_local = has_port && !is_phone_number && !host.contains(['.', ':', ' ', '=']);
    if is_local || host.eq_ignore_ascii_case("localhost") || host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok() {
        return Some("http");
    }
    let is_name = host.trim_matches('.').contains(['.', '。']) && !host.contains([':', ' ', '=', '&']);
    (is_name && !is_page(host)).then_some("https")
}

/// `index.php` is a file, although it has the shape of a host.
fn is_page(name: &str) -> bool {
    const EXTENSIONS: [&str; 8] = ["php", "html", "htm", "jsp", "asp", "aspx", "cgi", "do"];
    name.split_once('.').is_some_and(|(_, extension)| EXTENSIONS.contains(&extension))
}
