//! Every sentence and label, in English and Korean. The two always stand side by side in one macro
//! call and every `match` is exhaustive, so a missing translation does not compile.

/// Formats the English or the Korean text: `say!(lang, "{count} bytes", "{count}바이트")`.
macro_rules! say {
    ($lang:expr, $en:literal, $ko:literal $(, $name:ident = $value:expr)* $(,)?) => {
        match $lang {
            $crate::i18n::Lang::En => format!($en $(, $name = $value)*),
            $crate::i18n::Lang::Ko => format!($ko $(, $name = $value)*),
        }
    };
}

/// Declares fixed texts: `COPY: "Copy", "복사";`.
macro_rules! phrases {
    ($($name:ident: $en:literal, $ko:literal;)*) => {
        $(pub const $name: $crate::i18n::Phrase = $crate::i18n::Phrase { en: $en, ko: $ko };)*
    };
}

pub mod chars;
pub mod cli;
pub mod common;
pub mod domain;
mod input;
pub mod links;
pub mod page;
pub mod percent;
pub mod repair;
pub mod suggest;
pub mod url;

use serde::{Deserialize, Serialize};

/// A language that findings are worded in.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::EnumString, strum::IntoStaticStr,
)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Korean.
    Ko,
}

impl Lang {
    /// The language for a tag such as `ko-KR` or a locale such as `ko_KR.UTF-8`.
    pub fn for_locale(locale: &str) -> Self {
        locale.split(['-', '_', '.']).next().and_then(|language| language.parse().ok()).unwrap_or_default()
    }
}

/// A text with nothing to fill in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub en: &'static str,
    pub ko: &'static str,
}

impl Phrase {
    pub fn of(self, lang: Lang) -> &'static str {
        match lang {
            Lang::En => self.en,
            Lang::Ko => self.ko,
        }
    }
}

/// Something that can be put into words.
pub trait Describe {
    fn describe(&self, lang: Lang) -> String;
}

impl Describe for Phrase {
    fn describe(&self, lang: Lang) -> String {
        self.of(lang).to_owned()
    }
}

/// `1234567` as `1,234,567`, which is right in both languages.
pub fn number(value: usize) -> String {
    match value {
        0..1000 => value.to_string(),
        _ => format!("{},{:03}", number(value / 1000), value % 1000),
    }
}

/// An English count with its noun: `1 byte`, `2 bytes`.
pub fn plural(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(count), if count == 1 { "" } else { "s" })
}

/// `U+D55C`.
pub fn code_point(value: impl Into<u32>) -> String {
    format!("U+{:04X}", value.into())
}

/// `ED 95 9C`.
pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02X}")).collect::<Vec<_>>().join(" ")
}

/// The start of a user's text, short enough to quote in a sentence.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(48) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
