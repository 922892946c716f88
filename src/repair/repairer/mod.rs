//! Repairs a text line by line: escapes first, then wrong charsets, then Hangul.

mod misreadings;

use super::chunks::{Cut, Cuts};
use super::details::Stretch;
use super::glyph::{Glyph, LOST, glyphs_of, span_of, text_of};
use super::mojibake::{self, Gap, Guesses, Judge};
use super::{
    Codepage, Details, Issue, Loss, Repair, Step, decomposed, escapes, hangul, line, loss, parameters, passing, shifted,
};
use crate::charset::Surroundings;
use crate::charset::model::Model;
use crate::run::{Missing, Run};
use crate::text::scan::ByteSet;
use crate::text::{Findings, Span};

/// Other readings are listed for a single line of at most this many bytes.
const SHORT_INPUT: usize = 1024;
/// Changed characters with at most this much plain ASCII between them are one stretch.
const BRIDGE: usize = 12;

/// How many times the lines ahead are looked at: at the start, and then at a line that is in doubt.
const LOOKS_AHEAD: usize = 8;

/// The forms that a line went through, from the one given to the one repaired.
struct Layers {
    earlier: Vec<Vec<Glyph>>,
    text: Vec<Glyph>,
}

impl Layers {
    fn advance(&mut self, next: Vec<Glyph>) {
        self.earlier.push(std::mem::replace(&mut self.text, next));
    }

    fn has(&self, test: impl Fn(char) -> bool) -> bool {
        self.text.iter().any(|glyph| test(glyph.character))
    }

    fn all(&self) -> impl DoubleEndedIterator<Item = &[Glyph]> + Clone {
        self.earlier.iter().chain([&self.text]).map(Vec::as_slice)
    }
}

pub(super) struct Repairer<'a> {
    tool: &'a Repair,
    run: &'a mut Run,
    model: &'static Model,
    output: &'a mut String,
    findings: &'a mut Findings<Issue>,
    details: Option<&'a mut Details>,
    /// Where the current line starts in the input.
    offset: usize,
    /// Whether a close call takes the likeliest reading.
    pub takes_likeliest: bool,
    cuts: Cuts,
    /// The input from the current line on.
    rest: &'a str,
    /// The lines before this offset have been counted in the evidence.
    surveyed: usize,
    looks_left: usize,
    /// Whether the current line has been given up as noise, in which nothing is guessed either.
    is_noise: bool,
}

impl<'a> Repairer<'a> {
    pub fn new(
        tool: &'a Repair,
        run: &'a mut Run,
        output: &'a mut String,
        findings: &'a mut Findings<Issue>,
        details: Option<&'a mut Details>,
    ) -> Result<Self, Missing> {
        let model = run.tables.model()?;
        Ok(Self {
            tool,
            run,
            model,
            output,
            findings,
            details,
            offset: 0,
            takes_likeliest: tool.guess,
            cuts: Cuts::default(),
            rest: "",
            surveyed: 0,
            looks_left: 0,
            is_noise: false,
        })
    }

    pub fn repair_text(mut self, input: &'a str) {
        let is_one_line = !input.trim_end().contains('\n');
        self.rest = input;
        self.looks_left = if is_one_line || self.tool.names_a_misreading() { 0 } else { LOOKS_AHEAD };
        self.look_ahead();
        while !self.rest.is_empty() {
            self.run.progress.report(self.offset, input.len());
            self.offset += match passing::sound_length(self.tool, self.model, &self.run.evidence, self.rest) {
                0 => self.repair_first_line(),
                length => {
                    self.output.push_str(&self.rest[..length]);
                    length
                }
            };
            self.rest = &input[self.offset..];
        }

        let chunk_size = self.cuts.chunks(input).map(|chunks| chunks.size);
        if let (Some(size), Some(first)) = (chunk_size, self.cuts.first()) {
            self.findings.add(first.span.clone(), Issue::ChunkSize { size });
        }
        let lists_candidates = is_one_line && input.len() <= SHORT_INPUT && !self.tool.names_a_misreading();
        let Some(details) = self.details else { return };
        details.chunk_size = chunk_size;
        if lists_candidates {
            let judge = Judge { model: self.model, learned: &self.run.evidence.misreadings };
            let undone = if self.tool.undoes_escapes() {
                escapes::find(self.model, input, self.tool, Surroundings::default()).undone
            } else {
                Vec::new()
            };
            details.add_candidates(&judge, &glyphs_of(input, 0, &undone));
        }
    }

    /// Says how long the line is.
    fn repair_first_line(&mut self) -> usize {
        let line = line::first(self.rest);
        let (text, line_end) = line.split_at(line.trim_end_matches(['\r', '\n']).len());
        self.is_noise = false;
        self.repair(text);
        self.output.push_str(line_end);
        line.len()
    }

    fn report(&mut self, span: Span, issue: Issue) {
        let span = self.offset + span.start..self.offset + span.end;
        let lost = match issue {
            Issue::ChunkSplit { bytes_before } => {
                self.cuts.add(Cut { span: span.clone(), bytes_before });
                1
            }
            Issue::BytesLost { count, .. } => count,
            _ => 0,
        };
        if let Some(details) = &mut self.details {
            details.lost += lost;
        }
        self.findings.add(span, issue);
    }

    fn repair(&mut self, line: &str) {
        let undone = self.spelled_in_ascii(line);
        if let Some((span, issue)) = loss::question_marks(line) {
            self.report(span, issue);
        }
        let starts = [ByteSet::NON_ASCII.find(line.as_bytes()), undone.first().map(|glyph| glyph.span().start)];
        let Some(ascii) = starts.into_iter().flatten().min() else {
            self.output.push_str(line);
            return;
        };
        let beyond_ascii = &line[ascii.saturating_sub(1)..];
        if undone.is_empty() && !self.tool.names_a_misreading() && self.dismisses(beyond_ascii) {
            self.output.push_str(line);
            return;
        }

        let plain = line::plain_length(&line[..ascii]);
        self.output.push_str(&line[..plain]);
        let mut layers = Layers { earlier: Vec::new(), text: glyphs_of(line, plain, &undone) };
        if !undone.is_empty() && self.details.is_some() {
            layers.earlier.push(glyphs_of(line, plain, &[]));
        }
        let is_in_doubt = self.undo_misreadings(beyond_ascii, &mut layers);
        self.undo_the_rest(&mut layers, is_in_doubt);
        if !undone.is_empty() {
            self.escape_hidden(line, &mut layers);
        }
        self.write(&layers);
    }

    /// The characters that a line spells with escapes or in ISO-2022, in order.
    fn spelled_in_ascii(&mut self, line: &str) -> Vec<Glyph> {
        let escapes::Found { mut undone, mut kept } = self.find_escapes(line);
        let may_be_shifted = matches!(self.tool.written_in, None | Some(Codepage::Iso2022Jp | Codepage::Iso2022Kr));
        let shifted = if may_be_shifted { shifted::find(self.model, line) } else { Vec::new() };
        if !shifted.is_empty() {
            // ISO-2022 is full of `%`, `&` and backslashes that are no escapes.
            let is_outside = |span: &Span| {
                let next = shifted.partition_point(|glyph| glyph.span().end <= span.start);
                shifted.get(next).is_none_or(|glyph| span.end <= glyph.span().start)
            };
            undone.retain(|glyph| is_outside(&glyph.span()));
            kept.take_if(|(span, _)| !is_outside(span));
            undone.extend(shifted);
            undone.sort_by_key(|glyph| glyph.span().start);
        }
        if let Some((span, syntax)) = kept {
            self.report(span, Issue::EscapesKept { syntax });
        }
        undone
    }

    /// Finds none if escapes are to stay, and says so at the first that would have been undone.
    fn find_escapes(&mut self, line: &str) -> escapes::Found {
        let before = self.run.evidence.surroundings;
        if self.tool.undoes_escapes() {
            self.run.evidence.surroundings = escapes::after(line, before);
            return escapes::find(self.model, line, self.tool, before);
        }
        if !self.run.evidence.has_left_escapes
            && let Some(first) = escapes::find(self.model, line, self.tool, before).undone.first()
        {
            self.run.evidence.has_left_escapes = true;
            self.report(first.span(), Issue::EscapesLeft);
        }
        escapes::Found::default()
    }

    fn escape_hidden(&mut self, line: &str, layers: &mut Layers) {
        if let Some(escapes::Escaped { glyphs, offered }) =
            escapes::escape_hidden(line, &layers.text, self.tool.all_escapes)
        {
            layers.text = glyphs;
            if let Some((span, syntax)) = offered {
                self.report(span, Issue::EscapesKept { syntax });
            }
        }
    }

    fn undo_the_rest(&mut self, layers: &mut Layers, may_be_misread: bool) {
        if layers.has(decomposed::is_part) {
            layers.advance(decomposed::compose(&layers.text));
        }
        match hangul::join_loose(&layers.text) {
            Some(joined) if self.tool.join_jamo => layers.advance(joined),
            Some(joined) => self.offer(&joined, Step::Loosened, |joined| Issue::LooseJamo { joined }),
            None => {}
        }
        match parameters::restore(&layers.text) {
            Some(restored) if self.tool.restore_parameters => layers.advance(restored),
            Some(restored) => self.offer(&restored, Step::Eaten, |reference| Issue::EntityAteParameter { reference }),
            None => {}
        }
        if layers.has(|character| character == LOST) {
            layers.text = loss::diagnose(&layers.text, may_be_misread, |span, issue| self.report(span, issue));
        }
    }

    /// Reports each change that undoing `step` would make.
    fn offer(&mut self, undone: &[Glyph], step: Step, issue: fn(String) -> Issue) {
        let is_changed = |glyph: &Glyph| glyph.chain.steps().next() == Some(step);
        for change in undone.chunk_by(|a, b| is_changed(a) == is_changed(b)).filter(|run| is_changed(&run[0])) {
            self.report(span_of(change), issue(text_of(change)));
        }
    }

    fn write(&mut self, layers: &Layers) {
        let model = self.model;
        let text = &layers.text;
        let listed = self.details.as_ref().map_or(0, |details| details.room_for_guesses());
        let wanted = if self.tool.guess { usize::MAX } else { listed };
        let filled = if wanted > 0 && !self.is_noise {
            mojibake::fill_gaps(model, self.run.memory.of::<Guesses>(), text, wanted)
        } else {
            Vec::new()
        };
        let mut offsets = Vec::with_capacity(text.len() + 1);
        let mut guessed = Vec::new();
        for (index, glyph) in text.iter().enumerate() {
            let start = self.output.len();
            offsets.push(start);
            let guess = filled.get(index).filter(|guess| guess.character != glyph.character);
            match (guess.filter(|_| self.tool.guess), glyph.gap) {
                (Some(&guess), _) => {
                    self.output.push(guess.character);
                    guessed.push(guess);
                }
                (None, Some(Gap::Cut { pieces, .. })) => self.output.extend(std::iter::repeat_n(LOST, pieces.into())),
                (None, _) => self.output.push(glyph.character),
            }
            if let Some(details) = self.details.as_mut().filter(|_| guess.is_some()) {
                details.add_guess(model, self.run.memory.of(), &filled, index, start..self.output.len());
            }
        }
        offsets.push(self.output.len());
        for range in stretches(text) {
            self.describe(&text[range.clone()], offsets[range.start]..offsets[range.end], layers);
        }
        if !guessed.is_empty() {
            self.report(span_of(&guessed), Issue::Guessed { count: guessed.len() });
        }
    }

    fn describe(&mut self, stretch: &[Glyph], output: Span, layers: &Layers) {
        let span = span_of(stretch);
        let chain = stretch[0].chain;
        // Where nothing came back, the finding of the loss says it all.
        if stretch.iter().any(|glyph| glyph.character != LOST && !glyph.chain.is_empty()) {
            let issue = if chain.has_misreading() { Issue::Mojibake { chain } } else { Issue::Restored { chain } };
            self.report(span.clone(), issue);
        }
        let count = stretch.iter().filter_map(|glyph| glyph.gap).count();
        if let Some(reader) = chain.first_reader().filter(|_| count > 0) {
            self.report(span.clone(), Issue::BytesLost { cause: Loss::Rejected(reader), count });
        }
        if let Some(details) = &mut self.details {
            let input = self.offset + span.start..self.offset + span.end;
            details.add_stretch(Stretch { input, output, steps: chain }, stretch, layers.all());
        }
    }
}

/// The ranges of glyphs that were restored by the same steps.
fn stretches(text: &[Glyph]) -> Vec<Span> {
    let mut ranges: Vec<Span> = Vec::new();
    for (index, glyph) in text.iter().enumerate().filter(|(_, glyph)| !glyph.chain.is_empty()) {
        let is_bridge =
            |between: &[Glyph]| between.len() <= BRIDGE && between.iter().all(|glyph| glyph.character.is_ascii());
        match ranges.last_mut() {
            Some(last) if text[last.start].chain == glyph.chain && is_bridge(&text[last.end..index]) => {
                last.end = index + 1
            }
            _ => ranges.push(index..index + 1),
        }
    }
    ranges
}
