use crate::repair::Repair;
use icu_normalizer::DecomposingNormalizerBorrowed;

use super::{assert_repairs, codes};

#[test]
fn every_decomposed_syllable_is_composed() {
    let syllables: String = ('가'..='힣').collect();
    let decomposed = DecomposingNormalizerBorrowed::new_nfd().normalize(&syllables);
    assert_repairs(Repair::default(), [(&*decomposed, &*syllables)]);
}

#[test]
fn voiced_kana_are_composed() {
    assert_repairs(
        Repair::default(),
        [("タ\u{3099}ウンロート\u{3099} は\u{309A}ん あ\u{3099}", "ダウンロード ぱん あ\u{3099}")],
    );
}

#[test]
fn nothing_else_is_normalised() {
    assert_repairs(Repair::default(), [("e\u{301} \u{F9E1} \u{1112}\u{1161}\u{11AB}", "e\u{301} \u{F9E1} 한")]);
}

#[test]
fn loose_jamo_are_offered() {
    let cases = [
        ("ㅎㅏㄴㄱㅡㄹ.txt", "한글.txt"),
        ("ㄷㅏㄹㄱㄱㅗㄱㅣ", "닭고기"),
        ("ㄱㅗㅏㅇㅣㄹ", "과일"),
        ("ㅇㅓㅄㄷㅏ ㅋㅋ", "없다 ㅋㅋ"),
    ];
    assert_repairs(Repair::default(), cases.map(|(input, _)| (input, input)));
    assert_repairs(Repair { join_jamo: true, ..Repair::default() }, cases);
    assert_eq!(codes("ㅎㅏㄴㄱㅡㄹ"), ["loose-jamo"]);
    assert_eq!(codes("ㅋㅋㅠㅠ ㅡㅅㅡ ㅇㅅㅇ ㅎㅏ"), [""; 0]);
}
