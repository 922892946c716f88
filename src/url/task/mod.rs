//! What a script does with a URL: pick a part of it, change it, or compare it.

mod args;
mod issue;

use std::convert::Infallible;

pub use args::{Assignment, Field};
pub use issue::TaskIssue;

use super::prose::Prose;
use super::{Analyze, Link, Verdict, clean};
use crate::run::{Missing, Run};
use crate::text::{Findings, Rewritten, Span, shifted};
use crate::tool::{Answer, Options, Tool, convert_each_line};

/// [`Analyze`], and what is to be done with each URL. The page does these with its buttons, so they
/// are no part of its settings.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "cli", derive(clap::Args), group(skip))]
pub struct Task {
    #[cfg_attr(feature = "cli", command(flatten))]
    pub analyze: Analyze,
    /// Print only this: scheme, host, port, path, query, fragment, readable, destination or param:NAME
    #[cfg_attr(feature = "cli", arg(long, value_name = "FIELD"))]
    pub get: Option<Field>,
    /// Print the input with this parameter changed or added. OUTER/NAME is one of an inner URL
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME=VALUE"))]
    pub set: Vec<Assignment>,
    /// Print the input without this parameter
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    pub remove: Vec<String>,
    /// Print the input without its trackers, such as utm_source
    #[cfg_attr(feature = "cli", arg(long))]
    pub clean: bool,
    /// Say how the input differs from this URL
    #[cfg_attr(feature = "cli", arg(long, value_name = "URL"))]
    pub compare: Option<String>,
}

impl Options for Task {
    type Option = Infallible;

    fn set(&mut self, _: Infallible) {}

    fn present(&self, option: &Infallible) -> Infallible {
        *option
    }

    fn all(&self) -> Vec<Infallible> {
        Vec::new()
    }
}

impl Tool for Task {
    type Issue = TaskIssue;
    type Details = Link;

    const TAKES_LISTS: bool = true;

    fn convert(
        &self,
        run: &mut Run,
        input: &str,
        output: &mut String,
        findings: &mut Findings<TaskIssue>,
    ) -> Result<Answer, Missing> {
        if !self.is_plain() {
            return Ok(self.inspect(run, input, output, findings)?.0);
        }
        let mut found = findings.inner();
        let answer = self.analyze.convert(run, input, output, &mut found)?;
        findings.absorb_at(found, 0);
        Ok(answer)
    }

    fn convert_lines(&self, run: &Run, lines: &str, output: &mut String, findings: &mut Findings<TaskIssue>) -> Answer {
        if !self.is_plain() {
            return Answer::None;
        }
        let mut found = findings.inner();
        let answer = self.analyze.convert_lines(run, lines, output, &mut found);
        findings.absorb_at(found, 0);
        answer
    }

    /// The findings and the details are those of the input, before any edit.
    fn inspect(
        &self,
        run: &mut Run,
        input: &str,
        output: &mut String,
        findings: &mut Findings<TaskIssue>,
    ) -> Result<(Answer, Link), Missing> {
        let mut href = String::new();
        let mut found = findings.inner();
        let (answer, link) = self.analyze.inspect(run, input, &mut href, &mut found)?;
        let is_list = Verdict::of(answer, &found) == Verdict::List;
        findings.absorb_at(found, 0);
        let other = self.compare.as_deref().map(|url| self.analyze.quietly(run, url)).transpose()?;

        if self.is_plain() {
            output.push_str(&href);
        } else if is_list {
            self.each_line(run, input, other.as_ref(), output, findings)?;
        } else {
            let has_answer = self.one(run, &link, other.as_ref(), output, findings)?;
            return Ok((if has_answer { answer } else { Answer::None }, link));
        }
        Ok((answer, link))
    }
}

impl Task {
    /// Whether there is nothing to do but to analyze.
    fn is_plain(&self) -> bool {
        !self.edits() && self.get.is_none() && self.compare.is_none()
    }

    fn edits(&self) -> bool {
        self.clean || !self.set.is_empty() || !self.remove.is_empty()
    }

    fn each_line(
        &self,
        run: &mut Run,
        input: &str,
        other: Option<&Link>,
        output: &mut String,
        findings: &mut Findings<TaskIssue>,
    ) -> Result<(), Missing> {
        let mut outcome = Ok(());
        convert_each_line(input, output, &run.progress.clone(), |line, output| {
            let mut found = findings.inner();
            let link = self.analyze.quietly(run, &input[line.clone()]);
            outcome = outcome.and(link.and_then(|link| self.one(run, &link, other, output, &mut found)).map(drop));
            findings.absorb_at(found, line.start);
            Answer::Right
        });
        outcome
    }

    /// Appends the result for one link, and tells whether that is what was asked for.
    fn one(
        &self,
        run: &mut Run,
        link: &Link,
        other: Option<&Link>,
        output: &mut String,
        findings: &mut Findings<TaskIssue>,
    ) -> Result<bool, Missing> {
        let place = link.pasted.place(0..link.text().len());
        if let (Some(other), Some(_)) = (other, link.href()) {
            findings.add(place.clone(), TaskIssue::of(link.compare(other)));
        }
        // A line that is no URL passes through an edit as it is.
        let mut edited = None;
        if self.edits() && (link.href().is_some() || link.request.is_some()) {
            edited = self.edited(run, link, findings)?;
            if edited.is_none() {
                findings.add(place.clone(), TaskIssue::NotEditable);
            }
        }
        let result = edited.as_ref().unwrap_or(link);
        match &self.get {
            Some(field) => output.push_str(&self.pick(field, result, place, findings)),
            None if self.edits() => output.push_str(&result.input),
            None => output.push_str(result.href().unwrap_or_default()),
        }
        Ok(!findings.has_error())
    }

    /// Cleans, removes, and then sets. `None` if the input has no place for that.
    fn edited(&self, run: &mut Run, link: &Link, findings: &mut Findings<TaskIssue>) -> Result<Option<Link>, Missing> {
        if !link.can_be_edited() {
            return Ok(None);
        }
        let mut link = link.clone();
        if self.clean {
            let cleaned = self.without_trackers(run, &link, findings)?;
            self.replace(run, &mut link, cleaned)?;
        }
        for name in &self.remove {
            let input = link.without(name).map(|splice| splice.apply(&link.input));
            self.replace(run, &mut link, input)?;
        }
        for Assignment { name, value } in &self.set {
            let input = link.with_value(name, value).map(|splice| splice.apply(&link.input));
            self.replace(run, &mut link, input)?;
        }
        Ok(Some(link))
    }

    fn replace(&self, run: &mut Run, link: &mut Link, input: Option<String>) -> Result<(), Missing> {
        if let Some(input) = input.filter(|input| *input != link.input) {
            *link = self.analyze.quietly(run, &input)?;
        }
        Ok(())
    }

    /// Cleans the link, and those after it in a sentence or a line of a log. `None` if none has a tracker.
    fn without_trackers(
        &self,
        run: &mut Run,
        first: &Link,
        findings: &mut Findings<TaskIssue>,
    ) -> Result<Option<String>, Missing> {
        let mut cuts = Vec::new();
        let mut clean = |link: &Link, start: usize| {
            let trackers = link.trackers();
            if let (Some(tracker), Some(splice)) = (trackers.first(), link.without_trackers()) {
                let names = trackers.iter().map(|pair| link.param(pair).name).collect();
                findings
                    .add(shifted(link.pasted.place(tracker.name.clone()), start), TaskIssue::TrackersRemoved { names });
                cuts.push((shifted(splice.span, start), splice.text));
            }
        };
        clean(first, 0);
        let end =
            if first.request.is_some() { first.input.len() } else { first.pasted.place(0..first.text().len()).end };
        for span in Prose::default().links(&first.input[end..]).map(|span| shifted(span, end)) {
            clean(&self.analyze.quietly(run, &first.input[span.clone()])?, span.start);
        }
        Ok((!cuts.is_empty()).then(|| Rewritten::new(&first.input, cuts).text))
    }

    fn pick(&self, field: &Field, link: &Link, place: Span, findings: &mut Findings<TaskIssue>) -> String {
        if link.href().is_none() && link.request.is_none() {
            return String::new();
        }
        match (field, field.of(link)) {
            (Field::Destination, Some(url)) if self.clean => clean(&url).url,
            (Field::Param(name), None) => {
                findings.add(place, TaskIssue::NoSuchParameter { name: name.clone() });
                String::new()
            }
            (_, value) => value.unwrap_or_default(),
        }
    }
}
