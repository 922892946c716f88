use std::fmt;

use super::report::inspect;
use super::{Error, Finding, Report};
use crate::url::{self, Analyze, Issue, Param, Rejection};

/// A URL as a browser reads it, taken apart. It is displayed as what the browser would send.
#[derive(Clone)]
pub struct Link {
    report: Report,
    parts: url::Link,
}

impl Analyze {
    /// Takes a link apart. Of several lines, it is the first valid one.
    ///
    /// # Errors
    ///
    /// If a browser would reject it.
    pub fn link(&self, text: &str) -> Result<Link, Error> {
        let (report, parts) = inspect(self, text);
        // A blank line is no fault in a list, but it is no link either.
        if parts.href().is_none() && report.findings().is_empty() {
            return Err(Error::refusal(text, Issue::InvalidUrl { cause: Rejection::NoScheme }));
        }
        Ok(Link { report: report.checked()?, parts })
    }
}

impl Link {
    /// What a browser would send.
    pub fn as_str(&self) -> &str {
        self.parts.href().unwrap_or_default()
    }

    /// The same URL for people, with its host and its visible characters decoded.
    pub fn readable(&self) -> String {
        self.parts.readable().unwrap_or_default()
    }

    /// The scheme in lower case. A path or query alone has none.
    pub fn scheme(&self) -> Option<&str> {
        self.parts.scheme()
    }

    /// The user name, decoded.
    pub fn user(&self) -> Option<String> {
        self.parts.user()
    }

    /// The password, decoded.
    pub fn password(&self) -> Option<String> {
        self.parts.password()
    }

    /// The host in its ASCII form.
    pub fn host(&self) -> Option<&str> {
        self.parts.host()
    }

    /// The port, unless it is the scheme's default.
    pub fn port(&self) -> Option<u16> {
        self.parts.port()
    }

    /// The path, decoded.
    pub fn path(&self) -> String {
        self.parts.path()
    }

    /// The query as it is sent, without its `?`.
    pub fn query(&self) -> Option<&str> {
        self.parts.query()
    }

    /// The parameters in order, each decoded in its own charset.
    pub fn params(&self) -> impl Iterator<Item = Param<'_>> {
        self.parts.sent_params()
    }

    /// The value of the first parameter with this name.
    pub fn param(&self, name: &str) -> Option<String> {
        self.params().find(|param| param.name == name).map(|param| param.value)
    }

    /// The fragment, decoded and without its `#`.
    pub fn fragment(&self) -> Option<String> {
        self.parts.fragment()
    }

    /// The URL inside this one that a visitor probably ends up at. Nothing is fetched.
    pub fn destination(&self) -> Option<&str> {
        Some(self.parts.destination()?.url)
    }

    /// The warnings, and notes on what was assumed.
    pub fn findings(&self) -> &[Finding] {
        self.report.findings()
    }
}

impl fmt::Display for Link {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}

impl fmt::Debug for Link {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_tuple("Link").field(&self.as_str()).finish()
    }
}
