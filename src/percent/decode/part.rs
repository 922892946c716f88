//! Decodes one part of a URL. The language statistics are asked for only when a charset has to be told.

use std::cell::Cell;

use super::layer::{Charsets, Decoder, Layer, Undone};
use super::{Layers, Peeled, Piece, Plus, advice, readings, values};
use crate::charset::{Charset, Decoded, Evidence, Judge};
use crate::percent::Issue;
use crate::percent::scope::Scope;
use crate::percent::syntax::unescape;
use crate::percent::vector::unescape_utf8;
use crate::run::{Progress, Tables};
use crate::text::Findings;

/// A [`Judge`] that may lack the language statistics. It then reads every value as UTF-8.
#[derive(Clone, Copy)]
pub struct LazyJudge<'a> {
    judge: Option<Judge<'a>>,
    was_missed: Option<&'a Cell<bool>>,
    is_hurried: bool,
}

impl<'a> LazyJudge<'a> {
    pub fn new(tables: Tables, evidence: &'a Evidence) -> Self {
        Self {
            judge: tables.model().ok().map(|model| Judge::new(model, evidence)),
            was_missed: None,
            is_hurried: false,
        }
    }

    /// Sets `was_missed` when a value needs the statistics and they are not there.
    pub fn reporting_to(self, was_missed: &'a Cell<bool>) -> Self {
        Self { was_missed: Some(was_missed), ..self }
    }

    /// Weighs no charsets: a value is in the usual charset of the input if it plainly is, and else in UTF-8.
    pub fn hurried(self) -> Self {
        Self { is_hurried: true, ..self }
    }

    fn decoder(self, raw: &str, plus: Plus) -> Decoder<'a> {
        if let (None, Some(was_missed)) = (self.judge, self.was_missed)
            && values::needs_judge(raw, 0)
        {
            was_missed.set(true);
        }
        let is_quick = |judge: &Judge| {
            let bytes = unescape(raw, plus);
            str::from_utf8(&bytes).is_ok() || judge.read_as_usual(&bytes, &mut Decoded::default()).is_some()
        };
        let judge = self.judge.filter(|judge| !self.is_hurried || is_quick(judge));
        let charsets = judge.map_or(Charsets::Fixed(Charset::UTF_8), Charsets::Detected);
        Decoder { charsets, plus, lenient: true }
    }

    /// Visits the pieces that [`decode_value`] makes its text of, or else those in a charset that is known.
    pub fn pieces(self, raw: &str, plus: Plus, known: Option<Charset>, visit: impl FnMut(Piece)) {
        let decoder = self.decoder(raw, plus);
        Decoder { charsets: known.map_or(decoder.charsets, Charsets::Fixed), ..decoder }.pieces(raw, visit);
    }
}

impl<'a> From<Judge<'a>> for LazyJudge<'a> {
    fn from(judge: Judge<'a>) -> Self {
        Self { judge: Some(judge), was_missed: None, is_hurried: false }
    }
}

/// The decoded text, if all its values are sound UTF-8 that no judge would doubt or learn from.
pub fn surely_utf8(raw: &str, evidence: &Evidence) -> Option<String> {
    let mut text = String::new();
    let is_sound = unescape_utf8(raw, Plus::Keep, &mut text) && !values::concerns_evidence(evidence, &text);
    (is_sound && !(values::may_be_other(evidence, &text) && values::needs_judge(raw, 0))).then_some(text)
}

/// Whether a query could get the finding that a `+` in it is no space.
pub fn may_have_literal_plus(query: &str) -> bool {
    let mut findings = Findings::keeping(0);
    advice::check_plus(query, Plus::Space, Scope::Text, &mut findings);
    findings.total() > 0
}

/// Decodes one part of a URL in the charset that its bytes and the evidence suggest. Damage is only
/// a warning, since a browser sends such a URL all the same.
pub fn decode_value(judge: LazyJudge, raw: &str, plus: Plus) -> (String, Findings<Issue>) {
    let decoder = judge.decoder(raw, plus);
    let mut text = String::new();
    let mut findings = Findings::default();
    let mut outer = Undone::Bytewise;
    if !decoder.undo_quickly(Layer::Outer, raw, &mut text) {
        outer = decoder.undo(Layer::Outer, raw, &mut text, &mut findings, &Progress::default());
    }
    decoder.check_input(raw, Scope::Text, &mut findings);
    if outer == Undone::Faulty {
        if let Charsets::Detected(judge) = decoder.charsets {
            readings::add_other_readings(judge, raw, plus, &mut findings);
        }
        advice::check_sound_values_for_layers(raw, &mut findings);
    }
    decoder.check_result(raw, &text, &Peeled { outer, layers: Layers::default() }, findings.inner(), &mut findings);
    (text, findings)
}
