use super::{Edit, analyze, edited};

#[test]
fn a_fix_mends_only_its_finding() {
    let cases = [
        (
            "/?a=%7e&next=https://b.example/?c=1&d=%20#f",
            "/?a=%7e&next=https%3A%2F%2Fb.example%2F%3Fc%3D1%26d%3D%2520#f",
        ),
        ("/?next=https://b.example/?c=1#f", "/?next=https%3A%2F%2Fb.example%2F%3Fc%3D1%23f"),
        ("/?a=%25ED%2595%259C&b=100%25", "/?a=%ED%95%9C&b=100%25"),
        ("/?next=https%253A%252F%252Fb.example", "/?next=https%3A%2F%2Fb.example"),
        ("/%E1%84%8C%E1%85%A1%2F%E1%84%8C%E1%85%A1/%E1%84%8C%E1%85%A1", "/%EC%9E%90%2F%EC%9E%90/%EC%9E%90"),
        ("/cafe\u{301}", "/café"),
        ("/a%C2%A0%E2%80%8Bb", "/a%20b"),
        ("/?off=50%", "/?off=50%25"),
        ("/?t=dGhpcyBpcyBh+GxvbmcgdG9r1Q", "/?t=dGhpcyBpcyBh%2BGxvbmcgdG9r1Q"),
    ];
    for (rest, expected) in cases {
        let report = analyze(&format!("https://a.example{rest}"));
        let (link, finding) = (&report.details, &report.findings.kept()[0]);
        let mend = link.mend_for(finding).expect(rest);
        assert_eq!(link.mended(finding, mend).unwrap().apply(link.input()), format!("https://a.example{expected}"));
    }
}

#[test]
fn duplicates_empty_values_and_bare_keys_are_kept() {
    let link = analyze("?a=1&a=2&&b=&c&=d=e").details;
    let raw: Vec<_> = link.params().map(|param| (param.raw_name, param.raw_value)).collect();
    assert_eq!(raw, [("a", Some("1")), ("a", Some("2")), ("b", Some("")), ("c", None), ("", Some("d=e"))]);
}

#[test]
fn an_edit_leaves_every_other_byte() {
    let add = Edit::Add { name: "n", value: "가 &" };
    let cases = [
        ("HTTP://X.example/?a=%7e&b=1#f", Edit::Value(1, "a&b 가"), "HTTP://X.example/?a=%7e&b=a%26b%20%EA%B0%80#f"),
        ("?q=a+b", Edit::Value(0, "c d+"), "?q=c+d%2B"),
        ("?a=%EC%A7%80&q=%B3%AF%BE%BE", Edit::Value(1, "지도"), "?a=%EC%A7%80&q=%C1%F6%B5%B5"),
        ("?flag&b=1", Edit::Value(0, "on"), "?flag=on&b=1"),
        ("?flag&b=1", Edit::Name(0, "a=b"), "?a%3Db&b=1"),
        ("'x.example/?a=1&amp;b=2'", Edit::Value(1, "it's"), "'x.example/?a=1&amp;b=it%27s'"),
        ("x.example/?a=1&amp;b=2", Edit::Remove(0), "x.example/?b=2"),
        ("x.example/?a=1&b=2#f", Edit::Remove(1), "x.example/?a=1#f"),
        ("x.example/?a=1#f", Edit::Remove(0), "x.example/#f"),
        ("x.example#f", add, "x.example?n=%EA%B0%80%20%26#f"),
        ("x.example/?", add, "x.example/?n=%EA%B0%80%20%26"),
        ("q=%B3%AF%BE%BE", add, "q=%B3%AF%BE%BE&n=%B0%A1%20%26"),
    ];
    for (input, edit, expected) in cases {
        assert_eq!(edited(&analyze(input).details, edit).as_deref(), Some(expected));
    }
    assert_eq!(edited(&analyze("?a").details, Edit::Remove(1)), None);
}
