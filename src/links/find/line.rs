//! The links in plain lines: sentences, Markdown, the rows of a table and the requests of an access log.

use super::{Finder, Found};
use crate::text::{Span, lines, shifted};
use crate::url::prose::{self, Prose};
use crate::url::request_target;

/// The text of a Markdown link is looked for no further back than this.
const MAX_LABEL: usize = 1024;

impl Finder {
    pub(super) fn in_lines(&self, text: &str, window: Span, visit: &mut dyn FnMut(Found)) {
        let mut done = window.start;
        for line in lines::spans(&text[window.clone()]).map(|line| shifted(line, window.start)) {
            let is_whole = (line.start == 0 || text[..line.start].ends_with('\n'))
                && (line.end == text.len() || text[line.end..].starts_with(['\r', '\n']));
            let prose =
                Prose { delimiter: self.delimiter, is_fragment: !is_whole || done > line.start, ..Prose::default() };
            let line = done.max(line.start)..line.end;
            if line.is_empty() {
                continue;
            }
            let broken = broken_link(&text[..window.end], &line);
            let line = line.start..broken.as_ref().map_or(line.end, |link| link.start);
            in_line(prose, &text[line.clone()], &mut |found| {
                visit(Found { span: shifted(found.span, line.start), ..found })
            });
            if let Some(span) = broken {
                done = span.end;
                visit(Found { text: &text[span.clone()].split_whitespace().collect::<String>(), span, label: None });
            }
        }
    }
}

/// A link in angle brackets that starts on this line and goes on over the next ones, as mail programs break it.
fn broken_link(text: &str, line: &Span) -> Option<Span> {
    const MOST_LINES: usize = 32;
    let start = line.start + memchr::memrchr(b'<', &text.as_bytes()[line.clone()])? + 1;
    if !prose::starts_with_web_scheme(&text[start..]) || text[start..line.end].contains('>') {
        return None;
    }
    let mut end = start;
    for piece in text[start..].split_inclusive('\n').take(MOST_LINES) {
        let (word, is_last) = piece.split_once('>').map_or((piece, false), |(word, _)| (word, true));
        if word.trim().is_empty() || word.trim().contains([' ', '<']) {
            return None;
        }
        end += word.len();
        if is_last {
            return Some(start..end);
        }
    }
    None
}

fn in_line(prose: Prose, line: &str, visit: &mut dyn FnMut(Found)) {
    let target = if line.contains(" HTTP/") { request_target(line) } else { None };
    let Some(target) = target else {
        match bare_request(line).filter(|_| !prose.is_fragment) {
            Some(span) => visit(Found { text: &line[span.clone()], span, label: None }),
            None => in_prose(prose, line, visit),
        }
        return;
    };
    let around = |window: Span| {
        let links = Prose { is_fragment: true, ..prose }.links(&line[window.clone()]);
        links.map(move |link| shifted(link, window.start))
    };
    for span in around(0..target.start).chain([target.clone()]).chain(around(target.end..line.len())) {
        // Servers log raw bytes as `\xHH`. Without its method, the path `//a` would be read as a host.
        let text = &line[span.clone()];
        let method = if text.starts_with("//") { "GET " } else { "" };
        visit(Found { text: &[method, &text.replace(r"\x", "%")].concat(), span, label: None });
    }
}

/// A line that is nothing but a path with parameters, as when it was cut out of a log.
fn bare_request(line: &str) -> Option<Span> {
    let path = line.trim();
    let is_request = path.starts_with('/')
        && path.split_once('?').is_some_and(|(_, query)| query.contains('='))
        && !path.contains(char::is_whitespace);
    let end = line.trim_end().len();
    is_request.then_some(end - path.len()..end)
}

fn in_prose(prose: Prose, line: &str, visit: &mut dyn FnMut(Found)) {
    // Each waits for the next link, which may show it to be only that one's text.
    let mut waiting: Vec<(Span, Option<Span>)> = Vec::new();
    let mut give = |(span, label): (Span, Option<Span>)| {
        visit(Found { text: &line[span.clone()], label: label.map(|label| &line[label]), span });
    };
    for link in prose.links(line) {
        if waiting.last().is_some_and(|(_, label)| label.as_ref().is_some_and(|label| label.contains(&link.start))) {
            continue;
        }
        let label = label_of(line, &link, waiting.last().map(|(previous, _)| previous));
        if let Some(label) = &label {
            // An image in the text is fetched all the same.
            waiting.retain(|(earlier, own)| own.is_some() || !label.contains(&earlier.start));
        }
        let settled = waiting.partition_point(|(earlier, _)| earlier.start + MAX_LABEL < link.start);
        waiting.drain(..settled).for_each(&mut give);
        let is_image = |label: &Span| line[label.clone()].starts_with("![");
        waiting.push((link, label.filter(|label| !is_image(label))));
    }
    waiting.into_iter().for_each(give);
}

/// Where the text of a link is: `[text](link)` in Markdown, `<link|text>` in Slack, and `text<link>`
/// in the plain part of a mail from Outlook.
fn label_of(line: &str, link: &Span, previous: Option<&Span>) -> Option<Span> {
    let (before, after) = (&line[..link.start], &line[link.end..]);
    if let Some(before) = before.strip_suffix("](").or_else(|| before.strip_suffix("](<")) {
        let mut depth = 1;
        let length = before.bytes().rev().take(MAX_LABEL).position(|byte| {
            depth += i32::from(byte == b']') - i32::from(byte == b'[');
            depth == 0
        })?;
        return Some(before.len() - length..before.len());
    }
    before.strip_suffix('<')?;
    match after.strip_prefix('|') {
        Some(rest) => Some(link.end + 1..link.end + 1 + rest.bytes().take(MAX_LABEL).position(|byte| byte == b'>')?),
        None => previous.filter(|previous| previous.end + 1 == link.start).cloned(),
    }
}
