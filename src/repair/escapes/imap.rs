//! The names of IMAP folders, such as `&vPSwuNO4ycDVaA-` ([RFC 3501](https://www.rfc-editor.org/rfc/rfc3501#section-5.1.3)).

use base64::Engine;
use base64::alphabet::IMAP_MUTF7;
use base64::engine::GeneralPurpose;
use base64::engine::general_purpose::NO_PAD;

use super::Escape;
use crate::charset::Charset;
use crate::charset::model::{Bits, Model};
use crate::repair::Syntax;

const BASE64: GeneralPurpose = GeneralPurpose::new(&IMAP_MUTF7, NO_PAD);

/// `&sort-by` and `R&Dept-2` have the same form, so the text has to read this much better than its escape.
const MARGIN: Bits = 6.0;

/// Whether a line surely has a folder's name. Then even its shortest escapes can be trusted.
pub(super) fn has_a_name(model: &Model, line: &str) -> bool {
    let is_text = |Escape { span, text, .. }: Escape<String>| {
        let is_in_a_word = line[..span.start].ends_with(|before: char| before.is_ascii_lowercase());
        let is_accented = text.chars().all(|letter| letter.is_lowercase() && letter <= 'ž');
        let digits = &line[span.start + 1..span.end - 1];
        (is_in_a_word && is_accented) || model.text_bits(&text) + MARGIN < model.text_bits(digits)
    };
    line.match_indices('&').filter_map(|(start, _)| escape(line, start)).any(is_text)
}

/// UTF-16 in Base64 between the `&` at `start` and a `-`. It never holds ASCII, which is written as it is.
pub(super) fn escape(line: &str, start: usize) -> Option<Escape<String>> {
    let rest = &line[start + 1..];
    let length = rest.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"+,".contains(byte)).count();
    if !rest[length..].starts_with('-') {
        return None;
    }
    let text = Charset::UTF_16BE.decode(&BASE64.decode(&rest[..length]).ok()?)?.into_owned();
    let is_possible = !text.is_empty() && !text.contains(|character: char| character.is_ascii());
    is_possible.then_some(Escape { span: start..start + length + 2, text, syntax: Syntax::Imap })
}
