use super::support;
use crate::domain::Domain;
use crate::input::{Issue, Package, Remark};
use crate::percent::Decode;
use crate::repair::Repair;
use crate::run::{Run, Tables};
use crate::suggest::{self, Hunch, Sign};
use crate::tool::Target;

const TOOLS: [Target; 6] = [Target::Encode, Target::Decode, Target::Url, Target::Domain, Target::Repair, Target::Chars];

fn hunch(open: Target, text: &str) -> Option<Hunch> {
    suggest::hunch(open, text, &[], false, !text.contains('%'))
}

fn preview(hunch: &Hunch) -> Option<String> {
    let run = &mut Run::new(Tables::embedded());
    match hunch.sign.target() {
        _ if !hunch.sign.needs_preview() => Some(hunch.sample.clone()),
        Target::Repair => suggest::preview::<Repair>(hunch, run).unwrap(),
        Target::Decode => suggest::preview::<Decode>(hunch, run).unwrap(),
        _ => suggest::preview::<Domain>(hunch, run).unwrap(),
    }
}

fn suggestion(open: Target, text: &str) -> Option<(Sign, String)> {
    let hunch = hunch(open, text)?;
    Some((hunch.sign, preview(&hunch)?))
}

#[test]
fn garbled_text_is_sent_to_repair_from_every_other_tool() {
    for (text, repaired) in [
        ("¾È³çÇÏ¼¼¿ä", "안녕하세요"),
        ("ì•ˆë…•í•˜ì„¸ìš”", "안녕하세요"),
        ("╚╕└╟╖╧ ├╓┴╛.hwp", "회의록 최종.hwp"),
        ("CafÃ© crÃ¨me", "Café crème"),
        ("РџСЂРёРІРµС‚, РјРёСЂ", "Привет, мир"),
        ("id,name\n1,Kim\n2,È«±æµ¿ °í°´´Ô", "2,홍길동 고객님"),
        ("2027-01-04 10:00:00 [INFO] order ì™„ë£Œ", "…00 [INFO] order 완료"),
    ] {
        for open in TOOLS {
            let expected = (open != Target::Repair).then(|| (Sign::Garbled, repaired.to_owned()));
            assert_eq!(suggestion(open, text), expected, "{open:?} {text}");
        }
    }
    assert_eq!(suggestion(Target::Encode, "?덈뀞?섏꽭??").map(|(sign, _)| sign), Some(Sign::Garbled));
}

#[test]
fn each_other_sign_has_its_preview() {
    let mail = "Hi, see https://a.example/1 and <https://b.example/2>,\nor https://c.example.";
    let long = "%ED%95%9C".repeat(200);
    for (open, text, sign, start) in [
        (Target::Encode, "Subject: =?ks_c_5601-1987?B?yLjAxyC+yLO7?=", Sign::Escaped, "Subject: 회의 안내"),
        (Target::Domain, r"\uD55C\uAE00", Sign::Escaped, "한글"),
        (Target::Encode, "q=%EC%95%88%EB%85%95", Sign::PercentEncoded, "안녕"),
        (Target::Chars, &long, Sign::PercentEncoded, "한한한"),
        (Target::Repair, "a.kr\nXN--3e0b707e.kr", Sign::Punycode, "한국.kr"),
        (Target::Encode, mail, Sign::Links, "https://a.example/1"),
        (Target::Decode, "hxxps://evil[.]example", Sign::Links, "hxxps://evil[.]example"),
    ] {
        let (found, preview) = suggestion(open, text).expect(text);
        assert_eq!((found, preview.get(..start.len())), (sign, Some(start)), "{text}");
    }
}

#[test]
fn ordinary_input_is_not_even_asked_about() {
    for text in [
        "삼성 갤럭시 S24+ & 케이스 (50%)",
        "« Déjà vu », ¿qué tal? Größe 20 °C, ação",
        "こんにちは、世界。你好，世界",
        "Привет, мир",
        "https://한국.kr/%EA%B2%80%EC%83%89?next=https://a.example/?b=https://c.example",
        "https://xn--3e0b707e.kr/a\nhttps://b.example/\nhttps://c.example/",
        "top10%best, 100% sure",
    ] {
        assert_eq!(TOOLS.map(|open| hunch(open, text)), [const { None }; 6], "{text}");
    }
}

#[test]
fn repair_turns_down_a_false_alarm() {
    let text = "┌──┬──┐\n│±½│ÅÄÖÜ│";
    assert_eq!(hunch(Target::Encode, text).map(|hunch| (hunch.sign, preview(&hunch))), Some((Sign::Garbled, None)));
}

#[test]
fn a_legacy_file_or_an_archive_is_sent_to_repair_unless_the_open_tool_has_work() {
    let remarks = [Remark::new(0..0, Issue::ReadAs { charset: crate::Charset::EUC_KR })];
    let sample = |open, text, is_unchanged| Some(suggest::hunch(open, text, &remarks, true, is_unchanged)?.sample);
    assert_eq!(sample(Target::Encode, "id,name\r\n1,홍길동\r\n", false).as_deref(), Some("1,홍길동"));
    assert_eq!(sample(Target::Decode, "홍길동 GET /?q=%41", false), None);
    assert_eq!(sample(Target::Domain, "한국.kr\n예시.kr", false), None);

    let zip = Issue::Packaged { kind: Package::Zip };
    assert_eq!([suggest::taker_of(&zip, "a.ZIP"), suggest::taker_of(&zip, "a.xlsx")], [Some(Target::Repair), None]);
}

/// Each line of the sound texts, URLs and names is given to each tool. docs/page.md has the figures.
#[test]
#[ignore = "needs URLENS_REFERENCE_DATA"]
fn sound_reference_data_gets_no_suggestion() {
    let mut lines = 0;
    let mut asked = 0;
    let mut suggested = Vec::new();
    for folder in ["text/udhr", "text/cldr", "text/excalidraw-ui", "urls", "domains"] {
        for entry in std::fs::read_dir(support::reference_path(folder)).unwrap() {
            let path = entry.unwrap().path();
            if ["LICENSE", "idn-pairs"].iter().any(|name| path.to_string_lossy().contains(name)) {
                continue;
            }
            for line in std::fs::read_to_string(path).unwrap().lines() {
                let mut hunches: Vec<_> = TOOLS.into_iter().filter_map(|open| hunch(open, line)).collect();
                hunches.dedup();
                lines += 1;
                asked += usize::from(!hunches.is_empty());
                suggested.extend(hunches.iter().find_map(preview).map(|preview| format!("{line} → {preview}")));
            }
        }
    }
    println!("{lines} lines, {asked} asked about, {} with a suggestion: {suggested:#?}", suggested.len());
    assert!(suggested.len() * 10_000 <= lines);
}

#[test]
#[ignore = "needs URLENS_REFERENCE_DATA"]
fn most_of_what_repair_mends_in_the_wild_is_suggested() {
    let cases: Vec<serde_json::Value> = serde_json::from_str(&support::reference("ftfy/in-the-wild.json")).unwrap();
    let garbled = |text: &str| Hunch { sign: Sign::Garbled, sample: text.into() };
    let texts = cases.iter().map(|case| case["original"].as_str().unwrap());
    let mended: Vec<_> = texts.filter(|text| preview(&garbled(text)).is_some()).collect();
    let missed: Vec<_> = mended.iter().filter(|text| suggestion(Target::Encode, text).is_none()).collect();
    println!("{} mended, {} of them without a suggestion: {missed:#?}", mended.len(), missed.len());
    assert!(missed.len() * 10 <= mended.len());
}
