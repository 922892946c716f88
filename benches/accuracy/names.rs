//! Names that were written in a legacy charset and read as windows-1252: alone, and in tables.

use encoding_rs::*;

use super::garble::Page::Web;
use super::garble::losslessly;
use super::measure::{Score, Source, repair};
use urlens::Repair;

#[rustfmt::skip]
pub static LANGUAGES: [(&str, &Encoding); 15] = [
    ("ko", EUC_KR), ("ja", SHIFT_JIS), ("zh-Hans", GBK), ("zh-Hant", BIG5), ("ru", WINDOWS_1251), ("uk", WINDOWS_1251),
    ("el", WINDOWS_1253), ("he", WINDOWS_1255), ("ar", WINDOWS_1256), ("th", WINDOWS_874), ("pl", WINDOWS_1250),
    ("cs", WINDOWS_1250), ("hu", WINDOWS_1250), ("tr", WINDOWS_1254), ("lt", WINDOWS_1257),
];

/// How many names of each language are tried, which is also the length of a table.
const ROWS: usize = 300;

/// Each name that the mistake changes, as it then looks and as it was.
fn garbled(source: &Source, (language, written): (&str, &'static Encoding)) -> Vec<(String, String)> {
    let garble = |name: String| Some((losslessly(&name, &[(Web(written), Web(WINDOWS_1252))])?, name));
    source.lines(&format!("{language}.")).into_iter().filter_map(garble).take(ROWS).collect()
}

pub fn alone(source: &Source, language: (&str, &'static Encoding), tool: Repair) -> Score {
    let mut score = Score::default();
    for (input, name) in garbled(source, language) {
        score.check(language.0, &input, &repair(tool, &input), &name);
    }
    score
}

/// The rows of a table whose only text is one name.
pub fn in_a_table(source: &Source, language: (&str, &'static Encoding)) -> Score {
    let names = garbled(source, language);
    let row = |index: usize, name: &str| format!("{index},{name},{}", 1000 + 37 * index);
    let table: Vec<_> = names.iter().enumerate().map(|(index, (input, _))| row(index, input)).collect();
    let output = repair(Repair::default(), &table.join("\n"));
    let mut score = Score::default();
    for (index, got) in output.lines().enumerate() {
        score.check(language.0, &table[index], got, &row(index, &names[index].1));
    }
    score
}

pub fn ranked_first(source: &Source, (language, written): (&str, &'static Encoding)) -> Score {
    let names: Vec<_> = garbled(source, (language, written)).into_iter().map(|(_, name)| name).collect();
    super::measure::ranked_first(&names, &[written])
}
