use crate::domain::punycode::Steps;
use crate::domain::{Domain, Form, Issue, check_host_in_full, is_plain_name, known_names, refang, uts46};
use crate::i18n::{Describe, Lang};
use crate::tests::support::new_run;
use crate::text::Findings;
use crate::tool::{Answer, Tool};
use icu_normalizer::uts46::Uts46MapperBorrowed;
use proptest::prelude::*;

use super::{convert, run};
use crate::tests::support::seeded;

const LABEL_PIECES: &[&str] = &[
    "a", "B", "1", "-", "--", "_", "*", ".", ".", "。", "xn--", "XN--", "xn–", "tda", "4db", "zca", "0x", "ü", "ß",
    "ς", "а", "ӏ", "한", "\u{1112}", "\u{1161}", "ノ", "Ａ", "ﬁ", "☃", "·", "א", "ب", "١", "۱", "क", "२", "\u{94D}",
    "\u{301}", "\u{323}", "\u{338}", "\u{200C}", "\u{200D}", "\u{AD}", "\u{FFFD}", "\u{E000}", "⒈", "／", "paypa1",
    "apple", "com",
];

const SYNTAX_PIECES: &[&str] = &[
    "https://", "hxxp", "mailto:", "/", "\\", "@", ":", ":80", "?", "#", "[", "]", "[.]", "[://]", "(at)", "[/]", " ",
    "\n", "\r", "%", "%2E", "%C3%BC", "%FF", "<", ">", "\"", "::1",
];

/// Tells whether the name is plain, and checks that the full path agrees if so.
fn is_rightly_plain(name: &str) -> bool {
    let mut findings = Findings::default();
    let host = check_host_in_full(name, &mut findings);
    let is_clear = host.ascii() == Some(name) && host.unicode() == Some(name) && findings.with_implied().total() == 0;
    assert!(is_clear || !is_plain_name(name), "{name}");
    is_plain_name(name)
}

#[test]
fn the_sieve_passes_no_look_alike_of_a_known_name() {
    let twins =
        [("", ""), ("l", "1"), ("l", "i"), ("i", "l"), ("i", "1"), ("o", "0"), ("m", "rn"), ("rn", "m"), ("w", "vv")];
    for (name, (real, fake)) in known_names().flat_map(|name| twins.map(|twin| (name, twin))) {
        let name = name.replacen(real, fake, 1);
        for pattern in ["*", "www.*", "my-*", "*.a.example", "a.*.au", "*-login.net"] {
            is_rightly_plain(&pattern.replace('*', &name));
            is_rightly_plain(&pattern.replace('*', name.split('.').next().unwrap()));
        }
    }
    assert!(["example.com", "www.paypal.com", "s3-a.example.co.kr"].into_iter().all(is_rightly_plain));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_plain_name_has_no_finding(names in prop::collection::vec("([a-z0-9]|[.-]|\\.|xn|0x|paypa[l1]|com|a{30}|[A_é]){0,7}", 50)) {
        names.iter().for_each(|name| _ = is_rightly_plain(name));
    }
}

fn text(pieces: Vec<&'static str>) -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        12 => prop::sample::select(pieces).prop_map(str::to_owned),
        1 => any::<char>().prop_map(String::from),
    ];
    prop::collection::vec(piece, 0..10).prop_map(|pieces| pieces.concat())
}

fn names() -> impl Strategy<Value = String> {
    let encoded =
        text(LABEL_PIECES.to_vec()).prop_map(|label| format!("xn--{}", idna::punycode::encode_str(&label).unwrap()));
    prop_oneof![3 => text(LABEL_PIECES.to_vec()), 1 => encoded]
}

fn inputs() -> impl Strategy<Value = String> {
    prop_oneof![names(), text([LABEL_PIECES, SYNTAX_PIECES, SYNTAX_PIECES].concat())]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: seeded().cases.max(20_000), ..seeded() })]

    #[test]
    fn no_rejection_is_left_without_a_reason(input in inputs().prop_map(|input| input.replace('\n', ""))) {
        let report = run(&input);
        prop_assert_eq!(report.answer == Answer::None, report.findings.has_error());
    }

    #[test]
    fn findings_point_into_the_input_and_can_be_told(input in inputs()) {
        for finding in run(&input).findings.kept() {
            prop_assert_ne!(finding.kind.describe(Lang::En), finding.kind.describe(Lang::Ko));
        }
    }

    #[test]
    fn converting_and_inspecting_agree(input in inputs(), compare in prop::collection::vec(names(), 0..3)) {
        let tool = Domain { to: None, compare };
        let [mut quick, mut full] = [(); 2].map(|()| (String::new(), Findings::default()));
        prop_assert_eq!(crate::tests::support::convert(&tool, &input, &mut quick.0, &mut quick.1), tool.inspect(&mut new_run(), &input, &mut full.0, &mut full.1).unwrap().0);
        prop_assert_eq!((quick.0, quick.1.kept()), (full.0, full.1.kept()));
    }

    #[test]
    fn near_misses_point_into_the_input(input in inputs(), compare in prop::collection::vec(names(), 1..4)) {
        // `run` checks each span.
        for finding in crate::tests::support::run(&Domain { to: None, compare }, &input).findings.kept() {
            prop_assert!(finding.code() != "resembles" || !finding.span.is_empty());
        }
    }

    #[test]
    fn many_lines_at_once_give_what_each_gives(lines in prop::collection::vec(prop_oneof![inputs(), "[a-z]{1,6}\\.kr"], 1..4)) {
        let (mut text, mut expected, mut expected_findings) = (String::new(), String::new(), Findings::default());
        for line in lines.iter().map(|line| line.replace(['\r', '\n'], "")) {
            let mut found = Findings::default();
            crate::tests::support::convert(&Domain::default(), &line, &mut expected, &mut found);
            expected_findings.absorb_at(found, text.len());
            expected.push('\n');
            text += &(line + "\n");
        }
        let (mut output, mut findings) = (String::new(), Findings::<Issue>::default());
        prop_assert_eq!(Domain::default().convert_lines(&new_run(), &text, &mut output, &mut findings), Answer::Right);
        prop_assert_eq!((output, findings.kept()), (expected, expected_findings.kept()));
    }

    #[test]
    fn both_forms_are_idnas(name in names()) {
        // idna 1.1 accepts a label that decodes to another `xn--` label, and UTS #46 does not.
        let unicode = idna::domain_to_unicode(&name).0;
        let expected = idna::domain_to_ascii(&name).ok().filter(|_| !unicode.split('.').any(|label| label.starts_with("xn--")));
        let forms = uts46::convert(&name).map(|forms| (forms.ascii.into_owned(), forms.unicode.into_owned()));
        prop_assert_eq!(forms, expected.map(|ascii| (ascii, unicode)));
    }

    #[test]
    fn the_host_of_a_url_is_the_url_parsers(rest in inputs()) {
        let input = format!("https://{}", rest.replace(['\n', '\r', '\t', '\u{FEFF}'], "").trim());
        if let (None, Ok(url), Some(host)) = (refang(&input), url::Url::parse(&input), convert(&input, Form::Ascii)) {
            prop_assert_eq!(url.host_str(), Some(&*host));
        }
    }

    #[test]
    fn the_steps_add_up_to_idnas_punycode(label in prop_oneof![text(LABEL_PIECES.to_vec()), any::<String>()]) {
        let steps = Steps::new(&label);
        let mut encoded = steps.basic.clone();
        let mut decoded: Vec<char> = label.chars().filter(char::is_ascii).collect();
        for insertion in &steps.insertions {
            encoded.push_str(&insertion.digits);
            decoded.insert(insertion.position, insertion.character);
        }
        prop_assert_eq!(Some(encoded), idna::punycode::encode_str(&label));
        prop_assert_eq!(String::from_iter(decoded), label);
    }
}

/// Labels are matched with what was typed by counting dots, which needs every dot to be known.
#[test]
fn only_four_characters_map_to_a_dot() {
    let mapper = Uts46MapperBorrowed::new();
    let dots: String =
        ('\0'..=char::MAX).filter(|&c| mapper.map_normalize([c].into_iter()).any(|c| c == '.')).collect();
    assert_eq!(dots, ".。．｡");
}
