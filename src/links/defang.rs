//! Writes a URL so that no program makes a link of it.

use crate::text::address::{Authority, Family, scheme_of};

/// `hxxps[://]a[.]example/x.html`. A URL in the path or the query is broken up too.
pub fn defang(url: &str) -> String {
    let scheme = scheme_of(url).unwrap_or_default();
    let (start, rest) = match url[scheme.len()..].strip_prefix("://") {
        Some(address) => {
            let (authority, rest) = address.split_at(Authority::at(address, 0, Family::Web).end);
            let scheme = match scheme {
                "http" => "hxxp",
                "https" => "hxxps",
                "ftp" => "fxp",
                other => other,
            };
            (format!("{scheme}[://]{}", authority.replace('.', "[.]")), rest)
        }
        None if scheme.is_empty() => (String::new(), url),
        None => (format!("{scheme}[:]"), &url[scheme.len() + 1..]),
    };
    start + &rest.replace("://", "[://]")
}
