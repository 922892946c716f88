use super::{rows, texts};

/// Checks lines in which each link stands between `⟦` and `⟧`.
fn check(marked: &[&str]) {
    for marked in marked {
        let links: Vec<_> = marked.split('⟦').skip(1).map(|rest| rest.split('⟧').next().unwrap()).collect();
        assert_eq!(texts(&marked.replace(['⟦', '⟧'], "")), links, "{marked}");
    }
}

#[test]
fn punctuation_belongs_to_the_sentence() {
    check(&[
        "See ⟦https://a.example/x⟧, ⟦http://b.example⟧; or (⟦https://c.example/A_(b)⟧).",
        "Is it ⟦https://a.example/?q=1⟧? **⟦https://b.example/x⟧** and _⟦https://c.example/y⟧_!",
        "'⟦https://a.example/O'Brien⟧' “⟦https://b.example/x⟧” ‘⟦https://c.example/y⟧’",
        "<⟦https://a.example/Inc.⟧> \"⟦https://b.example/x!⟧\"",
        "⟦https://en.wikipedia.org/wiki/Apple_Inc.⟧",
        "Click here.⟦https://a.example/x⟧(see below) and ⟦git+https://b.example/r.git⟧",
        "⟦https://a.example/x⟧,⟦https://b.example/y⟧;⟦hxxp://c[.]example⟧",
        "A map: ⟦https://a.example/@37.5,127.0,15z?f=a|b&x[]=1&j={\"k\":1}⟧ here",
        "⟦https://a.example/?urls=https://b.example,https://c.example⟧",
        "http://⟦https://a.example/⟧ ⟦https:/b.example/x⟧ ⟦https:\\\\c.example⟧ but not host:/var/log",
        "⟦https://a.example/Toys_\"R\"_Us_’_a….svg⟧",
        "At ⟦http://[2001:db8::1]:8080/a⟧ or ⟦http://192.0.2.1:81⟧: both",
        "⟦https://bank.example,x@evil.example/⟧ and ⟦https://a.example⟧'s page",
    ]);
}

#[test]
fn korean_chinese_and_japanese_need_no_space() {
    check(&[
        "새 주소는 ⟦https://example.com⟧입니다.다음은 ⟦https://example.co.kr:8443⟧에서",
        "⟦https://example.com/event⟧를 보고 ⟦https://example.com/a?id=7⟧에서 ⟦https://example.com/⟧을",
        "⟦https://example.com/a⟧를참고하고 ⟦https://example.com/b⟧로는 ⟦https://example.com/c⟧였습니다만",
        "링크 ⟦https://a.example/x⟧와⟦https://b.example/y⟧를 보고 ⟦https://c.example/날씨⟧⟦https://d.example/⟧",
        "문서(⟦https://example.com/위키/종로3가⟧)와 ⟦https://example.com/w/K리그⟧ ⟦https://example.com/?q=가⟧ 참고",
        "홈페이지⟦www.example.com⟧에서 확인하세요.⟦example.kr/a⟧ 또는 ⟦https://예시.한국⟧으로 ⟦http://192.0.2.1⟧에",
        "⟦https://abc한국.kr/a⟧ ⟦https://paypal.com입니다.evil.example/⟧ ⟦https://paypal.coм/⟧",
        "请看⟦https://example.com/a⟧了解详情，或⟦https://example.cn⟧。然后（⟦https://example.com/wiki/北京⟧）回复",
        "詳細は ⟦https://example.jp/a⟧をご覧ください。「⟦https://example.jp/東京⟧」、⟦https://example。com/b⟧。",
    ]);
}

#[test]
fn a_link_may_be_defanged_or_lack_its_scheme() {
    check(&[
        "C2: ⟦hxxps[://]a[.]example/x⟧, ⟦hxxp[s]://b(.)example⟧, ⟦c[.]example⟧, ⟦192[.]0[.]2[.]1⟧ and ⟦d [.] example/y⟧.",
        "Go to ⟦www.example.com⟧ or ⟦bit.ly/abc⟧ or ⟦pаypal.com/signin⟧.",
        "⟦example.org⟧\n- ⟦example.net:8443⟧\n3. ⟦sklep.example.pl⟧\n⟦192.0.2.1/login⟧",
    ]);
}

#[test]
fn what_only_looks_like_a_link_is_none() {
    check(&[
        "Write to kim.lee@example.com or a[@]example[.]com, e.g. about v1.2.3, Node.js/React or ASP.NET/C#.",
        "README.md\nsetup.py\nsrc/main.rs/x\n10.0.0.0/8\nserver.host: 1\n/usr/bin/env\n1.5\nmailto:a@example.com",
        "at java.net.URL.open(URL.java:12) in com.example.app, see https:// or http://{host}/a",
        "<groupId>com.google</groupId> Chrome/120.0.0.0 Safari/537.36 use GET /api/users",
    ]);
}

#[test]
fn a_cell_ends_its_link() {
    check(&[
        "url,tag,seen\n⟦https://a.example/x⟧,phish,1\n\"⟦https://b.example/a,b⟧\",spam,2\n⟦c.example/y⟧,spam,3",
        "⟦https://a.example/x⟧;phish\n⟦https://b.example/y⟧;spam",
        "2027-01-04,⟦https://a.example/x⟧,kim@b.example",
        "| ⟦https://a.example/x⟧ | 1 |\n|⟦https://b.example/y⟧|2|",
        "⟦https://a.example/?ids=a,b⟧\n⟦https://a.example/?ids=c,d⟧",
        "⟦https://a.example/?id=1⟧,phish\n⟦https://b.example/y⟧,spam",
        "Hello,\nsee ⟦https://a.example/x,y⟧",
        "⟦https://a.example/@37.5,127.0⟧\n⟦https://a.example/@35.1,129.0⟧",
        "⟦https://a.example/w_300,h_200/a.png⟧\n⟦https://a.example/w_100,h_100/b.png⟧",
    ]);
}

#[test]
fn a_log_gives_its_requests_and_referrers() {
    let log = r#"192.0.2.1 - - [04/Jan/2027:10:00:00 +0900] "GET /s?q=\xED\x95\x9C HTTP/1.1" 200 5 "https://r.example/?a=1" "Bot (+http://bot.example/i.html)"
192.0.2.1 - - [04/Jan/2027:10:00:01 +0900] "POST //a.example/b HTTP/2.0" 404 0 "-" "curl/8.5.0"
/cut?out=1"#;
    let expected = [
        "1 /s?q=%ED%95%9C",
        "1 https://r.example/?a=1",
        "1 http://bot.example/i.html",
        "2 //a.example/b",
        "3 /cut?out=1",
    ];
    assert_eq!(rows(log), expected);
}

#[test]
fn a_link_in_angle_brackets_may_be_broken_over_lines() {
    let text =
        "See <https://a.example/lo\r\n  ng?x=\r\n1> and https://b.example/\r\n> <https://c.example/\r\n> quoted>";
    assert_eq!(rows(text), ["1 https://a.example/long?x=1", "3 https://b.example/", "4 https://c.example/"]);
}
