//! Runs a tool on one text, or on each line of a block, and gathers what is to be printed.

use super::printout::Printout;
use super::{embedded, json};
use crate::i18n::{Describe, Lang};
use crate::input::{Block, Input, Issue, Remark};
use crate::run::{Run, Tables};
use crate::text::{Findings, Severity, Span, lines, scan, shifted};
use crate::tool::{Answer, Report, Request, Tool};

/// So many bytes of lines are tried at once: few enough that one bad line slows few others.
const BATCH_SIZE: usize = 8 << 10;

#[derive(Clone, Copy)]
pub struct Format {
    pub lang: Lang,
    pub json: bool,
    /// Whether each plain result is followed by LF. If not, a line keeps the end that it had.
    pub ends_lines: bool,
}

pub struct Converter<'a, T: Tool> {
    tool: &'a T,
    format: Format,
    pub run: Run,
    pub printout: Printout<T::Issue>,
    /// Those of the current text. The list is kept for its memory.
    findings: Findings<T::Issue>,
}

impl<'a, T: Tool<Issue: Describe>> Converter<'a, T> {
    pub fn new(tool: &'a T, format: Format) -> Self {
        let run = Run::new(Tables::embedded());
        Self { tool, format, run, printout: Printout::new(format.lang), findings: Findings::default() }
    }

    /// Converts an input that is one text.
    pub fn text(&mut self, input: &Input) {
        let request = Request { tool: self.tool, text: &input.text, remarks: &input.remarks };
        if self.format.json {
            let report = embedded(request.report(&mut self.run));
            self.print_json(&report, &input.text, 1);
        } else {
            embedded(request.convert(&mut self.run, &mut self.printout.results, &mut self.findings));
            self.finish_result(&input.text, 1);
        }
    }

    /// Prints a report that was made elsewhere, and whose findings point into its own text.
    pub fn report(&mut self, report: &Report<T>) {
        if self.format.json {
            self.print_json(report, &report.text, 1);
        } else {
            self.printout.results += &report.text;
            self.printout.add_findings(&report.findings, &report.text, 1);
        }
    }

    /// Says why an input has no result at all.
    pub fn refuse(&mut self, issue: Issue) {
        self.format.ends_lines = false;
        self.no_text(&[Remark::new(0..0, issue)], 1);
    }

    /// Converts each line of a block.
    pub fn block(&mut self, Block { input, first_line, had_cr_ends }: &Block) {
        let mut remarks = input.remarks.as_slice();
        let mut number = *first_line;
        let folding = self.tool.folding().filter(|_| !had_cr_ends);
        let keeps_ends = !self.format.ends_lines && !self.format.json && !had_cr_ends;
        for batch in batches(&input.text, folding.map_or(BATCH_SIZE, |_| usize::MAX)) {
            let text = &input.text[batch.clone()];
            let has_remarks = remarks.first().is_some_and(|remark| remark.span.start < batch.end);
            if !has_remarks && let Some(count) = self.lines_at_once(text, number) {
                number += count;
                continue;
            }
            let spans_from = |start| lines::spans(&input.text[start..batch.end]).map(move |line| shifted(line, start));
            let mut spans = spans_from(batch.start).peekable();
            while let Some(mut line) = spans.next() {
                let unremarked =
                    remarks.first().map_or(batch.end, |remark| remark.span.start.clamp(line.start, batch.end));
                let unchanged = if keeps_ends { self.copy_unchanged(&input.text[line.start..unremarked]) } else { "" };
                if !unchanged.is_empty() {
                    number += scan::count(b'\n', unchanged.as_bytes());
                    spans = spans_from(line.start + unchanged.len()).peekable();
                    continue;
                }
                let mut count = 1;
                while let Some(folding) = folding
                    && let Some(next) = spans.next_if(|next| {
                        line.len() < BATCH_SIZE && folding.joins(&input.text[line.clone()], &input.text[next.clone()])
                    })
                {
                    line.end = next.end;
                    count += 1;
                }
                let own = take_remarks(&mut remarks, &line);
                self.line(&input.text[line.clone()], &own, number);
                if !self.format.ends_lines && !self.format.json {
                    let end = lines::end_at(&input.text, line.end);
                    self.printout.results += if *had_cr_ends && end == "\n" { "\r" } else { end };
                }
                number += count;
            }
        }
        // A damaged archive can end just after a line end.
        if remarks.iter().any(|remark| remark.severity == Severity::Error) {
            let end = input.text.len();
            self.no_text(&take_remarks(&mut remarks, &(end..end)), number);
        }
    }

    /// Gives the first lines as their own results if the tool says that they are, and returns them.
    fn copy_unchanged<'t>(&mut self, lines: &'t str) -> &'t str {
        let unchanged = &lines[..self.tool.unchanged_length(&self.run, lines)];
        self.printout.results += unchanged;
        unchanged
    }

    #[inline]
    fn line(&mut self, line: &str, remarks: &[Remark], number: usize) {
        let request = Request { tool: self.tool, text: line, remarks };
        if line.is_empty() {
            self.no_text(remarks, number);
        } else if self.format.json {
            let report = embedded(request.report(&mut self.run));
            self.print_json(&report, line, number);
        } else {
            let results = &mut self.printout.results;
            let start = results.len();
            embedded(request.convert(&mut self.run, results, &mut self.findings));
            if adds_line_ends(line, &results[start..]) {
                let result = results.split_off(start);
                results.push_str(&result.replace('\r', "%0D").replace('\n', "%0A"));
                self.findings.add(0..line.len(), Issue::LineEndEscaped);
                self.findings.sort();
            }
            self.finish_result(line, number);
        }
    }

    /// Gives an empty result without running the tool: for a blank line, or for what the reader refused.
    fn no_text(&mut self, remarks: &[Remark], number: usize) {
        for remark in remarks {
            self.findings.add(0..0, remark.kind.clone());
        }
        if self.format.json {
            let findings = std::mem::take(&mut self.findings);
            let answer = if findings.has_error() { Answer::None } else { Answer::Right };
            let details = embedded(Report::<T>::no_details(&mut self.run));
            self.print_json(&Report { answer, text: String::new(), findings, details }, "", number);
        } else {
            self.finish_result("", number);
        }
    }

    /// Converts several lines in one call if the tool can, and says how many they were.
    fn lines_at_once(&mut self, lines: &str, first_line: usize) -> Option<usize> {
        if self.format.json || lines.len() > BATCH_SIZE || !lines.ends_with('\n') {
            return None;
        }
        let has_cr = |text: &str| memchr::memchr(b'\r', text.as_bytes()).is_some();
        let lines = if has_cr(lines) { &lines.replace("\r\n", "\n") } else { lines };
        let count = scan::count(b'\n', lines.as_bytes());
        let results = &mut self.printout.results;
        let start = results.len();
        let is_done = !has_cr(lines)
            && self.tool.convert_lines(&self.run, lines, results, &mut self.findings) == Answer::Right
            && !has_cr(&results[start..])
            && scan::count(b'\n', &results.as_bytes()[start..]) == count
            && self.findings.has_room();
        if is_done {
            self.findings.sort();
            self.printout.add_findings_by_line(&self.findings, lines, first_line);
        } else {
            results.truncate(start);
        }
        self.findings.clear();
        is_done.then_some(count)
    }

    #[inline]
    fn finish_result(&mut self, text: &str, first_line: usize) {
        if self.format.ends_lines {
            self.printout.results.push('\n');
        }
        if self.findings.total() > 0 {
            self.printout.add_findings(&self.findings, text, first_line);
            self.findings.clear();
        }
    }

    fn print_json(&mut self, report: &Report<T>, text: &str, first_line: usize) {
        self.printout.has_error |= report.findings.has_error();
        let line = json::line(report, text, first_line, self.format.lang);
        // The report on a whole text can be many times its size, and is not worth a copy.
        if self.printout.results.capacity() < line.len() && self.printout.results.is_empty() {
            self.printout.results = line;
        } else {
            self.printout.results += &line;
        }
    }
}

/// Cuts a text into batches of whole lines, each of at most `size` bytes or else of one line.
fn batches(text: &str, size: usize) -> impl Iterator<Item = Span> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = &text.as_bytes()[start..];
        if rest.is_empty() {
            return None;
        }
        let near = &rest[..size.min(rest.len())];
        let last_end = memchr::memrchr(b'\n', near).or_else(|| memchr::memchr(b'\n', rest));
        let batch = start..last_end.map_or(text.len(), |at| start + at + 1);
        start = batch.end;
        Some(batch)
    })
}

/// Takes the remarks on a line off the front of a block's, and places them in that line.
#[inline]
fn take_remarks(remarks: &mut &[Remark], line: &Span) -> Vec<Remark> {
    let count = remarks.iter().take_while(|remark| remark.span.start <= line.end).count();
    let in_line = |offset: usize| offset.saturating_sub(line.start);
    let own = remarks.split_off(..count).unwrap_or_default().iter();
    own.map(|remark| Remark { span: in_line(remark.span.start)..in_line(remark.span.end), ..remark.clone() }).collect()
}

/// A lone CR that the line came with is its own and does not count, nor do the line ends of a fold.
fn adds_line_ends(line: &str, result: &str) -> bool {
    memchr::memchr2(b'\r', b'\n', result.as_bytes()).is_some()
        && ['\r', '\n'].into_iter().any(|end| result.matches(end).count() > line.matches(end).count())
}
