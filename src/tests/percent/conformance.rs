use crate::charset::Charset;
use crate::percent::{CharsetChoice, Decode, Encode, Mode, encode_with_set};
use percent_encoding::{AsciiSet, CONTROLS};
use serde_json::Value;

use crate::tests::support::{reference, run};

#[test]
#[ignore = "needs URLENS_REFERENCE_DATA"]
fn wpt_percent_encoding() {
    const SPECIAL_QUERY: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'#').add(b'\'').add(b'<').add(b'>');
    let cases: Vec<Value> = serde_json::from_str(&reference("wpt/percent-encoding.json")).unwrap();
    let mut checked = 0;
    for case in cases.iter().filter(|case| case.is_object()) {
        for (label, expected) in case["output"].as_object().unwrap() {
            let output = encode_with_set(case["input"].as_str().unwrap(), label.parse().unwrap(), SPECIAL_QUERY);
            assert_eq!(output, *expected, "{label} {case}");
            checked += 1;
        }
    }
    assert_eq!(checked, 16);
}

#[test]
#[ignore = "needs URLENS_REFERENCE_DATA"]
fn the_euc_kr_index_both_ways() {
    let index = reference("encoding/index-euc-kr.txt");
    let entries: Vec<_> = index.lines().filter(|line| !line.starts_with('#') && !line.is_empty()).collect();
    assert_eq!(entries.len(), 17_048);
    let encode = |mode, text: &str| Encode { mode, charset: Charset::EUC_KR, ..Encode::default() }.apply(text);
    let decode = Decode { charset: CharsetChoice::Fixed(Charset::EUC_KR), ..Decode::default() };
    for entry in entries {
        let fields: Vec<_> = entry.split_whitespace().collect();
        let pointer: u32 = fields[0].parse().unwrap();
        let text = char::from_u32(u32::from_str_radix(&fields[1][2..], 16).unwrap()).unwrap().to_string();
        let escaped = format!("%{:02X}%{:02X}", pointer / 190 + 0x81, pointer % 190 + 0x41);
        assert_eq!(encode(Mode::All, &text), escaped);
        for input in [escaped, encode(Mode::Component, &text)] {
            assert_eq!(run(&decode, &input).output(), Some(text.as_str()), "{input}");
        }
    }
}

#[test]
#[ignore = "needs URLENS_REFERENCE_DATA"]
fn every_whatwg_label() {
    let groups: Vec<Value> = serde_json::from_str(&reference("encoding/encodings.json")).unwrap();
    for encoding in groups.iter().flat_map(|group| group["encodings"].as_array().unwrap()) {
        let name = encoding["name"].as_str().unwrap();
        for label in encoding["labels"].as_array().unwrap() {
            let parsed = label.as_str().unwrap().to_uppercase().parse::<Charset>().ok().map(Charset::name);
            assert_eq!(parsed, (name != "replacement").then_some(name));
        }
        let is_for_urls = !["replacement", "UTF-16BE", "UTF-16LE", "x-user-defined"].contains(&name);
        assert_eq!(Charset::NAMES.contains(&name), is_for_urls, "{name}");
    }
}
