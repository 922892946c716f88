use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::charset::{Charset, UnknownCharset};
use crate::percent::syntax::queries;
use crate::text::Span;
use crate::tool::{options, stored_as_text};

options! {
    /// The options for undoing percent-encoding.
    #[derive(Copy)]
    pub struct Decode;
    pub enum DecodeOption {
        /// The charset of the escaped bytes, or `auto` to judge each value.
        #[arg(long, default_value_t)]
        Charset(charset: CharsetChoice),
        /// What + stands for.
        #[arg(long, value_enum, default_value_t, ignore_case = true)]
        Plus(plus: Plus),
        /// Decode every layer, up to 16.
        #[arg(long)]
        Repeat(repeat: bool),
        /// Leave faulty escapes as typed, with a warning instead of an error.
        #[arg(long)]
        Lenient(lenient: bool),
    }
}

stored_as_text!(CharsetChoice, Plus);

/// The charset of escaped bytes, or the wish to have it detected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CharsetChoice {
    /// Every value is in this charset.
    Fixed(Charset),
    /// Judges each value, as one URL can mix charsets.
    Auto,
}

impl Default for CharsetChoice {
    fn default() -> Self {
        Self::Fixed(Charset::UTF_8)
    }
}

impl From<Charset> for CharsetChoice {
    fn from(charset: Charset) -> Self {
        Self::Fixed(charset)
    }
}

impl FromStr for CharsetChoice {
    type Err = UnknownCharset;

    fn from_str(label: &str) -> Result<Self, Self::Err> {
        if label.trim().eq_ignore_ascii_case("auto") { Ok(Self::Auto) } else { label.parse().map(Self::Fixed) }
    }
}

impl fmt::Display for CharsetChoice {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fixed(charset) => charset.fmt(formatter),
            Self::Auto => formatter.write_str("auto"),
        }
    }
}

/// What a `+` stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Plus {
    /// A plus sign.
    #[default]
    Keep,
    /// A space, as in a form.
    Space,
    /// A space inside a query, and a plus sign elsewhere, as in the `+0900` of a log.
    Query,
}

impl Plus {
    /// Cuts a text into stretches in which `+` is always [`Keep`](Self::Keep) or always [`Space`](Self::Space).
    pub(super) fn stretches(self, text: &str, mut visit: impl FnMut(Span, Self)) {
        if self != Self::Query {
            return visit(0..text.len(), self);
        }
        let mut done = 0;
        for query in queries(text).filter(|query| text[query.clone()].contains('+')) {
            visit(done..query.start, Self::Keep);
            done = query.end;
            visit(query, Self::Space);
        }
        visit(done..text.len(), Self::Keep);
    }

    pub(in crate::percent) fn byte(self) -> u8 {
        if self == Self::Space { b' ' } else { b'+' }
    }
}
