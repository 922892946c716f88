//! Names the way in which two parts differ.

use serde::Serialize;

use super::Subject;
use crate::chars;
use crate::charset::Charset;
use crate::domain;
use crate::percent::{Plus, unescape};

/// The way in which a part of two URLs differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Cause {
    /// In none of the ways below.
    Changed,
    /// The second lacks it.
    OnlyInFirst,
    /// The first lacks it.
    OnlyInSecond,
    /// One host has `www.` in front.
    Www,
    /// One host ends in a dot.
    TrailingDot,
    /// `localhost` and `127.0.0.1`.
    Loopback,
    /// One path ends in a slash.
    TrailingSlash,
    /// `%2F` and `/`.
    EscapedSlash,
    /// One is percent-encoded once more.
    EncodedAgain,
    /// A plus sign and a space.
    PlusSign,
    /// Upper and lower case, where they count.
    Case,
    /// Spaces, or characters that cannot be seen.
    Invisible,
    /// Characters that look the same.
    LookAlike,

    /// `%ec` and `%EC`. This and those after it are the same once decoded.
    HexCase,
    /// `%7E` and `~`.
    Escaping,
    /// `+` and `%20` in a query.
    SpaceSpelling,
    /// Composed and decomposed letters.
    Normalization,
    /// The same text in two charsets.
    Charset,
    /// The same parameters in another order.
    Order,
    /// Upper and lower case in a scheme or host.
    IgnoredCase,
    /// One writes the scheme's own port.
    DefaultPort,
    /// Anything else that a browser or server reads the same, such as `/./` or the `xn--` form of a host.
    Notation,
}

impl Cause {
    /// Whether the two parts are the same once decoded.
    pub fn is_spelling(self) -> bool {
        use Cause::{
            Charset, DefaultPort, Escaping, HexCase, IgnoredCase, Normalization, Notation, Order, SpaceSpelling,
        };
        matches!(
            self,
            HexCase | Escaping | SpaceSpelling | Normalization | Charset | Order | IgnoredCase | DefaultPort | Notation
        )
    }

    pub(super) fn shows_when_decoded(self) -> bool {
        matches!(self, Self::Changed | Self::Case | Self::Invisible | Self::LookAlike | Self::PlusSign)
    }
}

/// A part that may have escapes.
pub(super) struct Text<'a> {
    pub raw: &'a str,
    pub decoded: String,
    pub charset: Charset,
    pub plus: Plus,
}

pub(super) fn of_presence(parts: [Option<&str>; 2]) -> Cause {
    match parts {
        [Some(_), None] => Cause::OnlyInFirst,
        [None, Some(_)] => Cause::OnlyInSecond,
        _ => Cause::Changed,
    }
}

/// For a scheme, host or port that is typed in two ways and sent in one.
pub(super) fn of_same_origin(subject: &Subject, typed: [Option<&str>; 2]) -> Cause {
    match typed {
        [Some(first), Some(second)] if first.eq_ignore_ascii_case(second) => Cause::IgnoredCase,
        [None, _] | [_, None] if *subject == Subject::Port => Cause::DefaultPort,
        _ => Cause::Notation,
    }
}

pub(super) fn of_hosts(hosts: [&str; 2]) -> Cause {
    let are_same_once = |change: fn(&str) -> &str| change(hosts[0]) == change(hosts[1]);
    if are_same_once(|host| host.strip_prefix("www.").unwrap_or(host)) {
        Cause::Www
    } else if are_same_once(|host| host.trim_end_matches('.')) {
        Cause::TrailingDot
    } else if hosts.iter().all(|host| ["localhost", "127.0.0.1", "[::1]"].contains(host)) {
        Cause::Loopback
    } else {
        let [first, second] = hosts.map(domain::to_unicode);
        if of_characters(&first, &second) == Cause::LookAlike { Cause::LookAlike } else { Cause::Changed }
    }
}

/// `None` if they are written the same.
pub(super) fn of_texts([first, second]: &[Text; 2]) -> Option<Cause> {
    if first.raw == second.raw {
        return None;
    }
    let are_same_bytes = unescape(first.raw, first.plus) == unescape(second.raw, second.plus);
    let is_encoding_of = |outer: &Text, inner: &Text| {
        let once_more = unescape(&outer.decoded, Plus::Keep);
        outer.raw.contains("%25") && (*once_more == *inner.decoded.as_bytes() || outer.decoded == inner.raw)
    };
    let cause = if are_same_bytes && first.raw.eq_ignore_ascii_case(second.raw) {
        Cause::HexCase
    } else if are_same_bytes && first.raw.replace('+', "%20") == second.raw.replace('+', "%20") {
        Cause::SpaceSpelling
    } else if are_same_bytes {
        Cause::Escaping
    } else if is_encoding_of(first, second) || is_encoding_of(second, first) {
        Cause::EncodedAgain
    } else if first.decoded == second.decoded {
        if first.charset == second.charset { Cause::Escaping } else { Cause::Charset }
    } else if first.decoded.replace('+', " ") == second.decoded.replace('+', " ") {
        Cause::PlusSign
    } else {
        of_characters(&first.decoded, &second.decoded)
    };
    Some(cause)
}

fn of_characters(first: &str, second: &str) -> Cause {
    // The broadest of the reasons comes last.
    match chars::compare(first, second).causes.last() {
        None => Cause::Changed,
        Some(chars::Cause::Normalization) => Cause::Normalization,
        Some(chars::Cause::Invisible | chars::Cause::Spacing) => Cause::Invisible,
        Some(chars::Cause::Case) => Cause::Case,
        Some(chars::Cause::Compatibility | chars::Cause::LookAlike) => Cause::LookAlike,
    }
}
