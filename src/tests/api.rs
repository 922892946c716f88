//! The public face, beyond the examples in its docs.

use proptest::prelude::*;

use super::support::seeded;
use crate::{Analyze, Decode, Domain, Error, MAX_INPUT};

#[test]
fn errors_can_be_boxed_and_sent() {
    let boxed: Box<dyn std::error::Error + Send + Sync> = crate::decode("a\n50%").unwrap_err().into();
    assert!(boxed.to_string().starts_with("2:3: This % is not followed"), "{boxed}");
}

#[test]
fn what_is_not_one_name_or_one_link_is_an_error() {
    let code = |error: Error| error.finding().code();
    assert_eq!(crate::domain("").map_err(code), Err("no-host"));
    assert_eq!(crate::domain("a.kr\nb.kr").map_err(code), Err("no-host"));
    assert_eq!(crate::domain("a..kr").map_err(code), Err("empty-label"));
    assert_eq!(crate::url(" ").map(|_| ()).map_err(code), Err("invalid-url"));
    assert_eq!(crate::url("http://a.example:99999").map(|_| ()).map_err(code), Err("invalid-url"));
    assert_eq!(crate::decode(&"a".repeat(MAX_INPUT + 1)).map_err(code), Err("too-large"));
    assert_eq!(crate::read(b"\x89PNG\r\n\x1A\n").map_err(code), Err("not-text"));
}

#[test]
fn a_link_gives_each_of_its_parts() {
    let link = Analyze::default().base("HTTP://me:p%20w@한국.kr:81/a/b".to_owned()).link("../한?n=1&n=2#끝").unwrap();
    assert_eq!(link.to_string(), "http://me:p%20w@xn--3e0b707e.kr:81/%ED%95%9C?n=1&n=2#%EB%81%9D");
    assert_eq!((link.scheme(), link.host(), link.port()), (Some("http"), Some("xn--3e0b707e.kr"), Some(81)));
    assert_eq!((link.user(), link.password()), (Some("me".into()), Some("p w".into())));
    assert_eq!((link.path(), link.query(), link.fragment()), ("/한".into(), Some("n=1&n=2"), Some("끝".into())));
    assert_eq!(link.params().map(|param| param.value).collect::<Vec<_>>(), ["1", "2"]);
}

#[test]
fn a_failed_append_leaves_the_string() {
    let mut output = String::from(">");
    Decode::default().append("%41", &mut output).unwrap();
    let error = Decode::default().append("%42%", &mut output).unwrap_err();
    assert_eq!((output.as_str(), error.report().readable()), (">A", "B%"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_error_says_why(text in "(https?://|xn--|%[0-9A-F]{0,2}|[a1.:/@\\[\\] \n\r\u{FEFF}\u{200D}한]){0,8}") {
        let errors = [
            crate::decode(&text).err(),
            crate::url(&text).err(),
            crate::domain(&text).err(),
            Domain::default().report(&text).into_result().err(),
        ];
        for error in errors.into_iter().flatten() {
            prop_assert_eq!(error.finding().severity(), crate::Severity::Error);
        }
    }
}
