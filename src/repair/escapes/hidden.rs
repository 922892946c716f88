//! Puts back the escapes of characters that cannot be seen, such as `\u2028` and `&nbsp;`.
//!
//! This comes after wrong charsets are undone, since the controls in `\u00ec\u0095\u0088` are bytes of `안`.

use crate::chars::hidden;
use crate::repair::glyph::{Glyph, text_of};
use crate::repair::{Step, Syntax};
use crate::text::Span;

/// In a mail's subject this is an ordinary space of Japanese or Chinese.
const IDEOGRAPHIC_SPACE: char = '\u{3000}';

pub(in crate::repair) struct Escaped {
    pub glyphs: Vec<Glyph>,
    /// The first escape that was put back and that `--all-escapes` would undo.
    pub offered: Option<(Span, Syntax)>,
}

/// The glyphs with those escapes as `line` has them, if there are any. With `only_controls` the others stay undone.
pub(in crate::repair) fn escape_hidden(line: &str, glyphs: &[Glyph], only_controls: bool) -> Option<Escaped> {
    let text = text_of(glyphs);
    let mut unseen = hidden(&text).filter(|(_, character)| character.is_control() || !only_controls).peekable();
    unseen.peek()?;

    let mut escaped = Escaped { glyphs: Vec::with_capacity(glyphs.len()), offered: None };
    let mut end = 0;
    // The characters of one encoded-word share its span, and are put back together.
    for unit in glyphs.chunk_by(|one, next| one.span() == next.span()) {
        end += unit.iter().map(|glyph| glyph.character.len_utf8()).sum::<usize>();
        let mut found: Vec<char> = std::iter::from_fn(|| unseen.next_if(|&(offset, _)| offset < end))
            .map(|(_, character)| character)
            .collect();
        found.retain(|&character| character != IDEOGRAPHIC_SPACE || unit.len() == 1);
        let Some(syntax) = syntax_of(&unit[0]).filter(|_| !found.is_empty()) else {
            escaped.glyphs.extend(unit);
            continue;
        };
        let span = unit[0].span();
        for (offset, character) in line[span.clone()].char_indices() {
            let start = span.start + offset;
            escaped.glyphs.push(Glyph::given(character, start..start + character.len_utf8()));
        }
        if !found.iter().any(|character| character.is_control()) {
            escaped.offered.get_or_insert((span, syntax));
        }
    }
    (escaped.glyphs != glyphs).then_some(escaped)
}

fn syntax_of(glyph: &Glyph) -> Option<Syntax> {
    glyph.chain.steps().find_map(|step| if let Step::Escaped { syntax } = step { Some(syntax) } else { None })
}
