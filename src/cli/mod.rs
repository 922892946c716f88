//! The `urlens` command.

mod args;
mod chars_table;
mod command;
mod converter;
mod destination;
mod filter;
mod json;
mod links;
mod pipe;
mod printer;
mod printout;
mod repair;
mod terminal;

use std::io::{self, Write};
use std::process::ExitCode;

use args::{Cli, Command};
use clap::{CommandFactory, Parser};
use command::{Ending, run};

/// For wrong usage, and for a file that cannot be read or written.
const TROUBLE: u8 = 2;

pub fn main() -> ExitCode {
    let command = match Cli::try_parse() {
        Ok(cli) => cli.command,
        // The message quotes the user's arguments.
        Err(error) if error.use_stderr() => return fail(error.to_string().trim_end()),
        Err(help) => help.exit(),
    };
    let outcome = match command {
        Command::Encode { options, common } => run(&options, Ending::AsTheInput, None, &common),
        Command::Decode { options, common } => run(&options, Ending::AsTheInput, None, &common),
        Command::Repair { options, common } => repair::run(&options, &common),
        Command::Url { options, common } => run(&options, Ending::LineEnd, None, &common),
        Command::Links { options, common } => links::run(&options, &common),
        Command::Domain { options, common } => run(&options, Ending::LineEnd, None, &common),
        Command::Chars { options, common } => run(&options, Ending::Table(chars_table::table), None, &common),
        Command::Completions { shell } => print_completions(shell),
    };
    match outcome {
        Ok(status) => status,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => fail(&format!("urlens: {error}")),
    }
}

fn print_completions(shell: clap_complete::Shell) -> io::Result<ExitCode> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "urlens", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}

fn fail(message: &str) -> ExitCode {
    _ = writeln!(io::stderr(), "{}", terminal::escape_text(message));
    ExitCode::from(TROUBLE)
}

/// Puts the name of a file in front of an error's message.
fn naming(name: impl std::fmt::Display) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{name}: {error}"))
}

/// The command line has every table embedded, so no run can miss one.
fn embedded<T>(result: Result<T, crate::run::Missing>) -> T {
    result.expect("every table is embedded")
}
