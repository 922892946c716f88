//! The labels of the Characters tab.

use crate::chars::{Cause, Series};
use crate::i18n::{Describe, Lang, common, number, plural};

phrases! {
    PLACEHOLDER: "Paste text to see which characters are in it", "텍스트를 붙여 넣으면 어떤 문자가 들어 있는지 보여 줍니다";
    TARGET_CHARSET: "Target charset", "저장할 문자 집합";
    COMPARE_WITH: "Compare with", "비교 대상";
    OPTIONAL: "optional", "선택 사항";
    CHUNK_SIZE: "Chunk size (bytes)", "조각 크기(바이트)";
    BYTE_LIMIT: "Byte limit", "최대 바이트";
    TRY_80: "e.g. 80", "예: 80";
    TRY_1000: "e.g. 1000", "예: 1000";
    NONE: "none", "없음";
    COPY_CLEANED: "Copy cleaned text", "정리해서 복사";

    UNIT: "Unit", "단위";
    LENGTH: "Length", "길이";
    COUNTED_BY: "Used by", "쓰이는 곳";
    GRAPHEMES: "Graphemes", "보이는 글자";
    GRAPHEMES_USE: "people, Swift", "사람이 세는 글자 수, Swift";
    CODE_POINTS: "Code points", "코드 포인트";
    CODE_POINTS_USE: "Python, SQL char_length", "Python, SQL char_length";
    UTF16_UNITS: "UTF-16 units", "UTF-16 단위";
    UTF16_USE: "JavaScript, Java, C#", "JavaScript, Java, C#";
    UTF8_BYTES: "UTF-8 bytes", "UTF-8 바이트";
    UTF8_USE: "files, HTTP, Go, Rust", "파일, HTTP, Go, Rust";
    LEGACY_USE: "older databases, SMS", "옛 데이터베이스, 문자 메시지";

    CHOOSE_ONE: "Choose a code point to see its bits", "코드 포인트를 누르면 비트 구성을 볼 수 있습니다";
    FORM: "Form", "형식";
    HEX: "Hex", "16진수";
    BITS: "Bits", "비트";
    MINUS_10000: "Minus 0x10000", "0x10000을 뺀 값";
    BITS_LEGEND: "The highlighted bits hold the code point. The others are fixed, and mark where a character starts and how long it is.",
        "강조된 비트가 코드 포인트의 값입니다. 나머지는 문자의 시작과 길이를 알리는 고정 비트입니다.";

    HANGUL: "Hangul syllables", "한글 음절";
    SYLLABLE: "Syllable", "음절";
    JAMO: "Jamo", "자모";
    STRICT_EUC_KR: "Strict EUC-KR", "엄격한 EUC-KR";
    IN_KSX1001: "in KS X 1001", "KS X 1001에 있음";
    CP949_ONLY: "missing: CP949 only", "없음(CP949에만 있음)";
    CP949_ORDER: "CP949 put its 8,822 added syllables in the gaps around the first 2,350, so sorting by bytes is not 가나다 order. In a browser, euc-kr means CP949.",
        "CP949는 추가한 8,822자를 기존 2,350자 주변의 빈자리에 넣었기 때문에 바이트 순서가 가나다순과 다릅니다. 브라우저에서 euc-kr은 CP949를 뜻합니다.";

    NORMAL_FORMS: "Normal forms", "정규화 형식";
    SAME_IN_ALL_FORMS: "The text is the same in NFC, NFD, NFKC and NFKD.", "NFC, NFD, NFKC, NFKD 어느 형식으로 바꿔도 그대로입니다.";
    UNCHANGED: "same as the input", "입력과 같음";
    CHANGED: "differs from the input", "입력과 다름";

    COMPARISON: "Comparison", "비교";
    SAME: "same", "같음";
    DIFFERENT: "different", "다름";
    IDENTICAL: "The two strings have exactly the same code points.", "두 문자열은 코드 포인트까지 모두 같습니다.";
    CLEAN_INPUT: "Clean the input", "입력 정리";
    CLEAN_SECOND: "Clean the other text", "비교 대상 정리";
    AT_CODE_POINT: "Position", "위치";

    CHUNKS: "Cut into chunks", "조각으로 자르기";
    CUT_AT: "Cut after byte", "잘리는 위치(바이트)";
    BREAKS: "Broken character", "깨지는 글자";
    DECODED_APART: "Each chunk decoded alone", "조각마다 따로 디코딩한 결과";
    DECODED_AS_STREAM: "Decoded as a stream", "스트림으로 디코딩한 결과";
    RUNTIME: "Runtime", "실행 환경";
    FIX: "The fix: one decoder for all chunks", "해결 방법: 디코더 하나로 이어서 읽기";
    NODE: "Node", "Node";
    BROWSER: "Browser", "브라우저";
    JAVA: "Java", "Java";
    PYTHON: "Python", "Python";

    ALL_FITS: "all of it fits", "전부 들어감";
    TOO_LONG: "too long", "길이 초과";
    CANNOT_STORE: "cannot be stored", "저장할 수 없음";
}

pub fn bytes_in(lang: Lang, charset: &str) -> String {
    say!(lang, "{charset} bytes", "{charset} 바이트")
}

pub fn without_lacking(lang: Lang, count: usize) -> String {
    say!(
        lang,
        "not counting {lacking} that it cannot store",
        "저장할 수 없는 {lacking} 제외",
        lacking = common::characters(lang, count)
    )
}

pub fn chunk_count(lang: Lang, count: usize, size: usize) -> String {
    match lang {
        Lang::En => format!("{} of up to {}", plural(count, "chunk"), plural(size, "byte")),
        Lang::Ko => format!("{}바이트씩 {}조각", number(size), number(count)),
    }
}

pub fn broken(lang: Lang, count: usize) -> String {
    match count {
        0 => say!(lang, "nothing breaks", "깨지는 글자 없음"),
        _ => say!(lang, "{some} broken", "{some} 깨짐", some = common::characters(lang, count)),
    }
}

pub fn fits_in(lang: Lang, limit: usize, charset: &str) -> String {
    say!(
        lang,
        "What fits in {bytes} of {charset}",
        "{charset} {bytes}에 들어가는 앞부분",
        bytes = common::bytes(lang, limit)
    )
}

pub fn stops_before(lang: Lang, character: char, charset: &str) -> String {
    say!(
        lang,
        "{charset} cannot store {character}, so only the text before it fits.",
        "{charset}에 저장할 수 없는 문자가 있어 그 앞까지만 들어갑니다: {character}.",
        character = Series { first: character, count: 1 }.describe(lang)
    )
}

pub fn causes(lang: Lang, causes: &[Cause]) -> String {
    let name = |cause: &Cause| match cause {
        Cause::Normalization => say!(lang, "normalisation (NFC or NFD)", "정규화 형식(NFC와 NFD)"),
        Cause::Invisible => say!(lang, "invisible characters", "보이지 않는 문자"),
        Cause::Spacing => say!(lang, "spaces or line ends", "공백이나 줄바꿈"),
        Cause::Compatibility => say!(lang, "full-width or other variant forms (NFKC)", "전각 문자 같은 변형(NFKC)"),
        Cause::Case => say!(lang, "letter case", "대소문자"),
        Cause::LookAlike => say!(lang, "characters that look alike", "모양이 비슷한 문자"),
    };
    match causes.iter().map(name).collect::<Vec<_>>().join(", ") {
        list if list.is_empty() => say!(
            lang,
            "The difference is more than normalisation, invisible characters, letter case or look-alikes.",
            "내용 자체가 다릅니다. 정규화 형식이나 보이지 않는 문자, 대소문자, 비슷한 모양 때문이 아닙니다."
        ),
        list => say!(lang, "They differ only in: {list}.", "{list}만 다릅니다."),
    }
}
