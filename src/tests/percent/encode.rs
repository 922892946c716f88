use crate::charset::Charset;
use crate::percent::{Encode, Mode, Newline, Reason};

use crate::tests::support::{codes, run};

fn with(mode: Mode, charset: &str) -> Encode {
    Encode { mode, charset: charset.parse().unwrap(), ..Encode::default() }
}

fn found(encode: Encode, input: &str) -> Vec<&'static str> {
    codes(&run(&encode, input).findings)
}

#[test]
fn legacy_charsets_follow_the_url_standard() {
    assert_eq!(with(Mode::Form, "shift_jis").apply("1+1 ≡ 2%20‽"), "1%2B1+%81%DF+2%2520%26%238253%3B");
    assert_eq!(with(Mode::Uri, "euc-kr").apply("🍚"), "%26%23127834%3B");
    assert_eq!(with(Mode::Component, "iso-2022-jp").apply("あいa"), "%1B%24B%24%22%24%24%1B(Ba");
    assert_eq!(with(Mode::Component, "utf-16le").apply("é"), "%C3%A9");
    assert_eq!(found(with(Mode::Component, "utf-16le"), "é"), ["charset-ignored"]);
}

#[test]
fn header_and_all() {
    assert_eq!(with(Mode::Header, "utf-8").apply("a'*%#&+^`|.txt"), "UTF-8''a%27%2A%25#&+^`|.txt");
    assert_eq!(with(Mode::Header, "cp949").apply("안"), "EUC-KR''%BE%C8");
    assert_eq!(with(Mode::All, "utf-8").apply("a-\0"), "%61%2D%00");
}

#[test]
fn line_options() {
    let plain = Encode::default();
    assert_eq!(Encode { newline: Some(Newline::Lf), ..plain }.apply("a\r\nb\rc\n"), "a%0Ab%0Ac%0A");
    assert_eq!(Encode { newline: Some(Newline::Crlf), ..plain }.apply("a\r\nb\nc"), "a%0D%0Ab%0D%0Ac");
    let each_line = Encode { each_line: true, mode: Mode::Header, ..plain };
    assert_eq!(each_line.apply("a b\r\n\nc"), "UTF-8''a%20b\r\n\nUTF-8''c");
}

#[test]
fn only_whole_escapes_are_kept() {
    let keep = Encode { keep_escapes: true, ..Encode::default() };
    assert_eq!(keep.apply("%2f 50% %4"), "%2f%2050%25%20%254");
    assert_eq!(Encode { charset: "iso-2022-jp".parse().unwrap(), ..keep }.apply("あ%20"), "%1B%24B%24%22%1B(B%20");
}

#[test]
fn the_mapping_has_each_replaced_character_once() {
    let mapping = run(&with(Mode::Form, "euc-kr"), "똠 a&~🍚똠").details.mapping;
    let rows: Vec<_> = mapping.iter().map(|row| (row.character, row.escape.as_str(), row.count, row.reason)).collect();
    let expected = [
        ('똠', "%8Cc", 2, Reason::NotAscii),
        (' ', "+", 1, Reason::NotAllowed),
        ('&', "%26", 1, Reason::Reserved),
        ('~', "%7E", 1, Reason::Unreserved),
        ('🍚', "%26%23127834%3B", 1, Reason::Unmappable),
    ];
    assert_eq!(rows, expected);
    assert_eq!(mapping[0].bytes, [0x8C, 0x63]);
}

#[test]
fn ordinary_input_gets_no_findings() {
    for input in ["안녕 하세요", "50% off", "top10%best", "100%", "https://example.com/?a=1&b=2", "a\nb", "👨‍👩‍👧"]
    {
        assert_eq!(found(Encode::default(), input), [""; 0], "{input}");
    }
    for input in ["https://example.com/검색?a=1&b=2#c", "/a?b=1", "a=1&b=한", "page.php?x=1", "mailto:a+b@example.com"]
    {
        assert_eq!(found(with(Mode::Uri, "utf-8"), input), [""; 0], "{input}");
    }
}

#[test]
fn doubtful_input_gets_a_finding() {
    assert_eq!(found(Encode::default(), "a%20b"), ["already-encoded"]);
    assert_eq!(found(Encode::default(), " a\n"), ["edge-whitespace"; 2]);
    assert_eq!(found(Encode::default(), " "), ["edge-whitespace"]);
    assert_eq!(found(Encode { each_line: true, ..Encode::default() }, "a \nb\n"), ["edge-whitespace"]);
    assert_eq!(found(with(Mode::Component, "euc-kr"), "똠"), ["outside-ksx1001"]);
    for input in ["R&D", "C#", "1+1", "q1Zx/8kw=="] {
        assert_eq!(found(with(Mode::Uri, "utf-8"), input), ["delimiter-kept"], "{input}");
    }
    assert_eq!(found(with(Mode::Uri, "utf-8"), "https://한글.kr/"), ["host-escaped"]);
}

#[test]
fn an_expected_string_leads_to_its_options() {
    let matching = |input, expected| {
        let matches = Encode::default().matching(input, expected).into_iter();
        matches
            .map(|found| (found.options.mode, found.options.charset, found.options.newline, found.hex_case_differs))
            .collect::<Vec<_>>()
    };
    assert_eq!(matching("~ *", "%7E+%2A"), [(Mode::PhpUrlencode, Charset::UTF_8, None, false)]);
    assert_eq!(matching("~ *", "~+%2a"), [(Mode::QuotePlus, Charset::UTF_8, None, true)]);
    assert_eq!(matching("안~ *", "%BE%C8~+%2A"), [(Mode::QuotePlus, Charset::EUC_KR, None, false)]);
    assert_eq!(matching("~\n *", "~%0D%0A+%2A"), [(Mode::QuotePlus, Charset::UTF_8, Some(Newline::Crlf), false)]);
    assert_eq!(matching("a", "b"), []);
}
