use crate::percent::Encode;
use crate::tool::MAX_DEPTH;
use crate::url::MAX_NESTED_BYTES;

use super::analyze;
use crate::tests::support::codes;

fn destination(input: &str) -> Option<(String, bool)> {
    analyze(input).details.destination().map(|destination| (destination.url.to_owned(), destination.inferred))
}

fn redirect_to(url: &str) -> String {
    format!("https://example.com/?next={}", Encode::default().apply(url))
}

#[test]
fn mail_wrappers_are_certain() {
    let url = "https://example.org/a-b_c?q=1+2#안녕";
    let wrapped = [
        "https://kor01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fexample.org%2Fa-b_c%3Fq%3D1%2B2%23%EC%95%88%EB%85%95&data=05%7C&reserved=0",
        "https://urldefense.proofpoint.com/v2/url?u=https-3A__example.org_a-2Db-5Fc-3Fq-3D1-2B2-23-EC-95-88-EB-85-95&d=Dw&c=x",
        // One run of seven bytes, and the same as three characters.
        "https://urldefense.com/v3/__https://example.org/a-b_c?q=1*2**F__;KyPslYjrhZU!!a!b$",
        "https://urldefense.com/v3/__https://example.org/a-b_c?q=1*2**B__;KyPslYjrhZU!!a!b$",
    ];
    for input in wrapped {
        assert_eq!(destination(input), Some((url.into(), false)), "{input}");
        assert_eq!(codes(&analyze(input).findings), ["wrapped-link"]);
    }
}

#[test]
fn a_host_that_imitates_a_wrapper_is_not_one() {
    let input = "https://a.safelinks.protection.outlook.com.example.net/?url=https%3A%2F%2Fexample.org%2F";
    assert_eq!(destination(input), Some(("https://example.org/".into(), true)));
}

#[test]
fn redirects_are_inferred() {
    let inputs = [
        &redirect_to(&redirect_to("https://example.org/")),
        "https://example.com/?ref=https://a.example/&x=https://b.example/&returnUrl=https%25253A%25252F%25252Fexample.org%25252F",
        "https://example.com/?next=//example.org",
        "https://example.org/login?next=%2F",
        "https://example.com/?https://example.org/",
        "https://example.com/#to=https%3A%2F%2Fexample.org%2F",
        "https://example.com/ck?u=a1aHR0cHM6Ly9leGFtcGxlLm9yZy8",
        "https://example.com/web/2020/https://example.org/",
        "https://example.com/L0/https:%2F%2Fexample.org%2F/1/abc",
    ];
    for input in inputs {
        assert_eq!(destination(input), Some(("https://example.org/".into(), true)), "{input}");
    }
    assert_eq!(destination("https://example.com/?utm_source=https://example.org/&dir=/tmp"), None);
}

#[test]
fn an_inner_host_is_checked() {
    assert_eq!(codes(&analyze(&redirect_to("https://paypa1.com/")).findings), ["imitates"]);
    assert!(!analyze(&redirect_to("https://a b/")).findings.has_error());
}

#[test]
fn stops_at_the_limit_and_says_so() {
    let nested = |depth| (0..depth).fold("https://example.org/".to_owned(), |url, _| redirect_to(&url));
    assert_eq!(destination(&nested(MAX_DEPTH)).unwrap().0, "https://example.org/");
    assert_eq!(codes(&analyze(&nested(MAX_DEPTH)).findings), [""; 0]);
    assert_eq!(codes(&analyze(&nested(MAX_DEPTH + 1)).findings), ["too-deeply-nested"]);
    let long = format!("https://example.org/{}", "a".repeat(MAX_NESTED_BYTES));
    assert_eq!(codes(&analyze(&redirect_to(&long)).findings), ["nested-too-long"]);
}
