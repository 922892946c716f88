use crate::chars::{Cause, Chunks, Form, compare};

#[test]
fn a_form_marks_what_it_changed() {
    let changed = |form: Form, text| {
        let (result, changes) = form.apply_marking(text);
        changes.into_iter().map(|span| result[span].to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(changed(Form::Nfc, "cafe\u{301} ①"), ["é"]);
    assert_eq!(changed(Form::Nfkc, "aㄱㅏ ①"), ["가", "1"]);
}

#[test]
fn compare_names_the_narrowest_cause() {
    let cases: [(&str, &str, &[Cause]); 10] = [
        ("한", "\u{1112}\u{1161}\u{11AB}", &[Cause::Normalization]),
        ("a b", "a\u{A0}b\u{200B}", &[Cause::Invisible]),
        ("a\r\n", "a \n", &[Cause::Spacing]),
        ("ＡＢ", "AB", &[Cause::Compatibility]),
        ("Straße", "STRASSE", &[Cause::Case]),
        ("paypal", "pаypal", &[Cause::LookAlike]),
        ("paypal", "paypaI", &[Cause::LookAlike]),
        ("Admin", "admin\u{200B}", &[Cause::Invisible, Cause::Case]),
        ("cat", "dog", &[]),
        ("same", "same", &[]),
    ];
    for (first, second, causes) in cases {
        assert_eq!(compare(first, second).causes, causes, "{first:?} {second:?}");
    }
}

#[test]
fn compare_finds_each_difference() {
    assert_eq!(compare("a-b-c", "x-b-cd").differences, [[0..1, 0..1], [5..5, 5..6]]);
    let tail = "z".repeat(10_000);
    assert_eq!(compare(&format!("e\u{301}{tail}"), &format!("a\u{301}{tail}")).differences, [[0..3, 0..3]]);
}

#[test]
fn a_character_cut_twice_is_broken_once() {
    let broken = |text, size: usize| Chunks { text, size: size.try_into().unwrap() }.broken().collect::<Vec<_>>();
    assert_eq!(broken("a한🦆", 1), [1..4, 4..8]);
    assert_eq!(broken("한글", 3), []);
}
