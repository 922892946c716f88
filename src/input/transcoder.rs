//! Converts whole lines to UTF-8, each from its own charset.
//!
//! What a line becomes depends on the lines before it and on a fixed stretch after it, never on
//! where the input was cut into blocks.

use super::noise::{self, Noise};
use super::shifts::Shifts;
use super::{Input, Issue, Remark};
use crate::charset::model::Model;
use crate::charset::{self, Charset, Decoded, Evidence, Judge, Verdict};
use crate::run::{Missing, Tables};
use crate::text::scan::ByteSet;
use crate::text::{Span, shifted};

/// How far past a legacy line a stream is surveyed before that line is read, until the charset is settled.
const LOOK_AHEAD: usize = 4 << 20;

/// The most bytes that are decoded at once in the hope that all are in the usual charset.
const LONGEST_STRIDE: usize = 32 << 10;

/// Whole lines to convert, and what is known of the bytes after them.
#[derive(Clone, Copy)]
pub struct Window<'a> {
    pub bytes: &'a [u8],
    /// How many of the bytes are the lines.
    pub length: usize,
    /// Whether the input ends with the bytes.
    pub is_last: bool,
}

pub struct Transcoder {
    tables: Tables,
    /// The charset of the whole input, if the user or its first bytes have named it.
    fixed: Option<Charset>,
    /// How far a survey goes.
    reach: usize,
    evidence: Evidence,
    /// How many of the bytes to come the evidence has learned already.
    surveyed: usize,
    noise: Noise,
    shifts: Shifts,
    /// The detected charsets that a remark has named already.
    named: Vec<Charset>,
    /// The charsets of each doubt about the whole input that has been raised already.
    doubted: Vec<Charset>,
    /// How many bytes to decode at once. It grows while that goes well, so a mixed input wastes little.
    stride: usize,
    /// The current line. It is kept for its memory.
    line: Decoded,
}

impl Transcoder {
    pub fn new(fixed: Option<Charset>, evidence: Evidence, tables: Tables) -> Self {
        Self {
            tables,
            fixed,
            reach: LOOK_AHEAD,
            evidence,
            surveyed: 0,
            noise: Noise::default(),
            shifts: Shifts::default(),
            named: Vec::new(),
            doubted: Vec::new(),
            stride: 0,
            line: Decoded::default(),
        }
    }

    /// The text of an input that is all at hand, so that each line is read by the evidence of all.
    pub fn whole<'a>(&mut self, bytes: &'a [u8]) -> Result<Input<'a>, Missing> {
        self.reach = usize::MAX;
        if let Some(text) = self.as_it_stands(bytes, true) {
            return Ok(Input { text: text.into(), remarks: Vec::new() });
        }
        let window = Window { bytes, length: bytes.len(), is_last: true };
        if self.fixed.is_none()
            && let Some(first) = lines_to_read(bytes).next()
        {
            self.survey(self.tables.model()?, window, first);
        }
        self.convert(window)
    }

    /// Takes the next lines if they are surely UTF-8, which needs neither the model nor a copy.
    pub fn as_it_stands<'a>(&mut self, lines: &'a [u8], is_last: bool) -> Option<&'a str> {
        if self.fixed.is_some_and(|charset| charset != Charset::UTF_8) {
            return None;
        }
        let text = simdutf8::basic::from_utf8(lines).ok()?;
        if self.fixed.is_some() {
            return Some(text);
        }
        if self.shifts.may_be_in(lines) {
            return None;
        }
        if !text.is_ascii() {
            self.evidence = self.evidence_after_utf8(text, is_last)?;
        }
        self.pass(lines.len());
        Some(text)
    }

    /// The evidence after some lines that are valid UTF-8, unless one of them may be so by chance.
    fn evidence_after_utf8(&self, text: &str, is_last: bool) -> Option<Evidence> {
        if self.evidence.has_legacy() {
            return None;
        }
        let mut evidence = self.evidence.clone();
        for line in lines_to_read(text.as_bytes()) {
            if !evidence.counts_utf8() {
                break;
            }
            // With nothing after these lines, no legacy line can turn up to cast doubt on them.
            let is_suspect = if is_last { charset::is_odd_utf8 } else { charset::may_be_chance };
            if !evidence.has_utf8() && !text[line.clone()].is_ascii() && is_suspect(&text[line.clone()]) {
                return None;
            }
            if line.start >= self.surveyed {
                evidence.learn_utf8(&text[line]);
            }
        }
        Some(evidence)
    }

    /// How many bytes after these lines should be at hand to [`convert`](Self::convert) them.
    pub fn wants_ahead(&self, lines: &[u8]) -> usize {
        let unsurveyed = lines.get(self.surveyed..).unwrap_or_default();
        if self.fixed.is_some() {
            0
        } else if !self.evidence.is_settled()
            && lines_to_read(unsurveyed).any(|line| self.starts_survey(&unsurveyed[line]))
        {
            self.reach + 1
        } else {
            noise::wants_ahead(lines)
        }
    }

    /// The text of the next lines.
    pub fn convert(&mut self, window: Window) -> Result<Input<'static>, Missing> {
        let lines = &window.bytes[..window.length];
        let mut input = Input { text: String::with_capacity(lines.len() * 3 / 2).into(), remarks: Vec::new() };
        if let Some(charset) = self.fixed {
            let mut decoded = Decoded { text: input.text.into_owned(), faults: Vec::new() };
            decoded.append(charset, lines);
            add_losses(&decoded, 0, charset, &mut input.remarks);
            return Ok(Input { text: decoded.text.into(), remarks: input.remarks });
        }

        let model = self.tables.model()?;
        let mut done = 0;
        while let Some(line) = lines_to_read(&lines[done..]).next().map(|line| shifted(line, done)) {
            append_ascii(&lines[done..line.start], &mut input);
            done = line.start + self.append_usual_lines(model, &lines[line.start..], &mut input);
            if done == line.start {
                done = line.end;
                self.append_line(model, window, line, &mut input);
            }
        }
        append_ascii(&lines[done..], &mut input);
        self.pass(lines.len());
        Ok(input)
    }

    /// Moves what is counted from the start of the next lines past so many bytes.
    fn pass(&mut self, length: usize) {
        self.surveyed = self.surveyed.saturating_sub(length);
        self.noise.pass(length);
    }

    fn starts_survey(&self, line: &[u8]) -> bool {
        match str::from_utf8(line) {
            Ok(text) => !text.is_ascii() && !self.evidence.has_utf8() && charset::may_be_chance(text),
            Err(_) => true,
        }
    }

    /// Learns from the line `first` and those within reach after it, until the charset is settled.
    fn survey(&mut self, model: &Model, window: Window, first: Span) {
        let limit = first.end.saturating_add(self.reach).min(window.bytes.len());
        let mut end = limit;
        if !(window.is_last && limit == window.bytes.len()) {
            let last_end = memchr::memrchr2(b'\n', b'\r', &window.bytes[first.end..limit]);
            end = first.end + last_end.map_or(0, |at| at + 1);
        }
        self.surveyed = end;
        let mut noise = self.noise;
        for line in lines_to_read(&window.bytes[first.start..end]) {
            let line = first.start + line.start..first.start + line.end;
            if self.evidence.is_settled() {
                self.surveyed = line.start;
                return;
            }
            if !noise.covers(&window.bytes[..limit], line.clone()) {
                self.evidence.learn(model, &window.bytes[line]);
            }
        }
    }

    /// Does for the first lines at once what [`append_line`](Self::append_line) would do for each, as
    /// long as they are plainly in the usual charset. Says how many bytes they have.
    fn append_usual_lines(&mut self, model: &Model, lines: &[u8], input: &mut Input) -> usize {
        let Some(usual) = self.evidence.settled_charset() else { return 0 };
        if !self.named.contains(&usual) || !self.evidence.futility.is_zero() {
            return 0;
        }
        let near = &lines[..self.stride.min(lines.len())];
        let near = &near[..noise::CONTROLS.find(near).unwrap_or(near.len())];
        self.line.clear();
        self.line.append(usual, near);
        let text = &self.line.text[..self.line.faults.first().map_or(self.line.text.len(), |fault| fault.at)];

        let judge = Judge::new(model, &self.evidence);
        let [ends, text_ends] = [near, text.as_bytes()].map(|bytes| memchr::memchr2_iter(b'\n', b'\r', bytes));
        let (mut read, mut written) = (0, 0);
        for (end, text_end) in ends.zip(text_ends) {
            let line = &near[read..end];
            if !line.is_ascii() && !judge.is_plainly_usual(line, &text[written..text_end]) {
                break;
            }
            (read, written) = (end + 1, text_end + 1);
        }
        input.text.to_mut().push_str(&text[..written]);
        self.stride = LONGEST_STRIDE.min(2 * read);
        read
    }

    fn append_line(&mut self, model: &Model, window: Window, span: Span, input: &mut Input) {
        let line = &window.bytes[span.clone()];
        let start = input.text.len();
        let is_utf8 = simdutf8::basic::from_utf8(line).is_ok();
        // Binary data can follow text, as in a log that a crash overwrote. Only its own lines are left out.
        if !is_utf8 && self.noise.covers(window.bytes, span.clone()) {
            input.remarks.push(Remark::new(start..start, Issue::NotText));
            return;
        }

        let usual = if is_utf8 { None } else { Judge::new(model, &self.evidence).read_as_usual(line, &mut self.line) };
        let verdict = match usual {
            Some(usual) => {
                self.stride = LONGEST_STRIDE.min(self.stride + 2 * line.len());
                self.evidence.futility.count_sound();
                usual.into()
            }
            None => self.read_as_noise(line, is_utf8).unwrap_or_else(|| self.read_with_care(model, window, span)),
        };
        input.text.to_mut().push_str(&self.line.text);

        let Verdict { charset, doubt, is_doubt_general, .. } = verdict;
        if charset != Charset::UTF_8 && !self.named.contains(&charset) {
            self.named.push(charset);
            input.remarks.push(Remark::new(start..start, Issue::ReadAs { charset }));
        }
        if let Some(doubt) = doubt
            && !(is_doubt_general && self.doubted.contains(&charset))
        {
            self.doubted.extend(is_doubt_general.then_some(charset));
            input.remarks.push(Remark::new(start..start, Issue::CharsetDoubtful(doubt)));
        }
        add_losses(&self.line, start, charset, &mut input.remarks);
    }

    /// Decodes a line into `self.line` without weighing it, if weighing has been given up for this input.
    fn read_as_noise(&mut self, line: &[u8], is_utf8: bool) -> Option<Verdict> {
        let usual = self.evidence.settled_charset().filter(|_| !is_utf8 && !self.evidence.futility.allows(line))?;
        self.line.clear();
        self.line.append(usual, line);
        Some(Judge::verdict_on_noise(usual, &self.line.text))
    }

    /// Learns from a line if no survey has, judges it, and decodes it into `self.line`.
    fn read_with_care(&mut self, model: &Model, window: Window, span: Span) -> Verdict {
        let line = &window.bytes[span.clone()];
        let mut is_learned = span.start < self.surveyed;
        if !is_learned && !self.evidence.is_settled() {
            if self.starts_survey(line) {
                self.survey(model, window, span);
            } else {
                self.evidence.learn(model, line);
            }
            is_learned = true;
        }
        let judge = Judge::new(model, &self.evidence);
        let verdict = self.shifts.charset_of(line).map_or_else(|| judge.verdict(line), Verdict::from);
        judge.read(verdict.charset, line, &mut self.line);
        let is_usual = Some(verdict.charset) == self.evidence.settled_charset();
        let is_legacy = verdict.charset != Charset::UTF_8;
        if verdict.doubt.is_some() || (is_legacy && !is_usual && judge.is_strained(&self.line.text)) {
            self.evidence.futility.count_failure(line);
        } else {
            self.evidence.futility.count_passable();
        }
        if is_legacy && verdict.doubt.is_none() {
            self.evidence.follow(verdict.charset);
            if is_usual && self.line.faults.is_empty() {
                self.evidence.familiar.learn(&self.line.text);
            }
        }
        // Learning weighs a legacy line again, which is seldom worth it once the charset is settled.
        if !is_learned && (verdict.is_news || str::from_utf8(line).is_ok()) {
            self.evidence.learn(model, line);
        }
        verdict
    }
}

/// The lines that may not be plain ASCII, without their line ends.
fn lines_to_read(bytes: &[u8]) -> impl Iterator<Item = Span> {
    const NOT_PLAIN: ByteSet = ByteSet::NON_ASCII.with(Shifts::CONTROLS);
    let mut end = 0;
    std::iter::from_fn(move || {
        let found = end + NOT_PLAIN.find(&bytes[end..])?;
        let start = memchr::memrchr2(b'\n', b'\r', &bytes[end..found]).map_or(end, |at| end + at + 1);
        end = memchr::memchr2(b'\n', b'\r', &bytes[found..]).map_or(bytes.len(), |length| found + length);
        Some(start..end)
    })
}

fn append_ascii(bytes: &[u8], input: &mut Input) {
    input.text.to_mut().push_str(simdutf8::basic::from_utf8(bytes).expect("ASCII is UTF-8"));
}

/// Adds a remark for each line of a text that has faults. The text starts at `start` of the input's.
fn add_losses(decoded: &Decoded, start: usize, charset: Charset, remarks: &mut Vec<Remark>) {
    for fault in &decoded.faults {
        let end = fault.at + char::REPLACEMENT_CHARACTER.len_utf8();
        match remarks.last_mut() {
            Some(last) if fault.shares_line => last.span.end = start + end,
            _ => remarks.push(Remark::new(start + fault.at..start + end, Issue::invalid_in(charset))),
        }
    }
}
