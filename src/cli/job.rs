//! Feeds a tool with the argument, with all the input at once, or with each line of it.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::process::ExitCode;

use encoding_rs_io::DecodeReaderBytes;

use super::args::Common;
use super::lines::{self, Block};
use super::printer::Printer;
use crate::MAX_INPUT;
use crate::charset::Charset;
use crate::finding::Findings;
use crate::report::{self, Answer, Issue, Tool};

/// What a tool's result is, which decides how it is printed.
#[derive(Clone, Copy, PartialEq)]
pub enum Output {
    /// Something about the input, or one part of it. It always ends with a line end.
    Summary,
    /// The input, converted. Under `--whole` nothing is added to it.
    Text,
    /// The same, printed as far as it can be read even when the input is not UTF-8.
    ReadableText,
}

struct Job<'a, T> {
    tool: &'a T,
    output: Output,
    json: bool,
    printer: Printer,
    findings: Findings,
    /// The number of the line being read, or 0 when the input is one text.
    line: usize,
    /// What follows each plain result.
    ending: &'static str,
}

pub fn run<T: Tool>(tool: &T, output: Output, common: &Common) -> io::Result<ExitCode> {
    let printer = Printer::new(common.lang);
    let is_exact = common.whole && output != Output::Summary && !printer.is_terminal();
    let ending = if is_exact { "" } else { "\n" };
    let mut job = Job { tool, output, json: common.json, printer, findings: Findings::default(), line: 0, ending };
    match (&common.text, &common.file) {
        (Some(text), _) => job.bytes(text.as_encoded_bytes(), text.as_encoded_bytes()),
        (None, None) => job.stream(io::stdin().lock(), common.whole)?,
        (None, Some(path)) => {
            let named = |error: io::Error| io::Error::new(error.kind(), format!("{}: {error}", path.display()));
            let file = File::open(path).map_err(named)?;
            if common.whole && file.metadata()?.len() > MAX_INPUT as u64 {
                job.refuse(Issue::TooLarge);
            } else {
                job.stream(BufReader::new(file), common.whole).map_err(named)?;
            }
        }
    }
    job.printer.finish()
}

impl<T: Tool> Job<'_, T> {
    fn stream(&mut self, mut source: impl BufRead, whole: bool) -> io::Result<()> {
        if whole {
            let mut bytes = Vec::new();
            source.take(MAX_INPUT as u64 + 1).read_to_end(&mut bytes)?;
            self.bytes(&bytes, &bytes);
            return Ok(());
        }
        // In UTF-16 even the line ends differ, so it cannot be judged line by line.
        let start = source.fill_buf()?;
        match Charset::utf16_of_bom(start) {
            None => self.lines(source),
            Some(_) if self.tool.read_legacy(&start[..2], start, &mut self.findings).is_some() => {
                self.lines(DecodeReaderBytes::new(source))
            }
            marked => {
                self.refuse(Issue::NotUtf8 { marked });
                Ok(())
            }
        }
    }

    fn lines(&mut self, source: impl Read) -> io::Result<()> {
        lines::for_each_block(source, |block| {
            let Block::Lines(mut block) = block else {
                self.line += 1;
                self.refuse(Issue::TooLarge);
                return self.printer.flush();
            };
            if self.line == 0 {
                block = block.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(block);
            }
            let text = simdutf8::basic::from_utf8(block);
            for span in lines::spans(block) {
                self.line += 1;
                match text {
                    Ok(text) => self.text(&text[span]),
                    Err(_) => self.bytes(&block[span], block),
                }
            }
            self.printer.flush()
        })
    }

    fn bytes(&mut self, bytes: &[u8], around: &[u8]) {
        if bytes.len() > MAX_INPUT {
            return self.refuse(Issue::TooLarge);
        }
        match report::read(self.tool, bytes, around, &mut self.findings) {
            Ok(text) => self.text(&text),
            Err(valid) => {
                let start = self.printer.text.len();
                if self.output == Output::ReadableText {
                    self.tool.convert(
                        &String::from_utf8_lossy(bytes),
                        &mut self.printer.text,
                        &mut Findings::keeping(0),
                    );
                }
                self.print(valid, start, Answer::None, None);
            }
        }
    }

    fn text(&mut self, input: &str) {
        if input.len() > MAX_INPUT {
            return self.refuse(Issue::TooLarge);
        }
        let start = self.printer.text.len();
        if input.is_empty() && self.line > 0 {
            self.print(input, start, Answer::Right, None);
        } else if self.json {
            let (answer, details) = self.tool.inspect(input, &mut self.printer.text, &mut self.findings);
            self.print(input, start, answer, Some(details));
        } else {
            let answer = self.tool.convert(input, &mut self.printer.text, &mut self.findings);
            self.print(input, start, answer, None);
        }
    }

    fn refuse(&mut self, issue: Issue) {
        self.findings.add(0..0, issue);
        self.print("", self.printer.text.len(), Answer::None, None);
    }

    /// Finishes the result that stands in the printer's text from `start` on.
    #[inline]
    fn print(&mut self, input: &str, start: usize, answer: Answer, details: Option<T::Details>) {
        if self.json {
            self.findings.sort();
            self.printer.json(start, answer, &details.unwrap_or_default(), input, self.line, &self.findings);
        } else {
            let text = &mut self.printer.text;
            if self.line > 0 && memchr::memchr2(b'\r', b'\n', &text.as_bytes()[start..]).is_some() {
                let result = text.split_off(start);
                text.push_str(&result.replace('\r', "%0D").replace('\n', "%0A"));
                self.findings.add(0..input.len(), Issue::LineEndEscaped);
            }
            text.push_str(self.ending);
            if self.findings.total() > 0 {
                self.findings.sort();
                self.printer.findings(input, self.line, &self.findings);
            }
        }
        self.findings.clear();
    }
}
