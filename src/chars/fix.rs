use serde::{Deserialize, Serialize};

use super::{Chars, Issue, composed, without_hidden};
use crate::run::{Missing, Run};
use crate::text::{Finding, Splice};
use crate::tool::{Fix, Fixable, Found, Target};

/// A way to rid a text of odd characters. Other tools offer these too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cleaning {
    RemoveHidden,
    Compose,
}

impl Cleaning {
    pub fn for_issue(issue: &Issue) -> Option<Self> {
        match issue {
            Issue::Invisible(_) | Issue::BidiControl(_) => Some(Self::RemoveHidden),
            Issue::Decomposed(_) | Issue::CompatibilityCharacter(_) => Some(Self::Compose),
            _ => None,
        }
    }

    pub fn apply(self, text: &str) -> String {
        match self {
            Self::RemoveHidden => without_hidden(text),
            Self::Compose => composed(text),
        }
    }
}

/// The text after every [`Cleaning`].
pub fn cleaned(text: &str) -> String {
    composed(&without_hidden(text))
}

impl Fixable for Chars {
    type Rewrite = Cleaning;

    fn fixes(&self, _: Found<Self>, finding: &Finding<Issue>) -> Vec<Fix<Self>> {
        match &finding.kind {
            Issue::ReplacementCharacter(_) => vec![Fix::Open(Target::Repair)],
            issue => match Cleaning::for_issue(issue) {
                Some(cleaning) => vec![Fix::Rewrite(cleaning)],
                None => Vec::new(),
            },
        }
    }

    fn rewrite(
        &self,
        _: &mut Run,
        found: Found<Self>,
        cleaning: Cleaning,
        _: Option<usize>,
    ) -> Result<Option<Splice>, Missing> {
        Ok(Some(Splice::whole(found.input, cleaning.apply(found.input))))
    }
}
