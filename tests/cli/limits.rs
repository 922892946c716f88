//! The documented limits, under caps that quadratic time or runaway memory would break.

use std::process::Command;

use urlens::MAX_INPUT;

use crate::{Outcome, SUBCOMMANDS, URLENS, feed};

/// The caps are on address space and on processor time, so a busy machine does not matter.
fn capped(megabytes: usize, args: &[&str], stdin: &[u8]) -> Outcome {
    let script = format!(r#"ulimit -v {} && ulimit -t 120 && exec "$0" "$@""#, megabytes << 10);
    feed(Command::new("sh").args(["-c", &script, URLENS]).args(args), stdin)
}

#[test]
fn lines_pass_in_constant_memory() {
    let outcome = capped(48, &["encode"], "a line of a log\n".repeat(5 << 20).as_bytes());
    assert_eq!((outcome.stdout.len(), outcome.status), (24 * (5 << 20), Some(0)));
}

#[test]
fn an_input_at_the_limit_is_taken_and_a_longer_one_refused() {
    let line = |length| "a".repeat(length) + "\n";
    let outcome = capped(
        600,
        &["encode"],
        [line(MAX_INPUT), line(MAX_INPUT + 1), line(3 * MAX_INPUT), line(1)].concat().as_bytes(),
    );
    assert_eq!(outcome.stdout.lines().map(str::len).collect::<Vec<_>>(), [MAX_INPUT, 0, 0, 1]);
    let refusal = "error[too-large]: The input is larger than the limit of 64 MiB.\n";
    assert_eq!(outcome.stderr, format!("2:1: {refusal}3:1: {refusal}"));
}

#[test]
fn a_large_file_is_refused_before_it_is_read() {
    let path = format!("{}/sparse", env!("CARGO_TARGET_TMPDIR"));
    std::fs::File::create(&path).unwrap().set_len(MAX_INPUT as u64 + 1).unwrap();
    for subcommand in SUBCOMMANDS {
        let outcome = capped(48, &[subcommand, "--whole", "--file", &path], b"");
        assert!(outcome.stderr.contains("too-large") && outcome.status == Some(1), "{outcome:?}");
    }
}

#[test]
fn all_findings_are_counted_though_few_are_listed() {
    let outcome = capped(100, &["decode"], "%".repeat(4 << 20).as_bytes());
    assert!(outcome.stderr.ends_with("The first 1,000 of 4,194,304 findings are listed.\n"));
}

#[test]
fn awkward_input_stays_within_the_caps() {
    const SIZE: usize = 1 << 20;
    let repeated = [
        "%",
        "%FF",
        "%25",
        "%BE%C8&",
        "\u{301}",
        "\u{200D}",
        "🇰",
        "a=1&",
        "?u=http://a/",
        "../",
        "@",
        ".",
        "Ã",
        "\u{FFFD}",
        "&#",
        "=?",
        "\\x",
    ];
    let distinct = ('\u{80}'..).take(SIZE / 4).collect();
    for awkward in repeated.map(|part| part.repeat(SIZE / part.len())).into_iter().chain([distinct]) {
        let input = format!("http://a.example/?q={awkward}");
        for subcommand in SUBCOMMANDS {
            let outcome = capped(500, &[subcommand, "--json"], input.as_bytes());
            assert!(
                matches!(outcome.status, Some(0 | 1)),
                "{subcommand} on {}: {}",
                &input[..input.floor_char_boundary(40)],
                outcome.stderr
            );
            assert_eq!(outcome.stdout.lines().count(), 1);
        }
    }
}

#[test]
fn lines_that_end_in_cr_pass_in_constant_memory() {
    let outcome = capped(48, &["encode"], "a line of a log\r".repeat(5 << 20).as_bytes());
    assert_eq!((outcome.stdout.len(), outcome.status), (24 * (5 << 20), Some(0)));
}

#[test]
fn a_long_text_is_not_held_once_for_each_layer() {
    let log = "a line of a log\n".repeat(1 << 20);
    let outcome = capped(160, &["decode", "--repeat", "--whole"], format!("{log}%{}41", "25".repeat(15)).as_bytes());
    assert!(outcome.stdout == log + "A", "{}", outcome.stderr);
}

#[test]
fn links_pass_in_constant_memory_but_a_mail_has_a_limit() {
    // Each line of this log has the shape of a mail's header.
    let line = format!("2027-01-04T10:00:00 https://a.example/ {}\n", "x".repeat(200));
    let log = line.repeat(MAX_INPUT / line.len() + 1);
    let outcome = capped(64, &["links"], log.as_bytes());
    assert_eq!((outcome.stdout.lines().count(), outcome.status), (log.lines().count(), Some(0)));
    let outcome = capped(400, &["links"], format!("From: a\nSubject: b\n\n{log}").as_bytes());
    assert!(outcome.stdout.is_empty() && outcome.stderr.contains("too-large"), "{}", outcome.stderr);
}

#[test]
fn links_glued_into_one_word_take_linear_time() {
    for piece in ["http://a.example가", "www.a.example/x를", "www.a.example!", "<a x=\"", "[a](http://a.example)"] {
        assert_eq!(capped(200, &["links"], piece.repeat(100_000).as_bytes()).status, Some(0), "{piece}");
    }
}
