use std::fmt;

use super::report::inspect;
use super::{Error, Finding, Report};
use crate::text::Splice;
use crate::url::{self, Analyze, Comparison, Issue, Param, Rejection};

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
        if parts.href().is_none() && parts.request.is_none() && report.findings().is_empty() {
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

    /// The parameters of the query and then of the fragment, each decoded in its own charset.
    pub fn params(&self) -> impl Iterator<Item = Param<'_>> {
        self.parts.sent_params()
    }

    /// The value of the first parameter with this name, in the URL or else in its request. `next/id` is
    /// the `id` of the URL in `next`.
    pub fn param(&self, name: &str) -> Option<String> {
        self.parts.value_of(name)
    }

    /// The fields of the form, if the text was a cURL command or an HTTP request.
    pub fn form(&self) -> impl Iterator<Item = Param<'_>> {
        self.parts.form()
    }

    /// The cookies, if the text was a request or a `Cookie` header.
    pub fn cookies(&self) -> impl Iterator<Item = Param<'_>> {
        self.parts.cookies()
    }

    /// The text that the link was read from, with a parameter changed or added and every other byte as it was.
    /// Like the other edits, it is `None` for a request whose URL does not stand in one place.
    ///
    /// ```
    /// let link = urlens::url("Example.com:443/s?q=%B3%AF%BE%BE&c=%7e")?;
    /// assert_eq!(link.with_param("q", "지도").unwrap(), "Example.com:443/s?q=%C1%F6%B5%B5&c=%7e");
    /// # Ok::<(), urlens::Error>(())
    /// ```
    pub fn with_param(&self, name: &str, value: &str) -> Option<String> {
        self.after(self.parts.with_value(name, value))
    }

    /// That text without the parameters of this name.
    pub fn without_param(&self, name: &str) -> Option<String> {
        self.after(self.parts.without(name))
    }

    /// That text without its [`trackers`](Self::trackers).
    pub fn without_trackers(&self) -> Option<String> {
        self.after(self.parts.without_trackers())
    }

    fn after(&self, edit: Option<Splice>) -> Option<String> {
        Some(edit?.apply(self.parts.input()))
    }

    /// The parameters that only tell who followed the link, such as `utm_source`.
    pub fn trackers(&self) -> impl Iterator<Item = Param<'_>> {
        self.parts.trackers().into_iter().map(|pair| self.parts.param(&pair))
    }

    /// How this link differs from another. It is `None` if either is headers alone, with no URL.
    ///
    /// ```
    /// let [one, other] = ["https://app.example/cb/", "https://app.example/cb"].map(urlens::url);
    /// let comparison = one?.compare(&other?).unwrap();
    /// assert_eq!(comparison.differences[0].cause, urlens::link::Cause::TrailingSlash);
    /// # Ok::<(), urlens::Error>(())
    /// ```
    pub fn compare(&self, other: &Self) -> Option<Comparison> {
        self.parts.compare(&other.parts)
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
