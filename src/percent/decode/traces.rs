//! Where the decoded characters and the faults stand in the result, through any number of layers.

use super::pieces::Piece;
use super::{CharsetChoice, Decode, Layers, PieceKind};
use crate::run::{Missing, Run, Tables};
use crate::text::{Span, shifted};

impl Decode {
    /// Visits the pieces of the outermost layer of a whole input, in order.
    pub(crate) fn pieces(&self, tables: Tables, input: &str, visit: impl FnMut(Piece)) -> Result<(), Missing> {
        let mut run = Run::new(tables);
        if self.charset == CharsetChoice::Auto {
            self.survey(&mut run, input)?;
        }
        self.decoder(tables, &run.evidence)?.pieces(input, visit);
        Ok(())
    }

    /// Visits, in order, each stretch of the result that is not the input's own text.
    pub(crate) fn traces(
        &self,
        tables: Tables,
        input: &str,
        layers: &Layers,
        mut visit: impl FnMut(Span, PieceKind),
    ) -> Result<(), Missing> {
        let mut values = layers.values().peekable();
        // Where the last value with further layers ended: after the outermost layer, and in the result.
        let mut value_end = 0;
        let mut result_end = 0;
        let mut end = 0;
        self.pieces(tables, input, |piece| {
            let start = end;
            end += piece.text.len();
            while let Some(value) = values.next_if(|value| value.start < end) {
                let result_start = result_end + (value.start - value_end);
                let length = layers.traces(&value, &mut |span, kind| visit(shifted(span, result_start), kind));
                value_end = value.end;
                result_end = result_start + length;
            }
            if piece.kind != PieceKind::Literal && start >= value_end {
                visit(shifted(start - value_end..end - value_end, result_end), piece.kind);
            }
        })
    }
}
