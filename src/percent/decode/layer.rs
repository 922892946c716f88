//! Undoes one layer of escapes.

use super::pieces::{self, Piece, PieceKind, Visit};
use super::{Plus, values};
use crate::charset::{Charset, Doubt, Judge};
use crate::input;
use crate::percent::syntax::{lines, values_with};
use crate::percent::vector::unescape_utf8;
use crate::percent::{Fault, Issue};
use crate::run::Progress;
use crate::text::{Finding, Findings, Severity, Span, scan, shifted};

/// The options, with all that is needed to follow them.
#[derive(Clone, Copy)]
pub(super) struct Decoder<'a> {
    pub charsets: Charsets<'a>,
    pub plus: Plus,
    pub lenient: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Charsets<'a> {
    Fixed(Charset),
    Detected(Judge<'a>),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layer {
    /// The input, which is said to be encoded: what does not decode is a fault.
    Outer,
    /// An earlier layer's result: a value that does not decode, such as `50%`, is plain text,
    /// unless it is plainly an encoded one that was cut off.
    Inner,
}

/// How a layer came off.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Undone {
    /// Each byte of the result is from one escape, or is the input's own.
    Bytewise,
    Sound,
    Faulty,
}

/// Hears of each value whose detected charset is not certain.
type OnDoubt<'a> = &'a mut dyn FnMut(Span, Doubt);

impl Decoder<'_> {
    /// Visits the pieces of the outermost layer, in order.
    pub(super) fn pieces(self, input: &str, mut visit: impl FnMut(Piece)) {
        self.read_lines(Layer::Outer, input, &mut visit);
    }

    /// Where the faults of an input stand in what its outermost layer gives.
    pub(super) fn faults_in_result(self, input: &str) -> Vec<Span> {
        let mut faults = Vec::new();
        let mut end = 0;
        self.pieces(input, |piece| {
            end += piece.text.len();
            if matches!(piece.kind, PieceKind::Fault(_)) {
                faults.push(end - piece.text.len()..end);
            }
        });
        faults
    }

    /// Visits the pieces of the whole input. Each line is read alone, so a bad one spoils no other.
    pub(super) fn read_lines(self, layer: Layer, input: &str, visit: Visit) {
        for (start, line, line_end) in lines(input) {
            let end = start + line.len();
            self.read(layer, input, start..end, visit, &mut |_, _| {});
            if !line_end.is_empty() {
                visit(Piece::literal(input, end..end + line_end.len()));
            }
        }
    }

    fn read(self, layer: Layer, input: &str, line: Span, visit: Visit, on_doubt: OnDoubt) {
        self.plus.stretches(&input[line.clone()], |stretch, plus| {
            Self { plus, ..self }.read_stretch(layer, input, shifted(stretch, line.start), visit, on_doubt);
        });
    }

    fn read_stretch(self, layer: Layer, input: &str, span: Span, visit: Visit, on_doubt: OnDoubt) {
        if let (Layer::Outer, Charsets::Fixed(charset)) = (layer, self.charsets) {
            return pieces::read(input, span, charset, self.plus, visit);
        }
        let between_values = |span: Span, visit: Visit| match layer {
            Layer::Outer => pieces::read(input, span, Charset::UTF_8, self.plus, visit),
            Layer::Inner => visit(Piece::literal(input, span)),
        };
        let mut done = span.start;
        for value in values_with(b'%', &input[span.clone()]) {
            let value = shifted(value, span.start);
            let verdict = match self.charsets {
                Charsets::Fixed(charset) => charset.into(),
                Charsets::Detected(judge) => values::verdict(judge, &input[value.clone()]),
            };
            if layer == Layer::Outer || self.is_encoded(input, value.clone(), verdict.charset) {
                between_values(done..value.start, visit);
                done = value.end;
                if let Some(doubt) = verdict.doubt {
                    on_doubt(value.clone(), doubt);
                }
                pieces::read(input, value, verdict.charset, self.plus, visit);
            }
        }
        between_values(done..span.end, visit);
    }

    /// Whether a value has no fault, or only a cut at its end that cannot be a percent sign of plain text.
    fn is_encoded(self, input: &str, value: Span, charset: Charset) -> bool {
        const TWO_ESCAPES: usize = 6;
        let mut has_decoded = false;
        let mut is_encoded = true;
        pieces::read(input, value.clone(), charset, self.plus, &mut |piece| match piece.kind {
            PieceKind::Fault(Fault::TruncatedCharacter(_) | Fault::TruncatedEscape | Fault::StrayPercent) => {
                is_encoded &= piece.span.end == value.end && (has_decoded || piece.span.len() >= TWO_ESCAPES);
            }
            PieceKind::Fault(_) => is_encoded = false,
            _ => has_decoded |= !piece.text.is_ascii(),
        });
        is_encoded
    }

    fn detects(self) -> bool {
        matches!(self.charsets, Charsets::Detected(_))
    }

    /// Appends the decoded text if it is surely sound UTF-8, and returns whether it is.
    pub(super) fn undo_quickly(self, layer: Layer, text: &str, output: &mut String) -> bool {
        let is_legacy = matches!(self.charsets, Charsets::Fixed(charset) if charset != Charset::UTF_8);
        if layer == Layer::Inner || is_legacy {
            return false;
        }
        let start = output.len();
        let mut is_sound = true;
        self.plus.stretches(text, |stretch, plus| is_sound = is_sound && unescape_utf8(&text[stretch], plus, output));
        if let Charsets::Detected(judge) = self.charsets {
            is_sound = is_sound && !values::may_be_other(judge.evidence, &output[start..]);
        }
        if !is_sound {
            output.truncate(start);
        }
        is_sound
    }

    /// Appends a decoded layer that [`undo_quickly`](Self::undo_quickly) could not take as a whole.
    pub(super) fn undo(
        self,
        layer: Layer,
        input: &str,
        output: &mut String,
        findings: &mut Findings<Issue>,
        progress: &Progress,
    ) -> Undone {
        let mut doubts = findings.inner::<Issue>();
        let mut on_doubt = |span, doubt| doubts.add(span, Issue::CharsetDoubtful(doubt));
        let mut undone = Undone::Sound;
        let mut noted = Vec::new();
        for (start, line, end) in lines(input) {
            progress.report(start, input.len());
            if line.len() == input.len() || !self.undo_quickly(layer, line, output) {
                let mut visit = |piece: Piece| {
                    output.push_str(piece.text);
                    if let PieceKind::Fault(fault) = piece.kind {
                        undone = Undone::Faulty;
                        findings.push(self.finding(piece.span, fault));
                    } else if let Some(note) = self.note(&piece).filter(|note| !noted.contains(note)) {
                        noted.push(note.clone());
                        findings.add(piece.span, note);
                    }
                };
                self.read(layer, input, start..start + line.len(), &mut visit, &mut on_doubt);
            }
            output.push_str(end);
        }
        findings.absorb_at(doubts, 0);
        undone
    }

    /// What is worth saying about the first piece of this kind.
    fn note(self, piece: &Piece) -> Option<Issue> {
        match piece.kind {
            PieceKind::PercentU => Some(Issue::PercentU),
            PieceKind::Decoded(charset) if self.detects() && charset != Charset::UTF_8 && !piece.text.is_ascii() => {
                Some(Issue::CharsetGuessed { charset })
            }
            _ => None,
        }
    }

    fn finding(self, span: Span, fault: Fault) -> Finding<Issue> {
        let kind = match fault {
            Fault::StrayPercent => Issue::StrayPercent,
            Fault::TruncatedEscape => Issue::TruncatedEscape,
            Fault::TruncatedCharacter(charset) => Issue::TruncatedCharacter { charset, other: None },
            Fault::InvalidBytes(charset) => Issue::InvalidBytes { charset, other: None },
            Fault::LoneSurrogate(unit) => input::Issue::LoneSurrogate { unit }.into(),
        };
        Finding { span, kind, severity: if self.lenient { Severity::Warning } else { Severity::Error } }
    }

    /// Moves ascending offsets from what this layer gave to their places in its input.
    pub(super) fn trace_back(self, layer: Layer, undone: Undone, input: &str, offsets: &mut [&mut usize]) {
        if undone == Undone::Bytewise {
            let mut in_input = 0;
            let mut in_result = 0;
            for offset in offsets {
                in_input = skip_bytes(input, in_input, **offset - in_result);
                in_result = **offset;
                **offset = in_input;
            }
            return;
        }
        let mut offsets = offsets.iter_mut().peekable();
        let mut start = 0;
        self.read_lines(layer, input, &mut |piece| {
            let end = start + piece.text.len();
            while let Some(offset) = offsets.next_if(|offset| ***offset < end) {
                let is_same_text = matches!(piece.kind, PieceKind::Literal | PieceKind::Fault(_));
                **offset = piece.span.start + if is_same_text { **offset - start } else { 0 };
            }
            start = end;
        });
        offsets.for_each(|offset| **offset = input.len());
    }
}

/// Where sound input has given `count` bytes, from `start` on. Each escape takes two more.
fn skip_bytes(input: &str, mut start: usize, mut count: usize) -> usize {
    while count > 0 {
        let escapes = scan::count(b'%', &input.as_bytes()[start..start + count]);
        start += count;
        count = 2 * escapes;
    }
    start
}
