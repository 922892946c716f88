//! Domain names: converted as browsers do it (UTS #46), explained, and checked for look-alikes.

mod details;
mod disguise;
mod host;
mod issue;
mod letter;
mod list;
mod lookalike;
pub mod mapping;
mod pick;
pub mod punycode;
mod rejection;
mod rules;
pub mod uts46;

use serde::{Deserialize, Serialize};

pub use details::{Details, LabelDetails, Name};
pub use disguise::refang;
pub use host::{Host, check_host};
pub use issue::{BidiFault, HostNameFault, Issue, PunycodeFault};
pub use letter::{ScriptName, passes_for};
pub use list::{List, Verdict, one_name_a_line, several_names};
pub use lookalike::{Browser, Rule, known_names};
pub use uts46::to_unicode;

use crate::finding::{Finding, Findings};
use crate::progress;
use crate::report::{Answer, Tool};
use lookalike::Originals;
use pick::Picked;

/// The most bytes of one name that are converted at all, since Punycode takes quadratic time.
pub const MAX_TYPED: usize = 4096;

/// The most bytes that DNS allows a label, in its ASCII form.
pub const MAX_LABEL: usize = 63;

/// The most bytes that DNS allows a name, in its ASCII form and without a trailing dot.
pub const MAX_NAME: usize = 253;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Form {
    /// With `xn--` labels, for DNS and certificates.
    Ascii,
    /// For people.
    Unicode,
}

/// Converts a domain name, or the one in a URL or an e-mail address. Several lines give a result a line.
///
/// ```
/// use urlens::domain::Domain;
/// use urlens::report::Request;
///
/// let report = Request::new(&Domain::default(), "https://Bücher.example/shop").run();
/// assert_eq!(report.output(), Some("xn--bcher-kva.example"));
///
/// let report = Request::new(&Domain::default(), "paypa1.com").run();
/// assert_eq!(report.findings.kept()[0].kind.code(), "imitates");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Domain {
    /// `None` gives the form that the input is not in.
    pub to: Option<Form>,
    /// A name whose look-alikes are reported, like those of the well-known names.
    pub compare: Option<String>,
}

impl Tool for Domain {
    type Details = Details;

    fn convert(&self, input: &str, output: &mut String, findings: &mut Findings) -> Answer {
        let converter = Converter::new(self);
        if is_list(input) {
            converter.list(input, output, findings, |_, _| ())
        } else {
            converter.line(input, output, findings, |_, _| ())
        }
    }

    fn inspect(&self, input: &str, output: &mut String, findings: &mut Findings) -> (Answer, Details) {
        let converter = Converter::new(self);
        let mut details = Details::default();
        let answer = if is_list(input) {
            let list = details.list.insert(List::default());
            converter.list(input, output, findings, |start, found| list.push(input, start, found))
        } else {
            converter.line(input, output, findings, |picked, host| details.name = Some(Name::new(picked, host)))
        };
        (answer, details)
    }
}

/// The name to compare with, from a text typed in any way that an input may be. `None` if it has no valid name.
pub fn comparable(text: &str) -> Option<String> {
    let picked = Picked::new(text, &mut Findings::keeping(0))?;
    let host = check_host(picked.host(), &mut Findings::keeping(0));
    let name = host.unicode()?.trim_start_matches("*.").trim_end_matches('.');
    Some(name.strip_prefix("www.").filter(|rest| rest.contains('.')).unwrap_or(name).to_owned())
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

    fn line(
        &self,
        line: &str,
        output: &mut String,
        findings: &mut Findings,
        look: impl FnOnce(&Picked, &Host),
    ) -> Answer {
        if pick::trimmed(line).is_empty() {
            return Answer::Right;
        }
        let Some(picked) = Picked::new(line, findings) else { return Answer::None };
        let mut of_host = findings.inner();
        let host = Host::check(picked.host(), self.compared.as_ref(), &mut of_host);
        findings.absorb(of_host, |finding| Finding { span: picked.place(finding.span), ..finding });
        look(&picked, &host);

        let Some(name) = host.form(self.to.unwrap_or_else(|| host.other_form())) else { return Answer::None };
        output.push_str(picked.mailbox());
        output.push_str(name);
        Answer::Right
    }

    /// A line without an answer gives an empty line. `look` sees where each line starts, and its findings.
    fn list(
        &self,
        input: &str,
        output: &mut String,
        findings: &mut Findings,
        mut look: impl FnMut(usize, &Findings),
    ) -> Answer {
        let (mut start, before) = (0, output.len());
        for line in input.split_terminator('\n') {
            progress::report(start, input.len());
            if start > 0 {
                output.push('\n');
            }
            let mut of_line = Findings::default();
            self.line(line, output, &mut of_line, |_, _| ());
            look(start, &of_line);
            findings.absorb(of_line, |finding| Finding {
                span: start + finding.span.start..start + finding.span.end,
                ..finding
            });
            start += line.len() + 1;
        }
        if output[before..].trim_start().is_empty() { Answer::None } else { Answer::Right }
    }
}
