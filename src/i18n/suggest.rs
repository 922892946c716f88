//! The line that says that an input belongs on another tab.

use super::{Lang, Phrase, excerpt};
use crate::suggest::Sign;

pub fn suggestion(lang: Lang, sign: Sign, preview: &str) -> String {
    let is_korean = preview.contains(|character| matches!(character, '가'..='힣'));
    let preview = excerpt(preview);
    match sign {
        Sign::Garbled if is_korean => {
            say!(
                lang,
                "This looks like broken Korean: “{preview}”.",
                "깨진 한글로 보입니다. 복구하면 “{preview}”입니다."
            )
        }
        Sign::Garbled => {
            say!(lang, "This looks like broken text: “{preview}”.", "깨진 글자로 보입니다. 복구하면 “{preview}”입니다.")
        }
        Sign::Escaped => say!(
            lang,
            "This has encoded text in it: “{preview}”.",
            "인코딩된 글자가 들어 있습니다. 풀어 쓰면 “{preview}”입니다."
        ),
        Sign::LegacyFile => say!(
            lang,
            "This file may look broken in other programs, and can be saved as UTF-8: “{preview}”.",
            "다른 프로그램에서 깨져 보일 수 있는 파일입니다. UTF-8로 바꿔 저장할 수 있습니다: “{preview}”"
        ),
        Sign::PercentEncoded => say!(
            lang,
            "This is percent-encoded: “{preview}”.",
            "퍼센트 인코딩된 값입니다. 디코딩하면 “{preview}”입니다."
        ),
        Sign::Punycode => say!(
            lang,
            "This is a domain name in Punycode: “{preview}”.",
            "퓨니코드로 적은 도메인입니다. 변환하면 “{preview}”입니다."
        ),
        Sign::Links => say!(
            lang,
            "You can see where the links in this text lead, such as “{preview}”.",
            "“{preview}” 등 이 글에 든 링크가 어디로 가는지 확인할 수 있습니다."
        ),
    }
}

/// Follows a finding that already leads to the other tab.
pub fn reads_as(lang: Lang, preview: &str) -> String {
    say!(lang, " It reads “{preview}”.", " 원래 내용은 “{preview}”입니다.", preview = excerpt(preview))
}

/// The button on an empty tab that takes over another tab's input.
pub fn use_input_of(lang: Lang, tab: Phrase) -> String {
    say!(lang, "Use the input from {tab}", "{tab} 탭의 입력 가져오기", tab = tab.of(lang))
}
