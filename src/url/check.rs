//! The findings of a URL, part by part, and of the URLs inside it.

use std::borrow::Cow;
use std::net::Ipv4Addr;

use percent_encoding::percent_decode_str;

use super::layout::Layout;
use super::nested::{self, MAX_NESTED_BYTES, MAX_NESTED_LISTED, Nested, Via};
use super::param::Pair;
use super::wrappers::{Forwarding, row_of};
use super::{Decoded, Issue, Wrapper, browser, host_span, value};
use crate::domain;
use crate::percent::{self, LazyJudge, Plus, decode_value};
use crate::run::Progress;
use crate::text::address::{Family, is_absolute};
use crate::text::scan::ByteSet;
use crate::text::{Finding, Findings, Severity, Span, shifted};
use crate::tool::MAX_DEPTH;

/// A part without any of these decodes to itself and has nothing odd in it.
const NOT_PLAIN: ByteSet = ByteSet::EMPTY.with_range(0, 0x1F).with_range(0x7F, 0xFF).with(b"%+");

pub(super) struct Check<'a> {
    pub judge: LazyJudge<'a>,
    pub progress: &'a Progress,
    pub text: &'a str,
    pub layout: &'a Layout,
    /// What a browser makes of the text, if anything.
    pub sent: Option<&'a str>,
    /// How many URLs this one lies inside.
    pub depth: usize,
    pub findings: &'a mut Findings<Issue>,
}

impl Check<'_> {
    /// Adds the findings, and returns the URLs inside.
    pub fn run(mut self) -> Vec<Nested> {
        let Self { text, layout, .. } = self;
        if let Some(scheme) = layout.scheme.clone().filter(|scheme| nested::is_script(&text[scheme.clone()])) {
            self.findings.add(scheme, Issue::ScriptUrl);
        }
        self.userinfo();
        if let Some(host) = layout.host.clone().filter(|host| !host.is_empty() && layout.family != Family::Other) {
            self.host(host);
        }
        if let Some(unwrapped) = self.wrapped() {
            return vec![unwrapped];
        }

        let mut listed = Vec::new();
        let in_path = nested::url_in_path(self.judge, text, layout);
        let covered = in_path.as_ref().map_or(0..0, |(span, _)| span.clone());
        listed.extend(in_path.and_then(|(span, url)| self.open(Via::Path, span, &url)));
        self.plain(if covered.is_empty() { layout.path.clone() } else { layout.path.start..covered.start }, Plus::Keep);
        if covered.end > layout.path.end {
            return listed;
        }
        if !covered.is_empty() {
            self.plain(covered.end..layout.path.end, Plus::Keep);
        }
        if let Some(query) = layout.query.clone() {
            self.pairs(query, Plus::Space, &mut listed);
        }
        // OAuth and single-page applications keep parameters in the fragment.
        if let Some(fragment) = layout.fragment.clone() {
            if layout.query.clone().is_some_and(|query| continues_query(&text[query], &text[fragment.clone()])) {
                self.findings.add(fragment.start - 1..fragment.start, Issue::HashInValue);
            }
            match nested::intent_fallback(text, fragment.clone()) {
                Some(fallback) => self.pairs(fallback.name.start..fallback.end(), Plus::Keep, &mut listed),
                None => self.pairs(fragment, Plus::Keep, &mut listed),
            }
        }
        listed
    }

    fn userinfo(&mut self) {
        let Some(user) = self.layout.user.clone() else { return };
        let span = user.start..self.layout.password.as_ref().unwrap_or(&user).end;
        let scheme = self.layout.scheme.clone().map_or("http", |scheme| &self.text[scheme]);
        let is_link = scheme.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("http"));
        let shown = Decoded::new(self.judge, &self.text[user], Plus::Keep).text;
        let looks_like_host = self.text[span.clone()].contains('.') || !shown.is_ascii() || shown.contains(['.', '/']);
        if is_link && (looks_like_host || (self.layout.password.is_none() && !shown.is_empty())) {
            let typed = &self.text[self.layout.host.clone().unwrap_or_default()];
            let issue = domain::Issue::userinfo_disguise(&shown, self.sent_host(typed));
            self.findings.add(span.clone(), issue);
        } else if let Some(password) = self.layout.password.clone().filter(|password| !password.is_empty()) {
            self.findings.add(password, Issue::PasswordInUrl);
        }
        self.plain(span, Plus::Keep);
    }

    fn host(&mut self, span: Span) {
        let (typed, path) = (&self.text[span.clone()], self.layout.path.clone());
        // Many other parsers read on past a backslash, and take what follows the @ for the host.
        if self.text[path.clone()]
            .strip_prefix('\\')
            .and_then(|rest| rest.split('/').next())
            .is_some_and(|rest| rest.contains('@'))
        {
            self.findings.add(path.start..path.start + 1, Issue::AmbiguousBackslash);
        }
        let sent = self.sent_host(typed);
        if let Ok(address) = sent.parse::<Ipv4Addr>() {
            if typed != sent {
                self.findings.add(span, Issue::OddIpAddress { address });
            }
            return;
        }
        if sent.starts_with('[') {
            return;
        }
        let name = if typed.contains('%') { percent_decode_str(typed).decode_utf8_lossy() } else { typed.into() };
        let is_escaped = matches!(name, Cow::Owned(_));
        let mut found = self.findings.inner();
        if is_escaped {
            self.findings.add(span.clone(), domain::Issue::EscapedHost);
        }
        domain::check_host(&name, &mut found);
        // A name that DNS or IDNA rejects can still be part of a valid URL.
        if self.sent.is_some() {
            found.cap(Severity::Warning);
        }
        // The offsets of a decoded host mean nothing in the URL.
        self.findings.absorb(found, |inner| if is_escaped { span.clone() } else { shifted(inner, span.start) });
    }

    /// The host as a browser sends it; empty if it sends nothing.
    fn sent_host<'b>(&'b self, typed: &'b str) -> &'b str {
        match self.sent {
            Some(sent) if sent == self.text => typed,
            sent => sent.and_then(host_of).unwrap_or_default(),
        }
    }

    /// The rest of a wrapper is its service's own business, and is not checked.
    fn wrapped(&mut self) -> Option<Nested> {
        let Self { judge, text, layout, .. } = *self;
        // The service gets what the browser sends, in which `/a/../b` is `/b`.
        let sent = self.sent.filter(|sent| sent.len() <= MAX_NESTED_BYTES)?;
        let sent_layout = if sent == text { layout } else { &Layout::of(sent, None) };
        let row = row_of(sent, sent_layout)?;
        let link = Forwarding { judge, text: sent, layout: sent_layout, host: &sent[sent_layout.host.clone()?] };
        let wrapper = row.wrapper;
        let Some(url) = link.target(row) else {
            let issue = match wrapper {
                Wrapper::Shortener => Issue::ShortLink,
                _ => Issue::HiddenTarget { wrapper },
            };
            self.findings.add(layout.host.clone()?, issue);
            return None;
        };
        let typed = Forwarding { text, layout, ..link };
        let span = typed.span_of_target(row).unwrap_or(layout.path.start..text.len());
        let nested = self.open(Via::Wrapper(wrapper), span.clone(), &url)?;
        let href = browser::parse(&url, None).unwrap_or_default();
        let host = host_of(&href).unwrap_or(&url).to_owned();
        self.findings.add(span, Issue::WrappedLink { wrapper, host });
        Some(nested)
    }

    fn pairs(&mut self, span: Span, plus: Plus, listed: &mut Vec<Nested>) {
        for (index, pair) in Pair::all(self.text, span).enumerate() {
            if self.depth == 0 && index % 1024 == 1023 {
                self.progress.report(pair.name.start, self.text.len());
            }
            self.judge = pair.judge(self.judge);
            // A query may be nothing but a URL, whose own `=` does not end a name.
            let (name, value) = match pair.value.clone() {
                Some(value) if !is_absolute(&self.text[pair.name.clone()]) => (pair.name, value),
                _ => (0..0, pair.name.start..pair.end()),
            };
            self.plain(name.clone(), plus);
            let nested = self.value(&self.text[name], value, plus);
            listed.extend(nested.filter(|_| listed.len() < MAX_NESTED_LISTED));
        }
    }

    fn value(&mut self, name: &str, span: Span, plus: Plus) -> Option<Nested> {
        let raw = &self.text[span.clone()];
        if !nested::may_hold_url(raw, name) {
            self.plain(span, plus);
            return None;
        }
        let (decoded, mut found) = decode_value(self.judge, raw, plus);
        let Some((url, is_encoded_again)) = nested::url_in(self.judge, &decoded, name, self.sent) else {
            // In a value that is a query or JSON of its own, escapes are in their place.
            let is_structured = decoded.trim_end_matches('=').contains(['=', '{']);
            found.retain(|finding| !is_structured || finding.kind != percent::Issue::EncodedAgain);
            let reference = value::character_reference(&decoded, &found);
            self.take(found, span.start);
            if let Some(issue) = reference {
                self.findings.add(span, issue);
            }
            return None;
        };
        // What is odd in the inner URL is found when that is checked.
        found.retain(|finding| {
            !matches!(finding.kind, percent::Issue::EncodedAgain | percent::Issue::Chars(_) | percent::Issue::Input(_))
        });
        if is_encoded_again {
            found.add(0..raw.len(), percent::Issue::EncodedAgain);
        }
        self.take(found, span.start);
        if raw.contains('?') && (is_absolute(raw) || raw.starts_with('/')) && !name.is_empty() {
            let severity = if span.end < self.text.len() { Severity::Warning } else { Severity::Note };
            self.findings.push(Finding { span: span.clone(), severity, kind: Issue::NestedUnencoded });
        }
        self.open(Via::Parameter(Decoded::new(self.judge, name, plus).text), span, &url)
    }

    /// Checks a part that holds no URL.
    fn plain(&mut self, span: Span, plus: Plus) {
        let raw = &self.text[span.clone()];
        if NOT_PLAIN.find(raw.as_bytes()).is_some() {
            self.take(decode_value(self.judge, raw, plus).1, span.start);
        }
    }

    /// Takes over what decoding a part found, without the advice that only suits a bare value.
    fn take(&mut self, mut found: Findings<percent::Issue>, start: usize) {
        use percent::Issue::{EncodedAgain, OtherEscapes, PlusMayBeSpace, Punycode};
        found.retain(|finding| !matches!(finding.kind, PlusMayBeSpace | Punycode | OtherEscapes));
        found.amend(|finding| {
            if finding.kind == EncodedAgain {
                finding.severity = Severity::Warning;
            }
        });
        self.findings.absorb_at(found, start);
    }

    /// Checks an inner URL. Its findings are placed on the whole of it, and are no errors of this one.
    fn open(&mut self, via: Via, span: Span, url: &str) -> Option<Nested> {
        if self.depth == MAX_DEPTH || url.len() > MAX_NESTED_BYTES {
            self.findings
                .add(span, if self.depth == MAX_DEPTH { Issue::TooDeeplyNested } else { Issue::NestedTooLong });
            return None;
        }
        let (text, mut found) = (browser::cleaned(url), self.findings.inner());
        let layout = Layout::of(&text, None);
        let sent = browser::parse_absolute(&text, &layout);
        let (sent, depth) = (sent.as_deref().ok(), self.depth + 1);
        let nested = Check { text: &text, layout: &layout, sent, depth, findings: &mut found, ..*self }.run();
        found.cap(Severity::Warning);
        self.findings.absorb(found, |_| span.clone());
        Some(Nested { via, span, url: text.to_string(), nested })
    }
}

/// Whether the `#` between the two was meant as data, as in `color=#fff` or `lang=C#&page=2`.
fn continues_query(query: &str, fragment: &str) -> bool {
    let (first, rest) = fragment.split_once('&').unwrap_or((fragment, ""));
    let is_colour =
        query.ends_with('=') && matches!(first.len(), 3 | 6) && first.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_colour || (query.contains('=') && rest.contains('=') && !first.contains(['=', '/', '?']))
}

fn host_of(href: &str) -> Option<&str> {
    host_span(href).map(|host| &href[host])
}
