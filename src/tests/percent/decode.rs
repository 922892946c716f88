use crate::percent::{Decode, Encode, Plus};

use crate::tests::support::run;

const STRICT: Decode = Decode {
    charset: crate::percent::CharsetChoice::Fixed(crate::Charset::UTF_8),
    plus: Plus::Keep,
    repeat: false,
    lenient: false,
};
const REPEAT: Decode = Decode { repeat: true, ..STRICT };

fn reading(charset: &str) -> Decode {
    Decode { charset: charset.parse().unwrap(), ..STRICT }
}

/// Checks the text, and each finding's code with the input that it points at.
#[track_caller]
fn check(decode: Decode, input: &str, text: &str, findings: &[(&str, &str)]) {
    let report = run(&decode, input);
    let found: Vec<_> = report.findings.kept().iter().map(|found| (found.code(), &input[found.span.clone()])).collect();
    assert_eq!((report.text.as_str(), found.as_slice()), (text, findings));
    assert_eq!(report.output().is_none(), report.findings.has_error());
}

#[test]
fn each_fault_has_its_cause() {
    check(STRICT, "50%discount%", "50%discount%", &[("stray-percent", "%"), ("stray-percent", "%")]);
    check(STRICT, "a%2&b", "a%2&b", &[("truncated-escape", "%2")]);
    check(STRICT, "%EC%95%88%EB%8", "안%EB%8", &[("truncated-escape", "%EB%8")]);
    check(STRICT, "%EC%95%88%EB%", "안%EB%", &[("truncated-escape", "%EB%")]);
    check(STRICT, "%EC%95%88%EB%85%20a", "안%EB%85 a", &[("truncated-character", "%EB%85")]);
    check(STRICT, "Fran%E7ois", "Fran%E7ois", &[("invalid-bytes", "%E7")]);
    check(
        STRICT,
        "%C0%AF %ED%A0%80",
        "%C0%AF %ED%A0%80",
        &[("invalid-bytes", "%C0%AF"), ("invalid-bytes", "%ED%A0%80")],
    );
    check(STRICT, "%uD83Dx", "%uD83Dx", &[("lone-surrogate", "%uD83D")]);
}

#[test]
fn invalid_bytes_spoil_their_whole_run_and_nothing_else() {
    check(STRICT, "%C8%B3%BE%C8%20%C3%A9\n%41", "%C8%B3%BE%C8 é\nA", &[("invalid-bytes", "%C8%B3%BE%C8")]);
    check(Decode { lenient: true, ..STRICT }, "%FF%20", "%FF ", &[("invalid-bytes", "%FF")]);
}

#[test]
fn other_readings_take_in_bare_trail_bytes() {
    let first = |decode: Decode, input| {
        run(&decode, input).details.readings.first().map(|best| (best.charset.name(), best.text.clone()))
    };
    assert_eq!(first(STRICT, "q=%8Cc%BE%E4%B2%E1"), Some(("EUC-KR", "똠얌꿍".into())));
    assert_eq!(first(STRICT, "caf%E9"), Some(("windows-1252", "café".into())));
    assert_eq!(first(reading("euc-kr"), "%EC%95%88%EB%85%95"), Some(("UTF-8", "안녕".into())));
    assert_eq!(first(reading("euc-kr"), "%EC%84%9C%EC%9A"), Some(("UTF-8", "서".into())));
    assert_eq!(first(STRICT, "%EC%95%88%EB"), None);
}

#[test]
fn legacy_charsets() {
    check(reading("shift_jis"), "%83e%83X%83g%81|", "テスト－", &[]);
    check(reading("gb18030"), "%949%FC6", "😀", &[]);
    check(reading("iso-2022-jp"), "%1B%24B%24%22%24%24%1B(Ba", "あいa", &[]);
    check(reading("euc-kr"), "%BE%C8%B3&한", "안%B3&한", &[("truncated-character", "%B3")]);
}

#[test]
fn auto_judges_each_value_and_says_so() {
    let input = "a=%BE%C8%B3%E7&b=%EC%95%88&c=%93%FA%96%7B%8C%EA";
    check(
        reading("auto"),
        input,
        "a=안녕&b=안&c=日本語",
        &[("charset-guessed", "%BE%C8"), ("charset-guessed", "%93%FA")],
    );
    check(reading("auto"), "%EC%95%88%EB%85", "안%EB%85", &[("truncated-character", "%EB%85")]);
}

#[test]
fn auto_sees_through_korean_that_is_utf_8_by_chance() {
    check(reading("auto"), "q=%C4%A1%C5%B2", "q=치킨", &[("charset-guessed", "%C4%A1")]);
    for text in ["é", "½×¼", "£5±1°", "àé", "ää", "ž", "ư", "«é»", "ñú", "Łódź", "ÅÄÖ", "çà"]
    {
        check(reading("auto"), &Encode::default().apply(text), text, &[]);
    }
}

#[test]
fn the_other_plus_is_offered_when_likely() {
    check(STRICT, "q=new+york", "q=new+york", &[("plus-may-be-space", "+")]);
    for input in ["C++", "/a+b/c", "a+b@example.com", "t=08:15+09:00", "q1+Zx8kw3Jd0PqLm7s"] {
        check(STRICT, input, input, &[]);
    }
    check(Decode { plus: Plus::Space, ..STRICT }, "1+1%202%2B", "1 1 2+", &[("plus-may-be-literal", "+")]);
}

#[test]
fn findings_in_the_result_point_into_the_input() {
    for before in ["", "한%20\n%ED%95%9C", "%uD55C", "%"] {
        let input = format!("{before} a%E2%80%8B%41\u{200B}");
        let findings = run(&STRICT, &input).findings;
        let hidden = findings.kept().iter().filter(|found| found.code() == "invisible");
        assert_eq!(hidden.map(|found| &input[found.span.clone()]).collect::<Vec<_>>(), ["%E2%80%8B", "\u{200B}"]);
    }
}

#[test]
fn layers() {
    check(STRICT, "a=50%25&b=%2541", "a=50%&b=%41", &[("encoded-again", "%2541")]);
    check(REPEAT, "a=50%25&b=%252541", "a=50%&b=A", &[]);
    check(STRICT, "%FF%FE&b=%2541", "%FF%FE&b=%41", &[("invalid-bytes", "%FF%FE"), ("encoded-again", "%2541")]);
    check(REPEAT, "100%25de", "100%de", &[]);
    check(REPEAT, "%25BE%25C8", "%BE%C8", &[("encoded-again", "%25BE%25C8")]);
    check(REPEAT, "a%25E2%2580%258Bb", "a\u{200B}b", &[("invisible", "%25E2%2580%258B")]);
    assert_eq!(serde_json::to_string(&run(&REPEAT, "%252541").details.layers).unwrap(), r#"["%2541","%41"]"#);

    let deep = "%2541 a%25E2%2580%258B %252542 \u{200B} %252525E2%25252580%2525258B";
    let hidden = ["%25E2%2580%258B", "\u{200B}", "%252525E2%25252580%2525258B"].map(|typed| ("invisible", typed));
    check(REPEAT, deep, "A a\u{200B} B \u{200B} \u{200B}", &hidden);

    let nested = |layers: usize| format!("%{}41", "25".repeat(layers - 1));
    check(REPEAT, &nested(16), "A", &[]);
    check(REPEAT, &nested(17), "%41", &[("too-many-layers", &nested(17))]);
}

#[test]
fn input_for_another_tool_is_pointed_there() {
    check(STRICT, "xn--bcher-kva.de", "xn--bcher-kva.de", &[("punycode", "xn--")]);
    check(STRICT, r"\uD55C", r"\uD55C", &[("other-escapes", r"\uD55C")]);
    check(STRICT, r"C:\users\x-ray?a#1", r"C:\users\x-ray?a#1", &[]);
}
