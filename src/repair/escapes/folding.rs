//! Tells where a mail program has broken one line into several, perhaps in the middle of a character.

use super::quoted_printable::has_escaped_text;
use crate::text::lines::Folding;

pub(in crate::repair) const FOLDING: Folding = Folding { may_go_on, goes_on };

fn may_go_on(line: &[u8]) -> bool {
    let line = line.trim_ascii_end();
    line.ends_with(b"=") || (line.ends_with(b";") && line.contains(&b'*'))
}

fn goes_on(before: &str, after: &str) -> bool {
    let before = before.trim_ascii_end();
    let indented = after.trim_start_matches([' ', '\t']);
    let is_indented = indented.len() < after.len();
    if before.ends_with("?=") {
        return is_indented && indented.starts_with("=?");
    }
    if before.ends_with(';') {
        let after_name = indented.trim_start_matches(|character: char| character.is_ascii_alphabetic());
        return is_indented && matches!(after_name.as_bytes(), [b'*', b'1'..=b'9', ..]);
    }
    let next_line = after.lines().next().unwrap_or_default();
    before.ends_with('=') && [before, next_line].iter().any(|text| has_escaped_text(text.as_bytes()))
}
