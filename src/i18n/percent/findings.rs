use crate::i18n::{Describe, Lang, excerpt};
use crate::percent::{Issue, OtherReading};
use crate::tool::MAX_DEPTH;

impl Describe for Issue {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Chars(issue) => issue.describe(lang),
            Self::Input(issue) => issue.describe(lang),
            Self::AlreadyEncoded => say!(
                lang,
                "This looks encoded already. Encoding it again turns each % into %25.",
                "이미 인코딩된 값으로 보입니다. 다시 인코딩하면 %가 모두 %25로 바뀝니다."
            ),
            Self::EdgeWhitespace => say!(
                lang,
                "The value starts or ends with a space or line end, which is encoded with it.",
                "값의 맨 앞이나 맨 뒤에 있는 공백 또는 줄바꿈도 함께 인코딩됩니다."
            ),
            Self::DelimiterKept { delimiter: mark } => say!(
                lang,
                "This mode leaves {mark} as it is, so a server will not read it as part of the value. For one value, use the mode “Query parameter value” (component).",
                "이 방식은 {mark} 문자를 그대로 두므로 서버가 값의 일부로 읽지 않습니다. 값 하나를 인코딩할 때는 쿼리 파라미터 값 방식을 쓰세요."
            ),
            Self::HostEscaped => say!(
                lang,
                "A host name that is not ASCII needs Punycode (xn--). Browsers convert an escaped one, but many other clients do not.",
                "ASCII가 아닌 호스트 이름은 퓨니코드(xn--)로 적어야 합니다. 브라우저는 이스케이프된 이름도 변환해 주지만 그렇지 않은 클라이언트가 많습니다."
            ),
            Self::CharsetIgnored { charset } => say!(
                lang,
                "{charset} is not used: URLs take UTF-8 in place of UTF-16, and JavaScript's escape ignores the charset.",
                "{charset} 설정은 적용되지 않습니다. URL에서는 UTF-16 대신 UTF-8을 쓰고, JavaScript의 escape는 문자 집합을 따르지 않습니다."
            ),
            Self::StrayPercent => say!(
                lang,
                "This % is not followed by two hex digits. A percent sign itself is written %25.",
                "% 뒤에 16진수 두 자리가 없습니다. 퍼센트 기호 자체는 %25로 적어야 합니다."
            ),
            Self::TruncatedEscape => say!(
                lang,
                "The value is cut off in the middle of an escape, perhaps by a length limit.",
                "값이 이스케이프 중간에서 잘렸습니다. 길이 제한에 걸렸을 수 있습니다."
            ),
            Self::TruncatedCharacter { charset, other } => say!(
                lang,
                "This {charset} character is cut off: its last bytes are missing.{other}",
                "{charset} 문자의 뒤쪽 바이트가 잘려 나갔습니다.{other}",
                other = reads(lang, other.as_ref())
            ),
            Self::InvalidBytes { charset, other } => say!(
                lang,
                "These bytes are not valid {charset}.{other}",
                "올바른 {charset} 바이트가 아닙니다.{other}",
                other = reads(lang, other.as_ref())
            ),
            Self::CharsetGuessed { charset } => say!(
                lang,
                "Read as {charset}, the likeliest charset for these bytes. That is a guess.",
                "가능성이 가장 높은 {charset} 문자 집합으로 추정해서 읽었습니다."
            ),
            Self::CharsetDoubtful(doubt) => doubt.describe(lang),
            Self::Utf8ByChance { other } => say!(
                lang,
                "This value is valid UTF-8, but probably by chance: other values are in {charset}.{other}",
                "올바른 UTF-8이지만 우연의 일치로 보입니다. 다른 값들의 문자 집합은 {charset}입니다.{other}",
                charset = other.charset,
                other = reads(lang, Some(other))
            ),
            Self::PercentU => say!(
                lang,
                "%uXXXX is a UTF-16 unit from JavaScript's old escape(). It is read here, but decodeURIComponent and most servers reject it.",
                "%uXXXX는 JavaScript의 옛 escape()가 만드는 UTF-16 표기입니다. 여기서는 읽었지만 decodeURIComponent와 대부분의 서버는 받아들이지 않습니다."
            ),
            Self::PlusMayBeSpace => say!(
                lang,
                "This + is kept as a plus sign. If the value comes from a form or a query, it means a space.",
                "+를 더하기 기호 그대로 두었습니다. 폼이나 쿼리에서 온 값이라면 공백을 뜻합니다."
            ),
            Self::PlusMayBeLiteral => say!(
                lang,
                "This + is read as a space, but it looks like a real plus sign: the value has %20 too, or looks like Base64.",
                "+를 공백으로 읽었지만 실제 더하기 기호로 보입니다. 값에 %20이 함께 있거나 Base64 형태입니다."
            ),
            Self::EncodedAgain => say!(
                lang,
                "The result still has escapes: this part was encoded more than once.",
                "결과에 이스케이프가 남아 있습니다. 이 부분은 두 번 이상 인코딩되었습니다."
            ),
            Self::TooManyLayers => say!(
                lang,
                "Decoding stopped at the limit of {MAX_DEPTH} layers, and escapes remain.",
                "한도인 {MAX_DEPTH}번까지 디코딩했지만 이스케이프가 남아 있습니다."
            ),
            Self::Punycode => say!(
                lang,
                "xn-- starts a domain name in Punycode, which is not percent-encoding.",
                "xn--는 퍼센트 인코딩이 아니라 퓨니코드로 적은 도메인입니다."
            ),
            Self::OtherEscapes => say!(
                lang,
                "This is another kind of escape, not percent-encoding. Repair can undo it.",
                "퍼센트 인코딩이 아닌 다른 종류의 이스케이프입니다. 깨진 글자 복구에서 풀 수 있습니다."
            ),
        }
    }
}

/// A second sentence with the other reading, if there is one.
fn reads(lang: Lang, reading: Option<&OtherReading>) -> String {
    let Some(OtherReading { charset, text }) = reading else { return String::new() };
    say!(
        lang,
        " In {charset} the value reads “{text}”.",
        " {charset} 문자 집합으로 읽으면 “{text}”입니다.",
        text = excerpt(text.trim())
    )
}
