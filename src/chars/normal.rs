//! The Unicode normal forms.

use icu_normalizer::ComposingNormalizerBorrowed;

/// The text in NFC.
pub fn composed(text: &str) -> String {
    ComposingNormalizerBorrowed::new_nfc().normalize(text).into_owned()
}
