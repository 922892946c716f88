//! The options made ready for many lines, and the work on one line.

use std::rc::Rc;

use super::host::Host;
use super::lookalike::{Watchlist, is_plain_name};
use super::pick::{self, Picked};
use super::{Domain, Form, Issue, compared};
use crate::run::Run;
use crate::text::{Findings, Span};
use crate::tool::Answer;

pub struct Converter {
    to: Option<Form>,
    watchlist: Option<Rc<Watchlist>>,
}

/// The last watchlist of a run, with the texts that it was made from.
#[derive(Default)]
struct Remembered {
    compare: Vec<String>,
    watchlist: Option<Rc<Watchlist>>,
}

/// What a table shows of one line.
#[derive(Default)]
pub struct Entry {
    /// Both forms are empty if the line has no valid name.
    pub ascii: String,
    pub unicode: String,
    pub findings: Findings<Issue>,
}

impl Converter {
    pub fn new(domain: &Domain) -> Self {
        let names = compared::valid_names(&domain.compare);
        let watchlist = (!names.is_empty()).then(|| Rc::new(Watchlist::new(&names)));
        Self { to: domain.to, watchlist }
    }

    /// The same, but the watchlist is built only once in a run.
    pub(super) fn in_run(domain: &Domain, run: &mut Run) -> Self {
        let remembered = run.memory.of::<Remembered>();
        if remembered.compare != domain.compare {
            *remembered = Remembered { compare: domain.compare.clone(), watchlist: Self::new(domain).watchlist };
        }
        Self { to: domain.to, watchlist: remembered.watchlist.clone() }
    }

    /// Converts one line. If it has a host, `observe` is called with the address and that host.
    pub(super) fn line(
        &self,
        line: &str,
        output: &mut String,
        findings: &mut Findings<Issue>,
        observe: impl FnOnce(&Picked, &Host),
    ) -> Answer {
        if pick::trimmed(line).is_empty() {
            return Answer::Right;
        }
        let Some(picked) = Picked::new(line, findings) else { return Answer::None };
        let mut host_findings = findings.inner();
        let host = Host::check(picked.host(), self.watchlist.as_deref(), &mut host_findings);
        findings.absorb(host_findings, |span| picked.place(span));
        observe(&picked, &host);

        let form = self.to.unwrap_or_else(|| host.other_form());
        let Some(name) = host.form(form) else { return Answer::None };
        output.push_str(picked.mailbox());
        output.push_str(name);
        Answer::Right
    }

    /// Converts one line of a longer text.
    #[inline]
    pub(super) fn line_of(
        &self,
        text: &str,
        span: Span,
        output: &mut String,
        findings: &mut Findings<Issue>,
    ) -> Answer {
        let line = &text[span.clone()];
        if self.watchlist.is_none() && is_plain_name(line) {
            output.push_str(line);
            return Answer::Right;
        }
        let mut line_findings = findings.inner();
        let answer = self.line(line, output, &mut line_findings, |_, _| ());
        findings.absorb_at(line_findings, span.start);
        answer
    }

    pub fn entry(&self, line: &str) -> Entry {
        let mut entry = Entry::default();
        self.line(line, &mut String::new(), &mut entry.findings, |picked, host| {
            if let (Some(ascii), Some(unicode)) = (host.ascii(), host.unicode()) {
                entry.ascii = [picked.mailbox(), ascii].concat();
                entry.unicode = [picked.mailbox(), unicode].concat();
            }
        });
        entry.findings.sort();
        entry
    }

    /// Where a name in its Unicode form has characters that pass for others.
    pub fn impostors_in(&self, unicode: &str) -> Vec<Span> {
        let Entry { findings, .. } = self.entry(unicode);
        let lookalikes = findings.kept().iter().filter(|finding| finding.kind.is_lookalike());
        lookalikes.map(|finding| finding.span.clone()).collect()
    }
}
