//! Uses a tab as a user could: runs it, reads every row, and presses every button.

use std::rc::Rc;

use strum::VariantArray;
use urlens::Lang;
use urlens::web::engine::{Engine, Output, Source};
use urlens::web::protocol::Job;
use urlens::web::settings::{Settings, Tab};
use urlens::web::sheet::{Action, Block, Button, Cell, Item, Payload, Recipe, Sheet};

/// The first line names a tab and its options, as in `decode&charset=auto`, and the rest is its input. That is
/// pasted if it is UTF-8 and no option is called `file`, and is otherwise opened as a file.
pub fn use_fuzzed(bytes: &[u8]) {
    let Some(end) = bytes.iter().position(|&byte| byte == b'\n') else { return };
    let head = String::from_utf8_lossy(&bytes[..end]);
    let input = &bytes[end + 1..];
    let Some(&tab) = Tab::VARIANTS.iter().find(|tab| head.starts_with(tab.route())) else { return };
    let options = head.split('&').filter_map(|option| option.split_once('='));
    let chosen: Vec<_> = options.map(|(name, value)| (name, value.to_owned())).collect();
    let source = match str::from_utf8(input) {
        _ if input.starts_with(b"PK") => Source::Zip { bytes: Rc::new(input.to_vec()), size: input.len() as u64 },
        Ok(text) if chosen.iter().all(|&(name, _)| name != "file") => text.into(),
        _ => Source::File(input.into()),
    };
    use_tab(tab, source, &chosen, if input.len().is_multiple_of(2) { Lang::En } else { Lang::Ko });
}

pub fn run(tab: Tab, source: Source, chosen: &[(&str, String)], lang: Lang) -> (Sheet, Engine) {
    let mut settings = Settings::default();
    for (name, value) in chosen {
        if let Some(setting) = settings.named(tab, name).and_then(|option| option.with_stored(value)) {
            settings.set(setting);
        }
    }
    let mut engine = Engine::embedded(tab);
    let sheet = engine.run(&Job { id: 1, tab, settings, lang, ..Job::default() }, source).unwrap();
    (sheet, engine)
}

fn press(buttons: &[Button], engine: &Engine) {
    for button in buttons {
        match &button.action {
            Action::Download { content, .. } => _ = make(content, engine),
            Action::Copy(payload) | Action::Replace(payload) | Action::Open { text: Some(payload), .. } => {
                match payload {
                    Payload::Made(recipe) => _ = make(recipe, engine),
                    Payload::Ready { recipe, text, .. } => {
                        assert!(matches!(make(recipe, engine), Output::Text(made, _) if made == *text))
                    }
                    Payload::Literal(_) => {}
                }
            }
            _ => {}
        }
    }
}

fn make(recipe: &Recipe, engine: &Engine) -> Output {
    engine.make(recipe).unwrap().unwrap_or_else(|| panic!("nothing for {recipe:?}"))
}

fn use_block(block: &Block, engine: &Engine) {
    match block {
        Block::Note(_, buttons) => press(buttons, engine),
        Block::Table { columns, listing, .. } => {
            for item in engine.items(listing.source, 0..listing.total).unwrap() {
                let Item::Row(row) = item else { panic!("{item:?} in a table") };
                assert_eq!(row.cells.len(), columns.len(), "{columns:?}");
                for cell in row.cells {
                    match cell {
                        Cell::Buttons(buttons) => press(&buttons, engine),
                        Cell::Field { edit, .. } => _ = make(&Recipe { typed: "한 &".into(), ..edit }, engine),
                        _ => {}
                    }
                }
            }
        }
        Block::Text { .. } | Block::Controls(_) => {}
    }
}

pub fn use_tab(tab: Tab, source: Source, chosen: &[(&str, String)], lang: Lang) {
    let (sheet, engine) = run(tab, source, chosen, lang);
    for card in sheet.cards.iter().chain([&sheet.result]) {
        press(&card.buttons, &engine);
        card.blocks.iter().for_each(|block| use_block(block, &engine));
        let ids: Vec<_> = card
            .blocks
            .iter()
            .filter_map(|block| match block {
                Block::Text { id, .. } | Block::Table { id, .. } => Some(id),
                _ => None,
            })
            .collect();
        assert_eq!(ids.iter().collect::<std::collections::HashSet<_>>().len(), ids.len());
        let twins = sheet.cards.iter().filter(|other| other.identity() == card.identity());
        assert!(twins.count() <= 1, "two cards are called {}", card.identity());
    }
    sheet.more_findings.iter().for_each(|block| use_block(block, &engine));
    for item in &sheet.findings.items {
        let Item::Notice(notice) = item else { panic!("{item:?} among the findings") };
        press(&notice.fixes, &engine);
    }
}
