//! What is really in a string: its lengths, its code points, and what cannot be seen or stored.

mod chunks;
mod code_point;
mod compare;
mod counts;
mod fix;
mod hangul;
mod invisible;
mod issue;
mod names;
mod normal;
mod oddities;
mod rows;
mod storage;

use std::fmt::Write;

pub use chunks::Chunks;
pub use code_point::{Bits, CodePoint};
pub use compare::{Cause, Comparison, compare};
pub use counts::{Counts, LegacyLength, graphemes};
pub use fix::{Cleaning, cleaned};
pub use hangul::{Repertoire, jamo};
pub use invisible::{hidden, stand_in, without_hidden};
pub use issue::{Issue, Series};
pub use names::Names;
pub use normal::{Form, composed};
pub use oddities::{find_oddities, find_unstorable};
pub use rows::{Listing, LoneSurrogate, Row, Rows};
use serde::Serialize;
pub use storage::{Prefix, PrefixEnd, StorageCharset};

use crate::run::{Missing, Progress, Run};
use crate::text::Findings;
use crate::tool::{Answer, Tool, options};

options! {
    /// The options for counting a text, and for finding what is odd in it.
    #[derive(Copy)]
    pub struct Chars;
    pub enum CharsOption {
        /// A legacy charset that the text is to be stored in.
        #[arg(long)]
        Charset(charset: Option<StorageCharset>),
    }
}

#[derive(Clone, Serialize)]
pub struct Details {
    pub counts: Counts,
    pub legacy: Option<LegacyLength>,
    /// The forms that the text is in already.
    pub normal_forms: Vec<Form>,
    pub characters: Listing,
}

impl Chars {
    /// The chosen charset, unless a text would be written in UTF-8 for it.
    pub(crate) fn legacy_charset(&self) -> Option<StorageCharset> {
        self.charset.filter(|charset| charset.is_legacy())
    }

    fn count(
        &self,
        progress: &Progress,
        input: &str,
        output: &mut String,
        findings: &mut Findings<Issue>,
    ) -> (Counts, Option<LegacyLength>) {
        find_oddities(input, findings);
        match self.legacy_charset() {
            Some(charset) => find_unstorable(input, charset, findings),
            None => oddities::find_outside_ksx1001(input, findings),
        }
        let counts = Counts::of(input, progress);
        let legacy = self.legacy_charset().map(|charset| LegacyLength::of(input, charset));

        let Counts { graphemes, code_points, utf16, utf8 } = counts;
        // Writing to a string cannot fail.
        _ = write!(output, "graphemes={graphemes} code_points={code_points} utf16={utf16} utf8={utf8}");
        if let Some(LegacyLength { bytes, unmappable, .. }) = legacy {
            _ = write!(output, " legacy={bytes} unmappable={unmappable}");
        }
        (counts, legacy)
    }
}

impl Tool for Chars {
    type Issue = Issue;
    type Details = Details;

    fn convert(
        &self,
        run: &mut Run,
        input: &str,
        output: &mut String,
        findings: &mut Findings<Issue>,
    ) -> Result<Answer, Missing> {
        self.count(&run.progress, input, output, findings);
        Ok(Answer::Right)
    }

    fn inspect(
        &self,
        run: &mut Run,
        input: &str,
        output: &mut String,
        findings: &mut Findings<Issue>,
    ) -> Result<(Answer, Details), Missing> {
        let characters = Listing::new(Names::of(run.tables)?, self.legacy_charset(), input);
        let (counts, legacy) = self.count(&run.progress, input, output, findings);
        let normal_forms = Form::ALL.into_iter().filter(|form| form.holds_for(input)).collect();
        Ok((Answer::Right, Details { counts, legacy, normal_forms, characters }))
    }
}
