//! The findings about single characters, which every tool shares.

use icu_normalizer::properties::{CanonicalCombiningClassMapBorrowed, CanonicalCompositionBorrowed};

use super::invisible::{self, is_bidi_control, is_hidden, is_ideograph, starting_with};
use super::normal::{is_duplicate, may_compose};
use super::{Issue, Repertoire, Series, StorageCharset};
use crate::charset::Charset;
use crate::text::scan::ByteSet;
use crate::text::{Finding, Findings, Kind, Severity, Span};

/// The first byte of whatever is invisible, U+FFFD, a duplicate, or [`may_compose`].
const LEAD_BYTES: ByteSet = invisible::LEAD_BYTES.with(&[0xCC, 0xD9, 0xE0]);

#[derive(Clone, Copy, PartialEq)]
enum Oddity {
    Invisible,
    /// An odd space or a direction mark, where the language's typography calls for one.
    Typography,
    BidiControl,
    Replacement,
    Decomposed,
    Duplicate,
    Unmappable(StorageCharset),
    OutsideKsx1001,
}

/// Finds hidden characters, bidi controls, U+FFFD, and what NFC would change. A series is one finding.
pub fn find_oddities<K: Kind + From<Issue>>(text: &str, findings: &mut Findings<K>) {
    let mut joiner = Joiner { text, findings, open: None };
    // The end of what has been tried for composing, so that a run of marks is read only once.
    let mut composed_end = 0;
    for (offset, c) in starting_with(&LEAD_BYTES, text) {
        let span = offset..offset + c.len_utf8();
        if c == char::REPLACEMENT_CHARACTER {
            joiner.add(span, c, Oddity::Replacement);
        } else if is_hidden(text, offset, c) {
            let oddity = if is_typography(&text[..span.start], c, &text[span.end..]) {
                Oddity::Typography
            } else if is_bidi_control(c) {
                Oddity::BidiControl
            } else {
                Oddity::Invisible
            };
            joiner.add(span, c, oddity);
        } else if is_duplicate(c) {
            joiner.add(span, c, Oddity::Duplicate);
        } else if offset >= composed_end && may_compose(c) {
            let (span, letter) = compose_at(text, offset);
            composed_end = span.end;
            if let Some(letter) = letter {
                joiner.add(span, letter, Oddity::Decomposed);
            }
        }
    }
    joiner.close();
}

/// Finds the characters that `charset` lacks and, for EUC-KR, the syllables that only CP949 has.
pub fn find_unstorable<K: Kind + From<Issue>>(
    text: &str,
    charset: impl Into<StorageCharset>,
    findings: &mut Findings<K>,
) {
    let charset = charset.into();
    if !charset.is_legacy() {
        return;
    }
    let mut joiner = Joiner { text, findings, open: None };
    charset.measure(text, |span, c| joiner.add(span, c, Oddity::Unmappable(charset)));
    joiner.close();
    if charset == Charset::EUC_KR.into() {
        find_outside_ksx1001(text, findings);
    }
}

pub(super) fn find_outside_ksx1001<K: Kind + From<Issue>>(text: &str, findings: &mut Findings<K>) {
    const SYLLABLE_LEAD_BYTES: ByteSet = ByteSet::EMPTY.with_range(0xEA, 0xED);
    let mut joiner = Joiner { text, findings, open: None };
    for (offset, c) in starting_with(&SYLLABLE_LEAD_BYTES, text) {
        if Repertoire::of(c) == Some(Repertoire::Cp949) {
            joiner.add(offset..offset + c.len_utf8(), c, Oddity::OutsideKsx1001);
        }
    }
    joiner.close();
}

fn is_typography(before: &str, c: char, after: &str) -> bool {
    let beside = |test: fn(char) -> bool| before.ends_with(test) || after.starts_with(test);
    match c {
        '\u{A0}' | '\u{202F}' => before.ends_with('«') || after.starts_with([';', ':', '!', '?', '»']),
        '\u{3000}' => beside(|c| is_ideograph(c) || matches!(c, '、'..='ヿ')),
        '\u{61C}' | '\u{200E}' | '\u{200F}' => beside(|c| matches!(c, 'א'..='\u{61B}' | '\u{61D}'..='\u{8FF}')),
        _ => false,
    }
}

/// The span of the character before `offset` with the pieces that follow it, and the letter that
/// they make, if any of them join.
fn compose_at(text: &str, offset: usize) -> (Span, Option<char>) {
    let Some((start, base)) = text[..offset].char_indices().next_back() else { return (0..0, None) };
    let mut letter = base;
    let mut end = offset;
    // The combining class of the last mark that did not join. It blocks marks of that class, and all letters.
    let mut blocking_class = None;
    for c in text[offset..].chars() {
        let class = CanonicalCombiningClassMapBorrowed::new().get_u8(c);
        let is_blocked = blocking_class.is_some_and(|blocking| class == 0 || blocking == class);
        match CanonicalCompositionBorrowed::new().compose(letter, c) {
            Some(joined) if !is_blocked => letter = joined,
            _ if class != 0 => blocking_class = Some(class),
            _ => break,
        }
        end += c.len_utf8();
    }
    (start..end, (letter != base).then_some(letter))
}

/// Joins neighbours of one kind into one finding.
struct Joiner<'a, K> {
    text: &'a str,
    findings: &'a mut Findings<K>,
    open: Option<(Span, Series, Oddity)>,
}

impl<K: Kind + From<Issue>> Joiner<'_, K> {
    fn add(&mut self, next: Span, c: char, oddity: Oddity) {
        // These faults affect whole words, so one finding goes on across spaces and punctuation.
        let spans_words = matches!(oddity, Oddity::Decomposed | Oddity::Unmappable(_));
        let is_bridged = |byte: u8| spans_words && (byte == b' ' || byte.is_ascii_punctuation());
        if let Some((span, series, open_oddity)) = &mut self.open
            && *open_oddity == oddity
        {
            let gap = self.text.get(span.end..next.start).unwrap_or("");
            if gap.bytes().all(is_bridged) {
                span.end = next.end;
                series.count += 1;
                return;
            }
        }
        self.close();
        self.open = Some((next, Series { first: c, count: 1 }, oddity));
    }

    fn close(&mut self) {
        let Some((span, series, oddity)) = self.open.take() else { return };
        let issue = match oddity {
            Oddity::Typography if is_bidi_control(series.first) => Issue::BidiControl(series),
            Oddity::Invisible | Oddity::Typography => Issue::Invisible(series),
            Oddity::BidiControl => Issue::BidiControl(series),
            Oddity::Replacement => Issue::ReplacementCharacter(series),
            Oddity::Decomposed => Issue::Decomposed(series),
            Oddity::Duplicate => Issue::CompatibilityCharacter(series),
            Oddity::Unmappable(charset) => Issue::Unmappable { series, charset },
            Oddity::OutsideKsx1001 => Issue::OutsideKsx1001(series),
        };
        let severity = if oddity == Oddity::Typography { Severity::Note } else { issue.severity() };
        self.findings.push(Finding { span, severity, kind: issue.into() });
    }
}
