//! A cURL command, as browsers' "Copy as cURL" and API manuals write it.

use super::body::field;
use super::shell::{Word, Words};
use super::{Request, Target};
use crate::text::Rewritten;
use crate::text::address::is_absolute;

/// The options that tell something of the request, by their short and long names.
const KNOWN: [(char, &str); 8] = [
    ('H', "header"),
    ('b', "cookie"),
    ('d', "data"),
    ('F', "form"),
    ('X', "request"),
    ('A', "user-agent"),
    ('e', "referer"),
    ('G', "get"),
];

/// The options that take a value, which must not pass for the URL.
const SHORT_WITH_VALUE: &str = "AbcCdDeEFHKmoPQrtTuUwxXyYz";
const LONG_WITH_VALUE: &str = "url url-query header cookie data data-raw data-binary data-ascii data-urlencode json \
    form form-string request user-agent referer user output proxy proxy-user proxy-header cookie-jar max-time \
    connect-timeout retry max-redirs write-out upload-file cacert capath cert key resolve connect-to range config \
    dump-header interface oauth2-bearer aws-sigv4 unix-socket limit-rate noproxy socks5 socks5-hostname doh-url";

#[derive(Default)]
struct Command {
    request: Request,
    urls: Vec<Word>,
    data: Vec<String>,
    /// What `--url-query` adds to the URL.
    query: Vec<String>,
    sends_data_as_query: bool,
}

pub(super) fn read(input: &str) -> Option<(Request, Option<Target>)> {
    let text = input.trim_start().trim_start_matches("$ ");
    let arguments = text.strip_prefix("curl.exe").or(text.strip_prefix("curl"))?.strip_prefix([' ', '\t'])?;
    let mut words = Words::new(input, input.len() - arguments.len());
    let mut command = Command::default();
    while let Some(word) = words.next() {
        command.take(word, &mut words);
    }
    // "Copy all as cURL" gives a list.
    if words.rest().contains("curl ") { None } else { command.finish() }
}

impl Command {
    fn take(&mut self, word: Word, words: &mut Words) {
        let text = &word.unquoted.text;
        if text == "--url" {
            self.urls.extend(words.next());
        } else if let Some(name) = text.strip_prefix("--") {
            let value = if LONG_WITH_VALUE.split_whitespace().any(|known| known == name) { words.next() } else { None };
            self.set(name, value.as_ref().map_or("", |value| &value.unquoted.text));
        } else if let Some(letters) = text.strip_prefix('-') {
            // In `-sGXPUT`, the first letter that takes a value has the rest, or else the next word.
            let end = letters.find(|letter| SHORT_WITH_VALUE.contains(letter)).map(|at| at + 1);
            let (letters, attached) = letters.split_at(end.unwrap_or(letters.len()));
            let next = if end.is_some() && attached.is_empty() { words.next() } else { None };
            for (_, name) in KNOWN.iter().filter(|(letter, _)| letters.contains(*letter)) {
                self.set(name, next.as_ref().map_or(attached, |next| &next.unquoted.text));
            }
        } else {
            self.urls.push(word);
        }
    }

    fn set(&mut self, option: &str, value: &str) {
        let as_field = || value.split_once('=').map_or(value.into(), |(name, value)| field(name, value));
        match option {
            "header" => {
                let (name, value) = value.split_once(':').unwrap_or((value.trim_end_matches(';'), ""));
                self.request.add_header(name, value);
            }
            // Without a `=` it names a file.
            "cookie" if value.contains('=') => self.request.add_cookies(value),
            "user-agent" => self.request.add_header("User-Agent", value),
            "referer" => self.request.add_header("Referer", value),
            "request" => self.request.method = Some(value.into()),
            "get" => self.sends_data_as_query = true,
            "data" | "data-raw" | "data-binary" | "data-ascii" | "json" => self.data.push(value.into()),
            "data-urlencode" | "form" | "form-string" => self.data.push(as_field()),
            "url-query" => self.query.push(as_field()),
            _ => {}
        }
    }

    fn finish(self) -> Option<(Request, Option<Target>)> {
        let Self { mut request, mut urls, mut data, mut query, sends_data_as_query } = self;
        if sends_data_as_query {
            query.append(&mut data);
        }
        request.method.get_or_insert_with(|| if data.is_empty() { "GET" } else { "POST" }.into());
        request.set_body(&data.join("&"));

        // The value of an option that is not known here may stand before the URL.
        urls.sort_by_key(|word| !is_absolute(&word.unquoted.text));
        let Word { span, unquoted: url, quoting } = urls.into_iter().next()?;
        request.quoting = quoting;
        request.has_url_in_one_place = query.is_empty();
        let mut rewrites = Vec::new();
        if !query.is_empty() {
            let end = url.text.find('#').unwrap_or(url.text.len());
            let separator = if url.text[..end].contains('?') { '&' } else { '?' };
            rewrites.push(Rewritten::new(&url.text, [(end..end, format!("{separator}{}", query.join("&")))]));
        }
        rewrites.insert(0, url);
        Some((request, Some(Target { window: span, rewrites, assumed_scheme: None })))
    }
}
