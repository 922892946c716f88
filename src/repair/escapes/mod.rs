//! Finds the escapes in a line, and what each stands for.

mod bytes;
mod characters;
mod context;
mod headers;
mod hidden;
mod structure;

use bytes::EscapedBytes;
use context::Context;
pub(super) use hidden::{Escaped, escape_hidden};
use structure::Structure;

use super::glyph::Glyph;
use super::{Repair, Step, Syntax};
use crate::charset::model::Model;
use crate::text::Span;
use crate::text::scan::ByteSet;

/// Every escape has one of these at or near its start.
const MARKS: ByteSet = ByteSet::EMPTY.with(b"%\\&?*");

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
    context: Context<'a>,
    structure: Structure<'a>,
    found: Found,
    /// Escaped bytes that are not UTF-8. They are read last, as together they say more of their charset.
    legacy: Vec<EscapedBytes>,
}

/// By default only escapes of text outside ASCII are undone, and an escaped `&` in a URL. None is
/// that could change the structure around it.
pub(super) fn find(model: &Model, line: &str, tool: &Repair) -> Found {
    let mut scanner = Scanner {
        model,
        line,
        undoes_ascii: tool.all_escapes,
        context: Context::new(line),
        structure: Structure::new(line),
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
            [b'?', ..] if line[done..at].ends_with('=') => headers::encoded_words(self.model, line, at - 1)?,
            [b'*', ..] => headers::extended_filename(self.model, line, done, at)?,
            [b'&', ..] => characters::html_reference(line, at)?,
            [b'\\', b'\\', ..] => return Some(at + 2),
            [b'\\', ..] if self.context.is_windows_path(at) => return None,
            [b'\\' | b'%', b'u' | b'U', ..] => characters::code_point(line, at)?,
            [b'\\' | b'%', ..] => return self.read_bytes(at),
            _ => return None,
        };
        let end = escape.span.end;
        self.take(Escape { span: escape.span, text: &escape.text, syntax: escape.syntax });
        Some(end)
    }

    fn read_bytes(&mut self, at: usize) -> Option<usize> {
        let run = EscapedBytes::parse(self.line, at)?;
        let end = run.span().end;
        if run.could_be_a_format() && self.structure.is_quoted(at) && !self.context.is_url(at) {
            return Some(end);
        }
        if run.is_utf8() {
            run.read(crate::charset::Charset::UTF_8).for_each(|escape| self.take_one(escape));
        } else {
            self.legacy.push(run);
        }
        Some(end)
    }

    fn follows_non_ascii(&self, at: usize) -> bool {
        let is_undone = self.found.undone.last().is_some_and(|glyph| glyph.span().end == at);
        is_undone || self.line[..at].ends_with(|character: char| !character.is_ascii())
    }

    fn take_one(&mut self, Escape { span, text, syntax }: Escape<char>) {
        self.take(Escape { span, text: text.encode_utf8(&mut [0; 4]), syntax });
    }

    fn take(&mut self, Escape { span, text, syntax }: Escape<&str>) {
        if text.is_empty() || text.contains(|character: char| character.is_ascii_control() && character != '\t') {
            return;
        }
        if text == NEXT_LINE && !self.follows_non_ascii(span.start) {
            return;
        }
        let is_separator = text == "&" && matches!(syntax, Syntax::Html | Syntax::Unicode);
        let is_wanted = !text.is_ascii() || (is_separator && self.context.is_url(span.start));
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
