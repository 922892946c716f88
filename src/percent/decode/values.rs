//! Tells the charset of each value, by the evidence of all the values of an input.

use std::borrow::Cow;

use super::Plus;
use crate::charset::model::Model;
use crate::charset::{CHANCE_LEAD_BYTES, Charset, Evidence, Judge, Verdict, may_be_chance};
use crate::percent::syntax::{encoded_values, lines, unescape, values_with, without_cut_escape};
use crate::percent::vector::unescape_utf8;
use crate::percent::{Issue, OtherReading};
use crate::text::Findings;
use crate::text::scan::ByteSet;

/// The first bytes of the UTF-8 characters that legacy text makes by chance. The others take three
/// bytes in just the right ranges, and hardly ever come up.
const SUSPECT_LEAD_BYTES: ByteSet = ByteSet::EMPTY.with_range(0xC2, 0xE1);

/// Learns from each value of an input, and from those under so many further layers.
pub fn survey(evidence: &mut Evidence, model: &Model, input: &str, further_layers: usize) {
    let mut decoded = String::new();
    for (_, line, _) in lines(input).filter(|(_, line, _)| line.contains('%')) {
        decoded.clear();
        let tells_nothing = unescape_utf8(line, Plus::Keep, &mut decoded)
            && !concerns_evidence(evidence, &decoded)
            && (further_layers == 0 || !decoded.contains('%'));
        if !tells_nothing {
            values_with(b'%', line).for_each(|value| learn(evidence, model, &line[value], further_layers));
        }
    }
}

fn learn(evidence: &mut Evidence, model: &Model, value: &str, further_layers: usize) {
    let bytes = bytes_of(value);
    evidence.learn(model, &bytes);
    if further_layers > 0
        && let Ok(text) = str::from_utf8(&bytes)
    {
        for inner in encoded_values(text) {
            learn(evidence, model, &text[inner], further_layers - 1);
        }
    }
}

/// Whether any value of an input, or under so many further layers, may be something other than UTF-8.
pub fn needs_judge(input: &str, further_layers: usize) -> bool {
    values_with(b'%', input).any(|value| {
        let bytes = bytes_of(&input[value]);
        let Ok(text) = str::from_utf8(&bytes) else { return true };
        Charset::announced_in(&bytes).is_some()
            || (CHANCE_LEAD_BYTES.find(&bytes).is_some() && may_be_chance(text))
            || (further_layers > 0 && needs_judge(text, further_layers - 1))
    })
}

fn bytes_of(value: &str) -> Cow<'_, [u8]> {
    unescape(without_cut_escape(value), Plus::Space)
}

pub(super) fn verdict(judge: Judge, value: &str) -> Verdict {
    let bytes = bytes_of(value);
    if bytes.is_ascii() && Charset::announced_in(&bytes) == Some(Charset::ISO_2022_JP) {
        return Charset::ISO_2022_JP.into();
    }
    if SUSPECT_LEAD_BYTES.find(&bytes).is_none() && str::from_utf8(&bytes).is_ok() {
        return Charset::UTF_8.into();
    }
    judge.verdict(&bytes)
}

/// Whether values that gave this text as UTF-8 could add to the evidence, or be doubted because of it.
pub(super) fn concerns_evidence(evidence: &Evidence, decoded: &str) -> bool {
    evidence.has_legacy()
        && ((evidence.counts_utf8() && !decoded.is_ascii())
            || (evidence.doubts_utf8() && SUSPECT_LEAD_BYTES.find(decoded.as_bytes()).is_some()))
}

/// Whether [`verdict`] could give another charset to a value that gave part of this text as UTF-8.
pub(super) fn may_be_other(evidence: &Evidence, decoded: &str) -> bool {
    const SIGNS: ByteSet = CHANCE_LEAD_BYTES.with(b"\x1B");
    SIGNS.find(decoded.as_bytes()).is_some() || concerns_evidence(evidence, decoded)
}

/// Warns of each value that is valid UTF-8, though the input says that it is, or may be, in a legacy charset.
pub(super) fn check_utf8(judge: Judge, input: &str, findings: &mut Findings<Issue>) {
    if !judge.evidence.doubts_utf8() {
        return;
    }
    for value in values_with(b'%', input) {
        let bytes = bytes_of(&input[value.clone()]);
        if bytes.is_ascii() || str::from_utf8(&bytes).is_err() {
            continue;
        }
        let Verdict { charset, doubt, .. } = verdict(judge, &input[value.clone()]);
        if charset != Charset::UTF_8
            && let Some(text) = charset.decode(&bytes)
        {
            findings.add(value, Issue::Utf8ByChance { other: OtherReading { charset, text: text.into() } });
        } else if let Some(doubt) = doubt {
            findings.add(value, Issue::CharsetDoubtful(doubt));
        }
    }
}
