//! A row for each different link of an input. A row keeps only what sorting, filtering and counting
//! need, and the rest is worked out again when it is drawn.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::find::{Attachment, Finder, Found};
use super::landing::Landing;
use super::tally::{Count, Numbering, commonest};
use crate::domain;
use crate::run::{Missing, Progress, Run};
use crate::text::{Finding, Severity, Span, scan};
use crate::url::{self, Issue, Page, Survey};

/// So many of a link's lines are kept.
const MOST_LINES: usize = 100;

pub struct Table {
    survey: Survey,
    /// Suspicious ones first, and otherwise in the order of the input.
    pub rows: Vec<Row>,
    pub attachments: Vec<Attachment>,
    /// The different names of the trackers in the destinations.
    pub trackers: Vec<String>,
    hosts: Vec<String>,
    names: Vec<String>,
    /// Each value with the number of its name.
    values: Vec<(u32, String)>,
}

#[derive(Default)]
pub struct Row {
    /// As it was first found, and where.
    pub text: String,
    pub span: Span,
    /// A text shown for it. If any of them misleads, it is such a one.
    label: Option<String>,
    /// The first lines that it is on, each once.
    pub lines: Vec<u32>,
    /// How often it is in the input.
    pub count: usize,
    pub lands: Option<String>,
    pub concern: Concern,
    /// Whether the charset of a value was guessed.
    pub has_guess: bool,
    /// How many trackers the destination has.
    pub trackers: usize,
    /// Where it lands, decoded and in lower case.
    readable: String,
    host: Option<u32>,
    values: Vec<u32>,
}

/// How much a finding should worry the one who is about to click.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Concern {
    #[default]
    None,
    /// The link is damaged or oddly written.
    Faulty,
    /// It passes for something that it is not.
    Suspicious,
}

impl Concern {
    pub fn of(finding: &Finding<Issue>) -> Self {
        use Issue::{AmbiguousBackslash, OddIpAddress, ScriptUrl, TextNamesOtherHost, TooDeeplyNested};
        match &finding.kind {
            TextNamesOtherHost { .. } | OddIpAddress { .. } | AmbiguousBackslash | ScriptUrl | TooDeeplyNested => {
                Self::Suspicious
            }
            Issue::Domain(issue) if issue.is_lookalike() => Self::Suspicious,
            _ if finding.severity > Severity::Note => Self::Faulty,
            _ => Self::None,
        }
    }
}

/// A parameter's name, and its values from the commonest down.
pub struct Parameter {
    pub name: Count,
    pub values: Vec<Count>,
}

impl Table {
    pub fn of(run: &mut Run, input: &str) -> Result<Self, Missing> {
        let (found, attachments) = different_links(input, &run.progress);
        let texts: String = found.iter().flat_map(|row| [&row.text, "\n"]).collect();
        let survey = Survey::of(run, &texts)?;
        drop(texts);

        let (mut hosts, mut names, mut values) = (Numbering::default(), Numbering::default(), Numbering::default());
        let mut trackers = Numbering::default();
        let mut rows: Vec<Row> = Vec::new();
        // Links that are written differently are the same if a browser sends the same.
        let mut row_of_href = FxHashMap::default();
        let total = found.len();
        for (index, mut row) in found.into_iter().enumerate() {
            run.progress.report(total + index, 2 * total);
            let landing = Landing::of(&survey, &row.text, row.label.as_deref());
            row.concern = landing.findings().kept().iter().map(Concern::of).max().unwrap_or_default();
            row.has_guess = landing.guessed_charsets().next().is_some();
            let href = landing.report.output().unwrap_or(&row.text).to_owned();
            let same = *row_of_href.entry(href).or_insert(rows.len());
            if let Some(same) = rows.get_mut(same) {
                same.merge(row);
                continue;
            }
            let page = landing.url.as_deref().map(|url| survey.page(url)).unwrap_or_default();
            row.readable =
                (domain::to_unicode(landing.host().unwrap_or_default()).into_owned() + &page.to_text()).to_lowercase();
            row.host = landing.host().map(|host| hosts.number(host.to_owned()));
            let number = |(name, value): (String, Option<String>)| {
                values.number((names.number(name), value.unwrap_or_default()))
            };
            row.values = page.params.into_iter().map(number).collect();
            row.values.sort_unstable();
            row.values.dedup();
            let removed = landing.url.as_deref().map(|url| url::clean(url).removed).unwrap_or_default();
            row.trackers = removed.len();
            removed.into_iter().for_each(|name| _ = trackers.number(name));
            row.lands = landing.url;
            rows.push(row);
        }
        survey.check()?;
        rows.sort_by_key(|row| Reverse(row.concern));
        Ok(Self {
            survey,
            rows,
            attachments,
            trackers: trackers.into_list(),
            hosts: hosts.into_list(),
            names: names.into_list(),
            values: values.into_list(),
        })
    }

    pub fn landing(&self, row: &Row) -> Landing {
        Landing::of(&self.survey, &row.text, row.label.as_deref())
    }

    pub fn page(&self, url: &str) -> Page {
        self.survey.page(url)
    }

    /// The indexes of the rows that have every word of the filter: as written, or where they land.
    pub fn matching(&self, filter: &str) -> Vec<usize> {
        let filter = filter.to_lowercase();
        let has = |row: &Row, word: &str| {
            let has_raw = |raw: &String| raw.contains(word) || raw.to_ascii_lowercase().contains(word);
            row.readable.contains(word)
                || has_raw(&row.text)
                || row.lands.as_ref().is_some_and(|url| url.contains(word))
        };
        (0..self.rows.len())
            .filter(|&index| filter.split_whitespace().all(|word| has(&self.rows[index], word)))
            .collect()
    }

    /// The hosts that some rows land on.
    pub fn hosts(&self, rows: &[usize]) -> Vec<Count> {
        let rows = rows.iter().map(|&index| &self.rows[index]);
        commonest(self.hosts.len(), rows.filter_map(|row| Some((row.host?, row.count))))
    }

    /// The parameters of the destinations of some rows, from the commonest down.
    pub fn parameters(&self, rows: &[usize]) -> Vec<Parameter> {
        let rows = || rows.iter().map(|&index| &self.rows[index]);
        let names_of = |row: &Row| {
            let mut names: Vec<_> =
                row.values.iter().map(|&value| (self.values[value as usize].0, row.count)).collect();
            names.sort_unstable();
            names.dedup();
            names
        };
        let mut values_of_name = vec![Vec::new(); self.names.len()];
        let values = rows().flat_map(|row| row.values.iter().map(|&value| (value, row.count)));
        for value in commonest(self.values.len(), values) {
            values_of_name[self.values[value.number].0 as usize].push(value);
        }
        let parameter = |name: Count| Parameter { name, values: std::mem::take(&mut values_of_name[name.number]) };
        commonest(self.names.len(), rows().flat_map(names_of)).into_iter().map(parameter).collect()
    }

    pub fn host(&self, count: Count) -> &str {
        &self.hosts[count.number]
    }

    pub fn name(&self, count: Count) -> &str {
        &self.names[count.number]
    }

    pub fn value(&self, count: Count) -> &str {
        &self.values[count.number].1
    }
}

impl Row {
    /// Takes in a later row for the same link. The more worrying way to write it is the one that is kept.
    fn merge(&mut self, later: Self) {
        self.count += later.count;
        self.lines.extend(later.lines);
        self.lines.sort_unstable();
        self.lines.dedup();
        self.lines.truncate(MOST_LINES);
        if later.concern > self.concern {
            self.text = later.text;
            self.span = later.span;
            self.label = later.label;
            self.concern = later.concern;
        }
    }
}

/// A row for each link that is written or labelled differently, with nothing worked out yet.
fn different_links(input: &str, progress: &Progress) -> (Vec<Row>, Vec<Attachment>) {
    let mut rows: Vec<Row> = Vec::new();
    let mut numbering = Numbering::default();
    let (mut passed, mut line) = (0, 1);
    let attachments = Finder::default().find(input, &mut |Found { span, text, label }| {
        let start = span.start.max(passed);
        line += scan::count(b'\n', &input.as_bytes()[passed..start]) as u32;
        passed = start;
        // Finding the links is the first half of the work.
        progress.report(start, 2 * input.len());

        let index = numbering.number((text.to_owned(), label.map(String::from))) as usize;
        if index == rows.len() {
            rows.push(Row { span, ..Row::default() });
        }
        let row = &mut rows[index];
        row.count += 1;
        if row.lines.len() < MOST_LINES && row.lines.last() != Some(&line) {
            row.lines.push(line);
        }
    });
    for (row, (text, label)) in rows.iter_mut().zip(numbering.into_list()) {
        row.text = text;
        row.label = label;
    }
    (rows, attachments)
}
