//! The measures of Repair and of the charset ranking, on one source of sound text.

use std::path::{Path, PathBuf};

use encoding_rs::*;
use urlens::{Repair, readings};

use super::garble::Reader::{self, Cp437, Latin1, Web};
use super::garble::{Decoder, Mistake, encode, losslessly, utf8_as_cp949};

/// The languages that are garbled, with their legacy charsets.
pub static LANGUAGES: [(&str, &[&Encoding]); 7] = [
    ("ko", &[EUC_KR]),
    ("ja", &[SHIFT_JIS, EUC_JP]),
    ("zh-Hans", &[GBK]),
    ("zh-Hant", &[BIG5]),
    ("ru", &[WINDOWS_1251]),
    ("fr", &[WINDOWS_1252]),
    ("de", &[WINDOWS_1252]),
];

#[rustfmt::skip]
static READERS: [Reader; 11] = [
    Web(WINDOWS_1252), Latin1, Web(WINDOWS_1250), Web(WINDOWS_1251), Cp437, Web(EUC_KR), Web(SHIFT_JIS), Web(EUC_JP),
    Web(GBK), Web(BIG5), Web(UTF_8),
];

/// How many of some trials went right, and the ones that did not.
#[derive(Default)]
pub struct Score {
    pub right: usize,
    pub total: usize,
    pub misses: Vec<String>,
}

impl Score {
    fn check(&mut self, label: &str, input: &str, got: &str, expected: &str) {
        self.add(usize::from(got == expected), 1, || format!("{label}: {input:?} gave {got:?}, not {expected:?}"));
    }

    fn add(&mut self, right: usize, total: usize, miss: impl FnOnce() -> String) {
        (self.right, self.total) = (self.right + right, self.total + total);
        self.misses.extend((right < total).then(miss));
    }

    pub fn percent(&self) -> f64 {
        100.0 * self.right as f64 / self.total as f64
    }
}

impl std::iter::Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), |mut sum, score| {
            sum.misses.extend(score.misses);
            Self { right: sum.right + score.right, total: sum.total + score.total, ..sum }
        })
    }
}

/// A kind of damage that loses no bytes.
#[derive(Clone, Copy, Debug)]
pub enum Damage {
    /// UTF-8 read in each other charset.
    Utf8Misread,
    /// The language's legacy charsets read as windows-1252 or Latin-1.
    LegacyAsWestern,
    /// The same read in each of the other charsets.
    LegacyAsOther,
    /// Two and three mistakes in a row.
    Layered,
    /// The commonest mistakes, between two sound strings on one line.
    AmongSound,
}

impl Damage {
    pub const ALL: [Self; 5] =
        [Self::Utf8Misread, Self::LegacyAsWestern, Self::LegacyAsOther, Self::Layered, Self::AmongSound];

    fn chains(self, legacy: &[&'static Encoding]) -> Vec<Vec<Mistake>> {
        let (western, cyrillic) = ((UTF_8, Web(WINDOWS_1252)), (UTF_8, Web(WINDOWS_1251)));
        let legacy_as = |reader| legacy.iter().map(move |&written| (written, reader));
        let legacy_as_each = |readers: &[Reader]| {
            readers.iter().flat_map(|&reader| legacy_as(reader)).map(|mistake| vec![mistake]).collect()
        };
        match self {
            Self::Utf8Misread => READERS.iter().map(|&reader| vec![(UTF_8, reader)]).collect(),
            Self::LegacyAsWestern => legacy_as_each(&READERS[..2]),
            Self::LegacyAsOther => legacy_as_each(&READERS[2..]),
            Self::Layered => {
                let utf8 = [vec![western; 2], vec![western; 3], vec![(UTF_8, Latin1); 2], vec![western, cyrillic]];
                legacy_as(Latin1).map(|first| vec![first, western]).chain(utf8).collect()
            }
            Self::AmongSound => {
                legacy_as(Web(WINDOWS_1252)).chain([western, (UTF_8, Cp437)]).map(|mistake| vec![mistake]).collect()
            }
        }
    }
}

pub fn repair(tool: Repair, input: &str) -> String {
    tool.report(input).readable().to_owned()
}

/// A folder of files named for their languages, with a string on each line.
pub struct Source(pub PathBuf);

impl Source {
    /// Every string of the files whose names start with `prefix`.
    fn lines(&self, prefix: &str) -> Vec<String> {
        let is_wanted = |path: &PathBuf| {
            path.extension().is_some_and(|end| end == "txt")
                && path.file_name().unwrap().to_string_lossy().starts_with(prefix)
        };
        let mut paths: Vec<_> =
            self.0.read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(is_wanted).collect();
        paths.sort();
        paths.iter().flat_map(|path| read(path).lines().map(str::to_owned).collect::<Vec<_>>()).collect()
    }

    /// Up to a thousand strings of a language that are not all ASCII, evenly spread.
    fn sample(&self, language: &str) -> Vec<String> {
        let lines: Vec<_> = self.lines(language).into_iter().filter(|line| !line.is_ascii()).collect();
        let step = lines.len().div_ceil(1000).max(1);
        lines.into_iter().step_by(step).collect()
    }

    pub fn restored(&self, (language, legacy): (&str, &[&'static Encoding]), damage: Damage) -> Score {
        let lines = self.sample(language);
        let mut score = Score::default();
        for chain in damage.chains(legacy) {
            let label = chain.iter().map(|(written, read)| format!("{} as {}", written.name(), read.name()));
            let label = label.collect::<Vec<_>>().join(", ");
            for (index, line) in lines.iter().enumerate() {
                let Some(garbled) = losslessly(line, &chain) else { continue };
                let neighbour = |distance| &lines[(index + distance) % lines.len()];
                let [input, expected] = [&garbled, line].map(|middle| match damage {
                    Damage::AmongSound => format!("{}: {middle} ({})", neighbour(7), neighbour(31)),
                    _ => middle.clone(),
                });
                score.check(&label, &input, &repair(Repair::default(), &input), &expected);
            }
        }
        score
    }

    /// The syllables that `--guess` gets right: the longest common subsequence with the original.
    pub fn hangul_recovered(&self, decoder: Decoder) -> Score {
        let syllables =
            |text: &str| text.chars().filter(|character| ('가'..='힣').contains(character)).collect::<Vec<_>>();
        let mut score = Score::default();
        for line in self.sample("ko") {
            let garbled = utf8_as_cp949(&line, decoder);
            let got = repair(Repair::default().guess(true), &garbled);
            let expected = syllables(&line);
            let right = common_length(&syllables(&got), &expected);
            score.add(right, expected.len(), || format!("{garbled:?} gave {got:?}, not {line:?}"));
        }
        score
    }

    pub fn ranked_first(&self, (language, legacy): (&str, &[&'static Encoding])) -> Score {
        let mut score = Score::default();
        for line in self.sample(language) {
            for (encoding, bytes) in legacy.iter().filter_map(|encoding| Some((encoding, encode(encoding, &line)?))) {
                let best = &readings(&bytes)[0];
                score.check(encoding.name(), best.charset.name(), &best.text, &line);
            }
        }
        score
    }

    /// Every string of every language.
    pub fn unchanged(&self) -> Score {
        let mut score = Score::default();
        self.lines("").iter().for_each(|line| score.check("sound", line, &repair(Repair::default(), line), line));
        score
    }
}

/// A file of ftfy's cases, without the fixes that are not about charsets.
pub fn ftfy_cases(path: &Path) -> Score {
    let mut score = Score::default();
    for case in serde_json::from_str::<Vec<serde_json::Value>>(&read(path)).unwrap() {
        let expected = case.get("fixed-encoding").unwrap_or(&case["fixed"]).as_str().unwrap();
        let input = case["original"].as_str().unwrap();
        score.check("ftfy", input, &repair(Repair::default(), input), expected);
    }
    score
}

fn read(path: &Path) -> String {
    std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn common_length(first: &[char], second: &[char]) -> usize {
    let mut row = vec![0; second.len() + 1];
    for a in first {
        let above = row.clone();
        for (index, b) in second.iter().enumerate() {
            row[index + 1] = if a == b { above[index] + 1 } else { row[index].max(above[index + 1]) };
        }
    }
    row[second.len()]
}
