use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::rows;
use crate::Links;

/// In lines of so many digits.
fn base64(bytes: &[u8], width: usize) -> String {
    STANDARD.encode(bytes).as_bytes().chunks(width).map(|line| format!("{}\n", str::from_utf8(line).unwrap())).collect()
}

fn mail() -> String {
    let html = encoding_rs::EUC_KR
        .encode("<p>안내문입니다. 아래를 누르세요.</p><a href=\"https://c.example/날씨\">bank.com</a>")
        .0;
    format!(
        r#"Received: from mx.example.com (mx.example.com [192.0.2.1])
DKIM-Signature: v=1; d=example.com;
	b=www.abc.de/f
From: <www.kim@example.com>
Subject: =?UTF-8?Q?see_https://s.exa?=
 =?UTF-8?B?bXBsZS8=?=
List-Unsubscribe: <mailto:u@example.com>, <https://u.example/
 ?id=1>
Content-Type: multipart/mixed;
	BOUNDARY="=_a b"

--=_a b
Content-Type: multipart/alternative; boundary=inner

--inner
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: Quoted-Printable

=ED=95=9C https://urldefense.pr=
oofpoint.com/v2/url?u=3Dhttps-3A__a.example_&d=3Dx
https://b.example/=ED=95=
=9C?left=over
--inner
Content-Type: text/html; charset="ks_c_5601-1987"
Content-Transfer-Encoding: base64

{}--inner--
--=_a b
Content-Type: application/pdf; name="=?UTF-8?B?7LKt6rWs7IScLnBkZg==?="
Content-Transfer-Encoding: base64

{}--=_a b
Content-Type: message/rfc822

Subject: inner
Content-Type: text/plain; format=flowed; delsp=yes

https://d.example/lo{space}
ng
--=_a b--
"#,
        base64(&html, 30),
        base64(b"%PDF https://pdf.example/", 76),
        space = ' ',
    )
}

#[test]
fn each_part_is_decoded_and_each_link_keeps_its_line() {
    let expected = [
        "5 https://s.example/",
        "7 https://u.example/?id=1",
        "19 https://a.example/",
        "21 https://b.example/%ED%95%9C?left=over",
        "29 https://c.example/%EB%82%A0%EC%94%A8 text-names-other-host",
        "43 https://d.example/long",
    ];
    assert_eq!(rows(&mail()), expected);
    assert_eq!(rows(&mail().replace('\n', "\r\n")), expected);
}

#[test]
fn an_attachment_that_is_not_read_is_named() {
    let report = Links::default().report(&mail());
    let note = report.findings().iter().find(|finding| finding.code() == "attachment-not-read").unwrap();
    assert!(note.message(crate::Lang::En).contains("청구서.pdf"), "{note}");
}

#[test]
fn a_mail_that_is_cut_off_gives_the_links_before_the_cut() {
    let mail = mail();
    let whole = rows(&mail);
    for (end, _) in mail.match_indices("\n--") {
        let found = rows(&mail[..end]);
        assert_eq!(found, whole[..found.len()]);
    }
    assert_eq!(rows(&mail[..mail.find("--inner--").unwrap()]).len(), 5);
}

#[test]
fn a_mailbox_an_attached_mail_and_an_attached_page_are_read() {
    let inner = "From: b@example.com\nContent-Transfer-Encoding: quoted-printable\n\nhttps://a.exam=\nple/\n";
    let message = |kind: &str, body: &str| {
        let headers =
            "From a@example.com Mon Jan  4 10:00:00 2027\nFrom: a@example.com\nContent-Transfer-Encoding: base64";
        format!("{headers}\nContent-Type: {kind}\n\n{}\n", base64(body.as_bytes(), 200))
    };
    let page = message("application/octet-stream; name=Invoice.HTM", "<form action=https://b.example/>");
    let invitation = message("text/calendar", "DESCRIPTION:Join\\nhttps://c.exam\r\n ple/\\nBye\r\n");
    let mailbox = message("message/rfc822", inner) + &page + &invitation;
    assert_eq!(rows(&mailbox), ["6 https://a.example/", "13 https://b.example/", "20 https://c.example/"]);
}

#[test]
fn a_body_without_its_headers_is_told_by_its_soft_line_breaks() {
    let body = "<p>Please look at the following page today: <a href=3D\"https://urldefense.p=\nroofpoint.com/v2/url?u=3Dhttps-3A__a.example_&amp;d=3Dx\">it</a>";
    assert_eq!(rows(body), ["1 https://a.example/"]);
}

#[test]
fn a_report_with_fields_loses_no_link() {
    let report = "From: the desk\nDate: today\nURL: hxxps://a[.]example/?b=41\nSee https://c.example/?d=42";
    assert_eq!(rows(report), ["3 https://a.example/?b=41", "4 https://c.example/?d=42"]);
}
