use crate::chars::{Chars, Chunks, Form, Rows, StorageCharset, compare, graphemes, hidden, without_hidden};
use crate::charset::Charset;
use crate::tests::support::run;
use icu_segmenter::GraphemeClusterSegmenter;
use proptest::prelude::*;

/// Text that is dense in joiners, marks, jamo and other characters that depend on their neighbours.
fn text() -> impl Strategy<Value = String> {
    let awkward = "ae1 \r\n\0\u{A0}\u{301}\u{316}\u{200D}\u{200C}\u{FE0F}\u{20E3}\u{202E}\u{1112}\u{1161}\u{11AB}하ㄱㅏか\u{3099}ﾞक्ष\u{600}👨🏽🇰🏴\u{E0067}\u{E007F}�";
    let awkward = prop::sample::select(awkward.chars().collect::<Vec<_>>());
    prop::collection::vec(prop_oneof![4 => awkward, 1 => any::<char>()], 0..40).prop_map(String::from_iter)
}

fn assert_graphemes_are_the_segmenters(text: &str) {
    let expected: Vec<_> = GraphemeClusterSegmenter::new().segment_str(text).skip(1).collect();
    assert_eq!(graphemes(text).map(|span| span.end).collect::<Vec<_>>(), expected, "{text:?}");
}

#[test]
fn no_character_misleads_the_grapheme_shortcut() {
    ('\0'..='\u{FFFF}').for_each(|c| assert_graphemes_are_the_segmenters(&format!("가{c}{c}\n")));
}

proptest! {
    #![proptest_config(crate::tests::support::seeded())]

    #[test]
    fn graphemes_are_the_segmenters(text in text()) {
        assert_graphemes_are_the_segmenters(&text);
    }

    #[test]
    fn findings_point_at_text(text in text(), charset in prop::sample::select(&Charset::NAMES)) {
        let report = run(&Chars { charset: charset.parse().ok(), ..Chars::default() }, &text);
        for finding in report.findings.kept() {
            prop_assert!(text.get(finding.span.clone()).is_some_and(|part| !part.is_empty()));
            prop_assert!(finding.code() != "decomposed" || !Form::Nfc.holds_for(&text));
        }
    }

    #[test]
    fn cleaning_leaves_nothing_hidden(text in text()) {
        prop_assert_eq!(hidden(&without_hidden(&text)).next(), None);
    }

    #[test]
    fn a_window_of_rows_is_part_of_all_rows(text in text(), first in 0..3000_usize) {
        let text = text.repeat(100);
        let rows = Rows::of(&text, Vec::new());
        prop_assert!(rows.from(&text, first).take(9).eq(rows.from(&text, 0).skip(first).take(9)));
    }

    #[test]
    fn marking_does_not_change_a_form(text in text()) {
        for form in Form::ALL {
            let (result, changes) = form.apply_marking(&text);
            prop_assert_eq!(result, form.apply(&text));
            prop_assert_eq!(changes.is_empty(), form.holds_for(&text));
        }
    }

    #[test]
    fn differences_turn_one_string_into_the_other(first in text(), second in text(), end in text()) {
        let (first, second) = (first + &end.repeat(3), second + &end.repeat(3));
        let mut patched = first.clone();
        for [old, new] in compare(&first, &second).differences.into_iter().rev() {
            patched.replace_range(old, &second[new]);
        }
        prop_assert_eq!(patched, second);
    }

    #[test]
    fn only_broken_characters_are_lost(text in "[a-z가-힣🦆]{0,30}", size in 1..12_usize) {
        let chunks = Chunks { text: &text, size: size.try_into().unwrap() };
        let mut kept = text.clone();
        chunks.broken().collect::<Vec<_>>().into_iter().rev().for_each(|span| kept.replace_range(span, ""));
        prop_assert_eq!(chunks.decoded_apart().collect::<String>().replace('�', ""), kept);
    }

    #[test]
    fn one_more_grapheme_would_not_fit(text in text(), limit in 0..60_usize) {
        let expected = graphemes(&text).map(|span| span.end).filter(|&end| end <= limit).last().unwrap_or(0);
        prop_assert_eq!(StorageCharset::default().longest_prefix(&text, limit).text.len(), expected);
    }
}
