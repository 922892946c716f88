use serde::Serialize;

use crate::input;
use crate::text::{Kind, Severity};
use crate::url::{Comparison, Issue};

#[derive(Clone, Debug, PartialEq, Serialize, strum::IntoStaticStr)]
#[serde(tag = "code", content = "facts", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum TaskIssue {
    NotEditable,
    /// The URL to compare with is none.
    NotComparable,
    UrlsDiffer(Comparison),
    UrlsEquivalent(Comparison),
    TrackersRemoved {
        names: Vec<String>,
    },
    NoSuchParameter {
        name: String,
    },
    #[serde(untagged)]
    #[strum(transparent)]
    Url(Issue),
}

impl TaskIssue {
    pub fn of(comparison: Option<Comparison>) -> Self {
        match comparison {
            None => Self::NotComparable,
            Some(comparison) if comparison.is_equivalent() => Self::UrlsEquivalent(comparison),
            Some(comparison) => Self::UrlsDiffer(comparison),
        }
    }
}

impl Kind for TaskIssue {
    fn code(&self) -> &'static str {
        self.into()
    }

    fn severity(&self) -> Severity {
        match self {
            Self::Url(issue) => issue.severity(),
            Self::NotEditable | Self::NotComparable => Severity::Error,
            Self::UrlsDiffer(_) => Severity::Warning,
            Self::UrlsEquivalent(_) | Self::TrackersRemoved { .. } | Self::NoSuchParameter { .. } => Severity::Note,
        }
    }
}

impl From<Issue> for TaskIssue {
    fn from(issue: Issue) -> Self {
        Self::Url(issue)
    }
}

impl From<input::Issue> for TaskIssue {
    fn from(issue: input::Issue) -> Self {
        Self::Url(issue.into())
    }
}
