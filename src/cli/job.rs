//! Feeds a tool with the argument, with all the input at once, or with each line of it.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::process::ExitCode;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::args::Common;
use super::printer::Printer;
use super::{filter, lines};
use crate::charset::utf16_of;
use crate::finding::{Findings, Kind, Span};
use crate::report::{self, Answer, Issue, Tool};
use crate::{MAX_INPUT, scan};

/// So many bytes of lines are tried at once: few enough that one bad line slows few others.
const RUN_SIZE: usize = 8 << 10;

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

#[derive(Clone)]
pub struct Job<'a, T> {
    tool: &'a T,
    output: Output,
    json: bool,
    pub printer: Printer,
    findings: Findings,
    /// The number of the line being read, or 0 when the input is one text.
    line: usize,
    /// What reading the last line's bytes gave notice of.
    last_reading: Option<Kind>,
    /// Whether each plain result is followed by a line end.
    ends_lines: bool,
}

pub fn run<T: Tool + Clone + Sync>(tool: &T, output: Output, common: &Common) -> io::Result<ExitCode> {
    let printer = Printer::new(common.lang);
    let ends_lines = !common.whole || output == Output::Summary || printer.is_terminal();
    let job = Job {
        tool,
        output,
        json: common.json,
        printer,
        findings: Findings::default(),
        line: 0,
        last_reading: None,
        ends_lines,
    };
    let failed = match (&common.text, &common.file) {
        (Some(text), _) => job.whole(text.as_encoded_bytes())?,
        (None, None) => job.stream(io::stdin(), common.whole)?,
        (None, Some(path)) => {
            let named = |error: io::Error| io::Error::new(error.kind(), format!("{}: {error}", path.display()));
            let file = File::open(path).map_err(named)?;
            if common.whole && file.metadata()?.len() > MAX_INPUT as u64 {
                job.refuse_all(Issue::TooLarge)?
            } else {
                job.stream(file, common.whole).map_err(named)?
            }
        }
    };
    Ok(ExitCode::from(u8::from(failed)))
}

/// Each of these finishes the job, and returns whether any finding was an error.
impl<T: Tool + Clone + Sync> Job<'_, T> {
    fn stream(mut self, source: impl Read + Send, whole: bool) -> io::Result<bool> {
        let mut source = BufReader::new(source);
        if whole {
            let mut bytes = Vec::new();
            source.take(MAX_INPUT as u64 + 1).read_to_end(&mut bytes)?;
            return self.whole(&bytes);
        }
        let start = source.fill_buf()?;
        if start.is_empty() {
            return Ok(false);
        }
        // In UTF-16 even the line ends differ, so it cannot be judged line by line.
        match utf16_of(start) {
            None => filter::run(self, source),
            Some(charset) if self.tool.read_legacy(start, start, &mut self.findings).is_some() => {
                self.printer.findings("", 1, &std::mem::take(&mut self.findings));
                self.printer.flush()?;
                filter::run(self, DecodeReaderBytesBuilder::new().encoding(Some(charset.0)).build(source))
            }
            utf16 => self.refuse_all(Issue::NotUtf8 { utf16 }),
        }
    }

    fn whole(mut self, bytes: &[u8]) -> io::Result<bool> {
        self.bytes(bytes, bytes);
        self.printer.finish()
    }

    fn refuse_all(mut self, issue: Issue) -> io::Result<bool> {
        self.refuse(issue);
        self.printer.finish()
    }
}

impl<T: Tool> Job<'_, T> {
    pub fn lines(&mut self, block: &[u8], lines_before: usize) {
        (self.line, self.last_reading) = (lines_before, None);
        let Ok(text) = simdutf8::basic::from_utf8(block) else {
            return self.each_line(block, |job, span| job.bytes(&block[span], block));
        };
        for run in lines::runs(text, RUN_SIZE) {
            if !self.all_at_once(run) {
                self.each_line(run.as_bytes(), |job, span| job.text(&run[span]));
            }
        }
    }

    fn each_line(&mut self, block: &[u8], convert: impl Fn(&mut Self, Span)) {
        for span in lines::spans(block) {
            self.line += 1;
            convert(self, span);
        }
    }

    /// Converts a run of lines in one call if the tool can, and returns whether it did.
    fn all_at_once(&mut self, run: &str) -> bool {
        if self.json || run.len() > RUN_SIZE || !run.ends_with('\n') {
            return false;
        }
        let has_cr = |text: &str| memchr::memchr(b'\r', text.as_bytes()).is_some();
        let run = if has_cr(run) { &run.replace("\r\n", "\n") } else { run };
        let (text, count) = (&mut self.printer.text, scan::count(b'\n', run.as_bytes()));
        let start = text.len();
        let is_done = !has_cr(run)
            && self.tool.convert_lines(run, text, &mut self.findings) == Answer::Right
            && !has_cr(&text[start..])
            && scan::count(b'\n', &text.as_bytes()[start..]) == count
            && self.findings.has_room();
        if is_done {
            self.findings.sort();
            self.printer.findings_by_line(run, self.line + 1, &self.findings);
            self.line += count;
        } else {
            text.truncate(start);
        }
        self.findings.clear();
        is_done
    }

    fn bytes(&mut self, bytes: &[u8], around: &[u8]) {
        if bytes.len() > MAX_INPUT {
            return self.refuse(Issue::TooLarge);
        }
        match report::read(self.tool, bytes, around, &mut self.findings) {
            Ok(text) => {
                // A reader needs to be told of a file's charset once, not for each of its lines.
                if let (false, [reading]) = (self.json, self.findings.kept())
                    && self.last_reading.replace(reading.kind.clone()).as_ref() == Some(&reading.kind)
                {
                    self.findings.clear();
                }
                self.text(&text);
            }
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
            if self.line > 0 && adds_line_ends(input, &text[start..]) {
                let result = text.split_off(start);
                text.push_str(&result.replace('\r', "%0D").replace('\n', "%0A"));
                self.findings.add(0..input.len(), Issue::LineEndEscaped);
            }
            if self.ends_lines {
                text.push('\n');
            }
            if self.findings.total() > 0 {
                self.findings.sort();
                self.printer.findings(input, self.line, &self.findings);
            }
        }
        self.findings.clear();
    }
}

/// A lone CR that the line came with is its own, and does not count.
fn adds_line_ends(line: &str, result: &str) -> bool {
    memchr::memchr2(b'\r', b'\n', result.as_bytes()).is_some()
        && (result.contains('\n') || result.matches('\r').count() > line.matches('\r').count())
}
