//! Files that are in one charset, sound or damaged.

use std::fs;
use std::path::Path;

use urlens::{Report, Severity};

use crate::corpus::{CHARSETS, Corpus, Dice, encode};
use crate::tally::Tally;

const DOUBLE_BYTE: [(&str, &str); 5] =
    [("ko", "euc-kr"), ("ja", "shift_jis"), ("ja", "euc-jp"), ("zh-Hans", "gbk"), ("zh-Hant", "big5")];

fn is_flagged(report: &Report) -> bool {
    report.findings().iter().any(|finding| finding.severity() > Severity::Note)
}

/// Files of so many lines in every charset of every language. A file is right only if all of it is.
pub fn whole(corpus: &Corpus, length: usize, export: Option<&Path>) -> Tally {
    let mut tally = Tally::new(format!("Files of {length} lines"));
    for (language, charsets) in CHARSETS {
        for charset in charsets {
            for (number, lines) in corpus.lines(language, charset).chunks(length).take(10).enumerate() {
                let text = lines.join("\n") + "\n";
                let bytes = encode(charset, &text).expect("each line could be encoded");
                let report = urlens::read_report(&bytes);
                tally.add(&format!("{language} {charset}"), &text, report.readable(), is_flagged(&report));
                if let Some(folder) = export {
                    let name = folder.join(format!("{length}_{language}_{charset}_{number}"));
                    fs::write(name.with_extension("bytes"), bytes).expect("the folder can be written to");
                    fs::write(name.with_extension("txt"), text).expect("the folder can be written to");
                }
            }
        }
    }
    tally
}

/// A word or two with nothing around them, in the commonest charset of each language.
pub fn lone_cells(corpus: &Corpus) -> Tally {
    let mut tally = Tally::new("Files of one short cell");
    for (language, charsets) in CHARSETS {
        for cell in corpus.cells(language, charsets[0]).iter().take(200) {
            let report = urlens::read_report(&encode(charsets[0], cell).expect("each cell could be encoded"));
            tally.add(language, cell, report.readable(), is_flagged(&report));
        }
    }
    tally
}

/// Files that no supported charset reads: Greek in CP869, and others with their high bytes permuted.
pub fn unsupported(corpus: &Corpus) -> Tally {
    let mut tally = Tally::new("Files of 30 lines in an unsupported charset");
    let kinds = [
        ("el", "cp869"),
        ("ru", "windows-1251"),
        ("he", "windows-1255"),
        ("cs", "windows-1250"),
        ("fr", "windows-1252"),
    ];
    for (language, charset) in kinds {
        for (number, lines) in (1..).zip(corpus.lines(language, charset).chunks_exact(30).take(10)) {
            let text = lines.join("\n") + "\n";
            let mut bytes = encode(charset, &text).expect("each line could be encoded");
            for byte in bytes.iter_mut().filter(|byte| !byte.is_ascii() && charset != "cp869") {
                *byte = 0x80 | byte.wrapping_mul(2 * number + 1);
            }
            let report = urlens::read_report(&bytes);
            tally.add(language, &text, report.readable(), is_flagged(&report));
        }
    }
    tally
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cut {
    LastByte,
    AnyByte,
}

/// Tables of 300 rows with a byte gone from every tenth. Such a row is right if U+FFFD stands for just that character.
pub fn cut_tables(corpus: &Corpus, cut: Cut) -> Tally {
    let place = if cut == Cut::LastByte { "the last byte of a cell" } else { "the second byte of any character" };
    let mut tally = Tally::new(format!("Rows of CJK tables, every tenth without {place}"));
    let mut dice = Dice::default();
    for (language, charset) in DOUBLE_BYTE {
        for cells in corpus.cells(language, charset).chunks(300).take(10) {
            let mut bytes = Vec::new();
            let mut rows = Vec::new();
            for (number, cell) in cells.iter().enumerate() {
                let row = format!("{number},{cell},{}\n", dice.below(9000));
                let wide: Vec<_> = row
                    .match_indices(|c: char| encode(charset, &c.to_string()).is_some_and(|bytes| bytes.len() == 2))
                    .collect();
                let part = |text: &str| encode(charset, text).expect("each cell could be encoded");
                if number % 10 == 9 && !wide.is_empty() {
                    let (at, lost) = wide[if cut == Cut::LastByte { wide.len() - 1 } else { dice.below(wide.len()) }];
                    let (before, after) = (&row[..at], &row[at + lost.len()..]);
                    bytes.extend([&part(before), &part(lost)[..1], &part(after)].concat());
                    rows.push(format!("{before}\u{FFFD}{after}"));
                } else {
                    bytes.extend(part(&row));
                    rows.push(row);
                }
            }
            let report = urlens::read_report(&bytes);
            for (number, (expected, actual)) in (1..).zip(rows.iter().zip(report.readable().split_inclusive('\n'))) {
                let is_flagged =
                    report.findings().iter().any(|found| found.line() == number && found.severity() > Severity::Note);
                tally.add(charset, expected, actual, is_flagged);
            }
        }
    }
    tally
}
