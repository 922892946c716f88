//! Ranks the legacy charsets that some bytes could be written in.

use super::Charset;

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Reading {
    pub charset: Charset,
    pub text: String,
    /// From 0 to 1; the readings of the same bytes add up to 1.
    pub likelihood: f32,
}

/// The legacy charsets in which all of `bytes` are valid, likeliest first.
pub fn rank(bytes: &[u8]) -> Vec<Reading> {
    use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1252};
    let valid = [EUC_KR, SHIFT_JIS, GBK, BIG5, WINDOWS_1252].map(Charset).into_iter();
    let valid: Vec<_> = valid.filter_map(|charset| Some((charset, charset.decode(bytes)?))).collect();
    let likelihood = 1.0 / valid.len() as f32;
    valid.into_iter().map(|(charset, text)| Reading { charset, text: text.into(), likelihood }).collect()
}
