//! Where a host starts and ends in a sentence. Korean, Chinese and Japanese put no space around it.

use std::net::Ipv4Addr;

use crate::domain::{MAX_LABEL, MAX_TYPED};
use crate::text::Span;
use crate::url::site;

/// How a dot is defanged.
const DOT_MARKS: [&str; 6] = ["[.]", "(.)", "{.}", "[dot]", "(dot)", "[DOT]"];

/// The length of the defanged dot that the text starts with, and of a space on both sides of it.
pub(super) fn dot_mark(text: &str) -> Option<usize> {
    let spaced = text.strip_prefix(' ');
    let inner = spaced.unwrap_or(text);
    let mark = DOT_MARKS.iter().find(|mark| inner.starts_with(**mark))?;
    match spaced {
        None => Some(mark.len()),
        Some(_) => inner[mark.len()..].starts_with(' ').then_some(mark.len() + 2),
    }
}

/// The length of the dot, in any form, that the text starts with.
fn dot(text: &str) -> Option<usize> {
    match text.chars().next()? {
        '.' => Some(1),
        // Browsers take these for dots, but before anything but a Latin letter they end a sentence.
        c @ ('。' | '．' | '｡') => text[c.len_utf8()..].starts_with(is_latin_or_digit).then_some(c.len_utf8()),
        '[' | '(' | '{' | ' ' => dot_mark(text),
        _ => None,
    }
}

fn is_latin_or_digit(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '０'..='９' | 'Ａ'..='Ｚ' | 'ａ'..='ｚ')
}

/// Anything odd stays in a label, so that the checks on the host get to see it.
fn is_in_label(c: char) -> bool {
    if c.is_ascii() { c.is_ascii_alphanumeric() || matches!(c, '-' | '_' | '%') } else { !super::end::is_break(c) }
}

/// Whether a character can be the first of the next word, with no space before it. One that has a
/// letter case cannot: `paypal.coм` is a disguise.
fn can_start_a_word(c: char) -> bool {
    !c.is_ascii() && !c.is_lowercase() && !c.is_uppercase()
}

/// The labels that the text starts with.
fn labels(text: &str) -> impl Iterator<Item = Span> {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        let end = text[start..].find(|c| !is_in_label(c)).map_or(text.len(), |length| start + length);
        next = dot(&text[end..]).map(|length| end + length);
        (end > start).then_some(start..end)
    })
}

/// The length of the host that the text starts with.
pub(super) fn length(text: &str) -> usize {
    if text.starts_with('[') {
        return text.bytes().take(48).position(|byte| byte == b']').map_or(0, |close| close + 1);
    }
    let Some(last) = labels(text).last() else { return 0 };
    let host = &text[..last.end];
    if host.is_ascii() || host.len() > MAX_TYPED || (last.start > 0 && site::is_top_level(&text[last.clone()])) {
        return host.len();
    }
    // The name does not end as names do, so it has run into the sentence.
    let end_in = |label: Span| {
        let word = &text[label.clone()];
        let starts = word.char_indices().skip(1).take(MAX_LABEL).filter(|&(_, c)| can_start_a_word(c));
        let is_ending = |&length: &usize| match label.start {
            0 => word[..length] == *"localhost",
            _ => site::is_top_level(&word[..length]) || is_ipv4(&text[..label.start + length]),
        };
        let whole = text[label.end..].starts_with(['。', '．', '｡']).then_some(word.len());
        Some(label.start + starts.map(|(at, _)| at).chain(whole).find(is_ending)?)
    };
    let in_last = || {
        let length = text[last.clone()].find(|c: char| !c.is_ascii())?;
        let end = last.start + length;
        (last.start > 0 && length > 1 && text[end..].starts_with(can_start_a_word)).then_some(end)
    };
    labels(text).find_map(end_in).or_else(in_last).unwrap_or(host.len())
}

/// The host whose first dot is at `at`, or in the mark there. It starts no earlier than `floor`.
pub(super) fn around(line: &str, floor: usize, at: usize) -> Option<Span> {
    let is_in_mark = at > floor && line[..at].ends_with(['(', '{']);
    let at = at - usize::from(is_in_mark);
    let at = at - usize::from(at > floor && line[..at].ends_with(' '));
    dot(&line[at..])?;

    let mut start = at;
    for (offset, c) in line[floor..at].char_indices().rev() {
        let follows_a_word = can_start_a_word(c) && line[start..].starts_with(|c: char| c.is_ascii_alphanumeric());
        if !is_in_label(c) || follows_a_word {
            break;
        }
        start = floor + offset;
    }
    let start = at - line[start..at].trim_start_matches(['-', '_']).len();
    let end = start + length(&line[start..]);
    if start == at || end <= at {
        return None;
    }
    // In `확인하세요.www.example.com`, the first dot ends a sentence.
    let rest = line[at..end].strip_prefix('.').filter(|rest| rest.is_ascii() && site::registrable(rest).is_some());
    match rest {
        Some(rest) if line[..at].ends_with(can_start_a_word) => Some(end - rest.len()..end),
        _ => Some(start..end),
    }
}

/// The text after the port that it starts with, if any.
pub(super) fn after_port(text: &str) -> &str {
    let port = text.strip_prefix(':').or_else(|| text.strip_prefix("[:]"));
    let port = port.filter(|port| port.starts_with(|c: char| c.is_ascii_digit()));
    port.map_or(text, |port| port.trim_start_matches(|c: char| c.is_ascii_digit()))
}

fn last_label(name: &str) -> &str {
    labels(name).last().map_or("", |label| &name[label])
}

pub(super) fn is_ipv4(name: &str) -> bool {
    name.ends_with(|c: char| c.is_ascii_digit())
        && if name.contains(['[', '(', '{']) {
            labels(name).count() == 4 && labels(name).all(|label| name[label].parse::<u8>().is_ok())
        } else {
            name.parse::<Ipv4Addr>().is_ok()
        }
}

pub(super) fn has_known_ending(name: &str) -> bool {
    !name.contains('%') && site::is_top_level(last_label(name))
}

/// `README.md` is a file, although Moldova has such names.
pub(super) fn is_file_name(name: &str) -> bool {
    const EXTENSIONS: [&str; 14] =
        ["md", "py", "rs", "sh", "so", "pl", "pm", "ps", "tf", "cc", "do", "zip", "mov", "java"];
    let extension = last_label(name);
    // With more than one dot, as in `sklep.example.pl`, a site is likelier.
    EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) && labels(name).count() == 2
}
