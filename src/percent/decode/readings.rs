//! What escaped bytes say in charsets other than the chosen one.

use super::Plus;
use crate::charset::model::Model;
use crate::charset::{self, Charset, Judge, Reading};
use crate::percent::syntax::{unescape, values_with};
use crate::percent::{Issue, OtherReading};
use crate::run::{Missing, Tables};
use crate::text::{Finding, Findings, Span};

/// How much input is looked at to rank charsets.
const SAMPLE: usize = 4096;

/// The text of bytes that are UTF-8, or are until they are cut off. Legacy text hardly ever gets
/// as far as three bytes of UTF-8.
fn as_utf8(bytes: &[u8]) -> Option<&str> {
    let error = match str::from_utf8(bytes) {
        Ok(text) => return Some(text),
        Err(error) => error,
    };
    let valid = str::from_utf8(&bytes[..error.valid_up_to()]).ok()?;
    (error.error_len().is_none() && valid.bytes().filter(|byte| !byte.is_ascii()).count() > 2).then_some(valid)
}

/// The bytes of the value around a fault, since a trail byte may be bare ASCII outside the fault.
fn bytes_around(input: &str, fault: &Span, plus: Plus) -> (Span, Vec<u8>) {
    let start = input.floor_char_boundary(fault.start.saturating_sub(SAMPLE));
    let near = &input[start..input.floor_char_boundary(fault.start + SAMPLE)];
    let values = values_with(b'%', near).map(|value| start + value.start..start + value.end);
    let value = values.into_iter().find(|value| value.end > fault.start).filter(|value| value.len() < SAMPLE);
    // Six bytes of input are one double-byte character.
    let span = value.unwrap_or(fault.start..input.floor_char_boundary(fault.end.min(fault.start + SAMPLE / 6 * 6)));
    (span.clone(), unescape(&input[span], plus).into_owned())
}

/// The readings of some bytes in every charset but the one that `failed`, likeliest first.
fn other_readings(model: &Model, bytes: &[u8], failed: Charset) -> Vec<Reading> {
    match as_utf8(bytes) {
        Some(text) if failed != Charset::UTF_8 => {
            vec![Reading { charset: Charset::UTF_8, text: text.into(), likelihood: 1.0 }]
        }
        _ => charset::rank(model, bytes).into_iter().filter(|reading| reading.charset != failed).collect(),
    }
}

/// The likeliest other reading, by the evidence of the input where there is any.
fn other_reading(judge: Judge, bytes: &[u8], failed: Charset) -> Option<OtherReading> {
    if let Some(text) = as_utf8(bytes).filter(|_| failed != Charset::UTF_8) {
        return Some(OtherReading { charset: Charset::UTF_8, text: text.into() });
    }
    let read = |charset: Charset| Some(OtherReading { charset, text: charset.decode(bytes)?.into() });
    let by_evidence = if judge.evidence.has_legacy() { read(judge.verdict(bytes).charset) } else { None };
    by_evidence.or_else(|| read(charset::likeliest(judge.model, bytes)?)).filter(|other| other.charset != failed)
}

/// The charset that a fault's bytes are invalid in, if they may well be valid in another.
fn failed_charset(input: &str, finding: &Finding<Issue>) -> Option<Charset> {
    match finding.kind {
        Issue::InvalidBytes { charset, .. } => Some(charset),
        Issue::TruncatedCharacter { charset, .. } if is_lone_byte(input, &finding.span) => Some(charset),
        _ => None,
    }
}

/// Whether a cut-off character is one byte after a plain letter, as in `caf%E9`.
fn is_lone_byte(input: &str, fault: &Span) -> bool {
    let before = &input.as_bytes()[..fault.start];
    fault.len() == 3 && !matches!(before, [.., b'%', b'8' | b'9' | b'A'..=b'F' | b'a'..=b'f', _])
}

/// Whether any fault may well be sound text in another charset.
pub(super) fn suggests_other_charset(input: &str, findings: &Findings<Issue>) -> bool {
    findings.kept().iter().any(|finding| failed_charset(input, finding).is_some())
}

/// Tells each fault of invalid bytes what its value says in the likeliest other charset.
pub(super) fn add_other_readings(judge: Judge, input: &str, plus: Plus, findings: &mut Findings<Issue>) {
    findings.amend(|finding| {
        if let Some(failed) = failed_charset(input, finding)
            && let Issue::InvalidBytes { other, .. } | Issue::TruncatedCharacter { other, .. } = &mut finding.kind
        {
            *other = other_reading(judge, &bytes_around(input, &finding.span, plus).1, failed);
        }
    });
}

/// The readings of the first faulty values together, or else of the very first.
pub(super) fn pooled_readings(
    tables: Tables,
    input: &str,
    plus: Plus,
    findings: &Findings<Issue>,
) -> Result<Vec<Reading>, Missing> {
    let fault_of = |finding: &Finding<Issue>| match finding.kind {
        Issue::InvalidBytes { charset, .. } | Issue::TruncatedCharacter { charset, other: Some(_) } => {
            Some((finding.span.clone(), charset))
        }
        _ => None,
    };
    let faults: Vec<_> = findings.kept().iter().filter_map(fault_of).collect();
    let Some((first, failed)) = faults.first() else { return Ok(Vec::new()) };

    let mut pool = Vec::new();
    let mut pooled_up_to = 0;
    for (fault, _) in &faults {
        if fault.start >= pooled_up_to && pool.len() < SAMPLE {
            let (value, bytes) = bytes_around(input, fault, plus);
            pool.extend(bytes.into_iter().chain([b' ']));
            pooled_up_to = value.end;
        }
    }
    pool.pop();

    let model = tables.model()?;
    let alone = other_readings(model, &bytes_around(input, first, plus).1, *failed);
    let pooled = other_readings(model, &pool, *failed);
    let best_alone = alone.first().map(|best| best.charset);
    let do_agree = pooled.iter().any(|reading| Some(reading.charset) == best_alone);
    Ok(if do_agree { pooled } else { alone })
}
