use crate::domain::{Browser, Domain, Issue, Rule, known_names};
use crate::tests::support::run;

use super::{assert_finds, findings};

pub fn imitated(tool: &Domain, input: &str) -> Option<String> {
    run(tool, input).findings.kept().iter().find_map(|finding| match &finding.kind {
        Issue::Imitates { original, .. } => Some(original.clone()),
        _ => None,
    })
}

#[test]
fn names_the_original_and_points_at_the_difference() {
    for (input, original, at) in [
        ("аpple.com", "apple.com", "а"),
        ("https://login.аpple.com./", "apple.com", "а"),
        ("xn--80ak6aa92e.com", "apple.com", "xn--80ak6aa92e"),
        ("googlé.com", "google.com", "é"),
        ("NАVER.com", "naver.com", "А"),
        ("paypa1.com", "paypal.com", "1"),
        ("PAYPA1.COM", "paypal.com", "1"),
        ("paypaI.com", "paypal.com", "I"),
        ("rnicrosoft.com", "microsoft.com", "rn"),
        ("tvvitter.com", "twitter.com", "vv"),
        ("netfl1x.com", "netflix.com", "1"),
        ("g00gle.co.kr", "google.co.kr", "00"),
        ("daum.nеt", "daum.net", "е"),
        ("hometax.g0.kr", "hometax.go.kr", "0"),
        ("secure-paypa1-login.example", "paypal.com", "1"),
        ("paypal.paypa1.com", "paypal.com", "1"),
        ("kаkao.com.example", "kakao.com", "а"),
        ("paypaا.com", "paypal.com", "ا"),
    ] {
        assert_eq!(imitated(&Domain::default(), input).as_deref(), Some(original), "{input}");
        assert_finds(input, "imitates", at);
    }
}

#[test]
fn compares_with_a_name_of_the_users() {
    for compare in ["corn.example", " https://WWW.Corn.example/login ", "me@corn.example"] {
        let tool = Domain { to: None, compare: Some(compare.into()) };
        assert_eq!(imitated(&tool, "com.example").as_deref(), Some("corn.example"));
        assert_eq!(imitated(&tool, "www.corn.example"), None);
        assert_eq!(imitated(&tool, "paypa1.com").as_deref(), Some("paypal.com"));
    }
    let tool = Domain { to: None, compare: Some("xn--bcher-kva.example".into()) };
    assert_eq!(imitated(&tool, "bucher.example").as_deref(), Some("bücher.example"));
    assert_eq!(imitated(&tool, "bücher.example"), None);
    let tool = Domain { to: None, compare: Some("タワー.jp".into()) };
    assert_eq!(imitated(&tool, "夕ワー.jp").as_deref(), Some("タワー.jp"));
}

#[test]
fn finds_lookalikes_of_names_that_it_does_not_know() {
    for (input, code, at) in [
        ("exаmple.com", "mixed-script", "а"),
        ("Ｅxаmple.com", "mixed-script", "а"),
        ("сор-s.com", "mixed-script", "сор"),
        ("приmер.рф", "mixed-script", "m"),
        ("한글カ.kr", "mixed-script", "カ"),
        ("ѕсоре.com", "whole-script-lookalike", "ѕсоре"),
        ("οκτα.org", "whole-script-lookalike", "οκτα"),
        ("क1२.in", "mixed-digits", "२"),
        ("exɑmple.com", "rare-lookalike", "ɑ"),
        ("bank.com∕login.example", "punctuation-lookalike", "∕"),
        ("bank.comノlogin.example", "punctuation-lookalike", "ノ"),
        ("exa\u{200B}mple.com", "invisible-character", "\u{200B}"),
        ("क्\u{200D}ष.in", "invisible-joiner", "\u{200D}"),
    ] {
        assert_finds(input, code, at);
    }
}

#[test]
fn ordinary_names_raise_no_alarm() {
    for input in [
        "한글漢字abc.kr",
        "ひらがなカタカナー漢字abc.jp",
        "ノート一覧.jp",
        "сорос.рф",
        "оса.ru",
        "какао.ru",
        "москва.com",
        "bücher.de",
        "äpple.se",
        "tiếng-việt.vn",
        "google.com.br",
        "www.google.com.au",
        "amazon.com.br",
        "naver.com.",
        "mail.ru.example.com",
        "notpaypal.com.a.example",
        "paypal.com.cdn.paypal.com",
        "amazon.es",
        "mail.google.com",
        "MAIL.RU",
        "LinkedIn.com",
        "ｇｏｏｇｌｅ。com",
        "modern.com",
        "r3---sn-abc.example",
    ] {
        assert_eq!(findings(input), [], "{input}");
    }
}

#[test]
fn no_known_name_is_taken_for_another() {
    assert!(known_names().count() > 300);
    for name in known_names() {
        for input in [name.to_owned(), name.to_uppercase(), format!("www.{name}")] {
            assert_eq!(findings(&input), [], "{input}");
        }
    }
}

#[test]
fn predicts_what_the_address_bar_shows() {
    let both = |rule| (Some(rule), Some(rule));
    for (name, expected) in [
        ("한국어abc.com", (None, None)),
        ("bücher.de", (None, None)),
        ("コーヒー.jp", (None, None)),
        ("аррӏе.ru", (None, None)),
        ("þór.is", (None, None)),
        ("col·legi.cat", (None, None)),
        ("☃.example", both(Rule::RestrictedCharacter)),
        ("аpple.com", both(Rule::MixedScript)),
        ("é한.com", (Some(Rule::MixedScript), None)),
        ("þór.com", both(Rule::WrongTopLevel)),
        ("сосо.com", both(Rule::WholeScript)),
        ("οκτα.org", (Some(Rule::WholeScript), None)),
        ("1з.ru", both(Rule::DigitLookalikes)),
        ("aノb.com", both(Rule::DangerousPattern)),
        ("へリ.jp", both(Rule::DangerousPattern)),
        ("www.googlé.com", (Some(Rule::PopularSite), None)),
    ] {
        assert_eq!((Browser::Chromium.shows_ascii(name), Browser::Firefox.shows_ascii(name)), expected, "{name}");
    }
}

#[test]
fn a_real_name_in_front_of_another_is_a_lookalike() {
    assert_eq!(findings("https://paypal.com.secure-login.example/x"), [("name-as-subdomain", "paypal.com")]);
    assert_eq!(findings("www.Hometax.go.kr.a.example."), [("name-as-subdomain", "Hometax.go.kr")]);
    let tool = Domain { to: None, compare: Some("예시.kr".into()) };
    let found = run(&tool, "예시.kr.evil.example").findings;
    let issue = Issue::NameAsSubdomain { original: "예시.kr".into(), owner: "evil.example".into() };
    assert!(issue.is_lookalike());
    assert_eq!(found.kept()[0].kind, issue);
}
