//! A tab's options, as the strings that controls, share links and storage hold.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A key's name in kebab-case stands in share links and saved settings, so it must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Key {
    Mode,
    Charset,
    KeepEscapes,
    Newline,
    EachLine,
    AllModes,
    Expected,

    Plus,
    Repeat,
    Lenient,

    Base,
    Strict,

    To,
    CompareWith,
    FlaggedOnly,
    ChunkSize,

    AllEscapes,
    JoinJamo,
    RestoreParameters,

    /// The row or character whose details are open.
    Selected,
    /// The alternatives that the user picked for guesses.
    Choices,
}

impl Key {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether the value is made of or derived from the user's text, which is never saved.
    pub fn is_private(self) -> bool {
        matches!(self, Self::Expected | Self::Base | Self::CompareWith) || self.points_into_input()
    }

    /// Whether the value loses its meaning when the input changes.
    pub fn points_into_input(self) -> bool {
        matches!(self, Self::Selected | Self::Choices)
    }
}

/// The value of a switch that is on.
pub const ON: &str = "on";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings(Vec<(Key, String)>);

impl Settings {
    /// The value, which is empty unless set.
    pub fn text(&self, key: Key) -> &str {
        self.iter().find(|&(set, _)| set == key).map_or("", |(_, value)| value)
    }

    pub fn get<T: FromStr>(&self, key: Key) -> Option<T> {
        Some(self.text(key).trim()).filter(|value| !value.is_empty())?.parse().ok()
    }

    pub fn is_on(&self, key: Key) -> bool {
        self.text(key) == ON
    }

    /// An empty value means the default.
    pub fn set(&mut self, key: Key, value: &str) {
        self.retain(|other| other != key);
        if !value.is_empty() {
            self.0.push((key, value.to_owned()));
        }
    }

    pub fn retain(&mut self, keep: impl Fn(Key) -> bool) {
        self.0.retain(|&(key, _)| keep(key));
    }

    pub fn iter(&self) -> impl Iterator<Item = (Key, &str)> {
        self.0.iter().map(|(key, value)| (*key, value.as_str()))
    }
}
