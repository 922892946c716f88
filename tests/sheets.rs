//! Tries and fuzzes every tab as an engine runs it: the tool, the sheet, and all that its buttons can ask for.
//! `PROPTEST_CASES=100000 PROPTEST_RNG_SEED=$RANDOM` makes it a long run.
#![cfg(feature = "web")]

mod support;
#[path = "fuzz/usage.rs"]
mod usage;

use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;
use urlens::Lang;
use urlens::web::engine::Source;
use urlens::web::settings::{Settings, Tab};
use urlens::web::sheet::{Item, Sheet};
use urlens::web::tabs;
use usage::{run, use_fuzzed, use_tab};

/// Each option of each tab, a value other than its default, and an input on which that makes a difference.
const OPTIONS: &[(Tab, &str, &str, &str)] = &[
    (Tab::Encode, "mode", "form", "a b"),
    (Tab::Encode, "charset", "EUC-KR", "한"),
    (Tab::Encode, "keep-escapes", "on", "a%20b"),
    (Tab::Encode, "newline", "crlf", "a\nb"),
    (Tab::Encode, "each-line", "on", "a\nb"),
    (Tab::Encode, "all-modes", "on", "a b"),
    (Tab::Encode, "whole-results", "on", "삼성 갤럭시 S24+ & 케이스 (50%)"),
    (Tab::Encode, "expected", "a+b", "a b"),
    (Tab::Decode, "charset", "EUC-KR", "%C7%D1"),
    (Tab::Decode, "plus", "space", "a+b"),
    (Tab::Decode, "repeat", "on", "a%2520b"),
    (Tab::Decode, "lenient", "on", "%u0041%FF"),
    (Tab::Url, "base", "https://a.example/", "/b"),
    (Tab::Url, "charset", "q%3DGBK", "/s?q=%B3%AF%BE%BE"),
    (Tab::Url, "compare-with", "a.example/b/", "a.example/b"),
    (Tab::Url, "selected", "0", "/s?q=%B3%AF%BE%BE"),
    (Tab::Url, "was-edited", "on", "a.example:443/b"),
    (Tab::Url, "link-filter", "b", "a.example/x\nb.example/y"),
    (Tab::Url, "without-trackers", "on", "a.example/?gclid=1\nb.example"),
    (Tab::Url, "strict", "on", "a.example/b"),
    (Tab::Domain, "to", "unicode", "한국.kr\na.kr"),
    (Tab::Domain, "compare-with", "ourshop.kr", "оurshop.kr"),
    (Tab::Domain, "flagged-only", "on", "a.kr\nаpple.com"),
    (Tab::Domain, "selected", "1", "예시.한국"),
    (Tab::Repair, "escapes", "on", "%EC%95%88"),
    (Tab::Repair, "no-escapes", "on", "%EC%95%88"),
    (Tab::Repair, "was-file", "on", "%EC%95%88"),
    (Tab::Repair, "all-escapes", "on", "a &amp; b \\u0041 %41"),
    (Tab::Repair, "join-jamo", "on", "ㅎㅏㄴㄱㅡㄹ"),
    (Tab::Repair, "restore-parameters", "on", "https://a.example/?a=1©=2"),
    (Tab::Repair, "written-in", "GBK", "ºÎ¿¡"),
    (Tab::Repair, "read-as", "windows-1252", "ºÎ¿¡"),
    (Tab::Repair, "to", "EUC-KR", "한"),
    (Tab::Repair, "bom", "on", "a\nb"),
    (Tab::Repair, "selected", "1", "?덈뀞?섏꽭??"),
    (Tab::Repair, "choices", "0:1", "?덈뀞?섏꽭??"),
    (Tab::Chars, "charset", "EUC-KR", "한"),
    (Tab::Chars, "compare-with", "b", "a"),
    (Tab::Chars, "chunk-size", "4", "한글"),
    (Tab::Chars, "byte-limit", "4", "한글"),
    (Tab::Chars, "selected", "1", "한글"),
];

#[test]
fn every_option_of_every_tab_changes_its_sheet() {
    let has_no_effect = |&&(tab, name, value, input): &&(Tab, &str, &str, &str)| {
        let source = || if name == "escapes" { Source::File(input.into()) } else { input.into() };
        let sheet = |chosen: &[_]| run(tab, source(), chosen, Lang::En).0;
        sheet(&[(name, value.to_owned())]) == sheet(&[])
    };
    assert_eq!(OPTIONS.iter().filter(has_no_effect).collect::<Vec<_>>(), Vec::<&(_, _, _, _)>::new());
}

#[test]
fn no_option_is_left_out_of_that_list() {
    // Every tab holds all options of the view, of which it uses some.
    let is_of_the_view = |name| Tab::VARIANTS.iter().all(|&tab| Settings::default().named(tab, name).is_some());
    for &tab in Tab::VARIANTS {
        for name in Settings::default().of_tab(tab).iter().map(|setting| setting.name()) {
            let is_listed = OPTIONS.iter().any(|row| row.1 == name && (row.0 == tab || is_of_the_view(name)));
            assert!(is_listed || name == "from", "{tab:?} {name}");
        }
    }
}

#[test]
fn every_tab_reads_a_file_in_the_charset_that_was_detected_or_chosen() {
    let text = "https://한국.kr/검색?이름=홍길동";
    let legacy = encoding_rs::EUC_KR.encode(text).0.into_owned();
    let utf_16: Vec<u8> = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for &tab in Tab::VARIANTS {
        let read = |bytes: &[u8], from: &str| {
            let (sheet, _) = run(tab, Source::File(bytes.into()), &[("from", from.into())], Lang::En);
            let Item::Text(shown) = &sheet.input.items[0] else { panic!("no text in {tab:?}") };
            shown.to_visible_string()
        };
        assert_eq!([read(&legacy, ""), read(&utf_16, "")], [text, text], "{tab:?}");
        assert_eq!(read(b"\xC7\xD1", "windows-1252"), "ÇÑ", "{tab:?}");
    }
}

#[test]
fn a_refusal_offers_no_result() {
    for &tab in Tab::VARIANTS {
        for source in [Source::TooLarge, Source::File(b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x01\0".into())] {
            let (Sheet { result, findings, cards, .. }, _) = run(tab, source, &[], Lang::En);
            assert_eq!((result.buttons.len(), result.blocks.len(), cards.len(), findings.total), (0, 0, 0, 1));
        }
    }
}

#[test]
fn the_kept_inputs_of_the_fuzzer_give_a_sheet() {
    let inputs = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fuzz/inputs")).unwrap();
    for path in inputs.map(|file| file.unwrap().path()) {
        println!("{}", path.display());
        use_fuzzed(&std::fs::read(path).unwrap());
    }
}

/// Pieces of every example, of syntax and of troublesome text, in any order.
fn text() -> impl Strategy<Value = String> {
    let examples = Tab::VARIANTS.iter().flat_map(|tab| tabs::front(*tab).examples).map(|example| example.text);
    let slice = (select(examples.collect::<Vec<_>>()), 0..60_usize, 0..200_usize)
        .prop_map(|(text, start, length)| text.chars().skip(start.saturating_sub(30)).take(length).collect::<String>());
    let syntax = r#"(https?://|xn--|%[0-9A-F]{2}|%25|%u|\\u[D0][8C0]00|\\x[89E]C|&#x?[0-9]{1,6};|&amp;|=\?utf-8\?[BQ]\?|\?=|[-.:/?#@&=+%\[\]'" \\\t\r\n]|[a-z0-9]{1,3}){1,6}"#;
    let odd = "[\u{80}-\u{17F}\u{300}-\u{303}\u{5D0}\u{627}\u{660}\u{1100}\u{1161}\u{11A8}\u{200B}-\u{202E}。ㄱㅏ가-힣一-龥\u{FE0F}\u{FEFF}\u{FFFD}🦆]{1,6}";
    proptest::collection::vec(prop_oneof![slice, syntax, odd, ".{1,3}"], 1..6).prop_map(|parts| parts.concat())
}

/// An option's name, with a value that may suit it or not.
fn setting() -> impl Strategy<Value = (&'static str, String)> {
    prop_oneof![
        4 => select(OPTIONS).prop_map(|(_, name, value, _)| (name, value.to_owned())),
        1 => (select(&["charset", "from"][..]), "auto|EUC-KR|Shift_JIS|ISO-2022-JP|gb18030|UTF-16LE|windows-1252"),
        1 => (Just("mode"), "uri|form|header|js-escape"),
        1 => (select(&["selected", "choices", "chunk-size", "byte-limit"][..]), "[0-9]{1,2}|[0-9:,]{1,8}|18446744073709551615"),
        1 => (select(&["expected", "base", "compare-with"][..]), text()),
    ]
}

proptest! {
    #![proptest_config(support::seeded())]

    #[test]
    fn any_text_gives_a_sheet(text in text(), chosen in proptest::collection::vec(setting(), 0..4), lang in select(&[Lang::En, Lang::Ko][..])) {
        for &tab in Tab::VARIANTS {
            use_tab(tab, text.as_str().into(), &chosen, lang);
        }
    }

    #[test]
    fn any_file_gives_a_sheet(start in select(vec![&b""[..], b"\xFF\xFE", b"\xFE\xFF", b"\xEF\xBB\xBF"]), text in text(), bytes in proptest::collection::vec(any::<u8>(), 0..12)) {
        for &tab in Tab::VARIANTS {
            use_tab(tab, Source::File([start, text.as_bytes(), &bytes].concat()), &[], Lang::En);
        }
    }
}
