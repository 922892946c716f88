//! Domain names: converted as browsers do it (UTS #46), explained, and checked for look-alikes.

mod compared;
mod converter;
mod details;
mod disguise;
mod display;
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
mod suffix;
pub mod uts46;

pub use converter::{Converter, Entry};
pub use details::{Details, LabelDetails, Name};
pub use disguise::refang;
#[cfg(test)]
pub use display::Browser;
pub use display::Rule;
pub use fix::Rewrite;
pub use host::check_host;
#[cfg(test)]
pub use host::check_host_in_full;
pub use issue::{BidiFault, HostNameFault, Issue, PunycodeFault};
pub use letter::passes_for;
pub use list::{List, Verdict};
#[cfg(test)]
pub use lookalike::known_names;
pub use lookalike::{Likeness, is_plain_name};
use serde::{Deserialize, Serialize};
pub use suffix::registrable;
pub use uts46::to_unicode;

use crate::run::{Missing, Run};
use crate::text::{Findings, lines};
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
        /// One of your own names, whose look-alikes and near misses get a warning. Several may be given.
        #[arg(long = "compare", value_name = "NAME", value_parser = compared::checked)]
        CompareWith(compare: Vec<String>),
    }
}

impl Domain {
    /// What was given to compare with, but is not a valid name and so is not used.
    pub(crate) fn invalid_comparisons(&self) -> Vec<&str> {
        self.compare.iter().flat_map(|text| compared::invalid_entries(text)).collect()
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
        let converter = Converter::in_run(self, run);
        if !is_list(input) {
            return Ok(converter.line(input, output, findings, |_, _| ()));
        }
        Ok(convert_each_line(input, output, &run.progress, |line, output| {
            converter.line_of(input, line, output, findings)
        }))
    }

    fn inspect(
        &self,
        run: &mut Run,
        input: &str,
        output: &mut String,
        findings: &mut Findings<Issue>,
    ) -> Result<(Answer, Details), Missing> {
        let converter = Converter::in_run(self, run);
        let mut details = Details::default();
        let answer = if is_list(input) {
            let mut list = list::Builder::default();
            let answer = convert_each_line(input, output, &run.progress, |line, output| {
                list.add_line(&converter, &input[line.clone()], line.start, output, findings)
            });
            details.list = Some(list.finish());
            answer
        } else {
            let answer =
                converter.line(input, output, findings, |picked, host| details.name = Some(Name::new(picked, host)));
            details.verdict = Some(Verdict::of(input, findings));
            answer
        };
        Ok((answer, details))
    }

    fn convert_lines(&self, _: &Run, text: &str, output: &mut String, findings: &mut Findings<Issue>) -> Answer {
        // A watchlist is slow to build, and only `convert` can keep it from call to call.
        if !self.compare.is_empty() {
            return Answer::None;
        }
        let converter = Converter::new(self);
        for line in lines::spans(text) {
            converter.line_of(text, line, output, findings);
            output.push('\n');
        }
        Answer::Right
    }
}

fn is_list(input: &str) -> bool {
    memchr::memchr(b'\n', pick::trimmed(input).as_bytes()).is_some()
}
