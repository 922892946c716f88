use super::{Edit, analyze, edited, script};
use crate::url;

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

#[test]
fn only_the_changed_characters_are_written_and_in_the_style_of_the_rest() {
    let cases = [
        ("a%3ahome_{keyword}%EB%82", "a:shop_{keyword}%EB%82", "a%3ashop_{keyword}%EB%82"),
        ("x%7e1%7E2%7ey", "X~1~2~Y", "X%7e1%7E2%7eY"),
        ("%ec%95%88", "안:녕", "%ec%95%88%3a%eb%85%95"),
        ("/a/b", "/a/b/c&d#e", "/a/b/c%26d%23e"),
        ("한", "한글 \u{200B}", "한글%20%E2%80%8B"),
        ("a b", "a ", "a%20"),
        ("%uD55Ca", "한b", "%uD55Cb"),
        ("%7e50%", "~50%20", "%7e50%2520"),
        ("%B3%AF%BE%BE", "날씨🦆", "%B3%AF%BE%BE%26%23129414%3B"),
        ("%83e%83X%83g%83f%81%5B%83%5E", "ストデータ", "%83X%83g%83f%81%5B%83%5E"),
        ("%1B%24B%24%22%24%24%1B%28B", "い", "%1B%24B%24%24%1B%28B"),
    ];
    for (old, value, expected) in cases {
        let input = format!("https://a.example/?q={old}");
        assert_eq!(edited(&analyze(&input).details, Edit::Value(0, value)), Some(input.replace(old, expected)));
    }
}

#[test]
fn an_edit_keeps_what_was_undone_to_read_the_url() {
    let cases = [
        (r#""https:\/\/a.example\/?to=\/x\/home\/y\u0026b=1""#, "to=/x/shop/y"),
        (r#"1.2.3.4 - - "GET /s?to=\xED\x95\x9Chome HTTP/1.1" 200"#, "to=한shop"),
        ("hxxps://a[.]example/?to=home[.]example", "to=shop.example"),
    ];
    for (input, assignment) in cases {
        assert_eq!(script(&[&format!("--set {assignment}")], input).text, input.replace("home", "shop"));
    }
}

#[test]
fn an_edit_inside_a_nested_url_is_carried_out_through_each_layer() {
    let cases = [
        ("https%3a%2f%2fb.example%2f%3fq%3dx", "u/q=한&", "https%3a%2f%2fb.example%2f%3fq%3d%25ED%2595%259C%2526"),
        ("https%253A%252F%252Fb.example%253Fq%253Dx", "u/q=a b", "https%253A%252F%252Fb.example%253Fq%253Da%252520b"),
        ("%2Fa%3Fv%3D%252Fb%253Fq%253Dx", "u/v/q=y", "%2Fa%3Fv%3D%252Fb%253Fq%253Dy"),
        ("%2Fa%3Fq%3D%25B3%25AF%25BE%25BE", "u/q=지도", "%2Fa%3Fq%3D%25C1%25F6%25B5%25B5"),
        ("aHR0cHM6Ly9iLmV4YW1wbGUvP3E9eA", "u/q=home", "aHR0cHM6Ly9iLmV4YW1wbGUvP3E9aG9tZQ"),
        ("aHR0cHM6Ly9iLmV4YW1wbGUvP3E9eA%3D%3D", "u/q=xy", "aHR0cHM6Ly9iLmV4YW1wbGUvP3E9eHk%3D"),
        ("%2Fa%3Fq%3Dx", "u/n=1", "%2Fa%3Fq%3Dx%26n%3D1"),
    ];
    for (old, assignment, expected) in cases {
        let input = format!("https://a.example/?u={old}&z=%7e");
        assert_eq!(script(&[&format!("--set {assignment}")], &input).text, input.replace(old, expected));
    }
}

#[test]
fn a_route_and_an_oauth_fragment_have_parameters() {
    let cases = [
        ("#/list?a=1&b", "a b"),
        ("?q=1#access_token=x&state=", "q access_token state"),
        ("#!/x?a=1", "a"),
        ("#state=", "state"),
        ("#section", ""),
        ("#Why?", ""),
        ("#YWI=", ""),
        ("#:~:text=a?b=c", ""),
    ];
    for (rest, expected) in cases {
        let link = analyze(&format!("https://a.example/{rest}")).details;
        assert_eq!(link.params().map(|param| param.name).collect::<Vec<_>>().join(" "), expected, "{rest}");
    }
}

#[test]
fn a_chosen_charset_reads_and_writes() {
    let input = "https://a.example/?q=%B3%AF%BE%BE&e=&u=%EC%95%88";
    let report = script(&["--charset q=gbk", "--get param:q"], input);
    assert_eq!((report.text.as_str(), report.findings.total()), ("朝揪", 0));
    assert_eq!(script(&["--charset e=shift_jis", "--set e=あ"], input).text, input.replace("e=&", "e=%82%A0&"));
    // Bytes that are not valid in it are read as before, and can be converted.
    let link = script(&["--charset euc-kr"], input).details;
    let pair = link.pairs().last().unwrap();
    assert_eq!(link.param(&pair).value, "안");
    assert_eq!(link.edited(&pair, &[], url::Edit::Convert).unwrap().text, "%BE%C8");
}

#[test]
fn a_value_far_down_a_query_is_read_in_the_usual_charset() {
    let words = ["%B3%AF%BE%BE", "%C1%F6%B5%B5", "%BC%AD%BF%EF", "%BE%C8%B3%E7", "%ED%95%9C", "%C7%D1%B1%DB"];
    let query: String = (0..3000).map(|index| format!("q={}&", words[index % words.len()])).collect();
    let values: Vec<_> =
        analyze(&format!("https://a.example/?{query}")).details.params().map(|param| param.value).collect();
    assert_eq!(values[2994..], ["날씨", "지도", "서울", "안녕", "한", "한글"]);
}
