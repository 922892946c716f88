use std::ops::Range;

use super::report::Worded;
use super::{Finding, Report, always, embedded_run};
use crate::links::{Finder, Links, each_link};
use crate::text::scan;
use crate::tool::Answer;

/// A link in a text, and where it lands.
#[derive(Clone, Debug, PartialEq)]
pub struct FoundLink {
    line: usize,
    span: Range<usize>,
    text: String,
    /// Its answer is the destination.
    report: Report,
}

impl Links {
    /// Every link of a text, a log or a raw mail, in order.
    pub fn find(&self, text: &str) -> Vec<FoundLink> {
        let mut links = Vec::new();
        let (mut passed, mut line) = (0, 1);
        always(each_link(&mut Finder::default(), &mut embedded_run(), text, |link| {
            let start = link.span.start.max(passed);
            line += scan::count(b'\n', &text.as_bytes()[passed..start]);
            passed = start;
            let (answer, url) = match &link.landing.url {
                Some(url) => (Answer::Right, self.written(url)),
                None => (Answer::None, String::new()),
            };
            let report = Report::new(answer, url, Worded::new(link.text, link.landing.findings()));
            links.push(FoundLink { line, span: link.span, text: link.text.to_owned(), report });
        }));
        links
    }
}

impl FoundLink {
    /// The line that it starts on, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The bytes of the input that hold it. In an encoded part of a mail, these are whole lines.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// The link as it was written, without the escapes of the mail, JSON or HTML around it.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Where it lands after any known forwarders, or `None` if a browser would reject it.
    pub fn destination(&self) -> Option<&str> {
        self.report.output()
    }

    /// What is wrong with it or was assumed. The places are in its [`text`](Self::text).
    pub fn findings(&self) -> &[Finding] {
        self.report.findings()
    }
}
