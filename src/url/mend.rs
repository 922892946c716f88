//! One-click fixes, each of which rewrites only the part that its finding is about.

use super::{Decoded, Issue, Link};
use crate::chars;
use crate::finding::{Finding, Kind, Span};
use crate::percent::{self, Encode, Plus};

/// How to mend one finding.
#[derive(Clone, Debug)]
pub struct Mend {
    span: Span,
    rewrite: fn(&str) -> String,
}

impl Link {
    /// `None` if the finding has no safe fix.
    pub fn mend_for(&self, finding: &Finding) -> Option<Mend> {
        let (mut span, raw) = (finding.span.clone(), &self.input[finding.span.clone()]);
        // A finding in an inner URL is placed on the whole of it, which is too coarse to rewrite.
        let is_inner = self.nested.iter().any(|nested| nested.span == span);
        let rewrite: fn(&str) -> String = match finding.kind {
            Kind::Url(Issue::NestedUnencoded) if raw.contains('?') => {
                let query_end = self.pasted.place(self.layout.query.clone()?).end;
                let url_end = self.pasted.place(0..self.text().len()).end;
                // In a list, only the first URL is taken apart.
                span.end = if span.end < query_end { query_end } else { (span.end <= url_end).then_some(url_end)? };
                |rest| Encode::default().apply(&rest.replace("&amp;", "&"))
            }
            Kind::Percent(percent::Issue::EncodedAgain) if !is_inner || raw.contains("%253") => {
                |raw| raw.replace("%25", "%")
            }
            _ if is_inner => return None,
            Kind::Url(Issue::EncodedUrl) => |raw| Decoded::new(raw, Plus::Keep).text,
            Kind::Url(Issue::HashInValue) => |_| "%23".into(),
            Kind::Percent(percent::Issue::StrayPercent) if raw == "%" => |_| "%25".into(),
            Kind::Percent(percent::Issue::PlusMayBeLiteral) if raw == "+" => {
                let rest = &self.input[span.start..self.pasted.place(self.layout.query.clone()?).end.max(span.end)];
                span.end = span.start + rest.find('&').unwrap_or(rest.len());
                |raw| raw.replace('+', "%2B")
            }
            Kind::Chars(chars::Issue::Decomposed(_)) => composed,
            Kind::Chars(chars::Issue::Invisible(_) | chars::Issue::BidiControl(_)) => {
                |raw| Encode::default().apply(&chars::without_hidden(&Decoded::new(raw, Plus::Keep).text))
            }
            _ => return None,
        };
        Some(Mend { span, rewrite })
    }

    /// The input with the fix made.
    pub fn mended(&self, mend: &Mend) -> String {
        self.with_replaced(mend.span.clone(), &(mend.rewrite)(&self.input[mend.span.clone()]))
    }
}

/// Composes word by word, so that the delimiters between them stay as they are written.
fn composed(raw: &str) -> String {
    let is_delimiter = |c: char| c == ' ' || (c.is_ascii_punctuation() && c != '%');
    let compose = |piece: &str| {
        let (word, delimiter) = piece.split_at(piece.trim_end_matches(is_delimiter).len());
        let composed = chars::composed(&Decoded::new(word, Plus::Keep).text);
        (if word.contains('%') { Encode::default().apply(&composed) } else { composed }) + delimiter
    };
    raw.split_inclusive(is_delimiter).map(compose).collect()
}
