//! Whose a host is, by the [Public Suffix List](https://publicsuffix.org/), and whose it seems to be.

use crate::domain::{self, MAX_LABEL, MAX_TYPED};
use crate::text::{Findings, Span};

/// The name that was registered: `example.co.kr` of `www.example.co.kr`. The host is in lower case.
/// An IP address has none, and neither has a suffix alone.
pub fn registrable(host: &str) -> Option<&str> {
    let is_address = host.ends_with(|c: char| c.is_ascii_digit() || c == ']');
    if is_address { None } else { domain::registrable(host.trim_end_matches('.')) }
}

/// Where a host has characters that make it pass for another. In an `xn--` label that is all of the label.
pub fn odd_letters(host: &str) -> Vec<Span> {
    let mut findings = Findings::default();
    domain::check_host(host, &mut findings);
    let lookalikes = findings.kept().iter().filter(|finding| finding.kind.is_lookalike());
    lookalikes.map(|finding| finding.span.clone()).collect()
}

/// Both forms of a host.
pub struct Forms {
    pub unicode: String,
    pub ascii: String,
}

impl Forms {
    /// `None` if the host is not valid.
    pub fn of(host: &str) -> Option<Self> {
        let ascii = (host.len() <= MAX_TYPED).then(|| url::Host::parse(host))?.ok()?.to_string();
        Some(Self { unicode: domain::to_unicode(&ascii).into_owned(), ascii })
    }

    /// How many labels stand before the registrable domain.
    pub fn subdomains(&self) -> usize {
        let dots = |name: &str| name.trim_end_matches('.').matches('.').count();
        registrable(&self.ascii).map_or(0, |name| dots(&self.ascii) - dots(name))
    }
}

/// Whether names end in this label, written in any way that a browser takes.
pub(super) fn is_top_level(label: &str) -> bool {
    /// These are set aside for examples and private networks, and are not on the list.
    const RESERVED: [&str; 6] = ["example", "test", "invalid", "localhost", "local", "internal"];
    if label.len() > MAX_LABEL {
        return false;
    }
    let Ok(label) = idna::domain_to_ascii(label) else { return false };
    // Some countries are listed only with their second level.
    RESERVED.contains(&label.as_str()) || psl2::lookup(&format!("a.co.{label}")).is_some_and(|name| name.is_known())
}

/// What stands before `google.com` or one of Google's names in a country, such as `google.co.kr`.
pub(super) fn before_google(host: &str) -> Option<&str> {
    let (before, ending) = host.rsplit_once("google.")?;
    let country = ending.strip_prefix("co.").or_else(|| ending.strip_prefix("com.")).unwrap_or(ending);
    let name = psl2::lookup(host)?;
    let is_from_a_registry = name.suffix() == ending && name.is_icann();
    (is_from_a_registry && (ending == "com" || country.len() == 2)).then_some(before)
}
