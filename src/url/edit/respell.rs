//! Turns an edit of a decoded text into the smallest edit of its escapes.

use super::{Style, applied};
use crate::charset::Charset;
use crate::percent::{Fault, LazyJudge, PieceKind, Plus};
use crate::text::{Rewritten, Span, Splice};

/// A name or value as it stands in a URL.
#[derive(Clone, Copy)]
pub(super) struct Written<'a> {
    pub judge: LazyJudge<'a>,
    pub raw: &'a str,
    /// The charset that it is read in, unless that is detected.
    pub read_in: Option<Charset>,
}

impl Written<'_> {
    /// The splices, in order, after which it says `new`.
    pub fn changed_to(self, new: &str, style: &Style, charset: Charset) -> Vec<Splice> {
        let (old, faults) = self.decode();
        let changes = changes(&old.text, new);
        let spell = |[removed, inserted]: &[Span; 2]| Splice {
            span: old.source(removed.clone()),
            text: style.spell(&new[inserted.clone()], charset),
        };
        let mut splices: Vec<_> = changes.iter().map(spell).collect();

        // What the charset lacks reads back as `&#N;`.
        let sent = |[removed, inserted]: &[Span; 2]| {
            let bytes = charset.encoding().encode(&new[inserted.clone()]).0;
            Splice { span: removed.clone(), text: charset.decode(&bytes).unwrap_or_default().into() }
        };
        let expected = applied(&old.text, &changes.iter().map(sent).collect::<Vec<_>>());
        let says_it = |raw: &str, read_in| {
            let (text, new_faults) = Written { raw, read_in, ..self }.decode();
            // A space that ends a URL is trimmed off.
            let bares_a_space = raw.ends_with(' ') && !self.raw.ends_with(' ');
            text.text == expected && !bares_a_space && invalid_count(&new_faults) <= invalid_count(&faults)
        };
        let is_right = |splices: &[Splice]| {
            splices.is_sorted_by(|one, next| one.span.end <= next.span.start)
                && [Some(charset), None].into_iter().any(|read_in| says_it(&applied(self.raw, splices), read_in))
        };
        if splices.is_empty() || is_right(&splices) {
            return splices;
        }

        // A damaged escape has joined with what is now beside it, as when `20` is typed after `50%`.
        let percent_signs =
            faults.iter().flat_map(|(span, _)| span.clone()).filter(|&at| self.raw.as_bytes()[at] == b'%');
        let is_kept = |at: &usize| {
            let next = splices.partition_point(|splice| splice.span.end <= *at);
            splices.get(next).is_none_or(|splice| !splice.span.contains(at))
        };
        let escaped: Vec<_> =
            percent_signs.filter(is_kept).map(|at| Splice { span: at..at + 1, text: "%25".into() }).collect();
        splices.extend(escaped);
        splices.sort_by_key(|splice| (splice.span.start, splice.span.end));
        if is_right(&splices) {
            return splices;
        }
        // In ISO-2022-JP, what a byte means depends on those before it.
        vec![Splice::whole(self.raw, style.spell(new, charset))]
    }

    /// The text with the way back to its escapes, and where the damaged ones are.
    fn decode(self) -> (Rewritten, Vec<(Span, Fault)>) {
        let mut decoded = Vec::new();
        let mut faults = Vec::new();
        self.judge.pieces(self.raw, Plus::Space, self.read_in, |piece| match piece.kind {
            PieceKind::Literal => {}
            PieceKind::Fault(fault) => faults.push((piece.span, fault)),
            PieceKind::Decoded(_) | PieceKind::PercentU => decoded.push((piece.span, piece.text.to_owned())),
        });
        (Rewritten::new(self.raw, decoded), faults)
    }
}

/// Invalid bytes make a value pass for another charset, so an edit must not add any.
fn invalid_count(faults: &[(Span, Fault)]) -> usize {
    faults.iter().filter(|(_, fault)| matches!(fault, Fault::InvalidBytes(_))).count()
}

/// The stretches in which two texts differ, as a span of each.
fn changes(old: &str, new: &str) -> Vec<[Span; 2]> {
    /// Finding what the middles share takes time and memory by the product of their lengths.
    const MOST_PAIRS: usize = 4 << 20;
    let start = shared_length(old.chars(), new.chars());
    let shared_end = shared_length(old[start..].chars().rev(), new[start..].chars().rev());
    let [removed, inserted] = [old, new].map(|text| start..text.len() - shared_end);
    if removed.len().saturating_mul(inserted.len()) > MOST_PAIRS {
        return vec![[removed, inserted]];
    }

    let mut changes = Vec::new();
    let mut change = [start..start, start..start];
    for step in diff::chars(&old[removed], &new[inserted]) {
        match step {
            diff::Result::Left(c) => change[0].end += c.len_utf8(),
            diff::Result::Right(c) => change[1].end += c.len_utf8(),
            diff::Result::Both(c, _) => {
                let next = change.clone().map(|span| span.end + c.len_utf8()).map(|at| at..at);
                changes.push(std::mem::replace(&mut change, next));
            }
        }
    }
    changes.push(change);
    changes.retain(|spans| !spans.iter().all(Span::is_empty));
    changes
}

fn shared_length(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    one.zip(other).take_while(|(a, b)| a == b).map(|(c, _)| c.len_utf8()).sum()
}
