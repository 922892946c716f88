//! Reads `languages.bin`, which `layout.py` writes. Its costs are in quarters of a bit.
//!
//! Slots are ranked by group and then by how common they are. The followers of any character then
//! have ranks close together, and the gaps between them take a third less room than the slots would.

use std::ops::Range;

use super::families::Families;

/// One for each character up to U+FFFF. Beyond it, 512 characters share a surrogate's slot.
pub(super) const SLOTS: usize = 0x1_0000;

pub(super) struct Table {
    pub group_count: usize,
    /// Each slot's script and letter case, or kind of symbol.
    pub groups: &'static [u8],
    /// Each slot's cost, given its group.
    pub in_group: &'static [u8],
    /// Each slot's rank.
    pub ranks: Vec<u16>,
    /// For each rank, the cost of following it with one that is not among its followers.
    pub backoff: &'static [u8],
    /// Each group's cost after each group.
    pub transitions: &'static [u8],
    /// The followers of each rank.
    pub pairs: Lists,
    pub pair_costs: &'static [u8],
    /// The pairs of Korean that `triples` goes on from.
    pub contexts: Lists,
    pub triples: Lists,
    /// What the third character of a triple costs less or more than its pair says, as an `i8`.
    pub corrections: &'static [u8],
    pub families: Families,
}

/// Ascending lists of ranks, end to end.
pub(super) struct Lists {
    starts: Vec<u32>,
    pub members: Vec<u16>,
}

impl Lists {
    /// Where a member of a list stands among the members of all lists.
    #[inline]
    pub fn position(&self, list: usize, member: u16) -> Option<usize> {
        let span = span(&self.starts[list..]);
        Some(span.start + self.members[span].binary_search(&member).ok()?)
    }
}

fn span(starts: &[u32]) -> Range<usize> {
    starts[0] as usize..starts[1] as usize
}

impl Table {
    pub fn read(file: &'static [u8]) -> Option<Self> {
        let mut reader = Reader(file);
        let group_count = reader.number()? as usize;
        let groups = reader.bytes(SLOTS)?;
        let in_group = reader.bytes(SLOTS)?;
        let backoff = reader.bytes(SLOTS)?;
        let transitions = reader.bytes(group_count * group_count)?;
        let pairs = reader.lists(SLOTS)?;
        let pair_costs = reader.bytes(pairs.members.len())?;
        let contexts = reader.lists(SLOTS)?;
        let triples = reader.lists(contexts.members.len())?;
        let corrections = reader.bytes(triples.members.len())?;
        let families = Families::read(&mut reader)?;
        let ranks = ranks(groups, in_group);
        Some(Self {
            group_count,
            groups,
            in_group,
            ranks,
            backoff,
            transitions,
            pairs,
            pair_costs,
            contexts,
            triples,
            corrections,
            families,
        })
    }
}

/// A counting sort, as the command line pays for this each time that it starts.
fn ranks(groups: &[u8], in_group: &[u8]) -> Vec<u16> {
    let keys = || groups.iter().zip(in_group).map(|(&group, &cost)| usize::from(u16::from_be_bytes([group, cost])));
    let mut next = vec![0_u32; 1 << 16];
    keys().for_each(|key| next[key] += 1);
    // Each key's count becomes the rank of the first slot that has the key.
    let mut before = 0;
    for count in &mut next {
        before += std::mem::replace(count, before);
    }
    let take = |key: usize| {
        next[key] += 1;
        (next[key] - 1) as u16
    };
    keys().map(take).collect()
}

pub(super) struct Reader(&'static [u8]);

impl Reader {
    pub fn bytes(&mut self, length: usize) -> Option<&'static [u8]> {
        self.0.split_off(..length)
    }

    /// Moves on by `length` bytes, and gives them with the `more` that follow.
    pub fn bytes_and_more(&mut self, length: usize, more: usize) -> Option<&'static [u8]> {
        let bytes = self.0.get(..length + more)?;
        self.bytes(length)?;
        Some(bytes)
    }

    pub fn number(&mut self) -> Option<u32> {
        let digits = self.bytes(self.0.iter().position(u8::is_ascii)? + 1)?;
        Some(digits.iter().rfold(0, |number, digit| number << 7 | u32::from(digit & 0x7F)))
    }

    pub fn lists(&mut self, count: usize) -> Option<Lists> {
        let mut starts = vec![0; count + 1];
        for list in 0..count {
            starts[list + 1] = starts[list] + self.number()?;
        }
        let mut members = vec![0; starts[count] as usize];
        let filled = || starts.windows(2).map(span).filter(|span| !span.is_empty());
        for span in filled() {
            members[span.start] = self.number()? as u16;
        }
        for at in filled().flat_map(|span| span.skip(1)) {
            members[at] = members[at - 1] + 1 + self.number()? as u16;
        }
        Some(Lists { starts, members })
    }
}
