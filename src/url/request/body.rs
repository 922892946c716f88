//! Tells a form from any other body.

use percent_encoding::utf8_percent_encode;

use super::Request;
use crate::text::address::COMPONENT;

impl Request {
    /// Takes the body, once the headers are known.
    pub(super) fn set_body(&mut self, body: &str) {
        let media_type = self.header("content-type").map(str::to_ascii_lowercase);
        let may_be_form = media_type.is_none_or(|media_type| media_type.contains("x-www-form-urlencoded"));
        // cURL calls every body a form unless it is told otherwise.
        if may_be_form && body.contains('=') && !body.trim_start().starts_with(['{', '[', '<']) {
            self.form = body.into();
        } else if let Some(form) = multipart_form(body) {
            self.form = form;
        } else if !body.is_empty() {
            self.body = Some(body.into());
        }
    }
}

/// A field of a form that is given as plain text, written as in a query.
pub(super) fn field(name: &str, value: &str) -> String {
    format!("{}={}", utf8_percent_encode(name, COMPONENT), utf8_percent_encode(value, COMPONENT))
}

/// The fields of `multipart/form-data`. A file stands as `@` and its name, as cURL writes it.
fn multipart_form(body: &str) -> Option<String> {
    let boundary = body.lines().next().filter(|line| line.starts_with("--") && line.len() > 2)?;
    let line_end = if body[boundary.len()..].starts_with('\r') { "\r\n" } else { "\n" };
    let parts = body.split(boundary).skip(1).filter(|part| !part.starts_with("--"));
    let fields = parts.map(|part| {
        let (head, content) = part.split_once(&line_end.repeat(2))?;
        let attribute = |start: &str| head.split_once(start)?.1.split('"').next();
        let file = attribute(" filename=\"").map(|name| format!("@{name}"));
        Some(field(
            attribute(" name=\"")?,
            file.as_deref().unwrap_or(content.strip_suffix(line_end).unwrap_or(content)),
        ))
    });
    Some(fields.collect::<Option<Vec<_>>>()?.join("&"))
}
