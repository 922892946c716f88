use super::report::inspect;
use super::{Error, Finding, Report};
use crate::domain::{Domain, Issue, Verdict};

/// A valid domain name in both of its forms. An e-mail address keeps its mailbox in both.
#[derive(Clone, Debug, PartialEq)]
pub struct Name {
    report: Report,
    ascii: String,
    unicode: String,
    is_lookalike: bool,
}

impl Domain {
    /// Converts one name. For a list, use [`report`](Self::report).
    ///
    /// # Errors
    ///
    /// If the text is not one valid name.
    pub fn name(&self, text: &str) -> Result<Name, Error> {
        let (report, details) = inspect(self, text);
        let report = report.checked()?;
        let Some((ascii, unicode)) = details.name.and_then(|name| name.ascii.zip(name.unicode)) else {
            return Err(Error::refusal(text, Issue::NoHost));
        };
        Ok(Name { report, ascii, unicode, is_lookalike: details.verdict == Some(Verdict::Lookalike) })
    }
}

impl Name {
    /// The form with `xn--` labels, for DNS and certificates.
    pub fn ascii(&self) -> &str {
        &self.ascii
    }

    /// The form for people.
    pub fn unicode(&self) -> &str {
        &self.unicode
    }

    /// Whether it may be taken for another name. `false` does not mean that it is safe.
    pub fn is_lookalike(&self) -> bool {
        self.is_lookalike
    }

    /// The warnings and notes.
    pub fn findings(&self) -> &[Finding] {
        self.report.findings()
    }
}
