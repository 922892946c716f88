//! The samples have the shapes of links in public mail archives and repositories, with other targets and tokens.

use super::analyze;
use crate::tests::support::codes;
use crate::url::{FORWARDERS, Wrapper, hops};

const PAGE: Option<&str> = Some("https://my-shop.example/a?b=1");

/// One for each row of the table, in its order. `{}` stands for the page, percent-encoded.
#[rustfmt::skip]
const SAMPLES: &[(&str, Option<&str>)] = &[
    ("https://usg02.safelinks.protection.office365.us/?url={}&data=05%7C01%7C&sdata=x%3D&reserved=0", PAGE),
    ("https://teams.public.onecdn.static.microsoft/evergreen-assets/safelinks/2/atp-safelinks.html?url={}&locale=en-gb&dest=https%3A%2F%2Fteams.microsoft.com%2F", PAGE),
    ("https://urldefense.proofpoint.com/v1/url?u=https://my-shop.example/a?b%3D1&k=oIvR%3D%0A&r=x", PAGE),
    ("https://urldefense.proofpoint.com/v2/url?u=https-3A__my-2Dshop.example_a-3Fb-3D1&d=DwMFaQ&c=x&e=", PAGE),
    ("https://urldefense.com/v3/__https://my-shop.example/s?q=a*b*c&ie=UTF-8__;Kys!!DZ3fjg!4_j5YL$", Some("https://my-shop.example/s?q=a+b+c&ie=UTF-8")),
    ("https://linkprotect.cudasvc.com/url?a={}&c=E,1,CM-DuVk1Q,,&typo=1", PAGE),
    ("https://secure-web.cisco.com/1W2R4YLY2hh_Bgus-3uA/{}", PAGE),
    ("https://eu-west-1.protection.sophos.com?d=my-shop.example&u=aHR0cHM6Ly9teS1zaG9wLmV4YW1wbGUvYT9iPTE=&i=NjU1&t=cDk2", PAGE),
    ("https://ddec1-0-en-ctp.trendmicro.com:443/wis/clicktime/v1/query?url=https%3a%2f%2fmy%2dshop.example%2fa%3fb%3d1&umid=a589&auth=8d3c", PAGE),
    ("https://url.uk.m.mimecastprotect.com/s/YP9XCWQRPfDXo1?domain=my-shop.example", None),
    ("https://www.google.co.kr/url?sa=t&q=my.shop&url={}&usg=AOv", PAGE),
    ("https://www.google.com/amp/s/my-shop.example/a?b=1", PAGE),
    ("https://my--shop-example.cdn.ampproject.org/v/s/my-shop.example/a?usqp=mq331AQ%3D&b=1&amp_js_v=0.1#aoh=1606", PAGE),
    ("https://1-my--shop-example.translate.goog/a?b=1&_x_tr_enc=1&_x_tr_sl=auto&_x_tr_tl=en", PAGE),
    ("https://translate.google.com/translate?sl=auto&tl=en&u={}", PAGE),
    ("https://www.bing.com/ck/a?!&&p=5c7cJmltdHM9MA&ptn=3&psq=shop&u=a1aHR0cHM6Ly9teS1zaG9wLmV4YW1wbGUvYT9iPTE&ntb=1", PAGE),
    ("https://r.search.yahoo.com/_ylt=Awr.w1;_ylu=Y29s/RV=2/RE=1686946790/RO=10/RU={}/RK=2/RS=B.3Jk-", PAGE),
    ("//duckduckgo.com/l/?uddg={}&rut=abc", PAGE),
    ("https://www.youtube.com/redirect?event=video_description&redir_token=QUFF&q={}&v=x", PAGE),
    ("https://l.facebook.com/l.php?u={}&h=AT0", PAGE),
    ("https://l.instagram.com/?u={}&e=AT2", PAGE),
    ("https://www.linkedin.com/safety/go/?url={}&urlhash=x", PAGE),
    ("https://link.naver.com/bridge?url={}&dst=naversearchapp%3A%2F%2Finappbrowser", PAGE),
    ("http://cr.naver.com/redirect-notification?u={}", PAGE),
    ("kakaotalk://web/openExternal?url={}", PAGE),
    ("https://qc5mddq5.r.us-east-1.awstrack.me/L0/https:%2F%2Fmy-shop.example%2Fa%3Fb=1/1/01000199-000000/QJnf=298", PAGE),
    ("https://track.pstmrk.it/3ts/my-shop.example%2Fa%3Fb%3D1/weg/UNnHAQ/AQ/7bfa3555/1/rFvv", PAGE),
    ("https://u123.ct.sendgrid.net/ls/click?upn=u001.abc-2Fdef", None),
    ("https://shop.us4.list-manage.com/track/click?u=1a&id=2b&e=3c", None),
    ("https://bit.ly/3xAmPle", None),
];

fn first_hop(link: &str) -> Option<(Wrapper, String)> {
    hops(&analyze(link).details.nested).next().map(|(wrapper, url)| (wrapper, url.to_owned()))
}

#[test]
fn each_row_reads_its_sample() {
    assert_eq!(SAMPLES.len(), FORWARDERS.len());
    for (row, (sample, target)) in FORWARDERS.iter().zip(SAMPLES) {
        let link = sample.replace("{}", "https%3A%2F%2Fmy-shop.example%2Fa%3Fb%3D1");
        assert_eq!(first_hop(&link), target.map(|url| (row.wrapper, url.to_owned())), "{link}");
        let code = match (target, row.wrapper) {
            (Some(_), _) => "wrapped-link",
            (None, Wrapper::Shortener) => "short-link",
            (None, _) => "hidden-target",
        };
        assert!(codes(&analyze(&link).findings).contains(&code), "{link}");
    }
}

#[test]
fn the_rarer_forms_are_read_too() {
    for (link, target) in [
        ("https://click.pstmrk.it/2m/www.a.example%2Fb/L7fy/EDcI", "http://www.a.example/b"),
        ("https://www.google.com/amp/a.example/b", "http://a.example/b"),
        ("https://www.google.com/amp/s/a.example%2Fb", "https://a.example/b"),
        ("https://www.google.com/amp/s/bank.example/../evil.example/", "https://evil.example/"),
        ("https://0-bcher--kva-example.translate.goog/?_x_tr_enc=0&_x_tr_sch=http", "http://xn--bcher-kva.example/"),
        ("https://ng-example.translate.goog/?_x_tr_hp=very--lo", "https://very-long.example/"),
        ("https://urldefense.com/v3/__https://a.example/%7Bb%7D__;!!a!b$", "https://a.example/{b}"),
        ("https://urldefense.com/v3/__https://a.example%2F@b.example/__;!!a!b$", "https://a.example%2F@b.example/"),
        ("https://urldefense.us/v2/url?u=https-3A__a.example_-3Fb-3D1-26copy-3D2&d=x", "https://a.example/?b=1&copy=2"),
        ("HTTPS://WWW.GOOGLE.COM./url?q=https://a.example/", "https://a.example/"),
    ] {
        assert_eq!(first_hop(link).map(|(_, url)| url).as_deref(), Some(target), "{link}");
    }
}

#[test]
fn only_a_services_own_host_and_path_count() {
    for start in [
        "https://a.safelinks.protection.outlook.com.example.net/?url=",
        "https://notsafelinks.protection.outlook.com/?url=",
        "https://www.google.com@example.net/url?q=",
        "https://www.google.example.net/url?q=",
        "https://google.github.io/url?q=",
        "https://www.google.com.de/url?q=",
        "https://notgoogle.com/url?q=",
        "https://www.google.com/url/../search?q=",
        "https://www.youtube.com/results?q=",
        "app://www.google.com/url?q=",
        "https://web/openExternal?url=",
    ] {
        assert_eq!(first_hop(&format!("{start}https%3A%2F%2Fexample.org%2F")), None, "{start}");
    }
}

#[test]
fn a_damaged_or_ambiguous_wrapper_names_no_destination() {
    for link in [
        "https://urldefense.com/v3/__https://a.example/cut-of",
        "https://nam02.safelinks.protection.outlook.com/?data=05",
        "https://www.google.com/url?q=https://a.example/&url=https://b.example/",
        "https://www.google.com/url?q=https://a.example/&%71=https://b.example/",
    ] {
        assert_eq!(first_hop(link), None, "{link}");
        assert!(codes(&analyze(link).findings).contains(&"hidden-target"), "{link}");
    }
}
