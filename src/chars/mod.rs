//! What is really in a string: its lengths, its code points, and what cannot be seen or stored.

mod chunks;
mod code_point;
mod compare;
mod counts;
mod hangul;
mod invisible;
mod issue;
mod names;
mod normal;
mod oddities;
mod rows;

use std::fmt::Write;

pub use chunks::{Chunks, longest_prefix};
pub use code_point::{Bits, CodePoint};
pub use compare::{Cause, Comparison, compare};
pub use counts::{Counts, LegacyLength, graphemes};
pub use hangul::{Repertoire, jamo};
pub use invisible::{hidden, stand_in, without_hidden};
pub use issue::{Issue, Run};
pub use names::name;
pub use normal::{Form, composed};
pub use oddities::{find_oddities, find_unstorable};
pub use rows::{Listing, Row, RowIndex};
use serde::Serialize;

use crate::charset::Charset;
use crate::finding::Findings;
use crate::report::{Answer, LoneSurrogate, Tool};

/// Counts a text and finds what is odd in it.
///
/// ```
/// use urlens::chars::Chars;
/// use urlens::report::Request;
///
/// let report = Request::new(&Chars::default(), "🦆").run();
/// assert_eq!(report.output(), Some("graphemes=1 code_points=1 utf16=2 utf8=4"));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Chars {
    /// A legacy charset that the text is to be stored in.
    pub charset: Option<Charset>,
    /// Those of the request, in order, so that rows show them rather than U+FFFD.
    pub lone_surrogates: Vec<LoneSurrogate>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Details {
    pub counts: Counts,
    pub legacy: Option<LegacyLength>,
    /// The forms that the text is in already.
    pub normal_forms: Vec<Form>,
    pub characters: Listing,
}

impl Chars {
    /// The chosen charset, unless a text would be written in UTF-8 for it.
    pub fn legacy_charset(&self) -> Option<Charset> {
        self.charset.filter(|charset| charset.0.output_encoding() != encoding_rs::UTF_8)
    }

    fn lone_surrogate_at(&self, offset: usize) -> Option<u16> {
        let index = self.lone_surrogates.binary_search_by_key(&offset, |lone| lone.offset).ok()?;
        Some(self.lone_surrogates[index].unit)
    }

    fn count(&self, input: &str, output: &mut String, findings: &mut Findings) -> (Counts, Option<LegacyLength>) {
        find_oddities(input, findings);
        match self.legacy_charset() {
            Some(charset) => find_unstorable(input, charset, findings),
            None => oddities::find_outside_ksx1001(input, findings),
        }
        let counts @ Counts { graphemes, code_points, utf16, utf8 } = Counts::of(input);
        let legacy = self.legacy_charset().map(|charset| LegacyLength::of(input, charset));
        // Writing to a string cannot fail.
        _ = write!(output, "graphemes={graphemes} code_points={code_points} utf16={utf16} utf8={utf8}");
        if let Some(LegacyLength { bytes, unmappable, .. }) = legacy {
            _ = write!(output, " legacy={bytes} unmappable={unmappable}");
        }
        (counts, legacy)
    }
}

impl Tool for Chars {
    type Details = Details;

    fn convert(&self, input: &str, output: &mut String, findings: &mut Findings) -> Answer {
        self.count(input, output, findings);
        Answer::Right
    }

    fn inspect(&self, input: &str, output: &mut String, findings: &mut Findings) -> (Answer, Details) {
        let (counts, legacy) = self.count(input, output, findings);
        let normal_forms = Form::ALL.into_iter().filter(|form| form.holds_for(input)).collect();
        (Answer::Right, Details { counts, legacy, normal_forms, characters: Listing::new(self, input) })
    }
}
