//! The rows of the mapping table: each replaced character once, and why it is replaced.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Replacement {
    pub character: char,
    /// The character in the charset; none if the charset lacks it or bytes play no part.
    pub bytes: Vec<u8>,
    pub escape: String,
    pub count: usize,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// It has a meaning in a URL (RFC 3986 §2.2), or it is the `%` itself.
    Reserved,
    NotAllowed,
    NotAscii,
    /// It needs no escape, but this mode gives it one.
    Unreserved,
    /// The charset lacks it, so an HTML character reference stands in.
    Unmappable,
}

impl Reason {
    pub(super) fn of(character: char) -> Self {
        if !character.is_ascii() {
            Self::NotAscii
        } else if character.is_ascii_alphanumeric() || "-._~".contains(character) {
            Self::Unreserved
        } else if ":/?#[]@!$&'()*+,;=%".contains(character) {
            Self::Reserved
        } else {
            Self::NotAllowed
        }
    }
}
