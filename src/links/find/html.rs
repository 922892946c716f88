//! The links in the tags of HTML, each with the text that a reader sees. Any text is read this way,
//! since a tag may turn up anywhere, and whatever is no tag is left to be read line by line.

use super::{Finder, Found};
use crate::text::Span;
use crate::text::address::{Family, is_absolute, scheme_of};
use crate::url::prose::{self, Prose};

/// Attributes whose whole value is one URL.
const OF_A_URL: [&str; 6] = ["href", "xlink:href", "src", "action", "formaction", "background"];

/// Attributes that only name a URL, or repeat the link. Nobody is taken there.
const INERT: [&str; 7] = ["xmlns", "xsi:", "itemtype", "title", "alt", "originalsrc", "data-saferedirecturl"];

/// So many bytes of a link's text are read.
const MAX_LABEL: usize = 2048;

struct Tag<'a> {
    name: &'a str,
    /// Each name, and where its value is.
    attributes: Vec<(&'a str, Span)>,
    span: Span,
}

impl Finder {
    pub(super) fn in_markup(&mut self, text: &str, window: Span, visit: &mut dyn FnMut(Found)) {
        let mut done = window.start;
        // The text of a link only describes it, whatever it looks like.
        let mut label_end = 0;
        for tag in tags(&text[..window.end], window.start) {
            self.in_lines(text, done.max(label_end).min(tag.span.start)..tag.span.start, visit);
            done = tag.span.end;
            for (name, span) in tag.attributes {
                let is = |known: &&str| name.get(..known.len()).is_some_and(|start| start.eq_ignore_ascii_case(known));
                if INERT.iter().any(is) {
                    continue;
                }
                if !OF_A_URL.iter().any(|known| name.eq_ignore_ascii_case(known)) {
                    self.in_lines(text, span, visit);
                    continue;
                }
                let Some(url) = self.url_of(&text[span.clone()]) else { continue };
                if tag.name.eq_ignore_ascii_case("base") {
                    self.base = Some(url.clone());
                }
                let content = if tag.name.eq_ignore_ascii_case("a") { content(&text[done..window.end]) } else { None };
                label_end = label_end.max(done + content.map_or(0, str::len));
                visit(Found { span, text: &url, label: content.map(visible_text).as_deref() });
            }
        }
        self.in_lines(text, done.max(label_end)..window.end, visit);
    }

    /// The link in an attribute, unless it leads to no site: `#top`, `mailto:`, or an image in `data:`.
    fn url_of(&self, value: &str) -> Option<String> {
        let value = htmlize::unescape_attribute(value);
        let url = value.trim_matches(|c| c <= ' ').replace(['\t', '\r', '\n'], "");
        let starts_with = |start: &str| url.get(..start.len()).is_some_and(|found| found.eq_ignore_ascii_case(start));
        let has_site = is_absolute(&url)
            || prose::starts_with_web_scheme(&url)
            || scheme_of(&url).is_some_and(|scheme| Family::of(scheme) == Family::Web);
        let runs_code = ["javascript:", "vbscript:", "data:text/html"].into_iter().any(starts_with);
        if has_site || url.starts_with("//") || (runs_code && !is_idle_script(&url)) {
            return Some(url);
        }
        let Some(base) = &self.base else {
            // Mail programs take `www.example.com` for a site, although by the standard it is a path.
            let is_site = Prose::FRAGMENT.links(&url).next().is_some_and(|link| link.start == 0);
            return is_site.then_some(url);
        };
        let is_relative = !url.is_empty() && !url.starts_with('#') && scheme_of(&url).is_none();
        if is_relative { crate::url::parse(&url, Some(base)).ok() } else { None }
    }
}

/// Pages write this on a link that is to go nowhere.
fn is_idle_script(url: &str) -> bool {
    ["javascript:", "javascript:void(0)"].contains(&url.trim_end_matches(';'))
}

/// The tags from an offset on. A doctype counts as one, since its URL is only a name.
fn tags(text: &str, mut at: usize) -> impl Iterator<Item = Tag<'_>> {
    std::iter::from_fn(move || {
        loop {
            let start = at + memchr::memchr(b'<', &text.as_bytes()[at..])?;
            let mut cursor = Cursor { text, at: start + 1 };
            let tag = cursor.tag();
            // What was read in vain is not read again, which keeps the work linear.
            at = cursor.at;
            if tag.is_some() {
                return tag;
            }
        }
    })
}

struct Cursor<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Cursor<'a> {
    /// Reads the tag whose `<` was just passed.
    fn tag(&mut self) -> Option<Tag<'a>> {
        let start = self.at - 1;
        let is_declaration = self.take(b'!');
        self.take(b'/');
        let name = self.take_while(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b':'));
        let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic()) && !name.ends_with(':');
        if !is_name || !self.rest().starts_with([' ', '\t', '\r', '\n', '/', '>']) {
            return None;
        }
        let mut attributes = Vec::new();
        loop {
            self.take_while(|byte| byte.is_ascii_whitespace() || byte == b'/');
            if self.take(b'>') {
                return Some(Tag { name, attributes, span: start..self.at });
            }
            let attribute = self.take_while(|byte| !byte.is_ascii_whitespace() && !b"/=<>".contains(&byte));
            // In `a <b see https://example.com >`, the brackets are part of a sentence.
            if attribute.is_empty() || (attribute.ends_with(':') && !is_declaration) {
                return None;
            }
            self.take_while(|byte| byte.is_ascii_whitespace());
            if self.take(b'=') {
                attributes.push((attribute, self.value()?));
            }
        }
    }

    fn value(&mut self) -> Option<Span> {
        self.take_while(|byte| byte.is_ascii_whitespace());
        let quote = [b'"', b'\''].into_iter().find(|&quote| self.take(quote));
        let start = self.at;
        let Some(quote) = quote else {
            self.take_while(|byte| !byte.is_ascii_whitespace() && byte != b'>');
            return Some(start..self.at);
        };
        let end = start + memchr::memchr(quote, self.rest().as_bytes())?;
        self.at = end + 1;
        Some(start..end)
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn take(&mut self, wanted: u8) -> bool {
        let is_next = self.rest().as_bytes().first() == Some(&wanted);
        self.at += usize::from(is_next);
        is_next
    }

    /// `is_wanted` must treat all bytes outside ASCII alike.
    fn take_while(&mut self, is_wanted: impl Fn(u8) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.bytes().take_while(|&byte| is_wanted(byte)).count();
        self.at += length;
        &rest[..length]
    }
}

/// Where each `<a` and `</a` starts, and whether it closes.
fn anchor_marks(text: &str) -> impl DoubleEndedIterator<Item = (usize, bool)> {
    memchr::memchr_iter(b'<', text.as_bytes()).filter_map(|at| match text.as_bytes()[at + 1..] {
        [b'a' | b'A', b' ' | b'\t' | b'\r' | b'\n' | b'/', ..] => Some((at, false)),
        [b'/', b'a' | b'A', b'>' | b' ' | b'\r' | b'\n', ..] => Some((at, true)),
        _ => None,
    })
}

/// The start of the text up to `</a>`, unless the link is never closed.
fn content(text: &str) -> Option<&str> {
    let (end, closes) = anchor_marks(text).next()?;
    closes.then_some(&text[..end])
}

/// What a reader sees of some HTML. Tags are dropped without a trace, since they may stand inside a word.
fn visible_text(html: &str) -> String {
    let mut text = String::new();
    let mut done = 0;
    for tag in tags(html, 0) {
        text += &html[done..tag.span.start];
        if ["br", "p", "div", "td"].iter().any(|block| tag.name.eq_ignore_ascii_case(block)) {
            text.push(' ');
        }
        done = tag.span.end;
    }
    let text = htmlize::unescape(text + &html[done..]);
    let mut words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    words.truncate(words.floor_char_boundary(MAX_LABEL));
    words
}

/// Where a tag or a link starts that the next lines will have to finish.
pub fn unfinished_from(text: &str) -> Option<usize> {
    /// One that is open for longer than this is taken for a fault.
    const LONGEST: usize = 64 << 10;
    let start = text.ceil_char_boundary(text.len().saturating_sub(LONGEST));
    let tail = &text[start..];
    let link = anchor_marks(tail).next_back().filter(|&(_, closes)| !closes).map(|(at, _)| at);
    let is_open =
        |&at: &usize| tail[at + 1..].starts_with(|c: char| c.is_ascii_alphabetic()) && !tail[at..].contains('>');
    let at = link.or_else(|| tail.rfind('<').filter(is_open))?;
    // Inside a string of JSON it would never be finished.
    (!tail[at..].contains("\\\"")).then_some(start + at)
}
