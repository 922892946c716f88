use crate::i18n::{Describe, Lang};
use crate::text::Severity;

use super::{analyze, found, params};

#[test]
fn ordinary_urls_have_none() {
    let urls = [
        "https://example.com/a+b/%ED%95%9C?q=a+b&empty=&bare#top",
        "http://192.0.2.1:8080/",
        "http://[2001:DB8::1]/",
        "https://example.com/login?next=https%3A%2F%2Fexample.com%2F%3Fq%3Da%2520b",
        "https://example.com/?state=a%3Db%2520c&host=xn--3e0b707e",
        "ssh://git@example.com/repo.git",
    ];
    for url in urls {
        assert_eq!(found(url), [], "{url}");
    }
}

#[test]
fn each_points_at_its_part() {
    let cases = [
        ("https://bank.example@example.com/", "userinfo-disguise", "bank.example"),
        ("https://bank%2Eexample:443@example.com/", "userinfo-disguise", "bank%2Eexample:443"),
        ("postgres://app.user:secret@db/x", "password-in-url", "secret"),
        (r"https://example.com\@bank.example/", "ambiguous-backslash", r"\"),
        ("http://3221225985/", "odd-ip-address", "3221225985"),
        ("http://0xC0.0.02.1/", "odd-ip-address", "0xC0.0.02.1"),
        ("https://example.com/?q=%25ED%2595%259C", "encoded-again", "%25ED%2595%259C"),
        ("https://example.com/a%2520b/", "encoded-again", "a%2520b"),
        ("https://example.com/?to=https%253A%252F%252Fa.example", "encoded-again", "https%253A%252F%252Fa.example"),
        ("https://example.com/%E1%84%8C%E1%85%A1.pdf", "decomposed", "%E1%84%8C%E1%85%A1"),
        ("https://example.com/\u{200B}a", "invisible", "\u{200B}"),
        ("https://example.com/?a=1%E2%80%8B", "invisible", "%E2%80%8B"),
        ("https://example.com/?next=/a?b=1&c=2", "nested-unencoded", "/a?b=1"),
        ("https://example.com/?lang=C#&page=2", "hash-in-value", "#"),
        ("https://example.com/?color=#fff", "hash-in-value", "#"),
        ("https%3A%2F%2Fexample.com", "encoded-url", "https%3A%2F%2Fexample.com"),
        ("JavaScript:void(0)", "script-url", "JavaScript"),
        ("https://example.com:65536/", "invalid-url", "65536"),
        ("https://paypa1.com/", "imitates", "1"),
    ];
    for (input, code, part) in cases {
        assert_eq!(found(input), [(code, part)], "{input}");
    }
}

#[test]
fn a_damaged_escape_spoils_only_its_own_part() {
    let report = analyze("https://example.com/?a=%EC%95%88%EB%85&b=50%&c=%EB%85%95");
    assert_eq!(params(&report.details).into_iter().map(|param| param.1).collect::<Vec<_>>(), ["안%EB%85", "50%", "녕"]);
    assert_eq!((report.output().is_some(), report.findings.worst()), (true, Some(Severity::Warning)));
}

#[test]
fn a_host_is_an_error_only_if_a_browser_rejects_it() {
    assert_eq!(analyze(&format!("https://{}.example/", "a".repeat(64))).findings.worst(), Some(Severity::Warning));
    for host in ["a b.example", &"가".repeat(2000)] {
        let report = analyze(&format!("https://{host}/?q=1"));
        assert_eq!((report.output(), report.findings.has_error(), report.details.pairs().count()), (None, true, 1));
    }
}

#[test]
fn findings_name_what_they_are_about() {
    let wrapped = "https://nam02.safelinks.protection.outlook.com/?url=https%3A%2F%2Fwww.google.com%2Furl%3Fq%3Dhttps%253A%252F%252Fxn--pypal-4ve.com%252Flogin&data=05";
    for (url, words) in [
        (wrapped, "Its next stop is www.google.com, which may not be the final destination."),
        (wrapped, "p\u{430}ypal.com (xn--pypal-4ve.com) looks like paypal.com"),
        ("https://naver.com@evil.example/login", "The link goes to evil.example."),
        ("https://paypal.com.secure-login.example/x", "the name belongs to secure-login.example."),
        ("https://example.com/?q=%B3%AF%BE%BE%26%23128512%3B", "EUC-KR lacks “😀”"),
        ("https://example.com/?q=%26%23128512%3B", "&#128512; stands for “😀”"),
    ] {
        let said: Vec<_> = analyze(url).findings.kept().iter().map(|finding| finding.kind.describe(Lang::En)).collect();
        assert!(said.iter().any(|said| said.contains(words)), "{said:?}");
    }
    assert_eq!(found("https://example.com/?q=it%26%2339%3Bs"), []);
}
