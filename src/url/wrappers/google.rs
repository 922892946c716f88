//! Google's services that show another site's page under an address of their own.

use super::{Forwarding, Target};

/// `google.com/amp/s/HOST/PATH` and `….cdn.ampproject.org/c/s/HOST/PATH`. Without `s/` the page is on HTTP.
pub(super) fn amp(link: &Forwarding) -> Option<Target> {
    let (_, page) = link.path().strip_prefix('/')?.split_once('/')?;
    let (scheme, page) = page.strip_prefix("s/").map_or(("http", page), |page| ("https", page));
    let start = link.layout.path.end - page.len();
    let is_encoded = page.split('/').next()?.contains('%');
    let page = if is_encoded { link.decode(page) } else { page.to_owned() };
    let query = link.query_without(|name| name.starts_with("amp_") || name == "usqp");
    let scheme = if page.starts_with("http:/") || page.starts_with("https:/") { "" } else { &format!("{scheme}://") };
    Some((start..link.text.len(), format!("{scheme}{page}{query}")))
}

/// `www-my--shop-com.translate.goog/PATH`, by the steps that Google publishes for ad networks.
pub(super) fn translated(link: &Forwarding) -> Option<Target> {
    let value = |name| link.param(&[name]).map(|(_, value)| value).unwrap_or_default();
    // The start of a name that is too long for one label is in a parameter.
    let label = value("_x_tr_hp") + link.host.strip_suffix(".translate.goog")?;
    let encodings = value("_x_tr_enc");
    let without = |label: &str, encoding: &str| {
        let rest = label.strip_prefix(encoding)?.strip_prefix('-')?;
        encodings.split(',').any(|listed| listed == encoding).then(|| rest.to_owned())
    };
    let label = without(&label, "1").unwrap_or(label);
    let (prefix, label) = without(&label, "0").map_or(("", label), |rest| ("xn--", rest));
    if !label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
        return None;
    }
    let host = label.split("--").map(|piece| piece.replace('-', ".")).collect::<Vec<_>>().join("-");
    let scheme = if value("_x_tr_sch") == "http" { "http" } else { "https" };
    let query = link.query_without(|name| name.starts_with("_x_tr_"));
    let fragment = link.layout.fragment.clone().map_or("", |fragment| &link.text[fragment.start - 1..]);
    let url = format!("{scheme}://{prefix}{host}{}{query}{fragment}", link.path());
    Some((link.layout.host.clone()?.start..link.text.len(), url))
}
