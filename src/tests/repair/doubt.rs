//! Close calls, and what settles them: the other lines, a guess, or the user.

use encoding_rs::*;
use serde_json::json;

use super::garble::Page::{self, Web};
use super::garble::losslessly;
use super::{GUESSING, assert_repairs, codes, report, rewritten};
use crate::repair::{Codepage, Repair, Rewrite};
use crate::run::{Run, Tables};
use crate::text::Findings;
use crate::tool::Tool;

fn as_western(text: &str, written: &'static Encoding) -> String {
    losslessly(text, &[(Web(written), Web(WINDOWS_1252))]).unwrap()
}

/// Repairs a line at a time with one run, as the line filter does.
fn filtered(run: &mut Run, text: &str) -> String {
    let mut output = String::new();
    for line in text.lines() {
        Repair::default().convert(run, line, &mut output, &mut Findings::keeping(0)).unwrap();
        output.push('\n');
    }
    output
}

fn new_run() -> Run {
    Run::new(Tables::embedded())
}

const CHINESE: &str = "张秀英,北京市\n李桂兰,上海市\n王建国,广州市\n";
const KOREAN: &str = "주문이 접수되었습니다\n배송을 시작합니다\n결제가 완료되었습니다\n";
const CZECH: &str = "Jiří Dvořák,Třebíč\nVěra Černá,Přerov\nBřetislav Ježek,Děčín\n";

#[test]
fn a_close_call_is_left_and_its_readings_are_listed() {
    let report = report("id=7 ºÎ¿¡ ok");
    let [finding] = report.findings.kept() else { panic!("{:?}", report.findings) };
    let facts = &serde_json::to_value(&finding.kind).unwrap()["facts"];
    let listed = |index: usize| json!(["text", "written", "read"].map(|key| &facts["readings"][index][key]));
    assert_eq!((finding.code(), finding.span.clone(), report.text.as_str()), ("not-sure", 5..13, "id=7 ºÎ¿¡ ok"));
    assert_eq!(
        [listed(0), listed(1)],
        [json!(["부에", "EUC-KR", "windows-1252"]), json!(["何俊", "GBK", "windows-1252"])]
    );

    assert_repairs(GUESSING, [("id=7 ºÎ¿¡ ok", "id=7 부에 ok")]);
    assert_eq!(rewritten("name\nid=7 ºÎ¿¡ ok", Rewrite::Reading(1), Some(10)), "name\nid=7 何俊 ok");
}

#[test]
fn the_other_lines_settle_a_short_one() {
    for (others, written, short) in [(CHINESE, GBK, "何俊"), (KOREAN, EUC_KR, "부에"), (CZECH, WINDOWS_1250, "Čech")]
    {
        assert_ne!(report(&as_western(short, written)).text, short);
        let before = format!("{short}\n{others}{others}");
        assert_eq!(report(&as_western(&before, written)).text, before);
        let after = format!("{others}{others}{short}\n");
        assert_eq!(filtered(&mut new_run(), &as_western(&after, written)), after);
    }
}

#[test]
fn the_filter_knows_only_the_lines_before() {
    let input = as_western(&format!("何俊\n{CHINESE}"), GBK);
    assert_eq!(filtered(&mut new_run(), &input), format!("ºÎ¿¡\n{CHINESE}"));
}

#[test]
fn a_doubt_far_into_a_text_is_settled_by_the_lines_after_it() {
    let log = "GET /index.html 200\n".repeat(20_000);
    let table = format!("何俊\n{CHINESE}{CHINESE}");
    assert_eq!(report(&format!("{log}{}", as_western(&table, GBK))).text[log.len()..], table);
}

#[test]
fn mixed_input_stays_mixed() {
    let sound = "Zoë\n£5\nMüller\nHélène Lefèvre\n25 °C\nSøren\n서울\n";
    for (others, written) in [(KOREAN, EUC_KR), (CHINESE, GBK), (CZECH, WINDOWS_1250), (KOREAN, UTF_8)] {
        let others = others.repeat(60);
        let input = as_western(&others, written) + sound;
        assert_eq!(report(&input).text[others.len()..], *sound, "{written:?}");
        assert_eq!(filtered(&mut new_run(), &input), others + sound, "{written:?}");
    }
    let both = as_western(&KOREAN.repeat(60), EUC_KR) + &as_western(CHINESE, GBK);
    assert_eq!(report(&both).text, KOREAN.repeat(60) + CHINESE);
}

#[test]
fn the_evidence_of_a_long_input_stops_changing() {
    let input = (as_western(KOREAN, EUC_KR) + "Zoë\n").repeat(1100);
    let mut run = new_run();
    filtered(&mut run, &input);
    let settled = run.evidence.clone();
    filtered(&mut run, &input);
    assert!(run.evidence == settled && settled != new_run().evidence);
}

#[test]
fn the_user_can_name_the_misreading() {
    let named = |written: &str, read: &str| {
        Repair::default().written_in(written.parse::<Codepage>().ok()).read_as(read.parse::<Codepage>().ok())
    };
    assert_repairs(
        named("gbk", "latin1"),
        [("조회: ºÎ¿¡", "조회: 何俊"), ("Zoë ºÎ¿¡", "Zoë 何俊"), ("plain", "plain")],
    );
    assert_repairs(named("cp1250", "windows-1252"), [("très", "trčs")]);
    assert_repairs(named("iso-8859-5", "cp1252"), [("¼Øà", "Мир")]);
    assert_repairs(named("utf-8", "cp949"), [("?덈뀞?섏꽭??", "�녕�세�"), ("¾È³çÇÏ", "¾È³çÇÏ")]);
    assert_repairs(named("utf-8", "utf-16le"), [("整数", "tepe")]);
    assert_repairs(named("gbk", ""), [("ºÎ¿¡", "何俊")]);
    assert_repairs(named("", "IBM437"), [("┐°", "원")]);
    assert!("klingon".parse::<Codepage>().is_err());
}

#[test]
fn no_word_is_half_repaired() {
    for (text, written) in
        [("佐藤 毅", SHIFT_JIS), ("佐藤 翔太", SHIFT_JIS), ("田中 舞", SHIFT_JIS), ("김철수 솨", EUC_KR)]
    {
        let garbled = as_western(text, written);
        let output = report(&garbled).text;
        assert!(output == text || output == garbled, "{garbled} gave {output}");
    }
    assert_repairs(Repair::default(), [("a=´æ´¢¿Õ¼ä b=ç‚¹å‡»", "a=存储空间 b=点击"), ("ì•ˆë…•ë", "안녕�")]);
}

#[test]
fn a_table_settles_given_names_of_one_character() {
    let table = "佐藤 太郎\n鈴木 花子\n田中 一郎\n山本 健太\n伊藤 美咲\n中村 大輔\n高橋 恵\n渡辺 蓮\n山本 薫\n";
    assert_eq!(report(&as_western(table, SHIFT_JIS)).text, table);
}

#[test]
fn a_gap_in_text_read_as_utf_16_spans_all_that_was_lost() {
    let input = "湉瑳污\u{206C}��";
    let report = report(input);
    assert_eq!((report.text.as_str(), report.details.repairs[0].input.clone()), ("Install �", 0..input.len()));
    assert_eq!(report.details.verdict, crate::repair::Verdict::PartlyLost);
}

#[test]
fn a_sound_ellipsis_beside_garbled_gbk_stays() {
    assert!(report("所选项: µã»÷¸´ÖÆ (导出、首选项……)").text.ends_with("首选项……)"));
}

#[test]
fn the_language_says_whether_a_space_after_a_grave_is_real() {
    let cases = [
        ("rÃ©pondu Ã quelques amis", "répondu à quelques amis"),
        ("prÃªt Ã s'en aller", "prêt à s'en aller"),
        ("NÃ£o vou Ã quele lugar", "Não vou àquele lugar"),
        ("NÃ£o vou Ã s aulas", "Não vou às aulas"),
        ("hÃ ng ngÃ y viá»‡t", "hàng ngày việt"),
    ];
    assert_repairs(Repair::default(), cases);
}

#[test]
fn rarer_misreadings_are_undone() {
    let cases = [
        (Web(WINDOWS_1257), Web(WINDOWS_1252), "Šiandien labai gražus oras, ačiū už pagalbą"),
        (Web(ISO_8859_2), Web(WINDOWS_1252), "Proszę zamknąć drzwi przed wyjściem"),
        (Web(UTF_8), Page::Cp855, "Файл не найден"),
        (Page::Cp850, Web(WINDOWS_1252), "Die Datei kann nicht geöffnet werden, Zugriff für Gäste verweigert"),
        (Web(ISO_8859_5), Web(WINDOWS_1252), "Недавно использованные файлы"),
        (Web(KOI8_U), Web(WINDOWS_1252), "Користувачів не знайдено"),
        (Page::Cp852, Web(WINDOWS_1250), "Nie można odnaleźć określonej ścieżki"),
        (Page::Cp855, Web(WINDOWS_1251), "Не удается найти указанный файл"),
        (Page::Johab, Web(WINDOWS_1252), "오늘 회의는 세 시에 시작합니다"),
    ];
    for (written, read, text) in cases {
        assert_eq!(report(&losslessly(text, &[(written, read)]).unwrap()).text, text);
    }
}

#[test]
fn utf8_read_as_utf16_is_undone() {
    for encoding in [UTF_16LE, UTF_16BE] {
        for text in ["The file was not found", "Le répertoire est protégé!."] {
            let garbled = encoding.decode_without_bom_handling(text.as_bytes()).0;
            assert_eq!(report(&format!("log: {garbled}")).text, format!("log: {text}"));
        }
    }
}

#[test]
fn iso_2022_is_read_and_shell_variables_are_not() {
    let cases = [
        ("Re: \x1B$B%F%9%H%a!<%k\x1B(B (2)", "Re: テストメール (2)"),
        ("$B%F%9%H(B and $BF|K\\8l(B", "テスト and 日本語"),
        ("\x1B$)C\x0E>H3gGO<<?d\x0F, \x0E9]0)=@4O4Y\x0F", "안녕하세요, 반갑습니다"),
        ("\x1B$)CHi \x0E>H3g\x0F", "Hi 안녕"),
    ];
    assert_repairs(Repair::default(), cases);
    for sound in ["echo $BUILD(Build)", "$BASE1(B)", "=SUM($B$2:$B$9)*(B1)", "$B(B", "\x0Elqqqqk\x0F", "$@ab(J"] {
        assert_eq!((report(sound).text.as_str(), codes(sound)), (sound, vec![]));
    }
}

#[test]
fn johab_has_every_syllable_and_the_signs_of_euc_kr() {
    let table = Codepage::Johab.table();
    assert!(('가'..='힣').all(|syllable| table.code(syllable).is_some()));
    // As Python's codec reads them.
    let pairs = [(0x88, 0x61), (0xD3, 0xBD), (0x88, 0x41), (0x84, 0x61), (0xD9, 0x32), (0xE0, 0x31), (0xF9, 0xFE)];
    assert_eq!(pairs.map(|(lead, trail)| table.pair(lead, trail).unwrap()), ['가', '힣', 'ㄱ', 'ㅏ', '、', '伽', '詰']);
}
