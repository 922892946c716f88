use crate::charset::rank;
use crate::repair::Repair;
use crate::tests::support::model;
use serde_json::json;

use super::{assert_repairs, codes, report};

#[test]
fn one_wrong_charset_is_undone() {
    let cases = [
        ("¾È³çÇÏ¼¼¿ä", "안녕하세요"),
        ("ì•ˆë…•", "안녕"),
        ("ê²¬ì\u{A0}\u{81}.pdf", "견적.pdf"),
        ("╚╕└╟╖╧ ├╓┴╛.hwp", "회의록 최종.hwp"),
        ("救崇窍技夸", "안녕하세요"),
        ("æ»≥Á«œººø‰", "안녕하세요"),
        ("ƒeƒXƒgƒf\u{81}[ƒ^", "テストデータ"),
        ("ƒtƒHƒ‹ƒ_", "フォルダ"),
        ("譁\u{FFFD}蟄怜喧縺\u{FFFD}", "\u{FFFD}字化\u{FFFD}"),
        ("浣犲ソ涓栫晫", "你好世界"),
        ("ÄãºÃÊÀ½ç", "你好世界"),
        ("Ïðèâåò, ìèð", "Привет, мир"),
        ("РџСЂРёРІРµС‚", "Привет"),
        ("crйer un йlйment", "créer un élément"),
        ("g√¢teaux", "gâteaux"),
        ("\u{93}quoted\u{94}", "“quoted”"),
        ("Hi í\u{A0}½í¸\u{8D}", "Hi 😍"),
    ];
    assert_repairs(Repair::default(), cases);
}

#[test]
fn layers_and_escapes_are_undone_together() {
    let cases = [
        ("doesnÃƒÂ¢Ã¢â€šÂ¬Ã¢â€žÂ¢t", "doesn’t"),
        ("Â¾ÃˆÂ³Ã§Ã‡Ã\u{8F}Â¼Â¼Â¿Ã¤", "안녕하세요"),
        ("caf&Atilde;&copy;", "café"),
        ("\\u00ec\\u0095\\u0088\\u00eb\\u0085\\u0095", "안녕"),
        ("%C2%BE%C3%88%C2%B3%C3%A7", "안녕"),
        ("á„’á…¡á†«á„€á…³á†¯.txt", "한글.txt"),
    ];
    assert_repairs(Repair::default(), cases);
}

#[test]
fn no_break_spaces_that_became_spaces_still_carry_their_byte() {
    assert_repairs(Repair::default(), [("ì„¤ì • ì €ìž¥", "설정 저장"), ("voilÃ le travail", "voilà le travail")]);
}

#[test]
fn only_the_broken_stretches_change() {
    let cases = [
        ("déjà vu: ³ë·¡ °¡»ç\r\n\r\nGröße 大韓民國\n", "déjà vu: 노래 가사\r\n\r\nGröße 大韓民國\n"),
        ("완료¾È³çÇÏ¼¼¿ä끝", "완료안녕하세요끝"),
        ("“¾È³çÇÏ¼¼¿ä”", "“안녕하세요”"),
        ("a=¾È³çÇÏ¼¼¿ä b=ì‚¬ê³¼", "a=안녕하세요 b=사과"),
        ("Classificação: DivisÃ£o, SÃ©rie F", "Classificação: Divisão, Série F"),
        ("\u{FEFF}ì‚¬ê³¼,\u{F9E1}", "\u{FEFF}사과,\u{F9E1}"),
    ];
    assert_repairs(Repair::default(), cases);
}

/// Chat, names, tables, formulas and paths, all model-written.
#[test]
fn unusual_but_sound_text_stays() {
    assert_repairs(Repair::default(), include_str!("sound.txt").lines().map(|line| (line, line)));
}

#[test]
fn a_row_of_signs_stays_unless_it_spells_a_common_word() {
    let signs =
        ['×', '÷', '±', '¬', '°', '§', '¶', '©', '®', '«', '»', '¼', '½', '¾', '¹', '²', '³', '·', '¢', '£', '¥', '¿'];
    let pairs: Vec<_> = signs.iter().flat_map(|first| signs.map(|second| format!("{first}{second}"))).collect();
    assert_repairs(Repair::default(), pairs.iter().map(|pair| (pair.as_str(), pair.as_str())));
    let rows = ["×÷±¬", "3×£5", "a ×§ b", "¶¥¼´", "¾©¦²", "»©°§®¢", "¢±²¦¹³"].map(|row| (row, row));
    assert_repairs(Repair::default(), rows.into_iter().chain([("¾÷¹«", "업무"), ("°£ ¼ÒÈ\u{AD}±â", "간 소화기")]));
}

#[test]
fn cyrillic_letters_that_pass_for_latin_stay() {
    let names =
        ["pаypal.com", "https://nаver.com/login", "еmаrt.соm", "tоѕѕ.іm", "Mоst usеd cоlоrs", "접속 금지: amаzon.com"];
    let broken = [("Hйlиne а Paris", "Hélène à Paris"), ("РґРѕРј", "дом")];
    assert_repairs(Repair::default(), names.map(|name| (name, name)).into_iter().chain(broken));
    let best = &crate::tests::support::run(&Repair::default(), "pаypal.com").details.candidates[0];
    assert!(best.text == "pàypal.com" && best.likelihood <= 0.5, "{best:?}");
}

#[test]
fn one_broken_word_is_found_anywhere_in_a_long_line() {
    let sound = "오늘 회의는 오후 세 시에 시작합니다. ".repeat(60);
    for word in ["¾È³çÇÏ¼¼¿ä", "ì•ˆë…•í•˜ì„¸ìš”"] {
        for line in [format!("{word} {sound}"), format!("{sound}{word} {sound}"), format!("{sound}{word}")] {
            assert_repairs(Repair::default(), [(&*line, &*line.replace(word, "안녕하세요"))]);
        }
    }
}

#[test]
fn ordinary_text_gets_no_findings() {
    for text in ["", "plain text?", "오늘 날씨가 좋네요 ㅋㅋㅠㅠ", "Où est le café ?", "https://example.com/?a=1&b=2"]
    {
        assert_eq!(codes(text), [""; 0], "{text}");
    }
}

#[test]
fn details_give_the_stretch_and_each_step() {
    let details = serde_json::to_value(report("ok Â³Ã«Â·Â¡").details).unwrap();
    let first = json!({"step": "misread", "written": "EUC-KR", "read": "windows-1252"});
    assert_eq!(details["repairs"][0]["input"], json!({"start": 3, "end": 19}));
    assert_eq!(details["repairs"][0]["output"], json!({"start": 3, "end": 9}));
    assert_eq!(details["repairs"][0]["steps"][0], first);
    let stages = &details["histories"][0]["stages"];
    assert_eq!((&stages[0]["bytes"], &stages[0]["text"]), (&json!([0xB3, 0xEB, 0xB7, 0xA1]), &json!("³ë·¡")));
    assert_eq!((&stages[1]["written"], &stages[1]["text"]), (&json!("UTF-8"), &json!("Â³Ã«Â·Â¡")));
}

#[test]
fn a_close_call_is_offered_and_not_made() {
    let report = report("Bremer – DrÃ¥ber");
    assert_eq!(report.text, "Bremer – DrÃ¥ber");
    assert_eq!(report.details.candidates[0].text, "Bremer – Dråber");
}

#[test]
fn charsets_are_ranked_by_the_text_that_they_give() {
    use encoding_rs::*;
    let texts = [
        (EUC_KR, "날씨"),
        (SHIFT_JIS, "検索"),
        (EUC_JP, "東京の天気"),
        (GBK, "天气预报"),
        (BIG5, "天氣預報"),
        (WINDOWS_1251, "погода"),
    ];
    for (encoding, text) in texts.into_iter().chain([(WINDOWS_1252, "météo"), (ISO_2022_JP, "天気")]) {
        let readings = rank(model(), &encoding.encode(text).0);
        assert_eq!((readings[0].charset.encoding(), readings[0].text.as_str()), (encoding, text));
        assert!((readings.iter().map(|reading| reading.likelihood).sum::<f32>() - 1.0).abs() < 1e-4);
    }
    let long = "x".repeat(5000) + &"안녕하세요 ".repeat(5000);
    assert_eq!(rank(model(), &EUC_KR.encode(&long).0)[0].text, long);
}

#[test]
fn the_commoner_of_two_like_charsets_wins() {
    assert_repairs(Repair::default(), [("SĂĽdkorea", "Südkorea"), ("SĂĽdamerika", "Südamerika")]);
}
