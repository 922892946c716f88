//! Runs the lines of "In your code" in each language that is installed.

use std::io::{ErrorKind, Write};
use std::process::Command;

use strum::VariantArray;

use crate::charset::Charset;
use crate::percent::{Code, Encode, Language, Mode, NoCode};

/// Every mode in UTF-8 and in CP949, and every character that gets a line in each other charset.
fn cases() -> Vec<(Encode, String)> {
    let ascii: String = ('\0'..='\x7F').chain("%2B+%20 %7E".chars()).collect();
    let mut cases = Vec::new();
    for &mode in Mode::VARIANTS {
        let encode = Encode::default().mode(mode);
        cases.push((encode, format!("{ascii}é한😀")));
        cases.push((encode.charset(Charset::EUC_KR), format!("{ascii}한글")));
        cases.push((encode.charset(Charset::EUC_KR), format!("{ascii}똠얌꿍")));
    }
    for charset in Charset::for_urls() {
        let encode = Encode::default().charset(charset);
        let has_code = |c: &char| Code::new(&encode, c.encode_utf8(&mut [0; 4])).is_ok();
        let text: String = ('\0'..='\u{FFFF}').chain('\u{1F600}'..='\u{2A6DF}').filter(has_code).collect();
        if !text.is_empty() {
            cases.push((encode, text));
        }
    }
    cases
}

/// A program that prints what each line makes of the file that is named after its index.
fn program(language: Language, lines: &[String]) -> String {
    let each = |write: fn(usize, &str) -> String| {
        lines.iter().enumerate().map(|(index, line)| write(index, line) + "\n").collect::<String>()
    };
    match language {
        Language::JavaScript => each(|file, line| {
            format!("{{ const text = require('fs').readFileSync('{file}', 'utf8'); console.log({line}); }}")
        }),
        Language::Python => {
            each(|file, line| format!("import urllib.parse; text = open('{file}', 'rb').read().decode(); print({line})"))
        }
        Language::Php => {
            format!("<?php\n{}", each(|file, line| format!("$text = file_get_contents('{file}'); echo {line}, PHP_EOL;")))
        }
        Language::Java => format!(
            "import java.net.*; import java.nio.charset.*; import java.nio.file.*; import java.util.*;
            class Main {{ public static void main(String[] args) throws Exception {{ String text; {} }} }}",
            each(|file, line| format!(r#"text = Files.readString(Path.of("{file}")); System.out.println({line});"#))
        ),
        Language::Go => format!(
            r#"package main; import ("fmt"; "net/url"; "os"; "regexp"; "strings"{}); func main() {{ {} }}"#,
            if lines.iter().any(|line| line.contains("htmlindex")) { format!("; {GO_CHARSETS:?}") } else { String::new() },
            each(|file, line| {
                let line = if line.contains(":=") { format!("{line}; _ = err") } else { format!("encoded := {line}") };
                format!(r#"{{ bytes, _ := os.ReadFile("{file}"); text := string(bytes); {line}; fmt.Println(encoded) }}"#)
            })
        ),
        Language::CSharp => format!(
            "#:property PublishAot=false\n#:property Nullable=disable
            using System.Net; using System.Text; using System.Text.RegularExpressions; using System.Web; string text; {}",
            each(|file, line| format!(r#"text = File.ReadAllText("{file}"); Console.WriteLine({line});"#))
        ),
    }
}

/// Go keeps its legacy charsets outside the standard library.
const GO_CHARSETS: &str = "golang.org/x/text/encoding/htmlindex";

/// Goes past the test harness, which hides what a passing test prints.
fn say_skipped(what: &str) {
    writeln!(std::io::stderr(), "skipped: {what}").unwrap();
}

#[test]
fn each_line_gives_the_result_of_its_mode() {
    let runners: [(Language, &[&str]); 6] = [
        (Language::JavaScript, &["node", "main.cjs"]),
        (Language::Java, &["java", "Main.java"]),
        (Language::Python, &["python3", "main.py"]),
        (Language::Php, &["php", "main.php"]),
        (Language::Go, &["go", "run", "main.go"]),
        (Language::CSharp, &["dotnet", "run", "--disable-build-servers", "main.cs"]),
    ];
    let cases = cases();
    let go_has_charsets = Command::new("go").args(["list", GO_CHARSETS]).output().is_ok_and(|run| run.status.success());
    for (language, command) in runners {
        let line_for = |(encode, text): &(Encode, String)| Code::new(encode, text).unwrap().line(language);
        let (mut lines, mut results) = (Vec::new(), Vec::new());
        let folder = tempfile::tempdir().unwrap();
        for case @ (encode, text) in &cases {
            if let Some(line) = line_for(case).filter(|line| go_has_charsets || !line.contains("htmlindex")) {
                std::fs::write(folder.path().join(lines.len().to_string()), text).unwrap();
                lines.push(line);
                results.push(encode.apply(text));
            }
        }
        assert!(lines.len() >= Mode::VARIANTS.len() - 2, "{language:?} has lines for too few modes");
        std::fs::write(folder.path().join(command[command.len() - 1]), program(language, &lines)).unwrap();

        let run = match Command::new(command[0]).args(&command[1..]).current_dir(&folder).output() {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                say_skipped(&format!("the lines for {language:?}, since {} is not installed", command[0]));
                continue;
            }
            run => run.unwrap(),
        };
        if language == Language::Go && !go_has_charsets {
            say_skipped("Go's lines for legacy charsets, since golang.org/x/text is not installed");
        }
        let printed = String::from_utf8_lossy(&run.stdout);
        assert!(run.status.success(), "{language:?}: {}{printed:.500}", String::from_utf8_lossy(&run.stderr));
        assert_eq!(printed.lines().count(), lines.len(), "{language:?}");
        for ((line, result), printed) in lines.iter().zip(&results).zip(printed.lines()) {
            let same = result.bytes().zip(printed.bytes()).take_while(|(ours, theirs)| ours == theirs).count();
            let from = same.saturating_sub(6);
            assert!(result == printed, "{line} gives …{:.30} for …{:.30}", &printed[from..], &result[from..]);
        }
    }
}

#[test]
fn a_line_is_the_languages_own_function_where_that_suffices() {
    let line = |mode, language| Code::new(&Encode::default().mode(mode), "a").unwrap().line(language);
    assert_eq!(line(Mode::Component, Language::JavaScript).unwrap(), "encodeURIComponent(text)");
    assert_eq!(line(Mode::Component, Language::Python).unwrap(), r#"urllib.parse.quote(text, safe="!'()*")"#);
    assert_eq!(line(Mode::Rfc3986, Language::CSharp).unwrap(), "Uri.EscapeDataString(text)");
    assert_eq!(line(Mode::JsEscape, Language::Go), None);
}

#[test]
fn no_line_is_given_that_would_give_another_result() {
    let korean = Encode::default().charset(Charset::EUC_KR);
    assert_eq!(Code::new(&korean, "밥🍚").err(), Some(NoCode::Character('🍚')));
    assert_eq!(Code::new(&korean, "밥").unwrap().line(Language::JavaScript), None);
    assert_eq!(Code::new(&korean.keep_escapes(true), "%20").err(), Some(NoCode::Options));
    assert!(Code::new(&korean.keep_escapes(true), "a b").is_ok());
}
