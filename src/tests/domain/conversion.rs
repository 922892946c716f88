use crate::domain::mapping::Why;
use crate::domain::{BidiFault, Form, Issue, MAX_TYPED, PunycodeFault, Verdict, refang};

use super::{assert_finds, convert, findings, run};

#[test]
fn gives_the_form_that_the_input_is_not_in() {
    for (input, output) in [
        ("한국어.com", "xn--3e0bk47br7k.com"),
        ("XN--3E0BK47BR7K.COM", "한국어.com"),
        ("예시.xn--3e0b707e", "xn--vv4b11d.xn--3e0b707e"),
        ("ＡＢＣ。jp", "abc.jp"),
        ("Example.COM.", "example.com."),
        ("https://xn--vv4b11d.example/안내", "예시.example"),
        ("", ""),
        (" \t", ""),
    ] {
        assert_eq!(run(input).output(), Some(output), "{input}");
        assert_eq!(findings(input), [], "{input}");
    }
}

#[test]
fn picks_the_name_out_of_what_people_paste() {
    for input in [
        "\u{FEFF} 예시.kr\u{A0}\r\n",
        "\n\n예시.kr\n",
        "예시.kr:8080",
        "예시.kr/a?b@c.example",
        "예시.kr/@user.name",
        "//예시.kr/",
        "HTTPS://user:secret@예시.kr:443/",
        "ssh://git@예시.kr/repository",
        "\"예시.kr\"",
        "<https://예시.kr/>",
        "%EC%98%88%EC%8B%9C%2Ekr",
        "hXXps[://]예시[.]kr/a",
        "hxxp[:]//예시(.)kr",
        "예시 [dot] kr",
        "https://예시{.}kr[:]80[/]a",
    ] {
        assert_eq!(convert(input, Form::Ascii).as_deref(), Some("xn--vv4b11d.kr"), "{input}");
    }
}

#[test]
fn picks_the_host_that_a_browser_goes_to() {
    for input in [
        "https://a.example@b.example/",
        "https://a.example:443@c.example@b.example/",
        "https://b.example\\@a.example/",
        "https://b.example#@a.example/",
        "https://b.example?@a.example/",
        "https:\\\\b.example\\a.example",
        "https:b.example",
        "https:///b.example",
        "https://a[.]example@b.example/",
        "https://b.example/?next=a[.]example&filter[at]=1",
        "https://b.example/<a.example>",
        "foo://a.example\\@b.example/",
    ] {
        let host = url::Url::parse(input).ok().and_then(|url| url.host_str().map(str::to_owned));
        assert_eq!(convert(input, Form::Ascii), host, "{input}");
    }
    assert_finds("https://a.example@b.example/", "userinfo-disguise", "a.example");
}

#[test]
fn leaves_the_mailbox_as_it_is() {
    for (input, output) in [
        ("First.Last+Tag@예시.kr", "First.Last+Tag@xn--vv4b11d.kr"),
        ("a/b@예시.kr", "a/b@xn--vv4b11d.kr"),
        ("\"a b@c\"@예시.kr", "\"a b@c\"@xn--vv4b11d.kr"),
        ("mailto:me@예시.kr?subject=a@b", "me@xn--vv4b11d.kr"),
        ("홍길동 <me@예시.kr>", "me@xn--vv4b11d.kr"),
    ] {
        assert_eq!(run(input).output(), Some(output), "{input}");
        assert_eq!(findings(input), [], "{input}");
    }
    assert_eq!(run("me[at]예시[.]kr").output(), Some("me@xn--vv4b11d.kr"));
    assert_finds("담당@예시.kr", "smtputf8-needed", "담당@");
    assert_finds("a@예시.kr, b@예시.kr", "odd-mailbox", "a@예시.kr, b@");
}

#[test]
fn names_an_ip_address_as_one() {
    for (input, output) in [
        ("192.0.2.1:80", "192.0.2.1"),
        ("0xC0.0.513", "192.0.2.1"),
        ("http://[2001:DB8::1]:80/", "[2001:db8::1]"),
        ("::1", "::1"),
    ] {
        assert_eq!(run(input).output(), Some(output), "{input}");
        assert_eq!(findings(input)[0].0, "ip-address");
    }
    for input in ["192.0.2.256", "example.1", "[1::2::3]"] {
        assert_eq!(findings(input), [("bad-ip-address", input)]);
    }
}

#[test]
fn a_rejection_points_at_its_cause() {
    for (input, code, at) in [
        ("a b.example", "disallowed-character", " "),
        ("A\u{E000}.example", "disallowed-character", "\u{E000}"),
        ("a／b.example", "disallowed-character", "／"),
        ("https://a%20b.example/", "disallowed-character", "%20"),
        ("a%FF.example", "disallowed-character", "%"),
        ("hxxp://a[.]b^c[.]example", "disallowed-character", "^"),
        ("example.com:port", "disallowed-character", ":"),
        ("Ａא.example", "bidi-rule", "א"),
        ("a\u{200D}b.example", "misplaced-joiner", "\u{200D}"),
        ("a.\u{301}b", "leading-mark", "\u{301}"),
        ("www.xn--a.example", "bad-punycode", "xn--a"),
        ("a..example", "empty-label", "."),
        (".", "empty-label", "."),
        ("xn—vv4b11d.example", "dash-in-prefix", "—"),
        ("a.XN-‑vv4b11d.example", "dash-in-prefix", "-‑"),
        ("file:///etc/hosts", "no-host", "file:///etc/hosts"),
    ] {
        assert_eq!(run(input).output(), None, "{input}");
        assert_finds(input, code, at);
    }
    assert_eq!(findings("xn–vv4b11d.example"), [("dash-in-prefix", "–")]);
    assert_finds("xn--a.example", "accepted-in-urls", "xn--a.example");
}

fn first_issue(input: &str) -> Issue {
    run(input).findings.kept()[0].kind.clone()
}

#[test]
fn a_rejection_names_the_part_of_the_rule() {
    for (input, expected) in [
        ("1a.אב", BidiFault::Start),
        ("אב-.il", BidiFault::End),
        ("אaב.il", BidiFault::Direction),
        ("ا1١.eg", BidiFault::Digits),
    ] {
        assert!(matches!(first_issue(input), Issue::BidiRule { fault, .. } if fault == expected), "{input}");
    }
    for (input, expected) in [
        ("xn--ü.de", PunycodeFault::NotAscii('ü')),
        ("xn--3e0bk47br7.com", PunycodeFault::Undecodable),
        ("xn--abc-.com", PunycodeFault::NothingEncoded),
        ("xn--.com", PunycodeFault::NothingEncoded),
        ("xn--xn---epa", PunycodeFault::PrefixAgain),
        ("xn--wca.de", PunycodeFault::NotMapped('Ü')),
    ] {
        assert!(matches!(first_issue(input), Issue::BadPunycode { fault, .. } if fault == expected), "{input}");
    }
}

#[test]
fn the_limits_are_on_the_ascii_form() {
    let label = |length| "a".repeat(length);
    let name = |last| [label(63), label(63), label(63), label(last)].join(".");
    assert_eq!(findings(&format!("{}.", name(61))), []);
    assert_eq!(first_issue(&name(62)), Issue::NameTooLong { length: 254 });
    assert!(matches!(first_issue(&label(64)), Issue::LabelTooLong { length: 64, .. }));
    // 90 bytes of UTF-8 fit, and 58 do not.
    assert_eq!(findings(&"가".repeat(30)), []);
    assert!(matches!(first_issue(&format!("{}ü", label(56))), Issue::LabelTooLong { length: 64, .. }));
    assert!(matches!(first_issue(&"ü".repeat(1500)), Issue::LabelTooLong { .. }));
    assert!(matches!(first_issue(&format!("xn--td{}", label(2500))), Issue::LabelTooLong { .. }));
    assert_finds(&format!("{}.a b", label(64)), "label-too-long", &label(64));
    assert_eq!(first_issue(&label(MAX_TYPED + 1)), Issue::NameTooLarge);
    assert_eq!(run(&format!("https://a.example/{}", label(MAX_TYPED))).output(), Some("a.example"));
}

#[test]
fn says_what_browsers_accept_and_others_do_not() {
    for (input, code, at) in [
        ("a_b.example", "not-host-name", "_"),
        ("a.*.example", "not-host-name", "*"),
        ("예시-.example", "not-host-name", "-"),
        ("*.예시.example", "wildcard-label", "*"),
        ("_dmarc.example", "service-label", "_dmarc"),
        ("i☃.example", "idna2008-invalid", "☃"),
        ("ㅋ.kr", "idna2008-invalid", "ㅋ"),
        ("a·b.cat", "idna2008-invalid", "·"),
        ("ab--ü.de", "idna2008-invalid", "-"),
        ("Faß.de", "idna2003-differs", "ß"),
    ] {
        assert!(run(input).output().is_some(), "{input}");
        assert_eq!(findings(input), [(code, at)]);
    }
    assert_eq!(findings("col·legi.cat"), []);
    assert_eq!(run("faß.de").details.name.unwrap().idna2003.as_deref(), Some("fass.de"));
}

#[test]
fn explains_what_mapping_changed() {
    let name = run("BÜ\u{AD}ｃｈﬁe\u{301}r\u{1112}\u{1161}\u{11AB}.de").details.name.unwrap();
    let changes: Vec<_> =
        name.labels[0].changes.iter().map(|change| (&*change.from, &*change.to, change.why)).collect();
    assert_eq!(
        changes,
        [
            ("BÜ", "bü", Why::Case),
            ("\u{AD}", "", Why::Ignored),
            ("ｃｈ", "ch", Why::Width),
            ("ﬁ", "fi", Why::Compatibility),
            ("e\u{301}", "é", Why::Composed),
            ("\u{1112}\u{1161}\u{11AB}", "한", Why::Composed),
        ]
    );
    assert_eq!(name.labels[1].changes, []);
}

#[test]
fn a_list_gives_a_result_a_line() {
    let input = "\u{FEFF}예시.kr\r\n\r\na b.kr\r\npaypa1.com\r\na_b.kr\r\nxn--vv4b11d.kr\r\n";
    let report = run(input);
    assert_eq!(report.output(), Some("xn--vv4b11d.kr\n\n\npaypa1.com\na_b.kr\n예시.kr"));
    assert_eq!(findings(input), [("disallowed-character", " "), ("imitates", "1"), ("not-host-name", "_")]);
    let list = report.details.list.unwrap();
    use Verdict::*;
    let verdicts: Vec<_> = list.lines.iter().map(|line| line.verdict).collect();
    assert_eq!(verdicts, [Unflagged, Blank, Invalid, Lookalike, Questionable, Unflagged]);
    assert_eq!((list.names, list.lines[3].text(input)), (5, "paypa1.com"));
    assert_eq!(run("a b\nc d").output(), None);
}

#[test]
fn verdicts_go_on_past_the_findings_that_are_kept() {
    let report = run(&"paypa1.com\n".repeat(3000));
    assert_eq!((report.findings.total(), report.details.list.unwrap().lookalikes), (3000, 3000));
}

#[test]
fn a_refanged_span_leads_back_to_the_original() {
    let original = "hxxp[://]a[.]example";
    let refanged = refang(original).unwrap();
    assert_eq!(refanged.text, "http://a.example");
    for (span, source) in [(7..8, "a"), (8..9, "[.]"), (7..16, "a[.]example"), (5..6, "[://]"), (9..16, "example")] {
        assert_eq!(&original[refanged.source(span)], source);
    }
}

#[test]
fn a_line_of_several_names_can_be_broken_up() {
    use crate::domain::list::one_name_a_line;
    assert_eq!(one_name_a_line("a.com, 한국.kr;b.com c.com,\n\nd.com"), "a.com\n한국.kr\nb.com\nc.com\n\nd.com");
    for line in ["a b.kr", "https://a.com/x.y,b.html", "Name <me@a.com>", "a [.] com"] {
        assert_eq!(one_name_a_line(line), line);
    }
}
