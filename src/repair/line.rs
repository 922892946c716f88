//! Repairs a text line by line: escapes first, then wrong charsets, then Hangul.

use super::details::Stretch;
use super::glyph::{Glyph, LOST, glyphs_of, span_of, text_of};
use super::loss::{self, Cuts};
use super::mojibake;
use super::{Details, Issue, Loss, Repair, Step, escapes, hangul, parameters};
use crate::charset::model::Model;
use crate::finding::{Findings, Span};
use crate::progress;
use crate::scan::ByteSet;

/// A longer line is cut at a space, or failing that anywhere, to bound the memory of a search.
const LONG_LINE: usize = 16 << 10;
const LONGEST_LINE: usize = 256 << 10;
/// Other readings are listed for a single line of at most this many bytes.
const SHORT_INPUT: usize = 1024;
/// Changed characters with at most this much plain ASCII between them are one stretch.
const BRIDGE: usize = 40;

pub(super) struct Job<'a> {
    tool: &'a Repair,
    output: &'a mut String,
    findings: &'a mut Findings,
    details: Option<&'a mut Details>,
    /// Where the current line starts in the input.
    offset: usize,
    cuts: Cuts,
}

impl<'a> Job<'a> {
    pub fn new(
        tool: &'a Repair,
        output: &'a mut String,
        findings: &'a mut Findings,
        details: Option<&'a mut Details>,
    ) -> Self {
        Self { tool, output, findings, details, offset: 0, cuts: Cuts::default() }
    }

    pub fn run(mut self, input: &str) {
        let lists_candidates = self.details.is_some() && input.len() <= SHORT_INPUT && !input.trim_end().contains('\n');
        while self.offset < input.len() {
            progress::report(self.offset, input.len());
            let line = first_line(&input[self.offset..]);
            let layers = self.repair(line);
            if let Some(details) = self.details.as_mut().filter(|_| lists_candidates && !line.is_ascii())
                && let Some(model) = Model::get()
            {
                // The innermost wrong charset is the one in doubt.
                let is_misread = |layer: &Vec<Glyph>| layer.iter().any(|glyph| glyph.chain.has_misreading());
                let sound = glyphs_of(line, &[]);
                details.add_candidates(
                    &model,
                    layers.iter().rfind(|layer| !is_misread(layer)).unwrap_or(&sound),
                    &layers,
                );
            }
            self.offset += line.len();
        }
        if let Some((span, size)) = self.cuts.chunk_size() {
            self.findings.add(span, Issue::ChunkSize { size });
            self.details.into_iter().for_each(|details| details.chunk_size = Some(size));
        }
    }

    fn report(&mut self, span: Span, issue: Issue) {
        let span = self.offset + span.start..self.offset + span.end;
        match (&issue, &mut self.details) {
            (&Issue::ChunkSplit { bytes_before }, details) => {
                self.cuts.add(span.clone(), bytes_before);
                details.iter_mut().for_each(|details| details.lost += 1);
            }
            (&Issue::BytesLost { count, .. }, Some(details)) => details.lost += count,
            _ => {}
        }
        self.findings.add(span, issue);
    }

    /// Writes one line, and gives the forms that it went through. A sound line has none.
    fn repair(&mut self, line: &str) -> Vec<Vec<Glyph>> {
        let mut undone = Vec::new();
        if escapes::MARKS.find(line.as_bytes()).is_some() {
            let found = escapes::find(line, self.tool);
            found.kept.into_iter().for_each(|(span, syntax)| self.report(span, Issue::EscapesKept { syntax }));
            loss::question_marks(line).into_iter().for_each(|(span, issue)| self.report(span, issue));
            undone = found.undone;
        }
        let first_beyond_ascii = ByteSet::NON_ASCII.find(line.as_bytes());
        let model = if undone.is_empty() && first_beyond_ascii.is_none() { None } else { Model::get() };
        let is_sound = |model: &Model| {
            undone.is_empty() && is_sound(model, &line[first_beyond_ascii.unwrap_or(0).saturating_sub(1)..])
        };
        let Some(model) = model.filter(|model| !is_sound(model)) else {
            self.output.push_str(line);
            return Vec::new();
        };
        let layers = self.undo(&model, line, &undone);
        self.write(&model, &layers);
        layers
    }

    /// The line as given, and after each kind of repair that changed it.
    fn undo(&mut self, model: &Model, line: &str, escapes: &[Glyph]) -> Vec<Vec<Glyph>> {
        let mut layers = Vec::new();
        if !escapes.is_empty() && self.details.is_some() {
            layers.push(glyphs_of(line, &[]));
        }
        let mut text = glyphs_of(line, escapes);
        let mut advance = |text: &mut Vec<Glyph>, next| layers.push(std::mem::replace(text, next));
        for rereading in mojibake::undo(model, &text) {
            advance(&mut text, rereading.glyphs);
        }
        let has = |text: &[Glyph], test: fn(char) -> bool| text.iter().any(|glyph| test(glyph.character));
        if has(&text, hangul::is_conjoining) {
            let composed = hangul::compose(&text);
            advance(&mut text, composed);
        }
        if has(&text, hangul::is_loose_vowel)
            && let Some(joined) = hangul::join_loose(&text)
        {
            if self.tool.join_jamo {
                advance(&mut text, joined);
            } else {
                for word in
                    joined.chunk_by(|a, b| a.chain == b.chain).filter(|word| began_with(&word[0], Step::Loosened))
                {
                    self.report(span_of(word), Issue::LooseJamo { joined: text_of(word) });
                }
            }
        }
        if has(&text, is_eaten_sign)
            && let Some(restored) = parameters::restore(&text)
        {
            if self.tool.restore_parameters {
                advance(&mut text, restored);
            } else {
                for name in
                    restored.chunk_by(|a, b| a.span() == b.span()).filter(|name| began_with(&name[0], Step::Eaten))
                {
                    self.report(span_of(name), Issue::EntityAteParameter { reference: text_of(name) });
                }
            }
        }
        layers.push(text);
        layers
    }

    fn write(&mut self, model: &Model, layers: &[Vec<Glyph>]) {
        let Some(certain) = layers.last() else { return };
        let mut filled = Vec::new();
        if certain.iter().any(|glyph| glyph.character == LOST) {
            let marked = loss::diagnose(certain, |span, issue| self.report(span, issue));
            if self.tool.guess || self.details.as_ref().is_some_and(|details| details.wants_guesses()) {
                filled = marked;
                mojibake::fill_gaps(model, &mut filled);
            }
        }
        let is_guess = |glyph: &Glyph| glyph.gap.is_some() && glyph.character != LOST;
        // `filled` has one glyph where `certain` has the two or three U+FFFD of a cut character.
        let mut ends = Vec::with_capacity(certain.len());
        let start = self.output.len();
        let mut rest = &certain[..];
        for (index, glyph) in filled.iter().enumerate() {
            let is_cut = glyph.gap.is_some() && rest[0].gap.is_none();
            let length = if is_cut {
                rest.iter().take_while(|part| part.character == LOST && part.gap.is_none()).count()
            } else {
                1
            };
            let (parts, from) = (rest.split_off(..length).unwrap_or_default(), self.output.len());
            if self.tool.guess && is_guess(glyph) {
                self.output.push(glyph.character);
            } else {
                self.output.extend(parts.iter().map(|part| part.character));
            }
            ends.resize(ends.len() + length, self.output.len());
            if let Some(details) = self.details.as_mut().filter(|_| is_guess(glyph)) {
                details.add_guess(model, &filled, index, from..self.output.len());
            }
        }
        for glyph in rest {
            self.output.push(glyph.character);
            ends.push(self.output.len());
        }
        for range in stretches(certain) {
            let output = range.start.checked_sub(1).map_or(start, |before| ends[before])..ends[range.end - 1];
            self.describe(&certain[range], output, layers);
        }
        let guesses: Vec<Glyph> = filled.into_iter().filter(|glyph| self.tool.guess && is_guess(glyph)).collect();
        if !guesses.is_empty() {
            self.report(span_of(&guesses), Issue::Guessed { count: guesses.len() });
        }
    }

    fn describe(&mut self, stretch: &[Glyph], output: Span, layers: &[Vec<Glyph>]) {
        let (span, chain) = (span_of(stretch), stretch[0].chain);
        self.report(
            span.clone(),
            if chain.has_misreading() { Issue::Mojibake { chain } } else { Issue::Restored { chain } },
        );
        let count = stretch.iter().filter_map(|glyph| glyph.gap).count();
        let reader =
            chain.steps().find_map(|step| if let Step::Misread { read, .. } = step { Some(read) } else { None });
        if let Some(reader) = reader.filter(|_| count > 0) {
            self.report(span.clone(), Issue::BytesLost { cause: Loss::Rejected(reader), count });
        }
        if let Some(details) = &mut self.details {
            let input = self.offset + span.start..self.offset + span.end;
            details.add_stretch(Stretch { input, output, steps: chain }, stretch, layers);
        }
    }
}

fn began_with(glyph: &Glyph, step: Step) -> bool {
    glyph.chain.steps().next() == Some(step)
}

fn is_eaten_sign(character: char) -> bool {
    matches!(character, '\u{80}'..='ÿ') && parameters::name_eaten_by(character).is_some()
}

fn is_sound(model: &Model, text: &str) -> bool {
    let needs_a_look = |c| c == LOST || hangul::is_conjoining(c) || hangul::is_loose_vowel(c) || is_eaten_sign(c);
    !text.contains(needs_a_look) && !mojibake::is_suspicious(model, text.chars())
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

/// The first line with its line end, and the lines that continue it if it is a folded header.
fn first_line(text: &str) -> &str {
    let text = &text[..text.floor_char_boundary(LONGEST_LINE)];
    let is_folded = |end: usize| {
        let (line, next) = (text[..end].trim_ascii_end(), text[end..].trim_start_matches([' ', '\t']));
        let is_indented = end + next.len() < text.len();
        is_indented
            && ((line.ends_with("?=") && next.starts_with("=?"))
                || (line.ends_with(';') && next.starts_with("filename*")))
    };
    let after = |index| index + 1;
    let near = &text.as_bytes()[..text.len().min(LONG_LINE)];
    let line_end = memchr::memchr_iter(b'\n', near).map(after).find(|&end| !is_folded(end));
    let far = &text.as_bytes()[near.len()..];
    let word_end = || memchr::memchr3(b' ', b'\n', b',', far).map(|index| near.len() + index + 1);
    &text[..line_end.or_else(word_end).unwrap_or(text.len())]
}
