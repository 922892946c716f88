//! The labels of the URL tab.

use crate::i18n::{Describe, Lang, excerpt};
use crate::url::{Change, PartKind};

phrases! {
    PLACEHOLDER: "Paste a link, a query string, a cURL command, or a mail or log full of links", "링크, 쿼리 문자열, cURL 명령, 링크가 든 메일이나 로그를 붙여 넣으세요";
    BASE: "Base URL", "기준 URL";
    BASE_HINT: "The page that a relative link is on", "상대 링크가 들어 있는 페이지의 주소";
    STRICT: "Strict parsing (no guesses)", "추정하지 않고 표준 그대로 읽기";

    AS_READ: "as a browser reads it", "브라우저가 해석한 형태";
    UNCERTAIN: "a browser may differ", "브라우저와 다를 수 있음";
    NOT_A_URL: "not a URL", "URL이 아님";
    READABLE: "the same URL, readable", "같은 URL의 읽기 쉬운 형태";
    EDITED: "the input with your edits", "고친 내용을 반영한 입력";
    COOKIES_DECODED: "the cookies, decoded", "디코딩한 쿠키";
    AS_SENT: "As a browser sends it", "브라우저가 보내는 형태";
    COPY_AS_SENT: "Copy browser's form", "브라우저 형태로 복사";
    CLEAN: "Remove trackers", "추적 파라미터 지우기";
    COPY_CLEAN: "Copy without them", "빼고 복사";

    ENCODE_REST: "Encode the rest as one value", "끝까지 한 값으로 인코딩";
    REMOVE_LAYER: "Decode once more", "한 번 더 디코딩";
    ESCAPE_IT: "Escape it", "이스케이프하기";
    ANALYZE_INNER: "Analyse the inner URL", "안쪽 URL 분석";
    BE_LENIENT: "Allow assumptions", "추정 허용";
    TAKE_LITERALLY: "Take it literally", "적힌 그대로 읽기";

    NESTED: "URLs inside", "안에 들어 있는 URL";
    DESTINATION: "Lands on", "도착하는 곳";
    NOT_FETCHED: "Nothing was fetched, so this site may redirect further.",
        "접속해 보지는 않았으므로 이 사이트가 다른 곳으로 다시 이동시킬 수도 있습니다.";
    FOUND_IN: "Found in", "위치";
    QUERY: "Query", "쿼리";
    PATH: "Path", "경로";
    ANALYZE: "Analyse", "분석";

    PARAMETERS: "Parameters", "파라미터";
    NO_PARAMETERS: "none", "없음";
    EDIT_HINT: "Edit one, and only that part of the URL changes", "고치면 URL에서 그 부분만 바뀝니다";
    NAME: "Name", "이름";
    VALUE: "Value", "값";
    AS_TYPED: "As typed", "입력한 그대로";
    BARE_KEY: "(no =)", "(= 없음)";
    ADD: "Add", "추가";
    REMOVE: "Remove", "삭제";
    IN_FRAGMENT: "after #", "# 뒤";
    DETECT: "Detect", "자동 감지";
    CONVERT: "Rewrite it", "바꿔 적기";
    INSIDE: "Inside", "안에 든 것";

    FORM: "Form body", "폼 본문";
    COOKIES: "Cookies", "쿠키";
    BODY: "Body", "본문";
    HEADERS: "Headers", "헤더";

    PARTS: "Parts", "구성 요소";
    PART: "Part", "부분";
    DECODED: "Decoded", "디코딩 결과";
}

pub fn name_of(lang: Lang, number: &str) -> String {
    say!(lang, "Name of parameter {number}", "파라미터 {number}의 이름")
}

pub fn value_of(lang: Lang, number: &str) -> String {
    say!(lang, "Value of parameter {number}", "파라미터 {number}의 값")
}

pub fn url_in(lang: Lang, number: &str) -> String {
    say!(lang, "URL in parameter {number}", "파라미터 {number}에 든 URL")
}

pub fn charset_of(lang: Lang, name: &str) -> String {
    say!(lang, "Charset of “{name}”", "“{name}”의 문자 집합", name = excerpt(name))
}

pub fn written_in(lang: Lang, charset: &str) -> String {
    say!(
        lang,
        "The value is written in {charset}, and not in the charset that you chose.",
        "이 값은 선택한 문자 집합이 아니라 {charset} 문자 집합으로 적혀 있습니다."
    )
}

pub fn through(lang: Lang, forwarders: &str) -> String {
    say!(lang, "through {forwarders}", "{forwarders} 경유")
}

pub fn trackers(lang: Lang, names: &[String]) -> String {
    say!(lang, "Trackers: {names}", "추적 파라미터: {names}", names = name_list(names))
}

/// The first few of some names.
pub fn name_list(names: &[String]) -> String {
    const LISTED: usize = 12;
    let listed: Vec<_> = names.iter().take(LISTED).map(|name| excerpt(name)).collect();
    listed.join(", ") + if names.len() > LISTED { ", …" } else { "" }
}

pub fn read_as(lang: Lang, charset: &str) -> String {
    say!(lang, "probably {charset}", "{charset} 추정")
}

pub fn changed(lang: Lang, changes: &str) -> String {
    say!(lang, "The browser {changes}.", "브라우저가 바꾼 점: {changes}")
}

impl Describe for Change {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::ResolvedAgainstBase => say!(lang, "resolved it against the base", "기준 URL과 결합"),
            Self::Lowercased => say!(lang, "lower-cased the scheme or host", "스킴·호스트를 소문자로"),
            Self::SlashesMended => say!(lang, "mended the slashes", "슬래시 교정"),
            Self::HostConverted => say!(lang, "wrote the host in its standard form", "호스트를 표준 형태로"),
            Self::PortDropped => say!(lang, "dropped the default port", "기본 포트 생략"),
            Self::RootAdded => say!(lang, "added / for the empty path", "빈 경로에 / 추가"),
            Self::DotSegmentsResolved => say!(lang, "resolved ./ and ../", "./ 및 ../ 정리"),
            Self::CharactersEscaped => {
                say!(lang, "escaped characters that a URL cannot hold", "URL에 쓸 수 없는 문자 인코딩")
            }
            Self::Tidied => say!(lang, "tidied the notation", "표기 정리"),
        }
    }
}

impl Describe for PartKind {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Scheme => say!(lang, "Scheme", "스킴"),
            Self::User => say!(lang, "User", "사용자"),
            Self::Password => say!(lang, "Password", "비밀번호"),
            Self::Host => say!(lang, "Host", "호스트"),
            Self::Port => say!(lang, "Port", "포트"),
            Self::Segment => PATH.describe(lang),
            Self::Query => QUERY.describe(lang),
            Self::Fragment => say!(lang, "Fragment", "프래그먼트"),
            Self::Other => String::new(),
        }
    }
}
