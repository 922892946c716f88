//! Reads the names to compare with, which may be typed in any way that an input may be.

use super::host::check_host;
use super::list::several_names;
use super::pick::{Picked, trimmed};
use crate::text::Findings;

/// The valid names, in their Unicode form.
pub(super) fn valid_names(texts: &[String]) -> Vec<String> {
    texts.iter().flat_map(|text| entries(text)).filter_map(name).collect()
}

/// The entries of a text that hold no valid name.
pub(super) fn invalid_entries(text: &str) -> impl Iterator<Item = &str> {
    entries(text).filter(|entry| name(entry).is_none())
}

/// Accepts a value of `--compare` if it has names, and all are valid.
#[cfg(feature = "cli")]
pub(super) fn checked(text: &str) -> Result<String, String> {
    match invalid_entries(text).next() {
        Some(entry) => Err(format!("{entry:?} is not a valid domain name")),
        None if entries(text).next().is_none() => Err("not a valid domain name".into()),
        None => Ok(text.to_owned()),
    }
}

fn entries(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split([',', ';', '\n']).map(trimmed).filter(|piece| !piece.is_empty());
    pieces.flat_map(|piece| several_names(piece).unwrap_or_else(|| vec![piece]))
}

fn name(entry: &str) -> Option<String> {
    let picked = Picked::new(entry, &mut Findings::keeping(0))?;
    let host = check_host(picked.host(), &mut Findings::keeping(0));
    let name = host.unicode()?.trim_start_matches("*.").trim_end_matches('.');
    match name.strip_prefix("www.") {
        // In `www.com`, the `www` is the name itself.
        Some(rest) if rest.contains('.') => Some(rest.to_owned()),
        _ => Some(name.to_owned()),
    }
}
