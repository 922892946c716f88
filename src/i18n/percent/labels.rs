use crate::i18n::Lang;

phrases! {
    MAPPING: "Replaced character mapping", "치환된 문자 상세 매핑";
    NOTHING_REPLACED: "No character needs replacing", "바꿀 문자가 없습니다";
    ESCAPE: "Escape", "이스케이프";
    REASON: "Why it is escaped", "바뀐 이유";

    ENCODE_PLACEHOLDER: "Type or paste the text to encode", "인코딩할 내용을 입력하거나 붙여 넣으세요";
    MODE_AND_SCOPE: "Mode", "인코딩 방식(범위)";
    MODE: "Mode", "방식";
    OTHER_LANGUAGES: "Other languages' functions", "다른 언어의 함수";
    EACH_LINE: "Each line separately", "줄마다 따로 인코딩";
    AS_ONE_VALUE: "All lines were encoded as one value.", "여러 줄을 값 하나로 인코딩했습니다.";
    KEEP_ESCAPES: "Keep existing escapes", "기존 이스케이프 유지";
    LINE_ENDS: "Line ends", "줄바꿈";
    AS_THEY_ARE: "as they are", "그대로";
    NOT_ENCODED: "not encoded", "인코딩 불가";
    NO_ENCODING: "The text has an incomplete character, so it cannot be encoded.", "온전하지 않은 문자가 있어 인코딩할 수 없습니다.";
    SEND_TO_DECODE: "Send to Decode", "디코딩으로 보내기";
    TRIM: "Trim", "앞뒤 공백 지우기";
    ENCODE_AS_VALUE: "Encode as one value", "값 하나로 인코딩";
    USE_UTF_8: "Use UTF-8", "UTF-8 쓰기";
    USE_CRLF: "Encode as CRLF", "CRLF로 인코딩";

    COMPARISON: "Modes side by side", "방식별 비교";
    COMPARISON_HINT: "Differences are underlined", "다른 곳에 밑줄을 표시합니다";
    NO_DIFFERENCE: "Every character is written alike", "문자를 바꾸는 방법이 모두 같습니다";
    WHOLE_RESULTS: "Whole results", "결과 전체 보기";
    ONLY_DIFFERENCES: "Only differences", "차이만 보기";
    ALL_MODES: "All modes", "모든 방식";
    MAIN_MODES: "Main modes", "주요 방식만";
    EXPECTED: "String the server expected", "서버가 기대한 문자열";
    EXPECTED_PLACEHOLDER: "Paste it to see which modes produce it", "붙여 넣으면 어느 방식의 결과인지 찾아 줍니다";
    MATCH: "✓ match", "✓ 일치";
    APPLY: "Use these settings", "이 설정 적용";
    OTHER_HEX_CASE: "hex digits in the other case", "16진수 대소문자만 다름";
    SAME_TEXT: "No mode gives this. It is the same text, but other characters are escaped than in any mode.", "일치하는 방식이 없습니다. 내용은 같지만 이스케이프한 문자의 범위가 다릅니다.";
    ENCODED_TWICE: "No mode gives this in one step. It is the same text, encoded more than once.", "한 번 인코딩해서는 나오지 않습니다. 같은 내용을 두 번 이상 인코딩한 문자열입니다.";

    DECODE_PLACEHOLDER: "Paste a URL, a value or log lines with %XX in them", "%XX가 들어 있는 URL, 값, 로그를 붙여 넣으세요";
    AUTO: "Detect for each value", "값마다 자동 감지";
    READ_PLUS_AS: "Read + as", "+ 읽는 방법";
    PLUS_SIGN: "a plus sign", "더하기 기호";
    SPACE: "a space", "공백";
    SPACE_IN_QUERY: "a space in queries only", "쿼리 안에서만 공백";
    EVERY_LAYER: "Every layer", "끝까지 디코딩";
    LENIENT: "Leave faulty escapes as typed", "잘못된 이스케이프는 그대로 두고 계속";
    NOT_DECODED: "not decoded", "디코딩 실패";
    PARTLY_DECODED: "some lines not decoded", "일부 행 디코딩 실패";
    CHARSET_GUESSED: "charset guessed", "문자 집합 추정";
    READABLE_PART: "The readable part:", "읽을 수 있는 부분:";
    COPY_READABLE: "Copy readable part", "읽은 부분 복사";
    SEND_TO_ENCODE: "Send to Encode", "인코딩으로 보내기";
    OTHER_READINGS: "Other readings of these bytes", "다른 문자 집합으로 읽으면";
    MIXED_CHARSETS: "The input mixes charsets, so choosing one spoils the other values", "문자 집합이 섞여 있어 하나만 고르면 다른 값이 깨집니다";
    READS_AS: "Reads as", "읽은 결과";
    LAYERS: "Layer by layer", "단계별 디코딩 결과";
    DETECT_CHARSET: "Detect the charset", "자동 감지해서 읽기";
    LEAVE_AS_TYPED: "Leave it as typed", "그대로 두고 계속";
    PLUS_AS_SPACE: "Read + as a space", "+를 공백으로 읽기";
    PLUS_AS_PLUS: "Keep + as it is", "+ 그대로 두기";
    DECODE_EVERY_LAYER: "Decode every layer", "끝까지 디코딩";
    GO_ON: "Decode further", "이어서 디코딩";
}

/// Says that the comparison shows so many of the characters on which the modes differ.
pub fn differing_characters(lang: Lang, shown: usize, total: usize) -> String {
    if shown == total {
        say!(lang, "where they differ", "서로 다른 문자만")
    } else {
        say!(lang, "{shown} of {total} differences", "다른 문자 {total}개 중 {shown}개")
    }
}

pub fn decode_as(lang: Lang, charset: &str) -> String {
    say!(lang, "Decode as {charset}", "{charset} 문자 집합으로 읽기")
}

pub fn keeping_escapes(lang: Lang, keeps: bool) -> String {
    if keeps {
        say!(lang, "existing escapes kept", "기존 이스케이프 유지")
    } else {
        say!(lang, "existing escapes encoded again", "기존 이스케이프도 다시 인코딩")
    }
}

pub fn produced_by(lang: Lang, modes: &str, conditions: &str) -> String {
    match conditions {
        "" => say!(lang, "It matches: {modes}.", "다음 방식의 결과와 일치합니다: {modes}"),
        _ => say!(
            lang,
            "With {conditions}, it matches: {modes}.",
            "조건({conditions})을 맞추면 다음 방식의 결과와 일치합니다: {modes}"
        ),
    }
}

pub fn applied_twice(lang: Lang, mode: &str) -> String {
    say!(
        lang,
        "It was encoded twice. It matches this mode, applied to its own result: {mode}.",
        "두 번 인코딩한 문자열입니다. 다음 방식을 두 번 적용한 결과와 일치합니다: {mode}"
    )
}

pub fn other_text(lang: Lang, text: &str) -> String {
    say!(
        lang,
        "No mode gives this, because it encodes a different text: “{text}”.",
        "일치하는 방식이 없습니다. 입력과 다른 내용(“{text}”)을 인코딩한 문자열입니다."
    )
}
