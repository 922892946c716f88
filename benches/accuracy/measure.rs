//! The measures of Repair and of the charset ranking, on one source of sound text.

use std::path::{Path, PathBuf};

use encoding_rs::*;
use urlens::{Repair, readings};

use super::garble::Page::{self, Cp437, Latin1, Web};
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
static READERS: [Page; 11] = [
    Web(WINDOWS_1252), Latin1, Web(WINDOWS_1250), Web(WINDOWS_1251), Cp437, Web(EUC_KR), Web(SHIFT_JIS), Web(EUC_JP),
    Web(GBK), Web(BIG5), Web(UTF_8),
];

/// How many of some trials went right, how many left the text as it was, and all that did not go right.
#[derive(Default)]
pub struct Score {
    pub right: usize,
    pub left: usize,
    pub total: usize,
    pub misses: Vec<String>,
}

impl Score {
    pub fn check(&mut self, label: &str, input: &str, got: &str, expected: &str) {
        self.check_stages(label, &[input], got, expected);
    }

    /// `stages` are the input, and what it is when some of its mistakes are undone. Those count as left.
    fn check_stages(&mut self, label: &str, stages: &[&str], got: &str, expected: &str) {
        let input = stages[0];
        let is_left = got != expected && stages.contains(&got);
        self.left += usize::from(is_left);
        self.add(usize::from(got == expected), 1, || match is_left {
            true => format!("{label}: {input:?} was left, not {expected:?}"),
            false => format!("{label}: {input:?} gave {got:?}, not {expected:?}"),
        });
    }

    fn add(&mut self, right: usize, total: usize, miss: impl FnOnce() -> String) {
        self.right += right;
        self.total += total;
        self.misses.extend((right < total).then(miss));
    }

    pub fn add_counts(&mut self, other: &Self) {
        self.right += other.right;
        self.left += other.left;
        self.total += other.total;
    }

    /// How many trials gave some other text.
    pub fn wrong(&self) -> usize {
        self.total - self.right - self.left
    }

    pub fn share(&self, count: usize) -> f64 {
        100.0 * count as f64 / self.total as f64
    }

    pub fn percent(&self) -> f64 {
        self.share(self.right)
    }
}

impl std::iter::Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        let mut sum = Self::default();
        for score in scores {
            sum.add_counts(&score);
            sum.misses.extend(score.misses);
        }
        sum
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
    /// A legacy charset read as windows-1252, and beside it UTF-8 read so.
    TwoKinds,
}

impl Damage {
    pub const ALL: [Self; 5] =
        [Self::Utf8Misread, Self::LegacyAsWestern, Self::LegacyAsOther, Self::Layered, Self::AmongSound];

    fn chains(self, legacy: &[&'static Encoding]) -> Vec<Vec<Mistake>> {
        let western = (Web(UTF_8), Web(WINDOWS_1252));
        let cyrillic = (Web(UTF_8), Web(WINDOWS_1251));
        let legacy_as = |reader| legacy.iter().map(move |&written| (Web(written), reader));
        let legacy_as_each = |readers: &[Page]| {
            readers.iter().flat_map(|&reader| legacy_as(reader)).map(|mistake| vec![mistake]).collect()
        };
        match self {
            Self::Utf8Misread => READERS.iter().map(|&reader| vec![(Web(UTF_8), reader)]).collect(),
            Self::LegacyAsWestern => legacy_as_each(&READERS[..2]),
            Self::TwoKinds => legacy_as_each(&READERS[..1]),
            Self::LegacyAsOther => legacy_as_each(&READERS[2..]),
            Self::Layered => {
                let utf8 = [vec![western; 2], vec![western; 3], vec![(Web(UTF_8), Latin1); 2], vec![western, cyrillic]];
                legacy_as(Latin1).map(|first| vec![first, western]).chain(utf8).collect()
            }
            Self::AmongSound => legacy_as(Web(WINDOWS_1252))
                .chain([western, (Web(UTF_8), Cp437)])
                .map(|mistake| vec![mistake])
                .collect(),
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
    pub fn lines(&self, prefix: &str) -> Vec<String> {
        let is_wanted = |path: &PathBuf| {
            path.extension().is_some_and(|end| end == "txt")
                && path.file_name().unwrap().to_string_lossy().starts_with(prefix)
        };
        let mut paths: Vec<_> =
            self.0.read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(is_wanted).collect();
        paths.sort();
        paths.iter().flat_map(|path| read(path).lines().map(str::to_owned).collect::<Vec<_>>()).collect()
    }

    /// Up to `count` strings of a language that are not all ASCII, evenly spread.
    pub fn sample_of(&self, language: &str, count: usize) -> Vec<String> {
        let mut lines = self.lines(&format!("{language}."));
        lines.extend(["names", "words"].iter().flat_map(|kind| self.lines(&format!("{language}-{kind}"))));
        lines.retain(|line| !line.is_ascii());
        let step = lines.len().div_ceil(count).max(1);
        lines.into_iter().step_by(step).collect()
    }

    fn sample(&self, language: &str) -> Vec<String> {
        self.sample_of(language, 1000)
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
                let [input, expected] = match damage {
                    Damage::AmongSound => {
                        [&garbled, line].map(|middle| format!("{}: {middle} ({})", neighbour(7), neighbour(31)))
                    }
                    Damage::TwoKinds => {
                        let Some(other) = losslessly(neighbour(7), &[(Web(UTF_8), Web(WINDOWS_1252))]) else {
                            continue;
                        };
                        [format!("a={garbled} b={other}"), format!("a={line} b={}", neighbour(7))]
                    }
                    _ => [garbled.clone(), line.clone()],
                };
                let mut stages = vec![input.clone(), format!("a={garbled} b={}", neighbour(7))];
                stages.extend((1..chain.len()).filter_map(|length| losslessly(line, &chain[..length])));
                let stages: Vec<&str> = stages.iter().map(String::as_str).collect();
                score.check_stages(&label, &stages, &repair(Repair::default(), &input), &expected);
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
        ranked_first(&self.sample(language), legacy)
    }

    /// The strings of every language that get no warning that they may be garbled.
    pub fn undoubted(&self) -> Score {
        let mut score = Score::default();
        for line in self.lines("") {
            let is_undoubted = repair(Repair::default().guess(true), &line) == line;
            score.add(is_undoubted.into(), 1, || format!("doubted: {line:?}"));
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

pub fn ranked_first(lines: &[String], legacy: &[&'static Encoding]) -> Score {
    let mut score = Score::default();
    for line in lines {
        for (encoding, bytes) in legacy.iter().filter_map(|encoding| Some((encoding, encode(encoding, line)?))) {
            let best = &readings(&bytes)[0];
            score.check(encoding.name(), best.charset.name(), &best.text, line);
        }
    }
    score
}

/// Each input in a file of ftfy's cases, and its output without the fixes that are not about charsets.
pub fn ftfy_pairs(path: &Path) -> Vec<(String, String)> {
    let pair = |case: serde_json::Value| {
        let expected = case.get("fixed-encoding").unwrap_or(&case["fixed"]);
        (case["original"].as_str().unwrap().to_owned(), expected.as_str().unwrap().to_owned())
    };
    serde_json::from_str::<Vec<serde_json::Value>>(&read(path)).unwrap().into_iter().map(pair).collect()
}

pub fn ftfy_cases(path: &Path) -> Score {
    let mut score = Score::default();
    for (input, expected) in ftfy_pairs(path) {
        score.check("ftfy", &input, &repair(Repair::default(), &input), &expected);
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
