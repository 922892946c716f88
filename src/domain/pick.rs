//! Finds the host in what people paste: a name, a URL, `host:port` or an e-mail address.

use std::net::Ipv6Addr;

use super::disguise::{refang, unescape};
use super::uts46::is_dot;
use super::{Issue, MAX_TYPED};
use crate::text::address::{Authority, Family, is_absolute, scheme_of};
use crate::text::scan::ByteSet;
use crate::text::{Findings, Rewritten, Span, shifted};

/// A line without any of these is a host and nothing else.
const SYNTAX: ByteSet = ByteSet::EMPTY.with(b"/\\?#@:%[({<\"'");

/// The line without the white space and the byte order mark around it.
pub(super) fn trimmed(line: &str) -> &str {
    line.trim_matches(is_padding)
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || c == '\u{FEFF}'
}

/// The host of a line, with what is needed to trace a span of it back to the line.
pub(super) struct Picked<'a> {
    /// The line without what surrounds the address, and where that starts.
    address: &'a str,
    start: usize,
    refanged: Option<Rewritten>,
    /// Offsets into [`text`](Self::text).
    parts: Parts,
    unescaped: Option<Rewritten>,
}

#[derive(Default)]
struct Parts {
    host: Span,
    /// With its `@`; empty if there is none.
    mailbox: Span,
    userinfo: Span,
}

impl<'a> Picked<'a> {
    pub fn new(line: &'a str, findings: &mut Findings<Issue>) -> Option<Self> {
        let address = trimmed(line);
        let start = line.len() - line.trim_start_matches(is_padding).len();
        let parts = Parts { host: 0..address.len(), ..Parts::default() };
        let mut picked = Self { address, start, refanged: None, parts, unescaped: None };
        if SYNTAX.find(address.as_bytes()).is_some() {
            picked.take_apart();
            picked.report(findings);
        }
        if picked.host().is_empty() {
            findings.add(start..start + address.len(), Issue::NoHost);
            return None;
        }
        Some(picked)
    }

    pub fn host(&self) -> &str {
        self.unescaped.as_ref().map_or_else(|| &self.text()[self.parts.host.clone()], |host| &host.text)
    }

    /// The start of an e-mail address, up to and with its `@`, or else nothing.
    pub fn mailbox(&self) -> &str {
        &self.text()[self.parts.mailbox.clone()]
    }

    /// Where a span of the host is in the line.
    pub fn place(&self, span: Span) -> Span {
        let span = self.unescaped.as_ref().map_or(span.clone(), |host| host.source(span));
        self.place_in_line(shifted(span, self.parts.host.start))
    }

    fn text(&self) -> &str {
        self.refanged.as_ref().map_or(self.address, |refanged| &refanged.text)
    }

    fn place_in_line(&self, span: Span) -> Span {
        let span = self.refanged.as_ref().map_or(span.clone(), |refanged| refanged.source(span));
        shifted(span, self.start)
    }

    fn take_apart(&mut self) {
        let inside = unwrapped(self.address);
        self.start += inside.start;
        self.address = &self.address[inside];
        self.refanged = refang(self.address);
        self.parts = Parts::new(self.text());
        // An escape is three bytes for one, so a longer host is too large even when decoded.
        if self.host().len() <= 3 * MAX_TYPED {
            self.unescaped = unescape(self.host());
        }
    }

    fn report(&self, findings: &mut Findings<Issue>) {
        if let Some(refanged) = &self.refanged {
            let change = refanged.first_change();
            findings.add(self.start + change.start..self.start + change.end, Issue::Defanged);
        }
        if self.unescaped.is_some() {
            findings.add(self.place_in_line(self.parts.host.clone()), Issue::EscapedHost);
        }
        let user = self.text()[self.parts.userinfo.clone()].split(':').next().unwrap_or_default();
        if user.contains(is_dot) {
            findings.add(self.place_in_line(self.parts.userinfo.clone()), Issue::userinfo_disguise(user, self.host()));
        }
        self.report_mailbox(findings);
        let host_end = self.parts.host.end;
        if let Some(span) = inner_link(&self.text()[host_end..]) {
            findings.add(self.place_in_line(shifted(span, host_end)), Issue::WrappedLink);
        }
    }

    fn report_mailbox(&self, findings: &mut Findings<Issue>) {
        let mailbox = self.mailbox();
        let span = self.place_in_line(self.parts.mailbox.clone());
        if !mailbox.is_ascii() {
            findings.add(span.clone(), Issue::Smtputf8Needed);
        }
        let local = mailbox.strip_suffix('@').unwrap_or_default();
        let is_quoted = local.starts_with('"') && local.ends_with('"');
        let needs_quotes = |c: char| c.is_whitespace() || c.is_control() || matches!(c, '@' | ',' | ';');
        if !is_quoted && local.contains(needs_quotes) {
            findings.add(span, Issue::OddMailbox);
        }
    }
}

/// Where another link starts in what follows a host.
fn inner_link(rest: &str) -> Option<Span> {
    /// The colon after a scheme as wrappers write it: plain, escaped once or twice, defanged, or in Proofpoint's way.
    const COLONS: [&str; 6] = [":/", ":%2f", "%3a", "%253a", "[:", "-3a_"];
    /// A link without a scheme, `http` in Base64, and an AMP cache's path.
    const OTHER_STARTS: [&str; 4] = ["=www.", "ahr0chm6l", "ahr0cdovl", "/amp/s/"];
    let rest = rest.to_ascii_lowercase();
    let schemes = ["http", "hxxp"].into_iter().flat_map(|scheme| rest.match_indices(scheme));
    let mut links = schemes.filter(|&(start, scheme)| {
        let after = rest[start + scheme.len()..].trim_start_matches('s');
        COLONS.iter().any(|colon| after.starts_with(colon))
    });
    let other = || OTHER_STARTS.into_iter().find_map(|start| rest.find(start));
    let start = links.next().map(|(start, _)| start).or_else(other)?;
    Some(start..rest.len())
}

/// What is inside `"…"`, `'…'`, `<…>` or `Name <…>`, or else everything.
fn unwrapped(text: &str) -> Span {
    let open = match text.as_bytes() {
        [first @ (b'"' | b'\''), .., last] if first == last => Some(0),
        // A `<` in a path or query does not open an address.
        [.., b'>'] => text.find('<').filter(|&open| !text[..open].contains(['/', '\\', '?', '#', ':'])),
        _ => None,
    };
    open.map_or(0..text.len(), |open| open + 1..text.len() - 1)
}

impl Parts {
    fn new(text: &str) -> Self {
        if text.parse::<Ipv6Addr>().is_ok() {
            return Self { host: 0..text.len(), ..Self::default() };
        }
        let scheme = scheme_of(text).unwrap_or_default();
        let family = Family::of(scheme);
        let start = if scheme.is_empty() { 0 } else { scheme.len() + 1 };
        let after_slashes = |start: usize| text.len() - text[start..].trim_start_matches(['/', '\\']).len();
        if scheme.eq_ignore_ascii_case("mailto") {
            let start = after_slashes(start);
            Self::of_mail(text, start..text.find('?').unwrap_or(text.len()))
        } else if family == Family::Web {
            Self::of_url(text, after_slashes(start), family)
        } else if is_absolute(text) {
            Self::of_url(text, start + "//".len(), family)
        } else if !scheme.is_empty() && !scheme.contains('.') && after_slashes(start) > start {
            // `file:/a/b` and `C:\a` have a path and no host.
            Self::default()
        } else if is_mail(text) {
            Self::of_mail(text, 0..text.len())
        } else if after_slashes(0) >= 2 {
            Self::of_url(text, after_slashes(0), Family::Web)
        } else {
            // One slash starts a path, which leaves the host empty.
            Self::of_url(text, 0, Family::Web)
        }
    }

    fn of_mail(text: &str, address: Span) -> Self {
        let host_start = text[address.clone()].rfind('@').map_or(address.start, |at| address.start + at + 1);
        Self { host: host_start..address.end, mailbox: address.start..host_start, userinfo: 0..0 }
    }

    fn of_url(text: &str, start: usize, family: Family) -> Self {
        let authority = Authority::at(text, start, family);
        // A port that is not a number, as in `example.com:abc`, stays in the host, so that its colon is reported.
        let has_port = authority.port.clone().is_some_and(|port| text[port].bytes().all(|byte| byte.is_ascii_digit()));
        let host = if has_port { authority.host.clone() } else { authority.host.start..authority.end };
        Self { host, mailbox: 0..0, userinfo: authority.userinfo().unwrap_or_default() }
    }
}

/// `a/b@example.com` is an e-mail address; `example.com/@user` and `user@example.com:22` are not.
fn is_mail(text: &str) -> bool {
    let Some((mailbox, host)) = text.rsplit_once('@') else { return false };
    let ends = ['/', '\\', '?', '#'];
    // Whether the `@` is in a path or query: something like a host, or nothing, comes before the first delimiter.
    let follows_host = mailbox.split_once(ends).is_some_and(|(first, _)| {
        first.is_empty() || first.contains(is_dot) || first.contains('%') || !host.contains('.')
    });
    !follows_host && !mailbox.contains(':') && !host.contains(ends) && (host.starts_with('[') || !host.contains(':'))
}
