//! Fuzzes every tab as an engine runs it: the tool, the sheet, and all that its buttons can ask for.
//! `PROPTEST_CASES=100000 PROPTEST_RNG_SEED=$RANDOM` makes it a long run.
#![cfg(feature = "web")]

mod support;

use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;
use urlens::i18n::Lang;
use urlens::web::engine::{Runner, Source, Store};
use urlens::web::protocol::Job;
use urlens::web::settings::{Key, Settings};
use urlens::web::sheet::{Action, Block, Button, Cell, Item, Kept, Payload};
use urlens::web::tabs::{self, Engine, Tab};

/// Pieces of every example, of syntax and of troublesome text, in any order.
fn text() -> impl Strategy<Value = String> {
    let examples = Tab::VARIANTS.iter().flat_map(|tab| tab.front().examples).map(|example| example.text);
    let slice = (select(examples.collect::<Vec<_>>()), 0..60_usize, 0..200_usize)
        .prop_map(|(text, start, length)| text.chars().skip(start.saturating_sub(30)).take(length).collect::<String>());
    let syntax = r#"(https?://|xn--|%[0-9A-F]{2}|%25|%u|\\u[D0][8C0]00|\\x[89E]C|&#x?[0-9]{1,6};|&amp;|=\?utf-8\?[BQ]\?|\?=|[-.:/?#@&=+%\[\]'" \\\t\r\n]|[a-z0-9]{1,3}){1,6}"#;
    let odd = "[\u{80}-\u{17F}\u{300}-\u{303}\u{5D0}\u{627}\u{660}\u{1100}\u{1161}\u{11A8}\u{200B}-\u{202E}。ㄱㅏ가-힣一-龥\u{FE0F}\u{FEFF}\u{FFFD}🦆]{1,6}";
    proptest::collection::vec(prop_oneof![slice, syntax, odd, ".{1,3}"], 1..6).prop_map(|parts| parts.concat())
}

fn setting() -> impl Strategy<Value = (Key, String)> {
    let switches =
        &[Key::KeepEscapes, Key::EachLine, Key::AllModes, Key::Repeat, Key::Lenient, Key::Strict, Key::FlaggedOnly];
    prop_oneof![
        (select(&switches[..]), "on"),
        (Just(Key::Charset), "auto|EUC-KR|Shift_JIS|ISO-2022-JP|gb18030|UTF-16LE|windows-1252|nonsense"),
        (Just(Key::Mode), "uri|form|header|js-escape"),
        (
            select(&[Key::Selected, Key::Choices, Key::ChunkSize][..]),
            "[0-9]{1,2}|[0-9:,=가-]{1,8}|18446744073709551615"
        ),
        (select(&[Key::Expected, Key::Base, Key::CompareWith][..]), text()),
    ]
}

fn press(buttons: &[Button], store: &Store) {
    for button in buttons {
        if let Action::Download { content: kept, .. }
        | Action::Copy(Payload::Kept(kept))
        | Action::Replace(Payload::Kept(kept))
        | Action::Open { text: Some(Payload::Kept(kept)), .. } = &button.action
        {
            assert!(store.text(kept).is_some(), "{button:?}");
        }
    }
}

fn use_block(block: &Block, store: &Store) {
    match block {
        Block::Note(_, buttons) => press(buttons, store),
        Block::Table { columns, listing, .. } => {
            for item in store.items(listing.source, 0..listing.total).unwrap() {
                let Item::Row(row) = item else { panic!("{item:?} in a table") };
                assert_eq!(row.cells.len(), columns.len(), "{columns:?}");
                for cell in row.cells {
                    match cell {
                        Cell::Buttons(buttons) => press(&buttons, store),
                        Cell::Field { edit, .. } => {
                            assert!(store.text(&Kept { typed: "한 &".into(), ..edit }).is_some())
                        }
                        _ => {}
                    }
                }
            }
        }
        Block::Text { .. } | Block::Controls(_) => {}
    }
}

fn use_tab(tab: Tab, source: Source, chosen: &[(Key, String)], lang: Lang) -> Result<(), TestCaseError> {
    let mut settings = Settings::default();
    chosen.iter().for_each(|(key, value)| settings.set(*key, value));
    let job = Job { id: 1, tab, settings, lang, ..Job::default() };
    let run = if tab.engine() == Engine::Charset { tabs::run_charset_tab } else { tabs::run_unicode_tab };
    let (sheet, store) = run(Runner { job: &job, source });
    for card in sheet.cards.iter().chain([&sheet.result]) {
        press(&card.buttons, &store);
        card.blocks.iter().for_each(|block| use_block(block, &store));
        let ids: Vec<_> = card
            .blocks
            .iter()
            .filter_map(|block| match block {
                Block::Text { id, .. } | Block::Table { id, .. } => Some(id),
                _ => None,
            })
            .collect();
        prop_assert_eq!(ids.iter().collect::<std::collections::HashSet<_>>().len(), ids.len());
        let twins = sheet.cards.iter().filter(|other| other.identity() == card.identity());
        prop_assert!(twins.count() <= 1, "two cards are called {}", card.identity());
    }
    sheet.more_findings.iter().for_each(|block| use_block(block, &store));
    for item in &sheet.findings.items {
        let Item::Notice(notice) = item else { panic!("{item:?} among the findings") };
        press(&notice.fixes, &store);
    }
    Ok(())
}

proptest! {
    #![proptest_config(support::seeded())]

    #[test]
    fn any_text_gives_a_sheet(text in text(), chosen in proptest::collection::vec(setting(), 0..4), lang in select(&[Lang::En, Lang::Ko][..])) {
        for &tab in Tab::VARIANTS {
            use_tab(tab, Source::Text { text: text.clone(), lone_surrogates: Vec::new(), had_cr: false }, &chosen, lang)?;
        }
    }

    #[test]
    fn any_file_gives_a_sheet(start in select(vec![&b""[..], b"\xFF\xFE", b"\xFE\xFF", b"\xEF\xBB\xBF"]), text in text(), bytes in proptest::collection::vec(any::<u8>(), 0..12)) {
        for &tab in Tab::VARIANTS {
            use_tab(tab, Source::File([start, text.as_bytes(), &bytes].concat()), &[], Lang::En)?;
        }
    }
}
