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
        ("<c7><d1><b1><db> <U+D55C>", "한글 한"),
        ("<ED><9A><8C><EC><9D>", "회<EC><9D>"),
        ("Gr&APY-nl&AOQ-ndisch", "Grönländisch"),
        ("&zng- &rODFtA-", "칸 고어"),
        ("Entw&APw-rfe/&U,BTFw-/&ZeVnLIqe-", "Entwürfe/台北/日本語"),
        ("_xD83D__xDE00_ _x00E9_ _x5317__x4EAC_ a_x0020_b", "😀 é 北京 a_x0020_b"),
        ("id=20 s==EA=B2=AC=20=EC=A0=81", "id=20 s=견 적"),
        ("=EA=B2=AC=EC=\r\n=A0=81 a=3Db lo=\nng\nend=", "견적 a=b long\nend="),
        ("=BE=C8=B3=E7=C7=CF=BC=BC=BF=E4", "안녕하세요"),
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
        ("name*0=\"a long \";\r\n\tname*1=\"name.txt\"", "name=\"a long name.txt\""),
        ("=?nosuch?B?6rCA?= =?unknown-8bit?B?yLjAxyC+yLO7?=", "가회의 안내"),
        ("=?UTF-8?B?6rCA?= =?UTF-8?B?gA==?= =?UTF-8?B?64KY?= =?UTF-8?B?!?=", "가 =?UTF-8?B?gA==?= 나 =?UTF-8?B?!?="),
    ];
    assert_repairs(Repair::default(), cases);
}

#[test]
fn what_only_looks_like_an_escape_stays() {
    let texts = [
        r#""\\uD55C" \uD83D &#xD800; &nosuch; &copy=1"#,
        r"\x16\x03\x01\x00\xEA\xB3\x01\x00\xFC\x03",
        "=?UTF-8?Q?=EA=B0=80=0D=0ABcc:?=",
        "=?utf-7?Q?+rAA-?=",
        "<dl><dd>Text</dd><dd><ab>x</ab></dl> <de><ad>",
        "key=E9 sum=DEADBEEF a=C3&b=A9 color=FF0000",
        "R&D-team &sort-by &utm-source &nbsp- Q&A- &order-id &lang-ko",
        "photo_x1920_y1080.jpg size_x6000_ name*0=0",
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

#[test]
fn an_escape_stays_where_its_text_would_change_the_data_around_it() {
    let texts = [
        r#"<a href="/list?cat=1&amp;page=2">"#,
        "https://a.example/?b=1&amp;c=2</loc>",
        "<title>=?UTF-8?Q?=C3=A9_<b>?=</title>",
        r#"{"header":"attachment; filename*=UTF-8''%EC%95%88.txt"}"#,
        r#"{"subject":"=?UTF-8?Q?=C3=A9=5C?="}"#,
        "INSERT INTO t VALUES ('=?UTF-8?Q?l=27=C3=A9t=C3=A9?=')",
        "1\t=?UTF-8?Q?=C3=A9=09b?=\t2",
        "1;=?UTF-8?Q?=22=C3=A9?=;2",
        " =?UTF-8?B?lZjshLjsmpQ=?=",
    ];
    assert_repairs(Repair::default(), texts.map(|text| (text, text)));

    let harmless = [
        ("To: =?UTF-8?B?6rmALCDssqDsiJg=?= <k@example.kr>, b@example.kr", "To: 김, 철수 <k@example.kr>, b@example.kr"),
        (r#"1,"=?UTF-8?B?6rmALCDssqDsiJg=?=",2"#, r#"1,"김, 철수",2"#),
        ("see <https://a.example/?b=1&amp;c=2>", "see <https://a.example/?b=1&c=2>"),
        (r#""GET /?q=%ce%bb" "caf%c3%a9""#, r#""GET /?q=λ" "café""#),
    ];
    assert_repairs(Repair::default(), harmless);
}

#[test]
fn no_escape_becomes_a_character_that_cannot_be_seen() {
    let cases = [
        ("caf&eacute;&nbsp;au&shy;lait", "café&nbsp;au&shy;lait"),
        ("%EC%95%88%E2%80%8B%EB%85%95", "안%E2%80%8B녕"),
        ("=?UTF-8?Q?=C3=A9=E2=80=AEfdp.exe?=", "=?UTF-8?Q?=C3=A9=E2=80=AEfdp.exe?="),
        (r"\u2764\uFE0F \uD83D\uDC69\u200D\uD83D\uDCBB", "❤\u{FE0F} 👩\u{200D}💻"),
        (r"\u00ec\u0095\u0088\u00eb\u0085\u0095\u00ed\u0095\u0098\u00ec\u0084\u00b8\u00ec\u009a\u0094", "안녕하세요"),
    ];
    assert_repairs(Repair::default(), cases);
    assert_eq!(codes("a&nbsp;b"), ["escapes-kept"]);
    assert_repairs(Repair::default().all_escapes(true), [(r"a&nbsp;b\u0085", "a\u{A0}b\\u0085")]);
}

proptest::proptest! {
    #![proptest_config(crate::tests::support::seeded())]

    #[test]
    fn json_keeps_its_value(units in proptest::collection::vec(proptest::prop_oneof![0x20_u16..0x80, 0xA0_u16..0x3100], 0..4)) {
        // C1 controls, and neighbours without a word between them, can be garbled text, which is repaired.
        let escapes: String = units.iter().map(|unit| format!("\\u{unit:04x} and ")).collect();
        let json = format!(r#"{{"text":"{escapes}"}}"#);
        let value = |json: &str| serde_json::from_str::<serde_json::Value>(json).unwrap();
        assert_eq!(value(&super::report(&json).text), value(&json));
    }
}
