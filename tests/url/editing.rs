use urlens::url::Edit;

use crate::analyze;

#[test]
fn duplicates_empty_values_and_bare_keys_are_kept() {
    let link = analyze("?a=1&a=2&&b=&c&=d=e").details;
    let raw: Vec<_> = link.params_from(0).map(|param| (param.raw_name, param.raw_value)).collect();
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
        assert_eq!(analyze(input).details.edited(edit).as_deref(), Some(expected));
    }
    assert_eq!(analyze("?a").details.edited(Edit::Remove(1)), None);
}
