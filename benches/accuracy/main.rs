//! Garbles reference text and prints how much of it Repair gets back.
//!
//! `URLENS_REFERENCE_DATA=DIR cargo bench --bench accuracy -- [SOURCE] [--misses]`, where SOURCE is
//! a folder of `DIR/text`, by default the one that nothing was tuned on.

mod garble;
mod measure;

use std::path::PathBuf;

use garble::Decoder;
use measure::{Damage, LANGUAGES, Score, Source, ftfy_cases};

fn main() {
    let Some(data) = std::env::var_os("URLENS_REFERENCE_DATA").map(PathBuf::from) else {
        return eprintln!("Set URLENS_REFERENCE_DATA to the folder of reference data.");
    };
    let (flags, names): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|arg| arg.starts_with("--"));
    let source = Source(data.join("text").join(names.first().map_or("excalidraw-ui", String::as_str)));
    let cell = |score: &Score| {
        if flags.iter().any(|flag| flag == "--misses") {
            score.misses.iter().for_each(|miss| eprintln!("{miss}"));
        }
        format!("{:.2}%", score.percent())
    };
    let row = |name: &str, scores: [Score; LANGUAGES.len()]| {
        let cells = scores.each_ref().map(cell).join(" | ");
        let all: Score = scores.into_iter().sum();
        println!("| {name} | {cells} | {:.2}% | {} |", all.percent(), all.total);
    };

    println!("| Measure | {} | All | Trials |", LANGUAGES.map(|(language, _)| language).join(" | "));
    let mut by_language = LANGUAGES.map(|_| Score::default());
    for damage in Damage::ALL {
        let scores = LANGUAGES.map(|language| source.restored(language, damage));
        for (sum, score) in by_language.iter_mut().zip(&scores) {
            (sum.right, sum.total) = (sum.right + score.right, sum.total + score.total);
        }
        row(&format!("Restored: {damage:?}"), scores);
    }
    row("Restored: all", by_language);
    row("Right charset first", LANGUAGES.map(|language| source.ranked_first(language)));

    println!();
    let line = |name: &str, score: Score| println!("{name}: {} ({} of {})", cell(&score), score.right, score.total);
    for decoder in [Decoder::Browser, Decoder::Python, Decoder::Windows] {
        line(&format!("Hangul recovered with --guess, {decoder:?}"), source.hangul_recovered(decoder));
    }
    line("Sound strings unchanged", source.unchanged());
    for name in ["negative", "in-the-wild", "synthetic", "language-names", "known-failures"] {
        line(&format!("ftfy {name}"), ftfy_cases(&data.join(format!("ftfy/{name}.json"))));
    }
}
