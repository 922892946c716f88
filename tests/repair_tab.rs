//! What the tab says about its result.
#![cfg(feature = "web")]

use urlens::Lang;
use urlens::web::engine::{Engine, Source};
use urlens::web::protocol::Job;
use urlens::web::settings::Tab;
use urlens::web::sheet::{Action, Block, Item, Notice, Sheet};

fn sheet(bytes: &[u8], lang: Lang) -> Sheet {
    named_sheet("", bytes, lang)
}

fn named_sheet(name: &str, bytes: &[u8], lang: Lang) -> Sheet {
    let job = Job { id: 1, tab: Tab::Repair, lang, file_name: name.into(), ..Job::default() };
    Engine::embedded(job.tab).run(&job, Source::File(bytes.into())).unwrap()
}

fn first_notice(sheet: &Sheet) -> &Notice {
    let Item::Notice(notice) = &sheet.findings.items[0] else { panic!("not a notice") };
    notice
}

#[test]
fn the_badge_says_how_much_came_back() {
    let cases = [
        ("안녕", "unchanged"),
        ("¾È³çÇÏ¼¼¿ä", "repaired"),
        ("?덈뀞?섏꽭??", "partly lost"),
        ("반���습니다", "partly lost"),
        ("ok 아�니", "partly lost"),
        ("ºÎ¿¡", "not sure"),
        ("뭐라고 ?? ?? 진짜", "unchanged"),
        ("¾È³çÇÏ¼¼¿ä\n占쏙옙占쏙옙", "partly lost"),
        ("占쏙옙占쏙옙", "all lost"),
        ("조회 완료: 占싫놂옙占싹쇽옙占쏙옙", "all lost"),
        ("��й�ȣ", "all lost"),
        ("name: ??? ??", "all lost"),
    ];
    for (input, badge) in cases {
        assert_eq!(sheet(input.as_bytes(), Lang::En).result.badge.unwrap().label, badge, "{input}");
    }
}

#[test]
fn a_file_gets_one_sentence_and_the_one_button_that_suits_it() {
    let legacy = |text| encoding_rs::EUC_KR.encode(text).0.into_owned();
    let cases = [
        ("a.csv", legacy("이름,나이,홍길동"), "only its charset changes", "Save for Excel", "utf8.csv"),
        ("a.csv", "이름,나이".into(), "sound UTF-8, but Excel", "Save for Excel", "utf8.csv"),
        ("a.csv", legacy("이름\t나이\n홍길동\t20"), "only its charset changes", "Save for Excel", "utf8.tsv"),
        ("a.smi.gz", legacy("안녕, 여러분\n네, 반갑습니다"), "only its charset changes", "Save as UTF-8", "utf8.smi"),
        ("a.html", "<meta charset=euc-kr>안녕".into(), "from euc-kr to UTF-8", "Save as UTF-8", "utf8.html"),
        ("a.log", "¾È³çÇÏ¼¼¿ä".into(), "has broken text", "Save as UTF-8", "utf8.log"),
        ("a.csv", "\u{FEFF}이름,나이".into(), "needs no change", "Copy", ""),
    ];
    for (name, bytes, sentence, label, download) in cases {
        let result = named_sheet(name, &bytes, Lang::En).result;
        let Block::Note(said, _) = &result.blocks[0] else { panic!("no sentence for {name}") };
        assert!(said.to_visible_string().contains(sentence), "{said:?}");
        let [primary] = &result.buttons.iter().filter(|button| button.primary).collect::<Vec<_>>()[..] else {
            panic!("{:?}", result.buttons)
        };
        let saved_as = if let Action::Download { name, .. } = &primary.action { name } else { "" };
        assert_eq!((primary.label.as_str(), saved_as), (label, download));
    }
}

#[test]
fn the_note_names_the_cause_in_a_sentence() {
    let message = |lang| first_notice(&sheet("ì•ˆë…•í•˜ì„¸ìš”".as_bytes(), lang)).message.clone();
    assert_eq!(message(Lang::En), "This text was garbled: UTF-8 read as windows-1252.".into());
    assert_eq!(message(Lang::Ko), "UTF-8 바이트를 windows-1252 문자로 잘못 읽어서 글자가 깨졌습니다.".into());
}

#[test]
fn a_close_call_offers_each_reading_once() {
    let alone = sheet("ºÎ¿¡".as_bytes(), Lang::En);
    let result = format!("{:?}", alone.result.blocks);
    assert!(["부에", "何俊"].iter().all(|text| result.contains(&format!("Replace(Literal({text:?}))"))), "{result}");
    assert!(first_notice(&alone).fixes.is_empty());

    let among_lines = sheet("name\nºÎ¿¡\n".as_bytes(), Lang::En);
    let labels: Vec<_> = first_notice(&among_lines).fixes.iter().map(|button| button.label.as_str()).collect();
    assert_eq!(labels, ["Use the first", "Use the second"]);
}
