use serde::Serialize;

use crate::charset::{Charset, Doubt};
use crate::text::{Kind, Severity};
use crate::{chars, input};

/// Why a stretch of input cannot be decoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    StrayPercent,
    TruncatedEscape,
    TruncatedCharacter(Charset),
    InvalidBytes(Charset),
    LoneSurrogate(u16),
}

#[derive(Clone, Debug, PartialEq, Serialize, strum::IntoStaticStr)]
#[serde(tag = "code", content = "facts", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Issue {
    AlreadyEncoded,
    EdgeWhitespace,
    DelimiterKept {
        delimiter: char,
    },
    HostEscaped,
    CharsetIgnored {
        charset: Charset,
    },

    StrayPercent,
    TruncatedEscape,
    TruncatedCharacter {
        charset: Charset,
        other: Option<OtherReading>,
    },
    InvalidBytes {
        charset: Charset,
        other: Option<OtherReading>,
    },
    CharsetGuessed {
        charset: Charset,
    },
    CharsetDoubtful(Doubt),
    /// The value is valid UTF-8, but the other values say that it is in a legacy charset.
    Utf8ByChance {
        other: OtherReading,
    },
    PercentU,
    PlusMayBeSpace,
    PlusMayBeLiteral,
    EncodedAgain,
    TooManyLayers,
    Punycode,
    OtherEscapes,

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

    /// A character that is cut off is not the same trouble as a byte of another charset that looks like one.
    fn has_same_cause(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::TruncatedCharacter { other: one, .. }, Self::TruncatedCharacter { other: two, .. }) => {
                one.is_some() == two.is_some()
            }
            (Self::CharsetGuessed { .. }, _) => self == other,
            _ => self.code() == other.code(),
        }
    }

    fn severity(&self) -> Severity {
        match self {
            Self::Chars(issue) => issue.severity(),
            Self::Input(issue) => issue.severity(),
            Self::StrayPercent
            | Self::TruncatedEscape
            | Self::TruncatedCharacter { .. }
            | Self::InvalidBytes { .. } => Severity::Error,
            Self::AlreadyEncoded
            | Self::EdgeWhitespace
            | Self::DelimiterKept { .. }
            | Self::HostEscaped
            | Self::CharsetIgnored { .. }
            | Self::CharsetDoubtful(_)
            | Self::Utf8ByChance { .. }
            | Self::PlusMayBeLiteral
            | Self::TooManyLayers => Severity::Warning,
            Self::CharsetGuessed { .. }
            | Self::PercentU
            | Self::PlusMayBeSpace
            | Self::EncodedAgain
            | Self::Punycode
            | Self::OtherEscapes => Severity::Note,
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

/// What a faulty value says in the likeliest other charset.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct OtherReading {
    pub charset: Charset,
    pub text: String,
}
