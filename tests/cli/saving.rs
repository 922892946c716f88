//! `repair` hands a file back: `--to`, `--bom`, declared charsets, folded headers and ZIP names.

use rawzip::{ZipArchive, ZipArchiveWriter};

use crate::files::{content, folder_with, in_folder};
use crate::urlens;

fn zip_of(names: &[&str]) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for &name in names {
        let (mut entry, checks) = archive.new_file(name).start().unwrap();
        let mut writer = checks.wrap(&mut entry);
        std::io::copy(&mut name.repeat(3000).as_bytes(), &mut writer).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap()
}

#[test]
fn an_archive_is_listed_and_may_be_rewritten_in_place() {
    let names = ["╚╕└╟╖╧ ├╓┴╛.hwp", "\u{1112}\u{1161}\u{11AB}.txt"];
    let folder = folder_with("a.zip", zip_of(&names));
    assert_eq!(in_folder(&folder, &["repair", "--file", "a.zip"]).stdout, "회의록 최종.hwp\n한.txt\n");
    assert_eq!(content(&folder, "a.zip"), zip_of(&names));

    assert_eq!(in_folder(&folder, &["repair", "--file", "a.zip", "--output", "a.zip"]).status, Some(0));
    let archive = ZipArchive::from_slice(content(&folder, "a.zip")).unwrap();
    let entries = archive.entries().map(Result::unwrap).map(|record| {
        (record.file_path().as_ref().to_vec(), archive.get_entry(record.wayfinder()).unwrap().data().to_vec())
    });
    let expected = [("회의록 최종.hwp", names[0]), ("한.txt", names[1])];
    assert_eq!(entries.collect::<Vec<_>>(), expected.map(|(new, old)| (new.into(), old.repeat(3000).into())));
}

#[test]
fn nothing_is_written_if_something_would_be_lost() {
    let cases = [
        (zip_of(&["한", "\u{1112}\u{1161}\u{11AB}"]), "2:1: error[names-collide]"),
        (zip_of(&["[Content_Types].xml", "xl/workbook.xml"]), "Excel workbook"),
        ("이름\n똠 😀\n".into(), "2:3: error[not-in-charset]"),
    ];
    for (bytes, message) in cases {
        let folder = folder_with("in", bytes);
        let outcome = in_folder(&folder, &["repair", "--to", "euc-kr", "--file", "in", "--output", "out"]);
        assert!(outcome.status == Some(1) && outcome.stderr.contains(message), "{outcome:?}");
        assert!(!folder.path().join("out").exists());
    }
}

#[test]
fn a_file_declares_the_charset_that_it_is_written_in_but_a_text_is_left() {
    let page = |charset| format!("<html>\r\n<meta charset={charset}>\r\n{}한", "a\r\n".repeat(100_000));
    for args in [&["repair"][..], &["repair", "--whole"]] {
        let outcome = urlens(args, encoding_rs::EUC_KR.encode(&(page("euc-kr") + "글입니다")).0);
        assert!(outcome.stdout == page("UTF-8") + "글입니다" && outcome.stderr.contains("note[declaration-corrected]"));
    }
    assert_eq!(urlens(&["repair", "<meta charset=euc-kr>한"], "").stdout, "<meta charset=euc-kr>한\n");
}

#[test]
fn a_mark_is_written_once_and_needs_unicode() {
    assert_eq!(urlens(&["repair", "--bom"], "\u{FEFF}a\nb\n").stdout, "\u{FEFF}a\nb\n");
    assert_eq!(urlens(&["repair", "--bom", "--to", "euc-kr"], "a").status, Some(2));
}

#[test]
fn a_folded_header_is_one_unit_wherever_a_block_ends() {
    let mail = "Subject: =?UTF-8?B?7JWI64WV7Q==?=\r\n =?UTF-8?B?lZjshLjsmpQ=?=\r\n\r\n=EA=B0=80=EB=\r\n=82=98\r\n";
    let outcome = urlens(&["repair", "--escapes"], mail.repeat(8000) + "\u{FFFD}\n");
    assert!(outcome.stdout == "Subject: 안녕하세요\r\n\r\n가나\r\n".repeat(8000) + "\u{FFFD}\n");
    assert!(outcome.stderr.contains("\n40001:1: warning[bytes-lost]"), "{}", outcome.stderr);
}
