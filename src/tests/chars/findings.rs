use crate::chars::{Chars, Repertoire, composed, hidden, stand_in, without_hidden};
use crate::tests::support::run;
use crate::text::Severity;
use icu_normalizer::properties::{CanonicalDecompositionBorrowed, Decomposed};
use icu_properties::CodePointSetData;
use icu_properties::props::{BidiControl, DefaultIgnorableCodePoint};

/// Each finding as its code and the text that it points at.
fn found_by<'a>(tool: &Chars, input: &'a str) -> Vec<(&'static str, &'a str)> {
    let report = run(tool, input);
    report.findings.kept().iter().map(|finding| (finding.code(), &input[finding.span.clone()])).collect()
}

fn found(input: &str) -> Vec<(&'static str, &str)> {
    found_by(&Chars::default(), input)
}

fn storing_in(charset: &str) -> Chars {
    Chars { charset: charset.parse().ok(), ..Chars::default() }
}

#[test]
fn ordinary_text_has_no_findings() {
    let scotland = "🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}";
    let emoji = ["👨‍👩‍👧‍👦", "❤️‍🔥", "👩🏽‍💻", "1️⃣", "©️", "🏳️‍🌈", "🇰🇷", scotland];
    let words =
        ["a\tb\r\nc\n", "안녕 쓩", "Tiếng Việt", "می\u{200C}خواهم", "क्\u{200D}ष", "葛\u{E0100}", "x\u{301}", "น้ำ"];
    for text in emoji.into_iter().chain(words) {
        assert_eq!(found(text), [], "{text:?}");
        assert_eq!(without_hidden(text), text);
    }
}

#[test]
fn a_run_is_one_finding() {
    assert_eq!(found("a\u{200B}\u{FEFF}b\u{200B}"), [("invisible", "\u{200B}\u{FEFF}"), ("invisible", "\u{200B}")]);
    assert_eq!(
        found("\u{202E}\u{0}��"),
        [("bidi-control", "\u{202E}"), ("invisible", "\0"), ("replacement-character", "��")]
    );
    let words = "\u{1112}\u{1161}\u{11AB} \u{1100}\u{1173}\u{11AF}";
    assert_eq!(found(&format!("{words}.pdf")), [("decomposed", words)]);
}

#[test]
fn joiners_selectors_and_tags_without_a_job_are_found() {
    let smuggled = format!("🏴{}\u{E007F}", "\u{E0061}".repeat(7));
    for text in
        ["a\u{200D}b", "😀\u{200D}", "a\u{FE0F}", "1\u{FE0F}", "😀\u{FE0F}\u{FE0F}", "a\u{E0061}", "a\rb", &smuggled]
    {
        assert_eq!(found(text).iter().map(|found| found.0).collect::<Vec<_>>(), ["invisible"], "{text:?}");
    }
    assert_eq!(without_hidden(&smuggled), "🏴");
}

#[test]
fn typography_is_only_a_note() {
    for text in ["Bonjour\u{A0}!", "山田\u{3000}太郎", "שלום\u{200F}"] {
        assert_eq!(run(&Chars::default(), text).findings.worst(), Some(Severity::Note), "{text:?}");
    }
    assert_eq!(run(&Chars::default(), "a\u{A0}b").findings.worst(), Some(Severity::Warning));
}

#[test]
fn cleaning_keeps_words_and_lines_apart() {
    assert_eq!(without_hidden("\u{FEFF}a\u{A0}b\u{2028}c\u{200B}d\r\n"), "a b\ncd\r\n");
}

#[test]
fn whatever_unicode_calls_ignorable_has_a_stand_in_and_is_found() {
    for c in ('\0'..=char::MAX).filter(|c| !matches!(c, ' ' | '\t' | '\n')) {
        let is_blank = c.is_control() || c.is_whitespace() || matches!(c, '\u{2800}' | '\u{FFF9}'..='\u{FFFC}');
        let expected = is_blank || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c);
        assert_eq!(stand_in(c).is_some(), expected, "{c:?}");
        if expected {
            let text = format!("a long enough line {c} for a vector");
            let code = if CodePointSetData::new::<BidiControl>().contains(c) { "bidi-control" } else { "invisible" };
            assert_eq!(hidden(&text).collect::<Vec<_>>(), [(19, c)]);
            assert_eq!(found(&text)[0].0, code);
        }
    }
}

#[test]
fn every_pair_that_composes_is_found() {
    let mut pairs = 0;
    for c in '\0'..=char::MAX {
        if let Decomposed::Expansion(base, piece) = CanonicalDecompositionBorrowed::new().decompose(c) {
            let text = format!("{base}{piece}");
            if composed(&text) == c.to_string() {
                assert!(found(&text).contains(&("decomposed", &text)), "{c:?}");
                pairs += 1;
            }
        }
    }
    assert!(pairs > 12_000);
    assert_eq!(found("a\u{316}\u{301}"), [("decomposed", "a\u{316}\u{301}")]);
}

#[test]
fn ks_x_1001_has_2350_syllables_and_cp949_the_rest() {
    let count = |repertoire| ('\0'..=char::MAX).filter(|&c| Repertoire::of(c) == Some(repertoire)).count();
    assert_eq!((count(Repertoire::Ksx1001), count(Repertoire::Cp949)), (2350, 8822));
    assert_eq!(found("똠방각하"), [("outside-ksx1001", "똠")]);
}

#[test]
fn a_chosen_charset_says_what_it_lacks() {
    assert_eq!(found_by(&storing_in("euc-kr"), "밥🍚🍜 믜"), [("unmappable", "🍚🍜"), ("outside-ksx1001", "믜")]);
    assert_eq!(found_by(&storing_in("shift_jis"), "あ믜"), [("unmappable", "믜")]);
    assert_eq!(found_by(&storing_in("ascii"), "café"), [("unmappable", "é")]);
    assert_eq!(found_by(&storing_in("iso-8859-1"), "é€"), [("unmappable", "€")]);
    assert_eq!(found_by(&storing_in("utf-8"), "밥🍚"), []);
}

#[test]
fn every_ideograph_that_nfc_replaces_is_found() {
    assert_eq!(
        found("\u{F9E1}순신 5\u{2126}"),
        [("compatibility-character", "\u{F9E1}"), ("compatibility-character", "\u{2126}")]
    );
    for text in ('\u{3400}'..='\u{3FFFF}')
        .filter(|c| !matches!(c, '\u{A000}'..'\u{F900}' | '\u{FB00}'..'\u{20000}'))
        .map(String::from)
    {
        let expected = if composed(&text) == text { vec![] } else { vec![("compatibility-character", &*text)] };
        assert_eq!(found(&text), expected);
    }
}
