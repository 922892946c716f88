//! Telling the charset of bytes by the evidence of the whole input: in files, escapes and URLs.

use encoding_rs::*;
use proptest::prelude::*;
use proptest::sample::select;

use super::input::{Trickle, codes, read, whole};
use super::support::{self, new_run, run, seeded};
use crate::charset::{Charset, Decoded};
use crate::input::{Blocks, Framing, Issue, Reader};
use crate::percent::{CharsetChoice, Decode, DecodeOption, Encode, Plus};
use crate::run::{Run, Tables};
use crate::text::{Findings, Kind};
use crate::tool::{Answer, Fix, Fixable, Found, Tool};
use crate::url::Analyze;

const KOREAN: [&str; 8] =
    ["주문이 접수되었습니다", "노트북 가방", "무선 이어폰", "서울시 마포구", "배송 조회", "캠핑 의자", "책", "치킨"];
const JAPANESE: [&str; 3] = ["ファイルが見つかりません", "東京都港区", "ご注文ありがとうございます"];
const CHINESE: [&str; 3] = ["今天天气很好", "北京市朝阳区", "我们去公园吧"];

fn auto() -> Decode {
    Decode::default().charset(CharsetChoice::Auto)
}

fn escaped(text: &str, charset: Charset) -> String {
    Encode::default().charset(charset).apply(text)
}

/// So many different names, a line each.
fn names(count: usize) -> String {
    let syllables = |text: &'static str| text.chars().cycle();
    let names = syllables("김이박최정강조윤장임한")
        .zip(syllables("민서지현영수준하도예은성재"))
        .zip(syllables("준연우희호진아"));
    names.take(count).map(|((family, first), second)| format!("{family}{first}{second}\n")).collect()
}

/// What the line filter reads when the bytes arrive so many at a time: the text, and each remark with its place.
fn filtered(bytes: &[u8], size: usize) -> (String, Vec<(usize, Issue)>) {
    let mut blocks =
        Blocks::new(Reader::open(Trickle(bytes, size), None, Tables::embedded()).unwrap(), |_, _| true, None);
    let mut buffer = Vec::new();
    let mut text = String::new();
    let mut remarks = Vec::new();
    while let Some(block) = blocks.next(&mut buffer).unwrap() {
        remarks.extend(block.input.remarks.into_iter().map(|remark| (text.len() + remark.span.start, remark.kind)));
        text.push_str(&block.input.text);
    }
    (text, remarks)
}

#[test]
fn one_cut_byte_in_a_long_list_costs_one_character_and_one_finding() {
    let text = names(20_000);
    let mut bytes = EUC_KR.encode(&text).0.into_owned();
    // Each line has seven bytes, or ten in UTF-8.
    bytes.remove(9 * 7 + 5);
    let expected = format!("{}\u{FFFD}{}", &text[..9 * 10 + 6], &text[9 * 10 + 9..]);
    let input = whole(&bytes, None, Framing::Bom).unwrap();
    assert!(input.text == expected);
    assert_eq!(codes(&input), ["read-as", "invalid-bytes"]);
    assert!(filtered(&bytes, 4096).0 == expected);
}

#[test]
fn a_byte_lost_inside_a_word_does_not_shift_the_rest() {
    let mut bytes = EUC_KR.encode("배송을 시작합니다\n결제가 완료되었습니다\n").0.into_owned();
    bytes.remove(bytes.len() - 10);
    assert_eq!(read(&bytes).0, "배송을 시작합니다\n결제가 완료\u{FFFD}었습니다\n");
}

#[test]
fn a_file_that_is_cut_anywhere_keeps_its_start() {
    for (encoding, lines) in
        [(EUC_KR, &KOREAN[..]), (UTF_8, &KOREAN), (SHIFT_JIS, &JAPANESE), (EUC_JP, &JAPANESE), (GBK, &CHINESE)]
    {
        let text = lines.join("\n");
        let bytes = encoding.encode(&text).0;
        for end in 1..bytes.len() {
            let input = whole(&bytes[..end], None, Framing::Bom).unwrap();
            let expected = encoding.decode_without_bom_handling(&bytes[..end]).0;
            let is_flagged = input.remarks.iter().any(|remark| remark.severity > crate::Severity::Note);
            // A few bytes may be too few to tell, but then that is said.
            assert!(input.text == expected || (end < 8 && is_flagged), "{end}: {expected} became {input:?}");
        }
    }
}

#[test]
fn the_charsets_outside_the_standard_are_detected_and_can_be_named() {
    // The bytes are those of Python's codecs.
    let files: [(&str, &str, &[u8]); 7] = [
        ("Johab", "똠방각하와 한글 워드프로세서 漢字 ※\n", b"\x99\xB1\xA4w\x88b\xD0a\xB5\xC1 \xD0e\x8Bi \xB6\xA1\x97a\xCFa\x9D\xA1\xADA\xAC\xE1 \xF7\xD3\xF1\xAE \xD9h\x0A"),
        ("ISO-2022-KR", "Subject: 안녕하세요\nplain\n회의 자료\n", b"Subject: \x1B$)C\x0E>H3gGO<<?d\x0F\x0Aplain\x0A\x0EH8@G\x0F \x0E@Z7a\x0F\x0A"),
        ("ISO-2022-JP", "Subject: 本日の予定です。\nplain\n", b"Subject: \x1B$BK\x5CF|$NM=Dj$G$9!#\x1B(B\x0Aplain\x0A"),
        ("CP850", "Le répertoire demandé est protégé en écriture, À bientôt\n", b"Le r\x82pertoire demand\x82 est prot\x82g\x82 en \x82criture, \xB7 bient\x93t\x0A"),
        ("CP852", "Błąd połączenia z bazą danych\n", b"B\x88\xA5d po\x88\xA5czenia z baz\xA5 danych\x0A"),
        ("CP855", "Ошибка подключения к базе\n", b"\xD7\xF5\xB7\xA2\xC6\xA0 \xD8\xD6\xA6\xC6\xD0\x9C\xFB\xA8\xD4\xB7\xDE \xC6 \xA2\xA0\xF3\xA8\x0A"),
        ("macintosh", "Für diese Größe fehlt ein Schlüssel\n", b"F\x9Fr diese Gr\x9A\xA7e fehlt ein Schl\x9Fssel\x0A"),
    ];
    for (name, text, bytes) in files {
        assert_eq!(read(bytes), (text.into(), vec![name]));
        assert_eq!(filtered(bytes, 3).0, text);
        let charset = Charset::of_file(name).unwrap();
        assert_eq!(whole(bytes, Some(charset), Framing::Bom).unwrap().text, text);
        assert!(Charset::for_files().any(|listed| listed == charset));
    }
    assert!("cp850".parse::<Charset>().is_err(), "text cannot be encoded in it");
}

#[test]
fn utf32_is_known_with_and_without_its_mark() {
    let text = "1\n자막 \u{A0A}😀\n";
    for (order, name) in [(u32::to_le_bytes as fn(u32) -> [u8; 4], "UTF-32LE"), (u32::to_be_bytes, "UTF-32BE")] {
        let marked: Vec<u8> = format!("\u{FEFF}{text}").chars().flat_map(|c| order(c.into())).collect();
        for bytes in [&marked[..], &marked[4..]] {
            assert_eq!(read(bytes), (text.into(), vec![name]));
            assert_eq!(filtered(bytes, 1).0, text);
        }
    }
}

#[test]
fn the_escapes_of_a_terminal_are_not_iso_2022() {
    let text = "\x1B[32mok\x1B(B\x1B[m\n\x1B(0\x0Eqqq\x0F\n";
    assert_eq!(read(text.as_bytes()), (text.into(), vec![]));
}

#[test]
fn a_close_call_lists_its_readings_and_other_lines_settle_it() {
    let input = whole(&GBK.encode("青").0, None, Framing::Bom).unwrap();
    let Issue::CharsetDoubtful(doubt) = &input.remarks[1].kind else { panic!("{input:?}") };
    assert_eq!(doubt.readings[0].text, input.text);
    assert!(doubt.readings.iter().any(|reading| reading.text == "青"));

    let text = format!("青\n{}\n", CHINESE.join("\n"));
    let (filtered_text, remarks) = filtered(&GBK.encode(&text).0, 5);
    assert_eq!((filtered_text, remarks.len()), (text, 1));
}

#[test]
fn a_word_that_is_repeated_stays_doubtful() {
    let bytes = GBK.encode("青\n").0.repeat(1000);
    assert_eq!(codes(&whole(&bytes, None, Framing::Bom).unwrap()), ["read-as", "charset-doubtful"]);
}

#[test]
fn a_file_in_an_unsupported_charset_gets_a_warning() {
    let bytes = yore::code_pages::CP869.encode("Το αρχείο δεν βρέθηκε\nΗ σύνδεση απέτυχε, δοκιμάστε ξανά\n").unwrap();
    assert!(codes(&whole(&bytes, None, Framing::Bom).unwrap()).contains(&"charset-doubtful"));
}

#[test]
fn a_first_line_that_is_utf8_by_chance_follows_the_lines_after_it() {
    let text = format!("책\n{}{}", "plain\n".repeat(50_000), names(20));
    let bytes = EUC_KR.encode(&text).0;
    assert!(read(&bytes).0 == text);
    assert!(filtered(&bytes, 1000).0 == text);
}

#[test]
fn sound_utf8_stays_and_needs_no_model() {
    for text in ["é\n", "£5\n", "да\nнет\n", "ää\nöö\n", "½ × ¼\n", "ơ\n", "Łódź\nġŲ\n"] {
        let mut buffer = Vec::new();
        let input =
            Reader::open(text.as_bytes(), None, Tables::default()).unwrap().whole(Framing::Bom, &mut buffer).unwrap();
        assert_eq!((&*input.text, input.remarks.len()), (text, 0));
        assert_eq!(filtered(text.as_bytes(), 2), (text.into(), Vec::new()));

        let mut output = String::new();
        let input = escaped(text, Charset::UTF_8) + "%EC%95";
        Decode::default()
            .convert(&mut Run::new(Tables::default()), &input, &mut output, &mut Findings::default())
            .unwrap();
        assert_eq!(output, format!("{text}%EC%95"));
    }
}

#[test]
fn valid_utf8_is_never_overruled_without_evidence_or_a_warning() {
    let input = whole("ġŲ\n".as_bytes(), None, Framing::Bom).unwrap();
    assert_eq!((&*input.text, codes(&input)), ("치킨\n", vec!["read-as", "charset-doubtful"]));
}

#[test]
fn files_that_were_joined_keep_their_charsets() {
    let korean = names(300);
    let chinese = format!("{}\n青\n", CHINESE.join("\n").repeat(20).replace("吧今", "吧\n今"));
    let bytes = [EUC_KR.encode(&korean).0, GBK.encode(&chinese).0].concat();
    assert_eq!(read(&bytes), (korean + &chinese, vec!["EUC-KR", "GBK"]));
}

#[test]
fn a_value_that_is_cut_anywhere_keeps_its_sound_part_and_its_error() {
    let context: String = KOREAN[..3]
        .iter()
        .flat_map(|text| [Charset::UTF_8, Charset::EUC_KR].map(|charset| escaped(text, charset) + "\n"))
        .collect();
    for (text, charset) in KOREAN[..6].iter().flat_map(|text| [(text, Charset::UTF_8), (text, Charset::EUC_KR)]) {
        for (at, character) in text.match_indices(|c: char| !c.is_ascii()) {
            let last = escaped(character, charset);
            for end in 1..last.len() {
                for options in [auto(), auto().repeat(true)] {
                    let report =
                        run(&options, &format!("{context}q={}{}", escaped(&text[..at], charset), &last[..end]));
                    assert_eq!(report.text.lines().last().unwrap(), format!("q={}{}", &text[..at], &last[..end]));
                    assert_eq!(report.answer, Answer::None);
                }
            }
        }
    }
}

#[test]
fn a_cut_under_two_layers_is_an_error_for_each_value() {
    let twice = escaped(&escaped("생수병", Charset::UTF_8), Charset::UTF_8);
    for end in (16..twice.len()).filter(|end| end % 15 != 0) {
        let report = run(&Decode::default().repeat(true), &format!("a={0}&b={0}", &twice[..end]));
        assert!(report.text.starts_with("a=생") && report.text.contains("&b=생"), "{}", report.text);
        assert!(report.answer == Answer::None && report.findings.total() >= 2, "{}", report.text);
    }
}

#[test]
fn strict_utf8_warns_of_a_value_that_the_others_say_is_euc_kr() {
    let input = "a=%C3%A5&b=%B3%EB%C6%AE%BA%CF&c=%B9%AB%BC%B1&d=%C0%C7%C0%DA&f=%EC%B1%85";
    let report = run(&Decode::default(), input);
    let warnings: Vec<_> = report.findings.kept().iter().filter(|found| found.code() == "utf8-by-chance").collect();
    assert_eq!(warnings.iter().map(|found| &input[found.span.clone()]).collect::<Vec<_>>(), ["%C3%A5"]);

    let found = Found { input, findings: &report.findings, details: &report.details };
    assert_eq!(Decode::default().fixes(found, warnings[0]), [Fix::Set(DecodeOption::Charset(CharsetChoice::Auto))]);
    assert_eq!(run(&auto(), input).text, "a=책&b=노트북&c=무선&d=의자&f=책");
    assert_eq!(run(&Decode::default(), "a=%C3%A5").findings.total(), 0);
}

#[test]
fn a_doubtful_value_says_so() {
    assert!(support::codes(&run(&auto(), "%C7%E0").findings).contains(&"charset-doubtful"));
}

#[test]
fn the_evidence_of_a_log_stops_changing() {
    let mut run = new_run();
    let mut pass = |count| {
        for (number, name) in names(count).lines().enumerate() {
            let line = escaped(name, [Charset::EUC_KR, Charset::UTF_8][number % 2]);
            auto().convert(&mut run, &line, &mut String::new(), &mut Findings::default()).unwrap();
        }
        run.evidence.clone()
    };
    assert_eq!(pass(300), pass(1000));
}

#[test]
fn a_plus_is_a_space_only_in_a_query() {
    let decode = Decode::default().plus(Plus::Query);
    for tail in ["", " 50%"] {
        let input = format!("+09 /c++?q=a+%2B+b#x+y \"?k=1+2\" 1+1{tail}");
        assert_eq!(run(&decode, &input).text, format!("+09 /c++?q=a + b#x+y \"?k=1 2\" 1+1{tail}"));
    }
}

#[test]
fn the_other_urls_of_a_list_settle_a_short_value() {
    let value = |input: &str| run(&Analyze::default(), input).details.params().next().unwrap().value;
    let short = "https://a.example/?q=%C3%A5";
    let others = KOREAN[..4].iter().map(|text| format!("\nhttps://a.example/?q={}", escaped(text, Charset::EUC_KR)));
    assert_eq!(value(short), "å");
    assert_eq!(value(&format!("{short}{}", others.collect::<String>())), "책");
}

#[test]
fn a_line_like_earlier_ones_keeps_their_charset() {
    // Each « and the no-break space after it are a valid pair in EUC-KR.
    let sentences = "Le fichier «\u{A0}données\u{A0}» a été déplacé à côté\nla clé «\u{A0}%s\u{A0}» de «\u{A0}%s\u{A0}» est déjà définie\n";
    let text = sentences.repeat(200) + "«\u{A0}%s\u{A0}» «\u{A0}%s\u{A0}» «\u{A0}%s\u{A0}»\n";
    assert_eq!(read(&WINDOWS_1252.encode(&text).0), (text, vec!["windows-1252"]));
}

#[test]
fn text_after_noise_is_weighed_again() {
    let high = |index: u32| 0x80 | (index.wrapping_mul(2_654_435_761).rotate_left(13).wrapping_mul(40_503) >> 25) as u8;
    let noise = (0..3000).flat_map(|line| (0..40).map(move |at| high(line * 40 + at)).chain(*b"\n"));
    let text: String = (0..3000).map(|number| format!("{} {number}\n", JAPANESE[number % 3])).collect();
    let (read, remarks) = filtered(&[noise.collect(), SHIFT_JIS.encode(&text).0.into_owned()].concat(), usize::MAX);
    assert!(read.lines().rev().take(2000).eq(text.lines().rev().take(2000)));
    assert!(remarks.iter().any(|(_, kind)| matches!(kind, Issue::CharsetDoubtful(doubt) if doubt.reads_poorly)));
}

/// A line of a mixed and damaged log.
fn log_line() -> impl Strategy<Value = Vec<u8>> {
    let text_in = |encoding: &'static Encoding, texts: &'static [&'static str]| {
        select(texts).prop_map(move |text| encoding.encode(text).0.into_owned())
    };
    let text = prop_oneof![
        6 => text_in(EUC_KR, &KOREAN),
        2 => text_in(UTF_8, &["Zoë", "£5", "é", "주문 완료", "plain", ""]),
        1 => text_in(SHIFT_JIS, &JAPANESE),
        1 => text_in(ISO_2022_JP, &JAPANESE),
        1 => proptest::collection::vec(any::<u8>(), 0..60),
    ];
    (text, 0..10_usize, select(&["\n", "\r\n"][..])).prop_map(|(mut bytes, damage, line_end)| {
        bytes.truncate(bytes.len().saturating_sub(usize::from(damage == 0)));
        bytes.extend(line_end.bytes());
        bytes
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_filter_gives_the_same_in_any_block_size(lines in proptest::collection::vec(log_line(), 0..220), size in 1..300_usize) {
        // A plain start, so that the input is never refused as a binary file.
        let bytes = ["plain\n".repeat(700).into_bytes(), lines.concat()].concat();
        prop_assert_eq!(filtered(&bytes, size), filtered(&bytes, usize::MAX));
    }

    #[test]
    fn lines_read_at_once_are_as_if_read_one_by_one(lines in proptest::collection::vec(log_line(), 0..100)) {
        // The reader takes a line on its own if it has a control, such as the ESC of a colour.
        let with_start = |start: &str| {
            let settling = EUC_KR.encode(&names(700)).0.into_owned();
            let plain = lines.iter().filter(|line| !line.trim_ascii_end().iter().any(u8::is_ascii_control));
            let lines = plain.map(|line| [start.as_bytes(), line].concat());
            let (text, remarks) = filtered(&[settling].into_iter().chain(lines).flatten().collect::<Vec<_>>(), usize::MAX);
            (text.replace(start, ""), remarks.into_iter().map(|(at, kind)| (at, kind.code())).collect::<Vec<_>>())
        };
        prop_assert_eq!(with_start("\x1B ~~ "), with_start("  ~~ "));
    }

    #[test]
    fn a_long_text_is_decoded_as_a_short_one(bytes in proptest::collection::vec(any::<u8>(), 1..8), name in select(&Charset::NAMES[8..])) {
        let charset: Charset = name.parse().unwrap();
        prop_assert_eq!(Decoded::of(charset, &bytes.repeat(5000)).text, Decoded::of(charset, &bytes).text.repeat(5000));
    }
}
