use crate::i18n::{Lang, Phrase};
use crate::percent::{Mode, Reason};

const fn both(en: &'static str, ko: &'static str) -> Phrase {
    Phrase { en, ko }
}

/// The mode's short name.
pub fn mode_name(mode: Mode) -> Phrase {
    match mode {
        Mode::Component => both("Query parameter value", "쿼리 파라미터 값"),
        Mode::Uri => both("Whole URL, structure kept", "전체 URL 구조 유지"),
        Mode::Rfc3986 => both("Strict RFC 3986", "RFC 3986 엄격 모드"),
        Mode::Form => both("HTML form", "HTML 폼"),
        Mode::Query => both("Whole query string", "쿼리 문자열 전체"),
        Mode::Path => both("Path", "경로"),
        Mode::Header => both("HTTP header", "HTTP 헤더"),
        Mode::All => both("Every byte", "모든 바이트"),
        Mode::JsEscape => both("JavaScript escape", "JavaScript escape"),
        Mode::QuotePlus => both("Python quote_plus", "Python quote_plus"),
        Mode::PhpUrlencode => both("PHP urlencode", "PHP urlencode"),
        Mode::GoPathEscape => both("Go PathEscape", "Go PathEscape"),
        Mode::DotnetHttpUtility => both(".NET HttpUtility", ".NET HttpUtility"),
        Mode::DotnetWebUtility => both(".NET WebUtility", ".NET WebUtility"),
    }
}

/// The name in the menu, with what developers know the mode by.
pub fn mode_label(lang: Lang, mode: Mode) -> String {
    let name = mode_name(mode).of(lang);
    let known_as = match mode {
        Mode::Component => "encodeURIComponent",
        Mode::Uri => "encodeURI",
        Mode::Form => "URLSearchParams",
        Mode::Query => "URIUtil.encodeQuery",
        Mode::Path => "Python quote",
        Mode::Header => "filename*, RFC 8187",
        _ => return name.to_owned(),
    };
    say!(lang, "{name} ({known_as})", "{name}({known_as})")
}

/// When to use the mode.
pub fn mode_hint(mode: Mode) -> Phrase {
    match mode {
        Mode::Component => both(
            "For one value in a query, or one path segment. Escapes & = / ? # too.",
            "쿼리의 값 하나나 경로 한 조각에 씁니다. & = / ? #도 값의 일부가 되도록 바꿉니다.",
        ),
        Mode::Uri => both(
            "For a URL that is already put together. Leaves : / ? # & = alone, so it cannot protect a value.",
            "이미 완성된 URL에 씁니다. : / ? # & =를 그대로 두므로 값 하나를 보호하지는 못합니다.",
        ),
        Mode::Rfc3986 => both(
            "For signatures such as OAuth 1 and AWS. Leaves only letters, digits and - . _ ~.",
            "OAuth 1이나 AWS 같은 서명에 씁니다. 영문자, 숫자, - . _ ~만 남깁니다.",
        ),
        Mode::Form => both(
            "For application/x-www-form-urlencoded data. A space becomes +.",
            "application/x-www-form-urlencoded 데이터에 씁니다. 공백은 +가 됩니다.",
        ),
        Mode::Query => both(
            "For a whole query string. Leaves & and = alone, but escapes # and %.",
            "쿼리 문자열 전체에 씁니다. &와 =는 그대로 두고 #과 %는 바꿉니다.",
        ),
        Mode::Path => both(
            "For a file path or an object key. Leaves / alone and escapes the other reserved characters.",
            "파일 경로나 객체 키에 씁니다. /만 남기고 나머지 예약 문자는 바꿉니다.",
        ),
        Mode::Header => both(
            "For a download's name: put the result after filename*= in Content-Disposition.",
            "내려받을 파일의 이름에 씁니다. Content-Disposition의 filename*= 뒤에 결과를 붙이세요.",
        ),
        Mode::All => both(
            "For testing a decoder. Escapes letters and digits too.",
            "디코더를 시험할 때 씁니다. 영문자와 숫자까지 모두 바꿉니다.",
        ),
        Mode::JsEscape => both(
            "Only for old systems that expect it. Writes %uXXXX, which no URL standard allows.",
            "이 형식을 요구하는 옛 시스템에만 씁니다. URL 표준에 없는 %uXXXX를 만듭니다.",
        ),
        Mode::QuotePlus => both(
            "To match Python, Go or Ruby form encoding. Unlike a browser's, it leaves ~ and escapes *.",
            "Python, Go, Ruby의 폼 인코딩에 맞출 때 씁니다. 브라우저와 달리 ~는 남기고 *는 바꿉니다.",
        ),
        Mode::PhpUrlencode => both(
            "To match PHP. A space becomes +, and both ~ and * are escaped.",
            "PHP에 맞출 때 씁니다. 공백은 +가 되고 ~와 *는 모두 바꿉니다.",
        ),
        Mode::GoPathEscape => both(
            "To match Go on one path segment. Leaves $ & + : = @ alone.",
            "Go의 경로 조각 인코딩에 맞출 때 씁니다. $ & + : = @는 그대로 둡니다.",
        ),
        Mode::DotnetHttpUtility => both(
            "To match ASP.NET. A space becomes +, and hex digits are in lower case.",
            "ASP.NET에 맞출 때 씁니다. 공백은 +가 되고 16진수를 소문자로 적습니다.",
        ),
        Mode::DotnetWebUtility => both(
            "To match .NET. The same as HttpUtility, with hex digits in upper case.",
            ".NET에 맞출 때 씁니다. HttpUtility와 같지만 16진수를 대문자로 적습니다.",
        ),
    }
}

/// Why a character is replaced.
pub fn reason(reason: Reason, character: char) -> Phrase {
    match (reason, character) {
        (Reason::NotAscii, _) => both("Not ASCII", "ASCII 밖의 문자"),
        (Reason::NotAllowed, _) => both("Not allowed in a URL", "URL에 쓸 수 없는 문자"),
        (Reason::Unreserved, _) => both("Unreserved: escaping it is optional", "비예약 문자: 바꾸지 않아도 됩니다"),
        (Reason::Unmappable, _) => both(
            "Not in this charset: sent as an HTML reference",
            "이 문자 집합에 없는 문자: HTML 문자 참조로 보냅니다",
        ),
        (Reason::Reserved, '%') => both("Reserved: starts an escape", "예약 문자: 이스케이프를 시작합니다"),
        (Reason::Reserved, ':') => {
            both("Reserved: ends the scheme, or starts the port", "예약 문자: 스킴을 끝내거나 포트를 시작합니다")
        }
        (Reason::Reserved, '/') => both("Reserved: separates path segments", "예약 문자: 경로를 나눕니다"),
        (Reason::Reserved, '?') => both("Reserved: starts the query", "예약 문자: 쿼리를 시작합니다"),
        (Reason::Reserved, '#') => both("Reserved: starts the fragment", "예약 문자: 프래그먼트를 시작합니다"),
        (Reason::Reserved, '[' | ']') => both("Reserved: encloses an IPv6 address", "예약 문자: IPv6 주소를 감쌉니다"),
        (Reason::Reserved, '@') => {
            both("Reserved: separates the user from the host", "예약 문자: 사용자와 호스트를 나눕니다")
        }
        (Reason::Reserved, '&') => both("Reserved: separates parameters", "예약 문자: 파라미터를 나눕니다"),
        (Reason::Reserved, '=') => both("Reserved: separates a name from its value", "예약 문자: 이름과 값을 나눕니다"),
        (Reason::Reserved, '+') => both("Reserved: means a space in a query", "예약 문자: 쿼리에서 공백을 뜻합니다"),
        (Reason::Reserved, ';') => both("Reserved: starts a path parameter", "예약 문자: 경로 파라미터를 시작합니다"),
        (Reason::Reserved, ',') => both("Reserved: separates the items of a list", "예약 문자: 목록의 항목을 나눕니다"),
        (Reason::Reserved, _) => {
            both("Reserved: a site may use it as a delimiter", "예약 문자: 사이트에 따라 구분자로 씁니다")
        }
    }
}
