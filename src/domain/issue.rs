use crate::finding::Severity;

#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Issue {
    Unsupported,
}

impl Issue {
    pub fn severity(&self) -> Severity {
        Severity::Error
    }
}
