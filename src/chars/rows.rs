//! A row for each code point, worked out only when it is asked for.

use serde::{Serialize, Serializer};

use super::counts::first_grapheme_length;
use super::{Chars, CodePoint, Repertoire, jamo};
use crate::charset::Charset;
use crate::finding::Span;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub code_point: CodePoint,
    /// In UTF-8 bytes.
    pub offset: usize,
    /// The index that JavaScript's `charAt` takes.
    pub utf16_index: usize,
    /// Which grapheme it is part of, from 0.
    pub grapheme: usize,
    pub grapheme_span: Span,
}

/// Where a walk through the rows stands.
#[derive(Clone, Debug, Default)]
struct Cursor {
    rows: usize,
    offset: usize,
    utf16_index: usize,
    graphemes: usize,
    grapheme_span: Span,
}

impl Cursor {
    fn advance(&mut self, text: &str) -> Option<char> {
        let c = text[self.offset..].chars().next()?;
        if self.offset == self.grapheme_span.end {
            self.grapheme_span = self.offset..self.offset + first_grapheme_length(&text[self.offset..])?;
            self.graphemes += 1;
        }
        self.rows += 1;
        self.offset += c.len_utf8();
        self.utf16_index += c.len_utf16();
        Some(c)
    }
}

/// Checkpoints from which any row of a long text is a short walk.
#[derive(Clone, Debug)]
pub struct RowIndex(Vec<Cursor>);

impl RowIndex {
    const SPACING: usize = 1024;

    pub fn of(text: &str) -> Self {
        let (mut cursor, mut checkpoints) = (Cursor::default(), vec![Cursor::default()]);
        while let Some(c) = cursor.advance(text) {
            // A walk into a huge grapheme would have to find its end again.
            let Span { start, end } = cursor.grapheme_span;
            let entered_huge = cursor.offset - c.len_utf8() == start && end - start > Self::SPACING;
            if entered_huge || cursor.rows % Self::SPACING == 0 {
                checkpoints.push(cursor.clone());
            }
        }
        Self(checkpoints)
    }
}

impl Chars {
    pub fn rows<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Row> + 'a {
        self.walk(text, Cursor::default())
    }

    /// The same as `self.rows(text).skip(first)`. `index` must be of the same text.
    pub fn rows_from<'a>(
        &'a self,
        text: &'a str,
        index: &RowIndex,
        first: usize,
    ) -> impl Iterator<Item = Row> + use<'a> {
        let checkpoint = &index.0[index.0.partition_point(|cursor| cursor.rows <= first) - 1];
        self.walk(text, checkpoint.clone()).skip(first - checkpoint.rows)
    }

    fn walk<'a>(&'a self, text: &'a str, mut cursor: Cursor) -> impl Iterator<Item = Row> + 'a {
        std::iter::from_fn(move || {
            let Cursor { offset, utf16_index, .. } = cursor;
            let c = cursor.advance(text)?;
            let code_point = self.lone_surrogate_at(offset).map_or(CodePoint::Scalar(c), CodePoint::LoneSurrogate);
            let (grapheme, grapheme_span) = (cursor.graphemes - 1, cursor.grapheme_span.clone());
            Some(Row { code_point, offset, utf16_index, grapheme, grapheme_span })
        })
    }
}

/// The first rows of a text, as JSON lists them.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    tool: Chars,
    head: String,
}

impl Listing {
    pub const MAX_ROWS: usize = 1000;

    pub(super) fn new(tool: &Chars, text: &str) -> Self {
        Self { tool: tool.clone(), head: text.chars().take(Self::MAX_ROWS).collect() }
    }
}

#[derive(Serialize)]
struct Record {
    offset: usize,
    grapheme: usize,
    character: Option<char>,
    code_point: u32,
    name: Option<String>,
    category: &'static str,
    script: &'static str,
    utf8: Option<Vec<u8>>,
    utf16: Vec<u16>,
    legacy: Option<Vec<u8>>,
    url: Option<String>,
    javascript: String,
    html: Option<String>,
    jamo: Option<Vec<char>>,
    repertoire: Option<Repertoire>,
}

impl Serialize for Listing {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.tool.rows(&self.head).map(|Row { code_point, offset, grapheme, .. }| Record {
            offset,
            grapheme,
            character: code_point.scalar(),
            code_point: code_point.value(),
            name: code_point.name(),
            category: code_point.category_code(),
            script: code_point.script().english(),
            utf8: code_point.bytes(Charset::UTF_8),
            utf16: code_point.utf16(),
            legacy: self.tool.legacy_charset().and_then(|charset| code_point.bytes(charset)),
            url: code_point.in_url(),
            javascript: code_point.in_javascript(),
            html: code_point.in_html(),
            jamo: code_point.scalar().and_then(jamo),
            repertoire: code_point.scalar().and_then(Repertoire::of),
        }))
    }
}
