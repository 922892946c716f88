//! The verdict on a link, and the fixes for its findings. Each rewrites only the part that its
//! finding is about.

use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

use super::{Analyze, AnalyzeOption, Issue, Link, Nested, Rejection, host_span, is_list, site};
use crate::chars::{self, Cleaning};
use crate::percent::{self, Encode, Plus};
use crate::run::{Missing, Run};
use crate::text::{Finding, Findings, Span, Splice, lines};
use crate::tool::{Answer, Fix, Fixable, Found, Request, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Parsed,
    /// A browser may read it otherwise.
    Uncertain,
    /// There is a URL on each line.
    List,
    /// It has the parts of a URL, but a browser rejects it.
    Rejected,
    NoUrl,
}

impl Verdict {
    pub fn of(answer: Answer, findings: &Findings<Issue>) -> Self {
        let has = |wanted: Issue| findings.kinds().any(|issue| *issue == wanted);
        match answer {
            _ if has(Issue::SeveralUrls) => Self::List,
            Answer::Right if has(Issue::ResultUncertain) => Self::Uncertain,
            Answer::Right => Self::Parsed,
            Answer::None if has(Issue::InvalidUrl { cause: Rejection::NoScheme }) || has(Issue::EncodedUrl) => {
                Self::NoUrl
            }
            Answer::None => Self::Rejected,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mend {
    /// Escapes an inner URL with all the parameters that follow it.
    EncodeTheRest,
    RemoveLayer,
    /// Escapes a `#`, `%` or `+` that was meant as data.
    Escape,
    Clean(Cleaning),
    /// An inner URL takes the place of the input.
    TakeInner,
    /// The hosts that pass for others, wherever in the input they are, a line each.
    TakeLookalikes,
}

impl Fixable for Analyze {
    type Rewrite = Mend;

    fn fixes(&self, Found { input, details: link, .. }: Found<Self>, finding: &Finding<Issue>) -> Vec<Fix<Self>> {
        if finding.kind.names_a_lookalike() {
            let inner = link.mend_for(finding).map(Fix::Mend);
            return [Fix::Send(Target::Domain, Mend::TakeLookalikes)].into_iter().chain(inner).collect();
        }
        if let Some(mend) = link.mend_for(finding) {
            return vec![Fix::Mend(mend)];
        }
        let fix = match &finding.kind {
            Issue::InvalidUrl { cause: Rejection::NoScheme } if self.strict => Fix::Set(AnalyzeOption::Strict(false)),
            Issue::InvalidUrl { cause: Rejection::NoScheme } if input.contains('%') => Fix::Open(Target::Decode),
            Issue::InvalidUrl { cause: Rejection::NoScheme } => Fix::Open(Target::Encode),
            Issue::HtmlEscaped | Issue::JsonEscaped => Fix::Set(AnalyzeOption::Strict(true)),
            _ => return Vec::new(),
        };
        vec![fix]
    }

    fn rewrite(
        &self,
        run: &mut Run,
        Found { input, findings, details: link, .. }: Found<Self>,
        mend: Mend,
        at: Option<usize>,
    ) -> Result<Option<Splice>, Missing> {
        if mend == Mend::TakeLookalikes {
            return Ok(Some(Splice::whole(input, self.lookalikes(run, input, findings)?.join("\n"))));
        }
        let is_meant =
            |finding: &&Finding<Issue>| Some(finding.span.start) == at && link.mend_for(finding) == Some(mend);
        Ok(findings.kept().iter().find(is_meant).and_then(|finding| link.mended(finding, mend)))
    }
}

impl Analyze {
    /// The hosts that findings call look-alikes. One may lie in an inner URL, and on any line of a list.
    fn lookalikes(&self, run: &mut Run, input: &str, findings: &Findings<Issue>) -> Result<Vec<String>, Missing> {
        let flagged = findings.kept().iter().filter(|finding| finding.kind.names_a_lookalike());
        let line_of = |finding: &Finding<Issue>| lines::line_at(input, finding.span.start);
        let texts = if is_list(input) { flagged.map(line_of).collect() } else { vec![input] };
        let mut hosts = Vec::new();
        for text in texts {
            let link = Request::new(self, text).report(run)?.details;
            let inner = Nested::all(&link.nested).into_iter().map(|inner| inner.url.as_str());
            for host in [link.text()].into_iter().chain(inner).filter_map(|url| Some(&url[host_span(url)?])) {
                let host = percent_decode_str(host).decode_utf8_lossy().into_owned();
                if !hosts.contains(&host) && !site::odd_letters(&host).is_empty() {
                    hosts.push(host);
                }
            }
        }
        Ok(hosts)
    }
}

impl Link {
    /// `None` if the finding has no safe fix.
    pub fn mend_for(&self, finding: &Finding<Issue>) -> Option<Mend> {
        let raw = self.input.get(finding.span.clone())?;
        // On the other lines of a list, nothing tells which findings lie in an inner URL.
        let url = self.pasted.place(0..self.text().len());
        let is_elsewhere = finding.span.end <= url.start || url.end <= finding.span.start;
        if is_elsewhere && raw.chars().nth(1).is_some() {
            return None;
        }
        // A finding in an inner URL is placed on the whole of it, which is too coarse to rewrite.
        let is_inner = self.nested.iter().any(|nested| nested.span == finding.span);
        match &finding.kind {
            Issue::NestedUnencoded if raw.contains('?') && self.rest_from(&finding.span).is_some() => {
                Some(Mend::EncodeTheRest)
            }
            Issue::Percent(percent::Issue::EncodedAgain) if !is_inner || raw.contains("%253") => {
                Some(Mend::RemoveLayer)
            }
            _ if is_inner => Some(Mend::TakeInner),
            Issue::EncodedUrl => Some(Mend::RemoveLayer),
            Issue::HashInValue if raw == "#" => Some(Mend::Escape),
            Issue::Percent(percent::Issue::StrayPercent) if raw == "%" => Some(Mend::Escape),
            Issue::Percent(percent::Issue::PlusMayBeLiteral) if raw == "+" => Some(Mend::Escape),
            Issue::Chars(issue) => Cleaning::for_issue(issue).map(Mend::Clean),
            _ => None,
        }
    }

    /// The change to the input that carries out the finding's [`mend_for`](Self::mend_for).
    pub fn mended(&self, finding: &Finding<Issue>, mend: Mend) -> Option<Splice> {
        let mut span = finding.span.clone();
        let raw = &self.input[span.clone()];
        let text = match mend {
            Mend::EncodeTheRest => {
                span = self.rest_from(&span)?;
                Encode::default().apply(&self.input[span.clone()].replace("&amp;", "&"))
            }
            Mend::RemoveLayer if finding.kind == Issue::EncodedUrl => self.decoded(raw, Plus::Keep).text,
            Mend::RemoveLayer => raw.replace("%25", "%"),
            // The other plus signs of the value are as literal as the first.
            Mend::Escape if raw == "+" => {
                let query_end = self.pasted.place(self.layout.query.clone()?).end;
                let rest = &self.input[span.start..query_end.max(span.end)];
                span.end = span.start + rest.find('&').unwrap_or(rest.len());
                self.input[span.clone()].replace('+', "%2B")
            }
            Mend::Escape => Encode::default().apply(raw),
            Mend::Clean(Cleaning::Compose) => self.composed(raw),
            Mend::Clean(Cleaning::RemoveHidden) => {
                Encode::default().apply(&chars::without_hidden(&self.decoded(raw, Plus::Keep).text))
            }
            Mend::TakeLookalikes => return None,
            Mend::TakeInner => {
                let inner = self.nested.iter().find(|nested| nested.span == span)?;
                return Some(Splice::whole(&self.input, inner.url.clone()));
            }
        };
        Some(Splice { span, text })
    }

    /// An inner URL with the rest of the query or, if it ends that, with the fragment. `None` if it
    /// is on another line of a list than the one that is taken apart.
    fn rest_from(&self, inner: &Span) -> Option<Span> {
        let url = self.pasted.place(0..self.text().len());
        let query_end = self.pasted.place(self.layout.query.clone()?).end;
        let end = if inner.end < query_end { query_end } else { url.end };
        (url.start <= inner.start && inner.end <= url.end).then_some(inner.start..end)
    }

    /// Composes word by word, so that the delimiters between them stay as they are written.
    fn composed(&self, raw: &str) -> String {
        let is_delimiter = |c: char| c == ' ' || (c.is_ascii_punctuation() && c != '%');
        let compose = |piece: &str| {
            let (word, delimiter) = piece.split_at(piece.trim_end_matches(is_delimiter).len());
            let composed = chars::composed(&self.decoded(word, Plus::Keep).text);
            let written = if word.contains('%') { Encode::default().apply(&composed) } else { composed };
            written + delimiter
        };
        raw.split_inclusive(is_delimiter).map(compose).collect()
    }
}
