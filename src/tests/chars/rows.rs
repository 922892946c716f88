use crate::chars::{Chars, CodePoint, Counts, Listing, LoneSurrogate, Names, Rows, jamo};
use crate::charset::Charset;
use crate::input::{Issue, Remark};
use crate::run::Tables;
use crate::tests::support::{new_run, run};
use crate::tool::Request;
use icu_properties::props::GeneralCategory::{PrivateUse, Unassigned};
use serde_json::json;

fn name(c: char) -> Option<String> {
    Names::of(Tables::embedded()).unwrap().get(c)
}

#[test]
fn counts_the_family() {
    assert_eq!(crate::chars("👨‍👩‍👧‍👦"), Counts { graphemes: 1, code_points: 7, utf16: 11, utf8: 25 });
    assert_eq!(crate::chars(""), Counts::default());
}

#[test]
fn counts_legacy_bytes() {
    let output = |charset: &str, text| run(&Chars { charset: charset.parse().ok(), ..Chars::default() }, text).text;
    assert!(output("euc-kr", "a밥🍚").ends_with(" legacy=3 unmappable=1"));
    assert!(output("iso-2022-jp", "ああ").ends_with(" legacy=10 unmappable=0"));
}

#[test]
fn names() {
    let expected = [
        ('\0', "NULL"),
        ('\n', "LINE FEED"),
        ('é', "LATIN SMALL LETTER E WITH ACUTE"),
        ('\u{A0}', "NO-BREAK SPACE"),
        ('똠', "HANGUL SYLLABLE DDOM"),
        ('아', "HANGUL SYLLABLE A"),
        ('힣', "HANGUL SYLLABLE HIH"),
        ('漢', "CJK UNIFIED IDEOGRAPH-6F22"),
        ('\u{F900}', "CJK COMPATIBILITY IDEOGRAPH-F900"),
        ('\u{E01EF}', "VARIATION SELECTOR-256"),
    ];
    for (c, expected) in expected {
        assert_eq!(name(c).as_deref(), Some(expected));
    }
}

#[test]
fn exactly_the_assigned_characters_have_a_name_and_no_two_share_one() {
    let mut names = std::collections::HashSet::new();
    for c in ('\0'..'\u{40000}').chain('\u{E0000}'..='\u{F0000}') {
        let is_assigned = !matches!(CodePoint::Scalar(c).category(), Unassigned | PrivateUse);
        assert_eq!(name(c).is_some_and(|name| names.insert(name)), is_assigned, "{c:?}");
    }
}

#[test]
fn jamo_of_a_syllable() {
    assert_eq!((jamo('똠'), jamo('믜'), jamo('a')), (Some(vec!['ㄸ', 'ㅗ', 'ㅁ']), Some(vec!['ㅁ', 'ㅢ']), None));
    assert_eq!(jamo('힣'), Some(vec!['ㅎ', 'ㅣ', 'ㅎ']));
}

#[test]
fn json_has_a_record_for_each_code_point() {
    let tool = Chars { charset: Charset::EUC_KR.into(), ..Chars::default() };
    let details = serde_json::to_value(run(&tool, "한🦆").details).unwrap();
    assert_eq!(details["normal_forms"], json!(["NFC", "NFKC"]));
    assert_eq!(details["characters"][0]["legacy"], json!([0xC7, 0xD1]));
    let duck = json!({
        "offset": 3, "grapheme": 1, "character": "🦆", "code_point": 0x1F986, "name": "DUCK", "category": "So",
        "script": "Common", "utf8": [0xF0, 0x9F, 0xA6, 0x86], "utf16": [0xD83E, 0xDD86], "legacy": null,
        "url": "%F0%9F%A6%86", "javascript": "\\u{1F986}", "html": "&#x1F986;", "jamo": null, "repertoire": null,
    });
    assert_eq!(details["characters"][1], duck);
    let long = serde_json::to_value(run(&tool, &"a".repeat(5000)).details).unwrap();
    assert_eq!(long["characters"].as_array().unwrap().len(), Listing::MAX_ROWS);
}

#[test]
fn html_has_no_reference_for_what_it_would_misread() {
    let html = |c| CodePoint::Scalar(c).in_html();
    assert_eq!([html('\0'), html('\u{80}'), html('\u{81}')], [None, None, Some("&#x81;".into())]);
}

#[test]
fn bits_part_markers_from_payload() {
    let show = |bits: Vec<crate::chars::Bits>| {
        bits.iter().map(|bits| format!("{}|{} ", bits.marker, bits.payload)).collect::<String>()
    };
    assert_eq!(show(CodePoint::Scalar('A').utf8_bits()), "0|1000001 ");
    assert_eq!(show(CodePoint::Scalar('한').utf8_bits()), "1110|1101 10|010101 10|011100 ");
    assert_eq!(show(CodePoint::Scalar('🦆').utf16_bits()), "110110|0000111110 110111|0110000110 ");
}

#[test]
fn a_lone_surrogate_is_shown_as_itself() {
    let remarks = [Remark::new(1..4, Issue::LoneSurrogate { unit: 0xD83E })];
    let report =
        Request { tool: &Chars::default(), text: "a\u{FFFD}", remarks: &remarks }.report(&mut new_run()).unwrap();
    assert_eq!(report.findings.kept().iter().map(|finding| finding.code()).collect::<Vec<_>>(), ["lone-surrogate"]);
    let half =
        Rows::of("a\u{FFFD}", LoneSurrogate::all_among(&remarks)).from("a\u{FFFD}", 0).last().unwrap().code_point;
    assert_eq!((half.utf16(), half.category_code(), half.bytes(Charset::UTF_8)), (vec![0xD83E], "Cs", None));
}
