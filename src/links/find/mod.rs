//! Finds the links of a text, layer by layer: the parts of a mail, the escaped strings of JSON, the
//! tags of HTML, and at last lines.

mod html;
mod json;
mod line;
mod mail;
mod table;
mod transfer;

pub use html::unfinished_from;
pub use mail::{is_mail, may_be_mail};

use crate::text::{Finding, Span, shifted};
use crate::url::Issue;

/// A link as it stands in a text.
pub struct Found<'a> {
    /// In an encoded part of a mail, this is the lines that hold it.
    pub span: Span,
    /// Without the escapes of the mail, JSON or HTML around it.
    pub text: &'a str,
    /// What a reader sees in its place.
    pub label: Option<&'a str>,
}

/// A part of a mail that is not text.
pub struct Attachment {
    pub span: Span,
    pub name: String,
}

impl Attachment {
    pub fn finding(&self) -> Finding<Issue> {
        Finding::new(self.span.clone(), Issue::AttachmentNotRead { name: self.name.clone() })
    }
}

/// Keeps what the start of an input has shown for the rest of it.
#[derive(Default)]
pub struct Finder {
    has_begun: bool,
    /// What parts the cells, if the input is a table.
    delimiter: Option<char>,
    /// The URL of `<base>`, for the relative links of HTML.
    base: Option<String>,
}

impl Finder {
    /// Visits the links in order. The text is an input or the next lines of one, but a mail must be whole.
    pub fn find(&mut self, text: &str, visit: &mut dyn FnMut(Found)) -> Vec<Attachment> {
        let is_start = !std::mem::replace(&mut self.has_begun, true);
        if is_start && is_mail(text) {
            return mail::find(text, 0, visit);
        }
        if is_start {
            self.delimiter = table::delimiter(text);
        }
        self.in_text(text, 0, visit);
        Vec::new()
    }

    /// `depth` counts the strings of JSON that the text lies inside.
    fn in_text(&mut self, text: &str, depth: usize, visit: &mut dyn FnMut(Found)) {
        const MAX_DEPTH: usize = 3;
        let mut done = 0;
        for string in json::escaped_strings(text).take_while(|_| depth < MAX_DEPTH) {
            self.in_markup(text, done..string.start, visit);
            let plain = json::unescaped(&text[string.clone()]);
            let place = |span| shifted(plain.source(span), string.start);
            self.in_text(&plain.text, depth + 1, &mut |found| visit(Found { span: place(found.span), ..found }));
            done = string.end;
        }
        self.in_markup(text, done..text.len(), visit);
    }
}
