use std::net::Ipv4Addr;

use super::{Rejection, Wrapper};
use crate::finding::Severity;

#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Issue {
    InvalidUrl(Rejection),

    NestedUnencoded,
    OddIpAddress(Ipv4Addr),
    AmbiguousBackslash,
    ScriptUrl,
    /// The result may not be the browser's.
    ResultUncertain,
    TooDeeplyNested,

    WrappedLink {
        wrapper: Wrapper,
        host: String,
    },
    PasswordInUrl,
    SchemeAssumed(&'static str),
    PartialUrl,
    FromLogLine,
    TextAround,
    HtmlEscaped,
    JsonEscaped,
    LinesJoined,
    SeveralUrls,
}

impl Issue {
    pub fn severity(&self) -> Severity {
        match self {
            Self::InvalidUrl(_) => Severity::Error,
            Self::NestedUnencoded
            | Self::OddIpAddress(_)
            | Self::AmbiguousBackslash
            | Self::ScriptUrl
            | Self::ResultUncertain
            | Self::TooDeeplyNested => Severity::Warning,
            _ => Severity::Note,
        }
    }
}
