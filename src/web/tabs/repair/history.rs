//! What happened to the text, step by step, and how to keep it from happening again.

use crate::i18n::repair::{advice, labels};
use crate::i18n::{Describe, Lang, common, excerpt, hex};
use crate::repair::{Details, History, Stage, Step};
use crate::web::compose::Composer;
use crate::web::sheet::{Block, Card, Cell, Mark, Rich, Row};

/// How many bytes a step shows.
const BYTES: usize = 24;

pub fn cards(composer: &mut Composer, details: &Details) -> Vec<Card> {
    if details.histories.is_empty() {
        return Vec::new();
    }
    let lang = composer.lang;
    let rows = details.histories.iter().flat_map(|history| rows(lang, history)).collect();
    let columns = [common::STEP, labels::EVENT, labels::VALUE].map(|column| column.of(lang));
    let steps = Card::new(labels::WHAT_HAPPENED.of(lang)).block(composer.rows("history", &columns, rows));

    let mut prevention = Card::new(labels::PREVENTION.of(lang));
    let stages = details.histories.iter().flat_map(|history| &history.stages);
    let tips =
        stages.filter_map(|stage| advice::about(stage.step)).chain((details.lost > 0).then_some(advice::OPEN_THE_FILE));
    for block in tips.map(|tip| Block::note(Rich::fixed(tip.of(lang)))) {
        if !prevention.blocks.contains(&block) {
            prevention.blocks.push(block);
        }
    }
    if prevention.blocks.is_empty() { vec![steps] } else { vec![steps, prevention] }
}

fn rows(lang: Lang, history: &History) -> Vec<Row> {
    let start =
        if history.original.contains(char::REPLACEMENT_CHARACTER) { labels::EARLIEST } else { labels::ORIGINAL };
    let mut events = vec![(start.describe(lang), Rich::from(excerpt(&history.original)))];
    for Stage { step, bytes, text } in &history.stages {
        let text = Rich::from(excerpt(text));
        match *step {
            Step::Misread { written, read } => {
                events.push((labels::saved_as(lang, written), marked_bytes(bytes)));
                events.push((labels::read_as(lang, read, bytes.iter().filter(|byte| byte.is_none()).count()), text));
            }
            _ => events.push((labels::then(lang, *step), text)),
        }
    }
    let row = |(index, (event, value)): (usize, (String, Rich))| Row {
        continues: index > 0,
        ..Row::new([Cell::prose((index + 1).to_string()), Cell::prose(event), Cell::Code(value)])
    };
    events.into_iter().enumerate().map(row).collect()
}

fn marked_bytes(bytes: &[Option<u8>]) -> Rich {
    let append = |all: Rich, byte: &Option<u8>| match byte {
        Some(byte) => all.and(hex(&[*byte])).and(" "),
        None => all.and(Rich::marked("??", Mark::Lost)).and(" "),
    };
    bytes.iter().take(BYTES).fold(Rich::default(), append).and(if bytes.len() > BYTES { "…" } else { "" })
}
