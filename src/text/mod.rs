//! What every other folder needs to work on text: spans, findings, scanning and edits.

pub mod address;
mod finding;
pub mod lines;
mod rewrite;
pub mod scan;
mod script;

pub use finding::{Finding, Findings, Kind, Severity};
pub use lines::Place;
pub use rewrite::{Rewritten, Splice};
pub use script::ScriptName;

/// Byte offsets into a text.
pub type Span = std::ops::Range<usize>;

/// A span of a part, as a span of the text in which that part begins at `start`.
pub fn shifted(span: Span, start: usize) -> Span {
    start + span.start..start + span.end
}
