//! Opens what a value holds: a token, a document, encoded text or a time. A value is opened only if
//! it really parses, so that an ordinary id stays closed.

mod bytes;
mod json;
mod jwt;
mod time;
mod xml;

pub(super) use bytes::from_base64;
use serde::Serialize;
pub use time::Time;

use crate::percent::{Plus, unescape};

/// A longer value is not opened, and no value is inflated to more, in all its layers together.
pub const MAX_OPENED_BYTES: usize = 1 << 20;

/// So many parameters of a URL are opened, and so many members of one document.
pub const MAX_OPENED_VALUES: usize = 100;

const MAX_LAYERS: usize = 8;

/// What a value holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Inside {
    /// The member that holds it, if it is inside a JSON document or a token.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// What it is.
    #[serde(flatten)]
    pub content: Content,
    /// What had to be undone to get at it, the outermost first.
    pub encodings: Vec<Encoding>,
    /// A document with indentation, a token's claims, a time in UTC, or plain text.
    pub text: String,
    /// What its members hold in turn.
    pub inside: Vec<Inside>,
}

/// The kind of thing that a value holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Content {
    /// A signed JSON Web Token.
    Jwt {
        /// Its header, as indented JSON.
        header: String,
        /// Its `exp` claim.
        expires: Option<Time>,
        /// Always false: that would take the issuer's key.
        signature_checked: bool,
    },
    /// An encrypted token, of which only the header can be read.
    Jwe,
    /// A SAML message.
    Saml,
    /// Any other XML.
    Xml,
    /// An object or an array.
    Json,
    /// Plain text.
    Text,
    /// A Unix time in seconds or milliseconds.
    Time,
    /// Compressed data that is past the limit of 1 MiB, and was not read.
    TooLarge,
}

/// A layer around what a value holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Encoding {
    /// In either alphabet.
    Base64,
    /// Two digits a byte.
    Hex,
    /// Raw, or with the header of zlib or gzip.
    Deflate,
    /// Percent-encoding, once more than the URL needs.
    Percent,
}

impl Inside {
    /// Opens a decoded value. Its name tells a time from an id.
    pub(crate) fn of(name: &str, value: &str) -> Option<Self> {
        Opener { room: MAX_OPENED_BYTES }.open(name, value, 0, false)
    }

    fn new(content: Content, text: String) -> Self {
        Self { name: None, content, encodings: Vec::new(), text, inside: Vec::new() }
    }

    fn under(mut self, encodings: &[Encoding]) -> Self {
        self.encodings.splice(..0, encodings.iter().copied());
        self
    }
}

struct Opener {
    /// How many more bytes may be inflated.
    room: usize,
}

impl Opener {
    /// `is_hidden` tells that the value has come out from under an encoding.
    fn open(&mut self, name: &str, value: &str, depth: usize, is_hidden: bool) -> Option<Inside> {
        if value.len() > MAX_OPENED_BYTES || depth == MAX_LAYERS {
            return None;
        }
        let value = value.trim();
        let value = ["Bearer ", "Basic "].iter().find_map(|scheme| value.strip_prefix(scheme)).unwrap_or(value);
        if let Some(time) = Time::under_name(name, value) {
            return Some(Inside::new(Content::Time, time.to_string()));
        }
        if let Some(document) = json::read(value) {
            return Some(self.with_members(Content::Json, document, depth));
        }
        if let Some((content, claims)) = jwt::read(value) {
            return Some(self.with_members(content, claims, depth));
        }
        // A single element that was plain to see has nothing more to show.
        if let Some(text) = xml::indented(value).filter(|text| is_hidden || text != value) {
            let is_saml = text.contains("urn:oasis:names:tc:SAML") || text.starts_with("<saml");
            return Some(Inside::new(if is_saml { Content::Saml } else { Content::Xml }, text));
        }
        if value.contains('%') {
            let bytes = unescape(value, Plus::Keep);
            let text = str::from_utf8(&bytes).ok().filter(|text| *text != value)?;
            return Some(self.open(name, text, depth + 1, true)?.under(&[Encoding::Percent]));
        }
        let (encodings, text) = bytes::text_in(value, &mut self.room)?;
        let inside = match text {
            Some(text) => {
                let deeper = self.open(name, &text, depth + 1, true);
                deeper.or_else(|| bytes::reads_as_text(&text).then(|| Inside::new(Content::Text, text)))?
            }
            None => Inside::new(Content::TooLarge, String::new()),
        };
        Some(inside.under(encodings))
    }

    fn with_members(&mut self, content: Content, document: json::Document, depth: usize) -> Inside {
        let open = |member: json::Member| {
            let inside = self.open(&member.name, &member.value, depth + 1, false)?;
            Some(Inside { name: Some(member.name), ..inside })
        };
        let inside = document.members.into_iter().filter_map(open).take(MAX_OPENED_VALUES).collect();
        Inside { inside, ..Inside::new(content, document.indented) }
    }
}

/// Starts a line of a document. Past some depth the lines stay level, or their length would grow with the square.
fn new_line(text: &mut String, depth: usize) {
    const DEEPEST: usize = 12;
    text.push('\n');
    text.extend(std::iter::repeat_n("  ", depth.min(DEEPEST)));
}
