//! Indents XML for reading. No entity is expanded.

use super::new_line;

/// A document whose tags match, with a tag on each line. An element of text alone stays on one.
pub(super) fn indented(text: &str) -> Option<String> {
    if !text.starts_with('<') || !text.ends_with('>') {
        return None;
    }
    let mut result = String::new();
    let mut open = Vec::new();
    let mut has_element = false;
    let mut is_in_leaf = false;
    let mut rest = text;
    while !rest.is_empty() {
        let (token, after) = rest.split_at(token_length(rest)?);
        rest = after;
        if let Some(name) = token.strip_prefix("</") {
            open.pop().filter(|&opened| opened == name.trim_end_matches('>').trim_end())?;
            if !is_in_leaf {
                new_line(&mut result, open.len());
            }
            is_in_leaf = false;
        } else if token.starts_with('<') && !token.starts_with("<![CDATA[") {
            new_line(&mut result, open.len());
            let is_element = !token.starts_with("<?") && !token.starts_with("<!");
            has_element |= is_element;
            is_in_leaf = is_element && !token.ends_with("/>");
            if is_in_leaf {
                open.push(token[1..].split(|c: char| c.is_whitespace() || c == '>').next()?);
            }
        } else if token.trim().is_empty() {
            continue;
        } else if open.is_empty() {
            return None;
        } else if !is_in_leaf {
            new_line(&mut result, open.len());
        }
        result += token;
    }
    (has_element && open.is_empty()).then(|| result.trim_start().to_owned())
}

/// The length of the tag, comment or text that `rest` starts with.
fn token_length(rest: &str) -> Option<usize> {
    if !rest.starts_with('<') {
        return rest.find('<');
    }
    for (start, end) in [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")] {
        if rest.starts_with(start) {
            return Some(rest.find(end)? + end.len());
        }
    }
    let mut quote = None;
    let end = rest.find(|c| {
        match quote {
            None if c == '"' || c == '\'' => quote = Some(c),
            Some(open) if c == open => quote = None,
            _ => {}
        }
        quote.is_none() && c == '>'
    });
    Some(end? + 1)
}
