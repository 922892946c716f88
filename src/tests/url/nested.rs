use crate::percent::Encode;
use crate::tool::{Fix, Fixable, Found, MAX_DEPTH, Target};
use crate::url::{Analyze, MAX_NESTED_BYTES, Mend, Nested};

use super::analyze;
use crate::tests::support::{codes, new_run};

fn destination(input: &str) -> Option<(String, bool)> {
    analyze(input).details.destination().map(|destination| (destination.url.to_owned(), destination.inferred))
}

/// The innermost URL, by way of the last one at each depth.
fn innermost(input: &str) -> Option<String> {
    let link = analyze(input).details;
    let chain = std::iter::successors(link.nested.last(), |outer: &&Nested| outer.nested.last());
    chain.last().map(|inner| inner.url.clone())
}

fn redirect_to(url: &str) -> String {
    format!("https://example.com/?next={}", Encode::default().apply(url))
}

fn safe_link_to(url: &str) -> String {
    format!("https://kor01.safelinks.protection.outlook.com/?url={}&data=05", Encode::default().apply(url))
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
fn the_destination_is_the_first_site_that_is_no_forwarder() {
    let through_google = safe_link_to("https://www.google.com/url?q=https://example.org/&sa=D");
    assert_eq!(destination(&through_google), Some(("https://example.org/".into(), true)));

    let landing = redirect_to(&safe_link_to("https://accounts.google.com/"));
    assert_eq!(destination(&safe_link_to(&landing)), Some((landing.clone(), false)));
    assert_eq!(innermost(&safe_link_to(&landing)).unwrap(), "https://accounts.google.com/");
}

#[test]
fn other_inner_urls_are_listed_but_are_no_destination() {
    let inputs = [
        &redirect_to(&redirect_to("https://example.org/")),
        "https://example.com/?ref=https://a.example/&returnUrl=https%25253A%25252F%25252Fexample.org%25252F",
        "https://example.com/?next=//example.org",
        "https://example.com/?url=example.org/",
        "https://example.com/?x=hxxps%5B%3A%2F%2F%5Dexample%5B.%5Dorg/",
        "https://example.org/login?next=%2F",
        "https://example.com/?https://example.org/",
        "https://example.com/#to=https%3A%2F%2Fexample.org%2F",
        "https://example.com/ck?u=a1aHR0cHM6Ly9leGFtcGxlLm9yZy8",
        "https://example.com/go/aHR0cHM6Ly9leGFtcGxlLm9yZy8/1",
        "https://example.com/web/2020/https://example.org/",
        "https://example.com/L0/https:%2F%2Fexample.org%2F/1/abc",
        "intent://a/1#Intent;scheme=app;S.browser_fallback_url=https%3A%2F%2Fexample.org%2F;end",
    ];
    for input in inputs {
        assert_eq!(innermost(input).as_deref(), Some("https://example.org/"), "{input}");
        assert_eq!(destination(input), None, "{input}");
    }
    assert_eq!(innermost("https://example.com/?dir=/tmp&callback=app.run&next=list.do&url=a.png"), None);
}

#[test]
fn an_inner_host_is_checked() {
    for inner in ["https://paypa1.com/", "hxxps://paypa1[.]com/", "paypa1.com", "www.xn--pypal-4ve.com/a"] {
        assert!(codes(&analyze(&redirect_to(inner)).findings).contains(&"imitates"), "{inner}");
        assert!(codes(&analyze(&safe_link_to(inner)).findings).contains(&"imitates"), "{inner}");
    }
    assert!(!analyze(&redirect_to("https://a b/")).findings.has_error());
}

#[test]
fn domain_is_given_the_lookalike_and_not_its_wrapper() {
    let wrapped = safe_link_to(&redirect_to("https://paypa1.com/"));
    for input in [wrapped.clone(), format!("https://a.example/\n{wrapped}\n")] {
        let report = analyze(&input);
        let found = || Found { input: &input, findings: &report.findings, details: &report.details };
        let fixes = Analyze::default().fixes(found(), &report.findings.kept()[0]);
        assert_eq!(fixes[0], Fix::Send(Target::Domain, Mend::TakeLookalikes));
        let sent = Analyze::default().rewrite(&mut new_run(), found(), Mend::TakeLookalikes, None);
        assert_eq!(sent.unwrap().unwrap().apply(&input), "paypa1.com");
    }
}

#[test]
fn no_fix_rewrites_a_whole_inner_url_further_down_a_list() {
    for inner in ["https://b.example/?color=#fff", "https://b.example/?q=%2520", "https://b.example/\u{200B}"] {
        let report = analyze(&format!("https://a.example/\n{}", safe_link_to(inner)));
        assert!(report.findings.total() > 2, "{inner}");
        assert!(report.findings.kept().iter().all(|finding| report.details.mend_for(finding).is_none()), "{inner}");
    }
}

#[test]
fn stops_at_the_limit_and_says_so() {
    let nested = |depth| (0..depth).fold("https://example.org/".to_owned(), |url, _| redirect_to(&url));
    assert_eq!(innermost(&nested(MAX_DEPTH)).unwrap(), "https://example.org/");
    assert_eq!(codes(&analyze(&nested(MAX_DEPTH)).findings), [""; 0]);
    assert_eq!(codes(&analyze(&nested(MAX_DEPTH + 1)).findings), ["too-deeply-nested"]);
    let long = format!("https://example.org/{}", "a".repeat(MAX_NESTED_BYTES));
    assert_eq!(codes(&analyze(&redirect_to(&long)).findings), ["nested-too-long"]);
}
