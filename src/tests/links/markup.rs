use super::rows;

#[test]
fn html_gives_what_a_click_opens() {
    let html = r##"<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0//EN" "http://www.w3.org/TR/xhtml1.dtd">
<html xmlns="http://www.w3.org/1999/xhtml"><A class=x
  HREF = ' https://a.example/?b=1&amp;copy=2 ' title="https://bank.example/"><img src="//b.example/i.png"></A>
<a href=&#104;ttps://c.example/>c</a> <a href="#top">top</a> <a href="mailto:a@d.example">https://e.example/</a>
<td style="background:url('https://f.example/g.png')">https://g.example/?h=1&amp;i=2&nbsp;</td>
<a href="javascript:void(0);">x</a> <a href="javascript:go()">x</a> <img src="data:image/png;base64,AAAA">
<base href="https://h.example/a/"><a href="b">if a <b then https://i.example/ > c"##;
    let expected = [
        "3 https://a.example/?b=1&copy=2",
        "3 https://b.example/i.png",
        "4 https://c.example/",
        "4 https://e.example/",
        "5 https://f.example/g.png",
        "5 https://g.example/?h=1&i=2",
        "6 javascript:go() script-url",
        "7 https://h.example/a/",
        "7 https://h.example/a/b",
        "7 https://i.example/",
    ];
    assert_eq!(rows(html), expected);
}

#[test]
fn a_text_that_names_another_site_is_a_warning_and_no_link() {
    for link in [
        r#"<a href="https://evil.example/">https://www.paypal.com/</a>"#,
        "<a href=\"https://evil.example/\"><b>Log in at pay<span></span>pal&#46;com\n</b></a>",
        r#"<a href="https://www.google.com/url?q=https://evil.example/">google.com</a>"#,
        "[see https://paypal.com/ now](https://evil.example/)",
        "<https://evil.example/|https://paypal.com>",
        "https://www.paypal.com/<https://evil.example/>",
    ] {
        assert_eq!(rows(link), ["1 https://evil.example/ text-names-other-host"], "{link}");
    }
    let pages = r#"<a href="https://evil.github.io/">bank.github.io</a>"#;
    assert_eq!(rows(pages), ["1 https://evil.github.io/ text-names-other-host"]);
}

#[test]
fn an_honest_text_is_no_warning() {
    let wrapped = "https://nam02.safelinks.protection.outlook.com/?url=https%3A%2F%2Fwww.shop.co.kr%2F&data=05";
    for label in
        ["shop.co.kr", "https://m.SHOP.co.kr/a", "README.md", "Node.js", "help@mail.com", wrapped, &wrapped[..50]]
    {
        assert_eq!(rows(&format!("<a href=\"{wrapped}\">{label}</a>")), ["1 https://www.shop.co.kr/"], "{label}");
    }
    let badge = "[![build](https://img.example/b.svg)](https://ci.example/)";
    assert_eq!(rows(badge), ["1 https://img.example/b.svg", "1 https://ci.example/"]);
}

#[test]
fn behind_mimecast_the_text_is_compared_with_the_host_that_it_tells() {
    let link = |label| format!(r#"<a href="https://protect-us.mimecast.com/s/Ab?domain=shop.com">{label}</a>"#);
    assert!(!rows(&link("www.shop.com"))[0].ends_with("text-names-other-host"));
    assert!(rows(&link("www.bank.com"))[0].ends_with("text-names-other-host"));
}

#[test]
fn json_is_unescaped_at_every_depth() {
    let har = r#"{"request": {"url": "https://a.example/?q=1", "headers": [{"value": "a.example"}]},
  "redirectURL": "https:\/\/b.example\/\uD55C?x=1\u0026y=2",
  "text": "first\nhttps://c.example/x\nthen \u003ca href=\"https://d.example/\"\u003ebank.com</a>",
  "body": "{\"next\":\"https:\\/\\/e.example\\/\"}", "path": "C:\\new\\table.txt"}"#;
    let expected = [
        "1 https://a.example/?q=1",
        "2 https://b.example/%ED%95%9C?x=1&y=2",
        "3 https://c.example/x",
        "3 https://d.example/ text-names-other-host",
        "4 https://e.example/",
    ];
    assert_eq!(rows(har), expected);
}
