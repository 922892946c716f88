//! Tells what kind of word an escape stands in. Each word is looked at once, left to right.

use super::{bytes, characters};

#[derive(Default)]
pub(super) struct Context<'a> {
    line: &'a str,
    /// The end of the word that the fields below describe.
    end: usize,
    is_url: bool,
    is_path: bool,
}

fn is_delimiter(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\r' | '\n' | '"' | '\'' | '<' | '>')
}

impl<'a> Context<'a> {
    pub fn new(line: &'a str) -> Self {
        Self { line, ..Self::default() }
    }

    pub fn is_url(&mut self, at: usize) -> bool {
        self.move_to(at);
        self.is_url
    }

    pub fn is_windows_path(&mut self, at: usize) -> bool {
        self.move_to(at);
        self.is_path
    }

    fn move_to(&mut self, at: usize) {
        if at < self.end {
            return;
        }
        let start = self.line[..at].rfind(is_delimiter).map_or(0, |delimiter| delimiter + 1);
        let end = self.line[at..].find(is_delimiter).map_or(self.line.len(), |length| at + length);
        let word = &self.line[start..end];
        // A folder's name may have spaces in it, as `C:\Program Files\…` does.
        let between = self.line.get(self.end..start).unwrap_or_default();
        let goes_on = self.is_path
            && !between.contains(['"', '\'', '\t'])
            && !word.starts_with('\\')
            && !word.contains(['=', ':']);
        self.is_path = goes_on || is_path(word);
        self.is_url = word.contains("://") || word.split_once('?').is_some_and(|(_, query)| query.contains('='));
        self.end = end;
    }
}

/// Whether the backslashes of `word` separate folders: it has a drive or a server, or a backslash
/// that starts no escape.
fn is_path(word: &str) -> bool {
    let text = word.as_bytes();
    let mut at = 0;
    while let Some(distance) = memchr::memchr(b'\\', text.get(at..).unwrap_or_default()) {
        at += distance;
        let is_escape = bytes::escaped_byte(&text[at..]).is_some() || characters::unit(text, at).is_some();
        match (&text[..at], text.get(at + 1)) {
            ([], Some(b'\\')) if text.get(2).is_some_and(u8::is_ascii_alphanumeric) => return true,
            (_, Some(b'\\') | None) => {}
            ([before @ .., drive, b':'], _)
                if drive.is_ascii_alphabetic() && !before.last().is_some_and(u8::is_ascii_alphanumeric) =>
            {
                return true;
            }
            ([b'.'] | [b'.', b'.'], _) => return true,
            (_, Some(b'n' | b'r' | b't' | b'/')) => {}
            (_, Some(next)) if !is_escape && (next.is_ascii_alphanumeric() || !next.is_ascii()) => return true,
            _ => {}
        }
        at += 2;
    }
    false
}
