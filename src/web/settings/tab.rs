use serde::{Deserialize, Serialize};

use crate::i18n::{Phrase, page};
use crate::tool::Target;

/// A tab's name in lower case is its route.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    #[default]
    Encode,
    Decode,
    Url,
    Domain,
    Repair,
    Chars,
}

impl Tab {
    pub fn route(self) -> &'static str {
        self.into()
    }

    pub fn title(self) -> Phrase {
        match self {
            Self::Encode => page::ENCODE,
            Self::Decode => page::DECODE,
            Self::Url => page::URL,
            Self::Domain => page::DOMAIN,
            Self::Repair => page::REPAIR,
            Self::Chars => page::CHARS,
        }
    }
}

impl From<Target> for Tab {
    fn from(target: Target) -> Self {
        match target {
            Target::Encode => Self::Encode,
            Target::Decode => Self::Decode,
            Target::Url => Self::Url,
            Target::Domain => Self::Domain,
            Target::Repair => Self::Repair,
            Target::Chars | Target::Chunks(_) => Self::Chars,
        }
    }
}

impl From<Tab> for Target {
    fn from(tab: Tab) -> Self {
        match tab {
            Tab::Encode => Self::Encode,
            Tab::Decode => Self::Decode,
            Tab::Url => Self::Url,
            Tab::Domain => Self::Domain,
            Tab::Repair => Self::Repair,
            Tab::Chars => Self::Chars,
        }
    }
}
