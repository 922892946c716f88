//! The words of Encode's "In your code".

use crate::chars::Series;
use crate::charset::Charset;
use crate::i18n::{Describe, Lang};
use crate::percent::NoCode;

phrases! {
    TITLE: "In your code", "코드로 쓰기";
    HINT: "Each line gives this result for the variable text", "변수 text를 위 결과와 똑같이 인코딩하는 코드입니다";
    LANGUAGE: "Language", "언어";
    CODE: "Code", "코드";
    NO_FUNCTION: "No built-in function gives this result", "이 결과를 내는 기본 함수가 없습니다";
}

pub fn why_none(lang: Lang, reason: NoCode, charset: Charset) -> String {
    match reason {
        NoCode::Options => say!(
            lang,
            "No built-in function keeps escapes, converts line ends or encodes each line separately. Turn those options off to see the code.",
            "이스케이프를 그대로 두거나, 줄바꿈을 바꾸거나, 줄마다 따로 인코딩하는 기본 함수는 없습니다. 해당 옵션을 끄면 코드를 볼 수 있습니다."
        ),
        NoCode::Character(first) => say!(
            lang,
            "No line is sure to give this result, because languages treat {character} differently in {charset}.",
            "{charset}에서 언어마다 다르게 처리하는 문자가 있어 같은 결과를 보장하는 코드가 없습니다: {character}.",
            character = Series { first, count: 1 }.describe(lang)
        ),
        NoCode::Charset => say!(
            lang,
            "No line is sure to give this result, because languages differ in how they support {charset}.",
            "언어마다 {charset} 지원이 달라 같은 결과를 보장하는 코드가 없습니다."
        ),
    }
}
