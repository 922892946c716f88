//! The figures of docs/domain.md. `--nocapture` prints them.

use std::collections::{BTreeMap, BTreeSet};

use crate::domain::{Domain, Form, known_names};
use icu_normalizer::DecomposingNormalizerBorrowed;

use super::lookalikes::imitated;
use super::{convert, reference, run};

/// For each ASCII character, the others that share its prototype in Unicode's confusables.txt.
fn confusables() -> BTreeMap<char, BTreeSet<String>> {
    let text = |column: &str| -> String {
        column.split_whitespace().map(|hex| char::from_u32(u32::from_str_radix(hex, 16).unwrap()).unwrap()).collect()
    };
    let mut classes: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for line in reference("unicode/confusables.txt").lines().filter(|line| line.contains(" ;\t")) {
        let columns: Vec<&str> = line.split(';').collect();
        classes.entry(text(columns[1])).or_default().extend([text(columns[0]), text(columns[1])]);
    }
    let class_of = |c: char| Some((c, classes.values().find(|class| class.contains(&c.to_string()))?.clone()));
    ('a'..='z').chain('0'..='9').filter_map(class_of).collect()
}

/// For each ASCII letter, the characters that decompose into it and accents.
fn accented() -> BTreeMap<char, BTreeSet<String>> {
    let mut letters: BTreeMap<char, BTreeSet<String>> = BTreeMap::new();
    for c in '\u{80}'..='\u{FFFF}' {
        let base = DecomposingNormalizerBorrowed::new_nfd().normalize_iter([c].into_iter()).next().unwrap();
        if base.is_ascii_lowercase() {
            letters.entry(base).or_default().insert(c.into());
        }
    }
    letters
}

/// Replaces one character in the first label of each known name, in every way that makes another valid name.
/// `percents` are the shares that docs/domain.md says are caught, as typed and in the `xn--` form.
fn assert_caught(source: &str, replacements: &BTreeMap<char, BTreeSet<String>>, percents: [f64; 2]) {
    let (mut typed, mut encoded) = (Vec::new(), Vec::new());
    for name in known_names() {
        for (offset, c) in name.char_indices().take_while(|&(_, c)| c != '.') {
            for replacement in replacements.get(&c).into_iter().flatten() {
                let fake = [&name[..offset], replacement, &name[offset + 1..]].concat();
                let Some(ascii) = convert(&fake, Form::Ascii).filter(|ascii| ascii != name) else { continue };
                typed.push(fake);
                encoded.extend(ascii.starts_with("xn--").then_some(ascii));
            }
        }
    }
    for (form, fakes, published) in [("as typed", typed, percents[0]), ("as xn--", encoded, percents[1])] {
        let caught = fakes.iter().filter(|fake| imitated(&Domain::default(), fake).is_some()).count();
        println!("{source}, {form}: {caught} of {} caught", fakes.len());
        assert!(fakes.len() > 10_000 && caught as f64 * 100.0 / fakes.len() as f64 >= published);
    }
}

#[test]
#[ignore = "needs URLENS_REFERENCE_DATA"]
fn catches_one_letter_lookalikes() {
    assert_caught("confusables", &confusables(), [99.9, 99.55]);
    assert_caught("diacritics", &accented(), [100.0, 100.0]);
}

/// The alarms among the names that are valid, and how many those are.
fn false_alarms(source: &str, names: impl IntoIterator<Item = String>) -> (usize, usize) {
    let (mut alarms, mut total) = (Vec::new(), 0);
    for name in names.into_iter().collect::<BTreeSet<_>>() {
        let report = run(&name);
        let mut kinds = report.findings.kept().iter().map(|finding| &finding.kind);
        if report.output().is_some() {
            total += 1;
            alarms.extend(kinds.any(|kind| kind.is_lookalike()).then_some(name));
        }
    }
    println!("{source}: {} alarms on {total} names {alarms:?}", alarms.len());
    (alarms.len(), total)
}

#[test]
#[ignore = "needs URLENS_REFERENCE_DATA"]
fn real_names_raise_no_alarm() {
    assert_eq!(false_alarms("idn-names", reference("domains/idn-names.txt").lines().map(str::to_owned)), (0, 459));
    let websites = reference("urls/wikidata-websites.txt");
    let (alarms, total) = false_alarms("websites", websites.lines().filter_map(|url| convert(url, Form::Unicode)));
    assert!(alarms == 0 && total > 7000);
}

#[test]
#[ignore = "needs URLENS_REFERENCE_DATA"]
fn words_at_home_rarely_raise_an_alarm() {
    let homes = "ar:eg cs:cz de:de el:gr en:uk es:es fr:fr he:il ja:jp ko:kr lt:lt pl:pl ru:ru th:th tr:tr uk:ua vi:vn zh-Hans:cn zh-Hant:tw";
    let (mut all_alarms, mut all) = (0, 0);
    for (language, top_level) in homes.split(' ').map(|home| home.split_once(':').unwrap()) {
        let files = [
            format!("udhr/{language}"),
            format!("excalidraw-ui/{language}"),
            format!("cldr/{language}-names"),
            format!("cldr/{language}-words"),
        ];
        let text = files.map(|file| reference(&format!("text/{file}.txt"))).join("\n");
        // Thai vowel signs and decomposed accents are parts of words, though not alphanumeric.
        let words =
            text.split(|c: char| !c.is_alphanumeric() && !matches!(c, '\u{300}'..='\u{36F}' | '\u{E47}'..='\u{E4E}'));
        let (alarms, total) = false_alarms(language, words.map(|word| format!("{}.{top_level}", word.to_lowercase())));
        assert!(total > 1000, "{language}");
        (all_alarms, all) = (all_alarms + alarms, all + total);
    }
    println!("all words: {all_alarms} alarms on {all} names");
    assert!(all_alarms <= 11 && all > 130_000);
}
