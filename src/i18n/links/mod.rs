//! The words of the table of links. Its findings are those of one URL.

use crate::domain;
use crate::i18n::domain::excerpt_of_host;
use crate::i18n::{Describe, Lang, number, plural};
use crate::url::{Issue, Wrapper};

phrases! {
    LINKS: "Links", "링크";
    NONE_FOUND: "No link was found.", "링크를 찾지 못했습니다.";
    NONE_MATCH: "No link matches the filter.", "조건에 맞는 링크가 없습니다.";
    FILTER: "Filter", "찾기";
    FILTER_HINT: "A host, a path or a value", "호스트, 경로, 값";
    COPY_DESTINATIONS: "Copy destinations", "목적지 복사";
    COPY_DEFANGED: "Copy defanged", "클릭 방지 형태로 복사";
    REMOVE_TRACKERS: "Remove trackers", "추적 파라미터 빼기";
    KEEP_TRACKERS: "Keep trackers", "추적 파라미터 그대로 두기";

    LANDS_ON: "Lands on", "목적지";
    THROUGH: "Through", "경유";
    PAGE: "Path and parameters", "경로와 파라미터";
    AS_FOUND: "As found", "원래 링크";
    NO_HOST: "(no host)", "(호스트 없음)";
    DETAILS: "Details", "자세히";

    THE_WAY: "The way there", "이동 경로";
    OPEN_THIS: "Open as one link", "이 링크만 분석";
    ADDRESS: "Address", "주소";
    ROLE: "What happens", "하는 일";
    LANDS_HERE: "The reader lands here", "이곳에 도착합니다";
    UNSEEN: "Forwards to a place that cannot be seen", "알 수 없는 곳으로 넘겨줍니다";
    MAY_LEAD_ON: "Named inside: the site may lead on to it", "안에 적힌 주소로, 이어서 이동할 수도 있습니다";
    REJECTED: "A browser rejects it", "브라우저가 열지 못합니다";

    HOSTS: "Hosts", "호스트";
    HOST: "Host", "호스트";
    LINK_COUNT: "Links", "링크 수";
    COMMONEST: "Commonest values", "자주 나온 값";
    EMPTY: "(empty)", "(빈 값)";
    SOME_GUESSED: "some charsets guessed", "일부 문자 집합은 추정";
    IN_ALL: "where all the links land", "모든 링크의 목적지 기준";
    IN_MATCHING: "where the matching links land", "조건에 맞는 링크의 목적지 기준";
}

pub fn tally(lang: Lang, total: usize, different: usize) -> String {
    let all = match lang {
        Lang::En => plural(total, "link"),
        Lang::Ko => format!("{}개", number(total)),
    };
    if total == different {
        return all;
    }
    say!(lang, "{all}, {different} different", "{all}, 중복을 빼면 {different}개", different = number(different))
}

pub fn matching(lang: Lang, count: usize, different: usize) -> String {
    say!(lang, "{count} of {all} shown", "{all}개 중 {count}개 표시", count = number(count), all = number(different))
}

pub fn suspicious(lang: Lang, count: usize) -> String {
    say!(lang, "{count} suspicious", "의심 {count}개", count = number(count))
}

pub fn on_line(lang: Lang, line: u32) -> String {
    say!(lang, "line {line}", "{line}행")
}

pub fn times(lang: Lang, count: usize) -> String {
    say!(lang, "{count} times", "{count}회", count = number(count))
}

pub fn more(lang: Lang, count: usize) -> String {
    say!(lang, "and {count} more", "외 {count}개", count = number(count))
}

pub fn trackers(lang: Lang, count: usize) -> String {
    match lang {
        Lang::En => plural(count, "tracker"),
        Lang::Ko => format!("추적 파라미터 {}개", number(count)),
    }
}

pub fn trackers_removed(lang: Lang, names: &str) -> String {
    say!(lang, "Left out of the destinations: {names}", "목적지에서 뺀 파라미터: {names}")
}

pub fn forwards(lang: Lang, wrapper: Wrapper) -> String {
    say!(lang, "{name} forwards it", "{name}에서 넘겨줍니다", name = wrapper.describe(lang))
}

/// A forwarder's name for a narrow column.
pub fn short_name(lang: Lang, wrapper: Wrapper) -> String {
    match wrapper {
        Wrapper::SafeLinks => "Safe Links".into(),
        Wrapper::Proofpoint => "Proofpoint".into(),
        Wrapper::Cisco => "Cisco".into(),
        _ => wrapper.describe(lang),
    }
}

/// A finding in a few words.
pub fn gist(lang: Lang, issue: &Issue) -> String {
    use domain::Issue::{Imitates, NameAsSubdomain, UserinfoDisguise};
    match issue {
        Issue::Domain(Imitates { original, .. } | NameAsSubdomain { original, .. }) => {
            say!(lang, "Imitates {original}", "{original} 사칭")
        }
        Issue::Domain(UserinfoDisguise { .. }) | Issue::AmbiguousBackslash => {
            say!(lang, "Disguised with @", "@ 기호로 위장")
        }
        Issue::Domain(issue) if issue.is_lookalike() => say!(lang, "Look-alike host", "헷갈리게 만든 호스트"),
        Issue::Domain(_) => say!(lang, "Faulty host", "호스트에 문제 있음"),
        Issue::TextNamesOtherHost { named, .. } => {
            say!(lang, "Its text says {named}", "보이는 주소는 {named}", named = excerpt_of_host(named))
        }
        Issue::OddIpAddress { .. } => say!(lang, "Disguised IP address", "숨긴 IP 주소"),
        Issue::ScriptUrl => say!(lang, "Runs a script", "스크립트 실행"),
        Issue::ShortLink => say!(lang, "Short link: the target cannot be seen", "단축 링크: 목적지를 알 수 없음"),
        Issue::HiddenTarget { wrapper } => say!(
            lang,
            "{name}: the target cannot be seen",
            "{name}: 목적지를 알 수 없음",
            name = short_name(lang, *wrapper)
        ),
        Issue::TooDeeplyNested | Issue::NestedTooLong => say!(lang, "Not followed to its end", "끝까지 풀지 못함"),
        Issue::InvalidUrl { .. } | Issue::EncodedUrl => say!(lang, "Not a URL", "URL이 아님"),
        Issue::PasswordInUrl => say!(lang, "Holds a password", "비밀번호 포함"),
        Issue::Percent(_) | Issue::NestedUnencoded | Issue::HashInValue => {
            say!(lang, "Doubtful encoding", "인코딩 확인 필요")
        }
        Issue::Chars(_) => say!(lang, "Odd characters", "특이한 문자 포함"),
        _ => issue.describe(lang),
    }
}
