use crate::domain::{Browser, Rule};

/// The file holds what Chromium 156 and Firefox 153 were seen to show on Linux.
#[test]
fn predicts_what_browsers_were_seen_to_show() {
    let rows: Vec<Vec<&str>> = include_str!("../../../tests/cases/idn-display.tsv")
        .lines()
        .skip(1)
        .map(|row| row.split('\t').collect())
        .collect();
    assert_eq!(rows.len(), 159);
    let form = |browser: Browser, name| if browser.shows_ascii(name).is_some() { "ascii" } else { "unicode" };
    let is_wrong =
        |row: &&Vec<&'static str>| [form(Browser::Chromium, row[0]), form(Browser::Firefox, row[0])] != row[1..];
    assert_eq!(rows.iter().filter(is_wrong).collect::<Vec<_>>(), Vec::<&Vec<&str>>::new());
}

#[test]
fn names_the_rule() {
    let both = |rule| (Some(rule), Some(rule));
    for (name, expected) in [
        ("한국어abc.com", (None, None)),
        ("bücher.de", (None, None)),
        ("コーヒー.jp", (None, None)),
        ("аррӏе.ru", (None, None)),
        ("þór.is", (None, None)),
        ("col·legi.cat", (None, None)),
        ("☃.example", both(Rule::RestrictedCharacter)),
        ("аpple.com", both(Rule::MixedScript)),
        ("é한.com", (Some(Rule::MixedScript), None)),
        ("þór.com", both(Rule::WrongTopLevel)),
        ("сосо.com", both(Rule::WholeScript)),
        ("οκτα.org", (Some(Rule::WholeScript), None)),
        ("1з.ru", both(Rule::DigitLookalikes)),
        ("aノb.com", both(Rule::DangerousPattern)),
        ("アへリ.jp", both(Rule::DangerousPattern)),
        ("へリ.jp", (None, Some(Rule::DangerousPattern))),
        ("päypai.com", (None, None)),
        ("www.googlé.com", (Some(Rule::PopularSite), None)),
    ] {
        assert_eq!((Browser::Chromium.shows_ascii(name), Browser::Firefox.shows_ascii(name)), expected, "{name}");
    }
}
