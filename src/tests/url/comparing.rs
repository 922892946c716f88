use super::{analyze, script};
use crate::tests::support::codes;
use crate::url::Cause::{self, *};
use crate::url::{Comparison, Subject};

fn compare(first: &str, second: &str) -> Comparison {
    let [first, second] = [first, second].map(|url| match url.starts_with('/') {
        true => analyze(&format!("https://a.example{url}")).details,
        false => analyze(url).details,
    });
    first.compare(&second).unwrap()
}

fn assert_causes(cases: &[(&str, &str, &[Cause])], are_equivalent: bool) {
    for &(first, second, expected) in cases {
        let comparison = compare(first, second);
        let causes: Vec<_> = comparison.differences.iter().map(|difference| difference.cause).collect();
        assert_eq!((causes.as_slice(), comparison.is_equivalent()), (expected, are_equivalent), "{first} {second}");
        assert_eq!(compare(second, first).is_equivalent(), are_equivalent);
    }
}

#[test]
fn differences_in_meaning_are_named() {
    assert_causes(
        &[
            ("https://www.a.example/cb/", "/cb", &[Www, TrailingSlash]),
            ("http://a.example:81/", "/", &[Changed, OnlyInFirst]),
            ("https://a.example./", "/", &[TrailingDot]),
            ("http://localhost:3000", "http://127.0.0.1:3000", &[Loopback]),
            ("https://\u{430}.example/", "/", &[LookAlike]),
            ("https://u:p@a.example/", "/", &[OnlyInFirst, OnlyInFirst]),
            ("/a%2Fb", "/a/b", &[EscapedSlash]),
            ("/a%2F", "/a/", &[EscapedSlash]),
            ("/a//b", "/a/b", &[Changed]),
            ("/a+b", "/a%20b", &[PlusSign]),
            ("/Cb", "/cb", &[Case]),
            ("/cb%E2%80%8B", "/cb", &[Invisible]),
            ("/%25ED%2595%259C", "/한", &[EncodedAgain]),
            ("/?q=%EB%82", "/?q=%25EB%2582", &[EncodedAgain]),
            ("/?q=a%2Bb", "/?q=a+b", &[PlusSign]),
            ("/?a=1&b=2", "/?a=1&c=2", &[OnlyInFirst, OnlyInSecond]),
            ("/?a=1&a=2", "/?a=2&a=1", &[Changed, Changed]),
            ("/?a=1", "/#a=1", &[OnlyInFirst, OnlyInSecond]),
            ("/#a", "/#b", &[Changed]),
            ("/?u=https%253A%252F%252Fb.example", "/?u=https%3A%2F%2Fb.example", &[EncodedAgain]),
        ],
        false,
    );
}

#[test]
fn two_spellings_of_one_url_are_equivalent() {
    assert_causes(
        &[
            ("/a?b=1", "/a?b=1", &[]),
            ("HTTPS://A.example:443/%ec%95%88", "/%EC%95%88", &[IgnoredCase, IgnoredCase, DefaultPort, HexCase]),
            ("/안", "/%EC%95%88", &[Escaping]),
            ("/%7Ea", "/~a", &[Escaping]),
            ("/%E1%84%8C%E1%85%A1", "/자", &[Normalization]),
            ("/?q=%B3%AF%BE%BE", "/?q=날씨", &[Charset]),
            ("/?q=a+b&r=1", "/?r=1&q=a%20b", &[SpaceSpelling, Order]),
            ("https://한국.kr", "https://xn--3e0b707e.kr/", &[Notation, Notation]),
            ("/a/../b", "/b", &[Notation]),
            ("/?a", "/?a=", &[Notation]),
        ],
        true,
    );
}

#[test]
fn inner_urls_are_compared_part_by_part() {
    let [first, second] = ["cb%2F", "cb"].map(|path| format!("/auth?redirect_uri=https%3A%2F%2Fb.example%2F{path}"));
    let [difference] = &compare(&first, &second).differences[..] else { panic!("not one difference") };
    assert_eq!(
        (&*difference.within[0], &difference.subject, difference.cause),
        ("redirect_uri", &Subject::Path, TrailingSlash)
    );
}

#[test]
fn a_second_url_that_is_none_is_an_error() {
    let report = script(&["--compare not a url"], "https://a.example/");
    assert_eq!((report.output(), codes(&report.findings)), (None, vec!["not-comparable"]));
}
