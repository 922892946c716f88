use crate::domain::punycode::Steps;
use crate::domain::{Form, check_host, uts46};
use crate::text::Findings;

use super::{convert, reference};

#[test]
#[ignore = "needs URLENS_REFERENCE_DATA"]
fn punycode_vectors() {
    let vectors: Vec<serde_json::Value> = serde_json::from_str(&reference("punycode/punycode_tests.json")).unwrap();
    for vector in &vectors {
        let steps = Steps::new(vector["decoded"].as_str().unwrap());
        let encoded = steps.insertions.iter().fold(steps.basic.clone(), |text, insertion| text + &insertion.digits);
        assert_eq!(encoded, vector["encoded"].as_str().unwrap());
    }
    assert_eq!(vectors.len(), 25);
}

#[test]
#[ignore = "needs URLENS_REFERENCE_DATA"]
fn public_suffix_pairs() {
    let pairs = reference("domains/idn-pairs.txt");
    for (unicode, ascii) in pairs.lines().map(|line| line.split_once('\t').unwrap()) {
        assert_eq!(convert(unicode, Form::Ascii).as_deref(), Some(ascii));
        assert_eq!(convert(ascii, Form::Unicode).as_deref(), Some(unicode));
    }
    assert_eq!(pairs.lines().count(), 167);
}

/// The statuses of checks that the URL Standard turns off.
const IGNORED_STATUSES: [&str; 5] = ["A4_1", "A4_2", "V2", "V3", "U1"];

/// Unassigned in the test file's Unicode 17, and letters in the library's Unicode 18.
const SINCE_ASSIGNED: [char; 2] = ['\u{3E8AC}', '\u{3F8CD}'];

/// A column with its escapes read; `None` if it holds a lone surrogate.
fn column(text: &str) -> Option<String> {
    let mut pieces = text.trim_matches('"').split("\\u");
    let first = pieces.next()?.to_owned();
    pieces.try_fold(first, |mut text, piece| {
        text.push(char::from_u32(u32::from_str_radix(&piece[..4], 16).unwrap())?);
        Some(text + &piece[4..])
    })
}

fn inherit<'a>(column: &'a str, earlier: &'a str) -> &'a str {
    if column.is_empty() { earlier } else { column }
}

#[test]
#[ignore = "needs URLENS_REFERENCE_DATA"]
fn idna_test_v2() {
    let file = reference("unicode/IdnaTestV2.txt");
    let (mut passed, mut excused) = (0, 0);
    for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let columns: Vec<&str> = line.split(';').map(|column| column.trim_matches(' ')).collect();
        let Some(source) = column(columns[0]) else { continue };
        let unicode = inherit(columns[1], columns[0]);
        let mut statuses =
            inherit(columns[4], columns[2]).split(['[', ']', ',', ' ']).filter(|status| !status.is_empty());
        let valid = statuses.all(|status| IGNORED_STATUSES.contains(&status));
        let expected = valid.then(|| (column(unicode).unwrap(), column(inherit(columns[3], unicode)).unwrap()));

        let actual = uts46::convert(&source).map(|forms| (forms.unicode.into_owned(), forms.ascii.into_owned()));
        if actual.is_none() {
            let mut findings = Findings::default();
            check_host(&source, &mut findings);
            assert!(findings.has_error(), "no reason for {line}");
        }
        if actual == expected {
            passed += 1;
        } else {
            assert!(actual.is_some_and(|(unicode, _)| unicode.contains(SINCE_ASSIGNED)), "{line}");
            excused += 1;
        }
    }
    assert_eq!((passed, excused), (6385, 4));
}
