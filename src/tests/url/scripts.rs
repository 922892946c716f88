use super::script;
use crate::tests::support::codes;

#[test]
fn get_gives_one_field() {
    let url = "HTTP://한국.kr:8080/a%20b/%ED%95%9C?q=a+b&q=2&to=%2Fx%3Fid%3D7#%EB%81%9D";
    let cases = [
        ("scheme", "http"),
        ("host", "xn--3e0b707e.kr"),
        ("Port", "8080"),
        ("path", "/a b/한"),
        ("query", "q=a+b&q=2&to=%2Fx%3Fid%3D7"),
        ("fragment", "끝"),
        ("readable", "http://한국.kr:8080/a%20b/한?q=a+b&q=2&to=%2Fx%3Fid%3D7#끝"),
        ("destination", "http://xn--3e0b707e.kr:8080/a%20b/%ED%95%9C?q=a+b&q=2&to=%2Fx%3Fid%3D7#%EB%81%9D"),
        ("param:q", "a b"),
        ("param:to/id", "7"),
        ("param:none", ""),
    ];
    for (field, expected) in cases {
        assert_eq!(script(&[&format!("--get {field}")], url).output(), Some(expected));
    }
    assert_eq!(codes(&script(&["--get param:none"], url).findings), ["no-such-parameter"]);
    assert_eq!(script(&["--get path"], "no url at all").text, "");
}

#[test]
fn edits_give_the_input_with_only_that_change() {
    let cases: [(&[&str], &str, &str); 9] = [
        (&["--set a=3"], "a.example/?a=1&b=2&a=2", "a.example/?a=3&b=2&a=3"),
        (&["--set c=x y", "--remove a"], "a.example/?a=1&a=2&b", "a.example/?b&c=x%20y"),
        (&["--set p=2"], "a.example/#/list?a=1", "a.example/#/list?a=1&p=2"),
        (&["--remove 이름"], "a.example/?%EC%9D%B4%EB%A6%84=1#top", "a.example/#top"),
        (&["--remove u/a"], "a.example/?u=%2F%3Fa%3D1%26b%3D2", "a.example/?u=%2F%3Fb%3D2"),
        (&["--set a=2", "--get query"], "a.example/?a=1", "a=2"),
        (
            &["--clean"],
            "a.example/?gclid=1\n\nno url here\nb.example/?a&utm_id=2",
            "a.example/\n\nno url here\nb.example/?a",
        ),
        (
            &["--clean"],
            "See https://a.example/?gclid=1 and <https://b.example/?a=1&amp;fbclid=2>.",
            "See https://a.example/ and <https://b.example/?a=1>.",
        ),
        (
            &["--clean", "--get destination"],
            "https://www.google.com/url?q=https://a.example/%3Futm_id%3D1",
            "https://a.example/",
        ),
    ];
    for (args, input, expected) in cases {
        assert_eq!(script(args, input).text, expected);
    }
    let report = script(&["--clean"], "https://a.example/?utm_source=a&id=1&gclid=b");
    assert!(format!("{:?}", report.findings.kept()).contains(r#"names: ["utm_source", "gclid"]"#));
}
