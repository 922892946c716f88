//! Finds the escapes in a line, and what each stands for.

mod bytes;
mod characters;
mod context;
mod encoded_words;
mod extended;
mod folding;
mod hidden;
mod imap;
mod labelled;
mod quoted_printable;
mod structure;

use bytes::EscapedBytes;
use context::Context;
pub(super) use folding::FOLDING;
pub(super) use hidden::{Escaped, escape_hidden};
use structure::Structure;
pub(super) use structure::after;

use super::glyph::Glyph;
use super::{Repair, Step, Syntax};
use crate::charset::model::Model;
use crate::charset::{Charset, Surroundings};
use crate::text::Span;
use crate::text::scan::ByteSet;

/// Every escape has one of these at or near its start.
pub(super) const MARKS: ByteSet = ByteSet::EMPTY.with(b"%\\&=*<_");

/// Programs use this control as a line end. Only inside garbled text is it a byte to be read again.
const NEXT_LINE: &str = "\u{85}";

#[derive(Default)]
pub(super) struct Found {
    /// The characters of the escapes to undo, in order.
    pub undone: Vec<Glyph>,
    /// The first escape that is undone only on request.
    pub kept: Option<(Span, Syntax)>,
}

/// An escape and its text.
struct Escape<Text> {
    span: Span,
    text: Text,
    syntax: Syntax,
}

struct Scanner<'a> {
    model: &'a Model,
    line: &'a str,
    undoes_ascii: bool,
    /// These two are about all of the line, and are worked out when they are first asked.
    is_quoted_printable: Option<bool>,
    has_a_folder_name: Option<bool>,
    context: Context<'a>,
    structure: Structure<'a>,
    found: Found,
    /// Escaped bytes that are not UTF-8. They are read last, as together they say more of their charset.
    legacy: Vec<EscapedBytes>,
}

/// By default only the escapes that hide text from a reader are undone, and none that could change
/// the structure around it.
pub(super) fn find(model: &Model, line: &str, tool: &Repair, before: Surroundings) -> Found {
    let mut scanner = Scanner {
        model,
        line,
        undoes_ascii: tool.all_escapes,
        is_quoted_printable: None,
        has_a_folder_name: None,
        context: Context::new(line),
        structure: Structure::new(line, before),
        found: Found::default(),
        legacy: Vec::new(),
    };
    let mut done = 0;
    while let Some(distance) = MARKS.find(&line.as_bytes()[done..]) {
        let at = done + distance;
        done = scanner.read(done, at).unwrap_or(at + 1);
    }
    if let Some(charset) = bytes::legacy_charset(model, line, &scanner.legacy) {
        std::mem::take(&mut scanner.legacy)
            .iter()
            .flat_map(|run| run.read(charset))
            .for_each(|escape| scanner.take_one(escape));
        scanner.found.undone.sort_by_key(|glyph| glyph.span().start);
    }
    scanner.found
}

impl Scanner<'_> {
    /// Takes what the mark `at` belongs to, which starts no earlier than `done`, and says where it ends.
    fn read(&mut self, done: usize, at: usize) -> Option<usize> {
        let line = self.line;
        let escape = match line.as_bytes()[at..] {
            [b'=', b'?', ..] => encoded_words::read(self.model, line, at)?,
            [b'*', ..] => extended::parameter(self.model, line, done, at)?,
            [b'&', ..] => characters::html_reference(line, at).or_else(|| self.folder_name(at))?,
            [b'\\', b'\\', ..] => return Some(at + 2),
            [b'\\', ..] if self.context.is_windows_path(at) => return None,
            [b'_', b'x', ..] if characters::is_a_size(line, at) => return None,
            [b'\\' | b'%', b'u' | b'U', ..] | [b'<', b'U', ..] | [b'_', ..] => characters::code_point(line, at)?,
            [b'=', ..] => return self.read_bytes(at).or_else(|| self.read_soft_break(at)),
            _ => return self.read_bytes(at),
        };
        let end = escape.span.end;
        self.take(Escape { span: escape.span, text: &escape.text, syntax: escape.syntax });
        Some(end)
    }

    fn folder_name(&mut self, at: usize) -> Option<Escape<String>> {
        let escape = imap::escape(self.line, at).filter(|_| !self.context.is_url(at))?;
        self.has_a_folder_name.get_or_insert_with(|| imap::has_a_name(self.model, self.line)).then_some(escape)
    }

    fn read_bytes(&mut self, at: usize) -> Option<usize> {
        let run = EscapedBytes::parse(self.line, at)?;
        let end = run.span().end;
        let only_looks_escaped = match run.syntax() {
            Syntax::Percent => run.could_be_a_format() && self.structure.is_quoted(at) && !self.context.is_url(at),
            Syntax::Bracketed => run.is_all_letters() && (!run.is_a_sequence() || self.structure.closes_a_tag()),
            Syntax::QuotedPrintable => !run.is_a_sequence() && !self.is_quoted_printable(),
            _ => false,
        };
        if only_looks_escaped {
            return Some(end);
        }
        if run.is_utf8() {
            run.read(Charset::UTF_8).for_each(|escape| self.take_one(escape));
        } else {
            self.legacy.push(run);
        }
        Some(end)
    }

    /// A soft line break before a character that is not escaped counts as an escape of that character.
    fn read_soft_break(&mut self, at: usize) -> Option<usize> {
        let after = at + quoted_printable::soft_break(&self.line.as_bytes()[at..])?;
        let text = self.line[after..].chars().next().filter(|_| self.is_quoted_printable())?;
        let span = at..after + text.len_utf8();
        self.take_one(Escape { span: span.clone(), text, syntax: Syntax::QuotedPrintable });
        Some(span.end)
    }

    fn is_quoted_printable(&mut self) -> bool {
        *self.is_quoted_printable.get_or_insert_with(|| quoted_printable::is_throughout(self.line))
    }

    /// Whether an escape hides text from a reader. Most escapes of ASCII are there for a program instead.
    fn hides_text(&mut self, Escape { span, text, syntax }: &Escape<&str>) -> bool {
        match syntax {
            _ if !text.is_ascii() => true,
            Syntax::Html | Syntax::Unicode => *text == "&" && self.context.is_url(span.start),
            Syntax::EncodedWord => self.structure.is_header(),
            Syntax::QuotedPrintable => *text == " " || self.is_quoted_printable(),
            Syntax::Filename => true,
            _ => false,
        }
    }

    fn follows_non_ascii(&self, at: usize) -> bool {
        let is_undone = self.found.undone.last().is_some_and(|glyph| glyph.span().end == at);
        is_undone || self.line[..at].ends_with(|character: char| !character.is_ascii())
    }

    fn take_one(&mut self, Escape { span, text, syntax }: Escape<char>) {
        self.take(Escape { span, text: text.encode_utf8(&mut [0; 4]), syntax });
    }

    fn take(&mut self, escape: Escape<&str>) {
        let is_wanted = self.hides_text(&escape);
        let Escape { span, text, syntax } = escape;
        if text.is_empty() || text.contains(|character: char| character.is_ascii_control() && character != '\t') {
            return;
        }
        if text == NEXT_LINE && !self.follows_non_ascii(span.start) {
            return;
        }
        if self.undoes_ascii || (is_wanted && !self.structure.is_changed_by(&span, text)) {
            let restored = |character| {
                Glyph::restored(character, &[Glyph::given(character, span.clone())], Step::Escaped { syntax })
            };
            self.found.undone.extend(text.chars().map(restored));
        // Nothing escapes a letter or digit with `%`, so that is `50%50` or a format string.
        } else if syntax != Syntax::Percent || !text.starts_with(char::is_alphanumeric) {
            self.found.kept.get_or_insert((span, syntax));
        }
    }
}

/// The value of `digits`, if they are all digits of `radix`.
fn number(digits: &[u8], radix: u32) -> Option<u32> {
    let append = |value: u32, &digit| value.checked_mul(radix)?.checked_add(char::from(digit).to_digit(radix)?);
    digits.iter().try_fold(0, append).filter(|_| !digits.is_empty())
}
