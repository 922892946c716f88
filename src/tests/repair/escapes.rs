use crate::repair::Repair;

use super::{assert_repairs, codes};

#[test]
fn escapes_of_text_outside_ascii_are_undone_in_place() {
    let cases = [
        ("/%EA%B3%B5%EC%A7%80%20a?b=%26", "/공지%20a?b=%26"),
        ("q=%25EC%25B1%2585", "q=책"),
        ("q=%EC%A3%BC%EB%AC%B8%EB%8", "q=주문%EB%8"),
        ("q=%B3%AF%BE%BE&city=%BC%AD%BF%EF", "q=날씨&city=서울"),
        ("%83e%83X%83g", "テスト"),
        ("caf%E9", "café"),
        ("%uD55C \\uD55C \\u{D55C} \\U0000D55C \\ud83d\\ude00", "한 한 한 한 😀"),
        ("\"\\355\\225\\234\\352\\270\\200.txt\"", "\"한글.txt\""),
        ("GET /\\xBE\\xC8\\xB3\\xE7", "GET /안녕"),
        (r#"{"path":"C:\\Users\\\uD55C","a":"x\n\uAE00"}"#, r#"{"path":"C:\\Users\\한","a":"x\n글"}"#),
        ("&#54620;&#xAE00; &eacute; &amp;#54620; &#55357;&#56832;", "한글 é 한 😀"),
        ("/a?b=1&amp;amp;c=2\\u0026d=3 Tom &amp; Jerry", "/a?b=1&c=2&d=3 Tom &amp; Jerry"),
    ];
    assert_repairs(Repair::default(), cases);
}

#[test]
fn headers_are_read_in_their_own_charset() {
    let cases = [
        ("Subject: =?UTF-8?B?7ZWc6g==?=\r\n =?utf-8?B?uIA=?= x", "Subject: 한글 x"),
        ("=?ISO-8859-1?Q?caf=E9_noir?=", "café noir"),
        ("=?iso-2022-jp?B?GyRCRnwbKEI=?= =?iso-2022-jp?B?GyRCS1wbKEI=?=", "日本"),
        ("=?iso-8859-1?B?yLjAxyC+yLO7?=", "회의 안내"),
        ("FILENAME*=euc-kr'ko'%BA%B8%B0%ED%22.pdf; size=1", "FILENAME=\"보고\\\".pdf\"; size=1"),
        ("filename*0*=UTF-8''%EB%B3;\n filename*1*=%B4.pdf", "filename=\"보.pdf\""),
    ];
    assert_repairs(Repair::default(), cases);
}

#[test]
fn what_only_looks_like_an_escape_stays() {
    let texts = [
        r#""\\uD55C" \uD83D &#xD800; &nosuch; &copy=1"#,
        r"\x16\x03\x01\x00\xEA\xB3\x01\x00\xFC\x03",
        "=?UTF-8?Q?=EA=B0=80=0D=0ABcc:?=",
        "=?nosuch?B?6rCA?=",
    ];
    assert_repairs(Repair::default(), texts.map(|text| (text, text)));
}

#[test]
fn escapes_of_ascii_are_offered() {
    let cases = [("a%26b", "a&b"), ("\\u0022", "\""), ("&lt;b&gt;", "<b>"), ("=?UTF-8?Q?a_b?=", "a b")];
    assert_repairs(Repair::default(), cases.map(|(input, _)| (input, input)));
    assert_repairs(Repair { all_escapes: true, ..Repair::default() }, cases);
    for (input, _) in cases {
        assert_eq!(codes(input), ["escapes-kept"]);
    }
}

#[test]
fn an_eaten_parameter_is_offered() {
    let eaten = "/?id=7®ion=kr×tamp=1©=2";
    assert_eq!(codes(eaten), ["entity-ate-parameter"; 3]);
    let restoring = Repair { restore_parameters: true, ..Repair::default() };
    assert_repairs(restoring, [(eaten, "/?id=7&region=kr&timestamp=1&copy=2"), ("/?q=Acme®&a=1", "/?q=Acme®&a=1")]);
}
