//! The links of a raw mail, or of a mailbox: in some headers, and in each part that is text.
//!
//! The mail is read in one pass and never as a tree, so one that is cut off, or whose boundaries do
//! not match, still gives what it has. Each link keeps the line that it has in the raw text.

use rustc_hash::FxHashSet;

use super::transfer::{Transfer, header_text};
use super::{Attachment, Finder, Found};
use crate::text::{Rewritten, Span, lines, shifted};

/// A block of headers is a mail's if it has one of these.
const OF_MAIL: [&str; 7] =
    ["from", "subject", "received", "return-path", "message-id", "mime-version", "content-transfer-encoding"];

/// The starts of the names of headers that are for servers. A URL in them is no link.
const FOR_SERVERS: [&str; 9] =
    ["x-", "dkim", "arc-", "received", "authentication", "bimi", "message-id", "references", "in-reply-to"];

/// How many encoded mails inside each other are opened.
const MAX_DEPTH: usize = 8;

/// An input shows within so many bytes what it is.
const SAMPLE: usize = 8 << 10;

/// Whether the text is a raw mail, one part of one, or a body in quoted-printable.
pub fn is_mail(text: &str) -> bool {
    Headers::at(text, start_of_headers(text)).are_of_mail() || is_quoted_printable(text)
}

/// Whether these first lines are a mail's, or are all headers that the next lines may show to be a mail's.
pub fn may_be_mail(start: &str) -> bool {
    let headers = Headers::at(start, start_of_headers(start));
    let is_undecided = !headers.has_ended && start.len() < SAMPLE;
    let is_known = |(name, _): &(&str, Span)| {
        let name = name.to_ascii_lowercase();
        let starts = ["content-", "delivered-to", "reply-to", "date", "to", "cc"];
        starts.iter().chain(&OF_MAIL).chain(&FOR_SERVERS).any(|start| name.starts_with(start))
    };
    is_mail(start) || (is_undecided && headers.fields.iter().all(is_known))
}

/// Passes over blank lines, the `From ` line of a mailbox, and the boundary before a part.
fn start_of_headers(text: &str) -> usize {
    let start = text.len() - text.trim_start_matches(['\u{FEFF}', '\r', '\n']).len();
    let is_separator = text[start..].starts_with("From ") || text[start..].starts_with("--");
    if is_separator { start + lines::end_at(text, start).len() } else { start }
}

/// A body that was copied without its headers shows its encoding by `=3D` and by full lines that end in `=`.
fn is_quoted_printable(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(SAMPLE)];
    let is_broken = |line: &str| line.ends_with('=') && (70..=76).contains(&line.len());
    start.contains("=3D") && start.lines().any(is_broken) && start.lines().all(|line| line.len() <= 78)
}

fn is_among(name: &str, known: &[&str]) -> bool {
    known.iter().any(|known| name.eq_ignore_ascii_case(known))
}

struct Headers<'a> {
    text: &'a str,
    /// Each name, and where its value is.
    fields: Vec<(&'a str, Span)>,
    /// Where the body starts.
    end: usize,
    /// Whether a line was seen that is no header.
    has_ended: bool,
}

impl<'a> Headers<'a> {
    fn at(text: &'a str, start: usize) -> Self {
        let mut headers = Self { text, fields: Vec::new(), end: start, has_ended: false };
        for line in text[start..].split_inclusive('\n') {
            let span = headers.end..headers.end + line.len();
            let length =
                line.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte)).count();
            let is_field = length > 0 && line[length..].starts_with(':') && !line[length..].starts_with("://");
            match headers.fields.last_mut() {
                _ if is_field => headers.fields.push((&line[..length], span.start + length + 1..span.end)),
                Some((_, value)) if line.starts_with([' ', '\t']) && !line.trim().is_empty() => value.end = span.end,
                _ => {
                    headers.end += if line.trim().is_empty() { line.len() } else { 0 };
                    headers.has_ended = true;
                    break;
                }
            }
            headers.end = span.end;
        }
        headers
    }

    fn are_of_mail(&self) -> bool {
        let has_parts = self.value("content-type").starts_with("multipart/");
        has_parts || (self.fields.len() > 1 && self.fields.iter().any(|(name, _)| is_among(name, &OF_MAIL)))
    }

    fn raw(&self, name: &str) -> &'a str {
        let field = self.fields.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        field.map_or("", |(_, value)| &self.text[value.clone()])
    }

    /// A header's value without its parameters, in lower case.
    fn value(&self, name: &str) -> String {
        self.raw(name).split(';').next().unwrap_or_default().trim().to_ascii_lowercase()
    }

    fn parameter(&self, header: &str, name: &str) -> Option<&'a str> {
        let raw = self.raw(header);
        raw.match_indices(';').find_map(|(at, _)| {
            let (known, rest) = raw[at + 1..].trim_start().split_at_checked(name.len())?;
            let value = rest.trim_start().strip_prefix('=').filter(|_| known.eq_ignore_ascii_case(name))?.trim_start();
            match value.strip_prefix('"') {
                Some(quoted) => quoted.split('"').next(),
                None => value.split([';', ' ', '\t', '\r', '\n']).next(),
            }
        })
    }

    fn transfer(&self) -> Option<Transfer> {
        match self.value("content-transfer-encoding").as_str() {
            "quoted-printable" => Some(Transfer::QuotedPrintable),
            "base64" => Some(Transfer::Base64),
            _ => None,
        }
    }

    fn file_name(&self) -> Option<String> {
        let plain =
            self.parameter("content-disposition", "filename").or_else(|| self.parameter("content-type", "name"));
        let extended = || self.parameter("content-disposition", "filename*")?.rsplit('\'').next();
        let decoded = |name| percent_encoding::percent_decode_str(name).decode_utf8_lossy().into_owned();
        plain.map(header_text).or_else(|| extended().map(decoded))
    }

    /// Whether the part is text. A page that is attached as plain bytes is told by its name.
    fn is_text(&self) -> bool {
        const EXTENSIONS: [&str; 10] = ["htm", "html", "shtml", "xhtml", "svg", "txt", "csv", "ics", "url", "eml"];
        let kind = self.value("content-type");
        let has_extension = |name: String| name.rsplit_once('.').is_some_and(|(_, end)| is_among(end, &EXTENSIONS));
        kind.is_empty()
            || ["text/", "message/", "multipart/"].iter().any(|start| kind.starts_with(start))
            || kind.ends_with("xml")
            || kind.ends_with("json")
            || self.file_name().is_some_and(has_extension)
    }

    /// What stands for nothing in the part's lines, and what for a line end.
    fn line_marks(&self) -> &'static [(&'static str, &'static str)] {
        let is_set =
            |name, value| self.parameter("content-type", name).is_some_and(|set| set.eq_ignore_ascii_case(value));
        if self.value("content-type") == "text/calendar" {
            &[("\r\n ", ""), ("\n ", ""), ("\r\n\t", ""), ("\\n", "\n"), ("\\,", ","), ("\\;", ";")]
        } else if is_set("format", "flowed") && is_set("delsp", "yes") {
            &[(" \r\n", ""), (" \n", "")]
        } else {
            &[]
        }
    }
}

/// Visits the links in order, and gives the attachments that were not read. `depth` counts the mails around this one.
pub(super) fn find(text: &str, depth: usize, visit: &mut dyn FnMut(Found)) -> Vec<Attachment> {
    let mut start = start_of_headers(text);
    if !Headers::at(text, start).are_of_mail() {
        let body = Transfer::QuotedPrintable.decode(text, "");
        Finder::default().in_text(&body.text, 0, &mut |found| visit(Found { span: body.source(found.span), ..found }));
        return Vec::new();
    }
    let mut attachments = Vec::new();
    let mut boundaries: FxHashSet<_> = text[..start].trim().strip_prefix("--").into_iter().collect();
    let mut headers = Headers::at(text, start);
    while start < text.len() {
        in_headers(&headers, visit);
        boundaries.extend(headers.parameter("content-type", "boundary").map(str::trim_end));
        let holds_a_mail = headers.value("content-type") == "message/rfc822" && headers.transfer().is_none();
        let (body_end, next) =
            if holds_a_mail { (headers.end, headers.end) } else { part_end(text, headers.end, &boundaries) };

        let body = headers.end..body_end;
        let mut place = |found: Found| visit(Found { span: shifted(found.span, body.start), ..found });
        let inner = in_body(&headers, &text[body.clone()], depth, &mut place);
        attachments.extend(inner.into_iter().map(|name| Attachment { span: start..headers.end, name }));
        start = next;
        headers = Headers::at(text, start);
    }
    attachments
}

/// Where the body that begins at `start` ends, and where the headers of the next part or mail start.
fn part_end(text: &str, start: usize, boundaries: &FxHashSet<&str>) -> (usize, usize) {
    let mut end = start;
    for line in text[start..].split_inclusive('\n') {
        let next = end + line.len();
        let is_boundary = line.trim_end().strip_prefix("--").is_some_and(|name| {
            boundaries.contains(name) || name.strip_suffix("--").is_some_and(|name| boundaries.contains(name))
        });
        if is_boundary || (line.starts_with("From ") && Headers::at(text, next).are_of_mail()) {
            return (end, next);
        }
        end = next;
    }
    (end, end)
}

fn in_headers(headers: &Headers, visit: &mut dyn FnMut(Found)) {
    for (name, span) in &headers.fields {
        let name = name.to_ascii_lowercase();
        if FOR_SERVERS.iter().any(|start| name.starts_with(start)) || name.starts_with("content-") {
            continue;
        }
        let mut value = header_text(&headers.text[span.clone()]);
        // A long link in `List-Unsubscribe` is folded like any header.
        if name.starts_with("list-") {
            value.retain(|c| c != ' ');
        }
        let line = format!("{name}: {value}");
        Finder::default().in_lines(&line, 0..line.len(), &mut |found| visit(Found { span: span.clone(), ..found }));
    }
}

/// Gives the names of the attachments in the body that were not read. Pictures are not worth naming.
fn in_body(headers: &Headers, body: &str, depth: usize, visit: &mut dyn FnMut(Found)) -> Vec<String> {
    if !headers.is_text() {
        let kind = headers.value("content-type");
        return Vec::from_iter((!kind.starts_with("image/")).then(|| headers.file_name().unwrap_or(kind)));
    }
    let charset = headers.parameter("content-type", "charset").unwrap_or_default();
    let decoded = headers.transfer().map(|transfer| transfer.decode(body, charset));
    let text = decoded.as_ref().map_or(body, |decoded| &decoded.text);
    let joined = replaced(text, headers.line_marks());
    let text = joined.as_ref().map_or(text, |joined| &joined.text);

    let mut place = |found: Found| {
        let span = joined.iter().chain(&decoded).fold(found.span, |span, layer| layer.source(span));
        visit(Found { span, ..found });
    };
    let is_attached = headers.value("content-type").starts_with("message/") || headers.file_name().is_some();
    if is_attached && depth < MAX_DEPTH && Headers::at(text, start_of_headers(text)).are_of_mail() {
        return find(text, depth + 1, &mut place).into_iter().map(|attachment| attachment.name).collect();
    }
    Finder { delimiter: super::table::delimiter(text), ..Finder::default() }.in_text(text, 0, &mut place);
    Vec::new()
}

fn replaced(text: &str, marks: &[(&str, &str)]) -> Option<Rewritten> {
    marks.first()?;
    let mut end = 0;
    let edits = (0..text.len()).filter_map(|at| {
        let (old, new) =
            marks.iter().find(|(old, _)| at >= end && text.as_bytes()[at..].starts_with(old.as_bytes()))?;
        end = at + old.len();
        Some((at..end, new))
    });
    Some(Rewritten::new(text, edits))
}
