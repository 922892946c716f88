use super::{analyze, script};
use crate::tests::support::codes;
use crate::url::Param;

fn listed<'a>(params: impl Iterator<Item = Param<'a>>) -> String {
    params.map(|param| format!("{}={}", param.name, param.value)).collect::<Vec<_>>().join(" | ")
}

#[test]
fn each_way_to_write_a_request_gives_the_same_tables() {
    let requests = [
        "curl 'https://a.example/s?p=2&q=%ED%95%9C' \\\n  -H 'accept: */*' \\\n  -b 'lang=ko; id=a+b%21' \\\n  --data-raw $'name=%EA%B9%80&note=it\\'s\\u0021'",
        "curl ^\"https://a.example/s?p=2^&q=^%^ED^%^95^%^9C^\" ^\r\n  -H ^\"ua: ^\\^\"A^\\^\";v=1^\" ^\r\n  -b ^\"lang=ko; id=a+b^%^21^\" ^\r\n  --data-raw ^\"name=^%^EA^%^B9^%^80^&note=it's^!^\"",
        "$ curl -sS -o out.txt -XPOST -H\"Cookie: lang=ko\" --cookie id=a+b%21 -d name=%EA%B9%80 --data-urlencode \"note=it's!\" https://a.example/s?p=2\\&q=한 | jq .",
        "curl --url 'https://a.example/s?p=2&q=한' -F name=김 -F \"note=it's!\" -H 'cookie: lang=ko;id=a+b!' --compressed",
        "POST /s?p=2&q=%ED%95%9C HTTP/1.1\r\nHost: a.example\r\nReferer: https://b.example/\r\nCookie: lang=ko; id=a+b%21\r\n\r\nname=%B1%E8&note=it%27s!\r\n",
        "POST https://a.example/s?p=2&q=한 HTTP/2\nCookie: lang=ko\nCookie: id=a+b!\nContent-Type: multipart/form-data; boundary=x\n\n--x\nContent-Disposition: form-data; name=\"name\"\n\n김\n--x\nContent-Disposition: form-data; name=\"note\"\n\nit's!\n--x--\n",
    ];
    for request in requests {
        let report = script(&["--charset name=euc-kr"][..usize::from(request.contains("%B1%E8"))], request);
        let link = &report.details;
        assert_eq!(report.output(), Some("https://a.example/s?p=2&q=%ED%95%9C"), "{request}");
        assert_eq!(link.request.as_ref().unwrap().method.as_deref(), Some("POST"));
        assert_eq!(
            [listed(link.form()), listed(link.cookies())],
            ["name=김 | note=it's!", "lang=ko | id=a+b!"],
            "{request}"
        );
    }
}

#[test]
fn a_body_that_is_no_form_is_kept_whole() {
    let link = analyze(r#"curl https://a.example/ -d '{"a":"b=c&d"}'"#).details;
    assert_eq!((link.form().count(), link.request.unwrap().body.as_deref()), (0, Some(r#"{"a":"b=c&d"}"#)));
}

#[test]
fn a_cookie_header_is_no_url() {
    let report = analyze("Cookie: a=1; q=%ED%95%9C");
    assert_eq!((report.details.scheme(), report.findings.total()), (None, 0));
    assert_eq!(listed(report.details.cookies()), "a=1 | q=한");
    assert_eq!(listed(analyze("Set-Cookie: a=1; Path=/; Secure").details.cookies()), "a=1");
    assert_eq!(script(&["--get param:q"], "Cookie: a=1; q=%ED%95%9C").output(), Some("한"));
}

#[test]
fn an_edit_keeps_the_command_valid() {
    let cases = [
        ("curl 'https://a.example/?a=1' -d x=1", "curl 'https://a.example/?a=1&n=%26' -d x=1"),
        ("curl https://a.example/?a=1 -v", r"curl https://a.example/?a=1\&n=%26 -v"),
        ("curl ^\"https://a.example/?a=1^\"", "curl ^\"https://a.example/?a=1^&n=^%^26^\""),
        ("GET /?a=1 HTTP/1.1\nHost: a.example", "GET /?a=1&n=%26 HTTP/1.1\nHost: a.example"),
    ];
    for (input, expected) in cases {
        assert_eq!(script(&["--set n=&"], input).text, expected);
        assert_eq!(script(&["--remove n"], expected).text, input);
    }
}

#[test]
fn data_that_curl_sends_as_a_query_is_part_of_the_url() {
    let command = "curl -G https://a.example/s?p=2 --data-urlencode 'q=a b'";
    assert_eq!(analyze(command).output(), Some("https://a.example/s?p=2&q=a%20b"));
    assert_eq!(codes(&script(&["--set q=c"], command).findings), ["not-editable"]);
}

#[test]
fn a_list_is_no_request() {
    for list in [
        "GET /a HTTP/1.1\nGET /b HTTP/1.1",
        "curl 'https://a.example' ;\ncurl 'https://b.example'",
        "Link: https://a.example",
    ] {
        assert!(analyze(list).details.request.is_none(), "{list}");
    }
}
