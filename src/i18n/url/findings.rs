use crate::i18n::domain::excerpt_of_host;
use crate::i18n::{Describe, Lang, excerpt};
use crate::tool::MAX_DEPTH;
use crate::url::{Issue, MAX_NESTED_BYTES, Rejection, Wrapper};

impl Describe for Issue {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Domain(issue) => issue.describe(lang),
            Self::Percent(issue) => issue.describe(lang),
            Self::Chars(issue) => issue.describe(lang),
            Self::Input(issue) => issue.describe(lang),
            Self::InvalidUrl { cause } => cause.describe(lang),
            Self::EncodedUrl => say!(
                lang,
                "The whole URL is percent-encoded, as it would be inside a parameter. A browser cannot open it until it is decoded.",
                "URL 전체가 파라미터 값처럼 퍼센트 인코딩되어 있습니다. 디코딩해야 브라우저에서 열 수 있습니다."
            ),
            Self::HashInValue => say!(
                lang,
                "This # seems part of a value, but it starts the fragment: nothing after it reaches the server. In a value it is written %23.",
                "이 # 기호는 값의 일부로 보이지만 프래그먼트의 시작으로 해석되어, 그 뒤는 서버에 전달되지 않습니다. 값에 넣으려면 %23으로 적어야 합니다."
            ),
            Self::NestedUnencoded => say!(
                lang,
                "This URL inside the URL is not encoded, so it ends at the first & or #. Whatever follows belongs to the outer URL.",
                "URL 안의 URL이 인코딩되어 있지 않아 첫 번째 &나 #에서 끊깁니다. 그 뒤의 내용은 바깥 URL의 일부가 됩니다."
            ),
            Self::OddIpAddress { address } => say!(
                lang,
                "This host is the IP address {address} in an unusual notation, a common way to hide where a link goes.",
                "이 호스트는 IP 주소({address})를 흔치 않은 표기로 적은 것입니다. 링크의 목적지를 숨길 때 자주 쓰는 수법입니다."
            ),
            Self::AmbiguousBackslash => say!(
                lang,
                "A browser ends the host at this backslash, but many libraries take the name after the @ for the host. A check made by one does not hold for the other.",
                "브라우저는 이 역슬래시에서 호스트가 끝난다고 보지만, 많은 라이브러리는 @ 뒤의 이름을 호스트로 읽습니다. 검사한 곳과 실제로 연결되는 곳이 다를 수 있습니다."
            ),
            Self::ScriptUrl => say!(
                lang,
                "This link does not open a page: it runs a script in the page that it is clicked on.",
                "페이지를 여는 링크가 아니라, 클릭한 페이지에서 스크립트를 실행하는 링크입니다."
            ),
            Self::ResultUncertain => say!(
                lang,
                "This file path has a drive letter in its middle, which the parser used here is known to resolve wrongly at times. A browser's result may differ.",
                "파일 경로 중간에 드라이브 문자가 있습니다. 여기서 쓰는 파서가 이런 경로를 잘못 처리할 때가 있어 브라우저의 결과와 다를 수 있습니다."
            ),
            Self::TooDeeplyNested => say!(
                lang,
                "URLs are nested more than {MAX_DEPTH} deep here. The rest were not opened, so the last one shown is not the end.",
                "URL이 한도인 {MAX_DEPTH}겹보다 깊게 들어 있습니다. 나머지는 열지 않았으므로 마지막에 표시된 주소가 끝이 아닙니다."
            ),
            Self::NestedTooLong => say!(
                lang,
                "The URL inside is longer than the limit of {limit} KiB, so it was neither opened nor checked.",
                "안에 든 URL이 한도인 {limit} KiB보다 길어서 열지도 검사하지도 않았습니다.",
                limit = MAX_NESTED_BYTES >> 10
            ),
            Self::TextNamesOtherHost { named, host } => say!(
                lang,
                "The link's text says {named}, but the link goes to {host}.",
                "화면에 보이는 주소({named})와 실제로 연결되는 곳({host})이 다릅니다.",
                named = excerpt_of_host(named),
                host = excerpt_of_host(host)
            ),
            Self::ShortLink => say!(
                lang,
                "This is a short link. Only its service knows where it leads, and nothing is fetched here.",
                "단축 링크입니다. 어디로 연결되는지는 그 서비스만 알며, 여기서는 접속해 보지 않습니다."
            ),
            Self::HiddenTarget { wrapper } => say!(
                lang,
                "{wrapper} forwards this link, but its target cannot be read from it, and nothing is fetched here.",
                "{wrapper}에서 다른 곳으로 넘겨주는 링크이지만, 링크만으로는 목적지를 알 수 없습니다. 여기서는 접속해 보지 않습니다.",
                wrapper = wrapper.describe(lang)
            ),
            Self::MoreLinks => say!(
                lang,
                "Another link follows, and only the first is read. “urlens links” lists them all.",
                "뒤에 링크가 더 있지만 첫 번째 것만 읽었습니다. 모두 보려면 “urlens links”를 쓰세요."
            ),
            Self::AttachmentNotRead { name } => say!(
                lang,
                "The attachment “{name}” is not text, so any links in it are not listed.",
                "첨부 파일({name})은 텍스트가 아니어서 그 안의 링크는 찾지 않았습니다.",
                name = excerpt(name)
            ),
            Self::WrappedLink { wrapper, host } if !wrapper.is_mail_filter() => say!(
                lang,
                "This link passes through {wrapper}. Its next stop is {host}, which may not be the final destination.",
                "{wrapper}에서 다른 곳으로 넘겨주는 링크입니다. 바로 다음에 {host}에 연결되지만, 그곳이 최종 목적지가 아닐 수 있습니다.",
                wrapper = wrapper.describe(lang),
                host = excerpt_of_host(host)
            ),
            Self::WrappedLink { wrapper, host } => say!(
                lang,
                "A mail filter ({wrapper}) wrapped this link. Its next stop is {host}, which may not be the final destination.",
                "메일 보안 서비스({wrapper})가 감싼 링크입니다. 바로 다음에 {host}에 연결되지만, 그곳이 최종 목적지가 아닐 수 있습니다.",
                wrapper = wrapper.describe(lang),
                host = excerpt_of_host(host)
            ),
            Self::CharacterReference { character, charset: Some(charset) } => say!(
                lang,
                "{charset} lacks “{character}”, so it is written as &#{value};, which is how browsers send it.",
                "{charset}에는 “{character}” 문자가 없어 &#{value}; 형태로 적혀 있습니다. 브라우저도 이렇게 보냅니다.",
                charset = charset.name(),
                value = u32::from(*character)
            ),
            Self::CharacterReference { character, charset: None } => say!(
                lang,
                "&#{value}; stands for “{character}”. Browsers send a character so when the page's charset lacks it.",
                "&#{value}; 표기는 “{character}” 문자를 뜻합니다. 페이지의 문자 집합에 없는 문자는 브라우저가 이렇게 보냅니다.",
                value = u32::from(*character)
            ),
            Self::PasswordInUrl => say!(
                lang,
                "The URL holds a password, which anyone who sees the link or a log of it can read.",
                "URL에 비밀번호가 들어 있습니다. 링크나 로그를 보는 사람은 누구나 읽을 수 있습니다."
            ),
            Self::SchemeAssumed { scheme } => say!(
                lang,
                "There is no scheme, so {scheme}:// is assumed.",
                "스킴이 없어 {scheme}:// 주소로 가정했습니다."
            ),
            Self::PartialUrl => say!(
                lang,
                "There is no host, so this is read as a path or query on its own. A base URL would make it whole.",
                "호스트가 없어 경로나 쿼리만 있는 것으로 읽었습니다. 기준 URL을 지정하면 전체 주소를 만들 수 있습니다."
            ),
            Self::FromLogLine => say!(
                lang,
                "The input is read as an HTTP request or a line of an access log, and its target as the URL.",
                "입력을 HTTP 요청이나 접근 로그로 보고, 요청한 주소만 읽었습니다."
            ),
            Self::TextAround => say!(
                lang,
                "The quotes, brackets or words around the URL are left out.",
                "URL 앞뒤의 따옴표, 괄호, 다른 글은 빼고 읽었습니다."
            ),
            Self::LogEscaped => say!(
                lang,
                "The server logged raw bytes as \\xHH. They are read as %HH.",
                "서버가 로그에 \\xHH 형태로 적은 바이트를 %HH 이스케이프로 읽었습니다."
            ),
            Self::HtmlEscaped => say!(
                lang,
                "The URL seems copied from HTML source, so &amp; is read as &. Pasted into a browser as it is, it would give parameters named amp;….",
                "HTML 소스에서 복사한 주소로 보여 &amp; 표기를 & 기호로 읽었습니다. 그대로 브라우저에 붙여 넣으면 파라미터 이름 앞에 amp;가 붙습니다."
            ),
            Self::JsonEscaped => say!(
                lang,
                "The URL seems copied from JSON, so \\/ is read as / and \\u0026 as &.",
                "JSON에서 복사한 주소로 보여 \\/ 표기는 / 기호로, \\u0026 표기는 & 기호로 읽었습니다."
            ),
            Self::LinesJoined => say!(
                lang,
                "Line breaks and tabs inside a URL are dropped, as browsers do.",
                "URL 안의 줄바꿈과 탭은 브라우저와 마찬가지로 빼고 읽었습니다."
            ),
            Self::SeveralUrls => say!(
                lang,
                "The input is read as a list, a URL a line. All are converted and checked; only the first is taken apart. Repeated notes are shown once.",
                "한 줄에 URL이 하나씩 있는 목록으로 읽었습니다. 변환과 검사는 모두 하고, 구성 요소는 첫 번째 것만 보여 줍니다. 같은 안내는 한 번만 표시합니다."
            ),
        }
    }
}

impl Describe for Rejection {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::NoScheme => say!(
                lang,
                "This is not a URL: it has no scheme such as https://, and there is no base URL to resolve it against.",
                "URL이 아닙니다. https:// 같은 스킴이 없고 기준 URL도 지정하지 않았습니다."
            ),
            Self::EmptyHost => say!(lang, "The URL has no host.", "URL에 호스트가 없습니다."),
            Self::Host => say!(
                lang,
                "The host is neither a valid name nor a valid IP address, so a browser rejects the URL.",
                "호스트가 올바른 이름도 IP 주소도 아니어서 브라우저가 이 URL을 거부합니다."
            ),
            Self::Port => say!(
                lang,
                "The port must be a number from 0 to 65535. If this is part of a password, escape the /, ? or # after it.",
                "포트는 0부터 65535까지의 숫자여야 합니다. 비밀번호의 일부라면 뒤에 있는 /, ?, # 기호를 인코딩해야 합니다."
            ),
            Self::OpaqueBase => say!(
                lang,
                "The base URL has no path that a relative URL could be resolved against.",
                "기준 URL에 경로가 없어 상대 주소를 해석할 수 없습니다."
            ),
            Self::Base => say!(
                lang,
                "The base URL is not a valid absolute URL, such as https://example.com/.",
                "기준 URL이 올바르지 않습니다. https://example.com/ 같은 전체 주소여야 합니다."
            ),
        }
    }
}

impl Describe for Wrapper {
    fn describe(&self, lang: Lang) -> String {
        let name = match self {
            Self::SafeLinks => "Microsoft Safe Links",
            Self::Proofpoint => "Proofpoint URL Defense",
            Self::Barracuda => "Barracuda",
            Self::Cisco => "Cisco Secure Email",
            Self::Sophos => "Sophos",
            Self::TrendMicro => "Trend Micro",
            Self::Mimecast => "Mimecast",
            Self::Google => "Google",
            Self::GoogleAmp => "Google AMP",
            Self::GoogleTranslate => return say!(lang, "Google Translate", "Google 번역"),
            Self::Bing => "Bing",
            Self::Yahoo => "Yahoo",
            Self::Duckduckgo => "DuckDuckGo",
            Self::Youtube => "YouTube",
            Self::Facebook => "Facebook",
            Self::Instagram => "Instagram",
            Self::Linkedin => "LinkedIn",
            Self::Naver => return say!(lang, "Naver", "네이버"),
            Self::Kakao => return say!(lang, "KakaoTalk", "카카오톡"),
            Self::AmazonSes => "Amazon SES",
            Self::Postmark => "Postmark",
            Self::Sendgrid => "SendGrid",
            Self::Mailchimp => "Mailchimp",
            Self::Shortener => return say!(lang, "A link shortener", "링크 단축 서비스"),
        };
        name.into()
    }
}
