//! Runs each line of `cases/*.jsonl` as `urlens ARGS --json -- INPUT`.
#![cfg(feature = "cli")]

use std::process::Command;

use serde_json::{Value, json};

const CASES: [&str; 3] =
    [include_str!("cases/core.jsonl"), include_str!("cases/encoders.jsonl"), include_str!("cases/reported.jsonl")];

fn check(subcommand: &str) {
    let cases = CASES.iter().flat_map(|file| file.lines()).map(|line| serde_json::from_str::<Value>(line).unwrap());
    let cases: Vec<_> = cases.filter(|case| case["args"][0] == subcommand).collect();
    assert!(!cases.is_empty());
    for case in cases {
        let args = case["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap());
        let input = case["input"].as_str().unwrap();
        let run = Command::new(env!("CARGO_BIN_EXE_urlens")).args(args).args(["--json", "--", input]).output().unwrap();
        let report: Value = serde_json::from_slice(&run.stdout).unwrap();
        let findings = report["findings"].as_array().unwrap();
        let has = |key: &str, value: &Value| findings.iter().any(|finding| finding[key] == *value);

        for (key, expected) in case.as_object().unwrap() {
            let holds = match key.as_str() {
                "args" | "input" | "why" | "same_as" => true,
                "finding" => has("code", expected),
                "no_warning" => !has("severity", &json!("warning")) && !has("severity", &json!("error")),
                "params" => {
                    let params = report["params"].as_array().unwrap().iter();
                    params.map(|param| json!([param["name"], param["value"]])).collect::<Value>() == *expected
                }
                _ => report.get(key) == Some(expected),
            };
            assert!(holds, "{key} of {case}\ngot {report}");
        }
        assert_eq!(run.status.code(), Some(i32::from(has("severity", &json!("error")))), "{case}");
    }
}

macro_rules! subcommands {
    ($($name:ident),*) => {
        $(#[test]
        fn $name() {
            check(stringify!($name));
        })*
    };
}

subcommands!(encode, decode, url, domain, chars, repair);
