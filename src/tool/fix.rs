//! What can be done about a finding, as data. The page makes a button of each fix.

use std::fmt::Debug;
use std::num::NonZeroUsize;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Tool;
use crate::run::{Missing, Run};
use crate::text::{Finding, Findings, Splice};

/// A tool that offers fixes for its findings.
pub trait Fixable: Tool {
    /// Its ways to make another text of the input.
    type Rewrite: Copy + Debug + PartialEq + Serialize + DeserializeOwned + 'static;

    /// The fixes for one of the findings, the likeliest first.
    fn fixes(&self, found: Found<Self>, finding: &Finding<Self::Issue>) -> Vec<Fix<Self>>;

    /// Carries out a rewrite. `at` is where the finding starts, for a [`Fix::Mend`]. `None` if no
    /// finding there has that fix.
    fn rewrite(
        &self,
        run: &mut Run,
        found: Found<Self>,
        rewrite: Self::Rewrite,
        at: Option<usize>,
    ) -> Result<Option<Splice>, Missing>;
}

/// An input, and what a tool has found in it.
pub struct Found<'a, T: Tool> {
    pub input: &'a str,
    pub findings: &'a Findings<T::Issue>,
    pub details: &'a T::Details,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fix<T: Fixable> {
    /// Runs the tool again with another option.
    Set(T::Option),
    /// Rewrites the input wherever it needs that.
    Rewrite(T::Rewrite),
    /// Rewrites the input for this one finding.
    Mend(T::Rewrite),
    /// Gives the input to another tool.
    Open(Target),
    /// Gives the rewritten input to another tool.
    Send(Target, T::Rewrite),
}

/// Another tool, to hand a text to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Encode,
    Decode,
    Url,
    Domain,
    Repair,
    Chars,
    /// Characters, to show the text cut into chunks of this many bytes.
    Chunks(NonZeroUsize),
}
