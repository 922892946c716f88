use serde::{Deserialize, Serialize};

use super::list::{one_name_a_line, several_names};
use super::{Domain, Issue};
use crate::chars::without_hidden;
use crate::run::{Missing, Run};
use crate::text::lines::line_at;
use crate::text::{Finding, Findings, Rewritten, Splice};
use crate::tool::{Fix, Fixable, Found, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rewrite {
    OneNameALine,
    /// Puts hyphens back where a word processor made a dash of those in `xn--`.
    UseHyphens,
    RemoveHidden,
}

impl Fixable for Domain {
    type Rewrite = Rewrite;

    fn fixes(&self, found: Found<Self>, finding: &Finding<Issue>) -> Vec<Fix<Self>> {
        let fix = match finding.kind {
            Issue::DisallowedCharacter { .. } | Issue::NotHostName { .. } | Issue::OddMailbox | Issue::NameTooLarge
                if several_names(line_at(found.input, finding.span.start)).is_some() =>
            {
                Fix::Rewrite(Rewrite::OneNameALine)
            }
            Issue::DashInPrefix { .. } => Fix::Rewrite(Rewrite::UseHyphens),
            Issue::InvisibleCharacter { .. } => Fix::Rewrite(Rewrite::RemoveHidden),
            Issue::DisallowedCharacter { character: char::REPLACEMENT_CHARACTER, .. } => Fix::Open(Target::Repair),
            Issue::UserinfoDisguise { .. } | Issue::NoHost | Issue::WrappedLink => Fix::Open(Target::Url),
            _ => return Vec::new(),
        };
        vec![fix]
    }

    fn rewrite(
        &self,
        _: &mut Run,
        Found { input, findings, .. }: Found<Self>,
        rewrite: Rewrite,
        _: Option<usize>,
    ) -> Result<Option<Splice>, Missing> {
        let text = match rewrite {
            Rewrite::OneNameALine => one_name_a_line(input),
            Rewrite::UseHyphens => with_hyphens(input, findings),
            Rewrite::RemoveHidden => without_hidden(input),
        };
        Ok(Some(Splice::whole(input, text)))
    }
}

fn with_hyphens(input: &str, findings: &Findings<Issue>) -> String {
    let dashes = findings.kept().iter().filter(|finding| matches!(finding.kind, Issue::DashInPrefix { .. }));
    Rewritten::new(input, dashes.map(|finding| (finding.span.clone(), "--"))).text
}
