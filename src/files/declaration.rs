//! Finds the charset that an XML, HTML, JSP or CSS file declares for itself.

use crate::chars::StorageCharset;
use crate::text::{Span, shifted};

/// So many bytes are searched. The HTML Standard asks for 1024, but browsers also heed a later `<meta>`.
pub const REACH: usize = 16 << 10;

/// How such a file starts. A table or a log that only quotes markup declares nothing.
const STARTS: [&str; 9] = ["<?xml", "<!doctype", "<!--", "<html", "<head", "<meta", "<sami", "<%", "@charset"];

/// What can hold a declaration, and what ends that.
const HOLDERS: [(&str, char); 4] = [("<?xml", '>'), ("<meta", '>'), ("<%@", '>'), ("@charset", ';')];

/// What stands before the label, but for `=` and a quote. `encoding` is also the end of JSP's `pageEncoding`.
const KEYS: [&str; 2] = ["charset", "encoding"];

pub fn may_declare(text: &str) -> bool {
    let text = text.trim_start().as_bytes();
    STARTS.iter().any(|start| text.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start.as_bytes())))
}

/// The labels that would be wrong if the text were saved in `charset`. A text that is all ASCII reads the
/// same in most charsets, unless it `goes_on`.
pub fn wrong_labels(text: &str, charset: StorageCharset, goes_on: bool) -> Vec<Span> {
    if !may_declare(text) {
        return Vec::new();
    }
    let mut wrong = labels(&text[..text.floor_char_boundary(REACH)]);
    wrong.retain(|label| {
        let declared = text[label.clone()].parse().ok();
        let is_wide = charset.is_utf16() != declared.is_some_and(StorageCharset::is_utf16);
        declared != Some(charset) && (is_wide || goes_on || !text.is_ascii())
    });
    wrong
}

fn labels(head: &str) -> Vec<Span> {
    let head = head.to_ascii_lowercase();
    // What follows is content, which may quote markup: as an RSS item does, or a script.
    let root = head.split('<').skip(1).find(|tag| !tag.starts_with(['?', '!']));
    let is_html = root.is_some_and(|tag| tag.starts_with("html")) || !head.trim_start().starts_with("<?xml");
    let end = if is_html { head.find("<body") } else { head.find('>').map(|end| end + 1) };
    let head = &head[..end.unwrap_or(head.len())];

    let mut labels = Vec::new();
    for (opener, closer) in HOLDERS {
        for (start, _) in head.match_indices(opener).filter(|&(start, _)| !is_in_script(&head[..start])) {
            let holder = head[start..].split(closer).next().unwrap_or_default();
            // The text of a description may speak of charsets too.
            if !holder.contains(" name=") {
                labels.extend(labels_in(holder).map(|label| shifted(label, start)));
            }
        }
    }
    labels.sort_by_key(|label| label.start);
    labels.dedup();
    labels
}

fn is_in_script(before: &str) -> bool {
    before.rfind("<script") > before.rfind("</script")
}

fn labels_in(holder: &str) -> impl Iterator<Item = Span> {
    KEYS.iter().flat_map(|key| holder.match_indices(key)).filter_map(|(start, key)| {
        let after_key = &holder[start + key.len()..];
        let value = after_key.trim_start_matches([' ', '=', '"', '\'']);
        let is_assigned = after_key[..after_key.len() - value.len()].contains('=') || holder.starts_with('@');
        let length = value.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"-_.:".contains(byte)).count();
        let start = holder.len() - value.len();
        (is_assigned && length > 0).then_some(start..start + length)
    })
}
