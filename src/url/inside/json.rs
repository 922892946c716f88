//! Indents JSON. Its numbers, its order and any repeated keys stay as they are written.

use serde::de::IgnoredAny;

use super::new_line;

pub(super) struct Document {
    pub indented: String,
    pub members: Vec<Member>,
}

/// A string or number at any depth, with the key that it stands under.
pub(super) struct Member {
    pub name: String,
    pub value: String,
    /// 1 in the outermost object.
    pub depth: usize,
}

/// An object, or an array. One of numbers alone, such as `[1,2]`, reads well enough as it is.
pub(super) fn read(text: &str) -> Option<Document> {
    if !text.starts_with(['{', '[']) || !text.contains('"') {
        return None;
    }
    serde_json::from_str::<IgnoredAny>(text).ok()?;

    let mut document = Document { indented: String::new(), members: Vec::new() };
    let indented = &mut document.indented;
    // The latest key at each depth. An array has that of the member which it is.
    let mut keys: Vec<String> = Vec::new();
    let mut tokens = tokens(text).peekable();
    while let Some(token) = tokens.next() {
        match token {
            "{" | "[" => {
                *indented += token;
                if let Some(close) = tokens.next_if(|next| matches!(*next, "}" | "]")) {
                    *indented += close;
                } else {
                    keys.push(keys.last().cloned().unwrap_or_default());
                    new_line(indented, keys.len());
                }
            }
            "}" | "]" => {
                keys.pop();
                new_line(indented, keys.len());
                *indented += token;
            }
            "," => {
                *indented += token;
                new_line(indented, keys.len());
            }
            _ => {
                // Writing a string anew shows `\uAE40` as its character.
                let string = serde_json::from_str::<String>(token).ok();
                let rewritten = string.as_ref().and_then(|string| serde_json::to_string(string).ok());
                *indented += rewritten.as_deref().unwrap_or(token);
                let value = string.unwrap_or_else(|| token.to_owned());
                if tokens.next_if_eq(&":").is_some() {
                    *indented += ": ";
                    *keys.last_mut()? = value.chars().take(LONGEST_KEY).collect();
                } else if value.len() >= SHORTEST_VALUE {
                    document.members.push(Member { name: keys.last()?.clone(), value, depth: keys.len() });
                }
            }
        }
    }
    Some(document)
}

/// Each element of an array gets a copy of its key, which is cut to so many characters.
const LONGEST_KEY: usize = 64;

/// Nothing shorter is ever opened.
const SHORTEST_VALUE: usize = 7;

/// The tokens of a text that is known to be JSON.
fn tokens(text: &str) -> impl Iterator<Item = &str> {
    const PUNCTUATION: [char; 6] = ['{', '}', '[', ']', ',', ':'];
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let length = match rest.chars().next()? {
            '"' => string_length(rest.as_bytes()),
            first if PUNCTUATION.contains(&first) => 1,
            _ => rest.find(|c: char| c.is_whitespace() || PUNCTUATION.contains(&c))?,
        };
        let (token, after) = rest.split_at(length);
        rest = after;
        Some(token)
    })
}

fn string_length(bytes: &[u8]) -> usize {
    let mut at = 1;
    while bytes[at] != b'"' {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    at + 1
}
