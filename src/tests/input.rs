//! The reader that every tool and both fronts share.

use std::io::{self, Read, Write};

use encoding_rs::*;
use flate2::Compression;
use flate2::write::GzEncoder;
use proptest::prelude::*;
use proptest::sample::select;

use super::support::seeded;
use crate::charset::Charset;
use crate::input::{Blocks, Framing, Input, Issue, MAX_INPUT, Reader, Stop};
use crate::run::{Missing, Table, Tables};

pub fn whole(bytes: &[u8], from: Option<Charset>, framing: Framing) -> Result<Input<'static>, Stop> {
    let mut buffer = Vec::new();
    let Input { text, remarks } = Reader::open(bytes, from, Tables::embedded())?.whole(framing, &mut buffer)?;
    Ok(Input { text: text.into_owned().into(), remarks })
}

/// The text, and the charsets that the notes name.
pub fn read(bytes: &[u8]) -> (String, Vec<&'static str>) {
    let Input { text, remarks } = whole(bytes, None, Framing::Bom).unwrap();
    let name = |kind: &Issue| if let Issue::ReadAs { charset } = kind { Some(charset.name()) } else { None };
    (text.into(), remarks.iter().filter_map(|remark| name(&remark.kind)).collect())
}

pub fn codes(input: &Input) -> Vec<&'static str> {
    input.remarks.iter().map(|remark| remark.code()).collect()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// A pipe that delivers so many bytes at a time.
pub struct Trickle<'a>(pub &'a [u8], pub usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = buffer.len().min(self.1);
        self.0.read(&mut buffer[..size])
    }
}

/// The text of each block, after checking its first line's number.
fn blocks(bytes: impl Read) -> Vec<String> {
    let mut blocks = Blocks::new(Reader::open(bytes, None, Tables::embedded()).unwrap(), |_, _| true, None);
    let (mut buffer, mut texts, mut line) = (Vec::new(), Vec::new(), 1);
    while let Some(block) = blocks.next(&mut buffer).unwrap() {
        assert_eq!(block.first_line, line);
        line += block.input.text.matches('\n').count();
        texts.push(block.input.text.into_owned());
    }
    texts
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
        assert_eq!(read(&bytes), (text.into(), vec![encoding.name()]));
    }
}

#[test]
fn utf16_is_known_by_its_mark() {
    let units = || "\u{FEFF}가\r\n😀".encode_utf16();
    let [little, big] = [u16::to_le_bytes, u16::to_be_bytes].map(|order| Vec::from_iter(units().flat_map(order)));
    assert_eq!(read(&little), ("가\r\n😀".into(), vec!["UTF-16LE"]));
    assert_eq!(read(&big), ("가\r\n😀".into(), vec!["UTF-16BE"]));
}

#[test]
fn utf16_without_a_mark_is_known_by_its_text() {
    for text in ["이름\t나이\r\n홍길동\t30\r\n", "안녕하세요\n", "名前,住所\n山田,東京都\n", "Hélène;Besançon"]
    {
        for (order, name) in [(u16::to_le_bytes as fn(u16) -> [u8; 2], "UTF-16LE"), (u16::to_be_bytes, "UTF-16BE")] {
            let bytes = Vec::from_iter(text.encode_utf16().flat_map(order));
            assert_eq!(read(&bytes), (text.into(), vec![name]));
        }
    }
}

#[test]
fn zero_bytes_alone_do_not_make_utf16() {
    for text in
        ["회의록.hwp\0사진 1.jpg\0a.txt\0", "주문 완료\n\0결제 실패\n\0", "홍길동\0\0\0\0\0\0\0\0\0\0서울\0\0\0\0"]
    {
        let bytes = EUC_KR.encode(text).0;
        assert_eq!(read(&bytes), (text.into(), vec!["EUC-KR"]));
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
    assert_eq!(read(&bytes), (lines.map(|(_, line)| line).concat(), vec!["EUC-KR", "Shift_JIS"]));
}

#[test]
fn a_short_line_takes_the_charset_of_its_neighbours() {
    let text = "今天天气很好\n或\n我们去公园吧\n";
    assert_eq!(read(&GBK.encode(text).0).0, text);
}

#[test]
fn a_line_that_is_utf8_by_chance_follows_its_file() {
    let text = "피자\n치킨\n김밥\n라면\n";
    let bytes = EUC_KR.encode(text).0;
    assert_eq!(read(&bytes).0, text);
    assert_eq!(blocks(&*bytes).concat(), text);
}

#[test]
fn utf8_with_a_cut_character_stays_utf8() {
    let bytes = &"안녕하세요".as_bytes()[..14];
    assert_eq!(read(bytes), ("안녕하세�".into(), vec![]));
}

#[test]
fn utf16_of_ascii_is_told_from_a_list_parted_by_nul() {
    let bytes = Vec::from_iter("Привет, world\r\n".encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(read(&bytes), ("Привет, world\r\n".into(), vec!["UTF-16LE"]));
    for text in ["./a.txt\0./notes.md\0./src/main.rs\0", "a\0b\0", "key\0value\0other\0thing"] {
        assert_eq!(read(text.as_bytes()), (text.into(), vec![]));
    }
}

#[test]
fn a_named_charset_is_used_without_a_note_and_its_faults_are_placed() {
    let input = whole(b"\xC3\xA5\n\xBE\xC8\xFF \xFF\n\xB3", Some(Charset::EUC_KR), Framing::Bom).unwrap();
    assert_eq!(input.text, "책\n안� �\n�");
    let places: Vec<_> = input.remarks.iter().map(|remark| (remark.code(), &input.text[remark.span.clone()])).collect();
    assert_eq!(places, [("invalid-bytes", "� �"), ("invalid-bytes", "�")]);
}

#[test]
fn framing_decides_about_the_mark_and_a_lone_cr() {
    let text = |framing| whole("\u{FEFF}a\rb\r".as_bytes(), None, framing).unwrap().text;
    assert_eq!([Framing::Exact, Framing::Bom, Framing::List].map(text), ["\u{FEFF}a\rb\r", "a\rb\r", "a\nb\n"]);
}

#[test]
fn every_member_of_a_gzip_file_is_read_in_its_charset() {
    let input = whole(&[gzip(b"\xBE\xC8\xB3\xE7\n"), gzip(b"next\n")].concat(), None, Framing::Bom).unwrap();
    assert_eq!((&*input.text, codes(&input)), ("안녕\nnext\n", vec!["unpacked", "read-as"]));
}

#[test]
fn a_gzip_file_that_is_cut_anywhere_gives_its_start_and_an_error() {
    let text: String = (0..300).map(|number| format!("line {number}\n")).collect();
    let packed = gzip(text.as_bytes());
    for end in 3..packed.len() {
        let input = whole(&packed[..end], None, Framing::Bom).unwrap();
        assert!(text.starts_with(&*input.text), "{end}");
        assert_eq!(codes(&input), ["unpacked", "damaged-archive"], "{end}");
    }
    assert_eq!(whole(&packed[..packed.len() - 1], None, Framing::Bom).unwrap().text, text);
}

#[test]
fn the_limit_holds_after_unpacking_and_after_converting() {
    let hangul = b"\xB0\xA1".repeat(MAX_INPUT / 3 + 1);
    for (bytes, from) in [(gzip(&vec![b'a'; MAX_INPUT + 1]), None), (hangul, Some(Charset::EUC_KR))] {
        assert!(matches!(whole(&bytes, from, Framing::Bom), Err(Stop::Refused(Issue::TooLarge))));
    }
}

#[test]
fn a_large_file_with_only_cr_comes_in_blocks() {
    let texts = blocks("a line\r".repeat(100_000).as_bytes());
    assert!(texts.len() > 4 && texts.concat() == "a line\n".repeat(100_000));
}

#[test]
fn only_bytes_that_are_not_utf8_need_the_model() {
    let read = |bytes: &[u8]| {
        let mut buffer = Vec::new();
        Reader::open(bytes, None, Tables::default())?.whole(Framing::Bom, &mut buffer).map(|input| input.text.len())
    };
    assert!(matches!(read("안녕".as_bytes()), Ok(6)));
    assert!(matches!(read(b"\xBE\xC8"), Err(Stop::Missing(Missing(Table::Languages)))));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn blocks_hold_whole_lines_however_the_bytes_arrive(
        text in "([a-c 가-갛\u{A00}\u{10A}🦆]{0,9}\r?\n){0,30}[a가]{0,3}",
        encoding in select(vec![UTF_8, UTF_16LE, UTF_16BE]), is_packed: bool, size in 1..40_usize,
    ) {
        let marked = format!("\u{FEFF}{text}");
        let mut bytes = match encoding.name() {
            "UTF-16LE" => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            "UTF-16BE" => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => marked.into_bytes(),
        };
        if is_packed {
            bytes = gzip(&bytes);
        }
        let texts = blocks(Trickle(&bytes, size));
        prop_assert!(texts[..texts.len() - 1].iter().all(|text| text.ends_with('\n')));
        prop_assert_eq!(texts.concat(), text);
    }
}
