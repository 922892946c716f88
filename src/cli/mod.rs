//! The `urlens` command.

mod args;
mod chars_table;
mod filter;
mod job;
mod lines;
mod printer;

use std::io::{self, Write};
use std::process::ExitCode;

use args::{Cli, Command};
use clap::{CommandFactory, Parser};
use job::{Output, run};

use crate::chars::Chars;
use crate::domain::Domain;
use crate::percent::{Decode, Encode};
use crate::repair::Repair;
use crate::url::Analyze;

pub fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Encode { mode, charset, keep_escapes, newline, common } => {
            run(&Encode { mode, charset, keep_escapes, newline, each_line: false }, Output::Text, &common)
        }
        Command::Decode { charset, plus, repeat, lenient, common } => {
            run(&Decode { charset, plus, repeat, lenient }, Output::ReadableText, &common)
        }
        Command::Url { base, strict, common } => run(&Analyze { base, strict }, Output::Summary, &common),
        Command::Domain { to, compare, common } => run(&Domain { to, compare }, Output::Summary, &common),
        Command::Chars { charset, common } => chars_table::run(&Chars { charset, ..Chars::default() }, &common),
        Command::Repair { guess, all_escapes, join_jamo, restore_parameters, common } => {
            run(&Repair { guess, all_escapes, join_jamo, restore_parameters }, Output::Text, &common)
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "urlens", &mut script);
            io::stdout().write_all(&script).map(|()| ExitCode::SUCCESS)
        }
    };
    match outcome {
        Ok(status) => status,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            _ = writeln!(io::stderr(), "urlens: {}", printer::for_terminal(&error.to_string()));
            ExitCode::from(2)
        }
    }
}
