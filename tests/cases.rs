//! Runs each line of `cases/*.jsonl`: as `urlens ARGS --json -- INPUT`, or as `urlens ARGS` on some bytes.
#![cfg(feature = "cli")]

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const CASES: [&str; 10] = [
    include_str!("cases/charsets.jsonl"),
    include_str!("cases/core.jsonl"),
    include_str!("cases/domain.jsonl"),
    include_str!("cases/editing.jsonl"),
    include_str!("cases/encoders.jsonl"),
    include_str!("cases/escapes.jsonl"),
    include_str!("cases/input.jsonl"),
    include_str!("cases/links.jsonl"),
    include_str!("cases/misreadings.jsonl"),
    include_str!("cases/reported.jsonl"),
];

fn check(subcommand: &str) {
    let cases = CASES.iter().flat_map(|file| file.lines()).map(|line| serde_json::from_str::<Value>(line).unwrap());
    let cases: Vec<_> = cases.filter(|case| case["args"][0] == subcommand).collect();
    assert!(!cases.is_empty());
    for case in cases {
        let mut command = Command::new(env!("CARGO_BIN_EXE_urlens"));
        command.env("LC_ALL", "C").args(case["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap()));
        match case["input"].as_str() {
            Some(input) => check_report(&case, command.args(["--json", "--", input])),
            None => check_stream(&case, &mut command),
        }
    }
}

fn check_report(case: &Value, command: &mut Command) {
    let run = command.output().unwrap();
    let report: Value = serde_json::from_slice(&run.stdout).unwrap();
    let findings = report["findings"].as_array().unwrap();
    let has = |key: &str, value: &Value| findings.iter().any(|finding| finding[key] == *value);

    for (key, expected) in case.as_object().unwrap() {
        let holds = match key.as_str() {
            "args" | "input" | "why" | "same_as" => true,
            "output_in" => expected.as_array().unwrap().contains(&report["output"]),
            "finding" => has("code", expected),
            "no_finding" => !has("code", expected),
            "no_warning" => !has("severity", &json!("warning")) && !has("severity", &json!("error")),
            "params" => {
                let params = report["params"].as_array().unwrap().iter();
                params.map(|param| json!([param["name"], param["value"]])).collect::<Value>() == *expected
            }
            "json_has" => report.to_string().contains(expected.as_str().unwrap()),
            "destination" => report["destination"]["url"] == *expected,
            "nested_url" => has_url(&report["nested"], expected),
            _ => report.get(key) == Some(expected),
        };
        assert!(holds, "{key} of {case}\ngot {report}");
    }
    assert_eq!(run.status.code(), Some(i32::from(has("severity", &json!("error")))), "{case}");
}

fn has_url(nested: &Value, url: &Value) -> bool {
    nested.as_array().unwrap().iter().any(|inner| inner["url"] == *url || has_url(&inner["nested"], url))
}

fn check_stream(case: &Value, command: &mut Command) {
    let stdin = case["stdin"].as_str().map_or_else(|| from_hex(&case["stdin_hex"]), |text| text.into());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A case is smaller than a pipe's buffer, so this cannot block.
    child.stdin.take().unwrap().write_all(&stdin).unwrap();
    let run = child.wait_with_output().unwrap();
    let [stdout, stderr] = [&run.stdout, &run.stderr].map(|bytes| String::from_utf8_lossy(bytes));

    for (key, expected) in case.as_object().unwrap() {
        let holds = match key.as_str() {
            "args" | "stdin" | "stdin_hex" | "why" => true,
            "stdout" => *expected == *stdout,
            "stdout_hex" => from_hex(expected) == run.stdout,
            "stdout_has" => stdout.contains(expected.as_str().unwrap()),
            "stdout_lacks" => !stdout.contains(expected.as_str().unwrap()),
            "status" => *expected == run.status.code().unwrap(),
            "stderr_has" => stderr.contains(expected.as_str().unwrap()),
            "stderr_lines" => stderr.lines().count() as u64 <= expected.as_u64().unwrap(),
            _ => panic!("{key} is no known key"),
        };
        assert!(holds, "{key} of {case}\ngot {run:?}");
    }
    assert_ne!(run.status.code(), Some(2), "{case}");
}

fn from_hex(hex: &Value) -> Vec<u8> {
    let hex = hex.as_str().unwrap();
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

macro_rules! subcommands {
    ($($name:ident),*) => {
        $(#[test]
        fn $name() {
            check(stringify!($name));
        })*
    };
}

subcommands!(encode, decode, url, links, domain, chars, repair);
