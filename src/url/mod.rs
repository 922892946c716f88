//! Takes a link apart, finds where it really goes, and edits it without breaking it.

mod browser;
mod changes;
mod charsets;
mod check;
mod compare;
mod edit;
mod fix;
mod inside;
mod issue;
mod json;
mod layout;
mod link;
mod mask;
mod nested;
mod ordinary;
mod param;
mod paste;
pub mod prose;
mod readable;
mod request;
pub mod site;
mod surroundings;
mod survey;
mod task;
mod trackers;
mod value;
mod wrappers;

use std::borrow::Cow;
use std::cell::Cell;

pub use browser::{Rejection, parse};
pub use changes::Change;
pub use charsets::ParamCharset;
use check::Check;
pub use compare::{Cause, Comparison, Difference, Subject};
pub use edit::{Edit, Params, Style};
pub use fix::{Mend, Verdict};
pub use inside::{Content, Encoding, Inside, MAX_OPENED_BYTES, MAX_OPENED_VALUES, Time};
pub use issue::Issue;
use layout::Layout;
pub use link::{Link, Part, PartKind, parts_of};
pub use nested::{Destination, MAX_NESTED_BYTES, Nested, Via, hops};
use param::Reader;
pub use param::{Pair, Param, Place};
use paste::Pasted;
pub use paste::is_list;
pub use request::Request;
use request::Target;
use rustc_hash::FxHashSet;
pub use surroundings::request_target;
pub use survey::{Page, Survey};
pub use task::{Task, TaskIssue};
pub use trackers::clean;
pub use value::Decoded;
#[cfg(test)]
pub use wrappers::FORWARDERS;
pub use wrappers::{Wrapper, forwarder_of};

use crate::percent::{self, LazyJudge};
use crate::run::{Missing, Progress, Run};
use crate::text::address::scheme_of;
use crate::text::{Findings, Severity, Span, lines};
use crate::tool::{Answer, MAX_DEPTH, Tool, convert_each_line, options};

options! {
    /// The options for working out the URL that a browser would send for a pasted link.
    pub struct Analyze;
    pub enum AnalyzeOption {
        /// The URL that a relative one is resolved against.
        #[arg(long, value_name = "URL")]
        Base(base: Option<String>),
        /// Assume nothing: exactly the URL Standard's parser.
        #[arg(long)]
        Strict(strict: bool),
        /// Read and write every parameter, or the one named, in this charset, and not in the detected one.
        #[arg(long, value_name = "[NAME=]CHARSET")]
        Charset(charset: Vec<ParamCharset>),
    }
}

impl Analyze {
    /// The base, unless it is blank.
    fn base_url(&self) -> Option<&str> {
        self.base.as_deref().filter(|base| !base.trim().is_empty())
    }

    /// Takes apart a text whose findings nobody is to see.
    pub(crate) fn quietly(&self, run: &mut Run, input: &str) -> Result<Link, Missing> {
        Ok(self.inspect(run, input, &mut String::new(), &mut Findings::keeping(0))?.1)
    }

    fn analyze(
        &self,
        run: &mut Run,
        input: &str,
        output: &mut String,
        findings: &mut Findings<Issue>,
        link: Option<&mut Link>,
    ) -> Result<Answer, Missing> {
        let request = if self.strict { None } else { Request::read(input) };
        let values = request.as_ref().map(|(request, target)| request.values(target.as_ref()));
        with_judge(run, values.as_deref().unwrap_or(input), |judge, progress| {
            let analysis = Analysis { options: self, judge, progress, input };
            match request {
                Some((request, target)) => analysis.request(request, target, output, findings, link),
                None => analysis.each_url(output, findings, link),
            }
        })
    }
}

impl Tool for Analyze {
    type Issue = Issue;
    type Details = Link;

    const TAKES_LISTS: bool = true;

    fn convert(
        &self,
        run: &mut Run,
        input: &str,
        output: &mut String,
        findings: &mut Findings<Issue>,
    ) -> Result<Answer, Missing> {
        if self.base.is_none() && ordinary::convert(input, &run.evidence, output) {
            return Ok(Answer::Right);
        }
        self.analyze(run, input, output, findings, None)
    }

    /// Takes any lines that add nothing to the evidence, since it cannot hand that back.
    fn convert_lines(&self, run: &Run, lines: &str, output: &mut String, findings: &mut Findings<Issue>) -> Answer {
        if self.base.is_some() {
            return Answer::None;
        }
        let mut own_run = Run { evidence: run.evidence.clone(), ..Run::new(run.tables) };
        for span in lines::spans(lines) {
            let line = &lines[span.clone()];
            if !line.is_empty() && !ordinary::convert(line, &run.evidence, output) {
                let mut found = findings.inner();
                if self.analyze(&mut own_run, line, output, &mut found, None).is_err()
                    || own_run.evidence != run.evidence
                {
                    return Answer::None;
                }
                findings.absorb_at(found, span.start);
            }
            output.push('\n');
        }
        Answer::Right
    }

    fn inspect(
        &self,
        run: &mut Run,
        input: &str,
        output: &mut String,
        findings: &mut Findings<Issue>,
    ) -> Result<(Answer, Link), Missing> {
        let mut link = Link::blank(run.tables, input);
        let answer = self.analyze(run, input, output, findings, Some(&mut link))?;
        link.charsets = self.charset.clone();
        link.evidence = run.evidence.clone();
        Ok((answer, link))
    }
}

/// Adds the values of the input to the evidence, with those of the URLs inside, and does some work
/// with it. The language statistics are missed only if a value needs them.
pub fn with_judge<T>(run: &mut Run, input: &str, work: impl FnOnce(LazyJudge, &Progress) -> T) -> Result<T, Missing> {
    if run.tables.model().is_ok() || percent::needs_judge(input, MAX_DEPTH) {
        let model = run.tables.model()?;
        for line in input.lines() {
            let weighed = memchr::memchr_iter(b'&', line.as_bytes()).nth(param::MAX_WEIGHED).unwrap_or(line.len());
            percent::survey(&mut run.evidence, model, &line[..weighed], MAX_DEPTH);
        }
    }
    // A value can also come to light later, from under Base64.
    let was_missed = Cell::new(false);
    let result = work(LazyJudge::new(run.tables, &run.evidence).reporting_to(&was_missed), &run.progress);
    if was_missed.get() {
        run.tables.model()?;
    }
    Ok(result)
}

/// The work on one input.
struct Analysis<'a> {
    options: &'a Analyze,
    judge: LazyJudge<'a>,
    progress: &'a Progress,
    input: &'a str,
}

impl Analysis<'_> {
    /// The result of a request is its URL. Headers alone have none, and are their own result.
    fn request(
        &self,
        request: Request,
        target: Option<Target>,
        output: &mut String,
        findings: &mut Findings<Issue>,
        mut link: Option<&mut Link>,
    ) -> Answer {
        if let Some(link) = &mut link {
            link.request = Some(request);
        }
        let Some(target) = target else {
            output.push_str(self.input.trim());
            return Answer::Right;
        };
        let pasted = Pasted::of_request(self.input, target, findings);
        self.one_url(pasted, output, findings, link)
    }

    /// A list gives a result a line, and `link` gets the details of its first valid URL.
    fn each_url(&self, output: &mut String, findings: &mut Findings<Issue>, mut link: Option<&mut Link>) -> Answer {
        let Self { options, input, .. } = *self;
        if options.strict || !is_list(input) {
            let pasted = Pasted::read(options, input, 0..input.len(), findings);
            return self.one_url(pasted, output, findings, link);
        }
        findings.add(0..0, Issue::SeveralUrls);
        let mut noted = FxHashSet::default();
        convert_each_line(input, output, self.progress, |line, output| {
            if input[line.clone()].trim().is_empty() {
                return Answer::Right;
            }
            let mut assumed = Findings::default();
            let pasted = Pasted::read(options, input, line, &mut assumed);
            // The same note on each line of a log would crowd out what is wrong with any of them.
            assumed.retain(|finding| finding.severity > Severity::Note || noted.insert(finding.code()));
            findings.absorb_at(assumed, 0);

            let answer = self.one_url(pasted, output, findings, link.as_deref_mut());
            if answer == Answer::Right {
                link = None;
            }
            answer
        })
    }

    fn one_url(
        &self,
        pasted: Pasted,
        output: &mut String,
        findings: &mut Findings<Issue>,
        link: Option<&mut Link>,
    ) -> Answer {
        let text = pasted.text(self.input);
        let base = self.options.base_url().map(browser::cleaned);
        if text.is_empty() && !self.options.strict && base.is_none() {
            return Answer::Right;
        }
        let layout_of =
            |text: &str, base| if pasted.is_partial { Layout::of_path(text, 0) } else { Layout::of(text, base) };
        let layout = layout_of(text, base.as_deref().and_then(scheme_of));
        let sent = if pasted.is_partial {
            parse_partial(text).map(Cow::from)
        } else if base.is_none() {
            browser::parse_absolute(text, &layout)
        } else {
            parse(text, base.as_deref()).map(Cow::from)
        };

        let Self { judge, progress, .. } = *self;
        let mut found = findings.inner();
        let check = Check {
            judge,
            progress,
            text,
            layout: &layout,
            sent: sent.as_deref().ok(),
            depth: 0,
            findings: &mut found,
        };
        let mut nested = check.run();
        match sent {
            Ok(ref href) => output.push_str(href),
            // The checks on the host have given the reason.
            Err(Rejection::Host) if found.has_error() => {}
            Err(Rejection::NoScheme) if paste::is_encoded_url(text) => found.add(0..text.len(), Issue::EncodedUrl),
            Err(cause) => found.add(blamed(cause, text, &layout), Issue::InvalidUrl { cause }),
        }
        if mask::is_beyond_mending(text, &layout, base.as_deref()) {
            found.add(layout.path.clone(), Issue::ResultUncertain);
        }
        Reader { judge, charsets: &self.options.charset }.drop_overruled(text, &layout, &mut found);
        findings.absorb(found, |span| pasted.place(span));

        let answer = if sent.is_ok() { Answer::Right } else { Answer::None };
        if let Some(link) = link {
            for inner in &mut nested {
                inner.span = pasted.place(inner.span.clone());
            }
            link.sent = sent.ok().map(|href| (href.to_string(), layout_of(&href, None)));
            link.pasted = pasted;
            link.layout = layout;
            link.nested = nested;
        }
        answer
    }
}

/// Where the host of an absolute URL is, if it has one.
pub fn host_span(url: &str) -> Option<Span> {
    Layout::of(url, None).host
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
