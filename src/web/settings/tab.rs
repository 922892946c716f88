use serde::{Deserialize, Serialize};

use crate::i18n::{Phrase, page};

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
