use std::net::Ipv4Addr;

use serde::Serialize;

use super::{Rejection, Wrapper};
use crate::charset::Charset;
use crate::text::{Kind, Severity};
use crate::{chars, domain, input, percent};

#[derive(Clone, Debug, PartialEq, Serialize, strum::IntoStaticStr)]
#[serde(tag = "code", content = "facts", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Issue {
    InvalidUrl {
        cause: Rejection,
    },
    EncodedUrl,

    NestedUnencoded,
    HashInValue,
    OddIpAddress {
        address: Ipv4Addr,
    },
    AmbiguousBackslash,
    ScriptUrl,
    /// The result may not be the browser's.
    ResultUncertain,
    TooDeeplyNested,
    NestedTooLong,
    /// The visible text of a link in HTML or Markdown names `named`, and the link lands on `host`.
    TextNamesOtherHost {
        named: String,
        host: String,
    },

    WrappedLink {
        wrapper: Wrapper,
        host: String,
    },
    ShortLink,
    /// A forwarder's link that does not hold the real one, or holds it damaged.
    HiddenTarget {
        wrapper: Wrapper,
    },
    /// `&#N;` in a value. One that is otherwise ASCII does not tell its charset.
    CharacterReference {
        character: char,
        charset: Option<Charset>,
    },
    PasswordInUrl,
    SchemeAssumed {
        scheme: &'static str,
    },
    PartialUrl,
    FromLogLine,
    TextAround,
    LogEscaped,
    HtmlEscaped,
    JsonEscaped,
    LinesJoined,
    SeveralUrls,
    /// Only the first link of a text was read.
    MoreLinks,
    /// A part of a mail that is not text.
    AttachmentNotRead {
        name: String,
    },

    #[serde(untagged)]
    #[strum(transparent)]
    Domain(domain::Issue),
    #[serde(untagged)]
    #[strum(transparent)]
    Percent(percent::Issue),
    #[serde(untagged)]
    #[strum(transparent)]
    Chars(chars::Issue),
    #[serde(untagged)]
    #[strum(transparent)]
    Input(input::Issue),
}

impl Issue {
    /// Whether it says that a host passes for another.
    pub fn names_a_lookalike(&self) -> bool {
        matches!(self, Self::Domain(issue) if issue.is_lookalike() && !matches!(issue, domain::Issue::UserinfoDisguise { .. }))
    }
}

impl Kind for Issue {
    fn code(&self) -> &'static str {
        self.into()
    }

    fn severity(&self) -> Severity {
        match self {
            Self::Domain(issue) => issue.severity(),
            Self::Percent(issue) => issue.severity(),
            Self::Chars(issue) => issue.severity(),
            Self::Input(issue) => issue.severity(),
            Self::InvalidUrl { .. } | Self::EncodedUrl => Severity::Error,
            Self::NestedUnencoded
            | Self::HashInValue
            | Self::OddIpAddress { .. }
            | Self::AmbiguousBackslash
            | Self::ScriptUrl
            | Self::ResultUncertain
            | Self::TooDeeplyNested
            | Self::NestedTooLong
            | Self::TextNamesOtherHost { .. } => Severity::Warning,
            _ => Severity::Note,
        }
    }
}

impl From<domain::Issue> for Issue {
    fn from(issue: domain::Issue) -> Self {
        Self::Domain(issue)
    }
}

impl From<percent::Issue> for Issue {
    fn from(issue: percent::Issue) -> Self {
        match issue {
            percent::Issue::Chars(issue) => Self::Chars(issue),
            percent::Issue::Input(issue) => Self::Input(issue),
            issue => Self::Percent(issue),
        }
    }
}

impl From<chars::Issue> for Issue {
    fn from(issue: chars::Issue) -> Self {
        Self::Chars(issue)
    }
}

impl From<input::Issue> for Issue {
    fn from(issue: input::Issue) -> Self {
        Self::Input(issue)
    }
}
