use std::process::Command;

use serde_json::{Value, json};

use crate::{SUBCOMMANDS, URLENS, feed, urlens};

#[test]
fn a_bad_line_neither_stops_nor_shifts_the_others() {
    let outcome = urlens(&["decode", "--from", "utf-8"], b"%41\n%41 50%\n\n%41\xFF\n%42");
    assert_eq!((outcome.stdout.as_str(), outcome.status), ("A\nA 50%\n\nA\u{FFFD}\nB\n", Some(1)));
    let places: Vec<_> = outcome.stderr.lines().map(|line| line.split("]:").next().unwrap()).collect();
    assert_eq!(places, ["2:7: error[stray-percent", "4:4: error[not-utf8"]);
    assert_eq!(urlens(&["domain"], "a..b\n한국.kr\n").stdout, "\nxn--3e0b707e.kr\n");
    assert_eq!(urlens(&["url"], "http://[\nHTTP://A.example\n").stdout, "\nhttp://a.example/\n");
}

#[test]
fn a_bom_and_line_ends_are_framing() {
    for subcommand in SUBCOMMANDS {
        for args in [&[subcommand][..], &[subcommand, "--json"]].into_iter().filter(|&args| args != ["repair"]) {
            let clean = urlens(args, "한국.kr\n\nb%20c.example\n");
            assert_eq!(clean.stdout.lines().count(), 3, "{args:?}");
            assert_eq!(urlens(args, "\u{FEFF}한국.kr\r\n\r\nb%20c.example"), clean, "{args:?}");
            assert_eq!(urlens(args, "한국.kr\r\rb%20c.example\r"), clean, "{args:?}");
            assert_eq!(urlens(args, "한국.kr\r\rb%20c.example"), clean, "{args:?}");
        }
        assert_eq!(urlens(&[subcommand], "\n").stdout, "\n");
        assert_eq!(urlens(&[subcommand], "").stdout, "");
    }
}

#[test]
fn repair_keeps_line_ends() {
    for text in ["안녕\r\n\r\nb\nc", "안녕\r\rb\r", "안녕\rb"] {
        assert_eq!(urlens(&["repair"], encoding_rs::EUC_KR.encode(text).0.as_ref()).stdout, text);
    }
}

#[test]
fn lines_stay_whole_across_reads() {
    let lines: String = (0..60_000).map(|number| format!("한{number}\r\n")).collect();
    let expected: String = (0..60_000).map(|number| format!("%ED%95%9C{number}\n")).collect();
    let outcome = urlens(&["encode"], lines + " ");
    assert!(outcome.stdout == expected + "%20\n");
    assert!(outcome.stderr.starts_with("60001:1: "), "{}", outcome.stderr);
}

#[test]
fn text_and_whole_keep_every_byte() {
    let text = "\u{FEFF}a\r\nb\n";
    assert_eq!(urlens(&["encode", text], "").stdout, "%EF%BB%BFa%0D%0Ab%0A\n");
    assert_eq!(urlens(&["decode", "--whole"], urlens(&["encode", "--whole"], text).stdout).stdout, text);
}

#[test]
fn a_decoded_line_end_stays_escaped_in_line_output() {
    let outcome = urlens(&["decode"], "a%0D%0Ab\n");
    assert_eq!((outcome.stdout.as_str(), outcome.status), ("a%0D%0Ab\n", Some(0)));
    assert!(outcome.stderr.contains("note[line-end-escaped]"));
    assert_eq!(urlens(&["repair"], "10%\r20%\n").stdout, "10%\r20%\n");
    assert!(urlens(&["decode", "--json"], "a%0Ab\n").stdout.starts_with(r#"{"output":"a\nb""#));
}

#[test]
fn json_has_byte_offsets_and_the_chosen_language() {
    let report: Value = serde_json::from_str(&urlens(&["decode", "--json", "--lang", "ko", "한%"], "").stdout).unwrap();
    let finding = &report["findings"][0];
    assert_eq!(
        json!([report["output"], report["readable"], finding["start"], finding["end"]]),
        json!([null, "한%", 3, 4])
    );
    assert!(finding["message"].as_str().unwrap().contains("퍼센트 기호"));
}

#[test]
fn a_binary_file_gets_one_refusal_and_no_output() {
    let noise: Vec<u8> = (0..20_000_u32).map(|index| (index.wrapping_mul(index * 7919 + 1) >> 13) as u8).collect();
    for subcommand in SUBCOMMANDS {
        for args in [&[subcommand, "--whole"][..], &[subcommand]] {
            let outcome = urlens(args, &noise);
            assert_eq!((outcome.status, outcome.stdout.as_str(), outcome.stderr.lines().count()), (Some(1), "", 1));
            assert!(outcome.stderr.contains("error[not-text]"), "{args:?}");
        }
    }
    // Lines of text are read whatever follows them.
    let log = "plain\n".repeat(1000);
    let outcome = urlens(&["repair"], [log.as_bytes(), &noise].concat());
    assert!(outcome.stdout.starts_with(&log) && outcome.stderr.contains("error[not-text]"));
}

#[test]
fn text_that_is_full_of_controls_is_no_binary_file() {
    let every_control: Vec<u8> = (0..0x20).collect();
    let line = b"\x1B[32m\xBE\xC8\xB3\xE7\x1B[0m\x011\x02\x032\x01\0\0\0\n";
    let files = [line.repeat(200), [&every_control[..], &b"\xBE\xC8\xB3\xE7 GET /index.html\n".repeat(200)].concat()];
    let hangul: String = "\u{FEFF}안녕".chars().chain('가'..'까').collect();
    for file in files.into_iter().chain([hangul.encode_utf16().flat_map(u16::to_le_bytes).collect()]) {
        let outcome = urlens(&["repair", "--whole"], file);
        assert!(outcome.status == Some(0) && outcome.stdout.contains("안녕"), "{}", outcome.stderr);
    }
}

#[test]
fn a_files_charset_is_named_once() {
    let outcome = urlens(&["repair"], b"\xBE\xC8\xB3\xE7\nplain\n\xBC\xAD\xBF\xEF\n");
    assert_eq!((outcome.stdout.as_str(), outcome.stderr.matches("EUC-KR").count()), ("안녕\nplain\n서울\n", 1));
}

#[test]
fn wrong_usage_exits_with_2() {
    for args in
        [&["encode", "--mode", "nope"][..], &["decode", "--charset", "nope"], &["encode", "--file", "no/such"], &[]]
    {
        let outcome = urlens(args, "");
        assert_eq!((outcome.stdout.as_str(), outcome.status), ("", Some(2)), "{args:?}");
    }
    assert_eq!(urlens(&["encode", "--mode", "FORM", "--charset", " CP949 ", "안 "], "").stdout, "%BE%C8+\n");
}

#[test]
fn help_has_examples_and_completions_know_the_modes() {
    for subcommand in SUBCOMMANDS {
        assert!(urlens(&[subcommand, "--help"], "").stdout.contains(&format!("  urlens {subcommand} ")));
    }
    assert!(urlens(&["completions", "bash"], "").stdout.contains("php-urlencode"));
}

#[test]
#[cfg(unix)]
fn a_closed_pipe_ends_it_quietly() {
    let outcome = feed(Command::new("sh").args(["-c", r#"yes 'a b' | "$0" encode | head -n 1"#, URLENS]), b"");
    assert_eq!((outcome.stdout.as_str(), outcome.stderr.as_str()), ("a%20b\n", ""));
}

#[test]
#[cfg(target_os = "linux")]
fn a_terminal_is_never_steered() {
    assert_eq!(urlens(&["decode", "%1B[2J"], "").stdout, "\x1B[2J\n");
    for subcommand in SUBCOMMANDS {
        for json in ["", "--json"] {
            // `script` runs its command on a pseudo-terminal.
            let command =
                format!("'{URLENS}' {subcommand} {json} 'http://a.example/?q=%1B[2J%C2%9B\x1B]0;x\x07\u{9B}\u{202E}'");
            let screen = feed(Command::new("script").args(["-qc", &command, "/dev/null"]), b"").stdout;
            assert!(
                !screen.trim().is_empty() && !screen.contains(['\x1B', '\x07', '\u{9B}', '\u{202E}']),
                "{screen:?}"
            );
        }
    }
}

/// What stderr makes of a full list of findings.
fn with_notes_said_once(findings: &str) -> String {
    let (mut said, mut notes) = (String::new(), Vec::<(&str, usize)>::new());
    for finding in findings.lines() {
        let words = finding.split_once(' ').unwrap().1;
        match notes.iter_mut().find(|(note, _)| *note == words) {
            Some((_, left_out)) => *left_out += 1,
            None => {
                notes.extend(words.starts_with("note").then_some((words, 0)));
                said += &format!("{finding}\n");
            }
        }
    }
    for (note, left_out) in notes.into_iter().filter(|&(_, left_out)| left_out > 0) {
        let (label, thousands, rest) = (note.split_once(": ").unwrap().0, left_out / 1000, left_out % 1000);
        let count = if thousands > 0 { format!("{thousands},{rest:03}") } else { rest.to_string() };
        said += &format!("{label}: {count} more of these were not shown. --json lists them all.\n");
    }
    said
}

#[test]
fn notes_that_differ_are_said_up_to_a_limit_and_json_has_them_all() {
    let addresses: String = (0..50).map(|number| format!("192.0.2.{number}\n")).collect();
    let stderr = urlens(&["domain"], &addresses).stderr;
    assert_eq!(stderr.lines().count(), 11);
    assert!(stderr.ends_with("note[ip-address]: 40 more of these were not shown. --json lists them all.\n"));
    assert_eq!(urlens(&["domain", "--json"], &addresses).stdout.matches(r#""code":"ip-address""#).count(), 50);
}

#[test]
fn notes_do_not_crowd_out_the_warnings_of_a_whole_text() {
    let stderr = urlens(&["domain", "--whole"], "192.0.2.1\n".repeat(2000) + "paypa1.com\ngoog1e.com\n").stderr;
    assert_eq!(stderr.matches("warning[imitates]").count(), 2, "{stderr}");
}

#[test]
fn json_findings_carry_their_facts() {
    let facts = |args: &[&str], stdin: &[u8]| {
        let report: Value = serde_json::from_str(&urlens(&[args, &["--json"]].concat(), stdin).stdout).unwrap();
        report["findings"][0]["facts"].clone()
    };
    assert_eq!(facts(&["domain", "paypa1.com"], b"")["original"], "paypal.com");
    assert_eq!(facts(&["url", "https://paypa1.com/"], b"")["original"], "paypal.com");
    assert_eq!(facts(&["decode", "%BE%C8%B3%E7"], b"")["other"], json!({"charset": "EUC-KR", "text": "안녕"}));
    assert_eq!(facts(&["encode"], b"\xBE\xC8\xB3\xE7"), json!({"charset": "EUC-KR"}));
    assert_eq!(
        facts(&["chars", "--charset", "euc-kr", "🦆"], b""),
        json!({"first": "🦆", "count": 1, "charset": "EUC-KR"})
    );
}

#[test]
fn a_usage_error_escapes_what_it_quotes() {
    let stderr = urlens(&["encode", "--mode", "a\u{202E}\u{9B}\x07\x1B]0;x"], "").stderr;
    assert!(stderr.contains("a\\u202E") && !stderr.contains(['\u{202E}', '\u{9B}', '\x07', '\x1B']), "{stderr:?}");
}

#[test]
fn lines_converted_together_keep_their_own_findings() {
    let cases = [
        ("decode", ["a%20b", "x=%2520", "", "new+york %E2%80%8B", "xn--a.kr"], ["50%", "a%0Ab", "a\rb"]),
        ("encode", ["a b", " %20 ", "", "e\u{301}", "한"], ["a\rb", "\r\rb", "\u{200B}"]),
    ];
    for (command, sound, odd) in cases {
        let kinds: Vec<_> =
            sound.iter().chain(&odd).map(|line| (line, urlens(&[command], format!("{line}\n")))).collect();
        for line_end in ["\n", "\r\n"] {
            let (mut input, mut stdout, mut stderr) = (String::new(), String::new(), String::new());
            for number in 1..9000 {
                let (line, alone) = &kinds[if number % 2500 == 0 { 4 + number / 2500 } else { number % 5 }];
                input += &format!("{line}{line_end}");
                stdout += &alone.stdout;
                stderr.extend(alone.stderr.lines().map(|finding| format!("{number}{}\n", &finding[1..])));
            }
            let together = urlens(&[command], input);
            assert!(together.stdout == stdout, "{command} {line_end:?}");
            assert!(together.stderr == with_notes_said_once(&stderr), "{command} {line_end:?}");
            assert!(stderr.lines().count() > 5000);
        }
    }
}

#[test]
fn what_the_filter_has_learned_reaches_every_block_and_thread() {
    let filler = "GET /health?n=%31\n".repeat(9000);
    let values = ["%B3%EB%C6%AE%BA%CF", "%B9%AB%BC%B1", "%C0%C7%C0%DA", "%C3%A5", "%C3%A2", "%C3%A5", "Zo%C3%AB"];
    let log: String = values.iter().map(|value| format!("{filler}q={value}\n")).collect();
    let stdout = urlens(&["decode", "--charset", "auto"], &log).stdout;
    let decoded: Vec<_> = stdout.lines().filter_map(|line| line.strip_prefix("q=")).collect();
    assert_eq!(decoded, ["노트북", "무선", "의자", "책", "창", "책", "Zoë"]);
    assert_eq!(urlens(&["decode"], &log).stderr.matches("warning[utf8-by-chance]").count(), 3);
}

#[test]
fn an_argument_is_never_read_in_another_charset() {
    assert_eq!(urlens(&["encode", "ġŲ\x1B$B"], "").stdout, "%C4%A1%C5%B2%1B%24B\n");
}
