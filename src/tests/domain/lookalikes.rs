use crate::domain::{Domain, Issue, known_names};
use crate::tests::support::{codes, run};

use super::{assert_finds, comparing, findings};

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
        ("ᴍicrosoft.com", "microsoft.com", "ᴍ"),
        ("ɴᴇᴛꜰʟɪx.com", "netflix.com", "ɴᴇᴛꜰʟɪ"),
        ("myełherwallet.com", "myetherwallet.com", "ł"),
        ("faœbook.com", "facebook.com", "œ"),
        ("paypai.com", "paypal.com", "i"),
        ("lnstagram-help.net", "instagram.com", "l"),
        ("blnạnce.com", "binance.com", "lnạ"),
        ("gmaıl.com", "gmail.com", "ı"),
        ("appíe.com", "apple.com", "í"),
        ("appIe.com", "apple.com", "I"),
    ] {
        assert_eq!(imitated(&Domain::default(), input).as_deref(), Some(original), "{input}");
        assert_finds(input, "imitates", at);
    }
}

#[test]
fn compares_with_a_name_of_the_users() {
    for compare in ["corn.example", " https://WWW.Corn.example/login ", "me@corn.example"] {
        let tool = comparing(&[compare]);
        assert_eq!(imitated(&tool, "com.example").as_deref(), Some("corn.example"));
        assert_eq!(imitated(&tool, "www.corn.example"), None);
        assert_eq!(imitated(&tool, "paypa1.com").as_deref(), Some("paypal.com"));
    }
    let tool = comparing(&["xn--bcher-kva.example"]);
    assert_eq!(imitated(&tool, "bucher.example").as_deref(), Some("bücher.example"));
    assert_eq!(imitated(&tool, "bücher.example"), None);
    let tool = comparing(&["タワー.jp"]);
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
        "kla.com",
        "ig.com",
        "mall.ru",
        "tmail.com",
        "openal.org",
        "allpay.net",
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
fn a_real_name_in_front_of_another_is_a_lookalike() {
    assert_eq!(findings("https://paypal.com.secure-login.example/x"), [("name-as-subdomain", "paypal.com")]);
    assert_eq!(findings("www.Hometax.go.kr.a.example."), [("name-as-subdomain", "Hometax.go.kr")]);
    let tool = comparing(&["예시.kr"]);
    let found = run(&tool, "예시.kr.evil.example").findings;
    let issue = Issue::NameAsSubdomain { original: "예시.kr".into(), owner: "evil.example".into() };
    assert!(issue.is_lookalike());
    assert_eq!(found.kept()[0].kind, issue);
}

#[test]
fn one_lookalike_is_one_finding() {
    for (input, told, implied) in [
        ("аpple.com", "imitates", "mixed-script"),
        ("xn--80ak6aa92e.com", "imitates", "whole-script-lookalike"),
        ("ᴍicrosoft.com", "imitates", "rare-lookalike"),
        ("bank.comノlogin.exаmple", "punctuation-lookalike", "mixed-script"),
    ] {
        let found = super::run(input).findings;
        assert_eq!(codes(&found.with_implied()), [told, implied], "{input}");
        // The last name misleads in two labels, and so in two ways.
        assert_eq!(found.total(), if told == "imitates" { 1 } else { 2 }, "{input}");
    }
}
