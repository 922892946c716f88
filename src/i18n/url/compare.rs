//! How two URLs differ, and what else a script is told.

use crate::i18n::{Describe, Lang, excerpt, number};
use crate::url::{Cause, Comparison, Difference, PartKind, Subject, TaskIssue};

phrases! {
    COMPARE_WITH: "Compare with", "비교할 URL";
    COMPARE_HINT: "A second URL, to see why the two differ", "두 번째 URL을 넣으면 어디가 왜 다른지 보여 줍니다";
    COMPARISON: "Comparison", "비교";
    SAME: "the same", "같음";
    EQUIVALENT: "the same once decoded", "디코딩하면 같음";
    DIFFERENT: "different", "다름";
    IDENTICAL: "The two URLs are the same.", "두 URL이 같습니다.";
    EXACT_MATCH: "A server that compares them exactly, as it does a redirect_uri, may still tell them apart.",
        "redirect_uri처럼 글자 그대로 비교하는 서버는 둘을 다른 주소로 볼 수 있습니다.";
    NOT_COMPARABLE: "The URL to compare with is not one that a browser accepts.", "비교할 URL이 브라우저에서 열 수 있는 주소가 아닙니다.";
    DIFFERENCE: "Difference", "차이";
    THIS_URL: "This URL", "입력한 URL";
    THE_OTHER: "The other", "비교할 URL";
}

impl Describe for TaskIssue {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Url(issue) => issue.describe(lang),
            Self::NotComparable => NOT_COMPARABLE.describe(lang),
            Self::UrlsEquivalent(comparison) if comparison.differences.is_empty() => IDENTICAL.describe(lang),
            Self::UrlsEquivalent(comparison) => say!(
                lang,
                "The two URLs are the same once decoded. {list} {caveat}",
                "두 URL은 디코딩하면 같습니다. {list} {caveat}",
                list = sentences(lang, comparison),
                caveat = EXACT_MATCH.of(lang)
            ),
            Self::UrlsDiffer(comparison) => {
                say!(
                    lang,
                    "The two URLs differ. {list}",
                    "두 URL이 다릅니다. {list}",
                    list = sentences(lang, comparison)
                )
            }
            Self::NotEditable => say!(
                lang,
                "This request has no URL that stands in one place, so nothing was changed.",
                "이 요청에는 한곳에 적힌 URL이 없어서 아무것도 바꾸지 않았습니다."
            ),
            Self::TrackersRemoved { names } => say!(
                lang,
                "Trackers were removed: {names}.",
                "추적 파라미터를 지웠습니다: {names}",
                names = super::labels::name_list(names)
            ),
            Self::NoSuchParameter { name } => say!(
                lang,
                "No parameter is called “{name}”, so the result is empty.",
                "이름이 “{name}”인 파라미터가 없어 결과가 비어 있습니다.",
                name = excerpt(name)
            ),
        }
    }
}

/// The first differences, each with its two values.
fn sentences(lang: Lang, comparison: &Comparison) -> String {
    const WORDED: usize = 8;
    let sentence = |difference: &Difference| {
        let values = match (&difference.first, &difference.second, difference.cause) {
            (Some(first), Some(second), Cause::Changed) if difference.subject != Subject::Password => {
                format!(" (“{}”, “{}”)", excerpt(first), excerpt(second))
            }
            _ => String::new(),
        };
        format!("{}: {}{values}.", place(lang, difference), difference.describe(lang))
    };
    let mut sentences: Vec<_> = comparison.differences.iter().take(WORDED).map(sentence).collect();
    if comparison.differences_total > WORDED {
        sentences.push(more(lang, comparison.differences_total - WORDED));
    }
    sentences.join(" ")
}

pub fn more(lang: Lang, count: usize) -> String {
    say!(lang, "And {count} more.", "그 밖에 {count}곳이 더 다릅니다.", count = number(count))
}

/// `Path`, or `redirect_uri › Path` in an inner URL.
pub fn place(lang: Lang, difference: &Difference) -> String {
    let part = match &difference.subject {
        Subject::Scheme => PartKind::Scheme.describe(lang),
        Subject::User => PartKind::User.describe(lang),
        Subject::Password => PartKind::Password.describe(lang),
        Subject::Host => PartKind::Host.describe(lang),
        Subject::Port => PartKind::Port.describe(lang),
        Subject::Path => PartKind::Segment.describe(lang),
        Subject::Query => PartKind::Query.describe(lang),
        Subject::Fragment => PartKind::Fragment.describe(lang),
        Subject::Parameter(name) => say!(lang, "Parameter {name}", "파라미터 {name}", name = excerpt(name)),
        Subject::Url => "URL".into(),
    };
    difference.within.iter().map(|name| excerpt(name) + " › ").chain([part]).collect()
}

impl Describe for Difference {
    fn describe(&self, lang: Lang) -> String {
        let first = self.first.as_deref().unwrap_or_default();
        let second = self.second.as_deref().unwrap_or_default();
        let side = |is_first| {
            if is_first { say!(lang, "this URL", "입력한 URL") } else { say!(lang, "the other", "비교할 URL") }
        };
        let longer = side(first.len() > second.len());
        match self.cause {
            Cause::Changed => say!(lang, "not the same", "서로 다릅니다"),
            Cause::OnlyInFirst | Cause::OnlyInSecond => {
                say!(lang, "only {side} has it", "{side}에만 있습니다", side = side(self.second.is_none()))
            }
            Cause::Www => say!(lang, "{longer} has an extra www. in front", "{longer}에만 앞에 www.이 붙어 있습니다"),
            Cause::TrailingDot => say!(lang, "{longer} ends in a dot", "{longer}에만 끝에 점이 있습니다"),
            Cause::Loopback => say!(lang, "two names for this machine", "같은 컴퓨터를 가리키지만 이름이 다릅니다"),
            Cause::TrailingSlash => {
                say!(
                    lang,
                    "{side} ends in a slash",
                    "{side}에만 끝에 슬래시가 있습니다",
                    side = side(first.ends_with('/'))
                )
            }
            Cause::EscapedSlash => {
                say!(lang, "%2F is data, while / parts the path", "%2F는 데이터이고 / 기호는 경로를 나눕니다")
            }
            Cause::EncodedAgain => {
                say!(lang, "{longer} is encoded once more", "{longer}이 한 번 더 인코딩되어 있습니다")
            }
            Cause::PlusSign => {
                say!(
                    lang,
                    "one has a plus sign where the other has a space",
                    "한쪽은 더하기 기호이고 다른 쪽은 공백입니다"
                )
            }
            Cause::Case => say!(lang, "upper and lower case differ", "대소문자가 다릅니다"),
            Cause::Invisible => {
                say!(lang, "a space or an invisible character differs", "공백이나 보이지 않는 문자가 다릅니다")
            }
            Cause::LookAlike => say!(lang, "different characters that look alike", "모양만 비슷한 다른 문자입니다"),
            Cause::HexCase => say!(lang, "the escapes differ in hex case", "이스케이프의 16진수 대소문자만 다릅니다"),
            Cause::Escaping => {
                say!(lang, "one escapes what the other does not", "같은 문자를 한쪽만 이스케이프했습니다")
            }
            Cause::SpaceSpelling => {
                say!(lang, "a space is + in one and %20 in the other", "공백을 한쪽은 +, 다른 쪽은 %20으로 적었습니다")
            }
            Cause::Normalization => say!(
                lang,
                "the same letters, composed (NFC) and decomposed (NFD)",
                "같은 글자를 한쪽은 합쳐서(NFC), 다른 쪽은 풀어서(NFD) 적었습니다"
            ),
            Cause::Charset => {
                say!(lang, "the same text in two charsets", "같은 글을 서로 다른 문자 집합으로 적었습니다")
            }
            Cause::Order => say!(lang, "the parameters are in another order", "파라미터 순서가 다릅니다"),
            Cause::IgnoredCase => {
                say!(lang, "only the case differs, which a browser ignores", "브라우저가 무시하는 대소문자만 다릅니다")
            }
            Cause::DefaultPort => {
                say!(lang, "{longer} writes out the default port", "{longer}에만 기본 포트가 적혀 있습니다")
            }
            Cause::Notation => say!(lang, "two ways to write the same", "표기만 다릅니다"),
        }
    }
}
