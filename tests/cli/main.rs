#![cfg(feature = "cli")]

mod files;
mod filter;
#[cfg(target_os = "linux")]
mod limits;
mod links;
mod saving;

use std::io::Write;
use std::process::{Command, Stdio};

const URLENS: &str = env!("CARGO_BIN_EXE_urlens");
const SUBCOMMANDS: [&str; 6] = ["encode", "decode", "url", "domain", "repair", "chars"];

#[derive(Debug, PartialEq)]
struct Outcome {
    stdout: String,
    stderr: String,
    status: Option<i32>,
}

fn urlens(args: &[&str], stdin: impl AsRef<[u8]>) -> Outcome {
    feed(Command::new(URLENS).args(args), stdin.as_ref())
}

fn feed(command: &mut Command, stdin: &[u8]) -> Outcome {
    let piped = command.env("LC_ALL", "C").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The command may rightly stop reading early.
        scope.spawn(move || _ = pipe.write_all(stdin));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { stdout: text(output.stdout), stderr: text(output.stderr), status: output.status.code() }
}

/// `cargo install --git` searches every folder that is not hidden, and refuses to choose between two packages.
#[test]
fn no_other_package_in_the_repository_has_a_binary() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    for entry in ["benches", "tests"].into_iter().flat_map(|folder| root.join(folder).read_dir().unwrap()) {
        let folder = entry.unwrap().path();
        let manifest = std::fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
        assert!(!manifest.contains("[[bin]]") && !folder.join("src/main.rs").exists(), "{}", folder.display());
    }
}
