use encoding_rs::*;
use urlens::finding::{Findings, Kind};
use urlens::repair::{Issue, Repair};
use urlens::report::Tool;

/// The text, and the charsets that the notes name.
fn read(bytes: &[u8], around: &[u8]) -> (String, Vec<&'static str>) {
    let mut findings = Findings::default();
    let text = Repair::default().read_legacy(bytes, around, &mut findings).unwrap();
    let name =
        |kind: &Kind| if let Kind::Repair(Issue::ReadAs { charset }) = kind { Some(charset.name()) } else { None };
    (text, findings.kept().iter().filter_map(|finding| name(&finding.kind)).collect())
}

#[test]
fn a_legacy_file_keeps_its_line_ends() {
    let files = [
        (EUC_KR, "이름,메뉴\r\n\r\n홍길동,똠양꿍\r\n치킨\r\n金炫"),
        (EUC_KR, "이름,나이\r\n홍길동,30\r\n"),
        (SHIFT_JIS, "名前,住所\n山田,東京都\n"),
        (WINDOWS_1252, "nom;ville\nHélène;Besançon\nà\n"),
    ];
    for (encoding, text) in files {
        let bytes = encoding.encode(text).0;
        assert_eq!(read(&bytes, &bytes), (text.into(), vec![encoding.name()]));
    }
}

#[test]
fn utf16_is_known_by_its_mark() {
    let units = || "\u{FEFF}가\r\n😀".encode_utf16();
    let [little, big] = [u16::to_le_bytes, u16::to_be_bytes].map(|order| Vec::from_iter(units().flat_map(order)));
    assert_eq!(read(&little, &little), ("가\r\n😀".into(), vec!["UTF-16LE"]));
    assert_eq!(read(&big, &big), ("가\r\n😀".into(), vec!["UTF-16BE"]));
}

#[test]
fn utf16_without_a_mark_is_known_by_its_text() {
    for text in ["이름\t나이\r\n홍길동\t30\r\n", "안녕하세요\n", "名前,住所\n山田,東京都\n", "Hélène;Besançon"]
    {
        for (order, name) in [(u16::to_le_bytes as fn(u16) -> [u8; 2], "UTF-16LE"), (u16::to_be_bytes, "UTF-16BE")] {
            let bytes = Vec::from_iter(text.encode_utf16().flat_map(order));
            assert_eq!(read(&bytes, &bytes), (text.into(), vec![name]));
        }
    }
}

#[test]
fn zero_bytes_alone_do_not_make_utf16() {
    for text in
        ["회의록.hwp\0사진 1.jpg\0a.txt\0", "주문 완료\n\0결제 실패\n\0", "홍길동\0\0\0\0\0\0\0\0\0\0서울\0\0\0\0"]
    {
        let bytes = EUC_KR.encode(text).0;
        assert_eq!(read(&bytes, &bytes), (text.into(), vec!["EUC-KR"]));
    }
}

#[test]
fn each_line_of_a_mixed_file_is_read_in_its_own_charset() {
    let lines = [
        (UTF_8, "주문 완료 café\n"),
        (EUC_KR, "결제에 실패했습니다\n"),
        (SHIFT_JIS, "ファイルが見つかりません\n"),
        (UTF_8, "été\n"),
    ];
    let bytes: Vec<u8> = lines.iter().flat_map(|(encoding, line)| encoding.encode(line).0.into_owned()).collect();
    assert_eq!(read(&bytes, &bytes), (lines.map(|(_, line)| line).concat(), vec!["EUC-KR", "Shift_JIS"]));
}

#[test]
fn a_short_line_takes_the_charset_of_its_neighbours() {
    let around = GBK.encode("今天天气很好\n或\n我们去公园吧\n").0;
    assert_eq!(read(&GBK.encode("或").0, &around).0, "或");
}

#[test]
fn a_line_that_is_utf8_by_chance_follows_its_file() {
    let around = EUC_KR.encode("피자\n치킨\n김밥\n라면\n").0;
    let line = EUC_KR.encode("치킨").0;
    assert_eq!(urlens::report::read(&Repair::default(), &line, &around, &mut Findings::default()).unwrap(), "치킨");
}

#[test]
fn utf8_with_a_cut_character_stays_utf8() {
    let bytes = &"안녕하세요".as_bytes()[..14];
    assert_eq!(read(bytes, bytes), ("안녕하세�".into(), vec![]));
}
