//! The values of `--get` and `--set`.

use std::str::FromStr;

use crate::url::Link;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    Scheme,
    Host,
    Port,
    Path,
    Query,
    Fragment,
    Readable,
    Destination,
    Param(String),
}

impl Field {
    /// As in JSON, but that a link which is not wrapped is its own destination.
    pub(super) fn of(&self, link: &Link) -> Option<String> {
        match self {
            Self::Scheme => link.scheme().map(String::from),
            Self::Host => link.host().map(String::from),
            Self::Port => link.port().map(|port| port.to_string()),
            Self::Path => Some(link.path()),
            Self::Query => link.query().map(String::from),
            Self::Fragment => link.fragment(),
            Self::Readable => link.readable(),
            Self::Destination => {
                link.destination().map(|destination| destination.url).or(link.href()).map(String::from)
            }
            Self::Param(name) => link.value_of(name),
        }
    }
}

impl FromStr for Field {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (kind, name) = text.split_once(':').map_or((text, None), |(kind, name)| (kind, Some(name)));
        Ok(match (kind.trim().to_ascii_lowercase().as_str(), name) {
            ("scheme", None) => Self::Scheme,
            ("host", None) => Self::Host,
            ("port", None) => Self::Port,
            ("path", None) => Self::Path,
            ("query", None) => Self::Query,
            ("fragment", None) => Self::Fragment,
            ("readable", None) => Self::Readable,
            ("destination", None) => Self::Destination,
            ("param", Some(name)) => Self::Param(name.into()),
            _ => return Err("expected scheme, host, port, path, query, fragment, readable, destination or param:NAME"),
        })
    }
}

/// A name and a value, both as plain text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment {
    pub name: String,
    pub value: String,
}

impl FromStr for Assignment {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
        Ok(Self { name: name.into(), value: value.into() })
    }
}
