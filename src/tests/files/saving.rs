use proptest::prelude::*;

use super::bytes_in;
use crate::files::{Format, Saver, Saving};
use crate::repair::{Issue, Repair};
use crate::tests::support;
use crate::tool::Tool;

fn saving(charset: &str, bom: bool) -> Saving {
    Saving { charset: charset.parse().unwrap(), bom }
}

fn saved(text: &str) -> String {
    String::from_utf8(Saving::default().bytes_of(text)).unwrap()
}

#[test]
fn a_table_is_known_by_its_extension_or_its_rows() {
    let table = |separator| Format::Table { separator };
    let cases = [
        (Some("CSV"), "이름", table(b','), "CSV"),
        (Some("csv"), "a;\"b,\n,\"\n1;2\n", table(b';'), "csv"),
        (Some("csv"), "a\tb, c\n1\t2\n", table(b'\t'), "tsv"),
        (Some("txt"), "a\tb\r\n1\t2\r\n", table(b'\t'), "txt"),
        (None, "a,b\n1,2", table(b','), "csv"),
        (None, "1\n00:00:01,000 --> 00:00:02,000\n안녕", Format::Text, "txt"),
        (Some("smi"), "a,b\n1,2", Format::Text, "smi"),
    ];
    for (own, text, format, extension) in cases {
        assert_eq!((Format::of(own, text), format.extension(own)), (format, extension), "{text}");
    }
}

#[test]
fn a_declared_charset_is_corrected() {
    let declarations = [
        "<?xml version=\"1.0\" encoding='{}'?><a>한</a>",
        "<!DOCTYPE html>\n<title>한</title><META CHARSET={}>",
        "<html><head><meta http-equiv=\"Content-Type\" content=\"text/html; charset={}\"></head><body>한",
        "<?xml version=\"1.0\" encoding=\"{}\"?><html><meta charset = \"{}\"/>한",
        "<%@ page contentType=\"text/html;charset={}\" pageEncoding=\"{}\" %>한",
        "@charset \"{}\";\n/* 한 */",
    ];
    for text in declarations {
        assert_eq!(saved(&text.replace("{}", "euc-kr")), text.replace("{}", "UTF-8"));
        let legacy = saving("cp949", false).bytes_of(&text.replace("{}", "utf-8"));
        assert_eq!(legacy, bytes_in("euc-kr", &text.replace("{}", "EUC-KR")));
    }
}

#[test]
fn what_is_right_or_only_quoted_stays() {
    let texts = [
        "<?xml version=\"1.0\" encoding=\"utf-8\"?><a>한</a>",
        "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?><a>ascii</a>",
        "<?xml version=\"1.0\"?><rss>한<![CDATA[<html><meta charset=euc-kr>]]></rss>",
        "<html><script>write('<meta charset=euc-kr>')</script><meta name=x content='charset=euc-kr'>한",
        "<html><body>한 <meta charset=euc-kr>",
        "1,한,<meta charset=euc-kr>",
    ];
    assert_eq!(texts.map(saved), texts);
}

#[test]
fn there_is_one_byte_order_mark_at_most() {
    assert_eq!(saving("utf-8", true).bytes_of("\u{FEFF}a"), b"\xEF\xBB\xBFa");
    assert_eq!(saving("utf-8", false).bytes_of("\u{FEFF}a"), b"\xEF\xBB\xBFa");
    assert_eq!(saving("utf-16be", true).bytes_of("한"), b"\xFE\xFF\xD5\x5C");
    assert_eq!(saving("euc-kr", false).bytes_of("\u{FEFF}한"), b"\xC7\xD1");
}

#[test]
fn each_lacking_character_is_listed_once() {
    let lacking = |charset: &str, text| {
        let report = support::run(&Repair::default().to(charset.parse().ok()), text);
        assert_eq!(report.output().is_some(), !report.findings.has_error());
        let list = report.findings.kept().iter().filter_map(|finding| match finding.kind {
            Issue::NotInCharset { character, count, .. } => Some((character, count, finding.span.start)),
            _ => None,
        });
        list.collect::<Vec<_>>()
    };
    assert_eq!(lacking("euc-kr", "\u{FEFF}똠\n😀 a 😀\n\\u00e9"), [('😀', 2, 7), ('é', 1, 19)]);
    assert_eq!(lacking("shift_jis", "¥100 \\ 円"), [('¥', 1, 0)]);
    assert_eq!(lacking("latin1", "é 5 €"), [('€', 1, 5)]);
    assert_eq!(lacking("utf-16le", "😀"), []);
}

/// Cells with what a table's escapes look like. The Hangul makes the file's charset certain.
fn cell() -> impl Strategy<Value = String> {
    #[rustfmt::skip]
    let scraps = [
        "서울특별시 ", "주문 내역 ", "a", " ", ",", "\"", "'", "\n", "&", "<", ">", "&amp;", "&lt;", "&nbsp;", "&#54620;", "&quot;",
        "%EC%95%88", "%2C", "\\u0022", "\\uD55C", "=?UTF-8?B?6rmALCDssqDsiJg=?=", "=?UTF-8?Q?=22=C3=A9<?=", "=EA=B0=80=2C",
        "name*=UTF-8''%EC%95%88%2C", "https://a.example/?q=%B8%B6&amp;p=2", "_x002C_", "<EC><95><88>",
    ];
    prop::collection::vec(prop::sample::select(scraps.to_vec()), 0..5).prop_map(|scraps| scraps.concat())
}

fn rows_of(table: &[u8]) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(table);
    reader.records().map(|record| record.unwrap().iter().map(String::from).collect()).collect()
}

fn as_a_file(text: &str) -> String {
    let text = crate::read(&bytes_in("euc-kr", text)).unwrap();
    saved(&support::run(&Repair::default().for_a_file(), &text).text)
}

proptest! {
    #![proptest_config(support::seeded())]

    #[test]
    fn a_table_keeps_its_shape_and_as_a_file_every_cell(rows in prop::collection::vec([cell(), cell(), cell()], 1..4)) {
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record(["이름", "주소", "전화번호"]).unwrap();
        rows.iter().for_each(|row| writer.write_record(row).unwrap());
        let table = String::from_utf8(writer.into_inner().unwrap()).unwrap();

        prop_assert_eq!(rows_of(as_a_file(&table).as_bytes()), rows_of(table.as_bytes()));
        let shape = |table: &str| rows_of(table.as_bytes()).iter().map(Vec::len).collect::<Vec<_>>();
        prop_assert_eq!(shape(&crate::repair(&table)), shape(&table));
    }

    #[test]
    fn xml_stays_well_formed_and_as_a_file_keeps_its_text(attribute in cell(), content in cell()) {
        let escaped = |text: &str| text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        let body = format!("<주문 내역=\"{}\">\n{}\n</주문>", escaped(&attribute), escaped(&content));
        let xml = |charset| format!("<?xml version=\"1.0\" encoding=\"{charset}\"?>\n{body}");

        prop_assert_eq!(as_a_file(&xml("EUC-KR")), xml("UTF-8"));
        let pasted = crate::repair(&xml("UTF-8"));
        prop_assert!(roxmltree::Document::parse(&pasted).is_ok(), "{}", pasted);
    }

    #[test]
    fn the_bytes_do_not_depend_on_where_a_text_is_cut(lines in prop::collection::vec(prop::sample::select(
        vec!["\u{FEFF}", "\n", "<html>\n", "<meta charset=euc-kr>\n", "한\n", "a\n"]), 0..6), bom in any::<bool>(),
    ) {
        let mut saver = Saver::new(saving("utf-16le", bom));
        let mut bytes: Vec<u8> = lines.iter().flat_map(|line| saver.push(line).into_owned()).collect();
        bytes.extend(saver.finish());
        prop_assert_eq!(bytes, saver.saving.bytes_of(&lines.concat()));
    }
}
