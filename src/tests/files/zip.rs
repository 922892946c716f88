use std::rc::Rc;

use icu_normalizer::DecomposingNormalizerBorrowed;
use proptest::prelude::*;
use rawzip::ZipArchive;

use super::{DOS_TIME_AND_DATE, Entry, MODE, bytes_in, marked, unmarked, unpacked, zip_of};
use crate::charset::Charset;
use crate::files::zip::{Archive, Fault, Names, Piece};
use crate::input::{Issue, Package, Stop};
use crate::repair::Repair;
use crate::run::{Run, Tables};
use crate::tests::support;
use crate::tool::Tool;

fn mend_with(tool: Repair, from: Option<Charset>, zip: &[u8]) -> Result<(Names, Vec<u8>), Stop> {
    let archive = Archive::open(Rc::new(zip.to_vec()), zip.len() as u64)?;
    let names = Names::judge(&tool.for_a_file(), from, &mut Run::new(Tables::embedded()), &archive)?;
    let bytes = Piece::join(&archive.renamed(&names)?, zip);
    Ok((names, bytes))
}

fn mend(entries: &[Entry]) -> (Names, Vec<u8>) {
    mend_with(Repair::default(), None, &zip_of(entries)).unwrap()
}

fn new_names(entries: &[Entry]) -> Vec<String> {
    let (names, zip) = mend(entries);
    assert_eq!(names.findings.worst().filter(|&worst| worst > crate::Severity::Note), None, "{:?}", names.findings);
    let entries = unpacked(&zip).into_iter().enumerate();
    entries
        .inspect(|(index, (_, content))| assert_eq!(*content, index.to_string().as_bytes()))
        .map(|(_, (name, _))| name)
        .collect()
}

fn refusal(zip: &[u8]) -> Issue {
    match mend_with(Repair::default(), None, zip) {
        Err(Stop::Refused(issue)) => issue,
        _ => panic!("not refused"),
    }
}

#[test]
fn legacy_names_are_judged_together() {
    let archives = [
        ("euc-kr", ["회의록/", "회의록/1월 안건.hwp", "사진/부에.jpg", "readme.txt"]),
        // The second byte of 表 and of ソ is a backslash.
        ("shift_jis", ["資料/", "資料/予定表.xls", "ソフト/説明書.txt", "a/b"]),
        ("gbk", ["会议记录/", "会议记录/工作总结.doc", "照片/北京.jpg", "新建文件夹/"]),
        ("big5", ["會議記錄/", "會議記錄/許功蓋.doc", "照片/台北.jpg", "新增資料夾/"]),
        ("ibm866", ["Документы/", "Документы/Отчёт за май.doc", "Фото/я.jpg", "a"]),
        ("utf-8", ["회의록/", "café.txt", "Фото/я.jpg", "😀"]),
    ];
    for (charset, names) in archives {
        assert_eq!(new_names(&names.map(|name| unmarked(bytes_in(charset, name)))), names);
    }
    assert_eq!(
        new_names(&[unmarked(*b"Stra\xE1e/M\x81ller.txt"), unmarked(*b"caf\x82")]),
        ["Straße/Müller.txt", "café"]
    );
}

#[test]
fn each_fault_is_named_and_shown_as_other_systems_show_it() {
    let decomposed = DecomposingNormalizerBorrowed::new_nfd().normalize("한글/é й ガ.txt");
    let entries = [
        unmarked(bytes_in("euc-kr", "사진/서울.jpg")),
        marked(&decomposed),
        marked("╚╕└╟╖╧ ├╓┴╛.hwp"),
        marked("\u{F9E1} %EC%95%88.txt"),
        marked("Icon\r"),
    ];
    assert_eq!(
        new_names(&entries),
        ["사진/서울.jpg", "한글/é й ガ.txt", "회의록 최종.hwp", "\u{F9E1} %EC%95%88.txt", "Icon\r"]
    );
    let (names, _) = mend(&entries);
    let faults: Vec<_> = names.all.iter().map(|name| name.fault).collect();
    assert_eq!(faults, [Some(Fault::Unmarked), Some(Fault::Decomposed), Some(Fault::Garbled), None, None]);
    assert_eq!(names.all[0].shown, "╗τ┴°/╝¡┐∩.jpg");
    assert!(names.all[1].shown.starts_with("ㅎㅏㄴㄱㅡㄹ/"));
    assert_eq!(names.list.lines().count(), entries.len());
}

#[test]
fn a_unicode_path_field_counts_only_while_its_checksum_fits() {
    let name = bytes_in("euc-kr", "회의록.txt");
    let with_field = |checksum: u32| {
        let value = [&[1][..], &checksum.to_le_bytes(), "똠얌.txt".as_bytes()].concat();
        let extra_fields = [b"\x75\x70", &(value.len() as u16).to_le_bytes(), &value[..], b"\xFE\xCA\0\0"].concat();
        [Entry { extra_fields, ..unmarked(name.clone()) }]
    };
    assert_eq!(new_names(&with_field(rawzip::crc32(&name))), ["똠얌.txt"]);
    assert_eq!(new_names(&with_field(0)), ["회의록.txt"]);

    let (_, zip) = mend(&with_field(0));
    let archive = ZipArchive::from_slice(&zip).unwrap();
    let record = archive.entries().next().unwrap().unwrap();
    assert_eq!(record.extra_fields().map(|(id, _)| id.as_u16()).collect::<Vec<_>>(), [0xCAFE]);
}

#[test]
fn dates_modes_and_comments_stay() {
    let (_, zip) =
        mend(&[Entry { comment: bytes_in("euc-kr", "최종본"), ..unmarked(bytes_in("euc-kr", "보고서.hwp")) }]);
    let archive = ZipArchive::from_slice(&zip).unwrap();
    let record = archive.entries().next().unwrap().unwrap();
    assert_eq!((record.external_attributes() >> 16, record.comment().as_bytes()), (MODE, "최종본".as_bytes()));
    assert_eq!(zip[10..14], DOS_TIME_AND_DATE.to_le_bytes());
    assert_eq!(archive.comment().as_bytes(), b"hi");
}

#[test]
fn two_files_never_get_one_name() {
    let codes = |entries: &[Entry]| support::codes(&mend(entries).0.findings);
    assert_eq!(codes(&[marked("한.txt"), marked("\u{1112}\u{1161}\u{11AB}.txt")]), ["names-collide"]);
    assert_eq!(codes(&[marked("회의록.txt"), unmarked(bytes_in("euc-kr", "회의록.txt"))])[0], "names-collide");
    assert_eq!(codes(&[marked("한/"), marked("\u{1112}\u{1161}\u{11AB}/"), marked("a"), marked("a")]), [""; 0]);
}

#[test]
fn a_repair_never_leads_out_of_a_folder() {
    let zip = zip_of(&[marked("%2E%2E/a%2Fb"), marked("..%5Cc"), marked("%EC%95%88%20a")]);
    let (names, _) = mend_with(Repair::default().all_escapes(true), None, &zip).unwrap();
    assert_eq!(names.list, "%2E%2E/a%2Fb\n..%5Cc\n안 a\n");
}

#[test]
fn a_named_charset_overrules_detection_but_not_the_flag() {
    let zip = zip_of(&[unmarked(bytes_in("gbk", "何俊")), marked("한글")]);
    assert_eq!(mend_with(Repair::default(), "gbk".parse().ok(), &zip).unwrap().0.list, "何俊\n한글\n");
}

#[test]
fn more_entries_than_16_bits_can_count_get_zip64() {
    let entries: Vec<_> = (0..66_000).map(|index| unmarked(format!("{index}"))).collect();
    let (_, zip) = mend(&entries);
    assert_eq!(ZipArchive::from_slice(&zip).unwrap().entries_hint(), 66_000);
    assert_eq!(unpacked(&zip).len(), 66_000);
    assert_eq!(refusal(&zip_of(&vec![unmarked("a"); 100_001])), Issue::ZipTooLarge);
}

#[test]
fn documents_and_damaged_archives_are_refused() {
    let kind_of = |names: [&str; 2]| refusal(&zip_of(&names.map(marked)));
    assert_eq!(kind_of(["[Content_Types].xml", "xl/workbook.xml"]), Issue::Packaged { kind: Package::Spreadsheet });
    assert_eq!(kind_of(["mimetype", "Contents/content.hpf"]), Issue::Packaged { kind: Package::Hwpx });
    assert_eq!(new_names(&[marked("word/document.xml")]), ["word/document.xml"]);

    let zip = zip_of(&[marked("a"), marked("b")]);
    assert_eq!(refusal(&zip[..zip.len() - 30]), Issue::DamagedZip);
    assert_eq!(refusal(&[&zip[..32], b"XX", &zip[34..]].concat()), Issue::DamagedZip);
}

proptest! {
    #![proptest_config(support::seeded())]

    #[test]
    fn any_names_and_any_damage_give_an_archive_or_a_refusal(
        names in prop::collection::vec(prop::collection::vec(any::<u8>(), 0..8), 0..5),
        damage in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 0..3),
    ) {
        let mut zip = zip_of(&names.iter().cloned().map(unmarked).collect::<Vec<_>>());
        for (place, byte) in &damage {
            *place.get_mut(&mut zip) = *byte;
        }
        match mend_with(Repair::default(), None, &zip) {
            Ok((_, mended)) if damage.is_empty() => prop_assert_eq!(unpacked(&mended).len(), names.len()),
            Ok((_, mended)) => prop_assert!(ZipArchive::from_slice(&mended).is_ok()),
            Err(stop) => prop_assert!(!damage.is_empty() && matches!(stop, Stop::Refused(_)), "{stop:?}"),
        }
    }
}
