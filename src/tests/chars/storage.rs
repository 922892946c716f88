use crate::chars::{Prefix, PrefixEnd, StorageCharset};

fn charset(label: &str) -> StorageCharset {
    label.parse().unwrap()
}

#[test]
fn a_subset_has_only_its_own_characters() {
    // The sizes of the standards, with their controls. GB2312 has 7,445 characters beside ASCII.
    let sizes = [("ascii", 128), ("Latin-1", 256), ("iso_8859-9", 256), ("iso885911", 248), ("tis-620", 215)];
    for (label, size) in sizes.into_iter().chain([("gb2312", 128 + 7445)]) {
        let charset = charset(label);
        let codes: std::collections::HashSet<_> = ('\0'..='\u{FFFF}').filter_map(|c| charset.bytes_of(c)).collect();
        assert_eq!(codes.len(), size, "{label}");
    }
    let bytes = |label, c| charset(label).bytes_of(c);
    assert_eq!([bytes("ascii", 'é'), bytes("iso-8859-1", '€'), bytes("gb2312", '國')], [None, None, None]);
    assert_eq!([bytes("iso-8859-1", 'é'), bytes("windows-1252", '€')], [Some(vec![0xE9]), Some(vec![0x80])]);
}

#[test]
fn each_charset_of_the_menu_is_found_by_its_name() {
    assert_eq!(StorageCharset::all().count(), 42);
    StorageCharset::all().for_each(|listed| assert_eq!(charset(listed.name()), listed));
}

#[test]
fn a_prefix_ends_with_a_whole_grapheme_that_the_charset_has() {
    use PrefixEnd::{Limit, Unmappable, WholeText};
    let cases = [
        ("utf-8", "안녕하세요", 7, "안녕", 6, Limit),
        ("euc-kr", "안녕하세요", 7, "안녕하", 6, Limit),
        ("utf-8", "a👨‍👩‍👧‍👦", 25, "a", 1, Limit),
        ("utf-8", "a👨‍👩‍👧‍👦", usize::MAX, "a👨‍👩‍👧‍👦", 26, WholeText),
        ("euc-kr", "👨‍👩‍👧‍👦", 20, "", 0, Unmappable('👨')),
        ("euc-kr", "밥🍚", 1, "", 0, Limit),
        ("ascii", "cafe\u{301}s", 20, "caf", 3, Unmappable('\u{301}')),
        ("iso-2022-jp", "ああ", 9, "あ", 8, Limit),
    ];
    for (label, input, limit, text, bytes, end) in cases {
        assert_eq!(charset(label).longest_prefix(input, limit), Prefix { text, bytes, end }, "{label} {input}");
    }
}
