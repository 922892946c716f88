//! Files as people save them, `--from` and `--output`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use flate2::Compression;
use flate2::write::GzEncoder;
use tempfile::TempDir;

use crate::{Outcome, SUBCOMMANDS, URLENS, feed, urlens};

const LIST: &str = "http://한국어.kr/안녕하세요\r\n\r\nhttp://서울.kr/%41\r\n";

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn in_folder(folder: &TempDir, args: &[&str]) -> Outcome {
    feed(Command::new(URLENS).current_dir(folder).args(args), b"")
}

pub fn folder_with(name: &str, content: impl AsRef<[u8]>) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), content).unwrap();
    folder
}

pub fn content(folder: &TempDir, name: &str) -> Vec<u8> {
    fs::read(folder.path().join(name)).unwrap()
}

#[test]
fn every_subcommand_reads_utf16_legacy_and_gzip_with_one_note() {
    let utf16: Vec<u8> = format!("\u{FEFF}{LIST}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files = [
        (utf16[2..].to_vec(), "read as UTF-16LE"),
        (utf16, "read as UTF-16LE"),
        (encoding_rs::EUC_KR.encode(LIST).0.into(), "read as EUC-KR"),
        (gzip(LIST.as_bytes()), "gzip"),
    ];
    for subcommand in SUBCOMMANDS {
        for args in [&[subcommand][..], &[subcommand, "--whole"]] {
            let clean = urlens(args, LIST);
            for (file, note) in &files {
                let outcome = urlens(args, file);
                assert_eq!((&outcome.stdout, outcome.status), (&clean.stdout, clean.status), "{args:?} {note}");
                assert_eq!(outcome.stderr.lines().count(), clean.stderr.lines().count() + 1, "{outcome:?}");
                assert!(outcome.stderr.contains(note), "{outcome:?}");
            }
        }
    }
}

#[test]
fn a_line_with_invalid_bytes_has_no_answer_and_spoils_no_other() {
    let file = b"http://a.example/\xBE\xC8\nhttp://b.example/\xBE\nhttp://c.example/\n";
    let outcome = urlens(&["url", "--from", "cp949"], file);
    assert_eq!(outcome.stdout, "http://a.example/%EC%95%88\n\nhttp://c.example/\n");
    assert!(outcome.stderr.starts_with("2:18: error[invalid-bytes]") && outcome.stderr.lines().count() == 1);
    let repaired = urlens(&["repair", "--from", "cp949"], file);
    assert!(repaired.status == Some(0) && repaired.stderr.contains("warning[bytes-lost]"), "{repaired:?}");
}

#[test]
fn a_gzip_file_that_is_cut_off_gives_its_lines_and_an_error() {
    let packed = gzip(b"a b\nc d\n");
    let outcome = urlens(&["encode"], &packed[..packed.len() - 4]);
    assert!(outcome.stdout.starts_with("a%20b\nc%20d\n") && outcome.status == Some(1));
    assert!(outcome.stderr.contains("3:1: error[damaged-archive]"), "{outcome:?}");
}

#[test]
fn a_slow_pipe_gets_each_answer_at_once() {
    let mut command = Command::new(URLENS);
    let mut child =
        command.arg("encode").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut answers = BufReader::new(stdout).lines();
    for (line, answer) in [(&b"a b\n"[..], "a%20b"), (b"\xBE\xC8\xB3\xE7\n", "%EC%95%88%EB%85%95")] {
        stdin.write_all(line).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_text_that_names_a_file_gets_a_warning() {
    let folder = folder_with("data.csv", "a,b");
    let outcome = in_folder(&folder, &["repair", "data.csv"]);
    assert_eq!((outcome.stdout.as_str(), outcome.status), ("data.csv\n", Some(0)));
    assert!(outcome.stderr.contains("warning[names-a-file]") && outcome.stderr.contains("--file"));
    assert_eq!(in_folder(&folder, &["repair", "other.csv"]).stderr, "");
}

#[test]
fn the_output_may_be_the_input() {
    let folder = folder_with("a.csv", b"\xC0\xCC\xB8\xA7,\xC1\xD6\xBC\xD2\r\n");
    let outcome = in_folder(&folder, &["repair", "--whole", "--file", "a.csv", "--output", "a.csv"]);
    assert_eq!((outcome.stdout.as_str(), outcome.status), ("", Some(0)));
    assert_eq!(content(&folder, "a.csv"), "이름,주소\r\n".as_bytes());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_failure_leaves_the_old_file() {
    let folder = folder_with("old.txt", "a..b\nc.kr\n");
    fs::write(folder.path().join("a.png"), b"\x89PNG\r\n\x1A\n").unwrap();
    for (input, status) in [("a.png", 1), ("missing", 2), ("old.txt", 1)] {
        assert_eq!(in_folder(&folder, &["domain", "--file", input, "--output", "old.txt"]).status, Some(status));
        assert_eq!(content(&folder, "old.txt"), b"a..b\nc.kr\n");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
    // Where nothing is lost by it, the good lines are written.
    assert_eq!(in_folder(&folder, &["domain", "--file", "old.txt", "--output", "new.txt"]).status, Some(1));
    assert_eq!(content(&folder, "new.txt"), b"\nc.kr\n");
}

#[test]
#[cfg(unix)]
fn the_output_keeps_its_mode_and_its_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = folder_with("private.txt", "old");
    let path = folder.path().join("private.txt");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
    symlink(&path, folder.path().join("link")).unwrap();
    in_folder(&folder, &["encode", "a b", "--output", "link"]);
    assert_eq!(content(&folder, "private.txt"), b"a%20b\n");
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
#[cfg(target_os = "linux")]
fn a_write_error_names_the_output() {
    let folder = folder_with("in.txt", "a b\n");
    let to_stdout = feed(
        Command::new("sh").current_dir(&folder).args(["-c", r#""$0" encode --file in.txt >/dev/full"#, URLENS]),
        b"",
    );
    let to_folder = in_folder(&folder, &["encode", "--file", "in.txt", "--output", "no/out.txt"]);
    for (outcome, name) in [(to_stdout, "stdout"), (to_folder, "no/out.txt")] {
        assert!(outcome.stderr.starts_with(&format!("urlens: {name}: ")) && outcome.status == Some(2), "{outcome:?}");
    }
}
