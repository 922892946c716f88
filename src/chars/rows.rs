//! A row for each code point, worked out only when it is asked for.

use serde::{Serialize, Serializer};

use super::counts::first_grapheme_length;
use super::{CodePoint, Names, Repertoire, StorageCharset, jamo};
use crate::charset::Charset;
use crate::input::{Issue, Remark};
use crate::text::Span;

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

/// Half of a UTF-16 pair. A Rust string cannot hold one, so U+FFFD stands in its place at `offset`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LoneSurrogate {
    pub offset: usize,
    pub unit: u16,
}

impl LoneSurrogate {
    pub fn all_among(remarks: &[Remark]) -> Vec<Self> {
        let of_remark = |remark: &Remark| match remark.kind {
            Issue::LoneSurrogate { unit } => Some(Self { offset: remark.span.start, unit }),
            _ => None,
        };
        remarks.iter().filter_map(of_remark).collect()
    }
}

/// The rows of one text, with checkpoints from which any of them is a short walk.
#[derive(Clone, Debug)]
pub struct Rows {
    checkpoints: Vec<Cursor>,
    lone_surrogates: Vec<LoneSurrogate>,
}

impl Rows {
    const SPACING: usize = 1024;

    pub fn of(text: &str, lone_surrogates: Vec<LoneSurrogate>) -> Self {
        let mut cursor = Cursor::default();
        let mut checkpoints = vec![Cursor::default()];
        while let Some(c) = cursor.advance(text) {
            // A huge grapheme gets a checkpoint just inside its start. Without one, each walk that enters
            // it would have to search for its end again.
            let Span { start, end } = cursor.grapheme_span;
            let entered_huge = cursor.offset - c.len_utf8() == start && end - start > Self::SPACING;
            if entered_huge || cursor.rows % Self::SPACING == 0 {
                checkpoints.push(cursor.clone());
            }
        }
        Self { checkpoints, lone_surrogates }
    }

    /// The rows from the index `first` on. `text` must be the one that was given to [`Rows::of`].
    pub fn from<'a>(&'a self, text: &'a str, first: usize) -> impl Iterator<Item = Row> + 'a {
        let nearest = self.checkpoints.partition_point(|cursor| cursor.rows <= first) - 1;
        let mut cursor = self.checkpoints[nearest].clone();
        let skipped = first - cursor.rows;
        let rows = std::iter::from_fn(move || {
            let Cursor { offset, utf16_index, .. } = cursor;
            let code_point = self.code_point(offset, cursor.advance(text)?);
            let grapheme = cursor.graphemes - 1;
            Some(Row { code_point, offset, utf16_index, grapheme, grapheme_span: cursor.grapheme_span.clone() })
        });
        rows.skip(skipped)
    }

    fn code_point(&self, offset: usize, c: char) -> CodePoint {
        match self.lone_surrogates.binary_search_by_key(&offset, |lone| lone.offset) {
            Ok(index) => CodePoint::LoneSurrogate(self.lone_surrogates[index].unit),
            Err(_) => CodePoint::Scalar(c),
        }
    }
}

/// The first rows of a text, as JSON lists them.
#[derive(Clone)]
pub struct Listing {
    pub names: Names,
    legacy: Option<StorageCharset>,
    head: String,
}

impl Listing {
    pub const MAX_ROWS: usize = 1000;

    pub(super) fn new(names: Names, legacy: Option<StorageCharset>, text: &str) -> Self {
        Self { names, legacy, head: text.chars().take(Self::MAX_ROWS).collect() }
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
        let rows = Rows::of(&self.head, Vec::new());
        serializer.collect_seq(rows.from(&self.head, 0).map(|Row { code_point, offset, grapheme, .. }| Record {
            offset,
            grapheme,
            character: code_point.scalar(),
            code_point: code_point.value(),
            name: code_point.name(self.names),
            category: code_point.category_code(),
            script: code_point.script().english(),
            utf8: code_point.bytes(Charset::UTF_8),
            utf16: code_point.utf16(),
            legacy: self.legacy.and_then(|charset| code_point.bytes(charset)),
            url: code_point.in_url(),
            javascript: code_point.in_javascript(),
            html: code_point.in_html(),
            jamo: code_point.scalar().and_then(jamo),
            repertoire: code_point.scalar().and_then(Repertoire::of),
        }))
    }
}
