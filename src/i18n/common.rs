//! Words that every tool uses.

use super::{Describe, Lang, number, plural};
use crate::text::Severity;

phrases! {
    INPUT: "Input", "입력";
    RESULT: "Result", "결과";
    COPY: "Copy", "복사";
    DOWNLOAD: "Download", "내려받기";
    USE: "Use", "선택";
    CHARSET: "Charset", "문자 집합";
    OTHER_CHARSETS: "Other charsets", "그 밖의 문자 집합";
    CHARACTER: "Character", "문자";
    CODE_POINT: "Code point", "코드 포인트";
    BYTES: "Bytes", "바이트";
    COUNT: "Count", "횟수";
    STEP: "Step", "단계";
    ACTIONS: "Actions", "동작";
    LIKELIHOOD: "Likelihood", "가능성";
    FINDINGS: "Findings", "확인할 점";
    NOT_READ: "not read", "읽지 못함";
    PARTLY_READ: "partly read", "일부만 읽음";
    REMOVE_HIDDEN: "Remove invisible characters", "보이지 않는 문자 지우기";
    COMPOSE: "Compose (NFC)", "NFC로 합치기";
    LINE: "Line", "행";
    COLUMN: "Column", "열";
    SEVERITY: "Severity", "심각도";
    CODE: "Code", "코드";
    NOT_A_COUNT: "Enter a whole number of 1 or more.", "1 이상의 정수를 입력하세요.";
    MESSAGE: "Message", "내용";
}

pub fn place(lang: Lang, line: usize, column: usize) -> String {
    say!(lang, "Line {line}, column {column}", "{line}행 {column}열", line = number(line), column = number(column))
}

/// A place in a text of one line.
pub fn column(lang: Lang, column: usize) -> String {
    say!(lang, "Column {column}", "{column}번째 문자", column = number(column))
}

/// `3,000 lines · 535 KB`.
pub fn lines_and_size(lang: Lang, lines: usize, size: usize) -> String {
    let size = match size {
        0..10_000 => bytes(lang, size),
        10_000..1_000_000 => format!("{} KB", (size + 500) / 1000),
        _ => format!("{}.{} MB", (size + 50_000) / 1_000_000, (size + 50_000) / 100_000 % 10),
    };
    match lang {
        Lang::En => format!("{} · {size}", plural(lines, "line")),
        Lang::Ko => format!("{}행 · {size}", number(lines)),
    }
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
