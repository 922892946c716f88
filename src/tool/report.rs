//! The one way to run a tool: a [`Request`] goes in, and a [`Report`] comes out.

use super::{Answer, OnLoss, Tool};
use crate::input::{Issue, MAX_INPUT, Remark};
use crate::run::{Missing, Run};
use crate::text::{Finding, Findings, Severity, Span, lines};

pub struct Request<'a, T> {
    pub tool: &'a T,
    pub text: &'a str,
    /// What was noticed in reading the text, in its order.
    pub remarks: &'a [Remark],
}

pub struct Report<T: Tool> {
    pub answer: Answer,
    /// The answer, or else the part of the input that can be read.
    pub text: String,
    /// Errors first, then warnings, then notes.
    pub findings: Findings<T::Issue>,
    pub details: T::Details,
}

impl<'a, T: Tool> Request<'a, T> {
    pub fn new(tool: &'a T, text: &'a str) -> Self {
        Self { tool, text, remarks: &[] }
    }

    pub fn report(&self, run: &mut Run) -> Result<Report<T>, Missing> {
        self.report_into(run, Findings::default())
    }

    /// The same with an empty list of findings that has a limit of its own.
    pub fn report_into(&self, run: &mut Run, mut findings: Findings<T::Issue>) -> Result<Report<T>, Missing> {
        let mut text = String::new();
        let (answer, details) = if self.begin(&mut findings) {
            let (answer, details) = self.tool.inspect(run, self.text, &mut text, &mut findings)?;
            (self.finish(answer, &mut text, 0, &mut findings), details)
        } else {
            (Answer::None, Report::<T>::no_details(run)?)
        };
        Ok(Report { answer, text, findings, details })
    }

    /// Appends the result without working out any details. `findings` must be empty.
    #[inline]
    pub fn convert(
        &self,
        run: &mut Run,
        output: &mut String,
        findings: &mut Findings<T::Issue>,
    ) -> Result<Answer, Missing> {
        if !self.begin(findings) {
            return Ok(Answer::None);
        }
        let start = output.len();
        let answer = self.tool.convert(run, self.text, output, findings)?;
        Ok(self.finish(answer, output, start, findings))
    }

    /// Starts the findings with the remarks, and says whether the tool is to be run.
    #[inline]
    fn begin(&self, findings: &mut Findings<T::Issue>) -> bool {
        for remark in self.remarks.iter().filter(|remark| !Self::is_left_to_the_tool(remark)) {
            findings.add(remark.span.clone(), remark.kind.clone());
        }
        if self.text.len() > MAX_INPUT {
            findings.add(0..0, Issue::TooLarge);
            return false;
        }
        // The reader has left nothing of a text that it refused.
        !(self.text.is_empty() && findings.has_error())
    }

    /// Takes account of what the input has lost. The tool's result stands in `output` from `start` on.
    #[inline]
    fn finish(&self, answer: Answer, output: &mut String, start: usize, findings: &mut Findings<T::Issue>) -> Answer {
        let has_losses = self.remarks.iter().any(Self::is_loss);
        if has_losses {
            // A tool would call each U+FFFD a fault of the text, though the reader put it there.
            findings.retain(|finding| !self.repeats_a_loss(finding));
            if T::ON_LOSS == OnLoss::GivesNothing && !lines::has_several(self.text) {
                output.truncate(start);
            }
        }
        findings.sort();
        if has_losses { Answer::None } else { answer }
    }

    fn is_left_to_the_tool(remark: &Remark) -> bool {
        T::ON_LOSS == OnLoss::Reports && remark.kind.is_invalid_bytes()
    }

    fn is_loss(remark: &Remark) -> bool {
        remark.severity == Severity::Error && !Self::is_left_to_the_tool(remark)
    }

    /// Whether a finding of the tool's own is about nothing but U+FFFD that the user never had.
    fn repeats_a_loss(&self, finding: &Finding<T::Issue>) -> bool {
        let Span { start, end } = finding.span;
        let covered = self.text.get(start..end).unwrap_or_default();
        if covered.is_empty() || covered.chars().any(|c| c != char::REPLACEMENT_CHARACTER) {
            return false;
        }
        let (Some(first), Some(_)) = (self.loss_at(start), self.loss_at(end - 1)) else { return false };
        finding.kind != first.kind.clone().into()
    }

    fn loss_at(&self, offset: usize) -> Option<&Remark> {
        let index = self.remarks.partition_point(|remark| remark.span.end <= offset);
        self.remarks.get(index).filter(|remark| remark.span.contains(&offset) && Self::is_loss(remark))
    }
}

impl<T: Tool> Report<T> {
    /// The details of no text, so that JSON has the same keys for a line that no tool was run on.
    pub fn no_details(run: &mut Run) -> Result<T::Details, Missing> {
        let (_, details) = T::default().inspect(run, "", &mut String::new(), &mut Findings::keeping(0))?;
        Ok(details)
    }

    /// The right answer, if there is one.
    pub fn output(&self) -> Option<&str> {
        (self.answer == Answer::Right).then_some(&self.text)
    }
}
