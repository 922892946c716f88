//! The dialects of percent-encoding, as rows of one table.

use std::sync::LazyLock;

use percent_encoding::AsciiSet;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::vector::Escaper;
use crate::text::address::{COMPONENT, all_but};
use crate::tool::stored_as_text;

/// A dialect of percent-encoding: which characters are escaped, and how.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Mode {
    /// One value, as JavaScript's `encodeURIComponent`.
    #[default]
    Component,
    /// A whole URL, as JavaScript's `encodeURI`.
    Uri,
    /// All but the unreserved characters of RFC 3986.
    Rfc3986,
    /// A form's field, with `+` for a space.
    Form,
    /// A whole query, as commons-httpclient's `encodeQuery`.
    Query,
    /// A path, as Python's `quote`.
    Path,
    /// A `filename*` parameter (RFC 8187).
    Header,
    /// Every byte, even letters and digits.
    All,
    /// As JavaScript's `escape`, with `%uXXXX`.
    JsEscape,
    /// As Python's `quote_plus`.
    QuotePlus,
    /// As PHP's `urlencode`.
    PhpUrlencode,
    /// As Go's `url.PathEscape`.
    GoPathEscape,
    /// As .NET's `HttpUtility.UrlEncode`.
    DotnetHttpUtility,
    /// As .NET's `WebUtility.UrlEncode`.
    DotnetWebUtility,
}

stored_as_text!(Mode);

/// How a space is written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Space {
    Escape,
    Plus,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hex {
    Upper,
    Lower,
}

struct Row {
    escaped: &'static AsciiSet,
    space: Space,
    hex: Hex,
    functions: &'static [&'static str],
}

impl Mode {
    /// The modes whose results are shown side by side by default.
    pub(crate) const MAIN: [Self; 4] = [Self::Component, Self::Uri, Self::Rfc3986, Self::Form];

    #[rustfmt::skip]
    fn row(self) -> Row {
        use {Hex::*, Space::*};
        let (escaped, space, hex, functions): (_, _, _, &[&str]) = match self {
            Self::Component =>         (COMPONENT,                                   Escape, Upper, &["JavaScript encodeURIComponent"]),
            Self::Uri =>               (const { &all_but(b"-._~!'()*;/?:@&=+$,#") }, Escape, Upper, &["JavaScript encodeURI"]),
            Self::Rfc3986 =>           (const { &all_but(b"-._~") },                 Escape, Upper, &["PHP rawurlencode", ".NET Uri.EscapeDataString", "Python quote(safe=\"\")", "Ruby ERB::Util.url_encode"]),
            Self::Form =>              (const { &all_but(b"-._*") },                 Plus,   Upper, &["JavaScript URLSearchParams", "Java URLEncoder.encode", "Ruby URI.encode_www_form_component"]),
            Self::Query =>             (const { &all_but(b"-._~!'()*;/?:@&=+$,") },  Escape, Upper, &["Java commons-httpclient URIUtil.encodeQuery"]),
            Self::Path =>              (const { &all_but(b"-._~/") },                Escape, Upper, &["Python quote"]),
            Self::Header =>            (const { &all_but(b"-._~!#$&+^`|") },         Escape, Upper, &[]),
            Self::All =>               (const { &AsciiSet::EMPTY.complement() },     Escape, Upper, &[]),
            Self::JsEscape =>          (const { &all_but(b"-._*+/@") },              Escape, Upper, &["JavaScript escape"]),
            Self::QuotePlus =>         (const { &all_but(b"-._~") },                 Plus,   Upper, &["Python quote_plus", "Go url.QueryEscape", "Ruby CGI.escape"]),
            Self::PhpUrlencode =>      (const { &all_but(b"-._") },                  Plus,   Upper, &["PHP urlencode"]),
            Self::GoPathEscape =>      (const { &all_but(b"-._~$&+:=@") },           Escape, Upper, &["Go url.PathEscape"]),
            Self::DotnetHttpUtility => (const { &all_but(b"-._!()*") },              Plus,   Lower, &[".NET HttpUtility.UrlEncode"]),
            Self::DotnetWebUtility =>  (const { &all_but(b"-._!()*") },              Plus,   Upper, &[".NET WebUtility.UrlEncode"]),
        };
        Row { escaped, space, hex, functions }
    }

    /// The library functions that give this mode's result under UTF-8.
    pub(crate) fn functions(self) -> &'static [&'static str] {
        self.row().functions
    }

    /// Whether the mode is only there to reproduce one language's function.
    pub(crate) fn is_language_specific(self) -> bool {
        // These come last in the enum.
        self as usize >= Self::JsEscape as usize
    }

    pub(crate) fn writes_space_as_plus(self) -> bool {
        self.row().space == Space::Plus
    }

    pub(super) fn escaper(self) -> &'static Escaper {
        static ESCAPERS: LazyLock<Vec<Escaper>> = LazyLock::new(|| {
            let rows = Mode::VARIANTS.iter().map(|mode| mode.row());
            rows.map(|row| Escaper::new(row.escaped, row.space, row.hex)).collect()
        });
        &ESCAPERS[self as usize]
    }
}
