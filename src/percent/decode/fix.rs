//! The verdict on a decoded text, and the fixes for its findings.

use serde::{Deserialize, Serialize};

use super::{CharsetChoice, Decode, DecodeDetails, DecodeOption, Plus};
use crate::chars;
use crate::charset::Reading;
use crate::percent::Issue;
use crate::percent::syntax::{queries, values_with};
use crate::run::{Missing, Run};
use crate::text::{Finding, Findings, Severity, Splice, lines};
use crate::tool::{Answer, Fix, Fixable, Found, Target, Tool};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeVerdict {
    Decoded,
    CharsetGuessed,
    SomeLinesFailed,
    Failed,
}

impl DecodeVerdict {
    pub fn of(input: &str, answer: Answer, findings: &Findings<Issue>) -> Self {
        match answer {
            Answer::Right if findings.kinds().any(|issue| matches!(issue, Issue::CharsetGuessed { .. })) => {
                Self::CharsetGuessed
            }
            Answer::Right => Self::Decoded,
            Answer::None if lines::has_several(input) => Self::SomeLinesFailed,
            Answer::None => Self::Failed,
        }
    }
}

impl DecodeDetails {
    /// Whether the chosen charset could read some characters, which another one would spoil.
    pub fn is_mixed(&self) -> bool {
        self.mapping.iter().any(|row| !row.character.is_ascii())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DecodeRewrite {
    /// The result takes the place of the input.
    Decoded,
}

impl Fixable for Decode {
    type Rewrite = DecodeRewrite;

    fn fixes(&self, found: Found<Self>, finding: &Finding<Issue>) -> Vec<Fix<Self>> {
        let detect = Fix::Set(DecodeOption::Charset(CharsetChoice::Auto));
        let fix = match &finding.kind {
            Issue::InvalidBytes { other: Some(other), .. } | Issue::TruncatedCharacter { other: Some(other), .. } => {
                if found.details.is_mixed() {
                    detect
                } else {
                    Fix::Set(DecodeOption::Charset(other.charset.into()))
                }
            }
            Issue::Utf8ByChance { .. } => detect,
            // A charset holds for the whole input, and could spoil its other values.
            Issue::CharsetDoubtful(doubt) if values_with(b'%', found.input).nth(1).is_none() => {
                let choose = |reading: &Reading| Fix::Set(DecodeOption::Charset(reading.charset.into()));
                return doubt.readings.iter().map(choose).collect();
            }
            Issue::Chars(chars::Issue::ReplacementCharacter(_)) => Fix::Send(Target::Repair, DecodeRewrite::Decoded),
            Issue::Chars(_) => Fix::Send(Target::Chars, DecodeRewrite::Decoded),
            Issue::Input(_) => return Vec::new(),
            _ if finding.severity == Severity::Error => Fix::Set(DecodeOption::Lenient(true)),
            Issue::PlusMayBeSpace => Fix::Set(DecodeOption::Plus(plus_as_space(found.input, finding.span.start))),
            Issue::PlusMayBeLiteral => Fix::Set(DecodeOption::Plus(Plus::Keep)),
            Issue::EncodedAgain if !self.repeat => Fix::Set(DecodeOption::Repeat(true)),
            Issue::EncodedAgain if self.charset != CharsetChoice::Auto => detect,
            Issue::TooManyLayers => Fix::Rewrite(DecodeRewrite::Decoded),
            Issue::Punycode => Fix::Open(Target::Domain),
            Issue::OtherEscapes => Fix::Open(Target::Repair),
            _ => return Vec::new(),
        };
        vec![fix]
    }

    fn rewrite(
        &self,
        run: &mut Run,
        found: Found<Self>,
        DecodeRewrite::Decoded: DecodeRewrite,
        _: Option<usize>,
    ) -> Result<Option<Splice>, Missing> {
        let mut text = String::new();
        self.convert(run, found.input, &mut text, &mut Findings::keeping(0))?;
        Ok(Some(Splice::whole(found.input, text)))
    }
}

/// The reading that makes a space of the `+` at this offset. It spares those outside queries if it
/// can, such as a log's `+0900`.
fn plus_as_space(input: &str, offset: usize) -> Plus {
    let line = lines::line_at(input, offset);
    let in_queries: usize = queries(line).map(|query| line[query].matches('+').count()).sum();
    if in_queries > 0 && in_queries < line.matches('+').count() { Plus::Query } else { Plus::Space }
}
