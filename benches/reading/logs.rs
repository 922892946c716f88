//! Logs that mix charsets, through the line filter and as one text.

use std::collections::HashSet;
use std::io::Write;
use std::process::{Command, Stdio};

use urlens::{Charset, Encode};

use crate::corpus::{Corpus, Dice, encode};
use crate::tally::Tally;

/// A name, how many lines have a cell, how far apart those are, and the language and charset of each kind of cell.
type Log<'a> = (&'a str, usize, usize, &'a [(&'a str, &'a str)]);

/// Each line that `urlens ARGS` prints, and whether it has a warning or an error.
fn run(args: &[&str], input: Vec<u8>) -> Vec<(String, bool)> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_urlens"));
    command.args(args).args(["--lang", "en"]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().expect("the program starts");
    let mut stdin = child.stdin.take().expect("stdin is a pipe");
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().expect("the program ends");

    let messages = String::from_utf8_lossy(&output.stderr);
    let alarms = messages.lines().filter(|message| !message.contains("note[") && !message.contains("[invisible]"));
    let flagged: HashSet<usize> = alarms.filter_map(|message| message.split(':').next()?.parse().ok()).collect();
    let text = String::from_utf8_lossy(&output.stdout);
    (1..).zip(text.lines()).map(|(number, line)| (line.to_owned(), flagged.contains(&number))).collect()
}

fn plain_cells(corpus: &Corpus, language: &str, charset: &str) -> Vec<String> {
    let mut cells = corpus.cells(language, charset);
    cells.retain(|cell| !cell.contains('%'));
    cells
}

/// Logs with raw bytes. Only the lines that are not ASCII are counted.
pub fn raw(corpus: &Corpus) -> Vec<Tally> {
    let korean = ("ko", "euc-kr");
    let kinds: [Log; 4] = [
        ("EUC-KR and GBK", 500, 1, &[korean, ("zh-Hans", "gbk")]),
        ("20 EUC-KR cells in 20,000 ASCII lines", 20, 1000, &[korean]),
        ("EUC-KR with Korean and French UTF-8", 500, 1, &[korean, ("ko", "utf-8"), ("fr", "utf-8")]),
        (
            "EUC-KR, Shift_JIS, windows-1251 and UTF-8",
            500,
            1,
            &[korean, korean, ("ja", "shift_jis"), ("ru", "windows-1251"), ("ko", "utf-8")],
        ),
    ];
    let mut tallies = Vec::new();
    for (name, count, spacing, sources) in kinds {
        let cells: Vec<_> = sources.iter().map(|(language, charset)| plain_cells(corpus, language, charset)).collect();
        for (mode, args) in [("filter", &["decode"][..]), ("whole", &["decode", "--whole"])] {
            let mut tally = Tally::new(format!("Lines of a log, {mode}: {name}"));
            let mut dice = Dice::default();
            for _ in 0..10 {
                let mut bytes = Vec::new();
                let mut lines = Vec::new();
                for _ in 0..count {
                    let source = dice.below(sources.len());
                    let line = format!("INFO search q={} took=12", cells[source][dice.below(cells[source].len())]);
                    bytes.extend(encode(sources[source].1, &line).expect("each cell could be encoded"));
                    bytes.extend(format!("\n{}", "INFO GET /health status=200 took=1\n".repeat(spacing - 1)).bytes());
                    lines.push((sources[source].1, line));
                }
                for ((charset, expected), (actual, is_flagged)) in
                    lines.iter().zip(run(args, bytes).into_iter().step_by(spacing))
                {
                    tally.add(charset, expected, &actual, is_flagged);
                }
            }
            tallies.push(tally);
        }
    }
    tallies
}

/// Logs of Korean values in UTF-8 and EUC-KR through `decode --charset auto`, with every tenth cut inside a character.
/// A cut value is right if its whole characters are decoded and the rest stays as typed.
pub fn escaped(corpus: &Corpus) -> Vec<Tally> {
    let cells = plain_cells(corpus, "ko", "euc-kr");
    let mut tallies = Vec::new();
    for (mode, flags) in [("filter", &[][..]), ("whole", &["--whole"]), ("filter, `--repeat`", &["--repeat"])] {
        let mut sound = Tally::new(format!("Sound values, {mode}"));
        let mut cut = Tally::new(format!("Cut values, {mode}"));
        let mut dice = Dice::default();
        for cells in cells.chunks(1000).take(10) {
            let mut log = String::new();
            let mut expected = Vec::new();
            for (number, cell) in cells.iter().enumerate() {
                let charset = [Charset::UTF_8, Charset::EUC_KR][dice.below(2)];
                let escape = |text: &str| Encode::default().charset(charset).report(text).readable().to_owned();
                let mut kept = cell.as_str();
                let mut tail = String::new();
                if number % 10 == 9 {
                    let wide: Vec<_> = cell.match_indices(|c: char| !c.is_ascii()).collect();
                    let (at, character) = wide[dice.below(wide.len())];
                    kept = &cell[..at];
                    tail = escape(character);
                    tail.truncate(1 + dice.below(tail.len() - 1));
                }
                log += &format!("GET /s?q={}{tail} 200\n", escape(kept));
                expected.push((charset, format!("GET /s?q={kept}{tail} 200"), !tail.is_empty()));
            }
            let results = run(&[&["decode", "--charset", "auto"], flags].concat(), log.into());
            for ((charset, expected, is_cut), (actual, is_flagged)) in expected.iter().zip(results) {
                let tally = if *is_cut { &mut cut } else { &mut sound };
                tally.add(charset.name(), expected, &actual, is_flagged);
            }
        }
        tallies.extend([sound, cut]);
    }
    tallies
}
