//! Takes a link apart, finds where it really goes, and edits it without breaking it.

mod browser;
mod changes;
mod check;
mod issue;
mod layout;
mod link;
mod mask;
mod mend;
mod nested;
mod param;
mod paste;
mod readable;
mod surroundings;
mod value;
mod wrappers;

use std::borrow::Cow;

pub use browser::{Rejection, parse};
pub use changes::Change;
use check::Check;
pub use issue::Issue;
use layout::{Layout, is_absolute, scheme_of};
pub use link::{Link, Part, PartKind};
pub use mend::Mend;
pub use nested::{Destination, MAX_NESTED_BYTES, MAX_NESTED_LISTED, Nested, Via};
pub use param::{Edit, Pair, Param};
use paste::Pasted;
pub use value::Decoded;
pub use wrappers::Wrapper;

use crate::finding::{Finding, Findings, Severity, Span};
use crate::progress;
use crate::report::{Answer, Tool};

/// Gives the URL that a browser would send for a pasted link.
///
/// ```
/// use urlens::report::Request;
/// use urlens::url::{Analyze, Edit};
///
/// let report = Request::new(&Analyze::default(), "example.com/s?q=%B3%AF%BE%BE&page=2").run();
/// assert_eq!(report.output(), Some("https://example.com/s?q=%B3%AF%BE%BE&page=2"));
///
/// let link = report.details;
/// assert_eq!(link.params().next().unwrap().value, "날씨");
/// assert_eq!(link.edited(Edit::Value(0, "지도")).unwrap(), "example.com/s?q=%C1%F6%B5%B5&page=2");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analyze {
    /// The URL that a relative one is resolved against.
    pub base: Option<String>,
    /// Assumes nothing about the input: exactly the standard's parser.
    pub strict: bool,
}

impl Tool for Analyze {
    type Details = Link;

    fn convert(&self, input: &str, output: &mut String, findings: &mut Findings) -> Answer {
        self.each_url(input, output, findings, None)
    }

    fn inspect(&self, input: &str, output: &mut String, findings: &mut Findings) -> (Answer, Link) {
        let mut link = Link::default();
        let answer = self.each_url(input, output, findings, Some(&mut link));
        link.input = input.to_owned();
        (answer, link)
    }
}

impl Analyze {
    /// A list gives a result a line, and the details of its first valid URL.
    fn each_url(
        &self,
        input: &str,
        output: &mut String,
        findings: &mut Findings,
        mut link: Option<&mut Link>,
    ) -> Answer {
        if self.strict || !is_list(input) {
            return self.one_url(input, Pasted::read(self, input, 0..input.len(), findings), output, findings, link);
        }
        findings.add(0..0, Issue::SeveralUrls);
        let (mut start, mut answer, mut noted) = (0, Answer::None, Vec::new());
        for line in input.split_terminator('\n') {
            progress::report(start, input.len());
            if start > 0 {
                output.push('\n');
            }
            let link = link.as_deref_mut().filter(|_| answer == Answer::None);
            if !line.trim().is_empty() {
                let mut assumed = Findings::default();
                let pasted = Pasted::read(self, input, start..start + line.len(), &mut assumed);
                // The same note on each line of a log would crowd out what is wrong with any of them.
                assumed.retain(|finding| finding.severity > Severity::Note || is_new(finding.kind.code(), &mut noted));
                findings.absorb(assumed, |finding| finding);
                if self.one_url(input, pasted, output, findings, link) == Answer::Right {
                    answer = Answer::Right;
                }
            }
            start += line.len() + 1;
        }
        answer
    }

    fn one_url(
        &self,
        input: &str,
        pasted: Pasted,
        output: &mut String,
        findings: &mut Findings,
        link: Option<&mut Link>,
    ) -> Answer {
        let text = pasted.text(input);
        if text.is_empty() && !self.strict && self.base.is_none() {
            return Answer::Right;
        }
        let base = self.base.as_deref().map(browser::cleaned);
        let layout_of =
            |text: &str, base| if pasted.is_partial { Layout::of_path(text, 0) } else { Layout::of(text, base) };
        let layout = layout_of(text, base.as_deref().and_then(scheme_of));
        let sent = match () {
            () if pasted.is_partial => parse_partial(text).map(Cow::from),
            () if base.is_none() => browser::parse_absolute(text, &layout),
            () => parse(text, base.as_deref()).map(Cow::from),
        };

        let mut found = findings.inner();
        let mut nested =
            Check { text, layout: &layout, sent: sent.as_deref().ok(), depth: 0, findings: &mut found }.run();
        match sent {
            Ok(ref href) => output.push_str(href),
            // The checks on the host have given the reason.
            Err(Rejection::Host) if found.has_error() => {}
            Err(Rejection::NoScheme) if paste::is_encoded_url(text) => found.add(0..text.len(), Issue::EncodedUrl),
            Err(rejection) => found.add(blamed(rejection, text, &layout), Issue::InvalidUrl(rejection)),
        }
        if mask::is_beyond_mending(text, &layout, base.as_deref()) {
            found.add(layout.path.clone(), Issue::ResultUncertain);
        }
        findings.absorb(found, |finding| Finding { span: pasted.place(finding.span), ..finding });

        let answer = if sent.is_ok() { Answer::Right } else { Answer::None };
        if let Some(link) = link {
            nested.iter_mut().for_each(|nested| nested.span = pasted.place(nested.span.clone()));
            let sent = sent.ok().map(|href| (href.to_string(), layout_of(&href, None)));
            *link = Link { input: String::new(), pasted, layout, sent, nested };
        }
        answer
    }
}

fn is_new(code: &'static str, seen: &mut Vec<&'static str>) -> bool {
    let is_new = !seen.contains(&code);
    seen.extend(is_new.then_some(code));
    is_new
}

/// Where the host of an absolute URL is, if it has one.
pub fn host_span(url: &str) -> Option<Span> {
    Layout::of(url, None).host
}

/// Tells a list of URLs from one URL that a mail program broke into lines.
fn is_list(input: &str) -> bool {
    if memchr::memchr(b'\n', input.as_bytes()).is_none() {
        return false;
    }
    let mut lines = input.lines().map(str::trim).filter(|line| !line.is_empty());
    let may_be_wrapped = lines.next().is_some_and(|first| first.contains("://"));
    lines.any(|line| {
        let word = line.trim_start_matches(|c: char| !c.is_alphanumeric());
        let goes_on = may_be_wrapped || line.starts_with(['?', '&']);
        !goes_on || is_absolute(word) || word.starts_with("www.") || line.contains(" HTTP/")
    })
}

/// What a browser makes of a path or query, whatever the site.
fn parse_partial(text: &str) -> Result<String, Rejection> {
    const ORIGIN: &str = "https://site.invalid";
    let root = if text.starts_with('/') { "" } else { "/" };
    Ok(parse(&format!("{ORIGIN}{text}"), None)?.split_off(ORIGIN.len() + root.len()))
}

fn blamed(rejection: Rejection, text: &str, layout: &Layout) -> Span {
    let part = match rejection {
        Rejection::Host | Rejection::EmptyHost => layout.host.clone(),
        Rejection::Port => layout.port.clone(),
        Rejection::Base => Some(0..0),
        Rejection::NoScheme | Rejection::OpaqueBase => None,
    };
    part.unwrap_or(0..text.len())
}

/// Takes over the findings of a part that starts at `start`.
fn absorb_at(findings: &mut Findings, inner: Findings, start: usize) {
    findings.absorb(inner, |finding| Finding { span: start + finding.span.start..start + finding.span.end, ..finding });
}
