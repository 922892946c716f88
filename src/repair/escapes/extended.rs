//! A header's parameter in its extended form: `filename*=UTF-8''…` ([RFC 8187](https://www.rfc-editor.org/rfc/rfc8187)),
//! or in parts, as `name*0*=UTF-8''…; name*1="…"` ([RFC 2231](https://www.rfc-editor.org/rfc/rfc2231)).

use percent_encoding::percent_decode_str;

use super::{Escape, labelled};
use crate::charset::model::Model;
use crate::repair::Syntax;

const NAMES: [&str; 3] = ["filename", "name", "title"];

/// One part of a value.
struct Part<'a> {
    /// Whether a `*` before its `=` says that it is percent-encoded.
    is_encoded: bool,
    value: &'a str,
    rest: &'a str,
}

/// The parameter as a plain one. `star` is its first `*`, and its name starts no earlier than `done`.
pub(super) fn parameter(model: &Model, line: &str, done: usize, star: usize) -> Option<Escape<String>> {
    let ending = |name: &str| line[done..star].get((star - done).checked_sub(name.len())?..);
    let name = NAMES.into_iter().find_map(|name| ending(name).filter(|own| own.eq_ignore_ascii_case(name)))?;
    let first = part(line[star..].strip_prefix("*0").unwrap_or(&line[star..]))?;
    let (label, mut bytes) = match first.value.splitn(3, '\'').collect::<Vec<_>>()[..] {
        _ if !first.is_encoded => ("UTF-8", Vec::from(first.value)),
        [label, _language, value] => (label, percent_decode_str(value).collect()),
        _ => return None,
    };

    let mut rest = first.rest;
    for index in 1.. {
        let numbered = format!("{name}*{index}");
        let next = rest.strip_prefix(';').and_then(|next| next.trim_ascii_start().strip_prefix(&numbered));
        let Some(next) = next.and_then(part) else { break };
        if next.is_encoded {
            bytes.extend(percent_decode_str(next.value));
        } else {
            bytes.extend(next.value.as_bytes());
        }
        rest = next.rest;
    }
    // With one plain part it may be a product, as in `name*0=0`.
    if !first.is_encoded && rest.len() == first.rest.len() {
        return None;
    }

    let label = if label.is_empty() { "UTF-8" } else { label };
    let text = labelled::as_labelled(label, &bytes).or_else(|| labelled::as_detected(model, label, &bytes))?;
    let text = format!("=\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""));
    Some(Escape { span: star..line.len() - rest.len(), text, syntax: Syntax::Filename })
}

/// Reads `=value` or `*=value`. Some servers quote even an encoded value, though the standard does not.
fn part(text: &str) -> Option<Part<'_>> {
    let is_encoded = text.starts_with('*');
    let text = text[usize::from(is_encoded)..].strip_prefix('=')?;
    let (value, rest) = match text.strip_prefix('"') {
        // A backslash would quote the character after it.
        Some(inner) => inner.split_once('"').filter(|(value, _)| !value.contains('\\'))?,
        None => text.split_at(text.find([';', ' ', '\t', '\r', '\n', '"', '*']).unwrap_or(text.len())),
    };
    Some(Part { is_encoded, value, rest })
}
