use crate::charset::Charset;
use crate::finding::Severity;

/// Why a stretch of input cannot be decoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    StrayPercent,
    TruncatedEscape,
    TruncatedCharacter(Charset),
    InvalidBytes(Charset),
    LoneSurrogate(u16),
}

#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Issue {
    AlreadyEncoded,
    EdgeWhitespace,
    DelimiterKept(char),
    HostEscaped,
    CharsetIgnored(Charset),

    StrayPercent,
    TruncatedEscape,
    TruncatedCharacter { charset: Charset, other: Option<OtherReading> },
    InvalidBytes { charset: Charset, other: Option<OtherReading> },
    CharsetGuessed(Charset),
    PercentU,
    PlusMayBeSpace,
    PlusMayBeLiteral,
    EncodedAgain,
    TooManyLayers,
    Punycode,
    OtherEscapes,
}

impl Issue {
    pub fn severity(&self) -> Severity {
        match self {
            Self::StrayPercent
            | Self::TruncatedEscape
            | Self::TruncatedCharacter { .. }
            | Self::InvalidBytes { .. } => Severity::Error,
            Self::AlreadyEncoded
            | Self::EdgeWhitespace
            | Self::DelimiterKept(_)
            | Self::HostEscaped
            | Self::CharsetIgnored(_)
            | Self::PlusMayBeLiteral
            | Self::TooManyLayers => Severity::Warning,
            Self::CharsetGuessed(_)
            | Self::PercentU
            | Self::PlusMayBeSpace
            | Self::EncodedAgain
            | Self::Punycode
            | Self::OtherEscapes => Severity::Note,
        }
    }
}

/// What a faulty value says in the likeliest other charset.
#[derive(Clone, Debug, PartialEq)]
pub struct OtherReading {
    pub charset: Charset,
    pub text: String,
}
