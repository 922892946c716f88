use crate::charset::Charset;
use crate::finding::Severity;

/// Characters of one kind that follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub first: char,
    pub count: usize,
}

#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Issue {
    Invisible(Run),
    BidiControl(Run),
    ReplacementCharacter(Run),
    /// The run is of the characters that the pieces compose to.
    Decomposed(Run),
    Unmappable(Run, Charset),
    OutsideKsx1001(Run),
}

impl Issue {
    pub fn severity(&self) -> Severity {
        Severity::Warning
    }
}
