//! Undoes one layer of escapes.

use tiny_sort::stable::sort_by_key;

use super::pieces::{self, Piece, PieceKind, Visit};
use super::readings::{bytes_around, charset_of, other_reading};
use super::{CharsetChoice, Decode};
use crate::charset::{CHANCE_LEAD_BYTES, Charset};
use crate::finding::{Finding, Findings, Kind, Severity, Span};
use crate::percent::syntax::{lines, values_with};
use crate::percent::vector::unescape_utf8;
use crate::percent::{Fault, Issue};
use crate::{progress, report, scan};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layer {
    /// The input, which is said to be encoded: what does not decode is a fault.
    Outer,
    /// An earlier layer's result: a value that does not decode, such as `50%`, is plain text.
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

impl Decode {
    /// Visits the pieces of the whole input. Each line is read alone, so a bad one spoils no other.
    pub(super) fn read_lines(&self, layer: Layer, input: &str, visit: Visit) {
        for (start, line, line_end) in lines(input) {
            let end = start + line.len();
            self.read(layer, input, start..end, visit);
            if !line_end.is_empty() {
                visit(Piece::literal(input, end..end + line_end.len()));
            }
        }
    }

    fn read(&self, layer: Layer, input: &str, span: Span, visit: Visit) {
        let fixed = match self.charset {
            CharsetChoice::Fixed(charset) => Some(Charset(charset.0.output_encoding())),
            CharsetChoice::Auto => None,
        };
        if let (Layer::Outer, Some(charset)) = (layer, fixed) {
            return pieces::read(input, span, charset, self.plus, visit);
        }
        let between = |span: Span, visit: Visit| match layer {
            Layer::Outer => pieces::read(input, span, Charset::UTF_8, self.plus, visit),
            Layer::Inner => visit(Piece::literal(input, span)),
        };
        let mut done = span.start;
        for value in values_with(b'%', &input[span.clone()]) {
            let value = span.start + value.start..span.start + value.end;
            let charset = fixed.unwrap_or_else(|| charset_of(&input[value.clone()]));
            let mut is_plain_text = false;
            if layer == Layer::Inner {
                let mut check = |piece: Piece| is_plain_text |= matches!(piece.kind, PieceKind::Fault(_));
                pieces::read(input, value.clone(), charset, self.plus, &mut check);
            }
            if !is_plain_text {
                between(done..value.start, visit);
                done = value.end;
                pieces::read(input, value, charset, self.plus, visit);
            }
        }
        between(done..span.end, visit);
    }

    /// Appends the decoded text if it is surely sound UTF-8, and returns whether it is.
    pub(super) fn undo_quickly(&self, layer: Layer, text: &str, output: &mut String) -> bool {
        let may_be_utf8 = [CharsetChoice::UTF_8, CharsetChoice::Auto].contains(&self.charset);
        let start = output.len();
        let is_sound = layer == Layer::Outer && may_be_utf8 && unescape_utf8(text, self.plus, output);
        if self.charset == CharsetChoice::Auto && CHANCE_LEAD_BYTES.find(&output.as_bytes()[start..]).is_some() {
            output.truncate(start);
            return false;
        }
        is_sound
    }

    /// Appends the decoded layer.
    pub(super) fn undo(&self, layer: Layer, input: &str, output: &mut String, findings: &mut Findings) -> Undone {
        if self.undo_quickly(layer, input, output) {
            return Undone::Bytewise;
        }
        let (mut undone, mut named_percent_u, mut named_charsets) = (Undone::Sound, false, Vec::new());
        for (start, line, end) in lines(input) {
            progress::report(start, input.len());
            if line.len() == input.len() || !self.undo_quickly(layer, line, output) {
                self.read(layer, input, start..start + line.len(), &mut |piece| {
                    output.push_str(piece.text);
                    match piece.kind {
                        PieceKind::Fault(fault) => {
                            undone = Undone::Faulty;
                            self.report(input, piece.span, fault, findings);
                        }
                        PieceKind::PercentU if !named_percent_u => {
                            named_percent_u = true;
                            findings.add(piece.span, Issue::PercentU);
                        }
                        PieceKind::Decoded(charset)
                            if self.charset == CharsetChoice::Auto
                                && charset != Charset::UTF_8
                                && !named_charsets.contains(&charset)
                                && !piece.text.is_ascii() =>
                        {
                            named_charsets.push(charset);
                            findings.add(piece.span, Issue::CharsetGuessed(charset));
                        }
                        _ => {}
                    }
                });
            }
            output.push_str(end);
        }
        undone
    }

    fn report(&self, input: &str, span: Span, fault: Fault, findings: &mut Findings) {
        let other = |failed| {
            let bytes = findings.has_room().then(|| bytes_around(input, &span, self.plus).1)?;
            other_reading(&bytes, failed)
        };
        let kind: Kind = match fault {
            Fault::StrayPercent => Issue::StrayPercent.into(),
            Fault::TruncatedEscape => Issue::TruncatedEscape.into(),
            Fault::TruncatedCharacter(charset) => {
                let other = may_be_another_charset(input, &span).then(|| other(charset)).flatten();
                Issue::TruncatedCharacter { charset, other }.into()
            }
            Fault::InvalidBytes(charset) => Issue::InvalidBytes { charset, other: other(charset) }.into(),
            Fault::LoneSurrogate(unit) => report::Issue::LoneSurrogate { unit }.into(),
        };
        findings.push(Finding { span, kind, severity: if self.lenient { Severity::Warning } else { Severity::Error } });
    }

    /// Moves findings from what this layer gave to their places in its input.
    pub(super) fn trace_back(&self, layer: Layer, undone: Undone, input: &str, findings: &mut Findings) {
        let mut offsets: Vec<_> = findings.offsets_mut().collect();
        sort_by_key(&mut offsets, |offset| std::cmp::Reverse(**offset));
        let mut start = 0;
        if undone == Undone::Bytewise {
            let mut at = 0;
            for offset in offsets.into_iter().rev() {
                at = skip_bytes(input, at, *offset - start);
                start = std::mem::replace(offset, at);
            }
            return;
        }
        self.read_lines(layer, input, &mut |piece| {
            while let Some(offset) = offsets.pop_if(|offset| **offset < start + piece.text.len()) {
                let is_same_text = matches!(piece.kind, PieceKind::Literal | PieceKind::Fault(_));
                *offset = piece.span.start + if is_same_text { *offset - start } else { 0 };
            }
            start += piece.text.len();
        });
        offsets.into_iter().for_each(|offset| *offset = input.len());
    }
}

/// Where sound input has given `count` bytes, from `start` on. Each escape takes two more.
fn skip_bytes(input: &str, mut start: usize, mut count: usize) -> usize {
    while count > 0 {
        let escapes = scan::count(b'%', &input.as_bytes()[start..start + count]);
        (start, count) = (start + count, 2 * escapes);
    }
    start
}

/// Whether a cut-off character is one byte after a plain letter, as in `caf%E9`.
fn may_be_another_charset(input: &str, fault: &Span) -> bool {
    let before = &input.as_bytes()[..fault.start];
    fault.len() == 3 && !matches!(before, [.., b'%', b'8' | b'9' | b'A'..=b'F' | b'a'..=b'f', _])
}
