//! The web-platform-tests, through `--strict`.

use crate::url::Analyze;
use serde_json::Value;

use crate::tests::support::{codes, reference, run};

/// The inputs that give another result than the tests expect, and why. A surprise pass fails too.
const EXPECTED_FAILURES: [(&str, &str); 2] = [
    ("\u{3E8AC}。ܩ。쯙5", "U+3E8AC is unassigned in the tests' Unicode 17, and a Small Seal character in Unicode 18"),
    ("\u{3E8AC}。ܩ。\u{110D}\u{1173}\u{11AC}5", "the same name, decomposed"),
];

fn cases(file: &str) -> Vec<Value> {
    // A Rust string cannot hold the two lone surrogates.
    let cases: Vec<Value> = serde_json::from_str(&reference(file).replace(r"\ud900", r"\ufffd")).unwrap();
    cases.into_iter().filter(Value::is_object).collect()
}

fn strict(base: Option<&str>) -> Analyze {
    Analyze { base: base.map(String::from), strict: true, charset: Vec::new() }
}

#[test]
#[ignore = "needs URLENS_REFERENCE_DATA"]
fn urls() {
    let cases = cases("wpt/urltestdata.json");
    assert_eq!(cases.len(), 891);
    for case in cases {
        let report = run(&strict(case["base"].as_str()), case["input"].as_str().unwrap());
        assert_eq!(report.output(), case["href"].as_str(), "{case}");
        assert_eq!(report.findings.has_error(), case["href"].is_null(), "{case}");
        super::properties::assert_readable_parses_back(&report);
    }
}

#[test]
#[ignore = "needs URLENS_REFERENCE_DATA"]
fn hosts() {
    let cases = [cases("wpt/toascii.json"), cases("wpt/IdnaTestV2.json")].concat();
    let cases: Vec<_> = cases.iter().filter(|case| case["input"] != "").collect();
    assert_eq!(cases.len(), 2757);
    let fails = |case: &Value| {
        let report = run(&strict(None), &format!("https://{}/x", case["input"].as_str().unwrap()));
        super::properties::assert_readable_parses_back(&report);
        report.output().map(String::from) != case["output"].as_str().map(|host| format!("https://{host}/x"))
    };
    let failures: Vec<_> = cases.into_iter().filter(|case| fails(case)).map(|case| &case["input"]).collect();
    assert_eq!(failures, EXPECTED_FAILURES.map(|(input, _)| input));
}

#[test]
fn the_faults_of_the_url_crate_are_mended() {
    let cases = [
        ("http://XN--a.example/", None, "http://xn--a.example/"),
        ("x", Some("http://xn--a.example/"), "http://xn--a.example/x"),
        ("data:a ?b", None, "data:a%20?b"),
        ("///b.example/c", Some("https://a.example/"), "https://b.example/c"),
        ("https://a.example/c:/../d", None, "https://a.example/d"),
        (r"\\b", Some("app://a/"), r"app://a/\\b"),
        ("file:////server/share", None, "file:////server/share"),
        ("file:///d|/x", None, "file:///d:/x"),
        ("/d:/x", Some("file://server/share"), "file://server/d:/x"),
    ];
    for (input, base, expected) in cases {
        assert_eq!(run(&strict(base), input).output(), Some(expected));
    }
}

#[test]
fn a_result_that_may_be_wrong_says_so() {
    assert_eq!(codes(&run(&strict(None), "file:///a/c:/../b").findings), ["result-uncertain"]);
}

#[test]
fn strict_assumes_nothing() {
    for input in ["example.com", "/a", "<https://example.com/>", ""] {
        assert_eq!(run(&strict(None), input).output(), None);
    }
    for input in ["https://example.com/?a&amp;b", "hxxp://example.com/"] {
        assert_eq!(run(&strict(None), input).output(), Some(input));
    }
}
