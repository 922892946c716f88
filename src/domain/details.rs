//! All that can be said of one name.

use std::net::IpAddr;

use serde::Serialize;

use super::display::{Browser, Rule};
use super::host::{Host, split_labels, typed_labels, without_root};
use super::lookalike;
use super::mapping::{self, Change};
use super::pick::Picked;
use super::punycode::Steps;
use super::{Form, List, MAX_TYPED, Verdict, rules, uts46};
use crate::text::ScriptName;

/// `name` for one name, `list` for several lines, and neither if there is no host.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Details {
    /// `None` for a list, which has one for each line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
    #[serde(flatten)]
    pub name: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub list: Option<List>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Name {
    /// With the mailbox, for an e-mail address. `None` if the name cannot be used.
    pub ascii: Option<String>,
    pub unicode: Option<String>,
    /// The name that IDNA2003 gives, if that is another one.
    pub idna2003: Option<String>,
    pub ip_address: Option<IpAddr>,
    /// Bytes of the ASCII form, without a trailing dot.
    pub length: Option<usize>,
    pub labels: Vec<LabelDetails>,
    /// Why each browser is expected to show `xn--` in its address bar, if it is.
    pub chromium_shows_ascii: Option<Rule>,
    pub firefox_shows_ascii: Option<Rule>,
}

#[derive(Clone, Debug, Serialize)]
pub struct LabelDetails {
    pub typed: String,
    pub changes: Vec<Change>,
    /// `None` if the label cannot be converted.
    pub unicode: Option<String>,
    pub ascii: Option<String>,
    pub scripts: Vec<ScriptName>,
    /// The characters of the Unicode form that do not go with its main script.
    pub foreign: String,
    /// `None` for a label that needs no Punycode.
    pub punycode: Option<Steps>,
}

impl Name {
    /// The form that the user came for: the one that was not typed.
    pub fn wanted_form(&self) -> Form {
        let was_typed_in_ascii = self.labels.iter().all(|label| label.typed.is_ascii());
        if was_typed_in_ascii && self.ascii != self.unicode { Form::Unicode } else { Form::Ascii }
    }

    pub(super) fn new(picked: &Picked, host: &Host) -> Self {
        let with_mailbox = |name: &str| [picked.mailbox(), name].concat();
        let shows_ascii = |browser: Browser| browser.shows_ascii(host.unicode()?);
        let has_labels = host.address.is_none() && host.typed.len() <= MAX_TYPED;
        let length = match &host.forms {
            Some(forms) if has_labels => Some(without_root(&forms.ascii).len()),
            _ => None,
        };
        let labels = if has_labels { labels(host) } else { Vec::new() };
        Self {
            ascii: host.ascii().map(with_mailbox),
            unicode: host.unicode().map(with_mailbox),
            idna2003: host.unicode().and_then(rules::idna2003).as_deref().map(with_mailbox),
            ip_address: host.address,
            length,
            labels,
            chromium_shows_ascii: shows_ascii(Browser::Chromium),
            firefox_shows_ascii: shows_ascii(Browser::Firefox),
        }
    }
}

fn labels(host: &Host) -> Vec<LabelDetails> {
    // What follows a trailing dot is no label, even if invisible characters were typed there.
    let count = host.forms.as_ref().map_or(usize::MAX, |forms| split_labels(without_root(&forms.ascii)).count());
    typed_labels(host.typed).take(count).map(|(_, typed)| LabelDetails::new(typed)).collect()
}

impl LabelDetails {
    /// A label is converted on its own, so that the sound labels of a rejected name are still shown.
    fn new(typed: &str) -> Self {
        let forms = uts46::convert(typed).filter(|forms| !forms.ascii.contains(uts46::is_forbidden));
        let text = forms.as_ref().map_or(typed, |forms| &forms.unicode);
        Self {
            typed: typed.to_owned(),
            changes: mapping::changes(typed),
            scripts: lookalike::scripts(text).into_iter().map(ScriptName).collect(),
            foreign: lookalike::mixture(text).map(|mixture| mixture.foreign_text()).unwrap_or_default(),
            punycode: (forms.is_some() && !text.is_ascii()).then(|| Steps::new(text)),
            unicode: forms.as_ref().map(|forms| forms.unicode.to_string()),
            ascii: forms.as_ref().map(|forms| forms.ascii.to_string()),
        }
    }
}
