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

    WrappedLink {
        wrapper: Wrapper,
        host: String,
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
            | Self::NestedTooLong => Severity::Warning,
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
