use super::{bytes_in, unmarked, unpacked, zip_of};
use crate::files::{Bundle, Opened};
use crate::repair::Repair;
use crate::run::{Progress, Tables};
use crate::tool::Tool;

#[test]
fn each_file_is_handed_back_in_the_form_that_suits_it() {
    let picture = b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR".to_vec();
    let files = [
        ("명단.csv", bytes_in("euc-kr", "이름,주소\r\n홍길동,서울\r\n")),
        ("\u{1112}\u{1161}\u{11AB}.smi", bytes_in("euc-kr", "<SAMI>안녕하세요&nbsp;여러분")),
        ("a.png", picture.clone()),
        ("A.png", picture.clone()),
        ("old.zip", zip_of(&[unmarked(bytes_in("euc-kr", "회의록.hwp"))])),
    ];
    let files = files.map(|(name, bytes)| Opened { name: name.into(), modified: 1_700_000_000, bytes }).into();
    let bundle = Bundle::repair(&Repair::default().for_a_file(), Tables::embedded(), &Progress::default(), files);

    let mut entries = unpacked(&bundle.unwrap().pack());
    let (_, inner) = entries.pop().unwrap();
    assert_eq!(unpacked(&inner), [("회의록.hwp".into(), "0".into())]);
    let expected = [
        ("명단.csv".into(), "\u{FEFF}이름,주소\r\n홍길동,서울\r\n".into()),
        ("한.smi".into(), "<SAMI>안녕하세요&nbsp;여러분".into()),
        ("a.png".into(), picture.clone()),
        ("A (2).png".into(), picture),
    ];
    assert_eq!(entries, expected);
}
