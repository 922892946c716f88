use std::net::Ipv4Addr;

use super::{Rejection, Wrapper};
use crate::charset::Charset;
use crate::finding::Severity;

#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Issue {
    InvalidUrl(Rejection),
    EncodedUrl,

    NestedUnencoded,
    HashInValue,
    OddIpAddress(Ipv4Addr),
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
    SchemeAssumed(&'static str),
    PartialUrl,
    FromLogLine,
    TextAround,
    LogEscaped,
    HtmlEscaped,
    JsonEscaped,
    LinesJoined,
    SeveralUrls,
}

impl Issue {
    pub fn severity(&self) -> Severity {
        match self {
            Self::InvalidUrl(_) | Self::EncodedUrl => Severity::Error,
            Self::NestedUnencoded
            | Self::HashInValue
            | Self::OddIpAddress(_)
            | Self::AmbiguousBackslash
            | Self::ScriptUrl
            | Self::ResultUncertain
            | Self::TooDeeplyNested
            | Self::NestedTooLong => Severity::Warning,
            _ => Severity::Note,
        }
    }
}
