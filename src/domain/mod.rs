//! Domain names: converted as browsers do it (UTS #46), explained, and checked for look-alikes.

mod details;
mod disguise;
mod fix;
mod host;
mod issue;
mod letter;
pub mod list;
mod lookalike;
pub mod mapping;
mod pick;
pub mod punycode;
mod rejection;
mod rules;
pub mod uts46;

pub use details::{Details, LabelDetails, Name};
pub use disguise::refang;
pub use fix::Rewrite;
pub use host::{Host, check_host};
pub use issue::{BidiFault, HostNameFault, Issue, PunycodeFault};
pub use letter::passes_for;
pub use list::{List, Verdict};
#[cfg(test)]
pub use lookalike::Browser;
use lookalike::Originals;
pub use lookalike::Rule;
#[cfg(test)]
pub use lookalike::known_names;
use pick::Picked;
use serde::{Deserialize, Serialize};
pub use uts46::to_unicode;

use crate::run::{Missing, Run};
use crate::text::{Findings, Span};
use crate::tool::{Answer, Tool, convert_each_line, options, stored_as_text};

/// The most bytes of one name that are converted at all, since Punycode takes quadratic time.
pub const MAX_TYPED: usize = 4096;

/// The most bytes that DNS allows a label, in its ASCII form.
pub const MAX_LABEL: usize = 63;

/// The most bytes that DNS allows a name, in its ASCII form and without a trailing dot.
pub const MAX_NAME: usize = 253;

/// One of the two ways to write a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Form {
    /// With `xn--` labels, for DNS and certificates.
    Ascii,
    /// For people.
    Unicode,
}

stored_as_text!(Form);

options! {
    /// The options for converting a domain name, or the one in a URL or an e-mail address. Several
    /// lines give a result a line.
    pub struct Domain;
    pub enum DomainOption {
        /// The form to give. By default it is the one that the input is not in.
        #[arg(long, ignore_case = true)]
        To(to: Option<Form>),
        /// Warn of look-alikes of this name too.
        #[arg(long = "compare", value_name = "NAME", value_parser = |text: &str| comparable(text).ok_or("not a valid domain name"))]
        CompareWith(compare: Option<String>),
    }
}

impl Domain {
    /// Where a name in its Unicode form has characters that pass for others.
    pub(crate) fn impostors_in(&self, unicode: &str) -> Vec<Span> {
        let mut findings = Findings::default();
        Converter::new(self).line(unicode, &mut String::new(), &mut findings, |_, _| ());
        let lookalikes = findings.kept().iter().filter(|finding| finding.kind.is_lookalike());
        lookalikes.map(|finding| finding.span.clone()).collect()
    }

    /// Whether there is a name to compare with that cannot be used, since it is not valid.
    pub(crate) fn ignores_comparison(&self) -> bool {
        self.compare.as_deref().is_some_and(|name| !name.trim().is_empty() && comparable(name).is_none())
    }
}

impl Tool for Domain {
    type Issue = Issue;
    type Details = Details;

    const TAKES_LISTS: bool = true;

    fn convert(
        &self,
        run: &mut Run,
        input: &str,
        output: &mut String,
        findings: &mut Findings<Issue>,
    ) -> Result<Answer, Missing> {
        let converter = Converter::new(self);
        let answer = if is_list(input) {
            converter.list(run, input, output, findings, |_, _| ())
        } else {
            converter.line(input, output, findings, |_, _| ())
        };
        Ok(answer)
    }

    fn inspect(
        &self,
        run: &mut Run,
        input: &str,
        output: &mut String,
        findings: &mut Findings<Issue>,
    ) -> Result<(Answer, Details), Missing> {
        let converter = Converter::new(self);
        let mut details = Details::default();
        let answer = if is_list(input) {
            let list = details.list.insert(List::default());
            converter.list(run, input, output, findings, |start, found| list.push(input, start, found))
        } else {
            let answer =
                converter.line(input, output, findings, |picked, host| details.name = Some(Name::new(picked, host)));
            details.verdict = Some(Verdict::of(input, findings));
            answer
        };
        Ok((answer, details))
    }
}

/// The name to compare with, from a text typed in any way that an input may be. `None` if it has no valid name.
fn comparable(text: &str) -> Option<String> {
    let picked = Picked::new(text, &mut Findings::keeping(0))?;
    let host = check_host(picked.host(), &mut Findings::keeping(0));
    let name = host.unicode()?.trim_start_matches("*.").trim_end_matches('.');
    match name.strip_prefix("www.") {
        // In `www.com`, the `www` is the name itself.
        Some(rest) if rest.contains('.') => Some(rest.to_owned()),
        _ => Some(name.to_owned()),
    }
}

fn is_list(input: &str) -> bool {
    memchr::memchr(b'\n', pick::trimmed(input).as_bytes()).is_some()
}

/// The options, made ready for many lines.
struct Converter {
    to: Option<Form>,
    compared: Option<Originals>,
}

impl Converter {
    fn new(Domain { to, compare }: &Domain) -> Self {
        let compared = compare.as_deref().and_then(comparable);
        Self { to: *to, compared: compared.map(|name| Originals::new([name.as_str()])) }
    }

    /// Converts one line. If it has a host, `observe` is called with the address and that host.
    fn line(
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
        let host = Host::check(picked.host(), self.compared.as_ref(), &mut host_findings);
        findings.absorb(host_findings, |span| picked.place(span));
        observe(&picked, &host);

        let form = self.to.unwrap_or_else(|| host.other_form());
        let Some(name) = host.form(form) else { return Answer::None };
        output.push_str(picked.mailbox());
        output.push_str(name);
        Answer::Right
    }

    /// Converts each line; one without an answer gives an empty line. `observe` is called with the offset
    /// and the findings of each.
    fn list(
        &self,
        run: &Run,
        input: &str,
        output: &mut String,
        findings: &mut Findings<Issue>,
        mut observe: impl FnMut(usize, &Findings<Issue>),
    ) -> Answer {
        convert_each_line(input, output, &run.progress, |line, output| {
            let mut line_findings = Findings::default();
            let answer = self.line(&input[line.clone()], output, &mut line_findings, |_, _| ());
            observe(line.start, &line_findings);
            findings.absorb_at(line_findings, line.start);
            answer
        })
    }
}
