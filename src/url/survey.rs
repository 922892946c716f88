//! Takes apart many links that come from one input, each by the evidence of all of them.

use std::cell::Cell;

use super::layout::Layout;
use super::param::Pair;
use super::{Analysis, Analyze, Decoded, Link, with_judge};
use crate::charset::Evidence;
use crate::percent::{LazyJudge, Plus};
use crate::run::{Missing, Progress, Run, Tables};
use crate::text::Findings;
use crate::tool::Report;

/// What the links of an input have shown of their charsets.
pub struct Survey {
    tables: Tables,
    evidence: Evidence,
    was_missed: Cell<bool>,
}

impl Survey {
    /// Adds the links, of which there is one on each line, to the evidence of the run.
    pub fn of(run: &mut Run, links: &str) -> Result<Self, Missing> {
        with_judge(run, links, |_, _| ())?;
        Ok(Self { tables: run.tables, evidence: run.evidence.clone(), was_missed: Cell::new(false) })
    }

    /// Fails if any work so far needed the language statistics, and they are not there.
    pub fn check(&self) -> Result<(), Missing> {
        if self.was_missed.get() { self.tables.model().map(drop) } else { Ok(()) }
    }

    fn judge(&self) -> LazyJudge<'_> {
        LazyJudge::new(self.tables, &self.evidence).reporting_to(&self.was_missed)
    }

    /// The report that [`Analyze`] gives on one of the links.
    pub fn report(&self, input: &str) -> Report<Analyze> {
        let mut text = String::new();
        let mut findings = Findings::default();
        let mut details = Link::blank(self.tables, input);
        let analysis =
            Analysis { options: &Analyze::default(), judge: self.judge(), progress: &Progress::default(), input };
        let answer = analysis.each_url(&mut text, &mut findings, Some(&mut details));
        details.evidence = self.evidence.clone();
        Report { answer, text, findings, details }
    }

    /// The parts of a URL after its host, decoded.
    pub fn page(&self, url: &str) -> Page {
        let layout = if url.starts_with('/') { Layout::of_path(url, 0) } else { Layout::of(url, None) };
        let decode = |raw: &str, plus| {
            let is_plain = !raw.contains(['%', '+']);
            if is_plain { raw.to_owned() } else { Decoded::new(self.judge(), raw, plus).text }
        };
        let param = |pair: Pair| {
            let value = pair.value.map(|value| decode(&url[value], Plus::Space));
            (decode(&url[pair.name], Plus::Space), value)
        };
        Page {
            path: decode(&url[layout.path], Plus::Keep),
            params: Pair::all(url, layout.query.unwrap_or_default()).map(param).collect(),
            fragment: layout.fragment.map(|fragment| decode(&url[fragment], Plus::Keep)),
        }
    }
}

/// What a URL asks of its site, for people to read.
#[derive(Default)]
pub struct Page {
    pub path: String,
    /// A bare key has no value.
    pub params: Vec<(String, Option<String>)>,
    pub fragment: Option<String>,
}

impl Page {
    /// All of it in the shape of a URL. It is not one, since a decoded `&` looks like any other.
    pub fn to_text(&self) -> String {
        let mut text = self.path.clone();
        for (index, (name, value)) in self.params.iter().enumerate() {
            text.extend([if index == 0 { "?" } else { "&" }, name]);
            text.extend(value.iter().flat_map(|value| ["=", value]));
        }
        text.extend(self.fragment.iter().flat_map(|fragment| ["#", fragment]));
        text
    }
}
