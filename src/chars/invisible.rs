//! Characters that leave no mark of their own, and when they are worth showing.

use std::borrow::Cow;

use icu_properties::CodePointSetData;
use icu_properties::props::{Emoji, EmojiModifier, ExtendedPictographic};

use crate::text::scan::ByteSet;

const ZWNJ: char = '\u{200C}';
const ZWJ: char = '\u{200D}';
const KEYCAP: char = '\u{20E3}';
const EMOJI_STYLE: char = '\u{FE0F}';
const BLACK_FLAG: char = '\u{1F3F4}';
const CANCEL_TAG: char = '\u{E007F}';

/// The first UTF-8 byte of every invisible character but tab and LF.
pub(super) const LEAD_BYTES: ByteSet = ByteSet::EMPTY
    .with_range(0x00, 0x08)
    .with_range(0x0B, 0x1F)
    .with(&[0x7F, 0xC2, 0xCD, 0xD8, 0xE1, 0xE2, 0xE3, 0xEF, 0xF0, 0xF3]);

/// Controls, Unicode's default-ignorable code points, every space but U+0020, the blank Braille
/// pattern, and the anchors of annotations and objects.
#[rustfmt::skip]
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c as u32,
        0..=0x1F | 0x7F..=0xA0 | 0xAD | 0x34F | 0x61C | 0x115F | 0x1160 | 0x1680 | 0x17B4 | 0x17B5
        | 0x180B..=0x180F | 0x2000..=0x200F | 0x2028..=0x202F | 0x205F..=0x206F | 0x2800 | 0x3000 | 0x3164
        | 0xFE00..=0xFE0F | 0xFEFF | 0xFFA0 | 0xFFF0..=0xFFFC | 0x1BCA0..=0x1BCA3 | 0x1D173..=0x1D17A
        | 0xE0000..=0xE0FFF)
}

pub(super) fn is_bidi_control(c: char) -> bool {
    matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// The label that stands for an invisible character: Unicode's abbreviation, or else its code point.
pub fn stand_in(c: char) -> Option<Cow<'static, str>> {
    #[rustfmt::skip]
    const C0: [&str; 32] = [
        "NUL", "SOH", "STX", "ETX", "EOT", "ENQ", "ACK", "BEL", "BS", "TAB", "LF", "VT", "FF", "CR", "SO", "SI",
        "DLE", "DC1", "DC2", "DC3", "DC4", "NAK", "SYN", "ETB", "CAN", "EM", "SUB", "ESC", "FS", "GS", "RS", "US",
    ];
    #[rustfmt::skip]
    const OTHERS: [(u32, &str); 32] = [
        (0x7F, "DEL"), (0x85, "NEL"), (0xA0, "NBSP"), (0xAD, "SHY"), (0x34F, "CGJ"), (0x61C, "ALM"),
        (0x115F, "HCF"), (0x1160, "HJF"), (0x180E, "MVS"), (0x200B, "ZWSP"), (0x200C, "ZWNJ"), (0x200D, "ZWJ"),
        (0x200E, "LRM"), (0x200F, "RLM"), (0x2028, "LSEP"), (0x2029, "PSEP"), (0x202A, "LRE"), (0x202B, "RLE"),
        (0x202C, "PDF"), (0x202D, "LRO"), (0x202E, "RLO"), (0x202F, "NNBSP"), (0x205F, "MMSP"), (0x2060, "WJ"),
        (0x2066, "LRI"), (0x2067, "RLI"), (0x2068, "FSI"), (0x2069, "PDI"), (0x3000, "IDSP"), (0x3164, "HF"),
        (0xFEFF, "BOM"), (0xFFA0, "HWHF"),
    ];
    if !is_invisible(c) {
        return None;
    }
    let label = match c as u32 {
        value @ 0..32 => C0[value as usize].into(),
        value @ 0xFE00..=0xFE0F => format!("VS{}", value - 0xFE00 + 1).into(),
        value => match OTHERS.binary_search_by_key(&value, |&(value, _)| value) {
            Ok(index) => OTHERS[index].1.into(),
            Err(_) => format!("U+{value:04X}").into(),
        },
    };
    Some(label)
}

/// The invisible characters of a text that a reader should be shown, with their offsets. That
/// leaves out line ends, tabs, and what is needed to spell an emoji or a Persian or Indic word.
pub fn hidden(text: &str) -> impl Iterator<Item = (usize, char)> {
    starting_with(&LEAD_BYTES, text).filter(|&(offset, c)| is_hidden(text, offset, c))
}

/// The text without its [`hidden`] characters. Those that separate words or lines become a plain
/// space or LF, so that nothing runs together.
pub fn without_hidden(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len());
    let mut copied = 0;
    for (offset, c) in hidden(text) {
        cleaned.push_str(&text[copied..offset]);
        match c {
            '\u{B}'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => cleaned.push('\n'),
            _ if c.is_whitespace() => cleaned.push(' '),
            _ => {}
        }
        copied = offset + c.len_utf8();
    }
    cleaned + &text[copied..]
}

/// The characters whose first byte is in `leads`, which must hold no continuation byte.
pub(super) fn starting_with(leads: &ByteSet, text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let rest = &text.as_bytes()[offset..];
        // In some scripts every letter matches, so the next byte is tried before a vector search is set up.
        let skipped = if leads.contains(*rest.first()?) { 0 } else { leads.find(rest)? };
        let start = offset + skipped;
        let c = text[start..].chars().next()?;
        offset = start + c.len_utf8();
        Some((start, c))
    })
}

pub(super) fn is_hidden(text: &str, offset: usize, c: char) -> bool {
    is_invisible(c) && !is_needed(&text[..offset], c, &text[offset + c.len_utf8()..])
}

/// Whether an invisible character serves a purpose where it stands, as the joiner between two emoji does.
fn is_needed(before: &str, c: char, after: &str) -> bool {
    let previous = before.chars().next_back().unwrap_or(' ');
    let next = after.chars().next().unwrap_or(' ');
    match c {
        '\t' | '\n' => true,
        '\r' => next == '\n',
        ZWJ if joins_emoji(before, next) => true,
        ZWJ | ZWNJ => is_shaped_by_joiners(previous),
        '\u{FE0E}' | EMOJI_STYLE if previous.is_ascii() => matches!(previous, '0'..='9' | '#' | '*') && next == KEYCAP,
        '\u{FE0E}' | EMOJI_STYLE => CodePointSetData::new::<Emoji>().contains(previous),
        '\u{FE00}'..='\u{FE02}' | '\u{E0100}'..='\u{E011F}' => is_ideograph(previous),
        '\u{180B}'..='\u{180F}' => matches!(previous, '\u{1820}'..='\u{18AA}'),
        '\u{E0020}'..=CANCEL_TAG => spells_a_flag(before, c, after),
        _ => false,
    }
}

fn joins_emoji(before: &str, next: char) -> bool {
    let pictographs = CodePointSetData::new::<ExtendedPictographic>();
    let modifies = |c: &char| *c == EMOJI_STYLE || CodePointSetData::new::<EmojiModifier>().contains(*c);
    let base = before.chars().rev().take(2).find(|c| !modifies(c));
    pictographs.contains(next) && base.is_some_and(|base| pictographs.contains(base))
}

/// Arabic and its neighbours, the Indic scripts, Myanmar, Khmer and Mongolian.
fn is_shaped_by_joiners(c: char) -> bool {
    matches!(c, '\u{620}'..='\u{DFF}' | '\u{1000}'..='\u{109F}' | '\u{1780}'..='\u{18AF}') && !is_invisible(c)
}

pub(super) fn is_ideograph(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..='\u{3FFFF}')
}

/// Whether a tag is part of a flag such as Scotland's: a black flag, a short region code, a cancel tag.
/// Any other run of tags is text that nobody can see.
fn spells_a_flag(before: &str, c: char, after: &str) -> bool {
    const LONGEST_CODE: usize = 6;
    let is_code = |c: &char| matches!(c, '\u{E0030}'..='\u{E0039}' | '\u{E0061}'..='\u{E007A}');
    let tags_before = before.chars().rev().take(LONGEST_CODE).take_while(is_code).count();
    if before.chars().nth_back(tags_before) != Some(BLACK_FLAG) {
        return false;
    }
    let mut onward = std::iter::once(c).chain(after.chars()).take(LONGEST_CODE + 1 - tags_before);
    onward.find(|c| !is_code(c)) == Some(CANCEL_TAG)
}
