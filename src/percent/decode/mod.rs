//! Undoes percent-encoding. Damaged input has no answer: each fault is a finding, and stays as typed
//! in the part that can be read.

mod advice;
mod fix;
mod inner;
mod layer;
mod mapping;
mod options;
mod part;
mod pieces;
mod readings;
mod traces;
mod values;

pub use advice::other_encoding;
pub use fix::{DecodeRewrite, DecodeVerdict};
pub use inner::Layers;
use layer::{Charsets, Decoder, Layer, Undone};
pub use options::{CharsetChoice, Decode, DecodeOption, Plus};
pub use part::{LazyJudge, decode_value, may_have_literal_plus, surely_utf8};
pub use pieces::{Piece, PieceKind};
use serde::Serialize;
pub use values::{needs_judge, survey};

use super::scope::Scope;
use super::syntax::first_encoded_value;
use super::{Issue, Replacement};
use crate::chars;
use crate::charset::{Charset, Evidence, Judge, Reading};
use crate::run::{Missing, Run, Tables};
use crate::text::Findings;
use crate::tool::{Answer, MAX_DEPTH, OnLoss, Tool};

#[derive(Clone, Serialize)]
pub struct DecodeDetails {
    /// The escapes of the outermost layer.
    pub mapping: Vec<Replacement>,
    pub layers: Layers,
    /// What the invalid bytes say in other charsets.
    pub readings: Vec<Reading>,
}

/// How the layers of an input came off.
struct Peeled {
    outer: Undone,
    layers: Layers,
}

impl Peeled {
    fn is_faulty(&self) -> bool {
        self.outer == Undone::Faulty || self.layers.is_faulty()
    }
}

impl Decode {
    fn decoder<'a>(&self, tables: Tables, evidence: &'a Evidence) -> Result<Decoder<'a>, Missing> {
        let charsets = match self.charset {
            CharsetChoice::Fixed(charset) => Charsets::Fixed(charset.for_output()),
            CharsetChoice::Auto => Charsets::Detected(Judge::new(tables.model()?, evidence)),
        };
        Ok(Decoder { charsets, plus: self.plus, lenient: self.lenient })
    }

    fn survey(&self, run: &mut Run, input: &str) -> Result<(), Missing> {
        let goes_deeper = self.repeat && self.charset == CharsetChoice::Auto;
        survey(&mut run.evidence, run.tables.model()?, input, if goes_deeper { MAX_DEPTH - 1 } else { 0 });
        Ok(())
    }

    /// Appends the result: of one layer or, with `repeat`, of all.
    fn decode(
        &self,
        run: &mut Run,
        input: &str,
        output: &mut String,
        findings: &mut Findings<Issue>,
    ) -> Result<Peeled, Missing> {
        let start = output.len();
        let outer = self.undo_outer(run, input, output, findings)?;
        let decoder = self.decoder(run.tables, &run.evidence)?;
        decoder.check_input(input, Scope::Text, findings);

        // These findings are placed in what the outer layer gave, until they are traced back to the input.
        let mut found = findings.inner();
        let mut layers = Layers::default();
        if self.repeat && output[start..].contains('%') {
            let faults = if outer == Undone::Faulty { decoder.faults_in_result(input) } else { Vec::new() };
            layers = Layers::peel(*self, run, output.split_off(start), faults, output, &mut found);
        } else if outer == Undone::Faulty {
            // Faults stay as typed, and in the result they would pass for another layer.
            advice::check_sound_values_for_layers(input, findings);
        }
        let peeled = Peeled { outer, layers };
        decoder.check_result(input, &output[start..], &peeled, found, findings);

        if let CharsetChoice::Fixed(charset) = self.charset
            && charset != charset.for_output()
        {
            findings.add(0..0, Issue::CharsetIgnored { charset });
        }
        Ok(peeled)
    }

    /// Appends the outermost layer, and adds its values to the evidence where they have anything to tell.
    fn undo_outer(
        &self,
        run: &mut Run,
        input: &str,
        output: &mut String,
        findings: &mut Findings<Issue>,
    ) -> Result<Undone, Missing> {
        let start = output.len();
        let is_quick = self.decoder(run.tables, &run.evidence)?.undo_quickly(Layer::Outer, input, output);
        if self.charset == CharsetChoice::Auto && (!is_quick || (self.repeat && output[start..].contains('%'))) {
            self.survey(run, input)?;
        }
        let mut outer = Undone::Bytewise;
        if !is_quick {
            outer = self.decoder(run.tables, &run.evidence)?.undo(Layer::Outer, input, output, findings, &run.progress);
        }

        let has_other_charset = outer == Undone::Faulty && readings::suggests_other_charset(input, findings);
        if self.charset == Charset::UTF_8.into()
            && (has_other_charset || values::concerns_evidence(&run.evidence, &output[start..]))
        {
            self.survey(run, input)?;
            values::check_utf8(Judge::new(run.tables.model()?, &run.evidence), input, findings);
        }
        if has_other_charset {
            readings::add_other_readings(Judge::new(run.tables.model()?, &run.evidence), input, self.plus, findings);
        }
        Ok(outer)
    }

    fn answer(&self, peeled: &Peeled) -> Answer {
        if !peeled.is_faulty() || self.lenient { Answer::Right } else { Answer::None }
    }
}

impl Decoder<'_> {
    /// Adds what is odd in the result, and what was `found` in the inner layers, at their places in the input.
    fn check_result(
        self,
        input: &str,
        result: &str,
        peeled: &Peeled,
        mut found: Findings<Issue>,
        findings: &mut Findings<Issue>,
    ) {
        let Peeled { outer, layers } = peeled;
        let mut in_result = findings.inner::<Issue>();
        chars::find_oddities(result, &mut in_result);
        if !peeled.is_faulty() {
            let issue = if layers.count() + 1 == MAX_DEPTH { Issue::TooManyLayers } else { Issue::EncodedAgain };
            if let Some(span) = first_encoded_value(result) {
                in_result.add(span, issue);
            }
        }

        if in_result.total() + found.total() > 0 {
            layers.trace_back(in_result.offsets_mut());
            found.absorb_at(in_result, 0);
            self.trace_back(Layer::Outer, *outer, input, &mut found.offsets_mut());
            findings.absorb_at(found, 0);
        }
    }

    fn check_input(self, input: &str, scope: Scope, findings: &mut Findings<Issue>) {
        advice::check_other_encodings(input, scope, findings);
        advice::check_plus(input, self.plus, scope, findings);
    }
}

impl Tool for Decode {
    type Issue = Issue;
    type Details = DecodeDetails;

    const ON_LOSS: OnLoss = OnLoss::ShowsTheRest;

    fn convert(
        &self,
        run: &mut Run,
        input: &str,
        output: &mut String,
        findings: &mut Findings<Issue>,
    ) -> Result<Answer, Missing> {
        Ok(self.answer(&self.decode(run, input, output, findings)?))
    }

    fn convert_lines(&self, run: &Run, lines: &str, output: &mut String, findings: &mut Findings<Issue>) -> Answer {
        let start = output.len();
        let Ok(decoder) = self.decoder(run.tables, &run.evidence) else { return Answer::None };
        let is_ignored = matches!(self.charset, CharsetChoice::Fixed(charset) if charset != charset.for_output());
        if self.repeat || is_ignored || !decoder.undo_quickly(Layer::Outer, lines, output) {
            return Answer::None;
        }
        if values::concerns_evidence(&run.evidence, &output[start..]) {
            return Answer::None;
        }
        decoder.check_input(lines, Scope::EachLine, findings);

        let result = &output[start..];
        let mut in_result = findings.inner::<Issue>();
        chars::find_oddities(result, &mut in_result);
        for span in Scope::EachLine.firsts(result, first_encoded_value) {
            in_result.add(span, Issue::EncodedAgain);
        }
        decoder.trace_back(Layer::Outer, Undone::Bytewise, lines, &mut in_result.offsets_mut());
        findings.absorb_at(in_result, 0);
        Answer::Right
    }

    fn inspect(
        &self,
        run: &mut Run,
        input: &str,
        output: &mut String,
        findings: &mut Findings<Issue>,
    ) -> Result<(Answer, DecodeDetails), Missing> {
        let start = output.len();
        let peeled = self.decode(run, input, output, findings)?;
        let answer = self.answer(&peeled);
        let Peeled { outer, layers } = peeled;
        let decoder = self.decoder(run.tables, &run.evidence)?;
        let mapping = match outer {
            Undone::Bytewise => {
                let decoded_once = layers.first().unwrap_or(&output[start..]);
                decoder.bytewise_mapping(input, decoded_once, &run.progress)
            }
            Undone::Sound | Undone::Faulty => decoder.mapping(input),
        };
        let readings = readings::pooled_readings(run.tables, input, self.plus, findings)?;
        Ok((answer, DecodeDetails { mapping, layers, readings }))
    }
}
