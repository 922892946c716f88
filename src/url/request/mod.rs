//! Reads a whole request: a cURL command, HTTP as it is sent, or a Cookie header. Nothing is run.

mod body;
mod curl;
mod http;
mod shell;

pub(super) use shell::Quoting;

use super::param::{Pair, Place};
use super::{Link, Param};
use crate::text::{Rewritten, Span};

/// What a request has beside its URL.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// Headers alone have none.
    pub method: Option<String>,
    /// But for the cookies.
    pub headers: Vec<(String, String)>,
    /// A body that is no form.
    pub body: Option<String>,
    /// The form, written as a query.
    form: String,
    /// As in one `Cookie` header.
    cookies: String,
    pub(super) quoting: Quoting,
    pub(super) has_url_in_one_place: bool,
}

/// A request's URL: where it is in the input, and how that stretch becomes its text.
pub(super) struct Target {
    pub window: Span,
    /// Each is applied to the result of the one before.
    pub rewrites: Vec<Rewritten>,
    /// The scheme, if the request does not tell it.
    pub assumed_scheme: Option<&'static str>,
}

impl Request {
    /// `None` if the input is anything but one request.
    pub(super) fn read(input: &str) -> Option<(Self, Option<Target>)> {
        curl::read(input).or_else(|| http::read(input))
    }

    /// Whether the input is one request, and so is no list, however many links its headers have.
    pub fn is_in(input: &str) -> bool {
        Self::read(input).is_some()
    }

    /// The values that may be percent-encoded, without any quotes of a shell.
    pub(super) fn values(&self, target: Option<&Target>) -> String {
        let url = target.and_then(|target| target.rewrites.last());
        [url.map_or("", |url| &url.text), &self.form, &self.cookies].join("\n")
    }

    fn add_header(&mut self, name: &str, value: &str) {
        let (name, value) = (name.trim(), value.trim());
        if name.eq_ignore_ascii_case("cookie") {
            self.add_cookies(value);
            return;
        }
        // What follows the first `;` there is how to keep the cookie, and no cookie itself.
        if name.eq_ignore_ascii_case("set-cookie") {
            self.add_cookies(value.split(';').next().unwrap_or_default());
        }
        self.headers.push((name.into(), value.into()));
    }

    fn add_cookies(&mut self, cookies: &str) {
        self.cookies += cookies;
        self.cookies.push(';');
    }

    fn header(&self, wanted: &str) -> Option<&str> {
        self.headers.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, value)| value.as_str())
    }

    pub fn form_pairs(&self) -> impl Iterator<Item = Pair> {
        Pair::in_place(&self.form, 0..self.form.len(), Place::Form)
    }

    pub fn cookie_pairs(&self) -> impl Iterator<Item = Pair> {
        Pair::in_place(&self.cookies, 0..self.cookies.len(), Place::Cookie)
    }

    /// The text that the pairs of a place lie in, unless that is the URL.
    pub(super) fn text_of(&self, place: Place) -> Option<&str> {
        match place {
            Place::Form => Some(&self.form),
            Place::Cookie => Some(&self.cookies),
            Place::Query | Place::Fragment => None,
        }
    }
}

impl Link {
    pub fn form(&self) -> impl Iterator<Item = Param<'_>> {
        self.request.iter().flat_map(Request::form_pairs).map(|pair| self.param(&pair))
    }

    pub fn cookies(&self) -> impl Iterator<Item = Param<'_>> {
        self.request.iter().flat_map(Request::cookie_pairs).map(|pair| self.param(&pair))
    }
}
