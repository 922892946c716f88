use serde::{Deserialize, Serialize};

use super::{Encode, EncodeOption, Newline};
use crate::chars::{self, Cleaning};
use crate::charset::Charset;
use crate::input;
use crate::percent::{Issue, Mode};
use crate::run::{Missing, Run};
use crate::text::{Finding, Splice};
use crate::tool::{Fix, Fixable, Found, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EncodeRewrite {
    /// Drops the white space around the value, or around each line if each is a value.
    Trim,
    Clean(Cleaning),
}

impl Fixable for Encode {
    type Rewrite = EncodeRewrite;

    fn fixes(&self, _: Found<Self>, finding: &Finding<Issue>) -> Vec<Fix<Self>> {
        match &finding.kind {
            Issue::AlreadyEncoded => vec![Fix::Set(EncodeOption::KeepEscapes(true)), Fix::Open(Target::Decode)],
            Issue::EdgeWhitespace => vec![Fix::Rewrite(EncodeRewrite::Trim)],
            Issue::DelimiterKept { .. } => vec![Fix::Set(EncodeOption::Mode(Mode::Component))],
            Issue::HostEscaped => vec![Fix::Open(Target::Url)],
            Issue::Chars(chars::Issue::Unmappable { .. } | chars::Issue::OutsideKsx1001(_)) => {
                vec![Fix::Set(EncodeOption::Charset(Charset::UTF_8))]
            }
            Issue::Chars(issue) => match Cleaning::for_issue(issue) {
                Some(cleaning) => vec![Fix::Rewrite(EncodeRewrite::Clean(cleaning))],
                None => Vec::new(),
            },
            Issue::Input(input::Issue::LineEndsConverted) if self.newline.is_none() => {
                vec![Fix::Set(EncodeOption::Newline(Some(Newline::Crlf)))]
            }
            _ => Vec::new(),
        }
    }

    fn rewrite(
        &self,
        _: &mut Run,
        Found { input, .. }: Found<Self>,
        rewrite: EncodeRewrite,
        _: Option<usize>,
    ) -> Result<Option<Splice>, Missing> {
        let text = match rewrite {
            EncodeRewrite::Trim if self.each_line => {
                crate::percent::syntax::lines(input).flat_map(|(_, line, end)| [line.trim_ascii(), end]).collect()
            }
            EncodeRewrite::Trim => input.trim_ascii().to_owned(),
            EncodeRewrite::Clean(cleaning) => cleaning.apply(input),
        };
        Ok(Some(Splice::whole(input, text)))
    }
}
