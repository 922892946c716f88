//! Text with marks, in which nothing is invisible.

use serde::{Deserialize, Serialize};

use super::Action;
use crate::chars;
use crate::text::{Rewritten, Span};

/// Why a stretch of text stands out. The name in kebab-case is its CSS class.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mark {
    #[default]
    Plain,
    Muted,
    Strong,
    /// Code inside a sentence.
    Code,
    /// Converted as asked.
    Changed,
    /// Unlike what it is compared with, or doubtful.
    Differs,
    Fault,
    /// Restored for certain, or matching.
    Certain,
    Guessed,
    Lost,
    /// Three hues that only tell neighbouring parts apart.
    PartA,
    PartB,
    PartC,
}

/// A mark on a span of some text.
#[derive(Clone, Debug, PartialEq)]
pub struct Marked {
    pub span: Span,
    pub mark: Mark,
    pub link: Option<u32>,
    pub action: Option<Action>,
}

impl Marked {
    pub fn new(span: Span, mark: Mark) -> Self {
        Self { span, mark, link: None, action: None }
    }

    /// Puts marks in order. Of two that overlap, the first to start stays, or else the first given.
    pub fn without_overlaps(marks: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut marks: Vec<_> = marks.into_iter().collect();
        marks.sort_by_key(|marked| marked.span.start);
        marks.dedup_by(|next, kept| next.span.start < kept.span.end);
        marks
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fragment {
    pub text: String,
    pub mark: Mark,
    /// What is drawn in place of an invisible character.
    pub stand_in: Option<String>,
    /// See [`Row::link`](super::Row::link).
    pub link: Option<u32>,
    /// Makes the fragment a button.
    pub action: Option<Box<Action>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rich(pub Vec<Fragment>);

impl Rich {
    /// So many bytes of a text are shown in a cell.
    pub const CLIP: usize = 600;

    /// Our own words, which hold nothing invisible.
    pub fn fixed(text: &str) -> Self {
        Self(vec![Fragment { text: text.into(), ..Fragment::default() }])
    }

    pub fn marked(text: &str, mark: Mark) -> Self {
        Self::with_marks(text, &[Marked::new(0..text.len(), mark)])
    }

    /// `marks` must be in order and must not overlap.
    pub fn with_marks(text: &str, marks: &[Marked]) -> Self {
        Self::window(text, 0..text.len(), marks)
    }

    /// As much of a text as a cell shows.
    pub fn clipped(text: &str, marks: &[Marked]) -> Self {
        Self::clipped_at(Self::CLIP, text, marks)
    }

    pub fn clipped_at(limit: usize, text: &str, marks: &[Marked]) -> Self {
        let end = text.floor_char_boundary(limit);
        Self::window(text, 0..end, marks).and(if end < text.len() { "…" } else { "" })
    }

    /// The part `window` of a text that `marks` are on.
    pub fn window(text: &str, window: Span, marks: &[Marked]) -> Self {
        let mut hidden = chars::hidden(&text[window.clone()]).map(|(at, found)| (window.start + at, found)).peekable();
        let mut marks = &marks[marks.partition_point(|marked| marked.span.end <= window.start)..];
        let (mut fragments, mut at) = (Vec::new(), window.start);
        while at < window.end {
            marks = &marks[marks.iter().take_while(|marked| marked.span.end <= at).count()..];
            let marked = marks.first().filter(|marked| marked.span.start <= at);
            let boundary = marked.map(|marked| marked.span.end).or(marks.first().map(|next| next.span.start));
            let invisible = hidden.next_if(|&(start, _)| start == at).map(|(_, found)| found);
            let end = match invisible {
                Some(found) => at + found.len_utf8(),
                None => boundary.into_iter().chain(hidden.peek().map(|&(start, _)| start)).fold(window.end, usize::min),
            };
            fragments.push(Fragment {
                text: text[at..end].to_owned(),
                mark: marked.map_or(Mark::Plain, |marked| marked.mark),
                stand_in: invisible.and_then(chars::stand_in).map(Into::into),
                link: marked.and_then(|marked| marked.link),
                action: marked.and_then(|marked| marked.action.clone().map(Box::new)),
            });
            at = end;
        }
        Self(fragments)
    }

    /// One character on its own, where even a space or a line end needs a stand-in.
    pub fn character(character: char) -> Self {
        let stand_in = if character == ' ' { Some("SP".into()) } else { chars::stand_in(character).map(Into::into) };
        Self(vec![Fragment { text: character.into(), stand_in, ..Fragment::default() }])
    }

    pub fn and(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    /// The text as it is shown, with stand-ins in brackets.
    pub fn to_visible_string(&self) -> String {
        let shown = |fragment: &Fragment| {
            fragment.stand_in.as_ref().map_or_else(|| fragment.text.clone(), |label| format!("[{label}]"))
        };
        self.0.iter().map(shown).collect()
    }

    /// The same for a plain text, whose fragments might not fit in memory.
    pub fn visible_string_of(text: &str) -> String {
        let label =
            |(at, found): (usize, char)| (at..at + found.len_utf8(), Self::character(found).to_visible_string());
        Rewritten::new(text, chars::hidden(text).map(label)).text
    }
}

impl<Text: AsRef<str>> From<Text> for Rich {
    fn from(text: Text) -> Self {
        Self::with_marks(text.as_ref(), &[])
    }
}
