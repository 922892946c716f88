//! Fits the weights that Repair judges by, and writes `src/repair/mojibake/weights.rs`.
//!
//! It garbles text in an assumed mix of mistakes, adds sound text, and finds the weights under which
//! the right answers are likeliest. It reads none of the sources that the benchmark reports on.

use std::collections::BTreeMap;
use std::path::Path;

use encoding_rs::*;
use urlens::Codepage;
use urlens::fitting::{Weighed, readings};

use super::garble::Page::{self, *};
use super::garble::{Decoder, losslessly, utf8_as_cp949};
use super::measure::Source;
use super::newton::{self, Choice, Trial};

/// How many garbled lines the mix stands for, and how many sound lines that are not ASCII come with each.
const GARBLED: f64 = 50_000.0;
const SOUND_FOR_EACH: f64 = 10.0;
/// How many sound lines each of the few unusual ones stands for.
const UNUSUAL: f64 = 60.0;

/// Of 100 misreadings, how many are supposed to be in each charset.
#[rustfmt::skip]
static READERS: [(Page, f64); 19] = [
    (Web(WINDOWS_1252), 40.4), (Latin1, 10.0), (Web(EUC_KR), 12.0), (Web(GBK), 7.0), (Web(SHIFT_JIS), 6.0),
    (Web(WINDOWS_1251), 5.0), (Cp437, 5.0), (Web(WINDOWS_1250), 3.0), (Web(BIG5), 3.0), (Cp850, 2.0),
    (Web(EUC_JP), 1.5), (Web(IBM866), 1.0), (Web(UTF_8), 1.0), (Web(KOI8_R), 0.7), (Web(MACINTOSH), 0.7),
    (Web(WINDOWS_1257), 0.5), (Web(ISO_8859_2), 0.03), (Cp852, 0.5), (Cp855, 0.1),
];
/// Of 100 misread texts, how many are supposed to be written in each charset, and in which languages.
#[rustfmt::skip]
static WRITERS: [(Page, f64, &str); 29] = [
    (Web(UTF_8), 22.0, "ko ja zh-Hans zh-Hant ru"), (Web(UTF_8), 20.0, "fr de es pt it sv"),
    (Web(UTF_8), 8.0, "pl cs tr vi el he ar th"), (Web(EUC_KR), 10.0, "ko"), (Web(GBK), 7.0, "zh-Hans"),
    (Web(SHIFT_JIS), 6.0, "ja"), (Web(WINDOWS_1251), 5.0, "ru uk"), (Web(WINDOWS_1252), 4.0, "fr de es pt sv"),
    (Web(BIG5), 3.5, "zh-Hant"), (Web(WINDOWS_1250), 3.5, "pl cs hu hr ro sk"), (Web(EUC_JP), 1.5, "ja"),
    (Web(WINDOWS_1254), 1.5, "tr"), (Web(WINDOWS_1253), 1.0, "el"), (Web(WINDOWS_1255), 1.0, "he"),
    (Web(WINDOWS_1256), 1.0, "ar"), (Web(WINDOWS_874), 1.0, "th"), (Web(WINDOWS_1257), 0.7, "lt lv"),
    (Web(KOI8_R), 0.6, "ru"), (Web(IBM866), 0.6, "ru"), (Cp850, 0.6, "fr de es pt"), (Web(ISO_8859_2), 0.4, "pl cs"),
    (Cp437, 0.3, "fr de es"), (Cp852, 0.3, "pl cs hu"), (Cp855, 0.05, "ru"), (Johab, 0.05, "ko"),
    (Web(ISO_8859_5), 0.1, "ru"), (Web(ISO_8859_6), 0.1, "ar"), (Web(KOI8_U), 0.1, "uk"), (Web(X_MAC_CYRILLIC), 0.03, "ru"),
];

#[derive(Default)]
struct Trials {
    all: Vec<Trial>,
    /// The number of each factor.
    factors: BTreeMap<String, usize>,
}

impl Trials {
    /// Adds a trial, unless Repair has no choice in it or no right one.
    fn add(&mut self, input: &str, weight: f64, is_sound: bool, is_right: impl Fn(&Weighed) -> bool) {
        let mut choices = vec![Choice { is_right: is_sound, factors: Vec::new() }];
        for reading in readings(input) {
            let is_right = is_right(&reading);
            let factors = reading.factors.into_iter().map(|(name, amount)| (self.number(name), amount.into()));
            choices.push(Choice { is_right, factors: factors.collect() });
        }
        if choices.len() > 1 && choices.iter().any(|choice| choice.is_right) {
            self.all.push(Trial { input: input.to_owned(), weight, choices });
        }
    }

    fn number(&mut self, factor: String) -> usize {
        let next = self.factors.len();
        *self.factors.entry(factor).or_insert(next)
    }

    /// A line with the controls of Latin-1 is not sound, whatever its source.
    fn add_sound(&mut self, line: &str, weight: f64) {
        if !line.contains(|character| matches!(character, '\u{80}'..='\u{9F}')) {
            self.add(line, weight, true, |_| false);
        }
    }

    fn add_garbled(&mut self, input: &str, expected: &str, weight: f64) {
        self.add(input, weight, false, |reading| reading.text == expected);
    }

    /// Every mistake that loses no bytes. One line in ten has sound text around it.
    fn add_mistakes(&mut self, sources: &[Source]) {
        for &(written, written_share, languages) in &WRITERS {
            let languages: Vec<_> = languages.split(' ').collect();
            let lines = sample(sources, &languages, 1200);
            for &(read, read_share) in &READERS {
                let step = if read_share > 20.0 { 1 } else { 5 };
                let weight = GARBLED * written_share * read_share / 1e4 * step as f64 / lines.len() as f64;
                for (index, line) in lines.iter().step_by(step).enumerate() {
                    let Some(garbled) = losslessly(line, &[(written, read)]) else { continue };
                    let sound = &lines[(index * step + 1) % lines.len()];
                    match index % 10 {
                        0 => self.add_garbled(&format!("{sound}: {garbled}"), &format!("{sound}: {line}"), weight),
                        _ => self.add_garbled(&garbled, line, weight),
                    }
                }
            }
        }
    }

    /// UTF-8 read as CP949 or UTF-16, and text that lost characters in ways that nothing undoes.
    fn add_losses(&mut self, sources: &[Source]) {
        let as_cp949 = [Codepage::Utf8, Codepage::Cp949];
        for line in sample(sources, &["ko"], 1500) {
            for decoder in [Decoder::Browser, Decoder::Python, Decoder::Windows] {
                self.add(&utf8_as_cp949(&line, decoder), 1.0, false, |reading| reading.charsets == as_cp949);
            }
        }
        for (encoding, language) in [(EUC_KR, "ko"), (SHIFT_JIS, "ja"), (GBK, "zh-Hans"), (WINDOWS_1252, "fr")] {
            for (index, line) in sample(sources, &[language], 1500).iter().enumerate() {
                let replaced = String::from_utf8_lossy(&encoding.encode(line).0).into_owned();
                self.add_sound(&replaced, 0.5);
                // Saved so and misread in turn, it gives `占쏙옙` or `锟斤拷`.
                if let Some(misread) = losslessly(&replaced, &[(Web(UTF_8), Web(encoding))]) {
                    self.add_garbled(&misread, &replaced, 0.5);
                }
                let (head, tail) = line.as_bytes().split_at(index % line.len());
                self.add_sound(&(String::from_utf8_lossy(head) + String::from_utf8_lossy(tail)), 0.5);
            }
        }
        for line in sample(sources, &["fr", "de", "es"], 600) {
            let mut line = line.replace(|character: char| !character.is_ascii(), "e");
            line.truncate(line.len() & !1);
            for (encoding, weight) in [(UTF_16LE, 0.2), (UTF_16BE, 0.03)] {
                self.add_garbled(&encoding.decode_without_bom_handling(line.as_bytes()).0, &line, weight);
            }
        }
    }

    fn add_sound_text(&mut self, sources: &[Source], unusual: &[String]) {
        let lines: Vec<_> =
            sources.iter().flat_map(|source| source.lines("")).filter(|line| !line.is_ascii()).collect();
        let weight = GARBLED * SOUND_FOR_EACH / lines.len() as f64;
        lines.iter().for_each(|line| self.add_sound(line, weight));
        unusual.iter().for_each(|line| self.add_sound(line, UNUSUAL));
        // The sources have no footnotes.
        let marks = ['¹', '²', '³'].into_iter().cycle();
        let words = sources.iter().flat_map(|source| source.lines("en")).step_by(10);
        words.zip(marks).for_each(|(word, mark)| self.add_sound(&format!("{word}{mark}"), 1.0));
    }
}

/// About `count` lines, as many from each source that has each of the languages.
fn sample(sources: &[Source], languages: &[&str], count: usize) -> Vec<String> {
    let each = count / languages.len() / sources.len();
    let of_language = |language| sources.iter().flat_map(move |source| source.sample_of(language, each));
    languages.iter().copied().flat_map(of_language).collect()
}

/// Where a weight stays if the trials say nothing of it.
fn start(factor: &str) -> f64 {
    match factor {
        "Saving" | "Spelling" => 0.6,
        "FromKin" | "FromPair" | "FromByte" | "Kin" | "BothWide" | "ProvenFailure" | "AllValidUtf8"
        | "GivesReplacement" => 0.0,
        _ if factor.starts_with("FirstBits") => 0.0,
        _ if factor.starts_with("Reader") => -10.0,
        _ => -4.0,
    }
}

/// `unusual` is sound text that looks garbled.
pub fn write_weights(sources: &[Source], unusual: &[String]) {
    let mut trials = Trials::default();
    trials.add_mistakes(sources);
    trials.add_losses(sources);
    trials.add_sound_text(sources, unusual);
    let mut starts = vec![0.0; trials.factors.len()];
    trials.factors.iter().for_each(|(factor, &number)| starts[number] = start(factor));
    let weights = newton::fit(&trials.all, &starts);

    let arm = |(factor, &number): (&String, &usize)| format!("        {factor} => {:.2},\n", weights[number]);
    let arms: String = trials.factors.iter().map(arm).collect();
    let code = format!(
        "//! Written by `cargo bench --bench accuracy -- --fit`. Do not edit.

use super::weigh::Factor::{{self, *}};
use super::weigh::Kind::*;
use crate::charset::Codepage::*;
use crate::charset::model::Bits;

/// What one of a factor adds to the odds of a reading, in bits.
#[allow(clippy::approx_constant)]
pub(super) fn weight(factor: Factor) -> Bits {{
    match factor {{
{arms}        Reader(_) | Writer(_) => Bits::NEG_INFINITY,
    }}
}}
"
    );
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/repair/mojibake/weights.rs");
    std::fs::write(&path, code).unwrap();
    println!("Wrote {} from {} trials.", path.display(), trials.all.len());
    print_closest_calls(&trials.all, &weights);
}

/// Lists the sound lines that come nearest to being changed, which show how high `SURE` has to be.
fn print_closest_calls(trials: &[Trial], weights: &[f64]) {
    let sound = trials.iter().filter(|trial| trial.choices[0].is_right);
    let mut calls: Vec<_> = sound.map(|trial| ((1.0 / trial.chance(weights) - 1.0).log2(), &trial.input)).collect();
    calls.sort_by(|a, b| b.0.total_cmp(&a.0));
    calls.iter().take(70).for_each(|(odds, input)| println!("{odds:6.1} bits: {input}"));
}
