//! Finds the characters of a result that the charset named by `--to` cannot store.

use rustc_hash::FxHashMap;

use super::Issue;
use crate::chars::StorageCharset;
use crate::text::{Findings, Span, lines};
use crate::tool::Answer;

/// What is known of one character of the result.
struct Seen {
    is_lacking: bool,
    count: usize,
    first_line: usize,
    /// Where the input has it first. One that a repair brought back is not there.
    in_input: Option<Span>,
}

/// Reports each such character once, with its count.
pub(super) fn check(charset: StorageCharset, input: &str, output: &str, findings: &mut Findings<Issue>) -> Answer {
    let output = output.strip_prefix('\u{FEFF}').unwrap_or(output);
    if !charset.is_legacy() {
        return Answer::Right;
    }
    let mut seen: FxHashMap<char, Seen> = FxHashMap::default();
    for (first_line, line) in output.split('\n').enumerate() {
        for character in line.chars().filter(|character| !matches!(character, ' '..='~')) {
            let new = || Seen { is_lacking: !charset.stores(character), count: 0, first_line, in_input: None };
            seen.entry(character).or_insert_with(new).count += 1;
        }
    }
    seen.retain(|_, seen| seen.is_lacking);
    if seen.is_empty() {
        return Answer::Right;
    }
    for (start, character) in input.char_indices() {
        if let Some(seen) = seen.get_mut(&character) {
            seen.in_input.get_or_insert(start..start + character.len_utf8());
        }
    }

    let lines: Vec<Span> = lines::spans(input).collect();
    let mut lacking = Vec::from_iter(seen);
    lacking.sort_by_key(|(character, seen)| (seen.first_line, *character));
    for (character, Seen { count, first_line, in_input, .. }) in lacking {
        let span = in_input.or_else(|| lines.get(first_line).cloned()).unwrap_or_default();
        findings.add(span, Issue::NotInCharset { character, charset, count });
    }
    Answer::None
}
