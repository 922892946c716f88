//! Counts what the links have in common: their hosts, their parameters and the values of those.

use std::cmp::Reverse;
use std::hash::Hash;

use rustc_hash::FxHashMap;

/// Gives each different thing a number, so that a row need not hold the thing itself.
pub(super) struct Numbering<T>(FxHashMap<T, u32>);

impl<T> Default for Numbering<T> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<T: Eq + Hash> Numbering<T> {
    pub fn number(&mut self, thing: T) -> u32 {
        let next = self.0.len() as u32;
        *self.0.entry(thing).or_insert(next)
    }

    /// The things, each at the index that is its number.
    pub fn into_list(self) -> Vec<T> {
        let mut list: Vec<_> = self.0.into_iter().collect();
        list.sort_unstable_by_key(|&(_, number)| number);
        list.into_iter().map(|(thing, _)| thing).collect()
    }
}

/// How many links have the thing with this number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub number: usize,
    pub links: usize,
}

/// Adds up the links of each of so many things. The commonest comes first, and of equals the first that was seen.
pub(super) fn commonest(things: usize, links: impl Iterator<Item = (u32, usize)>) -> Vec<Count> {
    let mut counts: Vec<_> = (0..things).map(|number| Count { number, links: 0 }).collect();
    for (number, links) in links {
        counts[number as usize].links += links;
    }
    counts.retain(|count| count.links > 0);
    counts.sort_by_key(|count| Reverse(count.links));
    counts
}
