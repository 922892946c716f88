//! Words that every tool uses.

use super::{Describe, Lang, code_point, number, plural};
use crate::MAX_INPUT;
use crate::finding::Severity;
use crate::report::Issue;

phrases! {
    INPUT: "Input", "입력";
    RESULT: "Result", "결과";
    COPY: "Copy", "복사";
    DOWNLOAD: "Download", "내려받기";
    USE: "Use", "선택";
    CHARSET: "Charset", "문자 집합";
    CHARACTER: "Character", "문자";
    CODE_POINT: "Code point", "코드 포인트";
    BYTES: "Bytes", "바이트";
    COUNT: "Count", "횟수";
    STEP: "Step", "단계";
    ACTIONS: "Actions", "동작";
    LIKELIHOOD: "Likelihood", "가능성";
    FINDINGS: "Findings", "확인할 점";
    NOT_READ: "not read", "읽지 못함";
    REMOVE_HIDDEN: "Remove invisible characters", "보이지 않는 문자 지우기";
    COMPOSE: "Compose (NFC)", "NFC로 합치기";
    LINE: "Line", "행";
    COLUMN: "Column", "열";
    SEVERITY: "Severity", "심각도";
    CODE: "Code", "코드";
    MESSAGE: "Message", "내용";
}

pub fn place(lang: Lang, line: usize, column: usize) -> String {
    say!(lang, "Line {line}, column {column}", "{line}행 {column}열", line = number(line), column = number(column))
}

pub fn characters(lang: Lang, count: usize) -> String {
    match lang {
        Lang::En => plural(count, "character"),
        Lang::Ko => format!("{}자", number(count)),
    }
}

pub fn bytes(lang: Lang, count: usize) -> String {
    match lang {
        Lang::En => plural(count, "byte"),
        Lang::Ko => format!("{}바이트", number(count)),
    }
}

/// A charset's name as people know it.
pub fn charset_label(name: &str) -> &str {
    if name == "EUC-KR" { "EUC-KR (CP949)" } else { name }
}

pub fn findings_listed(lang: Lang, listed: usize, total: usize) -> String {
    if listed == total {
        return say!(lang, "{total} findings in all.", "모두 {total}건입니다.", total = number(total));
    }
    say!(
        lang,
        "The first {listed} of {total} findings are listed.",
        "모두 {total}건 가운데 처음 {listed}건만 표시합니다.",
        listed = number(listed),
        total = number(total)
    )
}

/// A likelihood from 0 to 1, in a word.
pub fn likelihood(lang: Lang, likelihood: f32) -> String {
    match likelihood {
        0.75.. => say!(lang, "high", "높음"),
        0.2.. => say!(lang, "medium", "보통"),
        _ => say!(lang, "low", "낮음"),
    }
}

impl Describe for Severity {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Note => say!(lang, "note", "참고"),
            Self::Warning => say!(lang, "warning", "주의"),
            Self::Error => say!(lang, "error", "오류"),
        }
    }
}

impl Describe for Issue {
    fn describe(&self, lang: Lang) -> String {
        match *self {
            Self::TooLarge => say!(
                lang,
                "The input is larger than the limit of {limit} MiB.",
                "입력이 한도인 {limit} MiB를 넘습니다.",
                limit = MAX_INPUT >> 20
            ),
            Self::NotUtf8 { utf16: Some(charset) } => say!(
                lang,
                "The input is {charset}, not UTF-8. Repair (urlens repair) reads it and converts it to UTF-8.",
                "입력이 UTF-8이 아니라 {charset}입니다. 깨진 글자 복구(urlens repair)에서 UTF-8로 바꿀 수 있습니다."
            ),
            Self::NotUtf8 { utf16: None } => say!(
                lang,
                "The bytes here are not UTF-8; the text may have been saved in a legacy charset such as EUC-KR. Repair (urlens repair) reads it and converts it to UTF-8.",
                "이 위치의 바이트는 UTF-8이 아닙니다. EUC-KR 같은 옛 문자 집합으로 저장되었을 수 있습니다. 깨진 글자 복구(urlens repair)에서 UTF-8로 바꿀 수 있습니다."
            ),
            Self::NotText => say!(
                lang,
                "This is binary data, not text. Unpack a compressed file first, and save a spreadsheet or a document as CSV or plain text.",
                "텍스트가 아니라 바이너리 데이터입니다. 압축 파일은 먼저 압축을 풀고, 스프레드시트나 문서는 CSV나 텍스트 파일로 저장해 주세요."
            ),
            Self::LoneSurrogate { unit } => say!(
                lang,
                "{unit} is half of a UTF-16 surrogate pair, and no charset can store it. The string was probably cut in the middle of an emoji.",
                "UTF-16 서로게이트 쌍의 반쪽({unit})만 있어 어떤 문자 집합으로도 저장할 수 없습니다. 이모지 중간에서 문자열이 잘린 것으로 보입니다.",
                unit = code_point(unit)
            ),
            Self::LineEndsConverted => say!(
                lang,
                "The pasted text had CR line ends, which became LF. To keep them, open it as a file.",
                "붙여 넣은 내용의 CR 줄바꿈이 LF로 바뀌었습니다. 그대로 두려면 파일로 여세요."
            ),
            Self::LineEndEscaped => say!(
                lang,
                "The result holds a line end, which stays escaped so that each line gives one line. --whole and --json give it as it is.",
                "한 줄에 결과 하나를 내기 위해 결과 속 줄바꿈은 이스케이프한 채로 둡니다. --whole이나 --json을 쓰면 그대로 출력합니다."
            ),
        }
    }
}
