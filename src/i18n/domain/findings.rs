use super::{character, excerpt_of_host};
use crate::domain::{BidiFault, HostNameFault, Issue, Likeness, MAX_LABEL, MAX_NAME, MAX_TYPED, PunycodeFault};
use crate::i18n::{Describe, Lang, excerpt, number};
use crate::text::ScriptName;

impl Describe for Issue {
    fn describe(&self, lang: Lang) -> String {
        let named = |c: &char| character(lang, *c);
        match self {
            Self::Input(issue) => issue.describe(lang),
            Self::NoHost => say!(lang, "There is no domain name here.", "도메인 이름을 찾지 못했습니다."),
            Self::NameTooLarge => say!(
                lang,
                "The name is longer than the limit of {limit} bytes, so it is not converted.",
                "이름이 한도인 {limit}바이트를 넘어 변환하지 않았습니다.",
                limit = number(MAX_TYPED)
            ),
            Self::DisallowedCharacter { label, character } => say!(
                lang,
                "The label “{label}” contains {c}, which is not allowed in a domain name.",
                "“{label}” 레이블에 도메인 이름에는 쓸 수 없는 {c} 문자가 있습니다.",
                label = excerpt(label),
                c = named(character)
            ),
            Self::BidiRule { label, character, fault } => say!(
                lang,
                "The label “{label}” breaks the rule on writing direction at {c}: {rule}",
                "“{label}” 레이블의 {c} 문자가 쓰기 방향 규칙에 어긋납니다. {rule}",
                label = excerpt(label),
                c = named(character),
                rule = fault.describe(lang)
            ),
            Self::MisplacedJoiner { label, character } => say!(
                lang,
                "The label “{label}” contains the invisible joiner {c}, which is allowed only where it changes the shape of letters, as in Persian or Indic scripts.",
                "“{label}” 레이블에 보이지 않는 {c} 문자가 있습니다. 이 문자는 페르시아어나 인도계 문자처럼 글자 모양이 달라지는 자리에만 쓸 수 있습니다.",
                label = excerpt(label),
                c = named(character)
            ),
            Self::LeadingMark { label, character } => say!(
                lang,
                "The label “{label}” starts with the combining mark {c}, which needs a letter before it.",
                "“{label}” 레이블이 {c} 문자로 시작합니다. 결합 부호이므로 앞에 글자가 있어야 합니다.",
                label = excerpt(label),
                c = named(character)
            ),
            Self::BadPunycode { label, fault } => say!(
                lang,
                "“{label}” is not a valid xn-- label: {why}",
                "“{label}” 레이블은 올바른 xn-- 레이블이 아닙니다. {why}",
                label = excerpt(label),
                why = fault.describe(lang)
            ),
            Self::EmptyLabel => say!(
                lang,
                "A label is empty. A name cannot start with a dot or have two dots in a row.",
                "빈 레이블이 있습니다. 이름은 점으로 시작하거나 점을 연달아 쓸 수 없습니다."
            ),
            Self::LabelTooLong { label, length } => say!(
                lang,
                "The label “{label}” takes {length} bytes in its ASCII form; DNS allows {MAX_LABEL}.",
                "“{label}” 레이블은 ASCII 형식으로 {length}바이트입니다. DNS는 {MAX_LABEL}바이트까지만 허용합니다.",
                label = excerpt(label),
                length = number(*length)
            ),
            Self::NameTooLong { length } => say!(
                lang,
                "The name takes {length} bytes in its ASCII form; DNS allows {MAX_NAME}.",
                "이름 전체가 ASCII 형식으로 {length}바이트입니다. DNS는 {MAX_NAME}바이트까지만 허용합니다.",
                length = number(*length)
            ),
            Self::DashInPrefix { label, dash } => say!(
                lang,
                "“{label}” has the dash {dash} where xn-- has two hyphens, probably from a word processor. Converting it as it is would give another name.",
                "“{label}” 레이블에는 xn--의 하이픈 두 개 대신 {dash} 문자가 있습니다. 워드 프로세서가 바꾼 것으로 보이며, 그대로 변환하면 다른 이름이 됩니다.",
                label = excerpt(label),
                dash = named(dash)
            ),
            Self::BadIpAddress => say!(
                lang,
                "Browsers read a host that ends in a number or stands in brackets as an IP address, and this is not a valid one.",
                "브라우저는 숫자로 끝나거나 대괄호로 묶인 호스트를 IP 주소로 읽는데, 올바른 IP 주소가 아닙니다."
            ),
            Self::Imitates { name, original, written, expected } => say!(
                lang,
                "{name} looks like {original}, but is not: it has {written} in place of “{expected}”.",
                "{name} 도메인은 {original}처럼 보이지만 다른 이름입니다. “{expected}” 자리에 {written} 문자가 있습니다.",
                name = host_name(name),
                original = original,
                expected = expected,
                written = spelled(lang, written)
            ),
            Self::Resembles { name, original, how, written } => say!(
                lang,
                "{name} resembles your {original}, but is another name: {how}",
                "{name} 도메인은 내 도메인({original})과 비슷하지만 다른 이름입니다. {how}",
                name = host_name(name),
                original = excerpt_of_host(original),
                how = difference(lang, *how, &excerpt(written))
            ),
            Self::NameAsSubdomain { original, owner } => say!(
                lang,
                "“{original}” is only a subdomain here: the name belongs to {owner}.",
                "여기서 “{original}” 부분은 하위 도메인일 뿐입니다. 이 이름은 {owner}에 속합니다.",
                owner = host_name(owner)
            ),
            Self::MixedScript { label, script, foreign } => say!(
                lang,
                "The label “{label}” mixes scripts: among {script} letters it has {foreign}.",
                "“{label}” 레이블에 여러 문자 체계가 섞여 있습니다. {script} 사이에 {foreign} 문자가 있습니다.",
                label = excerpt(label),
                script = script.describe(lang),
                foreign = impostors(lang, foreign)
            ),
            Self::WholeScriptLookalike { label, script, passes_for } => say!(
                lang,
                "The label “{label}” is all {script}, but can pass for the Latin “{latin}”.",
                "“{label}” 레이블은 모두 {script}이지만 로마자 “{latin}”처럼 보일 수 있습니다.",
                label = excerpt(label),
                script = script.describe(lang),
                latin = excerpt(passes_for)
            ),
            Self::MixedDigits { label, first, second } => say!(
                lang,
                "The label “{label}” mixes the digits of two systems: {first} and {second}.",
                "“{label}” 레이블에 서로 다른 체계의 숫자가 섞여 있습니다: {first}, {second}.",
                label = excerpt(label),
                first = named(first),
                second = named(second)
            ),
            Self::RareLookalike { character, passes_for } => say!(
                lang,
                "{c} is not used in ordinary writing, and can pass for “{passes_for}”.",
                "{c} 문자는 일상적인 글에 쓰이지 않으며 “{passes_for}”처럼 보일 수 있습니다.",
                c = named(character)
            ),
            Self::PunctuationLookalike { character, passes_for } => say!(
                lang,
                "{c} can pass for “{passes_for}”, but is another character. The name is not the one that it seems to be.",
                "{c} 문자는 “{passes_for}”처럼 보이지만 다른 문자입니다. 실제 이름은 눈에 보이는 것과 다릅니다.",
                c = named(character)
            ),
            Self::InvisibleCharacter { character } => say!(
                lang,
                "The invisible character {c} is hidden here. Browsers drop it, and so does the result, but a filter or a text comparison may not.",
                "보이지 않는 {c} 문자가 숨어 있습니다. 브라우저와 이 결과에서는 빠지지만, 필터나 문자열 비교에서는 다른 이름으로 취급될 수 있습니다.",
                c = named(character)
            ),
            Self::InvisibleJoiner { character } => say!(
                lang,
                "The invisible joiner {c} is part of this name. Without it, the name may look the same but is a different one.",
                "보이지 않는 {c} 문자가 이름의 일부입니다. 이 문자가 없는 이름은 똑같아 보여도 다른 이름입니다.",
                c = named(character)
            ),
            Self::Idna2008Invalid { label, character } => say!(
                lang,
                "Browsers accept the label “{label}”, but IDNA2008 does not allow {c} there, so most registries and certificate authorities refuse it.",
                "“{label}” 레이블은 브라우저에서는 쓸 수 있지만 IDNA2008은 이 자리의 {c} 문자를 허용하지 않습니다. 등록 기관과 인증 기관은 대부분 거부합니다.",
                label = excerpt(label),
                c = named(character)
            ),
            Self::NotHostName { label, fault } => say!(
                lang,
                "Browsers accept the label “{label}”, but the DNS rules for host names do not: {why}",
                "“{label}” 레이블은 브라우저에서는 쓸 수 있지만 DNS 호스트 이름 규칙에 어긋납니다. {why}",
                label = excerpt(label),
                why = fault.describe(lang)
            ),
            Self::UserinfoDisguise { user, host } if host.is_empty() => say!(
                lang,
                "“{user}” before the @ is a user name, not the host.",
                "@ 앞의 “{user}” 부분은 호스트가 아니라 사용자 이름입니다.",
                user = excerpt(user)
            ),
            Self::UserinfoDisguise { user, host } => say!(
                lang,
                "“{user}” before the @ is a user name, not the host. The link goes to {host}.",
                "@ 앞의 “{user}” 부분은 호스트가 아니라 사용자 이름입니다. 링크는 {host}에 연결됩니다.",
                host = host_name(host),
                user = excerpt(user)
            ),
            Self::OddMailbox => say!(
                lang,
                "The part before the last @ is not a single mailbox, so it was left as it is. Put each address on its own line.",
                "마지막 @ 앞부분이 메일 계정 하나로 보이지 않아 그대로 두었습니다. 주소는 한 줄에 하나씩 입력하세요."
            ),
            Self::WrappedLink => say!(
                lang,
                "This link holds another link, and may lead there. Only the outer host was checked.",
                "이 링크 안에 다른 링크가 들어 있어 그곳으로 이동할 수 있습니다. 여기서는 바깥쪽 호스트만 검사했습니다."
            ),
            Self::Idna2003Differs { character, name } => say!(
                lang,
                "Software that still follows IDNA2003 does not keep {c}, and goes to another name: {name}.",
                "아직 IDNA2003을 따르는 소프트웨어는 {c} 문자를 그대로 두지 않아 다른 이름으로 연결됩니다: {name}",
                c = named(character)
            ),
            Self::AcceptedInUrls => say!(
                lang,
                "A browser may still open this name, because the URL Standard does not check names that are all ASCII.",
                "URL 표준은 ASCII로만 된 이름을 검사하지 않으므로 브라우저에서는 열릴 수도 있습니다."
            ),
            Self::WildcardLabel => say!(
                lang,
                "“*” is a wildcard. It works in DNS records and certificates, but is not a host name.",
                "“*” 레이블은 와일드카드입니다. DNS 레코드와 인증서에는 쓸 수 있지만 호스트 이름은 아닙니다."
            ),
            Self::ServiceLabel { label } => say!(
                lang,
                "“{label}” is a service label. It works in DNS records, but a host name cannot have an underscore.",
                "“{label}” 레이블은 서비스용입니다. DNS 레코드에는 쓸 수 있지만 호스트 이름에는 밑줄을 쓸 수 없습니다."
            ),
            Self::IpAddress { address } => say!(
                lang,
                "This is the IP address {address}, not a domain name.",
                "도메인 이름이 아니라 IP 주소({address})입니다."
            ),
            Self::Defanged => say!(
                lang,
                "The address was defanged, which keeps people from opening it by accident. It was restored before converting.",
                "실수로 열리지 않게 바꿔 쓴(defang) 주소입니다. 원래 형태로 되돌려 읽었습니다."
            ),
            Self::EscapedHost => say!(
                lang,
                "The host is percent-encoded. It is decoded first, as browsers do.",
                "호스트가 퍼센트 인코딩되어 있어 브라우저처럼 먼저 디코딩했습니다."
            ),
            Self::Smtputf8Needed => say!(
                lang,
                "The mailbox before the @ has no ASCII form and stays as it is. Every mail server on the way must support SMTPUTF8.",
                "@ 앞의 메일 계정은 ASCII 형식이 없어 그대로 둡니다. 메일이 거치는 모든 서버가 SMTPUTF8을 지원해야 합니다."
            ),
        }
    }
}

fn difference(lang: Lang, how: Likeness, written: &str) -> String {
    match how {
        Likeness::Ending => say!(lang, "it has another ending.", "끝부분이 다릅니다."),
        Likeness::Spelling => say!(lang, "it is spelt “{written}”.", "“{written}” 부분의 철자가 다릅니다."),
        Likeness::AddedWord => {
            say!(lang, "it has something added to “{written}”.", "“{written}”에 다른 말이 붙어 있습니다.")
        }
        Likeness::Subdomain => say!(
            lang,
            "“{written}” is only in a subdomain of another site.",
            "“{written}” 부분은 다른 사이트의 하위 도메인일 뿐입니다."
        ),
    }
}

/// A name with its `xn--` form, if it has one, since by its looks it may be another.
fn host_name(name: &str) -> String {
    match Some(name).filter(|name| !name.is_ascii()).and_then(|name| url::Host::parse(name).ok()) {
        Some(ascii) => format!("{} ({})", excerpt_of_host(name), excerpt_of_host(&ascii.to_string())),
        None => excerpt_of_host(name),
    }
}

/// A short text with what it takes to tell it from its look-alike.
fn spelled(lang: Lang, text: &str) -> String {
    let mut characters = text.chars();
    let script = text.chars().filter(|c| !c.is_ascii()).find_map(ScriptName::of);
    match (characters.next(), characters.next(), script) {
        (Some('1'), None, _) => say!(lang, "the digit “1”", "“1”(숫자)"),
        (Some('0'), None, _) => say!(lang, "the digit “0”", "“0”(숫자)"),
        (Some('I'), None, _) => say!(lang, "a capital “i”", "“I”(대문자 i)"),
        (Some('l'), None, _) => say!(lang, "a small “L”", "“l”(소문자 L)"),
        (Some(only), None, _) => character(lang, only),
        (.., Some(script)) => say!(
            lang,
            "“{text}” ({script})",
            "“{text}”({script})",
            text = excerpt(text),
            script = script.describe(lang)
        ),
        _ => format!("“{}”", excerpt(text)),
    }
}

/// The first few characters, each with what it passes for.
fn impostors(lang: Lang, characters: &str) -> String {
    let impostor = |c| match crate::domain::passes_for(c) {
        Some(twin) => say!(lang, "{c}, which passes for “{twin}”", "“{twin}”처럼 보이는 {c}", c = character(lang, c)),
        None => character(lang, c),
    };
    let more = characters.chars().nth(3).map(|_| "…".to_owned());
    characters.chars().take(3).map(impostor).chain(more).collect::<Vec<_>>().join(if lang == Lang::En {
        "; "
    } else {
        ", "
    })
}

impl Describe for BidiFault {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Start => say!(
                lang,
                "in a name with right-to-left text, every label must start with a letter.",
                "오른쪽에서 왼쪽으로 쓰는 글자가 든 이름은 모든 레이블이 글자로 시작해야 합니다."
            ),
            Self::End => say!(
                lang,
                "in a name with right-to-left text, every label must end with a letter or a digit.",
                "오른쪽에서 왼쪽으로 쓰는 글자가 든 이름은 모든 레이블이 글자나 숫자로 끝나야 합니다."
            ),
            Self::Direction => say!(
                lang,
                "a label cannot mix left-to-right and right-to-left text.",
                "쓰는 방향이 서로 다른 글자를 한 레이블에 섞을 수 없습니다."
            ),
            Self::Digits => say!(
                lang,
                "a right-to-left label cannot mix European and Arabic-Indic digits.",
                "오른쪽에서 왼쪽으로 쓰는 레이블에는 유럽식 숫자와 아랍·인도 숫자를 섞을 수 없습니다."
            ),
        }
    }
}

impl Describe for PunycodeFault {
    fn describe(&self, lang: Lang) -> String {
        match *self {
            Self::NotAscii(c) => say!(
                lang,
                "it contains {c}, but Punycode can only contain ASCII.",
                "퓨니코드는 ASCII로만 이루어지는데 {c} 문자가 들어 있습니다.",
                c = character(lang, c)
            ),
            Self::Undecodable => say!(
                lang,
                "its Punycode cannot be decoded. It may be cut short or mistyped.",
                "퓨니코드를 디코딩할 수 없습니다. 중간에 잘렸거나 잘못 입력된 것으로 보입니다."
            ),
            Self::NothingEncoded => {
                say!(lang, "it encodes no character outside ASCII.", "디코딩해도 ASCII가 아닌 문자가 나오지 않습니다.")
            }
            Self::PrefixAgain => say!(
                lang,
                "it decodes to a text that starts with xn-- again.",
                "디코딩한 결과가 다시 xn--로 시작합니다."
            ),
            Self::NotMapped(c) => say!(
                lang,
                "it decodes to a text with {c}, which UTS #46 would have changed or refused before encoding.",
                "디코딩하면 {c} 문자가 나오는데, UTS #46에 따르면 인코딩 전에 바뀌거나 거부되었어야 합니다.",
                c = character(lang, c)
            ),
        }
    }
}

impl Describe for HostNameFault {
    fn describe(&self, lang: Lang) -> String {
        match *self {
            Self::Character(c) => say!(
                lang,
                "it contains “{c}”, but only letters, digits and hyphens are allowed.",
                "영문자, 숫자, 하이픈만 쓸 수 있는데 “{c}” 문자가 있습니다."
            ),
            Self::HyphenAtEdge => say!(
                lang,
                "a label cannot start or end with a hyphen.",
                "레이블은 하이픈으로 시작하거나 끝날 수 없습니다."
            ),
        }
    }
}
