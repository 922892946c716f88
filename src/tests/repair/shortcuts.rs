//! Each shortcut through a long input gives what the full search gives.

use encoding_rs::*;
use proptest::prelude::*;
use proptest::sample::select;

use super::garble::Page::{Cp437, Latin1, Web};
use super::garble::{Mistake, losslessly};
use super::measure::{LANGUAGES, Source};
use super::properties::awkward;
use super::support::{self, new_run, reference_path};
use crate::charset::{Evidence, Familiar};
use crate::repair::{Issue, Repair};
use crate::run::Run;
use crate::text::{Finding, Findings};
use crate::tool::Tool;

const PROSE: [&str; 12] = [
    "주문하신 상품이 오늘 출고되었습니다.",
    "비밀번호를 다시 입력하세요",
    "ご注文ありがとうございます。",
    "設定ファイルが見つかりません",
    "今天天气很好，我们去公园吧。",
    "Не удалось открыть файл настроек.",
    "Заказ передан в службу доставки",
    "L’élève a déjà réservé sa place à l’hôtel.",
    "Le fichier « données » n’a pas été trouvé",
    "Die Größe der Datei überschreitet 5 × 20 °C",
    "Zażółć gęślą jaźń, proszę",
    "Příliš žluťoučký kůň",
];

static MISTAKES: [Mistake; 10] = [
    (Web(UTF_8), Web(WINDOWS_1252)),
    (Web(UTF_8), Latin1),
    (Web(UTF_8), Web(WINDOWS_1251)),
    (Web(UTF_8), Cp437),
    (Web(UTF_8), Web(GBK)),
    (Web(EUC_KR), Web(WINDOWS_1252)),
    (Web(SHIFT_JIS), Web(WINDOWS_1252)),
    (Web(WINDOWS_1251), Web(WINDOWS_1252)),
    (Web(WINDOWS_1251), Web(KOI8_R)),
    (Web(WINDOWS_1250), Web(WINDOWS_1252)),
];

type Outcome = (String, Vec<Finding<Issue>>);

/// Repairs one line as the line filter does.
fn repair(run: &mut Run, line: &str) -> Outcome {
    let mut output = String::new();
    let mut findings = Findings::default();
    Repair::default().for_a_file().convert(run, line, &mut output, &mut findings).unwrap();
    (output, findings.kept().to_vec())
}

fn repair_all(evidence: Evidence, lines: &[String]) -> (Vec<Outcome>, Evidence) {
    let mut run = Run { evidence, ..new_run() };
    (lines.iter().map(|line| repair(&mut run, line)).collect(), run.evidence)
}

/// The same line with the same evidence, but for nothing being familiar.
fn by_the_full_search(evidence: &Evidence, line: &str) -> Outcome {
    let mut run = Run { evidence: evidence.clone(), ..new_run() };
    run.evidence.familiar = Familiar::default();
    repair(&mut run, line)
}

fn garbled(line: &str, mistake: usize) -> String {
    losslessly(line, &[MISTAKES[mistake]]).unwrap_or_else(|| line.to_owned())
}

/// Lines of prose. Some share of them has one usual mistake, and a few have any other or are awkward.
fn file() -> impl Strategy<Value = Vec<String>> {
    (0..MISTAKES.len(), 0..3_u32).prop_flat_map(|(usual, share)| {
        let line = prop_oneof![
            20 * (2 - share) + 1 => select(&PROSE[..]).prop_map(String::from),
            20 * share + 1 => select(&PROSE[..]).prop_map(move |line| garbled(line, usual)),
            2 => (select(&PROSE[..]), 0..MISTAKES.len()).prop_map(|(line, mistake)| garbled(line, mistake)),
            1 => awkward().prop_map(|line| line.replace(['\r', '\n'], "")),
        ];
        prop::collection::vec(line, 1..50)
    })
}

/// Prose, and ASCII that Repair reacts to.
fn nearly_sound_lines() -> impl Strategy<Value = String> {
    let ascii = ["\n", "\n", "\r\n", " ", "?? ??", "?a=1", "=", "%s", "%EC%95%88", "$B", "\x1B$BF|K\\\x1B(B", "°C="];
    let piece = prop_oneof![
        select(&PROSE[..]).prop_map(|line| format!(" {line} ")),
        select(ascii.to_vec()).prop_map(String::from)
    ];
    prop::collection::vec(piece, 0..12).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(support::seeded())]

    #[test]
    fn a_familiar_line_gets_the_result_of_a_search(lines in file()) {
        let mut run = new_run();
        for line in &lines {
            let searched = by_the_full_search(&run.evidence, line);
            let found = repair(&mut run, line);
            // A search may leave a line in doubt that is known to be like the others. It may never do better.
            let is_only_doubted = !searched.1.is_empty() && searched.1.iter().all(|finding| finding.code() == "not-sure");
            let is_known = PROSE.contains(&&*found.0) || (is_only_doubted && found.0 == *line);
            prop_assert!(found == searched || (searched.0 == *line && is_known), "{found:?} {searched:?}");
        }
    }

    #[test]
    fn lines_that_are_passed_over_would_change_nothing(before in file(), lines in nearly_sound_lines()) {
        let (_, evidence) = repair_all(Evidence::default(), &[PROSE.map(String::from).into(), before].concat());
        let mut run = Run { evidence: evidence.clone(), ..new_run() };
        let length = Repair::default().for_a_file().unchanged_length(&run, &lines);
        prop_assert!(length == 0 || lines[..length].ends_with('\n'));
        for line in lines[..length].lines() {
            prop_assert_eq!(repair(&mut run, line), (line.to_owned(), Vec::new()));
        }
        prop_assert!(run.evidence == evidence);
    }

    #[test]
    fn a_thread_that_is_behind_gives_the_same_or_starts_again(lines in file(), cuts in [0..50_usize, 0..50]) {
        let [first, second] = [cuts[0].min(cuts[1]), cuts[0].max(cuts[1])].map(|cut| cut.min(lines.len()));
        let (_, assumed) = repair_all(Evidence::default(), &lines[..first]);
        let (_, actual) = repair_all(assumed.clone(), &lines[first..second]);
        let (in_order, evidence_in_order) = repair_all(actual.clone(), &lines[second..]);
        let (ahead, mut evidence) = repair_all(assumed.clone(), &lines[second..]);
        if evidence.catch_up(&assumed, &actual) {
            prop_assert_eq!(ahead, in_order);
            for line in PROSE {
                prop_assert_eq!(evidence.familiar.knows(line), evidence_in_order.familiar.knows(line));
            }
        }
    }
}

#[test]
fn sound_lines_are_passed_over_once_they_are_familiar() {
    let lines = PROSE.join("\n") + "\n";
    let length = |evidence| Repair::default().for_a_file().unchanged_length(&Run { evidence, ..new_run() }, &lines);
    assert_eq!(length(Evidence::default()), 0);
    assert_eq!(length(repair_all(Evidence::default(), &PROSE.map(String::from)).1), lines.len());
}

#[test]
fn a_thread_starts_again_if_it_searched_a_line_that_had_become_familiar() {
    let line = "ºÎ¿¡";
    let mut actual = Evidence::default();
    actual.familiar.learn(line);
    let (_, mut evidence) = repair_all(Evidence::default(), &[line.into()]);
    assert!(!evidence.clone().catch_up(&Evidence::default(), &actual));
    let (_, unrelated) = repair_all(Evidence::default(), &[PROSE[0].into()]);
    assert!(evidence.catch_up(&Evidence::default(), &unrelated) && evidence.familiar.knows(PROSE[0]));
}

#[test]
fn noise_is_given_up_with_a_note_and_what_follows_it_is_repaired() {
    let ideograph = |index: u32| char::from_u32(0x7000 + index.wrapping_mul(2_654_435_761) % 0x2000).unwrap();
    let noise: Vec<String> = (0..1500).map(|line| (0..12).map(|at| ideograph(line * 12 + at)).collect()).collect();
    let (outcomes, evidence) = repair_all(Evidence::default(), &noise);
    let is_given_up = |(_, findings): &&Outcome| findings.iter().any(|finding| finding.kind == Issue::NotSearched);
    assert_eq!(outcomes[..500].iter().filter(is_given_up).count(), 0);
    assert!(outcomes[1000..].iter().filter(is_given_up).count() > 400);

    let numbered = |number| format!("{} {number}", PROSE[0]);
    let (outcomes, _) = repair_all(evidence, &Vec::from_iter((0..1000).map(|number| garbled(&numbered(number), 1))));
    assert!((500..1000).all(|number| outcomes[number].0 == numbered(number)));
}

#[test]
#[ignore = "needs URLENS_REFERENCE_DATA"]
fn one_garbled_line_is_found_in_a_long_sound_text() {
    let [udhr, cldr, strings] = ["udhr", "cldr", "excalidraw-ui"].map(|name| Source(reference_path("text").join(name)));
    let mut strays = Vec::new();
    for line in LANGUAGES
        .into_iter()
        .map(|(language, _)| language)
        .chain(["cs", "pl"])
        .flat_map(|language| strings.sample_of(language, 1000))
    {
        let garbled = MISTAKES.iter().filter_map(|&mistake| losslessly(&line, &[mistake]));
        strays.extend(garbled.filter(|text| repair(&mut new_run(), text).0 == line).map(|text| (text, line.clone())));
    }
    let (mut trials, mut missed) = (0, 0);
    for (language, _) in LANGUAGES {
        let sound = [udhr.sample_of(language, usize::MAX), cldr.sample_of(language, usize::MAX)].concat();
        let (_, evidence) = repair_all(Evidence::default(), &sound);
        let is_missed = |(text, line): &&(String, String)| {
            repair(&mut Run { evidence: evidence.clone(), ..new_run() }, text).0 != *line
        };
        trials += strays.len();
        missed += strays.iter().filter(is_missed).count();
    }
    println!("{missed} of {trials} are missed");
    assert!(trials > 100_000 && missed * 10_000 < trials, "{missed} of {trials}");
}
