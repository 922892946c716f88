use std::net::IpAddr;

use serde::Serialize;

use super::{Likeness, MAX_NAME};
use crate::input;
use crate::text::{Kind, ScriptName, Severity};

#[derive(Clone, Debug, PartialEq, Serialize, strum::IntoStaticStr)]
#[serde(tag = "code", content = "facts", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Issue {
    NoHost,
    /// Past [`MAX_TYPED`](super::MAX_TYPED).
    NameTooLarge,
    DisallowedCharacter {
        label: String,
        character: char,
    },
    BidiRule {
        label: String,
        character: char,
        fault: BidiFault,
    },
    MisplacedJoiner {
        label: String,
        character: char,
    },
    LeadingMark {
        label: String,
        character: char,
    },
    BadPunycode {
        label: String,
        fault: PunycodeFault,
    },
    EmptyLabel,
    LabelTooLong {
        label: String,
        length: usize,
    },
    NameTooLong {
        length: usize,
    },
    /// The span is what `--` should replace.
    DashInPrefix {
        label: String,
        dash: char,
    },
    BadIpAddress,

    /// `name` has `written` where `original` has `expected`.
    Imitates {
        name: String,
        original: String,
        written: String,
        expected: String,
    },
    /// A near miss of one of the user's own names. `written` is the part of `name` that `how` is about.
    Resembles {
        name: String,
        original: String,
        how: Likeness,
        written: String,
    },
    /// `original` is spelt right, but `owner` follows it.
    NameAsSubdomain {
        original: String,
        owner: String,
    },
    /// `foreign` holds the characters that do not go with `script`.
    MixedScript {
        label: String,
        script: ScriptName,
        foreign: String,
    },
    WholeScriptLookalike {
        label: String,
        script: ScriptName,
        passes_for: String,
    },
    MixedDigits {
        label: String,
        first: char,
        second: char,
    },
    /// A character that Unicode advises against in names, and that passes for an ASCII one.
    RareLookalike {
        character: char,
        passes_for: char,
    },
    PunctuationLookalike {
        character: char,
        passes_for: char,
    },
    /// Browsers drop it.
    InvisibleCharacter {
        character: char,
    },
    /// A joiner that stays part of the name.
    InvisibleJoiner {
        character: char,
    },

    Idna2008Invalid {
        label: String,
        character: char,
    },
    NotHostName {
        label: String,
        fault: HostNameFault,
    },
    UserinfoDisguise {
        user: String,
        host: String,
    },
    OddMailbox,
    /// The path or query holds another link, whose host was not checked.
    WrappedLink,

    Idna2003Differs {
        character: char,
        name: String,
    },
    /// The URL Standard does not check the `xn--` labels of a name that is all ASCII.
    AcceptedInUrls,
    WildcardLabel,
    ServiceLabel {
        label: String,
    },
    IpAddress {
        address: IpAddr,
    },
    Defanged,
    EscapedHost,
    Smtputf8Needed,

    #[serde(untagged)]
    #[strum(transparent)]
    Input(input::Issue),
}

/// The part of RFC 5893 that a label breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum BidiFault {
    Start,
    End,
    Direction,
    Digits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum PunycodeFault {
    NotAscii(char),
    Undecodable,
    /// It stands for nothing, or for ASCII alone.
    NothingEncoded,
    /// What it stands for starts with `xn--` again.
    PrefixAgain,
    /// It stands for a text that mapping would change or refuse, from this character on.
    NotMapped(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum HostNameFault {
    Character(char),
    HyphenAtEdge,
}

impl Issue {
    /// Keeps no more of either text than a name can hold.
    pub(crate) fn userinfo_disguise(user: &str, host: &str) -> Self {
        let host = &host[host.floor_char_boundary(host.len().saturating_sub(MAX_NAME))..];
        Self::UserinfoDisguise { user: user[..user.floor_char_boundary(MAX_NAME)].to_owned(), host: host.to_owned() }
    }

    /// Whether the name may be taken for another one.
    pub fn is_lookalike(&self) -> bool {
        matches!(
            self,
            Self::Imitates { .. }
                | Self::Resembles { .. }
                | Self::NameAsSubdomain { .. }
                | Self::MixedScript { .. }
                | Self::WholeScriptLookalike { .. }
                | Self::MixedDigits { .. }
                | Self::RareLookalike { .. }
                | Self::PunctuationLookalike { .. }
                | Self::InvisibleJoiner { .. }
                | Self::UserinfoDisguise { .. }
        )
    }
}

impl Kind for Issue {
    fn code(&self) -> &'static str {
        self.into()
    }

    fn severity(&self) -> Severity {
        match self {
            Self::Input(issue) => issue.severity(),
            Self::NoHost
            | Self::NameTooLarge
            | Self::DisallowedCharacter { .. }
            | Self::BidiRule { .. }
            | Self::MisplacedJoiner { .. }
            | Self::LeadingMark { .. }
            | Self::BadPunycode { .. }
            | Self::EmptyLabel
            | Self::LabelTooLong { .. }
            | Self::NameTooLong { .. }
            | Self::DashInPrefix { .. }
            | Self::BadIpAddress => Severity::Error,
            Self::Idna2003Differs { .. }
            | Self::AcceptedInUrls
            | Self::WildcardLabel
            | Self::ServiceLabel { .. }
            | Self::IpAddress { .. }
            | Self::Defanged
            | Self::EscapedHost
            | Self::Smtputf8Needed => Severity::Note,
            _ => Severity::Warning,
        }
    }
}

impl From<input::Issue> for Issue {
    fn from(issue: input::Issue) -> Self {
        Self::Input(issue)
    }
}
