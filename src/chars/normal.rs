//! The Unicode normal forms.

use std::borrow::Cow;

use icu_normalizer::properties::CanonicalCombiningClassMapBorrowed;
use icu_normalizer::{ComposingNormalizerBorrowed as Composer, DecomposingNormalizerBorrowed as Decomposer};
use serde::Serialize;

use crate::text::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "UPPERCASE")]
#[strum(serialize_all = "UPPERCASE")]
pub enum Form {
    Nfc,
    Nfd,
    Nfkc,
    Nfkd,
}

/// The text in NFC.
pub fn composed(text: &str) -> String {
    Form::Nfc.apply(text).into_owned()
}

impl Form {
    pub const ALL: [Self; 4] = [Self::Nfc, Self::Nfd, Self::Nfkc, Self::Nfkd];

    pub fn apply(self, text: &str) -> Cow<'_, str> {
        match self {
            Self::Nfc => Composer::new_nfc().normalize(text),
            Self::Nfd => Decomposer::new_nfd().normalize(text),
            Self::Nfkc => Composer::new_nfkc().normalize(text),
            Self::Nfkd => Decomposer::new_nfkd().normalize(text),
        }
    }

    /// Whether the text is in this form already.
    pub fn holds_for(self, text: &str) -> bool {
        match self {
            Self::Nfc => Composer::new_nfc().is_normalized(text),
            Self::Nfd => Decomposer::new_nfd().is_normalized(text),
            Self::Nfkc => Composer::new_nfkc().is_normalized(text),
            Self::Nfkd => Decomposer::new_nfkd().is_normalized(text),
        }
    }

    /// [`apply`](Self::apply), with the spans of the result that differ from the text.
    pub fn apply_marking(self, text: &str) -> (String, Vec<Span>) {
        let mut result = String::new();
        let mut changes = Vec::new();
        let mut start = 0;
        let ends = text.char_indices().filter(|&(_, c)| starts_afresh(c)).map(|(offset, _)| offset);
        for end in ends.chain([text.len()]) {
            let piece = self.apply(&text[start..end]);
            if piece != text[start..end] {
                changes.push(result.len()..result.len() + piece.len());
            }
            result.push_str(&piece);
            start = end;
        }
        (result, changes)
    }
}

/// Whether the text can be cut before this character and each part normalized on its own, in every form.
fn starts_afresh(c: char) -> bool {
    let first = Decomposer::new_nfkd().normalize_iter([c].into_iter()).next().unwrap_or(c);
    CanonicalCombiningClassMapBorrowed::new().get_u8(first) == 0 && !may_compose(first)
}

/// Covers every character that NFC can join to the one before it.
#[rustfmt::skip]
pub(super) fn may_compose(c: char) -> bool {
    matches!(c as u32,
        0x300..=0x36F | 0x64B..=0x655 | 0x93C | 0x9BE..=0xDDF | 0x102E | 0x1161..=0x11C2 | 0x1B35 | 0x3099 | 0x309A
        | 0x110BA..=0x16D67)
}

/// Whether NFC replaces this ideograph or sign with another that looks the same. Unicode has these
/// only because an older charset had the character twice, as KS X 1001 has 李 for both 리 and 이.
pub(super) fn is_duplicate(c: char) -> bool {
    match c as u32 {
        // The Greek question mark; the ohm, kelvin and angstrom signs; two angle brackets.
        0x37E | 0x2126 | 0x212A | 0x212B | 0x2329 | 0x232A => true,
        // A dozen in this block are ideographs of their own.
        0xF900..=0xFAFF | 0x2F800..=0x2FA1F => !Form::Nfc.holds_for(c.encode_utf8(&mut [0; 4])),
        _ => false,
    }
}
