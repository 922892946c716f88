//! The charsets that the user has chosen for parameters, in place of the detected ones.

use std::fmt;
use std::str::FromStr;

use percent_encoding::{percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use crate::charset::{Charset, UnknownCharset};
use crate::text::address::COMPONENT;
use crate::tool::Stored;

/// The charset that a parameter is read and written in. It is parsed from `q=euc-kr`, or from
/// `euc-kr` for every parameter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ParamCharset {
    pub(crate) name: Option<String>,
    pub(crate) charset: Charset,
}

impl ParamCharset {
    /// The same choices with another one for this name, or with none.
    pub(crate) fn replace(choices: &[Self], name: &str, charset: Option<Charset>) -> Vec<Self> {
        let mut choices = choices.to_vec();
        choices.retain(|choice| choice.name.as_deref() != Some(name));
        choices.extend(charset.map(|charset| Self { name: Some(name.into()), charset }));
        choices.sort_by(|one, other| one.name.cmp(&other.name));
        choices
    }
}

impl FromStr for ParamCharset {
    type Err = UnknownCharset;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, label) = text.rsplit_once('=').map_or((None, text), |(name, label)| (Some(name.into()), label));
        Ok(Self { name, charset: label.parse::<Charset>()?.for_output() })
    }
}

impl fmt::Display for ParamCharset {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.name {
            Some(name) => write!(formatter, "{name}={}", self.charset),
            None => self.charset.fmt(formatter),
        }
    }
}

impl Stored for Vec<ParamCharset> {
    fn to_stored(&self) -> String {
        let escaped = |choice: &ParamCharset| utf8_percent_encode(&choice.to_string(), COMPONENT).to_string();
        self.iter().map(escaped).collect::<Vec<_>>().join(",")
    }

    fn from_stored(text: &str) -> Option<Self> {
        text.split_terminator(',').map(|choice| percent_decode_str(choice).decode_utf8().ok()?.parse().ok()).collect()
    }
}
