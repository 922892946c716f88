//! The encoded-words of mail headers ([RFC 2047](https://www.rfc-editor.org/rfc/rfc2047)).

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use super::{Escape, labelled, number};
use crate::charset::model::Model;
use crate::repair::Syntax;

/// So many words are read together at most, which keeps the work on a long line linear.
const MOST_JOINED: usize = 16;

struct Word<'a> {
    label: &'a str,
    bytes: Vec<u8>,
    /// Where it ends in the line.
    end: usize,
}

/// The words from `start` on that have only white space between them, up to one that cannot be read.
/// If that is the first, the escape spans it and has no text.
pub(super) fn read(model: &Model, line: &str, start: usize) -> Option<Escape<String>> {
    let mut text = String::new();
    let mut end = start;
    loop {
        let words = words_in_one_charset(line, end);
        let Some((count, part)) = read_first(model, &words) else {
            let end = if end == start { words.first()?.end } else { end };
            return Some(Escape { span: start..end, text, syntax: Syntax::EncodedWord });
        };
        text.push_str(&part);
        end = words[count - 1].end;
    }
}

/// The text of some words at the start, and how many they are. Their bytes are joined, since mailers split
/// characters between words.
fn read_first(model: &Model, words: &[Word]) -> Option<(usize, String)> {
    let label = words.first()?.label;
    let joined = |count: usize| words[..count].iter().flat_map(|word| &word.bytes).copied().collect::<Vec<u8>>();
    let as_labelled = |count| Some((count, labelled::as_labelled(label, &joined(count))?));
    (1..=words.len()).rev().find_map(as_labelled).or_else(|| {
        let is_unread = |word: &&Word| word.bytes.is_ascii() || labelled::as_labelled(label, &word.bytes).is_none();
        let count = words.iter().take_while(is_unread).count();
        Some((count, labelled::as_detected(model, label, &joined(count))?))
    })
}

fn words_in_one_charset(line: &str, mut start: usize) -> Vec<Word<'_>> {
    let mut words: Vec<Word> = Vec::new();
    while words.len() < MOST_JOINED
        && let Some(word) = word_after(line, start)
    {
        // Each word of ISO-2022-JP ends in ASCII, and two shifts in a row are an error.
        let goes_on = |first: &Word| first.label.eq_ignore_ascii_case(word.label) && !word.bytes.starts_with(b"\x1B");
        if !words.first().is_none_or(goes_on) {
            break;
        }
        start = word.end;
        words.push(word);
    }
    words
}

fn word_after(line: &str, start: usize) -> Option<Word<'_>> {
    let (label, rest) = line[start..].trim_ascii_start().strip_prefix("=?")?.split_once('?')?;
    let (encoding, rest) = rest.split_once('?')?;
    let (payload, rest) = rest.split_once('?')?;
    let end = line.len() - rest.strip_prefix('=')?.len();
    let bytes = match encoding {
        "B" | "b" => STANDARD_NO_PAD.decode(payload.trim_end_matches('=')).ok()?,
        "Q" | "q" => q_encoded(payload)?,
        _ => return None,
    };
    // A language may follow the charset: `UTF-8*ko`.
    Some(Word { label: label.split('*').next()?, bytes, end })
}

fn q_encoded(payload: &str) -> Option<Vec<u8>> {
    let payload = payload.replace('_', " ");
    let mut parts = payload.as_bytes().split(|&byte| byte == b'=');
    let mut bytes = parts.next()?.to_vec();
    for part in parts {
        let (digits, plain) = part.split_at_checked(2)?;
        bytes.push(number(digits, 16)? as u8);
        bytes.extend(plain);
    }
    Some(bytes)
}
