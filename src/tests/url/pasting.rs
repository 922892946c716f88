use crate::url::{Analyze, Change, PartKind};

use super::{analyze, params};
use crate::tests::support::{codes, run};

#[test]
fn takes_what_people_paste_and_says_what_it_assumed() {
    let url = "https://example.com/a?b=1&c=2";
    let log =
        r#"203.0.113.9 - - [02/Jan/2026:10:00:00 +0900] "GET //s?q=1 HTTP/1.1" 200 5 "https://r.example/" "curl""#;
    let cases: &[(&str, &str, &[&str])] = &[
        ("  https://example.com/a?b=1&c=2\r\n", url, &[]),
        ("example.com/a?b=1&c=2", url, &["scheme-assumed"]),
        ("//example.com/a?b=1&c=2", url, &["scheme-assumed"]),
        ("example.com:8443", "https://example.com:8443/", &["scheme-assumed"]),
        ("localhost:3000/x", "http://localhost:3000/x", &["scheme-assumed"]),
        ("api:8080", "http://api:8080/", &["scheme-assumed"]),
        (r"GET /\xED\x95\x9C HTTP/1.1", "/%ED%95%9C", &["from-log-line", "log-escaped"]),
        ("see hxxps[://]example[.]com/a?b=1&c=2 now", url, &["text-around", "defanged"]),
        ("[::1]", "http://[::1]/", &["scheme-assumed"]),
        ("/검색?q=a b", "/%EA%B2%80%EC%83%89?q=a%20b", &["partial-url"]),
        ("a=1.5&b=https://x.example/", "?a=1.5&b=https://x.example/", &["partial-url"]),
        ("list.do?page=2", "/list.do?page=2", &["partial-url"]),
        (log, "//s?q=1", &["from-log-line"]),
        (r#"fe80::1 - - [x] "GET /a HTTP/1.1" 200"#, "/a", &["from-log-line"]),
        ("POST https://example.com/a?b=1&c=2 HTTP/2", url, &["from-log-line"]),
        ("hxxps[://]example[.]com/a?b=1&c=2", url, &["defanged"]),
        ("https://example.com/a?b=1&amp;c=2", url, &["html-escaped"]),
        (r#""https:\/\/example.com\/a?b=1\u0026c=2","#, url, &["text-around", "json-escaped"]),
        ("<https://example.com/a?b=1&c=2>.", url, &["text-around"]),
        (r#"<a href="https://example.com/a?b=1&amp;c=2">x</a>"#, url, &["text-around", "html-escaped"]),
        ("[https://bank.example](https://example.com/A_(b))", "https://example.com/A_(b)", &["text-around"]),
        ("wget -q 'https://example.com/a?b=1&c=2' | jq", url, &["text-around"]),
        ("Location: https://example.com/a?b=1&c=2", url, &["text-around"]),
        ("자세한 내용은 https://example.com/a?b=1&c=2 참고", url, &["text-around"]),
        ("2027-01-04,https://example.com/a?b=1&c=2,phish", url, &["text-around"]),
        ("level=info url=https://example.com/a?b=1&c=2 status=200", url, &["text-around"]),
        ("https://example.com입니다", "https://example.com/", &["text-around"]),
        ("https://example.com/a?b=1&c=2 https://example.org/", url, &["text-around", "more-links"]),
        ("https://example.com/a?b=1&c=2,https://example.org/", url, &["text-around", "more-links"]),
        ("wget 'https://example.com/a b'", "https://example.com/a%20b", &["text-around"]),
        ("https://example.com/a?b=\r\n1&c=2", url, &["lines-joined"]),
        ("\u{200B}https://example.com/a?b=1&c=2", url, &["invisible"]),
    ];
    for &(input, output, assumed) in cases {
        let report = analyze(input);
        assert_eq!((report.output(), &codes(&report.findings)[..]), (Some(output), assumed), "{input}");
    }
}

#[test]
fn leaves_a_whole_url_alone() {
    let urls = [
        "tel:119",
        "mailto:a@example.com?subject=hi",
        "com.example.app:/callback",
        "https://example.com/A_(b)?f[at]=1.",
        "data:text/plain,GET /a HTTP/1.1",
        "view-source:https://example.com/",
    ];
    for url in urls {
        assert_eq!(analyze(url).output(), Some(url));
    }
}

#[test]
fn words_are_not_a_url() {
    for input in ["hello", "hello world", "https//example.com", "안녕하세요. 반갑습니다"] {
        assert_eq!(codes(&analyze(input).findings), ["invalid-url"], "{input}");
    }
}

#[test]
fn a_base_resolves_a_reference() {
    let against =
        |base: &str, input| run(&Analyze { base: Some(base.into()), strict: false, charset: Vec::new() }, input);
    assert_eq!(against("https://example.com/a/b", "'../c.d'").output(), Some("https://example.com/c.d"));
    assert_eq!(against("https://example.com/a/b", "GET /c HTTP/1.1").output(), Some("https://example.com/c"));
    assert_eq!(codes(&against("nonsense", "/c").findings), ["invalid-url"]);
}

#[test]
fn a_list_gives_a_result_a_line() {
    let report = analyze("https://a.example?x=1\r\n\r\nhttps://b.example:x/\nhttps://c.example\n");
    assert_eq!(report.output(), Some("https://a.example/?x=1\n\n\nhttps://c.example/"));
    assert_eq!(params(&report.details), [("x".into(), "1".into())]);
    assert_eq!(analyze("a.example\nb.example").output(), Some("https://a.example/\nhttps://b.example/"));
    for list in ["https://a.example/\nb.example", "1. https://a.example/\n2. hxxps[://]b[.]example"] {
        assert_eq!(analyze(list).output(), Some("https://a.example/\nhttps://b.example/"), "{list}");
    }
    assert_eq!(analyze("a.example/?x=1\n&y=2").output(), Some("https://a.example/?x=1&y=2"));
    assert_eq!(analyze("see this\nhttps://a.example/").details.text(), "https://a.example/");
}

#[test]
fn parts_are_split_first_and_decoded_after() {
    use PartKind::{Fragment, Host, Other, Password, Port, Query, Scheme, Segment, User};
    let link = analyze("<ftp://u%40:p@xn--3e0b707e:21/a%2Fb/c+d?e+f=%26#g%20>").details;
    let parts: Vec<_> = link
        .parts()
        .filter(|part| part.kind != Other)
        .map(|part| (part.kind, link.decode(&part, usize::MAX).text))
        .collect();
    let expected = [
        (Scheme, "ftp"),
        (User, "u@"),
        (Password, "p"),
        (Host, "한국"),
        (Port, "21"),
        (Segment, "a/b"),
        (Segment, "c+d"),
        (Query, "e f=&"),
        (Fragment, "g "),
    ];
    assert_eq!(parts, expected.map(|(kind, text)| (kind, text.to_owned())));
}

#[test]
fn says_what_the_browser_changed() {
    let cases: &[(&str, &[Change])] = &[
        ("https://example.com/a", &[]),
        ("HTTPS://Example.com:443", &[Change::Lowercased, Change::PortDropped, Change::RootAdded]),
        (
            r"https:/한국.kr\a/../b c",
            &[Change::SlashesMended, Change::HostConverted, Change::DotSegmentsResolved, Change::CharactersEscaped],
        ),
        ("https://@example.com/", &[Change::Tidied]),
    ];
    for &(input, changes) in cases {
        assert_eq!(analyze(input).details.changes(), changes, "{input}");
    }
}

#[test]
fn the_readable_form_keeps_what_would_mislead() {
    let readable = |input| analyze(input).details.readable().unwrap();
    assert_eq!(
        readable("https://xn--3e0b707e.kr/%ED%95%9C%2F%EA%B8%80%E2%80%AE%20?q=%B3%AF"),
        "https://한국.kr/한%2F글%E2%80%AE%20?q=%B3%AF"
    );
    assert_eq!(readable("https://аррӏе.com/"), "https://xn--80ak6aa92e.com/");
}

#[test]
fn a_part_is_decoded_no_further_than_the_value_that_is_enough() {
    let link = run(&Analyze::default(), "https://a.example/?q=%B3%AF%BE%BE&r=%41").details;
    let query = link.parts().last().unwrap();
    assert_eq!([4, 15, 99].map(|enough| link.decode(&query, enough).text), ["q=날씨", "q=날씨&r=A", "q=날씨&r=A"]);
}

#[test]
fn a_list_notes_each_assumption_once_and_keeps_room_for_faults() {
    let log = "203.0.113.9 - - \"GET /a HTTP/1.1\" 200 5\n".repeat(2000) + "a.example/%zz\nb.example/%zz";
    let report = run(&Analyze::default(), &log);
    assert_eq!(
        codes(&report.findings),
        ["stray-percent", "stray-percent", "several-urls", "from-log-line", "scheme-assumed"]
    );
}
