use crate::repair::{Codepage, Issue, Loss, Repair};

use super::garble::{Decoder, utf8_as_cp949};
use super::{GUESSING, assert_repairs, codes, report, support};

fn cause(input: &str) -> Option<Loss> {
    report(input).findings.kept().iter().find_map(|finding| match finding.kind {
        Issue::BytesLost { cause, .. } => Some(cause),
        _ => None,
    })
}

#[test]
fn the_output_holds_only_what_is_certain() {
    let cases = [
        ("조회 완료: �고렪踰덊샇 �쒕퉬��", "조회 완료: �편번호 �비�"),
        ("?덈뀞?섏꽭??", "�녕�세�"),
        ("ì´ë¦„ê³¼ ì£¼ì†Œ", "�름과 주소"),
        ("â€œlossyâ€�", "“lossy�"),
        ("ì__ì__.mkv", "��.mkv"),
        ("占쏙옙占쏙옙", "����"),
        ("锟斤拷锟斤拷", "����"),
        ("��й�ȣ", "��й�ȣ"),
        ("크롬�록� 응답", "크롬�록� 응답"),
    ];
    assert_repairs(Repair::default(), cases);
}

#[test]
fn gaps_are_guessed_for_each_kind_of_decoder() {
    for decoder in [Decoder::Browser, Decoder::Python, Decoder::Windows] {
        for text in ["안녕하세요", "비밀번호를 변경할 수 없습니다"] {
            let garbled = utf8_as_cp949(text, decoder);
            assert_eq!(support::run(&GUESSING, &garbled).text, text, "{decoder:?}: {garbled}");
        }
    }
    assert_repairs(GUESSING, [("ì´ë¦„ê³¼ ì£¼ì†Œ", "이름과 주소"), ("감사��니다", "감사합니다"), ("아�니", "아�니")]);
}

#[test]
fn one_surviving_syllable_of_a_name_comes_back() {
    let cases = [("�뺢만��", "�길�"), ("7,�쒓만��,30", "7,�길�,30"), ("株�", "株�"), ("梯���", "梯���")];
    assert_repairs(Repair::default(), cases);
}

#[test]
fn names_come_back_after_their_mojibake_was_normalised() {
    let cases = [("源�\u{6CE5}좎닔", "�철수"), ("源�\u{F9E3}좎닔", "�철수"), ("源�\u{6CE5}좎닔�엯�땲�떎", "�철수���")];
    assert_repairs(Repair::default(), cases);
    assert_repairs(GUESSING, [(cases[0].0, "김철수"), (cases[2].0, "김철수입니다")]);
    assert_eq!(report("源�\u{6CE5}좎닔").details.histories[0].stages[0].bytes[3..5], [Some(0xEC), Some(0xB2)]);

    let normaliser = icu_normalizer::ComposingNormalizerBorrowed::new_nfc();
    for decoder in [Decoder::Browser, Decoder::Python, Decoder::Windows] {
        for name in ["김철수", "박지훈", "최만식", "이명희", "조병철", "강찬호", "문채원", "황진모"]
        {
            let garbled = utf8_as_cp949(&format!("7,{name},30"), decoder);
            assert_eq!(report(&normaliser.normalize(&garbled)).text, report(&garbled).text, "{decoder:?}: {name}");
        }
    }
}

#[test]
fn guesses_are_listed_with_their_places() {
    let report = report("a ?덈뀞?섏꽭??");
    let guesses = report.details.guesses.iter().map(|guess| (guess.output.start, guess.options[0]));
    assert_eq!(Vec::from_iter(guesses), [(2, '안'), (8, '하'), (14, '요')]);
    assert_eq!(report.details.lost, 3);
    assert!(support::codes(&support::run(&GUESSING, "?덈뀞?섏꽭??").findings).contains(&"guessed"));
}

#[test]
fn each_loss_gets_its_cause() {
    assert_eq!(cause("아�니"), Some(Loss::Replaced));
    assert_eq!(cause("�ȳ��ϼ���"), Some(Loss::ReadAsUtf8));
    assert_eq!(cause("占싫놂옙占싹쇽옙占쏙옙"), Some(Loss::ReplacedThenMisread));
    assert_eq!(cause("占쏙옙"), Some(Loss::ReplacedThenMisread));
    assert_eq!(codes("占쏙옙"), ["bytes-lost"]);
    assert_eq!(cause("锟斤拷"), Some(Loss::ReplacedThenMisread));
    assert_eq!(cause("name: ??? ??"), Some(Loss::QuestionMarks));
    assert_eq!(cause("?덈뀞?섏꽭??"), Some(Loss::Rejected(Codepage::Cp949)));
    assert_eq!(cause("really?? ??"), None);
}

#[test]
fn the_size_of_chunks_is_worked_out_from_the_cuts() {
    let text = "오늘도 날씨가 맑고 바람이 시원합니다.\n".repeat(1200);
    for size in [100, 1000, 1024, 4096] {
        let cut: String = text.as_bytes().chunks(size).map(String::from_utf8_lossy).collect();
        assert_eq!(report(&cut).details.chunk_size, Some(size));
        // An excerpt does not start where its stream did.
        assert_eq!(report(&cut["오늘도 ".len()..]).details.chunk_size, Some(size));
        assert_eq!(report(&cut).text, cut);
    }
    assert_eq!(codes("반���습니다"), ["chunk-split"]);
}
