//! Signs that the encoded text, though right, is not what was meant.

use super::Encode;
use crate::chars;
use crate::charset::Charset;
use crate::percent::scope::Scope;
use crate::percent::syntax::{first_encoded_value, lines};
use crate::percent::{Issue, Mode};
use crate::text::address::{Authority, Family, is_absolute};
use crate::text::scan::ByteSet;
use crate::text::{Findings, Span, shifted};

impl Encode {
    pub(super) fn advise(&self, input: &str, scope: Scope, findings: &mut Findings<Issue>) {
        if !self.each_line {
            self.advise_on_value(0, input, findings);
        } else if self.mode == Mode::Uri || may_have_edge_whitespace(input) {
            for (start, line, _) in lines(input) {
                self.advise_on_value(start, line, findings);
            }
        }
        if !self.keep_escapes {
            for span in scope.firsts(input, first_encoded_value) {
                findings.add(span, Issue::AlreadyEncoded);
            }
        }
        chars::find_oddities(input, findings);
        if self.charset == Charset::UTF_8 {
            return;
        }
        if self.output_charset() == Some(self.charset) {
            chars::find_unstorable(input, self.charset, findings);
        } else {
            findings.add(0..0, Issue::CharsetIgnored { charset: self.charset });
        }
    }

    fn advise_on_value(&self, start: usize, value: &str, findings: &mut Findings<Issue>) {
        let mut add = |span: Span, issue| findings.add(shifted(span, start), issue);
        let leading = value.len() - value.trim_ascii_start().len();
        let end = value.trim_ascii_end().len().max(leading);
        if leading > 0 {
            add(0..leading, Issue::EdgeWhitespace);
        }
        if end < value.len() {
            add(end..value.len(), Issue::EdgeWhitespace);
        }
        if self.mode != Mode::Uri {
            return;
        }
        if let Some(host) = host(value) {
            if !value[host.clone()].is_ascii() {
                add(host, Issue::HostEscaped);
            }
        } else if let Some(at) = value.find(['&', '=', '+', '#'])
            && !has_url_structure(value.trim())
        {
            add(at..at + 1, Issue::DelimiterKept { delimiter: value.as_bytes()[at].into() });
        }
    }
}

/// A quick test that spares most lists a look at each line. White space at the edge of a line is either
/// at an end of the whole text or next to a line end, which makes two white-space bytes in a row.
fn may_have_edge_whitespace(lines: &str) -> bool {
    const WHITESPACE: ByteSet = ByteSet::EMPTY.with(b" \t\x0C\r\n");
    let unended = lines.strip_suffix('\n').unwrap_or(lines);
    unended.trim_ascii().len() < unended.len() || WHITESPACE.find_before(&WHITESPACE, lines.as_bytes()).is_some()
}

/// Where the host is, if the value starts with `scheme://`.
fn host(value: &str) -> Option<Span> {
    if !is_absolute(value.trim_start()) {
        return None;
    }
    let start = value.find("://")? + "://".len();
    Some(Authority::at(value, start, Family::Other).host)
}

/// Whether the value is a relative URL or a whole query, whose delimiters should stay.
fn has_url_structure(value: &str) -> bool {
    let is_pair = |pair: &str| pair.split_once('=').is_some_and(|(name, _)| is_name(name));
    ["/", "./", "../", "?", "www.", "mailto:", "tel:"].iter().any(|start| value.starts_with(start))
        || value.split_once('?').is_some_and(|(_, query)| is_pair(query))
        || (value.contains('&') && value.split('&').all(is_pair))
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|character| character.is_alphanumeric() || "_-.[]".contains(character))
}
