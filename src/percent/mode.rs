//! The dialects of percent-encoding, as rows of one table.

use std::sync::LazyLock;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC};
use serde::Serialize;
use strum::VariantArray;

use super::vector::Escaper;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Mode {
    #[default]
    Component,
    Uri,
    Rfc3986,
    Form,
    Query,
    Path,
    Header,
    All,
    JsEscape,
    QuotePlus,
    PhpUrlencode,
    GoPathEscape,
    DotnetHttpUtility,
    DotnetWebUtility,
}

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

/// Everything but letters, digits and `marks`.
const fn all_but(marks: &[u8]) -> AsciiSet {
    match marks {
        [] => NON_ALPHANUMERIC.union(AsciiSet::EMPTY),
        [mark, rest @ ..] => all_but(rest).remove(*mark),
    }
}

impl Mode {
    /// The modes that are compared unasked.
    pub const MAIN: [Self; 4] = [Self::Component, Self::Uri, Self::Rfc3986, Self::Form];

    #[rustfmt::skip]
    fn row(self) -> Row {
        use {Hex::*, Space::*};
        let (escaped, space, hex, functions): (_, _, _, &[&str]) = match self {
            Self::Component =>         (const { &all_but(b"-._~!'()*") },            Escape, Upper, &["JavaScript encodeURIComponent"]),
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

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The library functions that give this mode's result under UTF-8.
    pub fn functions(self) -> &'static [&'static str] {
        self.row().functions
    }

    /// Whether the mode is only there to reproduce one language's function.
    pub fn is_language_specific(self) -> bool {
        self as usize >= Self::JsEscape as usize
    }

    pub fn writes_space_as_plus(self) -> bool {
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
