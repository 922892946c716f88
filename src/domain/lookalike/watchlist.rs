//! The user's own names. Their near misses are worth a warning too, which for all well-known names would
//! be mostly noise.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::spelling::{EDIT, Match, SLIP, Spelling, Words};
use super::{Originals, domains_of};
use crate::domain::Issue;
use crate::domain::registrable;
use crate::text::Span;

/// What impostors join to a name. A short name turns up inside unrelated words, so it counts only beside these.
const LURES: &str = "account app auth bank card corp help id login mail my online pay secure security service shop \
                     sign signin store support update verify web www";

/// How a name differs from the one that it resembles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Likeness {
    /// `example.co` for `example.com`.
    Ending,
    /// `exmaple.com`.
    Spelling,
    /// `example-login.com`.
    AddedWord,
    /// `example.evil.net`.
    Subdomain,
}

pub struct Watchlist {
    pub(super) originals: Originals,
    names: FxHashSet<String>,
    /// The registered domain of each name: `example.com` for `login.example.com`.
    domains: Vec<String>,
    /// The first label of each of those domains.
    brands: Words,
}

impl Watchlist {
    /// The names must be in their Unicode form.
    pub fn new(names: &[String]) -> Self {
        let domains: Vec<String> = names.iter().map(|name| registrable(name).unwrap_or(name).to_owned()).collect();
        Self {
            originals: Originals::new(names.iter().map(String::as_str)),
            names: names.iter().cloned().collect(),
            brands: Words::new(domains.iter().map(|domain| split_brand(domain).0)),
            domains,
        }
    }

    /// Whether the name is one of the user's, or a subdomain of one.
    pub(super) fn owns(&self, name: &str) -> bool {
        domains_of(name).any(|domain| self.names.contains(domain))
    }

    /// The closest near miss in a name, and where it is.
    pub(super) fn near_miss(&self, name: &str) -> Option<(Span, Issue)> {
        let domain = registrable(name).unwrap_or(name);
        let (label, ending) = split_brand(domain);
        let label_start = name.len() - domain.len();
        let label = label_start..label_start + label.len();

        let mut is_own_domain = false;
        let mut closest = None;
        self.brands.search(&Spelling::new(&name[..label.end]), |found| {
            let original = &self.domains[found.word];
            is_own_domain |= original == domain;
            if is_telling(name, &label, &found) {
                let (brand, original_ending) = split_brand(original);
                let how = likeness(name, &label, &found, brand);
                let rank = (found.span != label, found.cost, how, original_ending != ending);
                if closest.as_ref().is_none_or(|(best, _)| rank < *best) {
                    closest = Some((rank, found));
                }
            }
        });
        if is_own_domain {
            return None;
        }
        let ((_, _, how, _), found) = closest?;
        let span = if how == Likeness::Ending && !ending.is_empty() { label.end + 1..name.len() } else { found.span };
        let original = self.domains[found.word].clone();
        let written = name[span.clone()].to_owned();
        Some((span, Issue::Resembles { name: name.to_owned(), original, how, written }))
    }
}

/// `example` and `co.kr` of `example.co.kr`.
fn split_brand(domain: &str) -> (&str, &str) {
    domain.split_once('.').unwrap_or((domain, ""))
}

/// Whether a match is unlikely to be chance. The shorter the brand, the more exact it has to be. `label` is
/// the label of the name that was registered.
fn is_telling(name: &str, label: &Span, found: &Match) -> bool {
    let is_separator = |c| matches!(c, '.' | '-');
    let before = name[..found.span.start].rsplit(is_separator).next().unwrap_or_default();
    let after = name[found.span.end..].split(is_separator).next().unwrap_or_default();
    if found.cost > 0 {
        let is_whole_label = found.span == *label;
        let is_whole_word = before.is_empty() && after.is_empty();
        return match found.length {
            ..=3 => false,
            4 => is_whole_label && found.cost <= SLIP,
            5 => is_whole_label && found.cost <= EDIT,
            _ => is_whole_word,
        };
    }
    let is_in_subdomain = found.span.end <= label.start;
    let has_only_lures = is_lure(before) && is_lure(after);
    match found.length {
        ..=4 => has_only_lures && !is_in_subdomain,
        5 => has_only_lures,
        6 | 7 => is_lure(before) || is_lure(after),
        _ => true,
    }
}

/// Whether a text is nothing but digits and at most one of the [`LURES`]. An empty text is.
fn is_lure(text: &str) -> bool {
    let word = text.trim_matches(|c: char| c.is_ascii_digit());
    word.is_empty() || LURES.split(' ').any(|lure| lure == word)
}

fn likeness(name: &str, label: &Span, found: &Match, brand: &str) -> Likeness {
    if found.cost > 0 || name[found.span.clone()] != *brand {
        Likeness::Spelling
    } else if found.span == *label {
        Likeness::Ending
    } else if found.span.end <= label.start {
        Likeness::Subdomain
    } else {
        Likeness::AddedWord
    }
}
