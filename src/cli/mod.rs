//! The `urlens` command.

mod args;
mod job;
mod lines;
mod printer;

use std::io::{self, Write};
use std::process::ExitCode;

use args::{Cli, Command};
use clap::{CommandFactory, Parser};
use job::{Output, run};

use crate::percent::{Decode, Encode};

pub fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Encode { mode, charset, keep_escapes, newline, common } => {
            run(&Encode { mode, charset, keep_escapes, newline, each_line: false }, Output::Text, &common)
        }
        Command::Decode { charset, plus, repeat, lenient, common } => {
            run(&Decode { charset, plus, repeat, lenient }, Output::ReadableText, &common)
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
