//! Follows an item of the input through the rewrites that came after it was drawn.

use crate::web::protocol::Shift;
use crate::web::sheet::Anchor;

#[derive(Debug, Default)]
pub struct Trail {
    /// The oldest revision from which items can be followed.
    start: u32,
    /// What led from each revision to the next.
    shifts: Vec<Shift>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lost {
    /// An earlier press took the item out.
    Removed,
    /// The input changed in a way that does not tell where the item went.
    Untraceable,
}

impl Trail {
    pub fn revision(&self) -> u32 {
        self.start + self.shifts.len() as u32
    }

    /// Counts a change to the input. No item can be followed through one that has no shift.
    pub fn advance(&mut self, shift: Option<Shift>) {
        match shift {
            Some(shift) => self.shifts.push(shift),
            None => *self = Self { start: self.revision() + 1, shifts: Vec::new() },
        }
    }

    /// Where the item starts now.
    pub fn follow(&self, anchor: Anchor) -> Result<Anchor, Lost> {
        let seen = anchor.revision.checked_sub(self.start).ok_or(Lost::Untraceable)?;
        let offset = self.shifts.iter().skip(seen as usize).try_fold(anchor.offset, moved)?;
        Ok(Anchor { revision: self.revision(), offset })
    }
}

fn moved(offset: usize, Shift { span, length, removes }: &Shift) -> Result<usize, Lost> {
    if *removes && span.contains(&offset) {
        Err(Lost::Removed)
    } else if offset <= span.start {
        Ok(offset)
    } else if offset >= span.end {
        Ok(offset - span.len() + length)
    } else {
        Err(Lost::Untraceable)
    }
}
