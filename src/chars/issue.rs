use serde::Serialize;

use super::StorageCharset;
use crate::input;
use crate::text::{Kind, Severity};

/// Characters of one kind that follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Series {
    pub first: char,
    pub count: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, strum::IntoStaticStr)]
#[serde(tag = "code", content = "facts", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Issue {
    Invisible(Series),
    BidiControl(Series),
    ReplacementCharacter(Series),
    /// The series counts the composed characters: `e` and U+0301 are one `é`.
    Decomposed(Series),
    /// A second code point for a character, which NFC replaces with the usual one.
    CompatibilityCharacter(Series),
    Unmappable {
        #[serde(flatten)]
        series: Series,
        charset: StorageCharset,
    },
    OutsideKsx1001(Series),

    #[serde(untagged)]
    #[strum(transparent)]
    Input(input::Issue),
}

impl Kind for Issue {
    fn code(&self) -> &'static str {
        self.into()
    }

    fn severity(&self) -> Severity {
        match self {
            Self::Input(issue) => issue.severity(),
            _ => Severity::Warning,
        }
    }
}

impl From<input::Issue> for Issue {
    fn from(issue: input::Issue) -> Self {
        Self::Input(issue)
    }
}
