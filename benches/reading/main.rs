//! Measures how bytes become text: whole files, damaged tables, mixed logs and escaped values.
//!
//! `URLENS_REFERENCE_DATA=DIR cargo bench --bench reading -- [SOURCE]... [--misses] [--export DIR]`
//!
//! A source is a folder of `DIR/text`. The costs were set on `udhr` and `excalidraw-ui`, so the
//! default, `cldr`, is held out. `--export` writes the whole files, to try another detector on.

mod corpus;
mod files;
mod logs;
mod tally;

use std::path::PathBuf;

use corpus::Corpus;

fn main() {
    let mut sources = Vec::new();
    let mut shows_misses = false;
    let mut export = None;
    let mut args = std::env::args().skip(1);
    while let Some(arg) = args.next() {
        match arg.as_str() {
            "--misses" => shows_misses = true,
            "--export" => export = args.next().map(PathBuf::from),
            "--bench" => {}
            _ => sources.push(arg),
        }
    }
    if sources.is_empty() {
        sources.push("cldr".to_owned());
    }

    for source in sources {
        let corpus = Corpus::load(&source);
        println!("\n| {source} | Count | Right | Right, but flagged | Wrong, flagged | Wrong, silent |");
        println!("|---|--:|--:|--:|--:|--:|");
        let mut tallies = vec![
            files::whole(&corpus, 100, export.as_deref()),
            files::whole(&corpus, 10, export.as_deref()),
            files::whole(&corpus, 1, export.as_deref()),
            files::lone_cells(&corpus),
            files::unsupported(&corpus),
            files::cut_tables(&corpus, files::Cut::LastByte),
            files::cut_tables(&corpus, files::Cut::AnyByte),
        ];
        tallies.extend(logs::raw(&corpus));
        tallies.extend(logs::escaped(&corpus));
        for tally in &tallies {
            tally.print();
        }
        if shows_misses {
            tallies.iter().for_each(tally::Tally::print_misses);
        }
    }
}
