mod compare;
mod nested;
mod opened;
mod paging;
mod params;
mod parts;
mod request;
mod result;

use super::front::{Example, Front, Toolbar, Topic, defaults};
use super::shared::cleaning_label;
use super::{Cards, Outcome, TabTool};
use crate::i18n::url::compare::{COMPARE_HINT, COMPARE_WITH};
use crate::i18n::url::{help, labels};
use crate::i18n::{Lang, Phrase, common};
use crate::run::Missing;
use crate::tool::Fix;
use crate::url::{Analyze, AnalyzeOption, Mend, Verdict};
use crate::web::compose::Composer;
use crate::web::settings::{Setting, Settings, ViewOption};
use crate::web::sheet::Control;

pub const FRONT: Front = Front {
    placeholder: labels::PLACEHOLDER,
    toolbar,
    examples: &[
        Example {
            label: help::CAMPAIGN,
            text: "https://shop.example/기획전/봄?utm_source=newsletter&utm_campaign=봄+세일#쿠폰",
            set: defaults,
        },
        Example {
            label: help::REDIRECT_URI,
            text: "https://auth.example/authorize?client_id=app&redirect_uri=https://app.example/done?tab=1&lang=ko",
            set: defaults,
        },
        Example {
            label: help::MAIL_LINK,
            text: "https://kor01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fnews.example%2Fclick%3Fto%3Dhttps%253A%252F%252Fshop.example%252Fsale&data=05%7C02&reserved=0",
            set: defaults,
        },
        Example {
            label: help::MANY_LINKS,
            text: "1. hxxps://www[.]google[.]com/url?q=https://pаypal.com/signin\n2. [www.naver.com](https://login.evil.example/a)\n3. https://shop.example/search?q=%EC%84%A0%EB%AC%BC&utm_source=mail, bit.ly/3xAmPle",
            set: defaults,
        },
        Example {
            label: help::TOKEN,
            text: "https://app.example/cb#state=eyJuZXh0IjoiL2NhcnQifQ&id_token=eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJ1c2VyLTciLCJleHAiOjE3OTg3NjE2MDB9.eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHg",
            set: defaults,
        },
        Example {
            label: help::CURL,
            text: "curl 'https://api.example/search?page=2' \\\n  -b 'lang=ko; seen_at=1798761600' \\\n  --data-raw 'name=%EA%B9%80&filter=%7B%22age%22%3A3%7D'",
            set: defaults,
        },
        Example {
            label: help::LOG_LINE,
            text: "203.0.113.7 - - [02/Mar/2026:09:15:04 +0900] \"GET /s?q=%B3%AF%BE%BE&prev=%EC%A7%80%EB%8F%84 HTTP/1.1\" 200 512",
            set: defaults,
        },
    ],
    topics: &[
        Topic {
            title: help::SPLIT_FIRST,
            body: help::SPLIT_FIRST_BODY,
            text: "https://example.com/a+b%2Fc?q=a+b%26c",
            set: defaults,
        },
        Topic {
            title: help::REAL_HOST,
            body: help::REAL_HOST_BODY,
            text: "https://bank.example@3405803783/login",
            set: defaults,
        },
        Topic {
            title: help::BROWSER,
            body: help::BROWSER_BODY,
            text: "HTTPS://한국.Example:443/a/../새 글",
            set: defaults,
        },
    ],
};

fn toolbar(lang: Lang, _: &Settings) -> Toolbar {
    let strict = Control::switch(labels::STRICT.of(lang), AnalyzeOption::Strict);
    let base = Control::text(labels::BASE.of(lang), AnalyzeOption::Base, labels::BASE_HINT.of(lang));
    let compare = Control::text(COMPARE_WITH.of(lang), ViewOption::CompareWith, COMPARE_HINT.of(lang));
    Toolbar { controls: vec![compare], more: vec![strict, base], hint: None }
}

impl TabTool for Analyze {
    fn of(settings: &Settings) -> Self {
        settings.url.clone()
    }

    fn setting(option: AnalyzeOption) -> Setting {
        option.into()
    }

    fn compose(composer: &mut Composer, outcome: &Outcome<Self>) -> Result<Cards, Missing> {
        let link = &outcome.details;
        let verdict = Verdict::of(outcome.answer, &outcome.findings);
        let result = result::card(composer, outcome, verdict);
        let mut below = Vec::new();
        if link.href().is_some() {
            below.extend(compare::card(composer, &outcome.tool, link)?);
        }
        below.extend(nested::card(composer, link));
        let is_url = if verdict == Verdict::List { link.href().is_some() } else { verdict != Verdict::NoUrl };
        let has_parts = is_url && !link.text().is_empty();
        if has_parts {
            below.push(params::of_url(composer, link));
        }
        if let Some(request) = &link.request {
            below.extend(request::body(composer, request));
            below.extend(params::of_request(composer, link));
            below.extend(request::headers(composer, request));
        }
        if has_parts {
            below.extend(parts::card(composer, link));
        }
        if verdict != Verdict::List {
            below.extend(result::as_sent(composer, link, &outcome.output));
        }
        Ok(Cards::new(result, below))
    }

    fn option_label(option: &AnalyzeOption, lang: Lang) -> String {
        let label = match option {
            AnalyzeOption::Strict(true) => labels::TAKE_LITERALLY,
            AnalyzeOption::Strict(false) => labels::BE_LENIENT,
            AnalyzeOption::Base(_) => labels::BASE,
            AnalyzeOption::Charset(_) => common::CHARSET,
        };
        label.of(lang).into()
    }

    fn rewrite_label(mend: Mend) -> Phrase {
        match mend {
            Mend::EncodeTheRest => labels::ENCODE_REST,
            Mend::RemoveLayer => labels::REMOVE_LAYER,
            Mend::Escape => labels::ESCAPE_IT,
            Mend::Clean(cleaning) => cleaning_label(cleaning),
            Mend::TakeInner | Mend::TakeLookalikes => labels::ANALYZE_INNER,
        }
    }

    fn is_primary(fix: &Fix<Self>) -> bool {
        matches!(fix, Fix::Mend(mend) if *mend != Mend::TakeInner)
    }
}
