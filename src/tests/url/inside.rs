use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use flate2::Compression;
use flate2::write::DeflateEncoder;
use proptest::prelude::*;
use serde_json::json;

use super::analyze;
use super::properties::reference_urls;
use crate::tests::support::seeded;
use crate::url::{Content, Encoding, Inside, MAX_OPENED_BYTES};

fn open(query: &str) -> Option<Inside> {
    analyze(&format!("https://a.example/?{query}")).details.params().next()?.inside()
}

fn deflated(text: &str) -> String {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(text.as_bytes()).unwrap();
    STANDARD.encode(encoder.finish().unwrap())
}

#[test]
fn a_token_shows_its_claims_and_their_layers() {
    let [header, claims] = [r#"{"alg":"none"}"#, r#"{"exp":1798761600,"s":"7ZWc6riA","a":{"exp":1}}"#]
        .map(|json| URL_SAFE_NO_PAD.encode(json));
    let expected = json!({
        "kind": "jwt",
        "header": "{\n  \"alg\": \"none\"\n}",
        "expires": "2027-01-01T00:00:00Z",
        "signature_checked": false,
        "encodings": [],
        "text": "{\n  \"exp\": 1798761600,\n  \"s\": \"7ZWc6riA\",\n  \"a\": {\n    \"exp\": 1\n  }\n}",
        "inside": [
            { "name": "exp", "kind": "time", "encodings": [], "text": "2027-01-01T00:00:00Z", "inside": [] },
            { "name": "s", "kind": "text", "encodings": ["base64"], "text": "한글", "inside": [] },
        ],
    });
    assert_eq!(serde_json::to_value(open(&format!("t={header}.{claims}."))).unwrap(), expected);
    assert_eq!(open(&format!("t={header}.a.b.c.d")).unwrap().content, Content::Jwe);
}

#[test]
fn saml_is_inflated_and_indented_whether_or_not_it_was_escaped() {
    let xml = r#"<?xml version="1.0"?><p:A xmlns:p="urn:oasis:names:tc:SAML:2.0:protocol" a="1>2"><I>x</I><E/></p:A>"#;
    let expected = xml.replace("<p:A", "\n<p:A").replace("<I>", "\n  <I>").replace("<E/>", "\n  <E/>\n");
    for value in [crate::encode(&deflated(xml)), deflated(xml), STANDARD.encode(xml)] {
        let inside = open(&format!("SAMLRequest={value}")).unwrap();
        assert_eq!((inside.content, &inside.text), (Content::Saml, &expected));
    }
}

#[test]
fn inflating_stops_at_the_limit() {
    let at_limit = "ab cd ef".repeat(MAX_OPENED_BYTES / 8);
    let open = |text: &str| Inside::of("", &deflated(text)).unwrap();
    assert_eq!(open(&at_limit).text.len(), MAX_OPENED_BYTES);
    assert_eq!(open(&format!("{at_limit}x")).content, Content::TooLarge);

    // The limit is for all layers together.
    let member = deflated(&at_limit[..MAX_OPENED_BYTES / 4]);
    let lengths =
        open(&json!(vec![member; 50]).to_string()).inside.iter().map(|inside| inside.text.len()).sum::<usize>();
    assert!((MAX_OPENED_BYTES / 2..=MAX_OPENED_BYTES).contains(&lengths));
}

#[test]
fn text_and_times_are_opened() {
    let cases: [(&str, &[Encoding], &str); 11] = [
        ("v=dXNlckBleGFtcGxlLmNvbQ==", &[Encoding::Base64], "user@example.com"),
        ("v=aGVsbG8=", &[Encoding::Base64], "hello"),
        ("v=MTIzNDU2", &[Encoding::Base64], "123456"),
        ("v=0L_RgNC40LLQtdGC", &[Encoding::Base64], "привет"),
        ("v=68656C6C6F", &[Encoding::Hex], "hello"),
        ("v=YUdWc2JHOGdkMjl5YkdRPQ", &[Encoding::Base64, Encoding::Base64], "hello world"),
        (r#"v={"b":1.10,"b":["\uAE40",{}]}"#, &[], "{\n  \"b\": 1.10,\n  \"b\": [\n    \"김\",\n    {}\n  ]\n}"),
        ("v=%257B%2522a%2522%253A1%257D", &[Encoding::Percent], "{\n  \"a\": 1\n}"),
        ("Expires=1709210096", &[], "2024-02-29T12:34:56Z"),
        ("createdAt=1735689599123", &[], "2024-12-31T23:59:59.123Z"),
        ("_=1000000000000", &[], "2001-09-09T01:46:40Z"),
    ];
    for (query, encodings, text) in cases {
        let inside = open(query).expect(query);
        assert_eq!((inside.encodings.as_slice(), inside.text.as_str()), (encodings, text));
    }
}

#[test]
fn ordinary_values_stay_closed() {
    let queries = "oldid=1123456789 format=1798761600 time=01012345678 v=dQw4w9WgXcQ q=newsletter id=41526374 n=[1,2] \
        j={a:1} x=<b>a</i> x=<br> h=d41d8cd98f00b204e9800998ecf8427e id=550e8400-e29b-41d4-a716-446655440000 \
        v=1.2.3 host=www.example.com p=aaaaaaaaaaaa n=333333333333333333333333 off=50%25";
    for query in queries.split(' ') {
        assert_eq!(open(query), None, "{query}");
    }
}

#[test]
fn hardly_any_random_id_is_opened() {
    const EACH: usize = 20_000;
    let mut state = 1_u64;
    let mut pick = |alphabet: &[u8]| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        char::from(alphabet[(state >> 33) as usize % alphabet.len()])
    };
    let base62 = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    for alphabet in [&base62[..10], &base62[..16], &base62[10..36], &base62[36..], base62] {
        for length in [8, 10, 11, 12, 16, 24, 32] {
            let ids = (0..EACH).map(|_| (0..length).map(|_| pick(alphabet)).collect::<String>());
            let opened = ids.filter(|id| Inside::of("id", id).is_some()).count();
            println!("{opened} of {EACH} ids of {length} among {} characters", alphabet.len());
            assert!(opened * 1000 < EACH);
        }
    }
}

/// Whatever is opened counts as nonsense here, and is printed.
#[test]
#[ignore = "needs URLENS_REFERENCE_DATA"]
fn few_real_urls_get_an_opened_value() {
    let urls = reference_urls();
    let has_opened_value = |url: &&str| {
        let link = analyze(url).details;
        let opened: Vec<_> = link
            .params()
            .filter_map(|param| param.inside())
            .chain(link.parts().filter_map(|part| link.inside(&part)))
            .collect();
        opened.iter().for_each(|inside| println!("{url} {:?}", inside.text));
        !opened.is_empty()
    };
    let opened = urls.lines().filter(has_opened_value).count();
    println!("{opened} of {} URLs get an opened value", urls.lines().count());
    assert!(opened * 1000 < urls.lines().count());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn indented_json_means_the_same(keys: [String; 2], text: String, number: i64) {
        let value = json!({ &keys[0]: [text, number, [], { &keys[1]: null }] });
        let inside = Inside::of("", &value.to_string()).unwrap();
        prop_assert_eq!(serde_json::from_str::<serde_json::Value>(&inside.text).unwrap(), value);
    }

    #[test]
    fn any_markup_is_opened_or_left(text in r#"([<>/"'?!a한 ]|<a>|</a>|<!--|-->|<!\[CDATA\[|\]\]>){0,10}"#) {
        if let Some(inside) = Inside::of("", &text) {
            let squeezed = |text: &str| text.split_whitespace().collect::<String>();
            prop_assert!(!inside.encodings.is_empty() || squeezed(&inside.text) == squeezed(&text));
        }
    }
}
