//! The words of the domain tool.

mod findings;
pub mod help;
pub mod labels;

use super::{Describe, Lang, code_point, excerpt};
use crate::chars::stand_in;
use crate::text::ScriptName;

impl Describe for ScriptName {
    fn describe(&self, lang: Lang) -> String {
        let english = self.english().replace('_', " ");
        let korean = match self.english() {
            "Latin" => "로마자",
            "Hangul" => "한글",
            "Han" => "한자",
            "Hiragana" => "히라가나",
            "Katakana" => "가타카나",
            "Cyrillic" => "키릴 문자",
            "Greek" => "그리스 문자",
            "Arabic" => "아랍 문자",
            "Hebrew" => "히브리 문자",
            "Thai" => "태국 문자",
            "Armenian" => "아르메니아 문자",
            "Common" => "공통",
            "Inherited" => "앞 글자를 따름",
            "Unknown" => "알 수 없음",
            _ => &format!("{english} 문자"),
        };
        say!(lang, "{english}", "{korean}")
    }
}

/// `“а” (Cyrillic, U+0430)`, or `ZWSP (U+200B)` for what cannot be seen.
pub fn character(lang: Lang, c: char) -> String {
    let code = code_point(c);
    match (stand_in(c), ScriptName::of(c)) {
        (Some(name), _) if name == code => code,
        (Some(name), _) => say!(lang, "{name} ({code})", "{name}({code})"),
        _ if c == ' ' => say!(lang, "a space", "공백"),
        _ if c.is_ascii() => format!("“{c}”"),
        (None, Some(script)) => {
            // The Korean sentences go on with 문자 themselves.
            let script = script.describe(lang);
            say!(lang, "“{c}” ({script}, {code})", "“{c}”({script}, {code})", script = script.trim_end_matches(" 문자"))
        }
        (None, None) => say!(lang, "“{c}” ({code})", "“{c}”({code})"),
    }
}

/// The end of a long host, which is the part that tells whose it is.
pub(super) fn excerpt_of_host(host: &str) -> String {
    excerpt(&host.chars().rev().collect::<String>()).chars().rev().collect()
}
