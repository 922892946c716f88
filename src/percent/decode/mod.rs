//! Undoes percent-encoding. Damaged input has no answer: each fault is a finding, and stays as typed
//! in the part that can be read.

mod advice;
mod fix;
mod inner;
mod layer;
mod mapping;
mod options;
mod pieces;
mod readings;

pub use fix::{DecodeRewrite, DecodeVerdict};
pub use inner::Layers;
use layer::{Charsets, Decoder, Layer, Undone};
pub use options::{CharsetChoice, Decode, DecodeOption, Plus};
use pieces::Piece;
pub use pieces::PieceKind;
use serde::Serialize;

use super::scope::Scope;
use super::syntax::first_encoded_value;
use super::{Issue, Replacement};
use crate::chars;
use crate::charset::Reading;
use crate::charset::model::Model;
use crate::run::{Missing, Progress, Run, Tables};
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

impl Decode {
    /// Visits the pieces of the outermost layer, in order.
    pub(crate) fn pieces(&self, tables: Tables, input: &str, visit: impl FnMut(Piece)) -> Result<(), Missing> {
        self.decoder(tables)?.pieces(input, visit);
        Ok(())
    }

    fn decoder(&self, tables: Tables) -> Result<Decoder, Missing> {
        let charsets = match self.charset {
            CharsetChoice::Fixed(charset) => Charsets::Fixed(charset.for_output()),
            CharsetChoice::Auto => Charsets::Detected(tables.model()?),
        };
        Ok(Decoder { charsets, plus: self.plus, lenient: self.lenient })
    }

    fn decode(
        &self,
        run: &Run,
        input: &str,
        output: &mut String,
        findings: &mut Findings<Issue>,
    ) -> Result<Peeled, Missing> {
        let peeled = self.decoder(run.tables)?.decode(input, self.repeat, output, findings, &run.progress);
        if peeled.outer == Undone::Faulty {
            readings::add_other_readings(run.tables, input, self.plus, findings)?;
        }
        if let CharsetChoice::Fixed(charset) = self.charset
            && charset != charset.for_output()
        {
            findings.add(0..0, Issue::CharsetIgnored { charset });
        }
        Ok(peeled)
    }

    fn answer(&self, outer: Undone) -> Answer {
        if outer != Undone::Faulty || self.lenient { Answer::Right } else { Answer::None }
    }
}

impl Decoder {
    /// Appends the result: of one layer or, with `repeat`, of all.
    fn decode(
        self,
        input: &str,
        repeat: bool,
        output: &mut String,
        findings: &mut Findings<Issue>,
        progress: &Progress,
    ) -> Peeled {
        let start = output.len();
        let outer = self.undo(Layer::Outer, input, output, findings, progress);
        self.check_input(input, Scope::Text, findings);

        // These findings are placed in what the outer layer gave, until they are traced back to the input.
        let mut found = findings.inner();
        let mut layers = Layers::none(self);
        if repeat {
            layers = Layers::peel(self, output.split_off(start), output, &mut found);
        }

        let result = &output[start..];
        let mut in_result = findings.inner::<Issue>();
        chars::find_oddities(result, &mut in_result);
        if outer != Undone::Faulty {
            let issue = if layers.count() + 1 == MAX_DEPTH { Issue::TooManyLayers } else { Issue::EncodedAgain };
            if let Some(span) = first_encoded_value(result) {
                in_result.add(span, issue);
            }
        } else if !repeat {
            // Faults stay as typed, and in the result they would pass for another layer.
            advice::check_sound_values_for_layers(input, findings);
        }

        if in_result.total() + found.total() > 0 {
            layers.trace_back(in_result.offsets_mut());
            found.absorb_at(in_result, 0);
            self.trace_back(Layer::Outer, outer, input, &mut found.offsets_mut());
            findings.absorb_at(found, 0);
        }
        Peeled { outer, layers }
    }

    fn check_input(self, input: &str, scope: Scope, findings: &mut Findings<Issue>) {
        advice::check_other_encodings(input, scope, findings);
        advice::check_plus(input, self.plus, scope, findings);
    }
}

/// Decodes one part of a URL in the charset that its bytes suggest. Damage is only a warning, since
/// a browser sends such a URL all the same.
pub fn decode_value(model: &'static Model, raw: &str, plus: Plus) -> (String, Findings<Issue>) {
    let decoder = Decoder { charsets: Charsets::Detected(model), plus, lenient: true };
    let mut text = String::new();
    let mut findings = Findings::default();
    if decoder.decode(raw, false, &mut text, &mut findings, &Progress::default()).outer == Undone::Faulty {
        readings::add_other_readings_by(model, raw, plus, &mut findings);
    }
    (text, findings)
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
        Ok(self.answer(self.decode(run, input, output, findings)?.outer))
    }

    fn convert_lines(&self, run: &Run, lines: &str, output: &mut String, findings: &mut Findings<Issue>) -> Answer {
        let start = output.len();
        let Ok(decoder) = self.decoder(run.tables) else { return Answer::None };
        let is_ignored = matches!(self.charset, CharsetChoice::Fixed(charset) if charset != charset.for_output());
        if self.repeat || is_ignored || !decoder.undo_quickly(Layer::Outer, lines, output) {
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
        let Peeled { outer, layers } = self.decode(run, input, output, findings)?;
        let decoder = self.decoder(run.tables)?;
        let mapping = match outer {
            Undone::Bytewise => {
                let decoded_once = layers.first().unwrap_or(&output[start..]);
                decoder.bytewise_mapping(input, decoded_once, &run.progress)
            }
            Undone::Sound | Undone::Faulty => decoder.mapping(input),
        };
        let readings = readings::pooled_readings(run.tables, input, self.plus, findings)?;
        Ok((self.answer(outer), DecodeDetails { mapping, layers, readings }))
    }
}
