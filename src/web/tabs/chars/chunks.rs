//! What a cut at a number of bytes does to the input.

use std::num::NonZeroUsize;
use std::rc::Rc;

use crate::chars::Chunks;
use crate::i18n::chars::labels;
use crate::i18n::{Phrase, number};
use crate::text::Span;
use crate::web::compose::Composer;
use crate::web::sheet::{Block, Card, Cell, Mark, Marked, Rich, Row};

/// A text of up to this many bytes is drawn as one strip. A longer one gets a short strip for each cut.
const WHOLE_STRIP: usize = 160;
const AROUND_CUT: usize = 6;

/// So many U+FFFD are marked.
const MARKED_LOSSES: usize = 100_000;

/// How to decode a stream so that the start of a character waits for the next chunk.
const STREAMING: [(Phrase, &str); 4] = [
    (labels::NODE, "stream.setEncoding('utf8')"),
    (labels::BROWSER, "decoder.decode(chunk, { stream: true })"),
    (labels::JAVA, "new InputStreamReader(in, StandardCharsets.UTF_8)"),
    (labels::PYTHON, "codecs.iterdecode(chunks, 'utf-8')"),
];

pub fn card(composer: &mut Composer, size: NonZeroUsize) -> Card {
    let (lang, input) = (composer.lang, composer.input.clone());
    let chunks = Chunks { text: &input, size };
    let broken = chunks.broken().count();
    let mut card = Card::new(labels::CHUNKS.of(lang))
        .subtitle(labels::chunk_count(lang, chunks.count(), size.get()))
        .badge(if broken == 0 { Mark::Certain } else { Mark::Fault }, labels::broken(lang, broken));
    card.blocks.push(match input.len() {
        ..=WHOLE_STRIP => composer.rows(
            "strip",
            &[labels::UTF8_BYTES.of(lang)],
            vec![Row::new([Cell::Code(strip(chunks, 0..input.len()))])],
        ),
        _ => cuts(composer, size),
    });
    if broken == 0 {
        return card;
    }
    let apart = Rc::new(chunks.decoded_apart().collect::<String>());
    let losses = apart
        .match_indices(char::REPLACEMENT_CHARACTER)
        .map(|(at, found)| Marked::new(at..at + found.len(), Mark::Lost));
    let kept = chunks.broken().map(|span| Marked::new(span, Mark::Certain));
    let fixes = STREAMING.map(|(runtime, code)| Row::new([Cell::prose(runtime.of(lang)), Cell::code(code)]));
    card.block(Block::note(Rich::marked(labels::DECODED_APART.of(lang), Mark::Strong)))
        .block(composer.text("decoded-apart", &apart, losses.take(MARKED_LOSSES).collect()))
        .block(Block::note(Rich::marked(labels::DECODED_AS_STREAM.of(lang), Mark::Strong)))
        .block(composer.text("decoded-as-stream", &input, kept.take(MARKED_LOSSES).collect()))
        .block(composer.rows("streaming", &[labels::RUNTIME.of(lang), labels::FIX.of(lang)], fixes.into()))
}

fn cuts(composer: &mut Composer, size: NonZeroUsize) -> Block {
    let (lang, input) = (composer.lang, composer.input.clone());
    let columns = [labels::CUT_AT, labels::UTF8_BYTES, labels::BREAKS].map(|column| column.of(lang));
    let total = Chunks { text: &input, size }.count() - 1;
    let table = composer.table("cuts", &columns, total, move |index| {
        let (chunks, cut) = (Chunks { text: &input, size }, (index + 1) * size.get());
        let broken = match chunks.broken_at(cut) {
            Some(span) => Rich::marked(&input[span], Mark::Fault),
            None => Rich::marked(labels::NONE.of(lang), Mark::Muted),
        };
        let around =
            input.floor_char_boundary(cut.saturating_sub(AROUND_CUT))..input.ceil_char_boundary(cut + AROUND_CUT);
        Row::new([Cell::prose(number(cut)), Cell::Code(strip(chunks, around)), Cell::Code(broken)])
    });
    composer.draw(&table)
}

/// Each character with its bytes, and scissors at each cut.
fn strip(chunks: Chunks, span: Span) -> Rich {
    let is_cut = |at: usize| at > span.start && at % chunks.size == 0;
    let mut strip = Rich::default();
    for (offset, c) in chunks.text[span.clone()].char_indices() {
        let bytes = span.start + offset..span.start + offset + c.len_utf8();
        let mark = if bytes.clone().skip(1).any(is_cut) { Mark::Fault } else { Mark::Muted };
        for at in bytes.clone() {
            if is_cut(at) {
                strip = strip.and(Rich::marked("✂", Mark::Strong)).and(" ");
            }
            if at == bytes.start {
                strip = strip.and(Rich::character(c)).and(" ");
            }
            strip = strip.and(Rich::marked(&format!("{:02X}", chunks.text.as_bytes()[at]), mark)).and(" ");
        }
    }
    strip
}
