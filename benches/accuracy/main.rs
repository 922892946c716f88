//! Garbles reference text and prints how much of it Repair gets back, leaves, and turns into other text.
//!
//! `URLENS_REFERENCE_DATA=DIR URLENS_CORPORA=DIR cargo bench --bench accuracy -- [SOURCE] [--misses | --fit]`
//!
//! SOURCE is a folder of the reference data's `text`, by default the one that nothing was fitted to.
//! `corpora.py` writes the second folder; without it, names are not measured.

mod fit;
mod garble;
mod measure;
mod names;
mod newton;

use std::path::{Path, PathBuf};

use garble::Decoder;
use measure::{Damage, LANGUAGES, Score, Source, ftfy_cases, ftfy_pairs};
use urlens::Repair;

struct Printer {
    lists_misses: bool,
}

impl Printer {
    /// The share that is right in each language, and then all languages together.
    fn row(&self, name: &str, scores: impl IntoIterator<Item = Score>) {
        let scores: Vec<Score> = scores.into_iter().collect();
        let cell = |score: &Score| if score.total == 0 { "-".into() } else { format!("{:.1}", score.percent()) };
        let cells: Vec<String> = scores.iter().map(cell).collect();
        let all: Score = scores.into_iter().sum();
        let [right, left, wrong] = [all.right, all.left, all.wrong()].map(|count| all.share(count));
        println!("| {name} | {} | {right:.2} | {left:.2} | {wrong:.2} | {} |", cells.join(" | "), all.total);
        self.misses(&all);
    }

    fn line(&self, name: &str, score: &Score) {
        println!("{name}: {:.2}% ({} of {})", score.percent(), score.right, score.total);
        self.misses(score);
    }

    fn misses(&self, score: &Score) {
        if self.lists_misses {
            score.misses.iter().for_each(|miss| eprintln!("{miss}"));
        }
    }

    fn heading(&self, title: &str, languages: &[&str]) {
        println!("\n| {title}, % | {} | Right | Left | Wrong | Trials |", languages.join(" | "));
    }

    fn strings(&self, source: &Source) {
        self.heading("Strings", &LANGUAGES.map(|(language, _)| language));
        let mut by_language = LANGUAGES.map(|_| Score::default());
        for damage in Damage::ALL {
            let scores = LANGUAGES.map(|language| source.restored(language, damage));
            by_language.iter_mut().zip(&scores).for_each(|(sum, score)| sum.add_counts(score));
            self.row(&format!("{damage:?}"), scores);
        }
        self.row("All of these", by_language);
        self.row("Two kinds on one line", LANGUAGES.map(|language| source.restored(language, Damage::TwoKinds)));
        self.row("Right charset first", LANGUAGES.map(|language| source.ranked_first(language)));
        println!();
        for decoder in [Decoder::Browser, Decoder::Python, Decoder::Windows] {
            self.line(&format!("Hangul recovered with --guess, {decoder:?}"), &source.hangul_recovered(decoder));
        }
        self.sound(source);
    }

    fn names(&self, title: &str, source: &Source) {
        let guessing = Repair::default().guess(true);
        let languages = names::LANGUAGES;
        self.heading(title, &languages.map(|(language, _)| language));
        self.row("One name", languages.map(|language| names::alone(source, language, Repair::default())));
        self.row("With --guess", languages.map(|language| names::alone(source, language, guessing)));
        self.row("Rows of a table", languages.map(|language| names::in_a_table(source, language)));
        self.row("Right charset first", languages.map(|language| names::ranked_first(source, language)));
        self.sound(source);
    }

    fn sound(&self, source: &Source) {
        self.line("Sound strings unchanged", &source.unchanged());
        self.line("Sound strings with no doubt", &source.undoubted());
    }
}

fn fit(data: &Path, corpora: &Path) {
    let sources =
        [data.join("text/cldr"), data.join("text/udhr"), corpora.join("people-fit"), corpora.join("messages")];
    let mut unusual: Vec<String> =
        include_str!("../../src/tests/repair/sound.txt").lines().map(str::to_owned).collect();
    unusual.extend(ftfy_pairs(&data.join("ftfy/negative.json")).into_iter().map(|(_, fixed)| fixed));
    fit::write_weights(&sources.map(Source), &unusual);
}

fn main() {
    let Some(data) = std::env::var_os("URLENS_REFERENCE_DATA").map(PathBuf::from) else {
        return eprintln!("Set URLENS_REFERENCE_DATA to the folder of reference data.");
    };
    let corpora = std::env::var_os("URLENS_CORPORA").map(PathBuf::from);
    let (flags, sources): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|arg| arg.starts_with("--"));
    if flags.iter().any(|flag| flag == "--fit") {
        return fit(&data, &corpora.expect("URLENS_CORPORA names the folder that corpora.py wrote"));
    }

    let printer = Printer { lists_misses: flags.iter().any(|flag| flag == "--misses") };
    printer.strings(&Source(data.join("text").join(sources.first().map_or("excalidraw-ui", String::as_str))));
    for name in ["negative", "in-the-wild", "synthetic", "language-names", "known-failures"] {
        printer.line(&format!("ftfy {name}"), &ftfy_cases(&data.join(format!("ftfy/{name}.json"))));
    }
    if let Some(corpora) = corpora {
        printer.names("People", &Source(corpora.join("people")));
        printer.names("Places", &Source(corpora.join("places")));
    }
}
