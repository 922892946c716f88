//! The headings, buttons and captions of the Domain tab.

use super::character;
use crate::domain::mapping::Why;
use crate::domain::punycode::Insertion;
use crate::domain::{List, MAX_NAME, Rule, Verdict};
use crate::i18n::{Describe, Lang, excerpt, number, plural};

phrases! {
    PLACEHOLDER: "A domain name, URL or e-mail address. For a list, put one on each line.", "도메인, URL, 이메일 주소를 한 줄에 하나씩 입력하세요";
    COMPARE_WITH: "Compare with", "비교할 내 도메인";
    COMPARE_PLACEHOLDER: "your own names: a.com, b.com", "예: a.com, b.co.kr";
    NOT_CONVERTED: "This cannot be used as a domain name. The reason is below.", "도메인 이름으로 쓸 수 없습니다. 이유는 아래에 있습니다.";
    ONE_A_LINE: "One name a line", "한 줄에 하나씩 나누기";
    USE_HYPHENS: "Change to xn--", "xn--로 고치기";

    FORM: "Form", "형식";
    NAME: "Name", "이름";
    ASCII_FOR_DNS: "ASCII, for DNS and certificates", "ASCII(DNS·인증서용)";
    UNICODE_FOR_PEOPLE: "Unicode, for people", "유니코드(표시용)";
    IDNA2003: "IDNA2003, in older software", "IDNA2003(옛 소프트웨어)";
    IP_ADDRESS: "IP address", "IP 주소";

    LABELS: "Labels", "레이블";
    TYPED: "Typed", "입력";
    MAPPING: "UTS #46 mapping", "UTS #46 매핑";
    U_LABEL: "U-label", "U-레이블";
    A_LABEL: "A-label", "A-레이블";
    LENGTH: "Length", "길이";
    SCRIPTS: "Scripts", "문자 체계";
    UNCHANGED: "unchanged", "그대로";
    NO_FORM: "none", "없음";
    SHOW_STEPS: "Steps", "변환 과정";

    WHAT_HAPPENS: "What happens", "하는 일";
    SO_FAR: "So far", "중간 결과";
    KEEP_ASCII: "Keep the ASCII characters, then add a hyphen", "ASCII 문자만 남기고 하이픈을 붙입니다";
    NOTHING_TO_KEEP: "There are no ASCII characters to keep, so start with an empty text", "남길 ASCII 문자가 없어 빈 문자열에서 시작합니다";
    ADD_PREFIX: "Add the prefix", "접두사를 붙입니다";

    NAMES: "Names", "이름별 판정";
    ASCII: "ASCII", "ASCII";
    UNICODE: "Unicode", "유니코드";
    VERDICT: "Verdict", "판정";
    NOTES: "Notes", "비고";
    FLAGGED_ONLY: "Only the flagged names", "문제 있는 이름만 보기";
}

pub fn not_compared(lang: Lang, entries: &[&str]) -> String {
    say!(
        lang,
        "Not compared with “{entries}”, which is not a valid domain name.",
        "올바른 도메인 이름이 아니어서 비교하지 않았습니다: {entries}",
        entries = excerpt(&entries.join(", "))
    )
}

pub fn repeats(lang: Lang, line: usize) -> String {
    say!(lang, "Duplicate of line {line}.", "{line}번째 줄과 중복됩니다.")
}

pub fn whole_length(lang: Lang, length: usize) -> String {
    say!(
        lang,
        "whole name: {length} / {MAX_NAME} bytes",
        "이름 전체 {length} / {MAX_NAME}바이트",
        length = number(length)
    )
}

pub fn punycode_title(lang: Lang, label: &str) -> String {
    say!(lang, "How “{label}” becomes Punycode", "“{label}”의 퓨니코드 변환 과정", label = excerpt(label))
}

pub fn insertion(lang: Lang, Insertion { character: c, position, delta, digits }: &Insertion) -> String {
    say!(
        lang,
        "Insert {c} at position {position}: delta {delta}, written as {digits}",
        "위치 {position}에 {c} 문자를 끼워 넣습니다: 델타 {delta}, 표기 {digits}",
        c = character(lang, *c)
    )
}

pub fn left_empty(lang: Lang, lines: usize) -> String {
    match lang {
        Lang::En => format!("{} invalid, left empty", plural(lines, "line")),
        Lang::Ko => format!("잘못된 {}줄은 비워 두었습니다", number(lines)),
    }
}

/// `6 names · Look-alike 2 · Invalid 1`.
pub fn tally(lang: Lang, list: &List) -> String {
    let all = match lang {
        Lang::En => plural(list.names, "name"),
        Lang::Ko => format!("모두 {}개", number(list.names)),
    };
    let counts = [
        (Verdict::Lookalike.describe(lang), list.lookalikes),
        (Verdict::Invalid.describe(lang), list.invalid),
        (Verdict::Questionable.describe(lang), list.questionable),
        (say!(lang, "Duplicate", "중복"), list.duplicates),
    ];
    counts.into_iter().filter(|&(_, count)| count > 0).fold(all, |all, (kind, count)| {
        say!(lang, "{all} · {kind} {count}", "{all} · {kind} {count}개", all = all, kind = kind, count = number(count))
    })
}

/// What the address bars are expected to show, given the rule that makes each fall back to `xn--`.
pub fn address_bar(lang: Lang, chromium: Option<Rule>, firefox: Option<Rule>) -> String {
    let why = chromium.or(firefox).map(|rule| rule.describe(lang)).unwrap_or_default();
    match (chromium, firefox) {
        (None, None) => say!(
            lang,
            "Prediction: Chrome and Firefox show the Unicode form in the address bar.",
            "예상: Chrome과 Firefox 주소창에는 유니코드 형식으로 표시됩니다."
        ),
        (Some(_), Some(_)) => say!(
            lang,
            "Prediction: Chrome and Firefox show this name as xn-- ({why}).",
            "예상: Chrome과 Firefox 주소창에는 xn-- 형식으로 표시됩니다({why})."
        ),
        (Some(_), None) => say!(
            lang,
            "Prediction: Chrome shows this name as xn-- ({why}); Firefox shows the Unicode form.",
            "예상: Chrome 주소창에는 xn-- 형식으로({why}), Firefox에는 유니코드 형식으로 표시됩니다."
        ),
        (None, Some(_)) => say!(
            lang,
            "Prediction: Firefox shows this name as xn-- ({why}); Chrome shows the Unicode form.",
            "예상: Firefox 주소창에는 xn-- 형식으로({why}), Chrome에는 유니코드 형식으로 표시됩니다."
        ),
    }
}

impl Describe for Rule {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::RestrictedCharacter => say!(lang, "a restricted character", "제한된 문자"),
            Self::MixedScript => say!(lang, "mixed scripts", "문자 체계 혼용"),
            Self::MixedDigits => say!(lang, "mixed digits", "숫자 체계 혼용"),
            Self::WrongTopLevel => {
                say!(lang, "a character kept for another country's domains", "특정 국가 도메인에서만 허용하는 문자")
            }
            Self::WholeScript => say!(lang, "all letters look Latin", "모든 글자가 로마자와 닮음"),
            Self::DigitLookalikes => say!(lang, "letters that look like digits", "숫자와 닮은 글자"),
            Self::DangerousPattern => say!(lang, "a misleading combination", "혼동을 부르는 글자 조합"),
            Self::PopularSite => say!(lang, "it resembles a popular site", "유명 사이트와 닮음"),
        }
    }
}

impl Describe for Verdict {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Blank => String::new(),
            Self::Unflagged => say!(lang, "No look-alike found", "위장 징후를 찾지 못함"),
            Self::Questionable => say!(lang, "Questionable", "확인 필요"),
            Self::Lookalike => say!(lang, "Look-alike", "위장 의심"),
            Self::Invalid => say!(lang, "Invalid", "사용 불가"),
        }
    }
}

impl Describe for Why {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Case => say!(lang, "case", "대소문자"),
            Self::Width => say!(lang, "width", "전각·반각"),
            Self::Compatibility => say!(lang, "compatibility form", "호환 문자"),
            Self::Ignored => say!(lang, "ignored", "무시됨"),
            Self::Composed => say!(lang, "composed", "글자 조합"),
            Self::Disallowed => say!(lang, "disallowed", "허용되지 않음"),
        }
    }
}
