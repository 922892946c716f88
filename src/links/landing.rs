//! Where one link lands, and what is wrong with it.

use crate::charset::Charset;
use crate::percent;
use crate::text::Findings;
use crate::tool::Report;
use crate::url::prose::Prose;
use crate::url::{self, Analyze, Issue, Survey, Wrapper, hops, site};

pub struct Landing {
    /// The report on the link itself, with a finding on its text if that misleads.
    pub report: Report<Analyze>,
    /// The destination or else the link, as a browser sends it. `None` if a browser rejects the link.
    pub url: Option<String>,
}

impl Landing {
    /// `label` is what a reader sees in place of the link.
    pub fn of(survey: &Survey, text: &str, label: Option<&str>) -> Self {
        let mut report = survey.report(text);
        // A log's requests have no host, and nothing can be done about that.
        report.findings.retain(|finding| !matches!(finding.kind, Issue::PartialUrl | Issue::FromLogLine));
        let url = match report.details.destination() {
            Some(destination) => Some(url::parse(destination.url, None).unwrap_or_else(|_| destination.url.into())),
            None => report.details.href().map(String::from),
        };
        let mut landing = Self { report, url };
        if let Some(issue) = label.filter(|&label| label != text).and_then(|label| landing.check_label(survey, label)) {
            landing.report.findings.add(0..text.len(), issue);
        }
        landing.report.findings.sort();
        landing
    }

    pub fn findings(&self) -> &Findings<Issue> {
        &self.report.findings
    }

    /// In its ASCII form.
    pub fn host(&self) -> Option<&str> {
        host_of(self.url.as_deref()?)
    }

    /// The forwarders that the link passes through.
    pub fn through(&self) -> impl Iterator<Item = Wrapper> {
        hops(&self.report.details.nested).map(|(wrapper, _)| wrapper)
    }

    /// The legacy charsets that its values were read in.
    pub fn guessed_charsets(&self) -> impl Iterator<Item = Charset> {
        self.findings().kinds().filter_map(|issue| match issue {
            Issue::Percent(percent::Issue::CharsetGuessed { charset }) => Some(*charset),
            _ => None,
        })
    }

    /// Whether the way goes on to a place that cannot be seen.
    pub fn is_hidden(&self) -> bool {
        self.hidden_by().is_some()
    }

    /// The forwarder at which the way ends because its target cannot be read.
    fn hidden_by(&self) -> Option<Wrapper> {
        url::forwarder_of(self.url.as_deref()?)
    }

    /// The finding if the label names a site, and not the one that the link lands on.
    fn check_label(&self, survey: &Survey, label: &str) -> Option<Issue> {
        let links = Prose { takes_names: true, ..Prose::FRAGMENT }.links(label);
        let landings = links.map(|link| Self::of(survey, &label[link], None));
        // A wrapper that is shown cut short names no site.
        let named: Vec<_> = landings
            .filter(|named| named.hidden_by().is_none_or(|wrapper| wrapper == Wrapper::Shortener))
            .filter_map(|named| Some(named.host()?.to_owned()))
            .collect();
        let first = named.first()?;

        // Mimecast stands before every link of a mail, and tells only the host.
        let host = match self.hidden_by() {
            Some(Wrapper::Mimecast) => {
                survey.page(self.url.as_deref()?).params.into_iter().find(|(name, _)| name == "domain")?.1?
            }
            _ => self.host().or(self.report.details.scheme())?.to_owned(),
        };
        let is_named = named.iter().any(|named| site_of(named) == site_of(&host));
        (!is_named).then(|| Issue::TextNamesOtherHost { named: first.clone(), host })
    }
}

/// The host of a URL. A path alone has none, however it starts.
pub fn host_of(url: &str) -> Option<&str> {
    let host = url::host_span(url).filter(|host| !host.is_empty() && !url.starts_with('/'))?;
    Some(&url[host])
}

fn site_of(host: &str) -> &str {
    site::registrable(host).unwrap_or(host)
}
